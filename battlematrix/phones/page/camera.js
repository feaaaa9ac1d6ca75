// Which part of the table is on screen. `scale` is pixels to the inch, and (x, y) is in the middle.

const MARGIN = 6;
const CLOSEST = 90;
const CLOSEST_UNASKED = 24;
const GLIDE = 220;

export const camera = { x: 0, y: 0, scale: 1, width: 1, height: 1, table: { width: 1, depth: 1 }, goal: null };

export const pixel = ([x, y]) => [
  (x - camera.x) * camera.scale + camera.width / 2,
  (y - camera.y) * camera.scale + camera.height / 2,
];

export const point = ([x, y]) => [
  (x - camera.width / 2) / camera.scale + camera.x,
  (y - camera.height / 2) / camera.scale + camera.y,
];

const between = (low, value, high) => Math.max(low, Math.min(value, high));
const scaleFor = (width, depth) =>
  Math.max(Math.min((camera.width - 2 * MARGIN) / width, (camera.height - 2 * MARGIN) / depth), 0.05);
const widest = () => scaleFor(camera.table.width, camera.table.depth);

/** The table may be pulled a little past each edge, to bring a piece there within reach of a thumb. */
function withinLimits({ x, y, scale }) {
  scale = between(widest(), scale, Math.max(CLOSEST, widest()));
  const along = (middle, screen, table) => {
    const half = screen / 2 / scale;
    const slack = scale > widest() * 1.01 ? 24 / scale : 0;
    return half - slack >= table / 2 ? table / 2 : between(half - slack, middle, table - half + slack);
  };
  return { x: along(x, camera.width, camera.table.width), y: along(y, camera.height, camera.table.depth), scale };
}

export function resize(width, height, table) {
  const whole = camera.width === 1 || camera.scale <= widest() * 1.01;
  Object.assign(camera, { width, height, table });
  Object.assign(camera, withinLimits(whole ? { ...camera, scale: 0 } : camera));
}

/** Carries the ground that was under one pixel to another, growing it by `factor`. */
export function panAndZoom(from, to, factor = 1) {
  const [x, y] = point(from);
  const { scale } = withinLimits({ ...camera, scale: camera.scale * factor });
  const shot = { x: x - (to[0] - camera.width / 2) / scale, y: y - (to[1] - camera.height / 2) / scale, scale };
  Object.assign(camera, withinLimits(shot), { goal: null });
}

export function zoom(factor) {
  const from = camera.goal || camera;
  glide({ x: from.x, y: from.y, scale: from.scale * factor });
}

/** Leaves the camera alone if the box is on screen already, and at a useful size. */
export function bringIntoView([left, top, right, bottom], closer = true) {
  const fitting = Math.min(scaleFor(right - left, bottom - top), Math.max(CLOSEST_UNASKED, widest()));
  const [[x, y], [u, v]] = [pixel([left, top]), pixel([right, bottom])];
  const small = closer && camera.scale < fitting * 0.75;
  if (!small && x >= 0 && y >= 0 && u <= camera.width && v <= camera.height) return;
  glide({ x: (left + right) / 2, y: (top + bottom) / 2, scale: small ? fitting : Math.min(camera.scale, fitting) });
}

function glide(shot) {
  const time = matchMedia("(prefers-reduced-motion)").matches ? 0 : GLIDE;
  camera.goal = { ...shot, from: { ...camera, goal: null }, ends: performance.now() + time };
}

/** Moves the camera one frame towards its goal. Returns whether it is still moving. */
export function advance() {
  const goal = camera.goal;
  if (!goal) return false;
  const left = Math.max(0, (goal.ends - performance.now()) / GLIDE) ** 2;
  const to = withinLimits(goal);
  for (const key of ["x", "y", "scale"]) camera[key] = to[key] + (goal.from[key] - to[key]) * left;
  if (!left) camera.goal = null;
  return left > 0;
}
