// Drawing the table: the painted ground, then the frame's marks and pieces.

import { advance, camera, pixel, resize } from "./camera.js";
import { drawStoryMap } from "./story_map.js";
import { byId, colourOf } from "./dom.js";
import { drawLabels } from "./labels.js";
import { LINK, frame, pieces } from "./connection.js";
import { marked } from "./log.js";
import { disc, drawFlag, drawPiece, isFarOff, isOnScreen, onBase, trace, traceBlocks } from "./pieces.js";

/** Pixels at the foot of the map that the camera does not count on. */
const BUTTONS = 48;
/** With more pieces than this on screen, their names would hide them. */
const CROWDED = 90;

const canvas = byId("map");
const pen = canvas.getContext("2d");
let ground = null;
let wanted = false;

export function redraw() {
  if (!wanted) requestAnimationFrame(draw);
  wanted = true;
}

export function measure() {
  if (frame.ground) resize(canvas.clientWidth, Math.max(canvas.clientHeight - BUTTONS, 1), frame.ground);
  redraw();
}

/** A story has gone to a battle, or come back from one. */
export function forgetGround() {
  ground = null;
  Object.assign(camera, { scale: 0, goal: null });
}

/** The old picture stays until a new one has come, and the quick one until the sharp one has. */
export async function loadGround() {
  const asked = frame.ground;
  for (const name of asked.pictures) {
    const picture = Object.assign(new Image(), { src: `${LINK}/pictures/${name}` });
    const loaded = await new Promise((resolve) => {
      picture.onload = picture.onerror = (event) => resolve(event.type === "load");
    });
    if (asked !== frame.ground) return;
    if (!loaded) return setTimeout(() => asked === frame.ground && loadGround(), 5000);
    ground = picture;
    canvas.dataset.ground = picture.width;
    redraw();
  }
}

function draw() {
  wanted = false;
  if (!frame.ground) return;
  if (advance()) redraw();
  const sharpness = Math.min(devicePixelRatio, 2.5);
  const [width, height] = [camera.width, camera.height + BUTTONS].map((side) => Math.round(side * sharpness));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.setTransform(sharpness, 0, 0, sharpness, 0, 0);
  pen.clearRect(0, 0, camera.width, camera.height + BUTTONS);
  Object.assign(pen, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  const { scene, marks } = frame;
  drawTable();
  if (frame.chart) return drawStoryMap(pen, frame.chart);
  pen.save();
  pen.beginPath();
  pen.rect(...tableBox());
  pen.clip();
  scene.veils.forEach(drawVeil);
  scene.firelight.forEach(drawFirelight);
  for (const mark of marks.under) MARKS[mark.is](mark);
  pen.restore();
  for (const area of scene.areas) MARKS.path({ ...area, width: 1, dashed: true });
  for (const flag of scene.flags) drawFlag(pen, flag);
  const [seen, lifted] = [[...pieces.values()].filter(isOnScreen), new Set(marks.lifted)];
  for (const piece of seen) {
    pen.globalAlpha = lifted.has(piece.id) ? 0.45 : piece.faint ? 0.55 : 1;
    drawPiece(pen, piece);
  }
  pen.globalAlpha = 1;
  marked.forEach(drawNews);
  for (const mark of marks.over) MARKS[mark.is](mark);
  const named = seen.length > CROWDED ? [] : seen.filter(({ id, tag }) => tag && !lifted.has(id));
  const tags = [...named.map(({ id, bases, tag }) => ({ id, bases, ...tag })), ...scene.tags];
  // Where labels crowd each other out, a dummy's is the first to go.
  const names = tags.sort((one, other) => (one.ink === "dim") - (other.ink === "dim"));
  const ranges = marks.under.filter((mark) => mark.is === "range").flatMap(caption);
  const covered = [...seen, ...marks.over.filter((mark) => mark.is === "piece")];
  drawLabels(pen, marks.tags, [...names, ...ranges], covered, scene.flags);
}

const tableBox = () => [...pixel([0, 0]), camera.table.width * camera.scale, camera.table.depth * camera.scale];

function drawTable() {
  Object.assign(pen, { fillStyle: frame.chart ? colourOf("panel") : "#56683a", strokeStyle: "#704e30", lineWidth: 7 });
  pen.strokeRect(...tableBox());
  pen.fillRect(...tableBox());
  if (ground) pen.drawImage(ground, ...tableBox());
}

function drawVeil({ points, night }) {
  trace(pen, points.map(pixel));
  pen.fillStyle = night ? "#060a3494" : "#e2e7eb50";
  pen.fill();
}

/** Lets some of the ground show through the dark again. */
function drawFirelight(outlines) {
  pen.save();
  pen.beginPath();
  for (const points of outlines) points.forEach((point, n) => pen[n ? "lineTo" : "moveTo"](...pixel(point)));
  pen.clip();
  pen.globalAlpha = 0.25;
  if (ground) pen.drawImage(ground, ...tableBox());
  pen.restore();
}

function caption({ points, caption: text }) {
  const seen = (at) => pixel(at).every((along, axis) => along > 20 && along < [camera.width, camera.height][axis] - 20);
  return points.filter(seen).slice(0, 1).map((at) => ({ text, ink: "dim", bases: [[...at, 0, 0, 0, 1]] }));
}

function drawNews({ topic, colour, tracks = [], places = [] }) {
  const moved = topic === "move";
  for (const points of tracks) MARKS.path({ points, ink: (moved && colour) || "gold", width: 1.5, dashed: moved });
  for (const at of places) {
    if (topic === "loss") MARKS.cross({ at, ink: "warning" });
    else if (!tracks.length) MARKS.outline({ bases: [[...at, 0, 3, 3, 1]], ink: "plain" });
  }
}

/** Edged in black, so that it reads on any ground. */
function stroke(ink, width) {
  for (const [colour, extra] of [["ink", 2], [ink, 0]]) {
    Object.assign(pen, { strokeStyle: colourOf(colour), lineWidth: width + extra });
    pen.stroke();
  }
}

const MARKS = {
  piece: (piece) => drawPiece(pen, piece),

  dot: ({ at, ink }) => disc(pen, ...pixel(at), 4, colourOf(ink)),

  path({ points, ink, width, dashed }) {
    trace(pen, points.map(pixel));
    pen.setLineDash(dashed ? [5, 7] : []);
    stroke(ink, width);
    pen.setLineDash([]);
  },

  range({ points }) {
    trace(pen, points.map(pixel));
    Object.assign(pen, { strokeStyle: "#f3f0e6b0", lineWidth: 1 });
    pen.stroke();
  },

  cross({ at, ink }) {
    const [x, y] = pixel(at);
    trace(pen, [[x - 6, y - 6], [x + 6, y + 6], [x, y], [x - 6, y + 6], [x + 6, y - 6]]);
    stroke(ink, 2.5);
  },

  outline({ bases, ink }) {
    if (!isOnScreen({ bases })) return;
    if (isFarOff(bases)) {
      traceBlocks(pen, bases, 1.5);
      return stroke(ink, 1);
    }
    for (const base of bases) {
      onBase(pen, base, (across, along) => {
        pen.beginPath();
        if (base[5]) pen.arc(0, 0, across + 3, 0, 2 * Math.PI);
        else pen.rect(-across - 1, -along - 2, 2 * across + 2, 2 * along + 4);
        stroke(ink, 1.5);
      });
    }
  },

  wash({ points, ink, outside }) {
    trace(pen, points.map(pixel));
    pen.closePath();
    if (outside) pen.rect(...tableBox());
    Object.assign(pen, { fillStyle: colourOf(outside ? "ink" : ink), globalAlpha: outside ? 0.4 : 0.2 });
    pen.fill("evenodd");
    pen.globalAlpha = 1;
  },

  shade(mark) {
    const { rows, step } = mark;
    if (!mark.picture) {
      mark.picture = Object.assign(document.createElement("canvas"), { width: rows[0].length, height: rows.length });
      const dots = Object.assign(mark.picture.getContext("2d"), { fillStyle: "#0a0e1c78" });
      rows.forEach((row, y) => [...row].forEach((unseen, x) => unseen === "1" && dots.fillRect(x, y, 1, 1)));
    }
    const square = step * camera.scale;
    pen.drawImage(mark.picture, ...pixel([0, 0]), rows[0].length * square, rows.length * square);
  },
};
