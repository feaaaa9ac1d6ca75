"""Gives troops a trait, or takes one away. It is worth what the ruleset's rows make of it."""

from collections.abc import Iterator

from battlematrix.battle.arguing import prices
from battlematrix.battle.effects import (
    Adjustment,
    Change,
    Effect,
    EffectKind,
    Force,
    Forecast,
    Row,
    View,
)
from battlematrix.battle.fighting.club_rows import known_words
from battlematrix.battle.fighting.needs import IMPOSSIBLE, matrix
from battlematrix.battle.fighting.traits import traits_of
from battlematrix.battle.pieces import Piece, Unit, troops_of
from battlematrix.battle.words import spaced
from battlematrix.content import rows
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.word_parsing import NOT, parse_trait
from battlematrix.errors import Refused


class Trait(EffectKind):
    title, order, as_condition = "Give or take a trait", 14, "give a trait"
    start = {"lasts": 2}
    text_caption, needs_what, whole_units, helps = "Or name one", True, True, True

    def vocabulary(self, what: str) -> Vocabulary | None:
        return "trait given"

    def words(self, effect: Change) -> str:
        return f"{'no longer' if effect.off else 'counts as'} {spaced(effect.what or effect.value)}"

    def new(self, view: View, side: str) -> Effect:
        return super().new(view, side).but(what=next(iter(_traits_in(view)), ""))

    def form(self, view: View, side: str, effect: Effect) -> list[Row]:
        traits = {each: spaced(each).capitalize() for each in _traits_in(view)}
        give_or_take = Row("off", "Give or take", {False: "Give it", True: "Take it away"})
        return [Row("what", "Trait", traits), give_or_take] if traits else [give_or_take]

    def follows_from(self, view: View, effect: Effect, field: str) -> dict[str, object]:
        return {"value": ""} if field == "what" else {"what": ""} if field == "value" else {}

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        if not (typed := (effect.what or effect.value).strip()):
            raise Refused("Name the trait.")
        try:
            trait = parse_trait(typed)
        except ValueError as error:
            raise Refused(str(error)) from None
        if trait in view.rules.troops or trait in view.rules.weapons:
            raise Refused("That is a troop type or a weapon, which no argument changes.")
        return effect.but(what=trait, value="", by=0)

    def adjustments(self, effect: Change) -> list[Adjustment]:
        return [Adjustment("has", effect.what, off=effect.off)]

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """Each row that names the trait is taken to turn on it alone, so a claim is no cheaper in parts."""
        return sum(
            _worth_of_row(forecast, row, effect, force)
            * force.stands
            * forecast.plain_turns(force.side, effect.lasts)
            for force in forces
            for row in forecast.rules.rows
        )

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        ids = {force.piece.id for force in forces}

        def changed(force: Force) -> Force:
            if force.piece.id not in ids:
                return force
            firing, targeted = (
                words - {effect.what} if effect.off else words | {effect.what}
                for words in (force.as_firer, force.as_target)
            )
            return force._replace(as_firer=firing, as_target=targeted)

        return forecast.fire(
            effect.lasts,
            (shot for shot in forecast.shooting if {shot.firer.piece.id, shot.target.piece.id} & ids),
            lambda shot: shot._replace(firer=changed(shot.firer), target=changed(shot.target)).kills(
                forecast.rules
            ),
        )

    def stupid_because(self, forecast: Forecast, effect: Effect) -> Iterator[str]:
        view = forecast.view
        anywhere = effect.but(target=effect.target.but(area=()))
        for side in dict.fromkeys(force.side for force in forecast.falls_on(anywhere)):
            if not effect.off and effect.what not in _shown_by(view, side):
                yield f"No {spaced(effect.what)} troops of {view.side(side).name} have been seen in this battle."

    def matters(self, view: View, effect: Effect) -> bool:
        asked = rows.asked_for(view.rules.rows)
        return bool(asked) and effect.what in ("", *asked)

    def matters_to(self, view: View, piece: Piece, effect: Effect) -> bool:
        if not isinstance(piece, Unit):
            return True
        return (effect.what in traits_of(view.public(), piece, firing=True)) == effect.off


def _traits_in(view: View) -> list[str]:
    """Those that the rules name, and those of the troops that this seat knows."""
    rules = view.rules
    known = [trait for piece in view.pieces for unit in troops_of(piece) for trait in unit.traits]
    words = dict.fromkeys([*known_words(rules), *sorted(known)])
    return [word for word in words if word not in rules.troops and word not in rules.weapons]


def _shown_by(view: View, side: str) -> set[str]:
    """The traits of all the side's troops that have been in the open. Hidden ones would be given away."""
    rules = view.rules
    kinds = [
        (rules.troops[kind], rules.weapons[weapon]) for owner, kind, weapon in view.fielded if owner == side
    ]
    own = {trait for owner, trait in view.traits_shown if owner == side}
    return own.union(*((*troops.traits, *weapon.traits) for troops, weapon in kinds))


def _worth_of_row(forecast: Forecast, row: rows.Row, effect: Effect, force: Force) -> float:
    """For one stand and one turn: the most that the row could do for the arguer, by starting or ceasing to fit."""
    rules, worth = forecast.rules, 0.0
    for firing, asked in ((True, row.firer), (False, row.target)):
        if effect.what not in asked and NOT + effect.what not in asked:
            continue
        starts = (effect.what in asked) != effect.off
        rolls = firing == (row.matrix in ("hit", "spot"))
        wants_success = rolls == (force.side == forecast.side)
        pips = _most_pips(rules, row, easier=wants_success == starts)
        dice = max(rules.weapons[force.weapon].dice, 1) if firing else 1
        worth += pips * (prices.PIP * dice if row.matrix in ("hit", "duck") else prices.MINOR_PIP)
    return worth


def _most_pips(rules: Ruleset, row: rows.Row, easier: bool) -> int:
    """The most by which a row makes a roll easier, or harder, than any cell that it may replace."""
    changes = [row.by]
    for column in rows.columns_of(row.matrix):
        if need := row.need(column):
            printed = [
                cells.get("short" if column == "melee" else column)
                for cells in matrix(rules, row.matrix).values()
            ]
            unprinted = {
                "hit": rules.flat_need * (rules.to_hit == "flat"),
                "duck": IMPOSSIBLE * (not rules.ducking),
            }
            rivals = [each.need(column) for each in rules.rows if each.matrix == row.matrix]
            changes += [other - need for other in (*printed, unprinted.get(row.matrix), *rivals) if other]
    return max(0, *(each if easier else -each for each in changes))
