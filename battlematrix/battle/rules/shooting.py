"""A volley: dice to hit, ducking, losses, morale, and the look for a hidden firer."""

from collections import Counter as Tally
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress, cycle

from battlematrix.battle.board import Board
from battlematrix.battle.fighting.attack_planning import plan_attack
from battlematrix.battle.fighting.needs import Modifier, Need
from battlematrix.battle.fighting.taped_ranges import named
from battlematrix.battle.fighting.traits import words_of
from battlematrix.battle.fighting.volley_planning import Shot, Volley, duck_need, plan_volley
from battlematrix.battle.moving.pace import limbering_share
from battlematrix.battle.pieces import Counter, Piece, Stand, Unit, troops_of
from battlematrix.battle.rules.arguing import offer_save
from battlematrix.battle.rules.common import audience_of, tell, troops_changed
from battlematrix.battle.rules.dice import Rolled, let_rulings_lapse, roll_against
from battlematrix.battle.rules.losses import let_the_owner_pick, take_losses
from battlematrix.battle.rules.morale import check_morale
from battlematrix.battle.rules.private_dice import with_private_dice
from battlematrix.battle.rules.secret_effects import as_known_to, reveal_effects
from battlematrix.battle.rules.spotting import spot_the_firer
from battlematrix.battle.rules.target_rolls import TargetRoll
from battlematrix.battle.state import Battle
from battlematrix.battle.view_builder import board_for
from battlematrix.battle.words import because, count, inches, reason
from battlematrix.content.rows import fits
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused

_DOUBTFUL = "a doubtful shot, let stand"


@dataclass(frozen=True)
class Hit:
    unit: Unit
    stand: Stand
    duck: Need


def fire_as_planned(battle: Battle, player: str, volley: Volley) -> Procedure[None]:
    """Fires a volley that was planned from a player's view, unless an effect that is unknown to them stops it."""
    unit, order = volley.unit, volley.order

    def aimed(board: Board) -> Volley | None:
        try:
            return plan_volley(board, player, order)
        except Refused:
            return None

    def numbers(board: Board) -> object:
        return (plan := aimed(board)) and [(s.stand, s.line.target_index, s.dice, s.hit) for s in plan.shots]

    board = board_for(battle, player)
    if isinstance(volley.source, Unit):
        yield from reveal_effects(battle, board, numbers)
    true = aimed(replace(board, effects=battle.in_force)) if battle.effects else volley
    if true and true.shots:
        yield from _fire_volley(battle, true)
    else:
        text = f"Something has stopped {unit.name} from firing at that."
        yield tell(unit.side, text, side=unit.side, kind="volley-stopped")


def _fire_volley(battle: Battle, volley: Volley) -> Procedure[None]:
    """One unit fires. `volley` was planned from the firer's view, so it knows nothing of a hidden target."""
    target = battle.truth.piece(volley.target.id)
    if isinstance(volley.source, Counter) and isinstance(target, Unit):
        # The firer's side is about to see which rows fit its target.
        yield from reveal_effects(battle, battle.truth, lambda board: _rows_on(board, target))
    yield from _take_hits(battle, volley, target, (yield from _roll_to_hit(battle, volley)))
    if isinstance(volley.source, Counter):
        yield from spot_the_firer(battle, target.side, battle.counters[volley.source.id])


def attack(battle: Battle, name: str, side: str, weapon: str, dice: int, target_id: str) -> Procedure[None]:
    """Dice at one piece, from nobody on the table. `side` rolls them, and scores the losses."""

    def planned(board: Board) -> Volley:
        return plan_attack(board, name, side, weapon, dice, board.public().piece(target_id))

    # The table is shown these needs, so it learns of any secret effect that changes them.
    yield from reveal_effects(
        battle, battle.truth.public(), lambda board: [a.hit for a in planned(board).shots]
    )
    volley, target = (
        planned(replace(battle.truth.public(), effects=battle.in_force)),
        battle.truth.piece(target_id),
    )
    tries = [shot for shot in volley.shots for _ in range(shot.dice)]
    purpose = f"for {name} to hit {target.name}"
    rolled = yield from roll_against(battle, side, [shot.hit for shot in tries], purpose, about=(target.id,))
    hits, gist = list(compress(tries, rolled.made)), f"{name} fell on {target.name}"
    outcome = count(len(hits), "hit") + (", effect unknown." if hits and isinstance(target, Counter) else ".")
    detail = {"headline": f"{gist}. {outcome.capitalize()}", "places": (target.centre,), **rolled.for_log}
    yield tell(TABLE, f"{gist}: {_rolls(rolled)}, scoring {outcome}", "fire", **detail)
    yield from _take_hits(battle, volley, target, hits)


def _take_hits(battle: Battle, volley: Volley, target: Piece, shots: Sequence[Shot]) -> Procedure[None]:
    """A counter's owner may throw real dice for it. A dummy's throws as many as one unit would."""
    rolls, morale = _suffer(battle, volley, target, shots), battle.rules.morale
    if isinstance(target, Counter) and (shots or morale):
        dice, occasion = len(shots) + morale * max(len(target.units), 1), f"for {target.name}"
        uses = [f"{len(shots)} to duck"] * bool(shots) + ["for morale"] * morale
        rolls = with_private_dice(
            battle, target.side, rolls, dice, occasion, f"{occasion}: {', then '.join(uses)}"
        )
    yield from rolls


def _suffer(battle: Battle, volley: Volley, target: Piece, shots: Sequence[Shot]) -> Procedure[None]:
    """Ducking, saves, losses and morale, for the shots that hit."""
    hits = yield from _spread(battle, volley, target, shots)
    for unit in troops_of(target):
        wounds = yield from _duck(battle, volley, target, unit, [hit for hit in hits if hit.unit is unit])
        if isinstance(target, Unit):
            wounds = yield from let_the_owner_pick(battle, unit, wounds)
            wounds = yield from offer_save(battle, unit, wounds)
        yield from take_losses(battle, volley.unit.side, target.id, unit, wounds)
    for unit in troops_of(target) if battle.rules.morale else ():
        yield from check_morale(battle, unit.id, volley)
    yield from let_rulings_lapse(battle, "hit", "duck", "morale")


def _rows_on(board: Board, target: Unit) -> list[bool]:
    return [fits(row.target, words_of(board, target)) for row in board.rules.rows if row.matrix != "spot"]


def _roll_to_hit(battle: Battle, volley: Volley) -> Procedure[list[Shot]]:
    """Gives a shot for each die that hit."""
    unit, target = volley.unit, volley.target
    firing = {shot.stand for shot in volley.shots}
    stands = tuple(replace(stand, fired=stand.fired + (stand.number in firing)) for stand in unit.stands)
    unlimbering = limbering_share(battle.rules, unit) if unit.limbered else 0
    after = replace(unit, stands=stands, limbered=False, drilled=unit.drilled + unlimbering)
    yield troops_changed(volley.source, after)
    shots = tuple(shot._replace(hit=as_known_to(battle, unit.side, shot.hit)) for shot in volley.shots)
    volley = replace(volley, shots=shots)
    tries = [shot for shot in volley.shots for _ in range(shot.dice)]
    hidden = isinstance(volley.source, Counter)
    needs, purpose = [shot.hit for shot in tries], f"for {unit.name} to hit {target.name}"
    rolls = roll_against(battle, unit.side, needs, purpose, hidden, about=(unit.id, target.id))
    if hidden:
        dice, occasion = sum(need.possible for need in needs), f"to hit {target.name}"
        rolls = with_private_dice(battle, unit.side, rolls, dice, occasion, purpose, needs)
    rolled = yield from rolls
    hits = list(compress(tries, rolled.made))
    outcome = count(len(hits), "hit").capitalize()
    outcome += ", effect unknown." if hits and isinstance(target, Counter) else "."
    verb = "fought" if all(shot.band == "melee" for shot in volley.shots) else "fired at"
    verb = "fired indirectly at" if all(shot.line.observer for shot in volley.shots) else verb
    attack = f"{unit.name} {verb} {target.name}"
    text = f"{attack}{_as_judged(volley)}: {_rolls(rolled)}, scoring {outcome.lower()}"
    tracks = tuple(dict.fromkeys((shot.line.start, shot.line.end) for shot in volley.shots))
    gist, audience = f"{attack}{because(volley.differences)}. {outcome}", audience_of(volley.source)
    yield tell(audience, text, "fire", unit.side, headline=gist, tracks=tracks, **rolled.for_log)
    if hidden:
        judged = [*volley.differences, *[_DOUBTFUL] * bool(volley.doubt)]
        judged = judged or ["as judged on the table"] * volley.by_eye
        text = f"Hidden troops fired at {target.name}{because(judged)}. {outcome}"
        yield tell(TABLE, text, "fire", unit.side, headline=text, places=(target.centre,))
    return hits


def _spread(battle: Battle, volley: Volley, target: Piece, shots: Sequence[Shot]) -> Procedure[list[Hit]]:
    firer = volley.unit
    if isinstance(target, Unit):
        struck = [(shot.line, target.stands[shot.line.target_index]) for shot in shots]

        def hits_on(board: Board) -> list[Hit]:
            return [
                Hit(target, stand, duck_need(board, firer, line, target, stand)) for line, stand in struck
            ]

        in_public = TargetRoll(battle, volley, target, target, "duck").is_public
        if in_public:
            yield from reveal_effects(battle, battle.truth, hits_on)
        hits = hits_on(battle.truth)
        if in_public and isinstance(volley.source, Counter):
            hits = [replace(hit, duck=_without_cell(hit.duck)) for hit in hits]
        return sorted(hits, key=lambda hit: (hit.stand.number, hit.duck.value))
    # Dealt out a stand from each unit in turn: those with the fewest hit markers first, and leaders last.
    stands = [(unit, stand) for unit in target.units for stand in unit.stands]
    stands.sort(key=lambda each: (each[1].hits, each[0].leader, each[0].stands.index(each[1])))
    hits = []
    for shot, (unit, stand) in zip(shots, cycle(stands), strict=False):
        need = duck_need(battle.truth, firer, shot.line._replace(target=target), unit, stand)
        hits.append(Hit(unit, stand, need))
    return hits


def _without_cell(need: Need) -> Need:
    """A hidden firer's range stays secret. A change to one cell of the matrix would tell which cell it was."""
    named = [Modifier(need.row, 0)] if need.club_cell and need.row else []
    modifiers = (*named, *(modifier for modifier in need.modifiers if modifier.by))
    return replace(need, row=None, column=None, modifiers=modifiers)


def _duck(
    battle: Battle, volley: Volley, piece: Piece, unit: Unit, hits: Sequence[Hit]
) -> Procedure[Tally[int]]:
    """Gives the hits not ducked, by stand number."""
    ducking = TargetRoll(battle, volley, piece, unit, "duck")
    if not hits or not (
        battle.rules.ducking or ducking.is_withheld or any(hit.duck.club_cell for hit in hits)
    ):
        return Tally(hit.stand.number for hit in hits)
    rolled = yield from ducking.roll([hit.duck for hit in hits], f"for {unit.name} to duck", (piece.id,))
    ducked = [hit.stand.number for hit in compress(hits, rolled.made)]
    yield from ducking.report(
        rolled, "duck", f"{unit.name} ducked {len(ducked)} of {len(hits)}", _rolls(rolled)
    )
    return Tally(hit.stand.number for hit in hits) - Tally(ducked)


def _rolls(rolled: Rolled) -> str:
    """Dice grouped by what they needed: "short range, target prone, need 5+, rolled 6 2"."""
    return "; ".join(", ".join(filter(None, (reason(cell), rolled.story(cell)))) for cell in rolled.cells)


def _as_judged(volley: Volley) -> str:
    """Whatever the players put in place of the program's measures."""
    order = volley.order
    words = [f"{inches(order.range, 2)} by tape"] if order.range is not None else []
    covers = [f"{named(order.cover)} by eye"] if order.cover else []
    if isinstance(volley.source, Unit):
        words = [volley.range_differs] if volley.range_differs else words
        covers = [volley.cover_differs] if volley.cover_differs else covers
    return because([*words, *covers, *[_DOUBTFUL] * bool(volley.doubt)])
