// Names and figures beside pieces, wherever there is room.

import { camera, pixel } from "./camera.js";
import { colourOf } from "./dom.js";
import { halfSize, letter, trace } from "./pieces.js";

/** Below this many pixels to the inch, a dummy is known by its faintness alone. */
const ROOMY = 9;

let shown = [];

/** The place of the piece whose name is at this pixel, if there is one. */
export function namedAt([x, y]) {
  const found = shown.find(({ tag, place }) => tag.id && overlap(place, [x, y, x, y]));
  return found && found.tag.bases[0].slice(0, 2);
}

/** The `urgent` ones are shown even where they cover something. */
export function drawLabels(pen, urgent, others, pieces, flags) {
  const size = camera.width > 1400 ? 15 : camera.width > 600 ? 12 : 10;
  const flagged = flags.map(({ at }) => pixel(at)).map(([x, y]) => [x - 1, y - 12, x + 1, y]);
  const taken = [...pieces.map((piece) => boxRound(piece.bases)), ...flagged];
  shown = [];
  for (const tag of [...urgent, ...others]) {
    if (tag.id && tag.ink === "dim" && camera.scale < ROOMY) continue;
    const around = boxRound(tag.bases);
    if (!overlap(around, [0, 0, camera.width, camera.height])) continue;
    const must = urgent.includes(tag);
    const height = (must ? size + 2 : size) * 1.55;
    pen.font = `700 ${height / 1.55}px system-ui, sans-serif`;
    const places = placesBeside(around, Math.min(pen.measureText(tag.text).width + height * 0.6, camera.width), height);
    const place = places.find((box) => !taken.some((other) => overlap(box, other))) || (must && places[0]);
    if (!place) continue;
    taken.push(place);
    shown.push({ tag, place });
    if (tag.id) leader(pen, tag, around, place);
    pill(pen, tag, place);
  }
}

/** A short line from a name to its piece, since others may be just as near. */
function leader(pen, { ink }, piece, label) {
  const nearest = (box, at) => at.map((along, axis) => Math.max(box[axis], Math.min(along, box[axis + 2])));
  const end = nearest(label, [(piece[0] + piece[2]) / 2, (piece[1] + piece[3]) / 2]);
  trace(pen, [nearest(piece, end), end]);
  for (const [colour, lineWidth] of [["ink", 4], [ink, 2]]) {
    Object.assign(pen, { strokeStyle: colourOf(colour), lineWidth }).stroke();
  }
}

function pill(pen, { text, ink }, [left, top, right, bottom]) {
  const [y, height] = [(top + bottom) / 2, bottom - top];
  trace(pen, [[left + height / 2, y], [right - height / 2, y]]);
  Object.assign(pen, { strokeStyle: "#0e1013dd", lineWidth: height });
  pen.stroke();
  letter(pen, text, (left + right) / 2, y, height / 1.55, colourOf(ink), right - left - 4);
}

/** Above comes first, since a finger hides what is below. */
function placesBeside([left, top, right, bottom], width, height) {
  const [x, y] = [(left + right - width) / 2, (top + bottom - height) / 2];
  const corners = [[x, top - height - 3], [x, bottom + 3], [right + 3, y], [left - width - 3, y]];
  return corners.map(([u, v]) => {
    u = Math.max(1, Math.min(u, camera.width - width - 1));
    v = Math.max(1, Math.min(v, camera.height - height - 1));
    return [u, v, u + width, v + height];
  });
}

function boxRound(bases) {
  const boxes = bases.map((base) => {
    const [[x, y], [across, along]] = [pixel(base), halfSize(base)];
    const [sin, cos] = [Math.sin, Math.cos].map((f) => Math.abs(f((base[2] * Math.PI) / 180)));
    const [u, v] = [across * cos + along * sin, across * sin + along * cos];
    return [x - u, y - v, x + u, y + v];
  });
  return [0, 1, 2, 3].map((edge) => (edge < 2 ? Math.min : Math.max)(...boxes.map((box) => box[edge])));
}

const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
