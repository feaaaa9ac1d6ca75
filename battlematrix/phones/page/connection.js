// Keeping in touch with the game: frames come in, and gestures go out one at a time.

export const LINK = location.pathname.replace(/\/$/, "");

const SILENCE = 10000;
const RETRY = 1000;
const PAUSE = 150;
const OUT_OF_TOUCH = "Out of touch. Trying again…";
const REPLACED = "This link no longer works. Ask the host for a new one.";

/** The latest of each part of the frame. */
export const frame = {};
/** By id. A frame brings only those that have changed, and null for one that has gone. */
export const pieces = new Map();

let stream = null;
let timer = 0;
let inTouch = false;
let onFrame = () => {};
const queue = [];
/** Typing that could not be sent. Unlike a tap, it does no harm late. */
const typed = [];
let held = null;
let sending = false;
let arrived = () => {};

export function connect(listener) {
  onFrame = listener;
  // A sleeping phone's connection dies without a word, so it is closed first and opened afresh.
  document.addEventListener("visibilitychange", () => (document.hidden ? disconnect(OUT_OF_TOUCH) : open()));
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("offline", retry);
  addEventListener("online", open);
  open();
}

function open() {
  if (stream) stream.close();
  let first = true;
  stream = new EventSource(`${LINK}/frames`);
  stream.onerror = retry;
  stream.addEventListener("pulse", restartSilenceTimer);
  stream.onmessage = (event) => {
    const changes = JSON.parse(event.data);
    restartSilenceTimer();
    // A stream begins with the whole frame, which need not be of the game that was there before.
    const anotherGame = Boolean(frame.heading && changes.heading) && frame.heading.game !== changes.heading.game;
    if (anotherGame) Object.keys(frame).forEach((part) => delete frame[part]);
    if (first) pieces.clear();
    first = false;
    for (const [id, piece] of Object.entries(changes.pieces || {})) piece ? pieces.set(id, piece) : pieces.delete(id);
    Object.assign(frame, changes);
    if (!inTouch) showTrouble("");
    inTouch = true;
    onFrame(changes, anotherGame);
    typed.splice(0).forEach(send);
    arrived();
  };
  restartSilenceTimer();
}

function restartSilenceTimer() {
  clearTimeout(timer);
  timer = setTimeout(retry, SILENCE);
}

function disconnect(why) {
  if (stream) stream.close();
  clearTimeout(timer);
  inTouch = false;
  // What was tapped before is not done later, when the game may have moved on.
  typed.push(...queue.splice(0).filter((gesture) => gesture.do === "enter"));
  arrived();
  showTrouble(why);
}

async function retry() {
  disconnect(document.getElementById("trouble").textContent || OUT_OF_TOUCH);
  timer = setTimeout(open, RETRY * (document.body.dataset.refused ? 5 : 1));
  const answer = await fetch(`${LINK}/frames`, { method: "HEAD" }).catch(() => null);
  const why = answer && { 404: REPLACED, 429: "Too many requests.", 503: "The game is too busy." }[answer.status];
  document.body.dataset.refused = why ? "yes" : "";
  if (!inTouch) showTrouble(why || OUT_OF_TOUCH);
}

function showTrouble(trouble) {
  Object.assign(document.getElementById("trouble"), { textContent: trouble, hidden: !trouble });
  document.body.classList.toggle("out-of-touch", Boolean(trouble));
  // A link is replaced because the wrong person has it, so its secrets stay away until it works again.
  if (!trouble || trouble === REPLACED) document.body.classList.toggle("shut-out", Boolean(trouble));
}

/** For a sentence, which the game reads each time that it is sent. Any other gesture ends the wait. */
export function sendAfterPause(gesture) {
  if (held) clearTimeout(held.timer);
  held = { gesture, timer: setTimeout(sendHeld, PAUSE) };
}

function sendHeld() {
  if (!held) return;
  const { gesture, timer } = held;
  clearTimeout(timer);
  held = null;
  send(gesture);
}

/** A gesture with no `number` quotes the latest. It replaces any waiting one that it makes pointless. */
export function send(gesture) {
  sendHeld();
  if (!inTouch && gesture.do === "enter") typed.push(gesture);
  if (!inTouch || frame.heading.watching) return;
  const last = queue[queue.length - 1];
  const outdated = last && last.do === gesture.do && (last.done === false || (last.do === "enter" && last.id === gesture.id));
  queue.splice(outdated ? -1 : queue.length, 1, gesture);
  if (!sending) sendWaiting();
}

async function sendWaiting() {
  sending = true;
  document.body.setAttribute("aria-busy", "true");
  while (queue.length) {
    const gesture = queue.shift();
    try {
      const serial = await post({ number: frame.state.number, ...gesture });
      while (inTouch && frame.serial < serial) await new Promise((resolve) => (arrived = resolve));
    } catch (error) {
      if (gesture.do === "enter" && error.status !== 400) typed.unshift(gesture);
      retry();
    }
  }
  sending = false;
  document.body.setAttribute("aria-busy", "false");
}

async function post(gesture) {
  const abandon = new AbortController();
  const patience = setTimeout(() => abandon.abort(), SILENCE);
  try {
    const answer = await fetch(`${LINK}/gesture`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(gesture),
      signal: abandon.signal,
      // No referrer goes. Under the page's own policy, some browsers would leave out the origin too.
      referrer: "",
      referrerPolicy: "same-origin",
    });
    if (!answer.ok) throw answer;
    return (await answer.json()).serial;
  } finally {
    clearTimeout(patience);
  }
}
