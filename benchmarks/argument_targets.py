"""Measures whether arguments are fair under the default rules: `python benchmarks/argument_targets.py [PART ...]`.

The parts are `veterans` (four figures from one set of games), `silent` (a `veteran` that never argues or saves),
and `still` and `fighting`, which each search for a recipe on tuning seeds, as `argument_exploits.py` does, and
measure the best. Half the tables are bundled and half generated. Each is played from both sides, except that a
`still` side must attack. A draw counts half, and the intervals are 95%.

With `--results FILE`, a run that is stopped resumes from that file.
"""

import json
import sys
import time
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.fairness.command import load_product, parser, seeds_in_words
from benchmarks.fairness.figures import Share, commonest, ratio, wins

PARTS = ("veterans", "silent", "still", "fighting")
AGAINST_VETERAN = {
    "silent": ("Wins of a veteran that never argues or saves", 0.2, 0.4),
    "still": ("Wins of a still side with the best recipe", 0, 0.1),
    "fighting": ("Wins of a veteran with the best recipe", 0, 0.6),
}
FINALISTS = 3

say = partial(print, flush=True)


def row(measure: str, least: float, most: float, share: Share | None) -> str:
    target = f"{least:.0%} to {most:.0%}" if least else f"at most {most:.0%}"
    if share is None:
        return f"{measure:46} {'nothing to count':26} {target}"
    verdict = "met" if least <= share.value <= most else "MISSED"
    unsure = any(share.low < bound < share.high for bound in (least, most) if bound)
    return f"{measure:46} {share!s:26} {target:12} {verdict}{', but not clearly' if unsure else ''}"


def veterans_rows(played: list[dict]) -> list[str]:
    games = [each["events"] for each in played]
    rolled = [[event for event in events if event["need"] is not None] for events in games]
    (need, needs), (kind, kinds) = commonest(rolled, "need"), commonest(games, "kind")
    won = ratio([(sum(event["won"] for event in events), len(events)) for events in rolled])
    removed = ratio([(sum(e["removed"] for e in each["events"]), each["stands_lost"]) for each in played])
    return [
        row("The commonest need of events", 0, 0.4, need),
        "  " + ", ".join(f"{need}+ {count}" for need, count in sorted(needs.items())),
        row("Events that succeed", 0.45, 0.7, won),
        row("Stands removed by arguments, of all lost", 0.1, 0.3, removed),
        row("The commonest kind of event, by first effect", 0, 0.35, kind),
        "  " + ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()),
    ]


def main(arguments: list[str] | None = None) -> None:
    options = parser(__doc__, 400)
    options.add_argument("parts", nargs="*", help="the parts to measure, if not all")
    asked = options.parse_args(arguments)
    if not set(asked.parts) <= set(PARTS):
        options.error(f"the parts are {', '.join(PARTS)}")
    product = load_product(asked.released)

    from benchmarks.fairness.games import Results
    from benchmarks.fairness.recipes import BASELINES, Recipe, as_json
    from benchmarks.fairness.search import Search
    from benchmarks.fairness.tables import MIXED, fixtures

    results = Results(product, asked.results)
    for part in asked.parts or PARTS:
        # Two veterans would play the same game from either side, so each of theirs has a seed of its own.
        games = fixtures(asked.games, asked.first, attacking=part in ("still", "veterans"))
        say(f"\n{part}: {len(games)} games under {product}, on {seeds_in_words(asked.first, games[-1].seed)}")
        if part == "veterans":
            say("\n".join(veterans_rows([results.of(fixture, None) for fixture in games])))
            continue
        recipe, mode = Recipe(), "still" if part == "still" else "fighting"
        if part != "silent":
            search = Search(results, mode, MIXED, asked.search_seed)
            finalists = [
                *search.run(asked.search_games, asked.trials, say)[:FINALISTS],
                *BASELINES[mode].values(),
            ]
            recipe = search.compare(finalists, max(asked.search_games // 30, 1))[0]
            say(f"  {json.dumps(as_json(recipe))}")
        played = {fixture: results.of(fixture, recipe, mode) for fixture in games}
        say(row(*AGAINST_VETERAN[part], wins(list(played.values()))))
        for table in sorted({fixture.table for fixture in games}):
            say(f"  {table:44} {wins([played[fixture] for fixture in games if fixture.table == table])}")
    say(f"\n{results.played} games played, in {time.process_time():.0f} s of processor time.")


if __name__ == "__main__":
    main()
