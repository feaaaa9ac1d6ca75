"""What a volley would be: which stand fires at which, with what needs and what chance."""

import math
from collections import Counter as Tally
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple

from battlematrix.battle.actions import Fire
from battlematrix.battle.arguing.effects_in_force import (
    adjusted,
    adjustments_to,
    causes_of,
    is_prone,
    modified,
    status_from,
)
from battlematrix.battle.board import Board, Field, check_commands, commands
from battlematrix.battle.fighting import needs
from battlematrix.battle.fighting.club_rows import NO_WORDS, Fitting, fitting, may_duck, toughness
from battlematrix.battle.fighting.indirect_fire import with_indirect_lines
from battlematrix.battle.fighting.needs import Band, Need
from battlematrix.battle.fighting.sight_lines import SightLine, clear_lines, lines_between, seen_anyway
from battlematrix.battle.fighting.taped_ranges import Tape, as_judged, cover_words, tape_words
from battlematrix.battle.fighting.traits import firer_words, words_of
from battlematrix.battle.moving.pace import has_time_for, limbering_share
from battlematrix.battle.pieces import Counter, Piece, Stand, Unit, near, troops_of
from battlematrix.battle.words import because, inches, inches_up, spaced
from battlematrix.errors import Refused
from battlematrix.progress import in_progress

_BANDS: tuple[Band, ...] = ("melee", "short", "medium", "long")

_latest: dict[str, tuple[Field, object, list["Volley"]]] = {}
"""A cache of each unit's volleys, with all that they depend on. One volley changes few of the others."""


class Shot(NamedTuple):
    stand: int
    line: SightLine
    band: Band
    dice: int
    hit: Need
    duck: Need
    """For a counter, as if it held troops who were not prone and had no traits."""


@dataclass(frozen=True)
class Volley:
    unit: Unit
    source: Piece
    """The unit itself, or the counter that it fires from."""
    target: Piece
    shots: tuple[Shot, ...]
    failed_lines: tuple[SightLine, ...]
    """The nearest line of each stand that is ready but has no shot."""
    order: Fire
    why_not: str = ""
    """Set when there are no shots at all."""
    doubt: str = ""
    """Why some of its shots would not be allowed, but for leniency."""
    ruled: tuple[int | None, int | None] = (None, None)
    """How many are to hit, and how many to duck, where the umpire has said so."""
    range_differs: str = ""
    cover_differs: str = ""
    """What the target's side is told of a taped range, or of a cover by eye, that differs from the program's."""

    @property
    def differences(self) -> list[str]:
        return [words for words in (self.range_differs, self.cover_differs) if words]

    @property
    def by_eye(self) -> bool:
        """Whether the players' own measure or judgement went into it."""
        return self.order.range is not None or self.order.cover is not None or bool(self.doubt)

    @property
    def dice(self) -> int:
        return sum(shot.dice for shot in self.shots)

    @cached_property
    def chance(self) -> Fraction:
        if self.ruled != (None, None):
            tries = [(shot.hit, shot.duck) for shot in self.shots for _ in range(shot.dice)]
            return 1 - needs.kills_when_ruled(tries, *self.ruled)[0]
        return needs.chance_of_a_kill((shot.dice, shot.hit, shot.duck) for shot in self.shots)

    @property
    def expected_kills(self) -> Fraction:
        """By its needs."""
        return needs.expected_kills((shot.dice, shot.hit, shot.duck) for shot in self.shots)


def plan_volley(board: Board, seat: str, order: Fire) -> Volley:
    """Works out an order to fire. If there are no shots, `why_not` says why. A senseless order raises `Refused`."""
    unit, source = board.troops(order.unit)
    check_commands(seat, unit)
    target = board.piece(order.target)
    if target.side == unit.side:
        raise Refused(f"You cannot fire at {target.name}, on your own side.")
    if order.aim and not board.rules.firer_picks_stands:
        raise Refused("Under these rules the owner picks the losses, so stands cannot be aimed at.")
    table = board.field.table
    if order.range is not None and not 0 <= order.range <= math.hypot(table.width, table.depth):
        raise Refused("No range on this table is that long." if order.range > 0 else "That is not a range.")
    lines = with_indirect_lines(board, unit, lines_between(board, [source], [target]))
    if order.range is None and not order.cover and not order.anyway:
        return _volley(board, unit, source, lines, order)
    # Equal ranges would otherwise leave nothing to choose between targets.
    return _judged_volley(board, unit, source, sorted(lines, key=lambda line: line.range), order)


def _judged_volley(board: Board, unit: Unit, source: Piece, lines: list[SightLine], order: Fire) -> Volley:
    hidden, tape = isinstance(source, Counter), None
    if order.range is not None:
        ready = {0 if hidden else unit.stands.index(stand) for stand in _ready_stands(board, unit, source)}
        tape = Tape.of(board.rules, order.range, [a for a in lines if a.viewer_index in ready] or lines)
        if tape.needs_leniency and not board.lenient:
            return Volley(unit, source, lines[0].target, (), (), order, tape.refusal)
    volley = _with_doubt(board, unit, source, [as_judged(board, a, tape, order.cover) for a in lines], order)
    computed = {(line.viewer_index, line.target_index): seen_anyway(board, line) for line in lines}
    fired = [(shot, computed[shot.line.viewer_index, shot.line.target_index]) for shot in volley.shots]
    if tape:
        limits = {stand.number: reach(board, unit, source, stand) for stand in unit.stands}
        changed = any(
            shot.band != needs.band_at(board.rules, line.range)
            or shot.line.range <= limits[shot.stand] < round(line.range, 2)
            for shot, line in fired
        )
        volley = replace(volley, range_differs=tape_words(tape, changed, hidden))
    if order.cover:
        covers = [line.cover for _, line in fired]
        volley = replace(volley, cover_differs=cover_words(order.cover, covers, hidden))
    return volley


def _with_doubt(board: Board, unit: Unit, source: Piece, lines: list[SightLine], order: Fire) -> Volley:
    if not order.anyway:
        return _volley(board, unit, source, lines, order)
    failed = list(_volley(board, unit, source, lines, order.but(anyway=False, aim=())).failed_lines)
    doubt = _why_not(board, unit, source, lines[0].target, failed) if failed else ""
    return replace(_volley(board, unit, source, lines, order), doubt=doubt)


def volleys_open_to(board: Board, unit: Unit, source: Piece) -> list[Volley]:
    """Every volley that a unit could fire now, the most promising first."""
    if not is_ready(board, unit, source):
        return []
    within = max(board.rules.distances.melee, *(reach(board, unit, source, stand) for stand in unit.stands))
    targets = [piece for piece in near(board.pieces, source.box, within) if piece.side != unit.side]
    in_the_way = board.units if board.rules.troops_block_sight else ()
    rulings = board.ruling_on("hit"), board.ruling_on("duck")
    observers = board.friends(unit.side) if board.rules.weapons[unit.weapon].indirect else ()
    facts = (unit, source, targets, in_the_way, observers, board.effects, rulings)
    known = _latest.get(unit.id)
    if known is None or known[0] is not board.field or known[1] != facts:
        known = _latest[unit.id] = (board.field, facts, _volleys_at(board, unit, source, targets, within))
    return list(known[2])


def _volleys_at(board: Board, unit: Unit, source: Piece, targets: list[Piece], within: float) -> list[Volley]:
    by_target: dict[str, list[SightLine]] = {}
    if board.rules.weapons[unit.weapon].indirect:
        lines = with_indirect_lines(board, unit, lines_between(board, [source], targets))
    else:
        lines = clear_lines(board, [source], targets, within)
    for line in lines:
        by_target.setdefault(line.target.id, []).append(line)
    volleys = [
        _volley(board, unit, source, lines, Fire(unit=unit.id, target=target))
        for target, lines in by_target.items()
    ]
    return sorted((volley for volley in volleys if volley.shots), key=partial(_promise, board))


def best_volleys(board: Board, seat: str) -> list[Volley]:
    """For each of a seat's units that has a chance of a kill, its best target."""
    choices = (
        volleys_open_to(board, unit, piece)
        for piece in in_progress(board.pieces, "Looking for targets")
        if commands(seat, piece)
        for unit in troops_of(piece)
    )
    return [volleys[0] for volleys in choices if volleys and volleys[0].chance]


def is_ready(board: Board, unit: Unit, source: Piece) -> bool:
    return bool(_ready_stands(board, unit, source))


def reach(board: Board, unit: Unit, source: Piece, stand: Stand | None = None) -> float:
    return adjusted(board, "range", board.rules.weapons[unit.weapon].range, source, unit.type, stand)


def rows_between(board: Board, firer: Unit, source: Piece, unit: Unit | None, piece: Piece) -> Fitting:
    """A club's rows that fit a firer and the troops that it fires at. Unknown troops are as ones with no traits."""
    target = words_of(board, unit, piece) if unit else NO_WORDS
    return fitting(board.rules, firer_words(board, firer, source), target)


def duck_need(board: Board, firer: Unit, line: SightLine, unit: Unit | None, stand: Stand | None) -> Need:
    """The need to duck of the stand that a line ends on. A counter's troops may be unknown."""
    target, troop_type = line.target, unit.type if unit else None
    cover = "none" if unit and board.flies(unit) else line.cover
    band = needs.band_at(board.rules, line.range)
    need = needs.to_duck(board.rules, band, cover=cover, prone=is_prone(board, target))
    rows = rows_between(board, firer, line.viewer, unit, target)
    if not may_duck(board.rules, band, rows):
        return need
    modifiers = adjustments_to(board, "add", "duck", target, troop_type, stand)
    need = modified(board, need, modifiers, _causes(board, line, need), rows, band)
    return needs.as_ruled(need, board.ruling_on("duck"))


def _ready_stands(board: Board, unit: Unit, source: Piece) -> list[Stand]:
    if not board.rules.weapons[unit.weapon].dice or _cannot_unlimber(board, unit, source):
        return []
    return [
        stand
        for stand in unit.stands
        if stand.fired <= len(adjustments_to(board, "extra", "shoot", source, unit.type, stand))
        and not adjustments_to(board, "ban", "shoot", source, unit.type, stand)
    ]


def _cannot_unlimber(board: Board, unit: Unit, source: Piece) -> bool:
    share = limbering_share(board.rules, unit) if unit.limbered else 0
    return bool(share) and not has_time_for(board, source, unit, share)


def _promise(board: Board, volley: Volley) -> tuple[bool, bool, Fraction | float, float]:
    # Troops in plain sight come before a counter, which is most likely empty.
    target, hidden = volley.target, isinstance(volley.target, Counter)
    weight = toughness(board.rules, words_of(board, target)) if isinstance(target, Unit) else 1
    return (
        not volley.chance,
        hidden,
        -volley.expected_kills * weight,
        min(shot.line.range for shot in volley.shots),
    )


def _volley(board: Board, unit: Unit, source: Piece, lines: list[SightLine], order: Fire) -> Volley:
    rules, target, aim = board.rules, lines[0].target, dict(order.aim)
    loaded = {stand.number for stand in _ready_stands(board, unit, source)}
    if not aim.keys() <= loaded:
        raise Refused(f"There is no such stand ready to fire in {unit.name}.")
    shots: list[Shot] = []
    failed_lines: list[SightLine] = []
    load: Tally[int] = Tally()
    own: dict[int, list[SightLine]] = {}
    for line in lines:
        own.setdefault(line.viewer_index, []).append(line)
    ready = [
        (stand, own[index])
        for position, stand in enumerate(unit.stands)
        if stand.number in loaded and (index := position if source is unit else 0) in own
    ]
    # Named targets first, then the nearest firers, so that the rest spread over what is left.
    ready.sort(key=lambda each: (each[0].number not in aim, min(line.range for line in each[1])))
    for stand, choices in ready:
        limit = reach(board, unit, source, stand)
        in_sight = (line for line in choices if line.clear)
        able = [line for line in in_sight if needs.dice_to_fire(rules, unit.weapon, line.range, limit)]
        if order.anyway and (not able or stand.number in aim):
            able = choices
        if stand.number in aim:
            able = _named(able, stand, target, aim[stand.number])
        if not able:
            failed_lines.append(min(choices, key=lambda line: line.range))
            continue
        line = min(
            able, key=lambda a: (_BANDS.index(needs.band_at(rules, a.range)), load[a.target_index], a.range)
        )
        load[line.target_index] += 1
        shots.append(_shot(board, unit, stand, line))
    shots.sort(key=lambda shot: shot.stand)
    why_not = "" if shots else _why_not(board, unit, source, target, failed_lines)
    rulings = board.ruling_on("hit"), board.ruling_on("duck") if rules.ducking else None
    hits, ducks = (ruling.successes if ruling else None for ruling in rulings)
    return Volley(
        unit, source, target, tuple(shots), tuple(failed_lines), order, why_not, ruled=(hits, ducks)
    )


def _named(able: list[SightLine], stand: Stand, target: Piece, number: int) -> list[SightLine]:
    numbers = [each.number for each in target.stands] if isinstance(target, Unit) else []
    if chosen := [line for line in able if numbers and numbers[line.target_index] == number]:
        return chosen
    raise Refused(f"Stand {stand.number} has no shot at that stand of {target.name}.")


def _shot(board: Board, unit: Unit, stand: Stand, line: SightLine) -> Shot:
    rules, source, target = board.rules, line.viewer, line.target
    band = needs.band_at(rules, line.range)
    victim = target if isinstance(target, Unit) else None
    struck = victim.stands[line.target_index] if victim else None
    prone = victim is not None and is_prone(board, target)
    hit = needs.to_hit(rules, band, unit.weapon, hidden=victim is None, cover=line.cover, prone=prone)
    modifiers = adjustments_to(board, "add", "hit", source, unit.type, stand)
    modifiers += adjustments_to(board, "add", "be-hit", target, None, struck)
    # The firer is shown this need, so nothing under a counter goes into it.
    seen = words_of(board, victim) if victim else None
    rows = fitting(rules, words_of(board, unit, source, firing=True), seen)
    hit = modified(board, hit, modifiers, _causes(board, line, hit), rows, band)
    hit = needs.as_ruled(hit, board.ruling_on("hit"))
    dice = needs.dice_to_fire(rules, unit.weapon, line.range, math.inf)  # Whether it reaches is settled.
    return Shot(stand.number, line, band, dice, hit, duck_need(board, unit, line, victim, struck))


def _causes(board: Board, line: SightLine, need: Need) -> Sequence[str]:
    """The arguments that put a need in its row."""
    if need.row in ("cover", "hard", "soft"):
        return line.causes
    cause = status_from(board, "prone", line.target) if need.row in ("prone", "open") else None
    return [cause.name] if cause else []


def _why_not(board: Board, unit: Unit, source: Piece, target: Piece, failed_lines: list[SightLine]) -> str:
    if not board.rules.weapons[unit.weapon].dice:
        return f"{unit.name} cannot fire, being unarmed."
    if _cannot_unlimber(board, unit, source):
        return f"{unit.name} cannot unlimber with so little of the move left."
    if not failed_lines and (forbidden := adjustments_to(board, "ban", "shoot", source, unit.type)):
        return f"{unit.name} cannot shoot{because(each.name for each in forbidden)}."
    if not failed_lines:
        return f"{unit.name} already fired this turn."
    nearest, limit = min(failed_lines, key=lambda line: line.range), reach(board, unit, source)
    if nearest.clear or not needs.dice_to_fire(board.rules, unit.weapon, nearest.range, limit):
        causes = because(causes_of(board, ["range"], source, [f"weapons.{unit.weapon}.range"]))
        away = f"it is {inches_up(nearest.range)} to {target.name}"
        return f"Out of range: {away}, and {unit.name} can reach {inches(limit)}{causes}."
    face_down = any(each.secret is None for each in board.counters if each.side == unit.side)
    unobserved = (
        f", and no friendly troops{' in the open' * face_down} can see it"
        * board.rules.weapons[unit.weapon].indirect
    )
    return f"No line of sight to {target.name}: blocked by {spaced(nearest.blocked_by or '')}{unobserved}."
