"""Phones in Firefox and WebKit. Both take the WebDriver standard's scripts and input actions."""

import os
import shutil

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.utils import free_port
from selenium.webdriver.remote.command import Command

from tests.phones.phone import LISTEN, Phone
from tests.phones.wire import PATIENCE

RECORD = (
    LISTEN
    + """
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message || `${event.target.src} failed`), true);
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  window.received = [];
  window.EventSource = class extends EventSource {
    constructor(address) {
      super(address);
      this.addEventListener("message", (event) => received.push(event.data));
    }
  };
"""
)
"""Must run before the page's own scripts, which these drivers cannot arrange."""

_CALL = """
  const [argument, done] = arguments;
  (async () => (%s)(argument))().then((value) => done({ value }), (error) => done({ error: String(error) }));
"""
_BOX = """() => {
  const box = document.querySelector("#play textarea, #play input");
  box.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = box.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_TOO_WIDE = """() => [...document.querySelectorAll("header, nav, footer, .items, #log")]
  .filter((node) => node.scrollWidth > node.clientWidth + 1)
  .map((node) => node.innerText)"""
_BETWEEN_TAPS = {"type": "pause", "duration": 450}
"""Any sooner, and the page would take the second for half of a double tap."""
_DOWN, _UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}


class Firefox:
    pointer = "touch"

    def __init__(self, folder):
        # Marionette's own preferences turn off updates and telemetry. With no DNS, nothing else gets out.
        preferences = {
            "network.dns.disabled": True,
            "ui.useOverlayScrollbars": 1,
            "dom.ipc.processPrelaunch.enabled": False,
            "dom.w3c_touch_events.enabled": 1,
            "gfx.webrender.all": False,
        }
        self.driver = Marionette(
            bin=shutil.which("firefox-esr"),
            app="fxdesktop",
            port=free_port(),
            prefs=preferences,
            headless=True,
            gecko_log=str(folder / "firefox.log"),
            startup_timeout=PATIENCE,
        )
        self.driver.start_session()
        self.open, self.switch_to = self.driver.navigate, self.driver.switch_to_window

    def new_window(self):
        self.switch_to(handle := self.driver.open(type="window")["handle"])
        with self.driver.using_context("chrome"):
            # Its window is otherwise never as narrow as a phone.
            self.driver.execute_script("document.documentElement.style.minWidth = '1px'")
        return handle

    def resize(self, width, height):
        self.driver.set_window_rect(width=width, height=height)

    def script(self, text, argument):
        return self.driver.execute_async_script(text, [argument], sandbox=None)

    def perform(self, source):
        self.driver.actions.perform([source])

    def screenshot(self):
        return self.driver.screenshot(format="binary", full=False)

    def close(self):
        profile = self.driver.instance.profile
        self.driver.quit(in_app=False)
        self.driver.cleanup()
        profile.cleanup()
        # Or it would try again while Python is shutting down, and complain.
        profile.restore = False


class WebKit:
    pointer = "mouse"
    """WebKitGTK's driver has no fingers. The page takes both as pointer events."""

    def __init__(self, folder):
        # Its toolbar would keep the window wider than a phone.
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0" / "gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0; }")
        home = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(folder))
        # With the driver's path given, Selenium downloads nothing and reports to nobody.
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | home)
        self.driver = webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)
        self.open, self.resize, self.close = self.driver.get, self.driver.set_window_size, self.driver.quit
        self.script, self.screenshot = self.driver.execute_async_script, self.driver.get_screenshot_as_png
        self.switch_to = self.driver.switch_to.window

    def new_window(self):
        self.driver.switch_to.new_window("window")
        return self.driver.current_window_handle

    def perform(self, source):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [source]})


class DrivenPhone(Phone):
    """It has a window of its own, since a page in a hidden tab drops its connection."""

    def __init__(self, browser, link, number, meanwhile, size):
        super().__init__(number, meanwhile)
        self._shared = browser
        self._window = browser.window = browser.new_window()
        browser.open(link)
        self.resize(*size)
        self.settle()

    @property
    def _browser(self):
        """With its commands going to this phone's window."""
        if self._shared.window != self._window:
            self._shared.switch_to(self._window)
            self._shared.window = self._window
        return self._shared

    def close(self):
        self._browser.open("about:blank")

    def screenshot(self):
        return self._browser.screenshot()

    def run(self, function, argument=None):
        answer = self._browser.script(_CALL % function, argument)
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def resize(self, width, height):
        """Of the page, and not of the window round it."""
        across, down = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._browser.resize(width + across, height + down)
        self.until(lambda: self.run("() => [innerWidth, innerHeight]") == [width, height])

    def check(self, name):
        """No script has failed and nothing runs off the side. The picture is for a person to look at."""
        self.settle()
        self.photograph(f"{type(self._browser).__name__.lower()}-{name}")
        assert self.run("() => faults") == []
        assert self.run(_TOO_WIDE) == []

    def _point(self, *actions):
        kind = {"pointerType": self._browser.pointer}
        self._browser.perform({"type": "pointer", "id": "finger", "parameters": kind, "actions": actions})

    def tap_pixel(self, pixel, ends_in="click"):
        with self._heard(ends_in):
            self._point(_BETWEEN_TAPS, _move(*pixel), _DOWN, _UP)

    def sweep(self, starts, ends):
        [(x, y)], [(u, v)] = starts, ends
        with self._heard("pointerup"):
            self._point(_BETWEEN_TAPS, _move(x, y), _DOWN, _move((x + u) / 2, (y + v) / 2), _move(u, v), _UP)

    def type(self, text):
        """Taps the first box on the panel, and presses each key."""
        self.tap_pixel(self.run(_BOX))
        keys = [{"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")]
        self._browser.perform({"type": "key", "id": "keyboard", "actions": keys})
        self.until(lambda: self.run("() => document.activeElement.value") == text)
        self.settle()


def _move(x, y):
    return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
