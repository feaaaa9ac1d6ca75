"""Writes one of each stored file as this release writes it, with the facts that later releases must find in it.

    python -m tests.compatibility.make N [--force]

The folder is format-N. Once it has been released it is never made again: --force is for the time before that.
"""

import argparse
import json
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from battlematrix.battle.game import Game
from battlematrix.phones.links import Links, seats_of
from tests.compatibility.facts import facts_of, stored_in
from tests.compatibility.games import write_games
from tests.compatibility.samples import write_samples
from tests.compatibility.unsent import write_unsent


def make(folder, scratch):
    write_samples(folder)
    write_unsent(folder, scratch)
    if missing := write_games(folder, scratch):
        sys.exit(f"No game holds {', '.join(missing)}. Add to tests/compatibility/games.py.")
    with Game.open(folder / "pbom.battle") as game:
        links = Links(game, [*seats_of(game), "umpire"])
        links.port = 8123
        links.keep()
    # From a copy, since opening a file may tidy it.
    with chdir(copy := shutil.copytree(folder, scratch / "copy")):
        entries = [_entry(name, facts_of(copy, name)) for name in stored_in(copy)]
    (folder / "facts.json").write_bytes(("{\n" + ",\n".join(entries) + "\n}\n").encode())


def _entry(name, facts):
    """A line for each fact."""
    lines = [f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in facts.items()]
    return f"{json.dumps(name)}: {{\n" + ",\n".join(lines) + "\n}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("number", type=int)
    parser.add_argument("--force", action="store_true", help="replace a folder that has not been released")
    arguments = parser.parse_args()
    target = Path(__file__).with_name(f"format-{arguments.number}")
    if target.exists() and not arguments.force:
        sys.exit(f"{target} exists. If it has not been released, add --force.")
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "made")).mkdir()
        make(folder, Path(scratch))
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(
            folder, target, ignore=shutil.ignore_patterns("*.lock"), copy_function=shutil.copyfile
        )
    print(f"Wrote {len(stored_in(target))} files and their facts in {target}.")


if __name__ == "__main__":
    main()
