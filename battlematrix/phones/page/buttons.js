// Buttons that belong to the game, and the guard against a doubled tap.

import { make } from "./dom.js";
import { frame, send } from "./connection.js";
import { openCamera } from "./photo.js";

const DOUBLED = 400;
const SAME_PLACE = 30;

let last = { time: -Infinity };

/** The second half of a double tap must not land on whatever the first half put there. */
export function isDoubled(event, what) {
  const now = { time: event.timeStamp, x: event.clientX, y: event.clientY, what, number: frame.state.number };
  const quick = now.time - last.time < DOUBLED && Math.hypot(now.x - last.x, now.y - last.y) < SAME_PLACE;
  const changed = what !== last.what || now.number !== last.number;
  last = now;
  return quick && (changed || what === "map");
}

/** With no `id`, it cannot be pressed. */
export function pressable(id, className, ...children) {
  const node = make("button", className, ...children);
  let number = null;
  node.disabled = !id;
  node.onpointerdown = () => (number = frame.state.number);
  node.onclick = (event) => {
    if (!isDoubled(event, id)) send({ do: "press", id, number: event.detail && number !== null ? number : frame.state.number });
  };
  return node;
}

export function button({ id, label, on, main, camera }) {
  const node = pressable(id, main ? "main" : "", label);
  if (camera) node.addEventListener("click", openCamera);
  if (on) node.setAttribute("aria-pressed", "true");
  return node;
}
