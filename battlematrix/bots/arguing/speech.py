"""Putting an argument into words: an action, a result, and reasons from the cards and the public table."""

import re
from collections.abc import Sequence
from random import Random

from battlematrix.arguments.cards import Played
from battlematrix.battle.arguing.cases import MOST_LETTERS
from battlematrix.battle.effects import all_kinds
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.battle.words import listed
from battlematrix.bots.arguing import phrases
from battlematrix.bots.arguing.events import Ploy
from battlematrix.bots.arguing.facts import Facts, counted, within
from battlematrix.bots.arguing.phrases import Telling, Theme

_REASONS = 3
_FIRST_PERSON = {"they": "we", "them": "us", "their": "our"}


class Speech:
    """One argument of one side."""

    def __init__(self, chance: Random, view: View, side: str) -> None:
        self._chance, self._view, self._side = chance, view, side
        self._said = " ".join(line.text for line in view.log if line.topic == "argument")

    def for_an_event(self, ploy: Ploy) -> str:
        view, about = self._view, ploy.about
        friendly = about is None or about.side == self._side
        name = "our men" if about is None else about.name if ploy.idea == "given-away" else _called(about)
        if telling := phrases.EVENTS.get(ploy.idea):
            gist, theme = self._gist(telling, name), telling.theme
        else:
            says = {idea.key: idea.says for kind in all_kinds() for idea, _ in kind.all_ideas()}
            ready = None if ploy.argue.effects else view.rules.ready_made[ploy.idea]
            words = ready.says.replace("TARGET", name) if ready else says[ploy.idea].format(name)
            gist, theme = words.strip().rstrip(".!"), "nerve"
        cited = [] if ploy.argue.cites is None else ["it follows from what has already happened to them"]
        facts = Facts(view, about).on(theme, friendly) if about else []
        return self._argued(gist or name, self._reasons(ploy.argue.cards, facts, theme, friendly, cited))

    def for_a_save(self, unit: Unit, cards: Sequence[Played]) -> str:
        facts = Facts(self._view, unit)
        telling = phrases.MELEE_SAVES if facts.in_melee else phrases.SAVES
        reasons = self._reasons(cards, facts.on(telling.theme, True), telling.theme, True)
        return self._argued(self._gist(telling, _called(unit)), reasons)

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
            reason
            if reason in facts
            else re.sub(r"\w+", lambda word: _FIRST_PERSON.get(word[0], word[0]), reason)
            for reason in self._reasons(cards, facts, "nerve", True)
        ]
        gist = f"{self._fresh(phrases.CLAIMS[standing])}, and {self._fresh(phrases.VERDICTS)}"
        return self._argued(gist, reasons)

    def _gist(self, telling: Telling, name: str) -> str:
        return f"{self._fresh(telling.actions).format(name)}, and {self._fresh(telling.results)}"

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
            choices = phrases.CARDS[card][which] if card in phrases.CARDS else unknown
            if left := [each for each in choices if each not in spoken]:
                spoken.append(self._fresh(left))
        wanted = max(_REASONS - len(spoken) - len(cited), 0)
        # The facts come strongest first, so the choice is among the leading few.
        leading = facts[: wanted + 1]
        chosen = self._chance.sample(leading, min(wanted, len(leading)))
        reasons = [*cited, *(fact for fact in facts if fact in chosen), *spoken]
        while len(reasons) < _REASONS:
            reasons.append(self._fresh([each for each in phrases.STOCK[theme][which] if each not in reasons]))
        return reasons

    def _argued(self, gist: str, reasons: list[str]) -> str:
        shape = self._chance.choice(phrases.SHAPES)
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


def _called(piece: Piece) -> str:
    """A name that "they" can follow."""
    if not isinstance(piece, Unit):
        return f"the troops at {piece.name}"
    return f"{piece.name}'s party" if piece.leader else piece.name
