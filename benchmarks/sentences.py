"""Scores the reading of labelled sentences, with the sentence model and by words alone.

    python benchmarks/sentences.py FILE... [--misses]

A file is a list of groups, each with a bundled `scenario`, a `seat`, whether counters are `revealed`, and its
`sentences`. A sentence has `say`, and unless it is chatter, what it `does` and its `target`, and perhaps an `also`
and the kind of its `when`. A reading is right if one effect is any of `does`, and falls on any of `target`.
"""

import argparse
import statistics
import time
from functools import cache
from pathlib import Path

import yaml

from battlematrix.battle.actions import Decree, FinishDeploying
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.ready_made import circle
from battlematrix.battle.game import Game
from battlematrix.battle.pieces import troops_of
from battlematrix.geometry.paths import between
from battlematrix.geometry.polylines import distance_to
from battlematrix.sentences.reader import Reader
from battlematrix.sentences.sentence_model import SentenceModel

MORE_AND_LESS = {
    "move": ("fast", "slow"),
    **dict.fromkeys(("hit", "range", "shoot"), ("aim", "silence")),
    "be-hit": ("expose", "protect"),
    **dict.fromkeys(("duck", "prone"), ("protect", "expose")),
    "morale": ("rally", "shake"),
    "disordered": ("shake", "rally"),
    **dict.fromkeys(("spot", "sight"), ("see", "blind")),
    "be-spotted": ("see", "hide"),
}
TOUCHING = 1


@cache
def view_for(scenario, seat, revealed):
    game = Game.new(scenario, seed=1, umpired=True)
    while not (view := game.view("umpire")).round:
        game.act(player := view.asked[0].player, FinishDeploying(), game.view(player).number)
    if revealed and view.counters:
        target = Target(pieces=tuple(each.id for each in view.counters))
        game.act(
            "umpire",
            Decree(effects=(Effect(kind="visibility", what="revealed", target=target),)),
            view.number,
        )
    return game.view(seat)


def labels_of(effect):
    """The words of `does` that it answers to."""
    for each in effect.adjustments:
        if each.what in MORE_AND_LESS:
            more = {"add": each.by > 0, "extra": True, "mark": not each.off}.get(each.how, False)
            return {MORE_AND_LESS[each.what][not more]}
    gains = effect.what != "all" and (effect.by > 0) == (effect.what == "stands")
    return {
        "strength": {"regain" if gains else "lose"},
        "displace": {"forward" if effect.at or effect.by < 0 else "back"},
        "visibility": {"reveal" if effect.what == "revealed" else "hide"},
        "spawn": {"dummy" if effect.what == "dummy" else "arrive"},
        "control": {"join"},
        "terrain": {"ground", f"ground {effect.what}"},
    }.get(effect.kind, {effect.kind})


def falls_on(view, reading, effect, targets):
    if "ask" in targets:
        return True
    if reading.missing not in (None, "trigger"):
        return False
    target = effect.target
    aimed = effect.subject == "troops" or target.pieces
    covered = [piece for piece in view.pieces if aimed and target.covers(piece)]
    units = [unit for piece in covered for unit in troops_of(piece)]
    names = {piece.name for piece in covered} & set(targets) or {unit.name for unit in units}
    # Those who share a counter with the named troops cannot be left out.
    if covered and all(
        {piece.name, *(unit.name for unit in troops_of(piece))} & set(targets) for piece in covered
    ):
        return True
    for name in targets:
        match name.split():
            case ["everyone"]:
                right = target == Target() and effect.subject == "troops"
            case ["side", side]:
                right = target == Target(side=side)
            case ["type", side, kind]:
                right = (target.type == kind and target.side in (side, None)) or (
                    bool(names) and all((unit.side, unit.type) == (side, kind) for unit in units)
                )
            case _:
                right = touches(view, effect, name)
        if right:
            return True
    return False


def touches(view, effect, name):
    """Whether the effect's own ground touches a feature, an objective or, for new terrain, a unit."""
    old = view.field.feature(effect.feature)
    outline = (old.area or old.line) if old else effect.target.area or effect.line or (effect.at,)
    shapes = [(each.area or each.line, bool(each.area)) for each in view.field.features if each.name == name]
    shapes += [(circle(each.at, 1), True) for each in view.objectives if each.name == name]
    if effect.subject != "troops":
        shapes += [(circle(each.centre, 1), True) for each in view.units if each.name == name]
    if outline[0] is None:
        return False
    edge = [
        between(a, b, n / 4)
        for a, b in zip(outline, (*outline[1:], outline[-1]), strict=True)
        for n in range(4)
    ]
    return any(
        any(distance_to(shape, closed, point) <= TOUCHING for point in edge)
        or any(distance_to(outline, len(outline) > 2, point) <= TOUCHING for point in shape)
        for shape, closed in shapes
    )


def is_right(view, reading, label):
    when = reading.timing(view).when
    causes = [*(when.causes if when else ()), *["enters"] * reading.needs_trigger]
    if "when" in label and label["when"] not in causes:
        return False
    return all(
        any(
            labels_of(effect) & set(wanted["does"])
            and falls_on(view, reading, effect, list(map(str, wanted["target"])))
            for effect in reading.effects(view)
        )
        for wanted in filter(None, (label, label.get("also")))
    )


def score(reader, groups, show_misses):
    first, in_three, refused, times = [], [], [], []
    for group in groups:
        view = view_for(group["scenario"], group["seat"], group.get("revealed", True))
        reader.prepare(view.rules)
        for label in group["sentences"]:
            start = time.perf_counter()
            readings = reader.read(view, str(label["say"]))
            times.append(1000 * (time.perf_counter() - start))
            rights = [is_right(view, each, label) for each in readings] if "does" in label else [not readings]
            if "does" in label:
                first.append(any(rights[:1]))
                in_three.append(any(rights))
            else:
                refused.append(not readings)
            if show_misses and not any(rights[:1]):
                print(
                    "late" if any(rights) else "MISS",
                    label,
                    [(each.name, each.lines(view)) for each in readings],
                )
    shares = [
        f"{sum(each) / len(each):.1%} of {len(each)}" if each else "-" for each in (first, in_three, refused)
    ]
    slow = sorted(times)[len(times) * 95 // 100]
    return f"{' | '.join(shares)} | {statistics.median(times):.0f} ms, {slow:.0f} ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="Print each that the model reads wrongly.")
    options = parser.parse_args()
    groups = [group for path in options.files for group in yaml.safe_load(path.read_text(encoding="utf-8"))]
    with_model, by_words = (
        score(Reader(SentenceModel()), groups, options.misses),
        score(Reader(), groups, False),
    )
    print(
        "| | Right first | Right in three | Chatter refused | Median and 95th percentile |\n|---|---|---|---|---|"
    )
    print(
        f"| Aim | 70% | 90% | 80% | 100 ms |\n| With the model | {with_model} |\n| By words alone | {by_words} |"
    )


if __name__ == "__main__":
    main()
