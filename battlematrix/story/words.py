"""A story's arguments, changes and stages in plain sentences."""

from battlematrix.battle.words import count, listed
from battlematrix.story.actions import Argue, Change, Move
from battlematrix.story.matrix import Hearing, Matrix

MANNERS = {"yes-and": "Yes, and", "yes-but": "Yes, but", "no-actually": "No, actually"}
CARD_ROLES = ("Action", "Result", "Reason 1", "Reason 2", "Reason 3")
HEARINGS: dict[Hearing, str] = {
    "conflict": "A conflict",
    "speed-up": "A speed-up",
    "final": "The final question",
    "loose-ends": "Loose ends",
    "aftermath": "The aftermath",
    "victory": "Who won?",
    "defeat": "Who lost?",
}


def titled(word: str) -> str:
    """A keyword as a label: `really-weak` is "Really weak"."""
    return word.replace("cant-", "can't-").replace("-", " ").capitalize()


def sentence(text: str) -> str:
    """The text, with a full stop if it lacks one."""
    return text if not text or text[-1] in '.!?…”"' else f"{text}."


def stage_of(matrix: Matrix) -> str:
    """The turn or part of the story, such as "Turn 2 of 8"."""
    stage = matrix.stage
    if matrix.over:
        return f"Won by {matrix.name_of(matrix.winner)}" if matrix.winner else "The end"
    if stage.ending is not None:
        return "The ending"
    return f"Turn {stage.turn}{f' of {matrix.turns}' * bool(matrix.turns)}" if stage.turn else "The opening"


def state_of(matrix: Matrix) -> str:
    """The stage and the weather, for the top of a screen."""
    return stage_of(matrix) + f" · Weather: {matrix.weather}" * bool(matrix.weather)


def asking(matrix: Matrix) -> str:
    """What the story is waiting for, as a heading."""
    stage = matrix.stage
    who = listed(map(matrix.name_of, stage.waiting)) if stage.waiting else ""
    if stage.step == "open" and matrix.rules.order == "initiative":
        return f"First option: {who}" if stage.option else "Who lays a coin?"
    if stage.step == "consent" and stage.proposal:
        move = stage.proposal.move
        wish = move_words(matrix, move) if move else "The story comes to its end."
        return f"{matrix.name_of(stage.proposal.by)} proposes: {wish}"
    if stage.step == "weigh":
        unrated = any(each.awaits_rating for each in matrix.floor)
        return f"{who}: how strong is it?" if unrated else "To the dice"
    if stage.step == "argue" and stage.hearing == "conflict":
        again = any(each.by in stage.waiting for each in matrix.floor)
        return "All missed, so they argue again" if again else "A conflict: how does it come out?"
    if stage.step == "battle":
        return f"The battle at {matrix.area(stage.battlefield).name}"
    if stage.step == "calls" and matrix.floor[0].said.kind == "trial":
        return "The jury: how strong is the case?"
    calls = {"ladder": f"{who}: do you like it?", "faces": "Weak, strong or stupid?", "votes": "Any votes?"}
    return {
        "opening": "Read out the opener",
        "place": f"{who}: place the unowned characters",
        "open": f"{who} has the go",
        "initiative": f"The initiative: {who}, for {count(stage.stake, 'coin')}",
        "argue": HEARINGS.get(stage.hearing, "What happens next?"),
        "counter": "Does anyone counter?",
        "plea": f"{who} pleads",
        "calls": calls[matrix.rules.rating],
        "second-chance": "All missed. Pay to roll again?",
        "fight": "Does anyone make a conflict of it?",
        "respond": "Does anyone respond?",
        "parties": "Who is in the conflict, strongest first?",
        "over": stage_of(matrix),
    }[stage.step]


def move_words(matrix: Matrix, move: Move) -> str:
    return f"{matrix.cast[move.who].name} goes to {move.place or matrix.area(move.to).name}."


def action_words(matrix: Matrix, said: Argue) -> str:
    """An argument's action: what was chosen on its form, and then what was typed."""
    who = matrix.cast[said.about].name if said.about else ""
    opening = ""
    if said.kind == "move":
        opening = move_words(matrix, Move(said.about, said.to))
    elif said.kind == "cross":
        opening = f"{who} takes on a barrier: {matrix.barriers[said.to].name}."
    elif said.kind == "clue":
        opening = f"A clue to the {said.topic} of {who}:"
    elif said.kind == "plan":
        opening = "A plan:"
    elif said.kind == "arrest":
        opening = f"They come to arrest {who}."
    elif said.kind == "trouble":
        opening = f"{who} is rid of a problem: {sentence(said.topic)}"
    elif said.kind == "job":
        opening = f"{who}: {sentence(said.topic)}"
    elif said.kind == "coins":
        opening = f"Fresh resources, worth {count(said.amount, 'coin')}."
    elif said.kind == "encounter":
        met = matrix.cast[said.to].name
        opening = f"{who} meets {met}{', in peace' * said.peace}. {sentence(said.topic)}"
    elif said.to and matrix.stage.hearing in ("victory", "defeat"):
        opening = f"{matrix.name_of(said.to)} {'won' if matrix.stage.hearing == 'victory' else 'lost'}."
    return f"{opening} {sentence(said.text)}".strip()


def reason_words(matrix: Matrix, said: Argue) -> str:
    """An argument's reasons, cited facts and cards."""
    pack = matrix.rules.pack
    cards = [titled(pack[card]) + " (reversed)" * (n in said.reversed) for n, card in enumerate(said.cards)]
    reasons = [*said.reasons, *(f"fact {number}" for number in said.cites)]
    parts = [f"Because: {'; '.join(reasons)}"] * bool(reasons) + [f"Cards: {', '.join(cards)}"] * bool(cards)
    return " ".join(map(sentence, parts))


def change_words(matrix: Matrix, change: Change) -> str:
    kind, text = change.kind, change.text
    who = matrix.cast[change.who].name if change.who in matrix.cast else ""
    if kind in ("lift", "leave", "cross") or (kind == "barrier" and change.other in matrix.barriers):
        other = matrix.barriers[change.other].name
    elif kind == "controller":
        other = matrix.name_of(change.other)
    else:
        other = name_for(matrix, change.other)
    new_barrier = f"A new {text} barrier: {other}" if text else f"One more layer: {other}"
    words = {
        "character": f"{text} joins the cast" + f", at {other}" * bool(other),
        "description": f"{who}: {text}",
        "death": f"{who} is no more",
        "relationship": f"{who} and {other}: {text}",
        "treasure": f"{who} has {text}",
        "problem": f"{who} has a problem: {text}",
        "advantage": f"{who} has an advantage: {text}",
        "loss": f"{who} no longer has: {text}",
        "position": f"{who} is at {other}",
        "follow": f"{who} follows {other}",
        "controller": f"{other} now plays {who}",
        "barrier": new_barrier,
        "lift": f"One layer fewer: {other}",
        "leave": f"{who} has leave to pass: {other}",
        "cross": f"{who} crosses a layer: {other}",
        "weather": f"The weather: {text}",
        "strength": f"{who} {'gains' if change.amount > 0 else 'loses'} {count(abs(change.amount), 'stand')}",
    }
    return sentence(words[kind])


def name_for(matrix: Matrix, thing: str) -> str:
    """The name of whatever a barrier stands at, from its id, or from two areas' ids with a space between."""
    names = {area.id: area.name for area in matrix.areas} | {f.id: f.name for f in matrix.cast.values()}
    return " – ".join(names.get(part) or titled(part) for part in thing.split())
