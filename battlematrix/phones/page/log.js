// The log, and the news that shows over the map for a moment.

import { showContests } from "./story_dice.js";
import { byId, fill, make } from "./dom.js";

const LINGER = 5000;
const HEADLINES = 3;

/** The lines whose places are marked on the map. */
export let marked = [];

let timer = 0;

/** `show` is called whenever the marked lines change, with true if the player chose them. */
export function addToLog({ kept, lines }, show) {
  const log = byId("log");
  const known = log.children.length;
  const lastBefore = known ? log.lastChild.textContent : "";
  const opening = !log.begun;
  log.begun = true;
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  while (log.children.length > kept) log.lastChild.remove();
  for (const line of lines) log.append(entry(line, show));
  if (following) log.scrollTop = log.scrollHeight;
  // A page that has just opened has no news. One that has been away has what it missed.
  const missed = lines.slice(Math.max(known - kept, 0));
  // An undo's notice takes the place of the lines that went, so the log may be no longer than it was.
  const replaced = lines.slice(-1).filter((line) => line.text !== lastBefore);
  const fresh = opening ? [] : missed.length ? missed : replaced;
  if (log.children.length < known) dropNews(show);
  if (fresh.length) announce(fresh, show);
  showContests(fresh.flatMap((line) => line.contest || []));
}

export function forgetLog() {
  byId("log").begun = false;
  marked = [];
}

function entry(line, show) {
  const node = make("p", `${line.topic}${line.secret ? " secret" : ""}`, line.text);
  node.style.borderColor = line.colour || "";
  node.onclick = () => {
    for (const other of node.parentNode.querySelectorAll(".picked")) other.classList.remove("picked");
    node.classList.add("picked");
    if (line.contest) showContests([line.contest]);
    mark([line], show, true);
  };
  return node;
}

function announce(lines, show) {
  // A firer who has the details of a hidden volley does not need the enemy's version too.
  const detailed = lines.some((line) => line.secret && line.topic === "fire");
  const told = lines.filter((line) => line.headline && (!detailed || line.secret || line.topic !== "fire"));
  if (told.length) fill(byId("news"), ...told.slice(-HEADLINES).map(headline));
  mark(lines.slice(-30), show, false);
}

function mark(lines, show, chosen) {
  marked = lines;
  show(chosen);
  clearTimeout(timer);
  timer = setTimeout(() => dropNews(show), LINGER);
}

function dropNews(show) {
  marked = [];
  fill(byId("news"));
  show(false);
}

function headline({ headline, secret, topic, dice = [] }) {
  const faces = dice.map(([face, made]) => make("span", `die ${made ? "made" : made === null ? "" : "missed"}`, face));
  return make("p", secret ? "secret" : topic === "loss" ? "warning" : "", headline, ...faces);
}
