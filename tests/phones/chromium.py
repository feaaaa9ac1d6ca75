"""A phone in Chromium, driven by Playwright."""

import os
import shutil
import time

from playwright.sync_api import Error

from tests.phones.phone import LISTEN, Phone
from tests.phones.wire import PATIENCE

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class ChromiumPhone(Phone):
    passing_errors = Error

    def __init__(self, browser, link, number, meanwhile, size=(360, 640), sharpness=1):
        super().__init__(number, meanwhile)
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=sharpness,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(1000 * PATIENCE)
        self.page.add_init_script(LISTEN)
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

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def screenshot(self):
        return self.page.screenshot()

    def touch(self, kind, *pixels, after=0.05):
        """The page goes by the time on each touch, so the test need not really pause."""
        self._clock += after
        if after >= 1:
            # A page gives the same time, 0, to all that is dated before it loaded.
            self._clock = max(self._clock, time.time())
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(pixels)]
        event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
        self._fingers.send("Input.dispatchTouchEvent", event)

    def tap_pixel(self, pixel, after=1.0, ends_in="click"):
        with self._heard(ends_in):
            self.touch("touchStart", pixel, after=after)
            self.touch("touchEnd")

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
