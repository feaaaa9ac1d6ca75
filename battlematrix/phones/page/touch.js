// Fingers on the map. One taps, pans or drags what the frame says can be dragged; two pinch.

import { camera, panAndZoom, pixel, point } from "./camera.js";
import { namedAt } from "./labels.js";
import { frame, send } from "./connection.js";
import { isDoubled } from "./buttons.js";

const STILL = 8;
const FINGER = 16;

export let touchedAt = -Infinity;

export function listenTo(canvas, redraw) {
  const fingers = new Map();
  let press = null;

  const place = (event) => {
    const box = canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  const drag = (to, done) => send({ do: "drag", at: press.at, to: point(to), slack: FINGER / camera.scale, done });
  const abandon = () => {
    if (press && press.moved && press.grabs) send({ do: "drag", at: press.at, to: press.at, done: false });
    press = null;
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (!frame.state) return;
    canvas.setPointerCapture(event.pointerId);
    const start = place(event);
    fingers.set(event.pointerId, start);
    camera.goal = null;
    abandon();
    press = fingers.size > 1 ? null : { start, at: point(start), number: frame.state.number, grabs: grabs(start) };
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), place(event)];
    if (!from || (press && !press.moved && apart(press.start, to) < STILL)) return;
    touchedAt = performance.now();
    fingers.set(event.pointerId, to);
    const other = [...fingers].find(([id]) => id !== event.pointerId);
    if (press) press.moved = true;
    if (other) panAndZoom(middle(from, other[1]), middle(to, other[1]), apart(to, other[1]) / (apart(from, other[1]) || 1));
    else if (press && press.grabs) drag(to, false);
    else panAndZoom(from, to);
    redraw();
  });

  canvas.addEventListener("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (press && press.moved && press.grabs) drag(place(event), true);
    if (press && !press.moved && !isDoubled(event, "map")) {
      const at = (frame.marks.named && namedAt(press.start)) || press.at;
      send({ do: "tap", number: press.number, at, slack: FINGER / camera.scale });
    }
    press = null;
  });

  canvas.addEventListener("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    abandon();
  });

  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    panAndZoom(place(event), place(event), event.deltaY < 0 ? 1.2 : 1 / 1.2);
    redraw();
  });
}

function grabs(finger) {
  const reaches = ([x, y, , width, depth]) =>
    apart(pixel([x, y]), finger) < (Math.max(width, depth) / 2) * camera.scale + FINGER;
  return frame.marks.drawing || frame.marks.handles.some(reaches);
}

const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const middle = (one, other) => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
