// Stands, counters and flags. Sides differ in shape as well as colour, as they do in the window.

import { camera, pixel } from "./camera.js";
import { colourOf, legibleOn } from "./dom.js";

const SMALLEST_COUNTER = 6;
const FAR_OFF = 6;
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
const TURN = 2 * Math.PI;

/** A base's half width and half depth, in pixels. */
export function halfSize([, , , width, depth, round]) {
  const least = round && width ? Math.min(SMALLEST_COUNTER, Math.max(3.5, width * camera.scale)) : 1.5;
  return [width, depth].map((length) => Math.max((length * camera.scale) / 2, least));
}

export function onBase(pen, base, draw) {
  pen.save();
  pen.translate(...pixel(base));
  pen.rotate((base[2] * TURN) / 360);
  draw(...halfSize(base));
  pen.restore();
}

export const isOnScreen = ({ bases }) =>
  bases.some((base) => {
    const [[x, y], reach] = [pixel(base), (base[3] + base[4]) * camera.scale + 60];
    return x > -reach && y > -reach && x < camera.width + reach && y < camera.height + reach;
  });

/** Stands too small for their shapes and signs to be made out. */
export const isFarOff = ([base]) => !base[5] && Math.max(base[3], base[4]) * camera.scale < FAR_OFF;

export function traceBlocks(pen, bases, margin = 0) {
  pen.beginPath();
  for (const base of bases) {
    const [[x, y], [across, along]] = [pixel(base), halfSize(base).map((half) => half + margin)];
    const [sin, cos] = [Math.sin((base[2] * TURN) / 360), Math.cos((base[2] * TURN) / 360)];
    CORNERS.forEach(([u, v], n) => {
      pen[n ? "lineTo" : "moveTo"](x + u * across * cos - v * along * sin, y + u * across * sin + v * along * cos);
    });
    pen.closePath();
  }
}

export function drawPiece(pen, piece) {
  if (isFarOff(piece.bases) && !piece.hits.some(Boolean)) {
    traceBlocks(pen, piece.bases);
    return paint(pen, piece.colour);
  }
  piece.bases.forEach((base, index) => {
    onBase(pen, base, (across, along) => (base[5] ? counter(pen, piece, across) : stand(pen, piece, across, along)));
    if (piece.hits && piece.hits[index]) {
      disc(pen, ...pixel(base), 6, "#aa141e");
      letter(pen, piece.hits[index], ...pixel(base), 9, colourOf("plain"));
    }
  });
}

export function drawFlag(pen, { at, ink }) {
  const [[x, y], size] = [pixel(at), Math.min(Math.max(15, camera.scale * 1.1), 40)];
  disc(pen, x, y, size / 7, colourOf(ink));
  trace(pen, [[x, y], [x, y - size], [x + size * 0.7, y - size * 0.78], [x, y - size * 0.55]]);
  paint(pen, colourOf(ink));
}

export function disc(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  paint(pen, colour);
}

export function trace(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

export function letter(pen, text, x, y, size, colour, widest) {
  Object.assign(pen, { font: `700 ${size}px system-ui, sans-serif`, fillStyle: colour });
  pen.fillText(text, x, y + size * 0.06, widest);
}

function paint(pen, colour) {
  Object.assign(pen, { fillStyle: colour, strokeStyle: colourOf("ink"), lineWidth: 2 });
  pen.stroke();
  pen.fill();
}

function counter(pen, { colour, side, letter: label }, radius) {
  disc(pen, 0, 0, radius, colour);
  const rim = radius * 0.87;
  const [marks, share] = [[6, 0.4], [1, 1], [12, 0.45], [2, 0.55]][side % 4];
  pen.beginPath();
  pen.arc(0, 0, rim, 0, TURN);
  pen.setLineDash([share, 1 - share].map((part) => (part * rim * TURN) / marks));
  Object.assign(pen, { strokeStyle: colourOf("plain"), lineWidth: radius * 0.2 });
  pen.stroke();
  letter(pen, label, 0, 0, radius * (label.length > 1 ? 0.95 : 1.2), legibleOn(colour));
}

function stand(pen, { colour, side, symbol, leader, prone, heavy }, across, along) {
  const small = Math.min(across, along);
  const nose = Math.min(small, 2 + small * 0.2);
  trace(pen, [[-nose, -along], [0, -along - nose], [nose, -along]]);
  paint(pen, colourOf(leader ? "gold" : "plain"));
  const [inset, waist] = [[0, 0], [0.5, 0], [0.6, 0], [0, 0.45]][side % 4].map((share) => share * small);
  const flat = side % 4 === 1 ? along - inset : 0;
  const end = [[across - inset, -along], [across - waist, -flat], [across - waist, flat], [across - inset, along]];
  trace(pen, [...end, ...end.map(([x, y]) => [-x, -y])]);
  pen.closePath();
  paint(pen, colour);
  if (prone) {
    pen.fillStyle = "#0009";
    pen.fill();
  }
  const ink = prone ? colourOf("plain") : legibleOn(colour);
  Object.assign(pen, { strokeStyle: ink, fillStyle: ink, lineWidth: Math.max(0.8, small * 0.16) });
  if (small > 2.5) SYMBOLS[symbol](pen, across - small * 0.55, along * (prone ? 0.4 : 0.62));
  if (leader) star(pen, Math.max(small, 3.5));
  else if (heavy) disc(pen, 0, 0, small * 0.3, colourOf("plain"));
}

function star(pen, radius) {
  const corner = (n) => [Math.sin, Math.cos].map((f) => -f((n * TURN) / 10) * radius * (n % 2 ? 0.45 : 1));
  trace(pen, Array.from({ length: 11 }, (_, n) => corner(n)));
  paint(pen, colourOf("gold"));
}

function lines(pen, ...strokes) {
  for (const points of strokes) {
    trace(pen, points);
    pen.stroke();
  }
}

function filledDot(pen, x, radius, y = 0) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

const SYMBOLS = {
  infantry: (pen, x, y) => lines(pen, [[-x, -y], [x, y]], [[-x, y], [x, -y]]),
  cavalry: (pen, x, y) => lines(pen, [[-x, y], [x, -y]]),
  artillery: (pen, x, y) => filledDot(pen, 0, Math.min(x, y)),
  civilians: (pen, x, y) => [-0.8, 0, 0.8].forEach((step) => filledDot(pen, x * step, Math.min(y * 0.6, x * 0.3))),
  aircraft: (pen, x, y) => lines(pen, [[0, -y], [0, y]], [[-x, 0], [0, -y], [x, 0]]),
  lorry(pen, x, y) {
    lines(pen, [[-x, y * 0.4], [-x, -y], [x, -y], [x, y * 0.4], [-x, y * 0.4]]);
    for (const side of [-0.55, 0.55]) filledDot(pen, x * side, Math.min(x, y) * 0.35, y * 0.75);
  },
  vehicle(pen, x, y) {
    pen.beginPath();
    pen.ellipse(0, 0, x, y, 0, 0, TURN);
    pen.stroke();
  },
};
