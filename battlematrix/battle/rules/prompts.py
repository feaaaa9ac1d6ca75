"""Who is being asked what, when no rule is halted. Nothing here may depend on a secret."""

from battlematrix.battle.rules.arguing import may_argue
from battlematrix.battle.rules.common import prompt_for
from battlematrix.battle.rules.rounds import holding_cards
from battlematrix.battle.rules.spotting import extra_looks_left
from battlematrix.battle.state import Battle
from battlematrix.battle.view import Prompt
from battlematrix.battle.words import some_of


def prompts(battle: Battle) -> tuple[Prompt, ...]:
    if battle.score:
        return ()
    if battle.round == 0:
        answers = ("FinishDeploying", "Deploy", "Recall")
        waiting = (player for player in battle.everyone if player not in battle.finished)
        return tuple(prompt_for(battle, player, "deploy", "deploy in secret", *answers) for player in waiting)
    if arranging := _arranging(battle):
        return arranging
    if battle.stage == "cards":
        return tuple(
            prompt_for(battle, each, "cards", "discard any cards", "Discard")
            for each in holding_cards(battle)
        )
    if battle.turn is None:
        job = "last call for this round's argument"
        return tuple(
            prompt_for(battle, each, "last-call", job, "Decline", "Argue") for each in may_argue(battle)
        )
    # One who has finished moving waits for the rest of their side: nothing moves after anything has shot.
    done = battle.ended if battle.turn.step in ("shoot", "argue") else battle.finished
    return tuple(
        _in_turn(battle, player) for player in battle.players(battle.turn.side) if player not in done
    )


def _arranging(battle: Battle) -> tuple[Prompt, ...]:
    names: dict[str, list[str]] = {}
    for unit in battle.units.values():
        if unit.arranging:
            names.setdefault(unit.player, []).append(unit.name)
    return tuple(
        prompt_for(battle, player, "arrange", f"arrange {some_of(units)}", "FinishArranging", "Move")
        for player, units in names.items()
    )


def _in_turn(battle: Battle, player: str) -> Prompt:
    turn, rules = battle.current, battle.rules
    if turn.step == "argue" or turn.argued_by == player:
        return prompt_for(battle, player, "argued", "end your turn", "EndTurn", "GoProne", "Reveal")
    answers = ["Fire", "GoProne", "Reveal"]
    answers += ["Argue"] if player in may_argue(battle) else []
    answers += ["Spot"] if turn.step != "spot" and (not turn.spotted or extra_looks_left(battle) > 0) else []
    if turn.step == "shoot":
        return prompt_for(battle, player, "shoot", "shoot", "EndTurn", *answers)
    answers += ["Move", "Propose", "RollMovement", "EndTurn"]
    answers += ["Limber"] if rules.limbering != "free" else []
    if turn.step == "spot":
        return prompt_for(battle, player, "spot", "spot, or move first", "Spot", "FinishMoving", *answers)
    job = "move and shoot" if rules.sequence == "by-unit" else "move"
    return prompt_for(battle, player, "move", job, "FinishMoving", *answers)
