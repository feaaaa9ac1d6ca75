// A story's map: its areas, with their figures and barriers. Names appear as it is brought closer.

import { camera, pixel } from "./camera.js";
import { colourOf } from "./dom.js";
import { disc, letter, trace } from "./pieces.js";

/** Pixels to the inch, from which there is room for every name. */
const ROOMY = 12;
const BARRED = "#7a201c";

export function drawStoryMap(pen, { areas, barriers, links }) {
  const [close, size] = [camera.scale >= ROOMY, camera.width > 1400 ? 15 : camera.width > 600 ? 12 : 10];
  const step = size * 1.75;
  for (const ends of links) {
    trace(pen, ends.map(pixel));
    Object.assign(pen, { strokeStyle: colourOf("ink"), lineWidth: 2 });
    pen.stroke();
  }
  for (const { ends, name, layers } of barriers) {
    const [[x, y], [u, v]] = ends.map(pixel);
    pill(pen, "✕".repeat(layers) + (close ? ` ${name}` : ""), (x + u) / 2, (y + v) / 2, size - 1, BARRED);
  }
  for (const { at, name, fight, guards, figures } of areas) {
    const [x, middle] = pixel(at);
    const y = middle - (step * (close ? figures.length : Math.min(figures.length, 1))) / 2;
    const words = [name, fight && "⚔", guards && "✕".repeat(guards)].filter(Boolean).join(" ");
    pill(pen, words, x, y, size, colourOf(fight ? "gold" : "plain"), "ink", 0, close ? Infinity : camera.scale * 12);
    figures.forEach((figure, n) => {
      const row = y + step * (close ? n + 1 : 1.05);
      const left = close && pill(pen, figure.name, x, row, size, colourOf("ink"), "plain", size * 1.2);
      pawn(pen, figure, close ? left : x + (n - (figures.length - 1) / 2) * size * 1.3, row, size * (close ? 0.55 : 0.75));
    });
  }
}

/** Draws a label. Returns the middle of the room that is left before the words. */
function pill(pen, text, x, y, size, ground, ink = "plain", room = 0, widest = Infinity) {
  pen.font = `700 ${size}px system-ui, sans-serif`;
  const width = Math.min(pen.measureText(text).width, widest);
  const half = Math.max((width + room - size * 0.7) / 2, 0.1);
  trace(pen, [[x - half, y], [x + half, y]]);
  Object.assign(pen, { strokeStyle: ground, lineWidth: size * 1.55 });
  pen.stroke();
  letter(pen, text, x + room / 2, y, size, colourOf(ink), width);
  return x - half;
}

function pawn(pen, { colour, army }, x, y, size) {
  const flag = [[-0.6, 1], [-0.6, -1], [0.9, -1], [0.5, -0.4], [0.9, 0.2], [-0.35, 0.2], [-0.35, 1]];
  trace(pen, (army ? flag : [[-0.7, 0.9], [-0.2, -0.3], [0.2, -0.3], [0.7, 0.9]]).map(([u, v]) => [x + u * size, y + v * size]));
  pen.closePath();
  Object.assign(pen, { fillStyle: colour, strokeStyle: colourOf("ink"), lineWidth: 2.5 });
  pen.stroke();
  pen.fill();
  if (!army) disc(pen, x, y - size / 2, size * 0.42, colour);
}
