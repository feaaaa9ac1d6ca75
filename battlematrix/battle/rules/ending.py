"""The end: the score, closing arguments and their contest."""

from collections.abc import Sequence
from dataclasses import replace

from battlematrix.arguments.contests import contest, contest_odds
from battlematrix.battle.actions import AgreeToEnd, Argue
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.events import BattleEnded, FightingStopped, SideAgreed
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.moving.contact import reaches_objective
from battlematrix.battle.pieces import near, troops_of
from battlematrix.battle.rules.arguing import hear, play_cards
from battlematrix.battle.rules.common import ask, prompt_for, sides_in_play, tell
from battlematrix.battle.rules.dice import let_rulings_lapse, roll_against
from battlematrix.battle.state import Battle
from battlematrix.battle.view import Case, Result, Score
from battlematrix.battle.view_builder import view_for
from battlematrix.battle.words import listed, plus
from battlematrix.content.scenario import Objective
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.errors import Refused


def sides_with_troops(battle: Battle) -> set[str]:
    """On the table, or still to arrive."""
    hidden = {counter.side for counter in battle.counters.values() if counter.units}
    hidden |= {side for side, due in battle.due.items() if any(each.unit for each in due)}
    return hidden | {unit.side for unit in battle.units.values()}


def agree_to_end(battle: Battle, seat: str, action: AgreeToEnd) -> Procedure[None]:
    if not battle.round:
        raise Refused("The battle has not begun.")
    if seat == UMPIRE:
        yield from end_battle(battle, "The umpire ended the battle.")
        return
    if (side := side_of(seat)) in battle.agreed:
        raise Refused("You have already offered to end the battle.")
    yield SideAgreed(side)
    yield tell(TABLE, f"{battle.side(side).name} offered to end the battle.", side=side)
    playing = set(sides_in_play(battle))
    # A side that is alone on the table cannot end the battle before the enemy's reserves arrive.
    if battle.agreed >= (playing if len(playing) > 1 else playing | sides_with_troops(battle)):
        yield from end_battle(battle, "The battle was ended by agreement.")


def end_battle(battle: Battle, why: str) -> Procedure[None]:
    result = _scored(battle, why)
    yield FightingStopped(result)
    totals = ", ".join(f"{battle.side(score.side).name} {score.points}" for score in result.scores)
    if battle.rules.victory == "argument":
        yield tell(TABLE, f"{why} The score: {totals}.", "turn")
        if winner := (yield from _closing_arguments(battle)):
            yield BattleEnded(replace(result, winner=winner, by_argument=True))
            text = f"Victory to {battle.side(winner).name}, by argument."
            yield tell(TABLE, text, "turn", winner, headline=text)
            return
        why = "Nobody made a claim."
    yield BattleEnded(result)
    verdict = f"Victory to {battle.side(result.winner).name}" if result.winner else "A draw"
    yield tell(TABLE, f"{why} {verdict}: {totals}.", "turn", result.winner, headline=f"{verdict}: {totals}.")


def _closing_arguments(battle: Battle) -> Procedure[str | None]:
    claims: list[Case] = []
    for side in battle.order:
        if case := (yield from _claim(battle, side, claims)):
            yield from play_cards(battle, case)
            claims.append(case)
    if not claims:
        return None
    needs = [Need(case.need or 0, "argument") for case in claims]
    if len(claims) > 1:
        odds = contest_odds([need.value for need in needs], "restart").chances
        terms = (
            f"{battle.side(case.side).name} on {plus(need.value)} ({float(chance):.0%})"
            for case, need, chance in zip(claims, needs, odds, strict=True)
        )
        text = f"The contest: {', '.join(terms)}. The last to go on succeeding wins."
        yield tell(TABLE, text, "argument", headline=text)

    def roll(entrants: Sequence[int]) -> Procedure[Sequence[bool]]:
        throws = []
        for entrant in entrants:
            side, need = claims[entrant].side, needs[entrant]
            throws.append((yield from roll_against(battle, side, [need], "for the contest", asked="always")))
            yield from let_rulings_lapse(battle, "argument")
        held = [each.made[0] for each in throws]
        rolls = (
            f"{battle.side(claims[entrant].side).name} {f'rolled {each.faces[0]} and ' if each.faces else ''}"
            f"{'held' if each.made[0] else 'missed'}{' (as the umpire ruled)' * each.ruled}"
            for entrant, each in zip(entrants, throws, strict=True)
        )
        text = f"{'; '.join(rolls)}.{'' if any(held) else ' It all starts again.'}"
        dice = tuple(die for each in throws for die in each.dice)
        yield tell(TABLE, text, "argument", headline=text, dice=dice)
        return held

    outcome = yield from contest([need.value for need in needs], "restart", roll)
    if outcome.drawn:
        yield tell(TABLE, "The contest would not end, so one draw at its exact odds settled it.", "argument")
    return None if outcome.winner is None else claims[outcome.winner].side


def _claim(battle: Battle, side: str, rivals: Sequence[Case]) -> Procedure[Case | None]:
    job = "make a closing argument that you won?"
    if rivals:
        job = f"contest the claim of {listed(battle.name_of(each.side) for each in rivals)}, or give up the game?"
    needs = tuple(Need(each.need or 0, "argument") for each in rivals)
    players = battle.players(side)
    prompts = [prompt_for(battle, each, "close", job, "Argue", "Decline", needs=needs) for each in players]
    while True:
        player, answer = yield from ask(battle, *prompts)
        if not isinstance(answer, Argue):
            yield tell(TABLE, f"{battle.side(side).name} made no claim.", "argument", side)
            return None
        # One that is withdrawn may be put again in other words.
        if case := (yield from hear(battle, weigh(view_for(battle, player), player, answer, "closing"))):
            return case


def _scored(battle: Battle, why: str) -> Result:
    objectives = battle.scenario.objectives
    holders = [_holder(battle, objective) for objective in objectives]
    scores = []
    for side in battle.banners:
        held = tuple(index for index, holder in enumerate(holders) if holder == side.id)
        stands = battle.kills.get(side.id, 0)
        points = sum(objectives[index].points for index in held) + stands * battle.rules.points_per_stand
        awarded = battle.awarded.get(side.id, 0)
        scores.append(Score(side.id, held, stands, points + awarded, awarded))
    best = max(score.points for score in scores)
    leaders = [score.side for score in scores if score.points == best]
    return Result(why, tuple(scores), leaders[0] if len(leaders) == 1 else None)


def _holder(battle: Battle, objective: Objective) -> str | None:
    board, at = battle.truth, objective.at
    sides = {
        piece.side
        for piece in near(board.pieces, (*at, *at), board.rules.distances.objective)
        if troops_of(piece) and reaches_objective(board, piece, at)
    }
    return next(filter(objective.scores_for, sides), None) if len(sides) == 1 else None
