"""`veteran` against itself on the bundled scenarios: `python benchmarks/bot_balance.py [SCENARIO ...]`.

Besides the scores it counts what found counters and what removed stands, which is of use to designers.
"""

from collections import Counter

from bot_games import BUNDLED, each_of, options, play, scenario, score_of, sides_of, veterans

from battlematrix import Fire
from battlematrix.battle.actions import Action
from battlematrix.battle.fighting.volley_planning import plan_volley
from battlematrix.battle.view import View


def census(job: tuple[str, int]) -> Counter[str]:
    name, seed = job
    tally: Counter[str] = Counter()

    def watch(before: View, action: Action, after: View) -> None:
        for shot in plan_volley(before, before.seat, action).shots if isinstance(action, Fire) else ():
            if before.find(action.target) in before.units:
                heavy = before.rules.weapons[before.troops(action.unit)[0].weapon].heavy
                far = "far, in cover" if shot.line.cover != "none" else "far, in the open"
                kind = "heavy weapons" if heavy else "close" if shot.band in ("melee", "short") else far
                tally[f"dice: {kind}"] += shot.dice
                tally[f"expected kills: {kind}"] += float(
                    shot.dice * shot.hit.chance * (1 - shot.duck.chance)
                )

    end = play(name, veterans(name), seed, watch)
    tally["drawn"] = int(end.result.winner is None)
    for score in end.result.scores:
        tally[f"score: {score.side}"] = score_of(end, score.side)
        tally[f"points: {score.side}"] = score.points
        tally[f"stands destroyed: by {score.side}"] = score.stands
    for line in end.log:
        if line.topic == "spot" and "Spotted" in line.text:
            tally[f"counters spotted: {'on firing' if 'the firer' in line.text else 'by looking'}"] += 1
        elif line.topic == "effect" and line.text.endswith("removed."):
            tally["units argued off the table: all"] += 1
    return tally


def report(name: str, games: list[Counter[str]]) -> None:
    total: Counter[str] = Counter()
    for tally in games:
        total.update(tally)
    scores = ", ".join(f"{side} {total.pop(f'score: {side}') / len(games):.1%}" for side in sides_of(name))
    print(f"{name}, {len(games)} games: {scores}, {total.pop('drawn')} drawn. In a game, on average:")
    for key in sorted(total):
        print(f"  {key:36} {total[key] / len(games):6.1f}", flush=True)


def main() -> None:
    asked = options(__doc__, 100)
    for name in asked.only or [name for name in BUNDLED if not scenario(name).hints]:
        report(name, each_of(census, [(name, asked.first + n) for n in range(asked.games)], asked.workers))


if __name__ == "__main__":
    main()
