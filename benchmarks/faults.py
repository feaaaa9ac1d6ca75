"""The long searches for faults: `python benchmarks/faults.py PART`. Each module in `campaigns` gives its method.

A run can be made in pieces with `--first` and `--count`. Stopped with Ctrl+C, it says where to go on from.
"""

import argparse
import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from multiprocessing.connection import Connection, wait
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

PARTS = sorted(path.stem for path in Path(__file__).with_name("campaigns").glob("[a-z]*.py"))
SECONDS_BETWEEN_PROGRESS = 20


@dataclass(frozen=True)
class Outcome:
    seed: int
    counts: Mapping[str, int] = field(default_factory=dict)
    fault: str = ""
    cpu: float = 0


def serve(part: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    campaign = import_module(f"benchmarks.campaigns.{part}")
    gc.freeze()
    gc.set_threshold(50_000)
    while (seed := pipe.recv()) is not None:
        began, counts, fault = sum(os.times()[:4]), {}, ""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            os.environ["BATTLEMATRIX_HOME"] = str(Path(folder, "home"))
            try:
                counts = dict(campaign.trial(seed, Path(folder)))
            except KeyboardInterrupt:
                raise
            except BaseException:  # pytest's failures are not Exceptions.
                fault = traceback.format_exc()
        pipe.send(Outcome(seed, counts, fault, sum(os.times()[:4]) - began))


class Worker:
    """A process of its own, so that a trial which dies or hangs is one more failing seed."""

    def __init__(self, part: str) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=serve, args=(part, far_end))
        self.process.start()
        far_end.close()

    def begin(self, seed: int) -> None:
        self.seed, self.began = seed, time.monotonic()
        self.pipe.send(seed)

    def outcome(self, patience: float) -> Outcome | None:
        try:
            if self.pipe.poll():
                return self.pipe.recv()
        except (EOFError, OSError):
            self.kill()
            return Outcome(self.seed, fault=f"The process died with code {self.process.exitcode}.")
        if time.monotonic() - self.began > patience:
            self.kill()
            return Outcome(self.seed, fault=f"Stalled for {patience} s.")
        return None

    def dismiss(self) -> None:
        if self.process.is_alive():
            self.pipe.send(None)
            self.process.join(10)
        self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


def outcomes(part: str, seeds: range, workers: int, patience: float) -> Iterator[Outcome]:
    busy = [Worker(part) for _ in seeds[:workers]]
    waiting = iter(seeds)
    try:
        for worker in busy:
            worker.begin(next(waiting))
        while busy:
            wait([worker.pipe for worker in busy], timeout=1)
            for worker in list(busy):
                if (outcome := worker.outcome(patience)) is None:
                    continue
                yield outcome
                busy.remove(worker)
                if (seed := next(waiting, None)) is None:
                    worker.dismiss()
                else:
                    busy.append(worker if worker.process.is_alive() else Worker(part))
                    busy[-1].begin(seed)
    finally:
        for worker in busy:
            worker.kill()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--count", type=int, help="how many seeds; a full run if left out")
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    campaign = import_module(f"benchmarks.campaigns.{asked.part}")
    seeds = range(asked.first, asked.first + (campaign.COUNT if asked.count is None else asked.count))

    done, failed, totals, cpu, told = set(), [], Counter(), 0.0, time.monotonic()
    try:
        for outcome in outcomes(asked.part, seeds, max(1, asked.workers), getattr(campaign, "PATIENCE", 300)):
            done.add(outcome.seed)
            totals.update(outcome.counts)
            cpu += outcome.cpu
            if outcome.fault:
                failed.append(outcome.seed)
                print(f"Seed {outcome.seed} failed:\n{outcome.fault}", flush=True)
            if time.monotonic() - told > SECONDS_BETWEEN_PROGRESS:
                told = time.monotonic()
                following = next((seed for seed in seeds if seed not in done), seeds.stop)
                print(
                    f"{len(done):,} of {len(seeds):,}, {len(failed)} failed; all before {following}",
                    flush=True,
                )
    except KeyboardInterrupt:
        following = next((seed for seed in seeds if seed not in done), seeds.stop)
        print(f"\nStopped. Go on with --first {following} --count {seeds.stop - following}")

    print(
        f"{asked.part}: {len(done):,} seeds from {seeds.start}, {cpu / max(1, len(done)):.2f} s of CPU each"
    )
    for name, total in sorted(getattr(campaign, "summary", dict)(totals).items()):
        print(f"{total:>12,}  {name}")
    print(f"Failing seeds: {', '.join(map(str, sorted(failed))) or 'none'}")
    return int(bool(failed) or len(done) < len(seeds))


if __name__ == "__main__":
    sys.exit(main())
