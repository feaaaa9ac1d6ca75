"""A new Windows of Wine's, and the windows that it shows on the X display."""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

USER = "José"
PATIENCE = 180
"""Seconds after which whatever is waited for has hung."""


def wait_for(what, found):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, f"Still waiting for {what}."
        time.sleep(0.5)
    return result


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True, check=False).stdout.split()


def windows(title):
    return xdotool("search", "--onlyvisible", "--name", f"^{title}$")


def press(title, key):
    """If that window is there. With no window manager, it must be given the keyboard."""
    for window in windows(title):
        xdotool("windowfocus", window, "sleep", "0.3", "key", key, "sleep", "0.5")


class Wine:
    def __init__(self, work):
        self.drive = work / "wine" / "drive_c"
        self.user = self.drive / "users" / USER
        kept = {
            key: value for key, value in os.environ.items() if not key.startswith(("BATTLEMATRIX", "PYTHON"))
        }
        self.environment = kept | {
            "HOME": str(work),
            "USER": USER,
            "WINEPREFIX": str(work / "wine"),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        }
        # Windows cannot wait on a socket for as long as Linux can.
        for name in {"HF_HUB_ETAG_TIMEOUT", "HF_HUB_DOWNLOAD_TIMEOUT"} & kept.keys():
            self.environment[name] = str(min(int(kept[name]), 2_000_000))
        self._mends = work / "mends"

    def __enter__(self):
        self.drive.parent.mkdir(exist_ok=True)
        # Wine's services would otherwise start with some later command, and keep its pipes open.
        self._unheard("wineserver", "--persistent")
        self._unheard("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        for mend in self._mends.iterdir():
            (target := self.drive / "windows" / "system32" / mend.name).unlink(missing_ok=True)
            shutil.copyfile(mend, target)
        return self

    def __exit__(self, *error):
        self._unheard("wineserver", "--kill")
        self._unheard("wineserver", "--wait")

    def _unheard(self, *command):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self.environment, check=False, **nowhere)

    def name(self, path):
        """As Windows knows it."""
        drive, rest = (
            ("C:/", path.relative_to(self.drive)) if path.is_relative_to(self.drive) else ("Z:", path)
        )
        return f"{drive}{rest}".replace("/", "\\")

    def pythons(self):
        """The command line of each that is running in this Wine, by its process. Wine's tasklist lists nothing."""
        found = {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                line = (process / "cmdline").read_bytes()
                if b"battlematrix-app" in line and bytes(self.drive) in (process / "maps").read_bytes():
                    found[int(process.name)] = line
        return found

    def _command(self, words):
        return ["wine", *(self.name(word) if isinstance(word, Path) else word for word in words)]

    def begin(self, *words, cwd=None, encoding="cp1252", **variables):
        """Its input and output are pipes, since Python cannot start on Wine's /dev/null."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        options = {"cwd": cwd or self.user, "env": self.environment | variables}
        return subprocess.Popen(self._command(words), encoding=encoding, errors="replace", **pipes, **options)

    def run(self, *words, status=0, **options):
        with self.begin(*words, **options) as process:
            try:
                said, _ = process.communicate(timeout=PATIENCE)
            finally:
                process.kill()
        assert process.returncode == status, f"{words} gave status {process.returncode}:\n{said}"
        return said

    def double_click(self, *words):
        """Through the shell, which gives the program no standard streams."""
        self._unheard(*self._command(["start", *words]))
