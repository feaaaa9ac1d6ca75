// The page: it draws the frames that the game sends, and sends back what is tapped. It knows no rule.

import { bringIntoView, zoom } from "./camera.js";
import { byId, fill, legibleOn, reconcile } from "./dom.js";
import { connect, frame } from "./connection.js";
import { addToLog, forgetLog, marked } from "./log.js";
import { forgetGround, loadGround, measure, redraw } from "./map.js";
import { button } from "./buttons.js";
import { drawPanel } from "./panels.js";
import { listenTo, touchedAt } from "./touch.js";

const SHEETS = ["play", "cards", "cast", "matrix", "briefing", "rules", "options"];
const HANDS_OFF = 5000;
const LEAST_ROOM = 560;
const tabs = [...document.querySelectorAll("nav button")];

let tab = "play";
let before = {};
let focus = "";
let complaintTimer = 0;
/** The title of a panel that its player has made taller or shorter. */
let flipped = null;

function showTab(name) {
  tab = name;
  for (const each of tabs) {
    each.setAttribute("aria-pressed", each.dataset.tab === name);
    byId(each.dataset.tab).classList.toggle("shown", each.dataset.tab === name);
  }
  const panel = name === "log" ? null : frame[name];
  if (panel && panel.title !== flipped) flipped = null;
  // A battle's log points at the map, but a story's chronicle is only to be read.
  const tall = panel ? panel.tall === (flipped === null) : name === "log" && Boolean(frame.chart);
  document.body.classList.toggle("tall", tall);
  measure();
}

function drawHeading({ game, seat, colour, stage, turn, step, watching }) {
  document.title = `${seat} · ${game}`;
  document.body.classList.toggle("watching", watching);
  byId("seat").textContent = seat;
  Object.assign(byId("seat").style, { background: colour, color: colour && legibleOn(colour) });
  byId("stage").textContent = stage;
  Object.assign(byId("turn"), { hidden: !turn, textContent: turn ? [step, turn.name].filter(Boolean).join(" · ") : "" });
  byId("turn").style.borderColor = turn ? turn.colour : "";
}

/** A new question brings its panel to the front, with a buzz for a player who was waiting. */
function followState({ asked, tool, pointed, complaint }) {
  if ((asked && asked !== before.asked) || (tool !== before.tool && (pointed || tab === "options"))) tab = "play";
  const mayBuzz = navigator.vibrate && navigator.userActivation && navigator.userActivation.hasBeenActive;
  if (asked && before.asked === "" && mayBuzz) navigator.vibrate(80);
  document.body.classList.toggle("asked", Boolean(asked));
  before = { asked, tool };
  Object.assign(byId("complaint"), { textContent: complaint, hidden: !complaint });
  clearTimeout(complaintTimer);
  complaintTimer = setTimeout(() => (byId("complaint").hidden = true), 6000);
}

/** The map follows the others' doings, unless its owner is busy with it. */
function showMarked(chosen) {
  const points = marked.flatMap((line) => [...(line.places || []), ...(line.tracks || []).flat()]);
  if (points.length && (chosen || (!frame.state.asked && performance.now() - touchedAt > HANDS_OFF))) {
    const [xs, ys] = [0, 1].map((axis) => points.map((at) => at[axis]));
    bringIntoView([Math.min(...xs) - 4, Math.min(...ys) - 4, Math.max(...xs) + 4, Math.max(...ys) + 4], chosen);
  }
  redraw();
}

function update(changes, anotherGame) {
  if (anotherGame) {
    forgetLog();
    forgetGround();
    tab = "play";
  }
  if (changes.heading) drawHeading(changes.heading);
  if (changes.state) followState(changes.state);
  if (changes.bar) reconcile(byId("bar"), changes.bar, button);
  if (changes.ground) loadGround();
  for (const name of SHEETS) {
    tabs.find((each) => each.dataset.tab === name).hidden = !frame[name];
    if (changes[name]) drawPanel(byId(name), changes[name]);
    else if (!frame[name]) fill(byId(name));
  }
  document.querySelector("[data-tab=log]").textContent = frame.chart ? "Chronicle" : "Log";
  document.body.classList.toggle("story", Boolean(frame.chart));
  showTab(frame[tab] ? tab : "play");
  if (changes.log) addToLog(changes.log, showMarked);
  if (frame.marks.focus && String(frame.marks.focus) !== focus) bringIntoView(frame.marks.focus, !frame.heading.watching);
  focus = String(frame.marks.focus);
}

for (const each of tabs) {
  each.onclick = () => {
    showTab(each.dataset.tab);
    byId("log").scrollTop = byId("log").scrollHeight;
  };
}
for (const [id, factor] of [["zoom-in", 1.8], ["zoom-out", 1 / 1.8]]) {
  byId(id).onclick = () => {
    zoom(factor);
    redraw();
  };
}
document.querySelector("aside").onclick = ({ target }) => {
  if (target.tagName !== "H1") return;
  flipped = flipped === null ? target.textContent : null;
  showTab(tab);
};
/** An iPhone's keyboard lies over the page, so the page is fitted to what is left of the screen. */
function fitAboveKeyboard() {
  const { height, offsetTop, scale } = visualViewport;
  const typing = document.activeElement.matches("textarea, input") && scale < 1.01;
  Object.assign(document.body.style, typing ? { top: `${offsetTop}px`, height: `${height}px` } : { top: "", height: "" });
  document.body.classList.toggle("cramped", typing && height < LEAST_ROOM);
  measure();
}
for (const kind of ["resize", "scroll"]) visualViewport.addEventListener(kind, fitAboveKeyboard);
addEventListener("resize", measure);
listenTo(byId("map"), redraw);
connect(update);
