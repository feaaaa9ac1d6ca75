"""Builds a seat's view from what that seat may know. Nothing else lets a secret out of the state."""

import re
from dataclasses import replace

from battlematrix.battle.board import Board
from battlematrix.battle.state import Battle
from battlematrix.battle.view import Case, Prompt, View
from battlematrix.content.argument_rules import OwnArgument
from battlematrix.content.scenario import Side
from battlematrix.engine.seats import TABLE, UMPIRE, seats_overlap, side_of

_PUBLIC_ID = re.compile(r".+-(unit-\d+|counter-[^-]+)")


def board_for(battle: Battle, seat: str) -> Board:
    """The pieces and effects that a seat may see. Other sides' counters are face down."""
    units = battle.units.values()
    counters = battle.counters.values()
    known = _sides_known(battle, seat)
    if battle.round == 0:
        placed = tuple(unit for unit in units if unit.fixed or unit.side in known)
        return Board(battle.ground, placed, tuple(each for each in counters if each.side in known), ())
    shown = tuple(counter if counter.side in known else counter.face_down() for counter in counters)
    effects = tuple(e for e in battle.in_force if e.audience == TABLE or _may_know(battle, seat, e.audience))
    return Board(battle.ground, tuple(units), shown, effects, lenient=battle.lenient)


def view_for(
    battle: Battle,
    seat: str,
    asked: tuple[Prompt, ...] = (),
    may_argue: tuple[str, ...] = (),
    case: Case | None = None,
    number: int = 0,
    can_undo: bool = False,
) -> View:
    scenario = battle.scenario
    board = board_for(battle, seat)
    known = _sides_known(battle, seat)
    return View(
        field=board.field,
        units=board.units,
        counters=board.counters,
        effects=board.effects,
        seat=seat,
        number=number,
        name=scenario.name,
        briefing=scenario.briefing,
        briefings={side.id: side.briefing for side in scenario.sides if side.id in known},
        stances={side.id: side.stance for side in scenario.sides if side.stance and side.id in known},
        sides=battle.banners,
        objectives=tuple(each for each in scenario.objectives if not each.secret or each.side in known),
        round=battle.round,
        rounds=battle.last_round,
        stage=battle.stage,
        order=battle.order,
        turn=battle.turn,
        dice=dict(battle.dice),
        lenient=battle.lenient,
        asking_leniency=tuple(sorted(battle.asking_leniency)),
        real_cards=battle.real_cards,
        rulings=tuple(battle.rulings.values()) if seat == UMPIRE else (),
        spotting_pair=battle.spotting_pair if seat == UMPIRE else None,
        prompt=next((prompt for prompt in asked if seats_overlap(seat, prompt.player)), None),
        asked=asked,
        can_undo=can_undo,
        reserves=tuple(battle.reserves[side] for side in known if side in battle.reserves),
        due=tuple(each for side in known for each in battle.due.get(side, ())),
        own_arguments={side.id: _own_arguments(battle, side) for side in scenario.sides if side.id in known},
        log=battle.logs[side_of(seat)].lines(),
        hints=tuple(hint for hint in scenario.hints if hint.side is None or hint.side in known),
        umpired=battle.umpired,
        may_argue=may_argue,
        case=_case_for(battle, seat, case),
        arguments=tuple(
            each for each in battle.arguments if not each.secret or side_of(each.player) in known
        ),
        arguments_made=len(battle.arguments),
        offers_to_end=tuple(sorted(battle.agreed)),
        hands={player: hand for player, hand in battle.hands.items() if _may_see_hand(battle, seat, player)},
        hand_sizes={player: len(hand) for player, hand in battle.hands.items()},
        pack=None if battle.pack is None else len(battle.pack),
        score=battle.score,
        over=battle.result is not None,
        result=battle.result,
        triggers=tuple(
            each
            for each in battle.triggers.values()
            if each.audience == TABLE or _may_know(battle, seat, each.audience)
        ),
        became=_became(battle),
        fielded=battle.fielded if battle.round else frozenset(),
        traits_shown=battle.traits_shown if battle.round else frozenset(),
        hidden_troops={side: kinds for side, kinds in battle.hidden_troops.items() if side in known},
    )


def _own_arguments(battle: Battle, side: Side) -> dict[str, OwnArgument]:
    if not side.ready_made:
        return {}
    used = [each.own for each in battle.arguments if side_of(each.player) == side.id]
    return {key: each.but(uses=each.uses - used.count(key)) for key, each in side.ready_made.items()}


def _became(battle: Battle) -> dict[str, tuple[str, ...]]:
    """Troops under a counter have ids too, which are secret."""
    return {old: tuple(battle.now_called(old)) for old in battle.renamed if _PUBLIC_ID.fullmatch(old)}


def _sides_known(battle: Battle, seat: str) -> list[str]:
    return [side.id for side in battle.banners if _may_know(battle, seat, side.id)]


def _may_know(battle: Battle, seat: str, side: str) -> bool:
    return seat == UMPIRE or side_of(seat) == side or battle.score is not None


def _may_see_hand(battle: Battle, seat: str, player: str) -> bool:
    """A side's seat sees a hand only if the side has no other player."""
    if seat in (UMPIRE, player) or battle.result:
        return True
    return seat == side_of(player) and len(battle.players(seat)) == 1


def _case_for(battle: Battle, seat: str, case: Case | None) -> Case | None:
    if case is None or _may_see_hand(battle, seat, case.player):
        return case
    if case.secret and not _may_know(battle, seat, case.side):
        return None
    # Whoever rates a closing argument is told that cards back it, since they change its need. Which ones is a secret.
    backed = case.occasion == "closing" and case.points > 0
    return replace(case, cards=(), points=int(backed), sums=(), need=case.need if case.rated else None)
