"""The rules in force, switches and all, as the sections of a playsheet."""

from collections.abc import Iterable

from battlematrix.battle.words import count, listed
from battlematrix.content.story_rules import CARDS_EACH, StoryRules
from battlematrix.paper.pdf_text import Grid, Note, Section
from battlematrix.story.matrix import Matrix
from battlematrix.story.odds import chance_words, faces_for_rating
from battlematrix.story.words import titled

Rule = tuple[object, str, str]
"""Whether it is in force, its lead and its words."""

_ORDERS = {
    "together": "Each turn everyone makes {arguments}, in any order. All are weighed, and then all are rolled.",
    "clockwise": "The youngest goes first, and play goes clockwise. On your go, make one argument or pass.",
    "initiative": "There are no turns. The first to lay a coin has the initiative. Two coins steal it, three "
    "steal it back, and so on. Whoever is outbid is refunded.",
}
_MOVES = {
    "inside": "Your characters go freely among the places inside their area.",
    "own": "Move your own characters for nothing.",
    "consent": "Before arguing, move characters for nothing: your own freely, another player's with consent, "
    "an unowned one unless somebody objects.",
}
_ENDS = {
    "referee": "The referee says when the story is told.",
    "agreement": "It ends when all agree.",
    "final-question": "On your go, ask the final question if one other player agrees{price}.",
    "climax": "It ends when two players agree that the climax has come.",
    "coins": "It ends when {share}% of the coins are spent, counting those won.",
}
_CLOSINGS = {
    "final": ("The final question", "Everyone answers it, and they roll off."),
    "loose-ends": ("Loose ends", "Argue to tie them up, until all pass."),
    "aftermath": ("The aftermath", "One argument each. Rival claims of victory roll off."),
    "victory": ("Who won?", "Everyone names a winner, and they roll off."),
    "defeat": ("Who lost?", "Everyone names a loser, and they roll off."),
}
_BARRIERS = {
    "movement": "Nobody goes between the two areas.",
    "defence": "Nobody enters the place, takes the thing or kills the person.",
    "anonymity": "The character cannot be followed.",
    "mental": "The character cannot be won over. Everyone starts with one layer.",
}


def summary(matrix: Matrix) -> list[Section]:
    rules = matrix.rules
    sections = [
        Section("Order of play", _notes(_order(matrix))),
        Section("Arguing", _notes(_arguing(rules))),
        Section("How strong is it?", [*_ladder(rules), *_notes(_rating(rules))]),
        Section("Rivals", _notes(_rivals(rules))),
        Section("A coin also buys" if rules.coins else "You may also call for", _notes(_extras(rules))),
        Section("How an encounter goes", _outcomes(rules)),
        Section("Barriers", _notes(_barriers(rules))),
        Section("The end", _notes(_ending(matrix))),
    ]
    return [section for section in sections if section.parts]


def _notes(rules: Iterable[Rule]) -> list[Note]:
    return [Note(lead and lead + "." * (lead[-1] != "?"), text) for in_force, lead, text in rules if in_force]


def _kinds(kinds: Iterable[str]) -> str:
    names = {"cross": "crossing", "coins": "plea for coins", "story": "story argument"}
    return ", ".join(names.get(kind, kind) for kind in kinds)


def _order(matrix: Matrix) -> list[Rule]:
    rules = matrix.rules
    host = {"referee": "The referee", "oldest": "The oldest player", "anyone": "Anyone"}[rules.host]
    uses = "a move, a preparation, solving a problem, a special unit's job"
    uses = "any argument" if rules.anything else uses
    return [
        (True, "To begin", f"{host} reads out the opener."),
        (rules.place_unowned, "", "The youngest places the characters that nobody plays."),
        (rules.coins, "Coins", f"Everyone starts with {rules.coins}. An argument costs one."),
        (rules.story_coins, "", f"Everyone has {rules.story_coins} more, for story arguments only."),
        (True, "Play", _ORDERS[rules.order].format(arguments=count(rules.arguments_each, "argument"))),
        (rules.arguments_each > 1, "", "One is about the world, and the rest about your own characters."),
        (
            rules.order == "initiative",
            "The initiative",
            f"Use it for {uses}, or up to {count(rules.most_coins_won, 'more coin')}. "
            "A move cannot pass enemies or barriers.",
        ),
        (
            rules.first_option,
            "First option",
            f"After a success, the next initiative is yours for {rules.first_option} seconds.",
        ),
        (rules.moves in _MOVES, "Moving", _MOVES.get(rules.moves, "")),
        (
            rules.battles,
            "Battles",
            "When enemy forces share an area, either commander may fight it out on the table, "
            "before the turn's first argument.",
        ),
    ]


def _arguing(rules: StoryRules) -> list[Rule]:
    shape = "Give an action, a result and three reasons" if rules.reasons else "Say what happens next"
    return [
        (
            True,
            "",
            f"{shape}. What succeeds is true from then on: write it down. You go on arguing after your character dies.",
        ),
        (
            rules.topics == "questions",
            "Questions",
            f"Pick one of the story's{', or ask your own,' * rules.own_questions} and answer it.",
        ),
        (
            rules.topics == "plot",
            "The plot",
            "Argue a part of it. Any part may be argued any number of times.",
        ),
        (
            rules.use_cards,
            "Cards",
            f"All roll, and from the highest down each picks {CARDS_EACH} of the {len(rules.pack)}: the action, "
            "the result and the reasons. A card may be played reversed. They return after the turn.",
        ),
        (rules.answers, "Answers", "Your argument may answer an earlier one, and is then its rival."),
        (
            rules.open_to_counters,
            "Counters",
            f"Anyone may {'pay a coin to ' * bool(rules.coins)}counter these with a rival: "
            f"{_kinds(rules.open_to_counters)}.",
        ),
        (
            rules.manners,
            "Three ways to answer",
            "“Yes, and” adds a result. “Yes, but” changes the result. “No, actually” replaces both action and result.",
        ),
        (
            rules.secrets,
            "Secrets",
            "An argument may have a truth behind it, written down for the referee alone.",
        ),
        (rules.plans, "Plans", "A plan that succeeds counts when a conflict is ranked."),
        (
            rules.conflicts == "marked",
            "Clues",
            "Means, motive and opportunity against one suspect allow an arrest, which is a conflict.",
        ),
    ]


def _ladder(rules: StoryRules) -> list[Grid]:
    if rules.rating != "ladder":
        return []
    weights = {rating: faces_for_rating(rules, rating) for rating in rules.ladder}
    rows = [[titled(rating), str(weight), chance_words(weight.chance)] for rating, weight in weights.items()]
    return [Grid(["Rating", "Wins on", "Chance"], rows)]


def _rating(rules: StoryRules) -> list[Rule]:
    ladder, faces, usual = rules.rating == "ladder", rules.rating == "faces", titled(rules.usual).lower()
    judge = "The referee" if rules.referee == "fixed" else "Name another player as your referee, who"
    others = [f"{_kinds([kind])}, {titled(rating).lower()}" for kind, rating in rules.usual_for.items()]
    liked, disliked = titled(rules.liked).lower(), titled(rules.disliked).lower()
    censor = (
        "The referee, or all the other players,"
        if rules.referee == "fixed"
        else "All the other players together"
    )
    return [
        (ladder and rules.always_usual, "", f"Every argument is {usual}."),
        (ladder and not rules.always_usual, "", f"{judge} rates it, starting from {usual}."),
        (
            ladder and not rules.always_usual and rules.referee == "chosen",
            "",
            f"Nobody rates a rival of their own argument. The next player who has none does, or else it is {usual}.",
        ),
        (
            ladder and others and not rules.always_usual,
            "Other starting points",
            f"{'; '.join(others).capitalize()}.",
        ),
        (
            rules.owners_rate,
            "Another's character",
            f"The argument is {liked} if they like it, and {disliked} if they object.",
        ),
        (rules.owners_resist, "Another's piece", f"Moving it against their will is {disliked} at best."),
        (
            faces,
            "",
            f"It wins on {f'1 to {rules.faces}' if rules.faces else 'no face'}. Each +1 adds a "
            "winning face, and each −1 takes one away.",
        ),
        (
            faces,
            "Weak and strong",
            "Anyone may call it weak (−1). Its maker may call it strong (+1) unless somebody objects.",
        ),
        (faces and rules.manner_modifiers, "Answers", "“Yes, and” is +1, and “no, actually” is −1."),
        (faces and rules.count_reasons, "Reasons", "−1 for each short of three."),
        (rules.rating == "votes", "Votes", "It has a winning face for each vote, its maker's included."),
        (not ladder, "Stupid", f"{censor} may throw it out."),
        (
            rules.failure_tokens,
            "Failure tokens",
            "A failed argument earns one, which re-rolls your next miss.",
        ),
    ]


def _rivals(rules: StoryRules) -> list[Rule]:
    all_miss = "everyone comes back" if rules.rivals == "restart" else "nothing happens"
    again = "a contest to the finish" if rules.second_chance == "restart" else "one more contest"
    opened = (
        "The referee marks the arguments that start one. If such an argument succeeds"
        if rules.conflicts == "marked"
        else "If one is called for"
    )
    return [
        (rules.links, "Links", "The referee links arguments that cannot both be true. They are rivals."),
        (
            True,
            "Rolling off",
            f"All roll, and those who miss drop out, until one is left. If the last ones miss together, {all_miss}.",
        ),
        (rules.rivals == "lapse", "", "In the ending everyone comes back instead."),
        (rules.second_chance != "none", "Second chance", f"When all miss, one of them may buy {again}."),
        (
            rules.conflicts != "none",
            "Conflicts",
            f"{opened}, the referee ranks the parties. Each argues an outcome, with no counters, and they roll in "
            "turn, strongest first, until one succeeds. If all miss, they argue again. Only the outcome is a fact.",
        ),
    ]


def _extras(rules: StoryRules) -> list[Rule]:
    free = " It is free." * rules.free_responses
    one_free = " Whoever last took the initiative has one free." * rules.free_encounter
    return [
        (rules.conflicts == "bought", "A conflict", "After another player's fight succeeds."),
        (
            rules.open_to_responses,
            "A response",
            f"To any of these that has succeeded: {_kinds(rules.open_to_responses)}.{free}",
        ),
        (rules.order == "initiative", "An unexpected event", "It needs no initiative."),
        (
            rules.order == "initiative",
            "An encounter",
            f"Between pieces in the same or neighbouring areas. It can win over a character that "
            f"nobody plays.{one_free}",
        ),
        (rules.trouble, "Trouble", "An argument to shake off a problem."),
        (
            rules.trials,
            "A trial",
            "With three players or more. Two plead, and the rest vote a strength. The middle vote "
            "counts, or the weaker of two. The oldest rolls.",
        ),
        (
            rules.speed_ups,
            "A speed-up",
            "Name a point. Everyone argues it for free, and they roll off until one wins.",
        ),
    ]


def _outcomes(rules: StoryRules) -> list[Grid]:
    rows = [[each.name, "yes" * each.peace] for each in rules.outcomes]
    return [Grid(["Pick one", "In peace?"], rows, (0.76, 0.24))] if rows else []


def _barriers(rules: StoryRules) -> list[Rule]:
    kinds = [(getattr(rules, f"{kind}_barriers"), titled(kind), text) for kind, text in _BARRIERS.items()]
    guarded = [name.lower() for in_force, name, _ in kinds[1:] if in_force and rules.conflicts == "marked"]
    conflict = f" For {listed(guarded)} barriers, each layer is a conflict." if guarded else ""
    crossing = f"Without leave to pass, each layer takes an argument to cross.{conflict}"
    return [(any(in_force for in_force, _, _ in kinds), "", crossing), *kinds]


def _ending(matrix: Matrix) -> list[Rule]:
    rules = matrix.rules
    ends = _ENDS[rules.ends].format(price=", for a coin" * bool(rules.coins), share=rules.spent_to_end)
    free = (
        f"If everyone passes{', or nobody has a coin, it ends for free' if rules.coins else ', it ends too'}."
    )
    last = f" The last turn is turn {matrix.turns}." * bool(matrix.turns)
    paid = rules.paid_ending if rules.coins else ()
    closings = [
        (True, _CLOSINGS[part][0], _CLOSINGS[part][1] + " A coin each." * (part in paid))
        for part in rules.ending
    ]
    return [(True, "", f"{ends} {free}{last}"), *closings]
