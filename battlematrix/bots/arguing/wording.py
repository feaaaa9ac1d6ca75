"""Putting an argument into words: an action, a result, and reasons from the cards and the public table."""

import math
import re
from collections.abc import Iterator, Sequence
from random import Random

from battlematrix.arguments.cards import Played
from battlematrix.battle.arguing.cases import MOST_LETTERS
from battlematrix.battle.arguing.effects_in_force import is_disordered, is_prone
from battlematrix.battle.board import bases_of
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.battle.words import count, inches, listed, spaced
from battlematrix.bots.arguing import phrase_lists
from battlematrix.bots.arguing.choosing_events import Plan
from battlematrix.bots.arguing.phrase_lists import Phrasing, Theme
from battlematrix.geometry.bases import gaps

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

Fact = tuple[str, tuple[Theme, ...]]
"""A reason, and the arguments that it bears on."""

_REASONS = 3
_FIRST_PERSON = {"they": "we", "them": "us", "their": "our"}


class Wording:
    """One argument of one side."""

    def __init__(self, chance: Random, view: View, side: str) -> None:
        self._chance, self._view, self._side = chance, view, side
        self._said = " ".join(line.claim.words for line in view.log if line.claim)

    def for_an_event(self, plan: Plan) -> str:
        about, effect = plan.about, plan.effects[0]
        friendly = about is None or about.side == self._side
        theme = phrase_lists.THEMES.get(kind_of(effect).theme_of(effect), "nerve")
        cited = [] if plan.argue.cites is None else ["it follows from what has already happened to them"]
        facts = Facts(self._view, about).on(theme, friendly) if about else []
        reasons = self._reasons(plan.argue.cards, facts, theme, friendly, cited)
        if friendly and "TARGET" not in plan.says:
            reasons = [_in_the_first_person(reason) for reason in reasons]
        name = "them" if about is None else _called(about)
        return self._argued(plan.says.replace("TARGET", name).strip().rstrip(".!") or name, reasons)

    def for_a_save(self, unit: Unit, cards: Sequence[Played]) -> str:
        facts = Facts(self._view, unit)
        phrasing = phrase_lists.MELEE_SAVES if facts.in_melee else phrase_lists.SAVES
        reasons = self._reasons(cards, facts.on(phrasing.theme, True), phrasing.theme, True)
        return self._argued(self._gist(phrasing, _called(unit)), reasons)

    def for_the_victory(self, cards: Sequence[Played]) -> str:
        view = self._view
        scores = {score.side: score for score in view.score.scores} if view.score else {}
        own, facts, standing = scores.pop(self._side, None), [], "level"
        if own and scores:
            rival = max(scores.values(), key=lambda score: score.points)
            if own.points != rival.points:
                standing = "ahead" if own.points > rival.points else "behind"
            if own.objectives:
                facts.append(f"we hold {listed(within(view.objectives[n].name) for n in own.objectives)}")
            if own.stands:
                facts.append(f"we have cost the enemy {counted(own.stands, 'stand')}")
            held = {n for score in (own, *scores.values()) for n in score.objectives}
            denied = [each.name for n, each in enumerate(view.objectives) if n not in held]
            facts += [f"the enemy does not hold {within(name)}" for name in denied[:1]]
        if left := sum(len(unit.stands) for unit in view.units if unit.side == self._side):
            facts.append(f"we still have {counted(left, 'stand')} in the field")
        reasons = [
            reason if reason in facts else _in_the_first_person(reason)
            for reason in self._reasons(cards, facts, "nerve", True)
        ]
        gist = f"{self._fresh(phrase_lists.CLAIMS[standing])}, and {self._fresh(phrase_lists.VERDICTS)}"
        return self._argued(gist, reasons)

    def _gist(self, phrasing: Phrasing, name: str) -> str:
        return f"{self._fresh(phrasing.actions).format(name)}, and {self._fresh(phrasing.results)}"

    def _reasons(
        self,
        cards: Sequence[Played],
        facts: list[str],
        theme: Theme,
        friendly: bool,
        cited: Sequence[str] = (),
    ) -> list[str]:
        """Three in all: what is cited, then what the table shows, then the cards."""
        which = 0 if friendly else 1
        spoken: list[str] = []
        for card in (each.card for each in cards if each.role == "reason"):
            unknown = (
                f"{self._view.rules.cards[card].name.lower()} tells {'for' if friendly else 'against'} them",
            )
            choices = phrase_lists.CARDS[card][which] if card in phrase_lists.CARDS else unknown
            if left := [each for each in choices if each not in spoken]:
                spoken.append(self._fresh(left))
        wanted = max(_REASONS - len(spoken) - len(cited), 0)
        # The facts come strongest first, so the choice is among the leading few.
        leading = facts[: wanted + 1]
        chosen = self._chance.sample(leading, min(wanted, len(leading)))
        reasons = [*cited, *(fact for fact in facts if fact in chosen), *spoken]
        while len(reasons) < _REASONS:
            reasons.append(
                self._fresh([each for each in phrase_lists.STOCK[theme][which] if each not in reasons])
            )
        return reasons

    def _argued(self, gist: str, reasons: list[str]) -> str:
        shape = self._chance.choice(phrase_lists.SHAPES)
        for kept in range(len(reasons), 0, -1):
            if len(text := shape.format(gist=gist, reasons=listed(reasons[:kept]))) <= MOST_LETTERS:
                return text
        return f"{gist[: MOST_LETTERS - 1]}."

    def _fresh(self, choices: Sequence[str]) -> str:
        """One of those that this battle has heard least."""
        heard = [self._said.count(max(each.split("{}"), key=len)) for each in choices]
        return self._chance.choice(
            [each for each, times in zip(choices, heard, strict=True) if times == min(heard)]
        )


def _in_the_first_person(reason: str) -> str:
    return re.sub(r"\w+", lambda word: _FIRST_PERSON.get(word[0], word[0]), reason)


def _called(piece: Piece) -> str:
    """A name that "they" can follow."""
    if not isinstance(piece, Unit):
        return f"whoever is at {piece.name}"
    return f"{piece.name}'s party" if piece.leader else piece.name


class Facts:
    """What the public table says for a piece or against it, as reasons in an argument."""

    def __init__(self, view: View, piece: Piece) -> None:
        self._view, self._board = view, view.public()
        self._piece = shown = self._board.piece(piece.id)
        self._limits = view.rules.distances
        pieces = self._board.pieces
        apart = iter(gaps(shown.bases, bases_of(pieces)).min(axis=0).tolist())
        measured = [(min(next(apart) for _ in each.bases), each) for each in pieces]
        others = [pair for pair in measured if pair[1].id != shown.id]
        others.sort(key=lambda each: each[0])
        self._friends = [(apart, each) for apart, each in others if each.side == shown.side]
        self._enemies = [(apart, each) for apart, each in others if each.side != shown.side]
        _, self._shelter = view.terrain.shelter(shown.centre)

    @property
    def in_melee(self) -> bool:
        return any(apart <= self._limits.melee for apart, _ in self._enemies[:1])

    def on(self, theme: Theme, friendly: bool) -> list[str]:
        """The strongest first."""
        return [text for text, themes in (self._for() if friendly else self._against()) if theme in themes]

    def _for(self) -> Iterator[Fact]:
        piece, limits = self._piece, self._limits
        if self._shelter:
            # A sunken road gives cover, but "the shelter of the road" would be nonsense.
            named = self._view.rules.terrain[self._shelter].cover != "none"
            cover = (
                f"they have the shelter of the {spaced(self._shelter)}" if named else "they are in good cover"
            )
            yield cover, ("safety", "nerve")
        if isinstance(piece, Unit) and is_prone(self._board, piece):
            yield "they are lying low", ("safety",)
        friends = [(apart, each) for apart, each in self._friends if isinstance(each, Unit)]
        for leader in [each for apart, each in friends if each.leader and apart <= limits.leader][:1]:
            yield f"they are under the eye of {leader.name}", ("nerve", "fire", "march", "work", "safety")
        public = [each for each in self._view.objectives if not each.secret]
        for objective in [each for each in public if math.dist(each.at, piece.centre) <= limits.medium][:1]:
            near = math.dist(objective.at, piece.centre) <= 2 * limits.objective
            name = within(objective.name)
            yield (
                (f"they know how much hangs on {name}", ("nerve", "work"))
                if near
                else (f"they are nearly at {name}", ("march",))
            )
        for friend in [each for apart, each in friends if not each.leader and apart <= limits.group][:1]:
            yield f"they have {friend.name} close by", ("nerve", "work")
        if not piece.moving:
            yield "they have had time to settle", ("fire", "work", "safety")
        if isinstance(piece, Unit) and not piece.casualties:
            yield "they have had no losses so far", ("nerve", "march", "fire")
        for apart, enemy in self._enemies[:1]:
            if apart > limits.medium:
                yield "the enemy is a long way off", ("nerve", "march", "work", "safety")
            elif isinstance(enemy, Unit) and apart > limits.melee:
                yield f"they have {enemy.name} only {inches(apart, 0)} away", ("fire",)

    def _against(self) -> Iterator[Fact]:
        piece, limits = self._piece, self._limits
        if isinstance(piece, Unit):
            if is_disordered(self._board, piece, piece):
                yield "they are already in disorder", ("nerve", "fire", "march", "safety")
            if (lost := piece.strength - len(piece.stands)) > 0:
                yield (
                    f"they have lost {counted(lost, 'stand')} out of {counted(piece.strength)}",
                    ("nerve", "fire", "march"),
                )
        for apart, enemy in [each for each in self._enemies if isinstance(each[1], Unit)][:1]:
            if apart <= limits.melee:
                yield f"they have {enemy.name} on top of them", ("nerve", "fire", "march")
            elif apart <= limits.medium:
                yield f"they have {enemy.name} only {inches(apart, 0)} away", ("nerve", "march", "safety")
        if not any(apart <= limits.group for apart, _ in self._friends):
            yield "they have no friends near", ("nerve", "march", "fire")
        if not self._shelter:
            yield "they are out in the open", ("nerve", "safety")
        if piece.moving:
            yield "they have only just moved", ("fire", "safety")


def counted(number: int, thing: str = "") -> str:
    words = count(number, thing) if thing else str(number)
    return words.replace(str(number), _NUMBERS[number], 1) if 0 < number < len(_NUMBERS) else words


def within(name: str) -> str:
    """A name such as "The bridge", in the middle of a sentence."""
    return f"the {name[4:]}" if name.startswith("The ") else name
