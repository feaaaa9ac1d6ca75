"""Run by .ci/windows: installs under Wine, uses the program as a player would, and uninstalls it."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

from benchmarks.windows.wine import PATIENCE, Wine, press, wait_for, windows, xdotool
from installer.build import ROOT, pack

TITLE = "Battle Matrix"
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\BattleMatrix"
LONG_PATH = ";".join(rf"%USERPROFILE%\tool {number}" for number in range(100))
IN_WINDOWS_10 = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|cabinet|combase|crypt32|d3d11|d3dcompiler_47|dbghelp|dwrite"
    r"|dxgi|gdi32|imm32|iphlpapi|kernel32|mf|mfplat|mfreadwrite|msi|msvcrt|ncrypt|ntdll|ole32|oleaut32|pdh"
    r"|powrprof|psapi|rpcrt4|secur32|setupapi|shell32|shlwapi|user32|usp10|version|winmm|ws2_32)\.dll"
)
TESTS = """
    tests/disk tests/engine tests/compatibility/test_stored_files.py tests/battle/test_saves.py
    tests/cli/test_process.py tests/cli/test_files.py tests/content/test_writing.py
    tests/bots/test_workers.py tests/bots/test_bot_process.py tests/bots/test_simulation.py
    tests/phones/test_serve.py tests/phones/test_full_disk.py tests/importers/test_armies.py
    tests/window/test_files.py tests/window/test_file_browser.py tests/window/test_editor_files.py
    tests/window/test_mishaps.py tests/paper/test_commands.py tests/paper/test_window.py
    tests/photo/test_reading.py tests/sentences/test_commands.py
""".split()  # noqa: SIM905


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Trial:
    def __init__(self, wine, installer, work):
        self.wine, self.installer, self.work = wine, installer, work
        self.folder = wine.drive / "Jeux de José"
        self.app = self.folder / "battlematrix-app"
        self.packages = self.app / "Lib" / "site-packages"
        self.uninstaller = self.folder / f"Uninstall {TITLE}.exe"
        self.home = wine.user / "AppData" / "Local" / "battlematrix"
        self.shortcut = wine.user / f"AppData/Roaming/Microsoft/Windows/Start Menu/Programs/{TITLE}.lnk"
        self.own_files = [self.folder / "python.exe", self.packages / "battlematrix" / "mine.battle"]

    def install(self, installer, status=0):
        # NSIS wants the folder without quotes.
        self.wine.run(installer, "/S", *f"/D={self.wine.name(self.folder)}".split(), status=status)

    def command(self, *words):
        """Wine passes over a PATH as long as this user's, so it is given the last folder of it."""
        return self.wine.run("cmd", "/c", "battlematrix", *words, WINEPATH=self.user_path().split(";")[-1])

    def user_path(self):
        said = self.wine.run("reg", "query", r"HKCU\Environment", "/v", "Path", encoding="cp437")
        return said.split("REG_EXPAND_SZ")[1].strip()

    def close_window(self):
        wait_for("the window to close", lambda: press(TITLE, "ctrl+q") or not windows(TITLE))
        self.wait_for_every_process()

    def wait_for_every_process(self):
        wait_for("every process to end", lambda: not self.wine.pythons())

    def it_installs_over_an_older_copy_among_other_files(self):
        self.wine.run(
            "reg", "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", LONG_PATH, "/f"
        )
        stale = Path("Lib/site-packages/battlematrix/stale/old.py")
        for path in (*self.own_files, self.work / "older" / "app" / stale):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b"not the installer's")
        pack(self.work / "older", self.work / "older.exe", quick=True)
        self.install(self.work / "older.exe")
        assert (self.app / stale).exists()
        self.install(self.installer)
        assert not (self.app / stale).parent.exists()
        assert TITLE in self.wine.run("reg", "query", LISTING, "/v", "DisplayName")
        assert self.user_path() == f"{LONG_PATH};{self.wine.name(self.app / 'bin')}"

    def it_needs_no_dll_that_windows_lacks(self):
        """Wine has its own Visual C++ runtime, so running there does not show this."""
        programs = [path for path in self.app.rglob("*") if path.suffix in (".dll", ".pyd")]
        headers = subprocess.check_output(["objdump", "-p", *programs], text=True, errors="replace")
        needed = set(re.findall(r"dll name: (\S+)", headers.lower()))
        assert "msvcp140.dll" in needed and (self.app / "msvcp140.dll").exists()
        lacking = needed - {path.name.lower() for path in programs}
        assert not (lacking := [name for name in lacking if not IN_WINDOWS_10.fullmatch(name)]), lacking

    def the_command_ignores_the_users_own_python(self):
        """These stay in place for all that follows."""
        theirs = self.wine.user / "AppData/Roaming/Python/Python311/site-packages"
        theirs.mkdir(parents=True)
        for folder in (theirs, self.wine.user):
            for name in ("typer.py", "sitecustomize.py", "usercustomize.py"):
                (folder / name).write_text("raise SystemExit(9)", encoding="utf-8")
        self.wine.environment |= dict.fromkeys(("PYTHONPATH", "PYTHONHOME"), self.wine.name(theirs))
        said = self.command("simulate", "toy-soldiers", "--games", "2", "--workers", "2", "--json")
        assert json.loads(said)["games"] == 2

    def the_start_menu_opens_the_window_and_a_running_copy_is_not_replaced(self):
        self.wine.double_click(self.shortcut)
        wait_for("a new game", lambda: press(TITLE, "Return") or list(self.home.glob("games/*.battle")))
        self.install(self.installer, status=2)
        assert (self.packages / "battlematrix" / "__init__.py").exists()
        self.close_window()

    def a_double_click_opens_a_game_and_the_computer_plays(self):
        game, other = self.wine.user / "Défi [2] & 100%.battle", self.wine.user / "Défi 2 & 100%.battle"
        new = "import sys, battlematrix.battle.game as g; g.Game.new('ambush', save=sys.argv[1], bots={})"
        self.wine.run(self.app / "python.exe", "-c", new.format({"british": "rush"}), game)
        shutil.copyfile(game, other)
        # Windows reads the user's file types together with the machine's. Wine reads only the machine's.
        self.wine.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        self.wine.double_click(game)
        wait_for("the window", lambda: windows(TITLE))
        wait_for("the computer's process", lambda: len(self.wine.pythons()) > 1)
        wait_for(
            "the computer's move",
            lambda: press(TITLE, "Return") or game.stat().st_size > other.stat().st_size,
        )
        assert not windows(".*python.*"), "a console has opened"
        self.close_window()

    def a_file_that_cannot_be_opened_is_explained(self):
        (broken := self.wine.user / "broken.battle").write_bytes(b"\0 not a game")
        self.wine.double_click(broken)
        wait_for("the message", lambda: windows(f"{TITLE} has stopped"))
        press(f"{TITLE} has stopped", "Return")
        self.wait_for_every_process()

    def phones_are_served_with_no_console(self):
        """The picture of the ground is painted in another process."""
        game = self.wine.user / "phones.battle"
        serve = ("-I", "-m", "battlematrix", "serve", "first-contact", "--port", "0", "--save", game)
        self.wine.double_click(self.app / "pythonw.exe", *serve)
        (file,) = wait_for("the links", lambda: list(self.wine.user.glob("phones.battle.links")))
        links = json.loads(file.read_bytes())

        def fetch(path):
            connection = HTTPConnection("127.0.0.1", links["port"], timeout=PATIENCE)
            connection.request("GET", f"/{links['seats']['blue']}/{path}")
            return connection.getresponse()

        stream = fetch("frames")
        frame = next(json.loads(line[5:]) for line in stream if line.startswith(b"data: {"))
        assert fetch(f"pictures/{frame['ground']['pictures'][1]}").read().startswith(b"\xff\xd8")
        (server,) = (number for number, line in self.wine.pythons().items() if b"serve" in line)
        os.kill(server, signal.SIGKILL)
        self.wait_for_every_process()

    def it_fetches_the_model_and_reads_a_sentence(self):
        self.command("fetch-model")
        said = self.command("suggest", "first-contact", "a pea-souper rolls in", "--seat", "red", "--json")
        reading = json.loads(said[said.index("{") :])
        assert reading["model"] and reading["suggestions"]
        assert not (self.home / "faults").exists()

    def _with_the_tests(self, *words, **variables):
        """The installed Python, which is told where pytest and the tests are. They import the installed program."""
        tests = self.work / "checkout"
        if not tests.exists():
            left_out = shutil.ignore_patterns(".*", "battlematrix", "dist", "__pycache__")
            shutil.copytree(ROOT, tests, ignore=left_out)
            with next(self.app.glob("*._pth")).open("a", encoding="utf-8") as paths:
                print(
                    self.wine.name(tests), self.wine.name(self.work / "test-packages"), sep="\n", file=paths
                )
        return self.wine.begin(self.app / "python.exe", "-I", "-u", *words, cwd=tests, **variables)

    def the_tutorial_is_played_to_its_end(self):
        home = self.wine.name(self.wine.user / "tutorial")
        with self._with_the_tests("-m", "benchmarks.windows.tutorial", BATTLEMATRIX_HOME=home) as player:
            for line in player.stdout:
                if line.startswith("xdotool\t"):
                    xdotool(*line.rstrip("\n").split("\t")[1:])
                else:
                    print(line, end="")
        assert player.returncode == 0

    def the_tests_pass(self):
        model = self.wine.name(self.home / "sentence-model")
        with self._with_the_tests(
            "-m", "pytest", "-q", "-rfEs", "--tb=short", *TESTS, TEST_MODEL=model
        ) as tests:
            for line in tests.stdout:
                print(line, end="", flush=True)
        assert tests.returncode == 0

    def uninstalling_leaves_the_games_and_all_else_of_the_users(self):
        before = files_in(self.home)
        assert any(path.suffix == ".battle" for path in before)
        self.wine.run(self.uninstaller, "/S")
        wait_for("the uninstaller", lambda: LISTING[5:] not in self.wine.run("reg", "query", LISTING[:-13]))
        assert files_in(self.home) == before
        assert files_in(self.folder) == dict.fromkeys(self.own_files, b"not the installer's")
        assert not self.shortcut.exists()
        assert self.user_path() == LONG_PATH
        for key in (".battle", "BattleMatrix.Game"):
            self.wine.run("reg", "query", rf"HKCU\Software\Classes\{key}", status=1)


def main(installer, work):
    with Wine(work) as wine:
        trial = Trial(wine, installer, work)
        for step in (
            trial.it_installs_over_an_older_copy_among_other_files,
            trial.it_needs_no_dll_that_windows_lacks,
            trial.the_command_ignores_the_users_own_python,
            trial.the_start_menu_opens_the_window_and_a_running_copy_is_not_replaced,
            trial.a_double_click_opens_a_game_and_the_computer_plays,
            trial.a_file_that_cannot_be_opened_is_explained,
            trial.phones_are_served_with_no_console,
            trial.it_fetches_the_model_and_reads_a_sentence,
            trial.the_tutorial_is_played_to_its_end,
            trial.the_tests_pass,
            trial.uninstalling_leaves_the_games_and_all_else_of_the_users,
        ):
            began = time.monotonic()
            step()
            print(
                f"Passed in {time.monotonic() - began:.0f} s: {step.__name__.replace('_', ' ')}.", flush=True
            )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
