"""The size of an argument that has a `when`.

Waiting is never a discount, so a trigger that fires once costs what its effects would cost now. If they fall on
whoever sets it off, that is the dearest troops who could. One that repeats pays for each likely firing,
and one that waits for the last round pays for the objectives that it may then deny.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from battlematrix.arguments.strength_ladder import chance_of
from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.advice import Price, Size
from battlematrix.battle.arguing.closed_objectives import with_closed_objectives
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.size import WEIGHING, size_of
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.triggers.causes import ground_of, sets_off
from battlematrix.content.timing import Timing, When
from battlematrix.progress import in_progress

_ONLY_ONCE = "Its maker's own troops could set it off again and again."
_NO_WAY_IN = "Troops moved each time that they enter could be kept out for ever."


def size_with(forecast: Forecast, effects: Sequence[Effect], timing: Timing | None) -> Size:
    """`forecast` is a wary one, for the side that argues."""
    if timing is None or timing.when is None or not effects:
        return size_of(forecast, effects)
    lasting = [
        (place, stage)
        for place, effect in enumerate(effects)
        for stage in _ground_at_the_end(forecast, effect, timing.when, timing.repeat)
    ]
    return with_closed_objectives(forecast, _all_firings(forecast, effects, timing.when, timing), lasting)


def _ground_at_the_end(forecast: Forecast, effect: Effect, when: When, repeat: bool) -> Iterator[Effect]:
    """Each shape and place that changed ground may have as the battle ends."""
    if effect.subject != "ground":
        return
    view, kind = forecast.view, kind_of(effect)
    builds_up = repeat and kind.built_up(effect, 1) is not None
    # Anything else may fire in the last round.
    if when.is_timed and (builds_up or not repeat) and effect.lasts and not _is_late(forecast, effect, when):
        return
    most = math.ceil(_occasions(forecast, when)) if when.is_timed else max(view.rounds, len(forecast.forces))
    for firings in range(1, most + 1) if builds_up else [0]:
        yield from kind.aimed(view, (firings and kind.built_up(effect, firings)) or effect, when, [])


def _all_firings(forecast: Forecast, effects: Sequence[Effect], when: When, timing: Timing) -> Size:
    odds = float(chance_of(timing.chance or 1))
    forces = _who_could(forecast, when) if when.has_troops else []
    each = [(force, _once(forecast, effects, when, [force.piece])) for force in in_progress(forces, WEIGHING)]
    # Reserves may yet come, or troops that an argument brings.
    others = (
        [force.piece for force in forecast.forces if when.side in (None, force.side)]
        if when.has_troops
        else []
    )
    sizes = [size for _, size in each]
    sizes = sizes or [_once(forecast, effects, when, [piece]) for piece in in_progress(others, WEIGHING)]
    dearest = max(sizes, key=lambda size: size.stands, default=None) or _once(forecast, effects, when, [])
    stupid = tuple(dict.fromkeys(why for size in (dearest, *sizes) for why in size.stupid))
    if not timing.repeat:
        return replace(dearest, stupid=stupid)
    if when.enters is None:
        firings = max(_occasions(forecast, when) * odds, 1)
        return replace(_repeated(forecast, effects, when, dearest, firings), stupid=stupid)
    if any(force.side == forecast.side and size.stands for force, size in each):
        stupid += (_ONLY_ONCE,)
    done = [effect for effect in effects if kind_of(effect).changes_pieces]
    if any(kind_of(effect).inches(forecast, effect, force) for effect in done for force in forecast.forces):
        stupid += (_NO_WAY_IN,)
    all_of_them = Size(tuple(_times(price, odds) for _, size in each for price in size.prices))
    return replace(max(dearest, all_of_them, key=lambda size: size.stands), stupid=stupid)


def _who_could(forecast: Forecast, when: When) -> list[Force]:
    """Those who fit it, as any counter may, and who could get there in time."""
    view = forecast.view
    places = [each.area or each.line for each in ground_of(view.field, when)]
    places += [(each.at,) for each in view.objectives if each.name == when.holds]

    def could(force: Force) -> bool:
        piece = force.piece
        if when.revealed is not None:
            return isinstance(piece, Counter) or piece.name == when.revealed
        reach = forecast.march(force) * (forecast.turns_left(force.side) + 1) + view.rules.distances.objective
        is_fit = isinstance(piece, Counter) or sets_off(forecast.board, when, piece)
        return is_fit and any(forecast.is_within(force, outline, reach) for outline in places)

    return [force for force in forecast.forces if when.side in (None, force.side) and could(force)]


def _once(forecast: Forecast, effects: Sequence[Effect], when: When, pieces: Sequence[Piece]) -> Size:
    """One firing, set off by these pieces."""
    aimed = [next(iter(kind_of(each).aimed(forecast.view, each, when, pieces)), each) for each in effects]
    size = size_of(forecast, aimed)
    if when.after != 0:
        worst = [_at_its_worst(forecast, each, when) for each in aimed]
        if worst != aimed and ((later := size_of(forecast, worst)).stupid or later.stands > size.stands):
            size = replace(later, stupid=(*size.stupid, *later.stupid))
    if _comes_in_the_last_round(forecast, when):
        size = replace(size, prices=tuple(_at_the_end(forecast, aimed[p.effect], p) for p in size.prices))
    found = [each for each in pieces if isinstance(each, Counter) and each.side != forecast.side]
    revealing = [Price(0, each.id, prices.REVEALED, 0) for each in found if when.revealed is None]
    return replace(size, prices=(*size.prices, *revealing))


def _comes_in_the_last_round(forecast: Forecast, when: When) -> bool:
    view = forecast.view
    return when.is_timed and view.round < view.rounds == (when.round or view.round + (when.after or 0))


def _at_the_end(forecast: Forecast, effect: Effect, price: Price) -> Price:
    """An enemy that is held up or driven back so late has an even chance of losing its objective."""
    force = next((each for each in forecast.forces if each.piece.id == price.piece), None)
    if not (
        force
        and price.stands
        and force.side != forecast.side
        and kind_of(effect).theme_of(effect) == "movement"
    ):
        return price
    points = forecast.ground_won([force._replace(real=0)]) / forecast.worth_of_points(1)
    return replace(price, on_table=max(price.on_table, points / max(forecast.rules.points_per_stand, 1) / 2))


def _at_its_worst(forecast: Forecast, effect: Effect, when: When) -> Effect:
    """By then an area may hold anyone who could reach it, and what is brief may last to the end."""
    view, kind, target = forecast.view, kind_of(effect), effect.target
    effect, rounds = kind.at_its_worst(effect), when.after or (when.round or view.rounds) - view.round
    if (
        effect.lasts
        and (kind.changes_pieces or kind.subject == "ground")
        and _is_late(forecast, effect, when)
    ):
        effect = effect.but(lasts=None)
    if kind.subject != "troops" or not target.area:
        return effect
    pieces = tuple(
        force.piece.id
        for force in forecast.falls_on(effect.but(target=target.but(area=())))
        if forecast.is_within(force, target.area, forecast.march(force) * (rounds + 1))
    )
    return effect.but(target=target.but(area=(), pieces=pieces)) if pieces else effect


def _is_late(forecast: Forecast, effect: Effect, when: When) -> bool:
    """Whether its maker can see to it that the effect is in force as the battle ends."""
    view = forecast.view
    if when.is_timed:
        return (when.round or view.round + (when.after or 0)) + (effect.lasts or 0) >= view.rounds
    return when.side in (None, forecast.side)


def _occasions(forecast: Forecast, when: When) -> float:
    view = forecast.view
    if when.is_timed:
        first = when.round or view.round + (when.after or 0)
        return 1 + (view.rounds - first) // (when.after or 1)
    if when.holds is not None:
        return 1 + (view.rounds - view.round) // 2
    # Any counter may hold more troops of that name.
    name = when.lost or when.revealed
    return sum(not isinstance(each, Unit) or each.name == name for each in forecast.board.pieces)


def _repeated(forecast: Forecast, effects: Sequence[Effect], when: When, once: Size, firings: float) -> Size:
    """An effect that builds up is paid for once, at its size halfway through. The rest pay for each firing."""
    lines = []
    for place, effect in enumerate(effects):
        rounds = min(firings, -(-(effect.lasts or 1000) // (when.after or 1)) + (when.after == 0))
        if built_up := kind_of(effect).built_up(effect, (1 + rounds) / 2):
            lines += [replace(price, effect=place) for price in _once(forecast, [built_up], when, []).prices]
        else:
            lines += [_times(price, firings) for price in once.prices if price.effect == place]
    return Size(tuple(lines))


def _times(price: Price, times: float) -> Price:
    return replace(price, plain=price.plain * times, on_table=price.on_table * times)
