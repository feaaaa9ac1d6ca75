#!/usr/bin/env python3
"""Start Battle Matrix, installing it in a private .venv beside this file if need be.

    python start.py [ARGUMENTS]         the game, or any of its commands
    python start.py test [ARGUMENTS]    the tests

Old Pythons must get far enough to be told that they are too old. So this file keeps to the syntax of
Python 2.7: types are in comments, and there are no f-strings and only ASCII characters.
"""

# These rules ask for newer syntax.
# ruff: noqa: B904, RUF005, UP031, UP032, UP036

import sys

if sys.version_info < (3, 11):
    sys.exit(
        "Battle Matrix needs Python 3.11 or later and this is %d.%d, so get a newer one from "
        "https://www.python.org/downloads/ and run start.py with that." % sys.version_info[:2]
    )

import contextlib
import hashlib
import importlib.util
import json
import os
import re
import shutil
import signal
import stat
import subprocess
import time
from collections.abc import Iterator  # noqa: F401 (it is in a type comment)
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
RECEIPT = VENV / "installed.json"  # Written last, so an interrupted install has none.
LOCK = VENV / "install.lock"
LOG = VENV / "install.log"

EXTRAS = ["camera", "words"]
MOST_TEST_WORKERS = 8
INTERRUPTED = 130

# Run by the private Python. It finds each package without importing it, which would be slow.
HEALTH_CHECK = """
import importlib.util, sys
sys.exit(not all(getattr(importlib.util.find_spec(name), "origin", None) for name in sys.argv[1:]))
"""


class CannotStart(Exception):
    """One sentence that says what to do."""


def main(arguments):
    # type: (list[str]) -> int
    testing = arguments[:1] == ["test"]
    try:
        prepare(testing)
        if testing:
            return run_tests(arguments[1:])
        # -P: a folder called battlematrix, or a random.py, in the caller's directory must not be imported.
        return hand_over(["-P", "-m", "battlematrix"] + arguments, None)
    except CannotStart as error:
        say(str(error))
    except OSError as error:
        say(
            "Battle Matrix cannot set itself up in {} ({}), so close any copy that is running, and check "
            "that you may write there and that the disk has room.".format(VENV, error.strerror or error)
        )
    except KeyboardInterrupt:
        say("Stopped; run the same command again to carry on.")
        return INTERRUPTED
    if sys.platform == "win32" and not arguments and sys.stdin and sys.stdin.isatty():
        # After a double click, the console would close before the message could be read.
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            input("Press Enter to close.")
    return 1


def say(message):
    # type: (str) -> None
    """On standard error, which leaves standard output to `--json`."""
    sys.stderr.write(message + "\n")
    sys.stderr.flush()


def prepare(testing):
    # type: (bool) -> None
    if is_ready(testing):
        return
    VENV.mkdir(exist_ok=True)
    with only_installer():
        if not is_ready(testing):  # Another start may have done it while this one waited.
            install(testing)


def is_ready(testing):
    # type: (bool) -> bool
    receipt = read_receipt()
    if receipt.get("project") != project_digest() or (testing and not receipt.get("tests")):
        return False
    return is_sound(receipt)


def read_receipt():
    # type: () -> dict[str, str]
    try:
        receipt = json.loads(RECEIPT.read_bytes())
    except (OSError, ValueError):
        return {}
    return receipt if isinstance(receipt, dict) else {}


def write_receipt(receipt):
    # type: (dict[str, str]) -> None
    RECEIPT.write_text(json.dumps(receipt), encoding="utf-8")


def project_digest():
    # type: () -> str
    try:
        return hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    except FileNotFoundError:
        raise CannotStart(
            "pyproject.toml is not beside start.py, so unpack the whole of Battle Matrix first."
        )


def is_sound(receipt):
    # type: (dict[str, str]) -> bool
    """Whether an install was finished in this very place, and its Python and its packages are still there."""
    if receipt.get("root") != str(ROOT):
        return False
    if sys.platform == "darwin":
        # iCloud marks what is in a dot folder as hidden, and Python passes over a hidden .pth file.
        for link in installed("*battlematrix*.pth"):
            with contextlib.suppress(OSError):
                os.chflags(link, link.stat().st_flags & ~stat.UF_HIDDEN)
    check = [str(PYTHON), "-P", "-c", HEALTH_CHECK, "battlematrix"] + receipt.get("packages", "").split()
    try:
        return subprocess.run(check, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False


@contextlib.contextmanager
def only_installer():
    # type: () -> Iterator[None]
    """The system drops the lock when its holder ends, however that happens, so it is never stale."""
    with LOCK.open("ab") as file:
        if not take_lock(file.fileno()):
            say("Waiting for another start to finish installing...")
            while not take_lock(file.fileno()):
                time.sleep(0.2)
        os.set_inheritable(file.fileno(), True)  # If this start is killed, its pip keeps the lock till done.
        yield


def take_lock(descriptor):
    # type: (int) -> bool
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # Some network drives have no locks, and waiting for one would never end.
    return True


def install(testing):
    # type: (bool) -> None
    before = read_receipt()
    updating = is_sound(before)
    receipt = {"root": str(ROOT), "project": project_digest()}
    if testing or before.get("tests"):
        receipt["tests"] = "yes"
    say("Updating Battle Matrix..." if updating else "Installing Battle Matrix; this takes a minute, once...")
    RECEIPT.unlink(missing_ok=True)
    if not updating:
        make_environment()
    LOG.unlink(missing_ok=True)
    pip = [
        str(PYTHON),
        "-P",
        "-m",
        "pip",
        "install",
        "--disable-pip-version-check",
        "--no-input",
        "--editable",
    ]
    wanted = ".[{}]".format(",".join(EXTRAS + ["test"] * ("tests" in receipt)))
    # The extras are not built for every computer, and the game plays without them.
    if not (run_logged(pip + [wanted]) or ("tests" not in receipt and run_logged(pip + ["."]))):
        if updating:  # What worked before must still start offline.
            write_receipt(before)
        raise CannotStart(
            "The install failed, so check your internet connection and disk space and try again "
            "(the details are in {}).".format(LOG)
        )
    link_checkout()
    receipt["packages"] = " ".join(sorted({init.parent.name for init in installed("*/__init__.py")}))
    write_receipt(receipt)


def make_environment():
    # type: () -> None
    if not (importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip")):
        raise CannotStart(
            "This Python lacks its venv module, so add it (on Debian or Ubuntu: sudo apt install "
            "python{}.{}-venv) and try again.".format(sys.version_info.major, sys.version_info.minor)
        )
    # Run from the private Python itself, sys.executable is about to be deleted.
    python = getattr(sys, "_base_executable", sys.executable)
    for entry in VENV.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry != LOCK:
            entry.unlink()
    if not run_logged([python, "-P", "-m", "venv", str(VENV)]):
        raise CannotStart(
            "Python could not make a private environment, so move Battle Matrix to an ordinary folder on a "
            "disk with room and try again (the details are in {}).".format(LOG)
        )


def run_logged(command):
    # type: (list[str]) -> bool
    # The caller's settings must neither send packages elsewhere nor make pip think that it has them.
    environment = dict(os.environ, PIP_USER="0", PYTHONPATH="")
    with LOG.open("ab") as log:
        done = subprocess.run(
            command,
            cwd=ROOT,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            close_fds=False,
        )
    return done.returncode == 0


def installed(pattern):
    # type: (str) -> list[Path]
    packages = "Lib/site-packages/" if sys.platform == "win32" else "lib/*/site-packages/"
    return list(VENV.glob(packages + pattern))


def link_checkout():
    # type: () -> None
    """Python 3.11 may misread accents in the path that pip wrote. A relative path has none."""
    for link in installed("*battlematrix*.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent) + "\n", encoding="ascii")


def run_tests(arguments):
    # type: (list[str]) -> int
    chooses_workers = any(re.match(r"-n|--numprocesses|--pdb$|-s$", argument) for argument in arguments)
    # A file's tests share the games that they play, so each file stays with one worker.
    spread = ["-n", "auto", "--maxprocesses", str(MOST_TEST_WORKERS), "--dist", "loadfile"]
    workers = [] if chooses_workers else spread
    # Paths to tests are the caller's, when there are any; without them pytest must start at the root.
    has_paths = any(os.path.exists(argument.split("::")[0]) for argument in arguments)  # noqa: PTH110
    return hand_over(["-P", "-m", "pytest"] + workers + arguments, None if has_paths else ROOT)


def hand_over(arguments, directory):
    # type: (list[str], Path | None) -> int
    if directory:
        os.chdir(directory)
    command = [str(PYTHON)] + arguments
    if sys.platform != "win32":
        os.execv(PYTHON, command)  # The game becomes this process, so signals reach it and nothing lingers.
    signal.signal(signal.SIGINT, lambda number, frame: None)  # The game gets Ctrl+C too, and decides.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
