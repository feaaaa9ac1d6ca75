// Drawing a panel: a title, items that scroll, and the buttons that stay under the thumb.

import { make, reconcile } from "./dom.js";
import { LINK, send, sendAfterPause } from "./connection.js";
import { button, pressable } from "./buttons.js";

export function drawPanel(section, panel) {
  if (!section.firstChild) section.append(make("h1", ""), scrollingList(), make("footer", ""));
  const [title, items, footer] = section.children;
  if (title.textContent !== panel.title) {
    title.textContent = panel.title;
    items.scrollTop = 0;
  }
  const nodes = reconcile(items, panel.items, (item) => BUILDERS[item.is](item), keyOf);
  panel.items.forEach((item, index) => item.is === "entry" && fill(nodes[index].lastChild, item.text));
  applySearch(items);
  markMore(items);
  reconcile(footer, [...panel.others, ...(panel.main ? [{ ...panel.main, main: true }] : [])], button);
}

function scrollingList() {
  const items = make("div", "items");
  items.onscroll = items.oninput = () => markMore(items);
  new ResizeObserver(items.onscroll).observe(items);
  return items;
}

function markMore(items) {
  items.classList.toggle("more", items.scrollHeight - items.scrollTop - items.clientHeight > 8);
}

const keyOf = (item) => JSON.stringify(item.is === "entry" ? { ...item, text: "" } : item);

/** A limit on letters can cut an emoji in two, and the server takes only real text. */
const withoutHalfEmoji = (text) => text.replace(/\p{Surrogate}/gu, "");

function fill(box, text) {
  if (box !== document.activeElement) box.value = text;
}

function applySearch(items) {
  const box = items.querySelector(".search");
  if (!box) return;
  const words = box.value.toLowerCase().split(/\s+/);
  for (const node of items.querySelectorAll(".remark")) {
    node.hidden = !words.every((word) => node.textContent.toLowerCase().includes(word));
  }
}

export function headingNode({ text, colour, note }) {
  const node = make("p", "headed", make("b", "", text), make("span", "", note));
  node.firstChild.style.color = colour;
  return node;
}

const BUILDERS = {
  heading: headingNode,

  search() {
    const box = Object.assign(make("input", "search"), { type: "search", placeholder: "Search", ariaLabel: "Search" });
    box.oninput = () => applySearch(box.parentNode);
    return box;
  },

  remark({ text, tone, figure, big, colour }) {
    const look = `${tone}${big ? " big" : ""}`;
    if (figure) return make("p", "remark fact", make("span", "dim", text), make("b", look, figure));
    const node = make("p", `remark ${look}`, text);
    node.style.color = colour;
    return node;
  },

  row({ caption, buttons }) {
    return make("div", "row", ...(caption ? [make("p", "caption", caption)] : []), ...buttons.map(button));
  },

  choice({ buttons: [{ id, label, on }], lines, figure }) {
    const top = make("span", "fact", make("b", "", label), make("b", "gold", figure));
    return pressable(id, `choice${on ? " lit" : ""}`, top, ...lines.map(({ text, tone }) => make("span", tone, text)));
  },

  entry({ id, label, most, options, numeric, blank, command }) {
    const box = make(options ? "select" : most > 100 ? "textarea" : "input", "");
    if (options) box.append(...options.map(([value, words]) => new Option(words, value)));
    else Object.assign(box, { maxLength: most, inputMode: numeric ? "decimal" : "text", autocomplete: "off", placeholder: blank });
    box.oninput = () => (command ? sendAfterPause : send)({ do: "enter", id, text: withoutHalfEmoji(box.value) });
    if (!command) return make("label", "entry", make("span", "caption", label), box);
    Object.assign(box, { ariaLabel: label, enterKeyHint: "go" });
    box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const main = box.closest(".sheet").querySelector(".main");
      if (main) main.click();
    };
    requestAnimationFrame(() => box.focus({ preventScroll: true }));
    return make("label", "entry command", box);
  },

  grid({ headings, rows }) {
    const line = (tag, cells) => make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
    return make("table", "", line("th", headings), ...rows.map((cells) => line("td", cells)));
  },

  hand({ cards }) {
    return make("div", "hand", ...cards.map((each) => card(each, cards.some((other) => other.caption))));
  },
};

function card({ name, picture, id, caption, recast }, anyPicked) {
  const face = Object.assign(new Image(), { alt: name, src: `${LINK}/pictures/${picture}` });
  const node = make("div", `card ${caption ? "picked" : anyPicked ? "kept" : ""}`, pressable(id, "face", face));
  if (caption) node.append(pressable(recast, "role", caption));
  return node;
}
