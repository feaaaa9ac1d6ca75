"""How much faster `veteran` plays itself than in an earlier commit: `python benchmarks/bot_speedup.py`.

Each version runs in a process of its own, and they take turns, a game at a time. Times are processor time for
thinking and rules together, and include the first game, in which the ground is new.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "d54a2e6b58af6de3ca9d9f554895bbfc73cf5e50"
"""0.1.0."""

_PLAYER = """
import sys, time
sys.path.insert(0, "benchmarks")
from bot_games import HELD_OUT, scenario, veterans
from battlematrix.bots.simulation import Series
series = Series(scenario(sys.argv[1]), veterans(sys.argv[1]), HELD_OUT, 1)
for number in sys.stdin:
    began = time.process_time()
    rounds = series.play(int(number)).rounds
    print(time.process_time() - began, rounds, flush=True)
"""


def start(folder: Path, scenario: str) -> "subprocess.Popen[str]":
    command = [sys.executable, "-c", _PLAYER, scenario]
    return subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def play(process: "subprocess.Popen[str]", number: int) -> tuple[float, int]:
    """The seconds and the rounds of one game."""
    assert process.stdin and process.stdout
    print(number, file=process.stdin, flush=True)
    seconds, rounds = process.stdout.readline().split()
    return float(seconds), int(rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="desert-column-1885")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--against", default=RELEASE, metavar="COMMIT")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / "earlier.zip"
        subprocess.run(["git", "archive", "-o", str(archive), asked.against], cwd=ROOT, check=True)
        with ZipFile(archive) as files:
            files.extractall(folder)
        with start(Path(folder), asked.scenario) as earlier, start(ROOT, asked.scenario) as now:
            games = [(play(earlier, number), play(now, number)) for number in range(1, 1 + asked.games)]
    means = []
    for name, played in zip(("Earlier", "Now"), zip(*games, strict=True), strict=True):
        seconds, rounds = (sum(each) / asked.games for each in zip(*played, strict=True))
        means.append(seconds)
        print(f"{name:8} {seconds:.2f} s and {rounds:.1f} rounds a game; the first took {played[0][0]:.2f} s")
    print(f"{means[0] / means[1]:.2f} times as fast, over {asked.games} games of {asked.scenario}")


if __name__ == "__main__":
    main()
