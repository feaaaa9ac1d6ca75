"""A phone with a real browser, held by someone who can only look and touch."""

import os
import re
import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import Error

from tests.phones.wire import PATIENCE

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

_COUNT_TOUCHES = """
  window.heard = { click: 0, pointerup: 0 };
  for (const kind in heard) addEventListener(kind, () => heard[kind]++, true);
"""
_SETTLED = """async (number) => {
  const [{ camera }, { frame }] = await Promise.all([import("/page/camera.js"), import("/page/connection.js")]);
  await new Promise(requestAnimationFrame);
  return frame.state.number === number && document.body.ariaBusy !== "true" && !camera.goal;
}"""
_PIXEL = """async (point) => {
  const { pixel } = await import("/page/camera.js");
  const [[x, y], box] = [pixel(point), document.getElementById("map").getBoundingClientRect()];
  return [x + box.left, y + box.top];
}"""


class Phone:
    def __init__(self, browser, link, number, meanwhile, size=(360, 640), sharpness=1):
        """`number` gives that of the seat's view, and `meanwhile` gives the game's thread its turn."""
        self._number, self._meanwhile = number, meanwhile
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=sharpness,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(1000 * PATIENCE)
        self.page.add_init_script(_COUNT_TOUCHES)
        self.faults, self.requests = [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.faults.append(line.text)
        )
        self.page.on("request", lambda request: self.requests.append(request))
        self._fingers = self.context.new_cdp_session(self.page)
        self._clock = time.time()
        self.page.goto(link)
        self.until(lambda: not self.trouble)

    @property
    def title(self):
        return "".join(self.page.locator("#play h1").all_inner_texts())

    @property
    def trouble(self):
        return self.page.text_content("#trouble")

    def until(self, done):
        deadline = time.monotonic() + PATIENCE
        while True:
            self._meanwhile()
            try:
                if done():
                    return
            except Error:
                pass
            assert time.monotonic() < deadline, f"still waiting at: {self.page.inner_text('body')}"
            time.sleep(0.02)

    def asked(self, title):
        self.until(lambda: title in self.title)

    def settle(self):
        """Until the page has caught up with the game, for a tap made sooner would be stale."""
        self.until(lambda: not self.trouble and self.page.evaluate(_SETTLED, self._number()))

    @contextmanager
    def _heard(self, kind, times=1):
        """Chromium takes a touch before the page has been told of it."""
        before = self.page.evaluate(f"heard.{kind}")
        yield
        self.until(lambda: self.page.evaluate(f"heard.{kind}") >= before + times)
        self.settle()

    def touch(self, kind, *pixels, after=0.05):
        """The page goes by the time on each touch, so the test need not really pause."""
        self._clock += after
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(pixels)]
        event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
        self._fingers.send("Input.dispatchTouchEvent", event)

    def tap_pixel(self, pixel, after=1.0, ends_in="click"):
        with self._heard(ends_in):
            self.touch("touchStart", pixel, after=after)
            self.touch("touchEnd")

    def place_of(self, label):
        button = self.page.locator(
            "button:visible:enabled", has_text=re.compile(f"^{re.escape(label)}")
        ).first
        self.settle()
        self.until(button.is_visible)
        box = button.evaluate(
            "node => (node.scrollIntoView({block: 'nearest'}), node.getBoundingClientRect())"
        )
        assert min(box["width"], box["height"]) >= 44, f"{label} is too small for a thumb"
        return (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def press(self, *labels):
        for label in labels:
            self.tap_pixel(self.place_of(label))

    def pixel(self, point):
        self.settle()
        return self.page.evaluate(_PIXEL, list(point))

    def tap(self, point):
        self.tap_pixel(self.pixel(point), ends_in="pointerup")

    def drag(self, start, end):
        self.sweep([self.pixel(start)], [self.pixel(end)])

    def sweep(self, starts, ends):
        self.touch("touchStart", *starts, after=1.0)
        for share in (0.5, 1):
            pairs = zip(starts, ends, strict=True)
            self.touch("touchMove", *((x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in pairs))
            self.page.evaluate("new Promise(requestAnimationFrame)")
        with self._heard("pointerup", len(starts)):
            self.touch("touchEnd", after=0.5)

    def type(self, label, text):
        self.page.get_by_label(label).fill(text)
        self.settle()

    def choose(self, label, option):
        self.page.get_by_label(label).select_option(label=option)
        self.settle()
