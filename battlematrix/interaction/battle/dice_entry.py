"""A call for dice: one press to let the program roll, or real ones keyed in."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.actions import Roll
from battlematrix.battle.dice_modes import REAL_DICE
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.pieces import Piece
from battlematrix.battle.words import dice_count, plus, reason
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.tool import Looking
from battlematrix.interaction.overlay import NameTag, Outline, Overlay, Path
from battlematrix.interaction.panels import Button, Command, Item, KeyedDice, Panel, Row
from battlematrix.remarks import fact

_SECONDS_TO_CORRECT = 1.5


@dataclass
class DiceDraft:
    keyed: list[int] = field(default_factory=list)
    """Faces, or the successes at each need."""
    counting: bool = False


class Rolling(Looking):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.view_changed()

    def view_changed(self) -> None:
        self._keyed_at: float | None = None
        self.session.wanted_in_view = [piece.centre for piece in self._pieces]
        face, self.session.first_die = self.session.first_die, None
        if face and not self._draft.keyed:
            self._key(face)

    @property
    def _draft(self) -> DiceDraft:
        draft = self.session.draft(DiceDraft, self.session.game.number(self.prompt.side))
        if not draft.keyed:
            draft.counting = self.session.counts_successes and self._countable
        return draft

    @property
    def _countable(self) -> bool:
        """For one die, its face is as quick, and a key that meant two things would be mistaken."""
        return bool(self.prompt.each) and self.prompt.dice > 1

    @property
    def _dice_by_need(self) -> Counter[int]:
        return Counter(self.prompt.each)

    @property
    def _complete(self) -> bool:
        draft = self._draft
        return len(draft.keyed) == (len(self._dice_by_need) if draft.counting else self.prompt.dice)

    @property
    def _pieces(self) -> list[Piece]:
        return [piece for each in self.prompt.pieces if (piece := self.session.view.find(each))]

    def needs(self) -> tuple[Need, ...]:
        return self.prompt.needs

    def tick(self) -> bool:
        # With a keyboard it is one key a die: the last confirms them all, after a moment in which to correct it.
        waited = self._keyed_at is not None and self.session.now > self._keyed_at + _SECONDS_TO_CORRECT
        if waited and self._complete and not self.session.touch:
            self._confirm()
        return False

    def panel(self) -> Panel:
        session, prompt, draft = self.session, self.prompt, self._draft
        needs = [fact(reason(need).capitalize() or "Need", plus(need.value), "gold") for need in prompt.needs]
        if session.view.dice[prompt.side] not in REAL_DICE:
            return Panel(prompt.text, needs, session.button("Roll", Roll()))
        more = [session.button("Roll for me", Roll(), "R")]
        if self._countable:
            more.append(Button("Just the successes", self._switch, "S", on=draft.counting))
        items, keys = self._successes() if draft.counting else self._faces()
        return Panel(
            prompt.text,
            [*items, Row(more), *needs],
            Button("Confirm", self._confirm, enabled=self._complete),
            [Button("Correct", draft.keyed.pop, "Del", enabled=bool(draft.keyed))],
            keys=keys,
            advice=f"Key in {'how many succeeded' if draft.counting else 'each die'}.",
        )

    def draw(self, overlay: Overlay) -> None:
        super().draw(overlay)
        pieces = self._pieces
        overlay.look_at((piece.centre for piece in pieces), 4)
        overlay.add(Path([piece.centre for piece in pieces], width=1, dashed=True))
        overlay.add(*(Outline(piece.bases) for piece in pieces), *map(NameTag, pieces))

    def _faces(self) -> tuple[list[Item], dict[str, Command]]:
        prompt, wanted = self.prompt, not self._complete
        buttons = [Button(str(n), partial(self._key, n), enabled=wanted) for n in range(1, FACES + 1)]
        differing_needs = prompt.each if len(set(prompt.each)) > 1 else ()
        dice = KeyedDice(tuple(self._draft.keyed), prompt.dice, differing_needs)
        return [dice, Row(buttons)], {button.label: button.press for button in buttons if wanted}

    def _successes(self) -> tuple[list[Item], dict[str, Command]]:
        keyed = self._draft.keyed
        items: list[Item] = []
        for place, (need, dice) in enumerate(self._dice_by_need.items()):
            said = str(keyed[place]) if place < len(keyed) else "–"
            items.append(fact(f"Successes of {dice_count(dice)} at {plus(need)}", said, "gold", big=True))
            if place == len(keyed):
                items.append(Row([Button(str(n), partial(self._key, n)) for n in range(dice + 1)]))
        return items, {str(digit): partial(self._key_digit, digit) for digit in range(10)}

    def _key(self, number: int) -> None:
        draft = self._draft
        draft.keyed.append(number)
        self._keyed_at = self.session.now

    def _key_digit(self, digit: int) -> None:
        """A second digit soon after the first joins it, where so many dice were rolled."""
        dice, keyed = list(self._dice_by_need.values()), self._draft.keyed
        soon = self._keyed_at is not None and self.session.now < self._keyed_at + _SECONDS_TO_CORRECT
        if keyed and keyed[-1] and soon and keyed[-1] * 10 + digit <= dice[len(keyed) - 1]:
            self._key(keyed.pop() * 10 + digit)
        elif not self._complete and digit <= dice[len(keyed)]:
            self._key(digit)
        elif not self._complete:
            rolled = dice[len(keyed)]
            self.session.complaint = f"Only {dice_count(rolled)} {'was' if rolled == 1 else 'were'} rolled."

    def _switch(self) -> None:
        draft = self._draft
        self.session.counts_successes = not draft.counting
        draft.keyed.clear()

    def _confirm(self) -> None:
        draft, self._keyed_at = self._draft, None
        keyed = tuple(draft.keyed)
        if self.session.act(Roll(successes=keyed) if draft.counting else Roll(faces=keyed)):
            draft.keyed, draft.counting = [], False
