"""Whether either end of a quick battle's table is the better: `python benchmarks/quick_fairness.py [LANDSCAPE ...]`.

`regular` plays itself with one army at both ends, on a new table four feet by three in each game.
"""

from pathlib import Path

from bot_games import each_of, options, percent, play, score_of

from battlematrix.content.plan_checks import check_plan
from battlematrix.content.quick_battle_plan import quick_plan
from battlematrix.content.random_tables import LANDSCAPES

ARMY = "yeomanry-column-1901"


def scores(job: tuple[str, int]) -> tuple[float, float]:
    """Of the side at the top, and of the side that went first."""
    landscape, seed = job
    plan = quick_plan((ARMY, ARMY), landscape, (48, 36), seed, Path())
    plan["rules"] = {"base": plan["rules"], "victory": "score"}
    end = play(check_plan(plan, Path("quick.yaml")).scenario, {"red": "regular", "blue": "regular"}, seed)
    return score_of(end, "red"), score_of(end, end.order[0])


def main() -> None:
    asked, everything = options(__doc__, 30), []
    for name in [*(asked.only or LANDSCAPES), "all"]:
        jobs = [(name, asked.first + len(everything) + n) for n in range(asked.games)]
        games = everything if name == "all" else each_of(scores, jobs, asked.workers)
        top, first = map(list, zip(*games, strict=True))
        print(
            f"{name:9} {len(games):4} games: top {percent(top)}, first to move {percent(first)}", flush=True
        )
        everything = everything + games


if __name__ == "__main__":
    main()
