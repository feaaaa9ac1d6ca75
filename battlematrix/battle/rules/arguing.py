"""Making an argument: putting it, having it judged, and rolling for it. Saves are arguments too."""

from collections import Counter as Tally
from collections.abc import Sequence
from dataclasses import replace

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.actions import Argue, Decline, Judge, Withdraw
from battlematrix.battle.arguing.cases import MOST_LETTERS, amended, weigh, with_need
from battlematrix.battle.arguing.effect_checks import one_line
from battlematrix.battle.events import (
    ArgumentRecorded,
    ArgumentUsed,
    ArgumentWon,
    CardsDiscarded,
    SavesWaived,
    Told,
    TurnChanged,
)
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.log import Claim
from battlematrix.battle.pieces import Unit
from battlematrix.battle.rules.common import (
    arranging,
    ask,
    check_holds_cards,
    players_in_play,
    prompt_for,
    tell,
)
from battlematrix.battle.rules.dice import let_rulings_lapse, roll_against
from battlematrix.battle.rules.effect_lifecycle import start_effects
from battlematrix.battle.rules.losses import Wounds
from battlematrix.battle.rules.triggering import set_trigger
from battlematrix.battle.state import Battle
from battlematrix.battle.triggers.armed import Armed
from battlematrix.battle.triggers.words import claim_words
from battlematrix.battle.view import Argued, Case
from battlematrix.battle.view_builder import view_for
from battlematrix.battle.words import count, listed, reason, signed, spaced
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, seats_overlap, side_of
from battlematrix.errors import Refused


def may_argue(battle: Battle) -> tuple[str, ...]:
    """The players who could make an unexpected event now, if nothing else is being asked."""
    turn, events = battle.turn, battle.rules.events
    if battle.stage not in ("turn", "last-call") or events == "none" or arranging(battle):
        return ()
    if events == "card":
        passed = battle.argued | (battle.finished if turn is None else frozenset())
        return tuple(player for player in players_in_play(battle) if player not in passed)
    if turn is None or turn.step != "shoot" or turn.argued_by:
        return ()
    return tuple(player for player in battle.players(turn.side) if player not in battle.ended)


def argue(battle: Battle, seat: str, action: Argue) -> Procedure[None]:
    player = next((player for player in may_argue(battle) if seats_overlap(seat, player)), None)
    if player is None:
        raise Refused(_why_not(battle, seat))
    check_holds_cards(battle, seat, action)
    case = yield from hear(battle, weigh(view_for(battle, player), player, action))
    if case is None:
        return
    if battle.rules.events == "rated" and battle.turn:
        # It ends its maker's shooting, but not that of others on the side who are still at it.
        others = set(battle.players(case.side)) - set(battle.players(seat)) - battle.ended
        yield TurnChanged(replace(battle.current, step="shoot" if others else "argue", argued_by=player))
    (won,) = yield from _roll(battle, case, 1)
    number, lapses = len(battle.arguments) + 1, any(each.stays_in_force for each in case.effects)
    about = size.pieces if (size := case.advice.size) and size.stands else None
    name = case.name or f"Argument {number}"
    yield ArgumentRecorded(
        Argued(number, player, name, won, case.secret, lapses, action.cites, about, case.own)
    )
    if won and (timing := case.timing) and timing.when:
        held = (timing.when, case.effects, timing.chance, timing.repeat, number)
        yield from set_trigger(battle, Armed("", name, case.side, _audience(case), *held))
    elif won:
        yield from start_effects(battle, case, number)


def offer_save(battle: Battle, unit: Unit, wounds: Wounds) -> Procedure[Wounds]:
    """Before any stand comes off. Gives the wounds that still stand."""
    rules, player = battle.rules, unit.player
    if not wounds or rules.saves == "none" or player in battle.waived:
        return wounds
    if rules.saves == "card" and player in battle.argued:
        if not battle.argued.issuperset(battle.players(unit.side)):
            text = (
                f"{unit.name} cannot be saved: {battle.name_of(player)} already used this round's argument."
            )
            yield tell(TABLE, text, "argument", unit.side)
        return wounds
    job = f"argue to save {count(len(wounds), 'stand')} of {unit.name}?"
    # A rated save is free, so it is the default. A card save uses up the round's argument.
    answers = ("Argue", "Decline") if rules.saves == "rated" else ("Decline", "Argue")
    stands = tuple(sorted(wounds))
    prompt = prompt_for(
        battle, player, "save", job, *answers, unit=unit.id, stands=stands, dice=wounds.total()
    )
    _, answer = yield from ask(battle, prompt)
    if isinstance(answer, Decline):
        if answer.for_round:
            yield SavesWaived(player)
        return wounds
    save = weigh(view_for(battle, player), player, answer, "save", prompt)
    case = yield from hear(battle, save, unit.name)
    if case is None:
        return wounds
    hits = sorted(wounds.elements())
    saved = yield from _roll(battle, case, len(hits) if case.rated else 1)
    return Tally(hit for index, hit in enumerate(hits) if not saved[index if case.rated else 0])


def hear(battle: Battle, case: Case, saving: str = "") -> Procedure[Case | None]:
    """Puts it to its judge, if it has one. None if it is refused or withdrawn, which spends nothing."""
    maker = battle.name_of(case.player)
    claim = {"event": "", "save": f" to save {saving}", "closing": " that they won"}[case.occasion]
    quoted = f": “{case.text}”" if case.text else "."
    yield _told(battle, case, f"{maker} argued{claim}{quoted}", claim.strip())
    if case.secret:
        yield tell(TABLE, f"{maker} made a secret argument.", "argument", case.side)
    if case.judge is None:
        return case
    job = f"{'rate' if case.rated else 'allow'} the argument by {maker}{'' if case.rated else '?'}"
    judge, verdict = yield from ask(battle, prompt_for(battle, case.judge, "judge", job, "Judge"), case=case)
    if isinstance(verdict, Judge):
        heard = yield from _judged(battle, case, judge, verdict)
        if heard is None or case.occasion != "event" or not (case.rated or verdict.effects is not None):
            return heard
        job = "roll for it, or withdraw?"
        prompt = prompt_for(battle, case.player, "confirm", job, "Proceed", "Withdraw")
        _, verdict = yield from ask(battle, prompt, case=heard)
        if not isinstance(verdict, Withdraw):
            return heard
    yield tell(TABLE, f"{maker} withdrew the argument.", "argument", case.side, verdict="withdrawn")
    return None


def play_cards(battle: Battle, case: Case) -> Procedure[None]:
    maker = battle.name_of(case.player)
    if not (cards := tuple(each.card for each in case.cards)):
        if case.points:
            text = f"{maker} played cards worth {count(case.points, 'point')}."
            yield tell(_audience(case), text, "cards", case.side)
        return
    yield CardsDiscarded(case.player, cards)
    names = listed(f"{battle.rules.cards[each.card].name} as {each.role}" for each in case.cards)
    yield tell(_audience(case), f"{maker} played {names}.", "cards", case.side, cards=cards)
    if case.secret:
        yield tell(TABLE, f"{maker} played {count(len(cards), 'card')} face down.", "cards", case.side)


def _judged(battle: Battle, case: Case, judge: str, verdict: Judge) -> Procedure[Case | None]:
    name = battle.name_of(judge)
    if (verdict.refuse or verdict.effects is not None) and not case.refusable:
        raise Refused("This argument can be rated, but not refused or amended.")
    why = one_line(verdict.reason[:MOST_LETTERS])
    if why and (case.secret or not verdict.refuse):
        text = f"{name} answered: “{why}”"
        yield tell(_audience(case), text, "argument", case.side, headline=text)
    if verdict.refuse:
        text = f"{name} refused it{f': “{why}”' if why and not case.secret else '.'}"
        yield tell(TABLE, text, "argument", case.side, headline=text, verdict="refused")
        return None
    view = view_for(battle, TABLE if not case.secret else case.player)
    if verdict.effects is not None:
        case = amended(view, case, verdict.effects)
        yield _told(battle, case, f"{name} amended it.")
    if verdict.strength is not None and (not case.rated or verdict.strength not in battle.rules.ladder):
        raise Refused("That is not a strength that this argument can be given.")
    case = with_need(view, case, verdict.strength)
    if case.strength:
        yield tell(_audience(case), f"{name} rated it {spaced(case.strength)}.", "argument", case.side)
    return case


def _roll(battle: Battle, case: Case, dice: int) -> Procedure[Sequence[bool]]:
    """Spends the cards and the round's argument, win or lose."""
    yield from play_cards(battle, case)
    if not case.rated or (case.own and battle.rules.events == "card"):
        yield ArgumentUsed(battle.players(case.side if battle.rules.arguments_per == "side" else case.player))
    wanted = [Need(case.need or FACES + 1, "argument")] * dice
    rolled = yield from roll_against(battle, case.side, wanted, "for the argument", case.secret, "already")
    yield from let_rulings_lapse(battle, "argument")
    results, need = rolled.made, rolled.needs[0]
    if case.occasion == "event":
        outcome = "It happens!" if results[0] else "It does not happen."
    elif all(results):
        outcome = "Saved!"
    else:
        outcome = f"{sum(results)} of {dice} saved." if any(results) else "Not saved."
    sums = ", ".join(f"{step.why.lower()} {signed(step.by)}" for step in case.sums) or "no cards"
    why = f"Rated {spaced(case.strength)}" if case.strength else f"Need {battle.rules.card_need}, {sums}"
    roll = ", ".join(filter(None, (reason(need), rolled.outcome(need))))
    headline = f"{case.name or battle.name_of(case.player)}: {outcome}"
    yield tell(
        _audience(case),
        f"{why}: {roll}. {outcome}",
        "argument",
        case.side,
        headline=headline,
        dice=rolled.dice,
        counted=rolled.counted,
        verdict="won" if any(results) else "lost",
    )
    if any(results) and not case.secret:
        yield ArgumentWon(case.player)
    return results


def _told(battle: Battle, case: Case, text: str, aim: str = "") -> Told:
    view = view_for(battle, case.player if case.secret else TABLE)
    effects = claim_words(view, case.effects, case.timing)
    text += f" If so: {'; '.join(effects)}." if effects else ""
    claim = Claim(case.player, aim, case.text, effects)
    return tell(_audience(case), text, "argument", case.side, claim=claim)


def _audience(case: Case) -> str:
    return case.side if case.secret else TABLE


def _why_not(battle: Battle, seat: str) -> str:
    if battle.rules.events == "none":
        return "These rules have no unexpected events."
    if battle.rules.events == "rated":
        if battle.turn and battle.turn.argued_by and side_of(seat) == battle.turn.side:
            return "This turn's argument has been made."
        return "A side makes one argument in its own turn, once it has finished moving."
    if any(seats_overlap(seat, player) for player in battle.argued):
        return "This round's argument has been used."
    return "An argument cannot be made just now."
