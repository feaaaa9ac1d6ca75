"""Whether `veteran`'s moves tell troops from dummies: `python benchmarks/bot_bluff.py`.

A logistic regression is fitted on the counters of half the tables, and tested on those of the other half.
"""

import math
from collections import defaultdict
from random import Random

import numpy as np
from bot_games import BUNDLED, each_of, options, play, pooled, scenario, veterans

from battlematrix import Move
from battlematrix.battle.actions import Action
from battlematrix.battle.pieces import Counter
from battlematrix.battle.view import View

FEATURES = ("inches in all", "inches a move", "longest move", "straightness", "share of moves into cover")
Sample = tuple[list[float], bool]


def counters_that_moved(job: tuple[str | int, int]) -> list[Sample]:
    """What an onlooker could measure of each, and whether it held troops when it first moved."""
    tracks = defaultdict(list)
    real: dict[str, bool] = {}

    def watch(before: View, action: Action, after: View) -> None:
        for order in action.orders if isinstance(action, Move) else ():
            if isinstance(counter := before.piece(order.piece), Counter) and order.to:
                end = moved.centre if (moved := after.find(counter.id)) else order.to
                real.setdefault(counter.id, bool(counter.units))
                tracks[counter.id].append((counter.centre, end, before.terrain.shelter(end)[0] != "none"))

    play(job[0], veterans(job[0]), job[1], watch)
    samples = []
    for counter, moves in tracks.items():
        lengths = [math.dist(start, end) for start, end, _ in moves]
        if total := sum(lengths):
            straightness = math.dist(moves[0][0], moves[-1][1]) / total
            cover = sum(covered for *_, covered in moves) / len(moves)
            samples.append(([total, total / len(moves), max(lengths), straightness, cover], real[counter]))
    return samples


def balanced(samples: list[Sample]) -> tuple[np.ndarray, np.ndarray]:
    kinds = [[each for each in samples if each[1] == real] for real in (True, False)]
    kept = [each for kind in kinds for each in Random(0).sample(kind, min(map(len, kinds)))]
    return np.array([features for features, _ in kept]), np.array([real for _, real in kept])


def fitted(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """By Newton's method."""
    weights = np.zeros(x.shape[1])
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        weights += np.linalg.solve((x.T * p * (1 - p)) @ x + 1e-6 * np.eye(x.shape[1]), x.T @ (y - p))
    return weights


def report(games: list[list[Sample]]) -> None:
    games = Random(0).sample(games, len(games))
    (x, y), (unseen, truth) = (
        balanced([each for game in games[half::2] for each in game]) for half in (0, 1)
    )

    def scaled(rows: np.ndarray) -> np.ndarray:
        return np.column_stack([(rows - x.mean(axis=0)) / x.std(axis=0), np.ones(len(rows))])

    weights = fitted(scaled(x), y)
    right = ((scaled(unseen) @ weights > 0) == truth).mean()
    margin = 196 * math.sqrt(right * (1 - right) / len(truth))
    print(f"{len(games)} games. Fitted on {len(y)} counters and tested on {len(truth)}, half of each real.")
    print(f"Told apart: {right:.1%} ± {margin:.1f}")
    for column, name in enumerate(FEATURES):
        troops, dummies = unseen[truth, column].mean(), unseen[~truth, column].mean()
        print(f"  {name:26} troops {troops:5.2f}  dummies {dummies:5.2f}  weight {weights[column]:+.2f}")


def main() -> None:
    asked = options(__doc__, 200)
    hidden = [name for name in BUNDLED if scenario(name).rules.counters]
    jobs = [job for job in pooled(asked.games, asked.first, hidden) if scenario(job[0]).rules.counters]
    report(each_of(counters_that_moved, jobs, asked.workers))


if __name__ == "__main__":
    main()
