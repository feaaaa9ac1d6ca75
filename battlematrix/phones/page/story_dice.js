// A story's contests, played out die by die. They cover the page, which already knows how they ended.

import { byId, fill, make } from "./dom.js";
import { isDoubled } from "./buttons.js";
import { headingNode } from "./panels.js";

const PACE = 800;
const LINGER = 2500;
const MOST = 10;
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

let waiting = [];
let steps = [];
let timer = 0;

export function showContests(contests) {
  waiting = [...waiting, ...contests].slice(-MOST);
  if (byId("dice").hidden) advance();
}

function advance() {
  clearTimeout(timer);
  if (steps.length) steps.shift()();
  else if (waiting.length) steps = drawEntrants(waiting.shift());
  else return void (byId("dice").hidden = true);
  byId("dice").hidden = false;
  byId("next-die").textContent = steps.length ? "Next die" : "Go on";
  timer = setTimeout(advance, steps.length ? PACE : LINGER);
}

/** Returns a step for each die. The last brings the verdict. */
function drawEntrants({ entrants, throws, winner, verdict }) {
  const rows = entrants.map(({ name, colour, needs, words }) =>
    make("div", "entrant", headingNode({ text: name, colour, note: needs }), make("p", "", words), make("div", "throws")),
  );
  const ending = byId("verdict");
  ending.textContent = "";
  fill(byId("entrants"), ...rows);
  const settle = () => {
    rows.forEach((row, place) => row.classList.add(place === winner ? "won" : "lost"));
    ending.textContent = verdict;
  };
  const fall = ({ entrant, faces, success, token }, index) => () => {
    rows[entrant].lastChild.append(...(token ? ["↻"] : []), ...faces.map((face) => die(face, success)));
    rows[entrant].scrollIntoView({ block: "nearest" });
    if (index === throws.length - 1) settle();
  };
  return throws.length ? throws.map(fall) : [settle];
}

function die(face, made) {
  const pips = Array.from({ length: 9 }, (_, place) => make("i", PIPS[face - 1].includes(place) ? "pip" : ""));
  return Object.assign(make("span", `thrown ${made ? "made" : "missed"}`, ...pips), { role: "img", ariaLabel: face });
}

byId("next-die").onclick = (event) => {
  isDoubled(event, "dice");
  advance();
};
byId("skip-dice").onclick = (event) => {
  isDoubled(event, "dice");
  [waiting, steps] = [[], []];
  advance();
};
