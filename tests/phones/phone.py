"""A seat's page in a real browser, used only by looking and touching. Each browser's driver extends it."""

import os
import time
from contextlib import contextmanager
from pathlib import Path

from tests.phones.wire import PATIENCE

LISTEN = """
  window.heard = { click: 0, pointerup: 0 };
  for (const kind in heard) addEventListener(kind, () => heard[kind]++, true);
  // In Firefox, a driver's own import would give it a second copy of the module.
  window.moduleOf = (name) => import(`/page/${name}.js`);
"""
"""Must run before the page's own scripts."""

_SETTLED = """async (number) => {
  const [{ camera }, { frame }] = await Promise.all([moduleOf("camera"), moduleOf("connection")]);
  await new Promise(requestAnimationFrame);
  return frame.state.number === number && document.body.ariaBusy !== "true" && !camera.goal;
}"""
_PIXEL = """async (point) => {
  const { pixel } = await moduleOf("camera");
  const [[x, y], box] = [pixel(point), document.getElementById("map").getBoundingClientRect()];
  return [x + box.left, y + box.top];
}"""
_BUTTON = """(label) => {
  const fits = (node) => node.offsetWidth && !node.disabled && node.textContent.startsWith(label);
  const button = [...document.querySelectorAll("button")].find(fits);
  if (!button) return null;
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x, y, width, height];
}"""


class Phone:
    """A driver adds `run(function, argument)`, `screenshot()`, `tap_pixel` and `sweep`."""

    passing_errors = ()
    """What the driver raises while a page is loading."""

    def __init__(self, number, meanwhile):
        """`number` gives that of the seat's view, and `meanwhile` gives the game's thread its turn."""
        self._number, self._meanwhile = number, meanwhile

    def text(self, selector):
        return self.run("(selector) => document.querySelector(selector)?.innerText ?? ''", selector)

    @property
    def title(self):
        return self.text("#play h1")

    @property
    def trouble(self):
        return self.run("() => document.getElementById('trouble').textContent")

    def photograph(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder, f"{name}.png").write_bytes(self.screenshot())

    def until(self, done):
        deadline = time.monotonic() + PATIENCE
        while True:
            self._meanwhile()
            try:
                if answer := done():
                    return answer
            except self.passing_errors:
                pass
            assert time.monotonic() < deadline, f"still waiting at: {self.text('body')}"
            time.sleep(0.02)

    def asked(self, title):
        self.until(lambda: title in self.title)

    def settle(self):
        """Until the page has caught up with the game, for a tap made sooner would be stale."""
        self.until(lambda: not self.trouble and self.run(_SETTLED, self._number()))

    @contextmanager
    def _heard(self, kind, times=1):
        """A browser takes a touch before the page has been told of it."""
        count = "(kind) => heard[kind]"
        before = self.run(count, kind)
        yield
        self.until(lambda: self.run(count, kind) >= before + times)
        self.settle()

    def place_of(self, label):
        self.settle()
        x, y, width, height = self.until(lambda: self.run(_BUTTON, label))
        assert round(min(width, height), 1) >= 44, f"{label} is too small for a thumb"
        return (x + width / 2, y + height / 2)

    def press(self, *labels):
        for label in labels:
            self.tap_pixel(self.place_of(label))

    def pixel(self, point):
        self.settle()
        return self.run(_PIXEL, list(point))

    def tap(self, point):
        self.tap_pixel(self.pixel(point), ends_in="pointerup")

    def drag(self, start, end):
        self.sweep([self.pixel(start)], [self.pixel(end)])
