"""The size of an unexpected event: what its effects gain for its maker, in stands.

Each effect is priced for each piece that it falls on, at the greater of its plain measure and what it does on
the table. Like effects on a piece are first put together. So the way in which a claim is put does not matter,
and since no price is less than nothing, adding an effect never makes it cheaper.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.advice import Price, Size
from battlematrix.battle.arguing.closed_objectives import with_closed_objectives
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.effects import kind_of
from battlematrix.battle.words import inches
from battlematrix.progress import in_progress

WEIGHING = "Weighing the argument"


class _Part(NamedTuple):
    """An effect as it falls on one piece, or on none."""

    place: int
    effect: Effect
    force: Force | None


def size_of(forecast: Forecast, effects: Sequence[Effect]) -> Size:
    """`forecast` is a wary one, for the side that argues."""
    parts = _parts(forecast, effects)
    lines, stupid = [], list(_beyond_reason(forecast, parts))
    for place, effect, force in in_progress(parts, WEIGHING):
        kind, forces = kind_of(effect), [force] if force else []
        plain, on_table = kind.plain(forecast, effect, forces), kind.on_table(forecast, effect, forces)
        if force and kind.takes_whole(effect, force) and not force.disordered:
            plain *= prices.STEADY_UNIT
        times = _volleys_helped(forecast, effects, effect, force)
        lines.append(Price(place, force.piece.id if force else None, times * plain, times * on_table))
        stupid += kind.stupid_because(forecast, effect)
    to_go = forecast.view.rounds - forecast.view.round
    lasting = [(place, each) for place, each in enumerate(effects) if (each.lasts or to_go) >= to_go]
    return with_closed_objectives(forecast, Size(tuple(lines), tuple(dict.fromkeys(stupid))), lasting)


def _parts(forecast: Forecast, effects: Sequence[Effect]) -> list[_Part]:
    parts: dict[Hashable, _Part] = {}
    simple = [
        (place, each)
        for place, whole in enumerate(effects)
        for each in kind_of(whole).priced_as(forecast, whole)
    ]
    for number, (place, whole) in enumerate(simple):
        kind = kind_of(whole)
        for force in _reached(forecast, whole, effects[:place], effects[place + 1 :]):
            effect = _in_turns(forecast, kind.on_one(whole, force), whole, force) if force else whole
            key: Hashable = number, force and force.piece.id
            if kind.adds_up(effect):
                alike = effect.but(by=effect.by > 0, only_if_disordered=False, value="")
                key = (force.piece.id, alike.but(target=Target())) if force else alike
            if earlier := parts.get(key):
                parts[key] = earlier._replace(effect=effect.but(by=earlier.effect.by + effect.by))
            else:
                parts[key] = _Part(place, effect, force)
    return list(parts.values())


def _in_turns(forecast: Forecast, effect: Effect, whole: Effect, force: Force) -> Effect:
    """An effect that lasts whole rounds also takes in a turn that is still to come in this one."""
    view = forecast.view
    to_come = forecast.turns_left(force.side) > view.rounds - view.round
    if effect.lasts and effect.adjustments and to_come and kind_of(whole).owner(view, whole) is None:
        return effect.but(lasts=effect.lasts + 1)
    return effect


def _reached(
    forecast: Forecast, effect: Effect, before: Sequence[Effect], after: Sequence[Effect]
) -> Sequence[Force | None]:
    """Those that it falls on now, and those that it may once they have marched or the other effects are done."""
    kind = kind_of(effect)
    if not kind.is_priced_by_piece(effect):
        return [None]
    disorders = any(each.what == "disordered" for other in before for each in other.adjustments)
    if disorders or not kind.changes_pieces:
        effect = effect.but(only_if_disordered=False)
    if not effect.target.area:
        return forecast.falls_on(effect)
    lingers = effect.stays_in_force and not kind.changes_pieces
    # An effect on the same area can bring nobody into it.
    others = [
        each for each in (*before, *(after if lingers else ())) if each.target.area != effect.target.area
    ]

    def reach(force: Force) -> float:
        marched = forecast.march(force) * forecast.plain_turns(force.side, effect.lasts) * lingers
        return marched + sum(_inches(forecast, other, force) for other in others)

    anywhere = forecast.falls_on(effect.but(target=effect.target.but(area=())))
    return [
        force
        for force in anywhere
        if effect.target.holds(force.at) or forecast.is_within(force, effect.target.area, reach(force) or -1)
    ]


def _inches(forecast: Forecast, effect: Effect, force: Force) -> float:
    may_move = effect.subject == "troops" and effect.target.but(area=()).may_cover(force.piece)
    return kind_of(effect).inches(forecast, effect, force) if may_move else 0


def _volleys_helped(
    forecast: Forecast, effects: Sequence[Effect], effect: Effect, force: Force | None
) -> int:
    """A bonus to hit is paid for again for each extra volley that it would help."""
    if force is None or not any(each.what == "hit" and each.by > 0 for each in effect.adjustments):
        return 1
    granted = (
        each
        for other in (*effects, *(each.effect for each in forecast.board.effects))
        for each in other.adjustments
        if (each.how, each.what) == ("extra", "shoot") and other.target.but(area=()).may_cover(force.piece)
    )
    return 1 + len(list(granted))


def _beyond_reason(forecast: Forecast, parts: Sequence[_Part]) -> Iterator[str]:
    """What no single effect need show: too long a move in all, or the end of a whole side."""
    moved: defaultdict[str, float] = defaultdict(float)
    taken = set()
    for _, effect, force in parts:
        if force:
            moved[force.piece.id] += kind_of(effect).inches(forecast, effect, force)
            taken |= {force.piece.id} if kind_of(effect).takes_whole(effect, force) else set()
    for force in forecast.forces:
        if force.piece.id in moved and moved[force.piece.id] > (march := forecast.march(force)) + 0.01:
            yield f"It moves troops further than they could march, which is {inches(march, 0)}."
            break
    left = {force.side for force in forecast.forces if force.piece.id not in taken}
    if any(force.side not in left for force in forecast.forces):
        yield "It would end the battle, which has to be won on the table."


def gain_of(forecast: Forecast, effects: Sequence[Effect]) -> float:
    """What a bot expects of them, which may be less than nothing."""
    return sum(kind_of(effect).gain(forecast, effect, forecast.falls_on(effect)) for effect in effects)
