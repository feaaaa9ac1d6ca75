"""The rules in force, in the few words that fit on a playsheet. A rule that is switched off is left out."""

from collections.abc import Iterator
from typing import get_args

from battlematrix.arguments.cards import a_six_is_enough, whole_pack
from battlematrix.arguments.strength_ladder import strength_at
from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.adviser import most_help, size_under
from battlematrix.battle.matrix_tables import matrix_lines, matrix_table, weapon_notes
from battlematrix.battle.view import View
from battlematrix.battle.words import because, count, inches, listed, need_cell, signed, spaced
from battlematrix.content.argument_rules import Theme
from battlematrix.content.rows import MatrixName
from battlematrix.content.rule_settings import setting_at, text_of
from battlematrix.content.ruleset import Rate, Ruleset, TerrainKind
from battlematrix.content.setting_titles import capital, phrases_of
from battlematrix.paper.pdf_text import Grid, Note, Section

Parts = Iterator[Grid | Note]


def summary(view: View) -> list[Section]:
    rules = view.rules
    sections = {
        "A turn": _turn(rules),
        "Movement": _movement(rules),
        "Terrain": _terrain(view),
        "Spotting": _spotting(rules) if view.has_spotting else (),
        "Weapons": _weapons(rules),
        "Shooting": _shooting(rules),
        "Morale": _morale(rules) if rules.morale else (),
        "Arguments": _arguments(rules),
        "Victory": _victory(view),
        "Changed by argument": _changes(view),
    }
    return [section for title, parts in sections.items() if (section := Section(title, list(parts))).parts]


def rate_words(rate: Rate) -> str:
    return text_of(rate).replace("-", "−") if rate.dice else far(rate.plus)


def far(length: float) -> str:
    return inches(length, 2)


def _note(lead: str, *sentences: str | bool | None) -> Note:
    """A note of those sentences that apply. The others are given as False or None."""
    return Note(lead, " ".join(each for each in sentences if isinstance(each, str) and each))


def _matrix(rules: Ruleset, name: MatrixName, title: str) -> Grid:
    columns, body = matrix_table(rules, name)
    heads = [each.capitalize() for each in columns]
    if name != "morale":
        heads = [f"{head}\nto {far(getattr(rules.distances, head.lower()))}" for head in heads]
    return Grid([title, *heads], body, (0.34, *[0.165] * 4) if name == "morale" else (0.46, *[0.18] * 3))


def _turn(rules: Ruleset) -> Parts:
    by_unit = rules.sequence == "by-unit"
    steps = ["spot"] * rules.counters + (["move and shoot"] if by_unit else ["move", "shoot"])
    steps += ["argue"] * (rules.events == "rated")
    order = {
        "alternate": "Sides play in the same order each round.",
        "initiative": "Whoever alone won an argument last round chooses to go first or last; else roll off.",
    }
    yield _note(
        f"{', '.join(steps).capitalize()}.",
        by_unit and "Each unit may move and then fire, or fire and then move.",
        rules.counters and "You may spot after moving instead.",
        order[rules.order],
        "Roll the number shown or more on a d6. A dash is no chance.",
    )


def _movement(rules: Ruleset) -> Parts:
    rows = []
    for name, troops in rules.troops.items():
        notes = ["may lie prone"] * troops.goes_prone + ["flies; no cover"] * troops.flies
        notes += ["limbers"] * (troops.limbers and rules.limbering != "free")
        notes += map(spaced, troops.traits)
        rate = troops.fixed if rules.movement == "fixed" else troops.variable
        rows.append([capital(spaced(name)), ", ".join(notes), rate_words(rate)])
    yield Grid(["Troops", "", "Move"], rows, (0.36, 0.42, 0.22), words=2)
    bonus = far(rules.distances.leader_bonus)
    yield _note(
        "",
        rules.movement == "variable"
        and f"Roll for each {rules.roll_per.replace('type', 'troop type')}, in inches.",
        {"plus-two": f"Leaders go {bonus} further.", "d6-plus-two": f"Leaders move 1d6+{bonus}."}.get(
            rules.leader_move
        ),
        {
            "half": "Limbering or unlimbering takes half a move.",
            "whole": "Limbering or unlimbering takes a whole move.",
        }.get(rules.limbering),
        "Changing formation takes the whole move."
        if rules.formation_change == "whole"
        else "Measure the stand that goes furthest.",
        rules.counters and f"Stop {far(rules.distances.contact)} from an enemy counter: it is revealed.",
    )


def _terrain(view: View) -> Parts:
    rules = view.rules
    used = {feature.kind for feature in view.field.features}
    kinds = {name: kind for name, kind in rules.terrain.items() if name in used}
    rows = [[capital(spaced(name)), _effects(kind)] for name, kind in kinds.items()]
    for feature in view.field.features:
        own = feature.model_dump(include={"cover", "height", "impassable", "move_cost"}, exclude_none=True)
        kind = kinds[feature.kind]
        row = [feature.name or f"Some {spaced(feature.kind)}", _effects(kind.model_copy(update=own))]
        if row[1] != _effects(kind) and row not in rows:
            rows.append(row)
    if rows:
        yield Grid(["On this table", ""], rows, (0.3, 0.7), words=2)
    screens = any(kind.sight == "screen" for kind in kinds.values())
    lines = any(kind.shape == "line" and kind.cover != "none" for kind in kinds.values())
    note = _note(
        "",
        screens and f"You see {far(rules.see_into)} into or out of a screen, never through it.",
        lines and f"A hedge or wall covers troops within {far(rules.distances.behind_cover)} behind it.",
        rules.troops_block_sight and "Stands block sight.",
    )
    if note.text:
        yield note


def _effects(kind: TerrainKind) -> str:
    high = f" ({kind.height:g} high)" if kind.height else ""
    sight = {
        "screen": f"screen{high}",
        "blocks": f"blocks sight{high}",
        "ground": "high ground; blocks sight",
    }
    closed_to = () if isinstance(kind.impassable, bool) else kind.impassable
    effects = [
        kind.cover != "none" and f"{kind.cover} cover",
        sight.get(kind.sight),
        kind.impassable is True and "impassable",
        closed_to and f"closed to {listed(map(spaced, closed_to))}",
        kind.opens and f"crosses {listed(map(spaced, kind.opens))}",
        kind.move_cost != 1 and f"costs ×{kind.move_cost:g} to cross",
    ]
    return "; ".join(each for each in effects if isinstance(each, str)) or "no effect"


def _spotting(rules: Ruleset) -> Parts:
    yield _matrix(rules, "spot", "The counter is")
    yield _note(
        "One roll a turn,",
        "at your best chance. A counter that fires gives the enemy a free roll at it"
        f"{', as if it were moving' * rules.firing_counts_as_moving}.",
        f"A counter hides up to {count(rules.counter_capacity, 'stand')} or one unit, and any leaders.",
        f"Revealed stands may shift {far(rules.distances.shift)}.",
    )


def _weapons(rules: Ruleset) -> Parts:
    rows = [
        [
            capital(spaced(name)) + because(weapon_notes(weapon, rules.to_hit == "matrix")),
            far(weapon.range),
            str(weapon.dice),
        ]
        for name, weapon in rules.weapons.items()
        if weapon.dice
    ]
    yield Grid(["Each stand with", "Range", "Dice"], rows, (0.64, 0.18, 0.18))
    if any(weapon.indirect for weapon in rules.weapons.values()):
        yield Note(
            "Indirect fire", "is at whatever friendly troops can see. Only the ground under it gives cover."
        )


def _shooting(rules: Ruleset) -> Parts:
    if rules.to_hit == "flat":
        yield Note(f"To hit: {need_cell(rules.flat_need)},", "whatever the range or cover.")
    if matrix_lines(rules, "hit"):
        yield _matrix(rules, "hit", "To hit: first row that fits")
    if matrix_lines(rules, "duck"):
        yield _matrix(rules, "duck", "To duck a hit")
    yield _note(
        "",
        bool(rules.rows) and "Rows with brackets come first, and every + or − that fits goes on the die.",
        f"Within {far(rules.distances.melee)} is melee: one die a stand.",
        f"A hit{' that is not ducked' * rules.ducking}",
        "removes a stand," if rules.hits == "remove" else "marks a stand,",
        f"which the {'firer' if rules.firer_picks_stands else 'owner'} picks.",
        bool(rules.break_point) and f"A unit that has lost {rules.break_point}% is removed.",
    )


def _morale(rules: Ruleset) -> Parts:
    yield _matrix(rules, "morale", "To hold")
    yield Note(
        "",
        "Roll once on reaching a new row, in the best column: a group is a friend within "
        f"{far(rules.distances.group)}, and a leader must be within {far(rules.distances.leader)}. "
        "A unit that fails is Disordered, and easier to argue against.",
    )


def _arguments(rules: Ruleset) -> Parts:
    if rules.events == "rated":
        yield Note(
            "Events:", "one a turn, after shooting. Say what happens and why, have it rated, and roll."
        )
    if rules.saves == "rated":
        yield Note("Saves:", "argue for stands that are hit. One rating, and a die for each hit.")
    if rules.uses_cards:
        uses = ["an event"] * (rules.events == "card") + ["a save"] * (rules.saves == "card")
        yield _note(
            f"One die + cards ≥ {rules.card_need}.",
            f"Each {rules.arguments_per} has one card argument a round, for {' or '.join(uses)}.",
            f"Play up to {count(rules.max_cards, 'card')}; discard and draw",
            f"one a round, up to {rules.hand}."
            if rules.one_card_a_round
            else f"back to {rules.hand} each round.",
            rules.natural_one_fails and "A 1 always fails.",
            rules.scope_penalty and "−1 for an event about several units, −2 for an army.",
            rules.card_rating == "adviser"
            and "An event adds its steps from average to the die"
            + (", and those for its size again (−4 at worst)." if rules.size_counts_twice else "."),
            rules.saves == "card" and rules.save_penalty > 0 and f"A save has −{rules.save_penalty} a stand.",
            a_six_is_enough(rules) and "A 6 succeeds unless it is very weak.",
            f"When the {len(whole_pack(rules))} cards run out,",
            "reshuffle." if rules.empty_pack == "reshuffle" else "that round is the last.",
            rules.joker and "The Joker, in the lower half, ends the game with its round.",
        )
    if "rated" in (rules.events, rules.saves) or rules.victory == "argument":
        strengths = [capital(spaced(each)) for each in rules.ladder]
        yield Grid(strengths, [[*map(need_cell, rules.ladder.values())]], [1] * 6, words=0)
    if rules.cards_suit and rules.uses_cards:
        suiting = {
            theme: [card.name for card in rules.cards.values() if theme in card.suits and card.copies]
            for theme in get_args(Theme)
        }
        said = [f"{theme}: {', '.join(names)}" for theme, names in suiting.items() if names]
        yield Note("A card that suits adds 1 more.", f"{capital('; '.join(said))}.")
    if rules.events != "none":
        yield from _size(rules)


def _size(rules: Ruleset) -> Parts:
    yield Note(
        "Size, in stands:",
        f"1 for each stand lost or gained, {prices.DISORDER:g} if Disordered, rallied or hidden. "
        f"For each stand and turn, {prices.PIP:g} a point on a die, {prices.VOLLEY:g} a volley, "
        f"{prices.INCH * 6:g} for {far(6)}, {prices.GROUND:g} for new ground. Double it for changing sides, or "
        f"for all of a unit that is not Disordered. A rule is {prices.RULE} or more. "
        f"A counter is {prices.COUNTER} stands ({rules.counter_capacity} to remove); "
        f"revealing it, {prices.REVEALED:g}. An objective won or denied is its points.",
    )
    limits = [f"{spaced(strength_at(n))} under {size_under(rules, n):g}" for n in (2, 1, 0, -1, -2)]
    steps = [
        f"{phrases_of(rules, ['adviser', step])[1]} {signed(by)}".removeprefix("target ").removeprefix("is ")
        for step in ("disordered", "half_lost", "isolated", "in_cover", "has_leader", "cited")
        if (by := getattr(rules.adviser, step))
    ]
    yield _note(
        "Strength:",
        f"{', '.join(limits)}.",
        bool(steps) and f"Against a unit: {', '.join(steps)} ({signed(most_help(rules))} at most).",
        bool(steps) and "Reverse them for your own. Cite a success once, about the same troops.",
        "Very weak may be refused, and cannot be secret. Stupid, with no roll: any larger size,",
        "troops never seen, more than a march, or a change to how the game is won.",
    )


def _victory(view: View) -> Parts:
    rules = view.rules
    yield _note(
        f"After round {view.rounds},",
        f"score each objective that only you have troops within {far(rules.distances.objective)} of,",
        f"and {count(rules.points_per_stand, 'point')} for each enemy stand",
        "destroyed." if rules.hits == "remove" else "marked.",
        "Each side may then argue that it won. Rivals roll until only one goes on succeeding."
        if rules.victory == "argument"
        else "The highest score wins.",
    )


def _changes(view: View) -> Parts:
    for path, argument in view.field.rules_changed_by.items():
        setting = setting_at(view.rules, path)
        yield Note(f"{argument}:", f"{setting.title} is now {setting.text}.")
