// Building the page. Words only ever become text nodes, so markup in a name stays as it was typed.

export const byId = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  // Words run from right to left if their script does.
  if (children.some((child) => typeof child === "string") || /^(h1|input|textarea)$/.test(tag)) node.dir = "auto";
  return node;
}

/** As `replaceChildren`, which a television's Chromium 69 lacks. */
export function fill(parent, ...children) {
  parent.textContent = "";
  parent.append(...children);
}

/** Keeps each child whose key is unchanged, so that a finger or the keyboard on it is not disturbed. */
export function reconcile(parent, things, build, keyOf = JSON.stringify) {
  const old = [...parent.children];
  const nodes = things.map((thing) => {
    const key = keyOf(thing);
    const index = old.findIndex((node) => node.key === key);
    return index < 0 ? Object.assign(build(thing), { key }) : old.splice(index, 1)[0];
  });
  old.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] || null);
  });
  return nodes;
}

const style = getComputedStyle(document.documentElement);
const inks = {};

/** A tone's colour, or a side's colour as it is. */
export function colourOf(ink) {
  if (!inks[ink]) inks[ink] = ink.startsWith("#") ? ink : style.getPropertyValue(`--${ink}`).trim();
  return inks[ink];
}

export function legibleOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return colourOf(0.3 * red + 0.59 * green + 0.11 * blue > 150 ? "ink" : "plain");
}
