"""How often each level beats those below it: `python benchmarks/bot_levels.py [veteran-rush ...]`."""

from functools import partial

from bot_games import each_of, options, percent, play, pooled, score_of, sides_of

PAIRINGS = ("veteran-regular", "veteran-rush", "regular-rush", "veteran-random")


def both_ways(pairings: list[str], job: tuple[str | int, int]) -> list[float]:
    """For each pairing, the first level's mean score over two games with the sides swapped."""
    table, seed = job
    sides, scores = sides_of(table), []
    for pairing in pairings:
        games = [
            score_of(play(table, dict(zip(order, pairing.split("-"), strict=True)), seed), order[0])
            for order in (sides, sides[::-1])
        ]
        scores.append(sum(games) / 2)
    return scores


def report(pairings: list[str], jobs: list[tuple[str | int, int]], results: list[list[float]]) -> None:
    print(f"{2 * len(jobs)} games a pairing. A draw counts half. The 95% intervals are over pairs of games.")
    for pairing, scores in zip(pairings, zip(*results, strict=True), strict=True):
        groups: dict[str, list[float]] = {}
        for (table, _), score in zip(jobs, scores, strict=True):
            for group in ("bundled", table) if isinstance(table, str) else ("generated",):
                groups.setdefault(group, []).append(score)
        print(f"{pairing:24} {percent(list(scores))}")
        for group, some in groups.items():
            print(f"  {group:22} {percent(some)}")


def main() -> None:
    asked = options(__doc__, 400)
    pairings, jobs = asked.only or list(PAIRINGS), pooled(asked.games // 2, asked.first)
    report(pairings, jobs, each_of(partial(both_ways, pairings), jobs, asked.workers))


if __name__ == "__main__":
    main()
