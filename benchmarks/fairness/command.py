"""The options that both commands take. It imports no `battlematrix`, since they choose which one is used."""

import argparse
import atexit
import hashlib
import importlib
import io
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASED = "d54a2e6"
"""The commit of 0.1.0."""
FIRST_REPORTING_SEED = 1000
"""The search uses only the seeds below it, and so should whoever tunes the rules."""

_PRODUCT = ("battlematrix", "armies", "rulesets", "scenarios")


def parser(about: str, games: int) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=about, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = made.add_argument
    add("--games", type=_positive, default=games, help="for each figure (default: %(default)s)")
    add(
        "--first",
        type=int,
        default=FIRST_REPORTING_SEED,
        help="their first seed; tune only below %(default)s",
    )
    add("--search-games", type=int, default=600, help="for each search (default: %(default)s)")
    add(
        "--trials",
        type=int,
        default=1000,
        help="last calls that each search tries first (default: %(default)s)",
    )
    add("--search-seed", type=int, default=0)
    add("--released", action="store_true", help="play 0.1.0, taken from git, and not this checkout")
    add("--results", type=Path, help="a file that gets each game as it ends; run again with it to resume")
    return made


def load_product(released: bool) -> str:
    """Imports the `battlematrix` to be measured, and gives a name that changes whenever its files do."""
    folder = ROOT
    if released:
        folder = Path(tempfile.mkdtemp())
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        command = ["git", "archive", "--format=zip", RELEASED, *_PRODUCT]
        archive = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    sys.path.insert(0, str(folder))
    if not Path(importlib.import_module("battlematrix").__file__).is_relative_to(folder):
        raise RuntimeError("another battlematrix has been imported already")
    sys.path.remove(str(folder))
    if released:
        return "0.1.0"
    files = sorted(p for part in _PRODUCT for p in (folder / part).rglob("*") if p.suffix in (".py", ".yaml"))
    return "checkout " + hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:8]


def seeds_in_words(first: int, last: int) -> str:
    return f"{'reporting' if first >= FIRST_REPORTING_SEED else 'TUNING'} seeds {first} to {last}"


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)
