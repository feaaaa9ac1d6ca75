"""Short questions: saves, losses, initiative, the last call, changing cards and closing arguments."""

from dataclasses import dataclass, field, replace
from functools import partial

from battlematrix.battle.actions import Action, Argue, Decline, Discard, PickLosses, TakeInitiative
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.pieces import Unit
from battlematrix.battle.previews.argument_descriptions import about_advice, about_score, odds_of
from battlematrix.battle.words import count, listed, plus, spaced
from battlematrix.content.base_model import Point
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.tool import Looking, Tool
from battlematrix.interaction.overlay import Cross, NameTag, Overlay
from battlematrix.interaction.panels import Button, Hand, HandCard, Item, Panel, Row, digit_key
from battlematrix.remarks import Remark


def hands_held(session: Session) -> list[Item]:
    """Those in the acting seat's view, only to be looked at."""
    hands = session.known.hands.values()
    return [Hand(session.view.rules, [*map(HandCard, hand)]) for hand in hands if hand]


def _cross_out(session: Session, overlay: Overlay, unit_id: str, numbers: tuple[int, ...]) -> None:
    if isinstance(unit := session.view.find(unit_id), Unit):
        overlay.look_at([unit.centre], 8)
        overlay.add(*(Cross(stand.centre, "gold") for stand in unit.stands if stand.number in numbers))
        overlay.add(NameTag(unit))


class SaveOffer(Looking):
    def panel(self) -> Panel:
        session, prompt, view = self.session, self.prompt, self.session.view
        rated = view.rules.saves == "rated"
        step_up = partial(session.step_up, prompt.player, not rated)
        decline = session.button("No save", Decline(), "N")
        waive = session.button("Don't ask again this round", Decline(for_round=True), "D")
        if not rated:
            cards = count(view.hand_sizes.get(prompt.player, 0), "card")
            holding = "" if prompt.side in view.real_cards else f" You hold {cards}."
            items: list[Item] = [Row([waive]), Remark(f"It would use this round's argument.{holding}")]
            items += hands_held(session) if session.solo else []
            argue = Button("Argue", step_up, "A")
            return Panel(prompt.text, items, replace(decline, key=""), [argue], keys={"N": decline.press})
        free = Argue(advised=not view.umpired)
        case = weigh(session.known, prompt.player, free, "save", prompt)
        label = "Put it to the umpire" if view.umpired else f"Roll as {spaced(case.advice.strength)}"
        items = [
            *([] if view.umpired else [odds_of(case.need or 0)]),
            Remark("Say why they survive. It costs nothing, and each hit gets a die."),
            Row([Button("Type it, or ask for a rating", step_up, "A"), waive]),
            *about_advice(view, case),
        ]
        return Panel(prompt.text, items, session.button(label, free, seat=prompt.player), [decline])

    def draw(self, overlay: Overlay) -> None:
        _cross_out(self.session, overlay, self.prompt.unit, self.prompt.stands)


@dataclass
class LossesDraft:
    stands: tuple[int, ...] = ()


class PickingLosses(Tool):
    @property
    def _draft(self) -> LossesDraft:
        return self.session.draft(LossesDraft, self.session.game.number(self.prompt.side))

    @property
    def _picked(self) -> tuple[int, ...]:
        return self._draft.stands or self.prompt.stands

    def panel(self) -> Panel:
        done = self.session.button("These fall", PickLosses(stands=self._picked))
        advice = Remark(f"{self.session.verb} a stand to lose it instead.")
        return Panel(self.prompt.text, [advice], done, [Button("Another", self._another, "Tab")])

    def point(self, point: Point) -> None:
        piece, stand = self.session.piece_at(point) or (None, None)
        if piece and stand and piece.id == self.prompt.unit and stand not in self._picked:
            self._draft.stands = (*self._picked[1:], stand)

    def draw(self, overlay: Overlay) -> None:
        _cross_out(self.session, overlay, self.prompt.unit, self._picked)

    def _another(self) -> None:
        picked = self._picked
        numbers = [stand.number for stand in self.session.view.troops(self.prompt.unit)[0].stands]
        following = numbers[numbers.index(picked[-1]) :] + numbers
        self._draft.stands = (*picked[1:], next(number for number in following if number not in picked))


class Initiative(Looking):
    def panel(self) -> Panel:
        first = self.session.button("Go first", TakeInitiative(first=True))
        last = self.session.button("Go last", TakeInitiative(first=False), "N")
        return Panel(self.prompt.text, self.about(), first, [last])


class ClosingOffer(Looking):
    shows_matrix = False

    def panel(self) -> Panel:
        session, prompt, view = self.session, self.prompt, self.session.view
        first, *claims = [
            Button(
                f"{view.name_of(each.player)} to argue",
                partial(session.step_up, each.player, True),
                "A" if number == 1 else digit_key(number),
            )
            for number, each in enumerate(session.asked, 1)
        ]
        name, decline = view.side(prompt.side).name, session.button("No claim", Decline(), "N")
        if prompt.needs:
            warning = "A side that makes no claim against another's has lost, whatever the score."
            question = f"{name}: give up the game?"
            give_up = partial(session.confirm, question, warning, "Give up", decline.press)
            title, decline = prompt.text, Button("Give up", give_up, "N")
            rivals = listed(plus(need.value) for need in prompt.needs)
            words = Remark(f"Against you: {rivals}. {warning}", "warning")
        else:
            title = f"{name}: argue that you won?"
            words = Remark(
                "Claims are rated, then roll off. A lone claim wins. With none, the score decides."
            )
        return Panel(title, [words, *about_score(view), *self.about()], first, [*claims, decline], tall=True)


class Poll(Looking):
    """The last call, or the change of cards. One press answers for everyone at the screen."""

    shows_matrix = False

    def panel(self) -> Panel:
        session, view = self.session, self.session.view
        if view.stage == "cards":
            title, everyone = f"Round {view.round}: cards", "Keep our cards"
            why = f"Anyone may discard before hands are filled. The pack has {view.pack}."
            own, named = "Change cards", "to look at their cards"
        else:
            title, everyone = f"Last call for round {view.round}", "No more arguments"
            why, own, named = "An argument that is not used now is lost.", "Argue", "to argue"
        alone = session.solo and len(session.asked) == 1
        # A player's key stays the same as others finish.
        seats = [seat for side in view.order for seat in view.side(side).seats if session.is_here(seat)]
        buttons = [
            Button(
                own if alone else f"{view.name_of(prompt.player)} {named}",
                partial(self._step_up, prompt.player),
                digit_key(seats.index(prompt.player) + 1),
            )
            for prompt in session.asked
        ]
        items: list[Item] = [Remark(why), *(Row([button]) for button in buttons if not alone)]
        items += [*(hands_held(session) if session.solo else ()), *self.about()]
        return Panel(title, items, Button(everyone, partial(pass_for_all, session)), buttons * alone)

    def _step_up(self, player: str) -> None:
        self.session.about = self.looked_at or None
        self.session.step_up(player, with_cards=True)


def pass_for_all(session: Session) -> None:
    answer: Action = Discard() if session.view.stage == "cards" else Decline()
    for prompt in session.asked:
        if not session.act(answer, prompt.player):
            return


@dataclass
class DiscardDraft:
    places: set[int] = field(default_factory=set)
    """In the hand."""


class Discarding(Tool):
    shows_matrix = False

    def panel(self) -> Panel:
        session, player, view = self.session, self.prompt.player, self.session.known
        hand = view.hands.get(player, ())
        going = session.draft(DiscardDraft, view.round, hand).places
        cards = [
            HandCard(card, partial(going.symmetric_difference_update, {place}), "discard" * (place in going))
            for place, card in enumerate(hand)
        ]
        discard = Discard(cards=tuple(hand[place] for place in sorted(going)))
        main = session.button(f"Discard {count(len(going), 'card')}" if going else "Keep them all", discard)
        advice = Remark(f"{session.verb} any that you want to change. The pack has {view.pack}.")
        return Panel(f"{view.name_of(player)}: your cards", [Hand(view.rules, cards), advice], main)

    def cancel(self) -> bool:
        self.session.step_down()
        return True
