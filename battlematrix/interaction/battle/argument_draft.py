"""An argument being made up: its plain data, and its cards and odds as things stand."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import get_args

from battlematrix.arguments.cards import Played, Role, free_role, most_points
from battlematrix.battle.actions import Argue
from battlematrix.battle.arguing.cases import TooLarge, weigh
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.smaller_claims import Claim, smaller_claim
from battlematrix.battle.view import Case, Occasion, Prompt, View
from battlematrix.bots.arguing.choosing_cards import cards_for, one_card
from battlematrix.content.argument_rules import OwnArgument, ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import side_of
from battlematrix.errors import Refused
from battlematrix.interaction.battle.effect_editor import EffectList
from battlematrix.interaction.battle.sentence_box import SentenceDraft
from battlematrix.interaction.battle.timing_editor import TimingDraft

_WORTH, _WORTH_AGAINST_THE_ODDS = 1.5, 3
"""The least that an event is taken to be worth, in stands. The first spends only spare or strong cards."""
Picked = dict[int, Role]
"""Cards by their place in the hand."""


@dataclass
class ArgumentDraft(SentenceDraft):
    chosen: bool = False
    """Its player has gone on from the box to the form."""
    put_aside: bool = False
    """It was sent or left, and is offered again."""
    ready: str | None = None
    about: str | None = None
    at: Point | None = None
    own: EffectList = field(default_factory=EffectList)
    own_timing: TimingDraft = field(default_factory=TimingDraft)
    ready_timing: TimingDraft = field(default_factory=TimingDraft)
    """In place of the ready-made argument's own `when`, if it has one."""
    secret: bool = False
    cites: int | None = None
    points: int = 0
    """What the cards played are worth, where they are real ones."""
    picked: Picked | None = None
    """None until the player touches a card: those that the computer would play are picked for them."""
    picked_from: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return self.words.get(self.ready or "", "")

    @property
    def timing(self) -> TimingDraft:
        return self.ready_timing if self.ready else self.own_timing

    @property
    def written(self) -> bool:
        """Whether it holds anything that its player would be sorry to lose."""
        return any(self.words.values()) or self.own != EffectList()

    def write(self, text: str) -> None:
        self.words[self.ready or ""] = text


class ArgumentPreview:
    def __init__(
        self, view: View, player: str, occasion: Occasion, saving: Prompt | None, draft: ArgumentDraft
    ) -> None:
        self.view, self.player, self.occasion, self.saving, self.draft = view, player, occasion, saving, draft
        kinds = {"event": view.rules.events, "save": view.rules.saves, "closing": "card"}
        self._by_cards = kinds[occasion] == "card"
        self._weighed: tuple[object, Picked, Case | str] | None = None
        self._too_large: Case | None = None
        self._tried: dict[Hashable, Case | str] = {}
        self._smaller: dict[Hashable, Claim | None] = {}

    @property
    def ready(self) -> ReadyMade | None:
        return self.view.ready_made(side_of(self.player)).get(self.draft.ready or "")

    @property
    def _takes_cards(self) -> bool:
        return self._by_cards and not (self.draft.chosen and isinstance(self.ready, OwnArgument))

    @property
    def hand(self) -> tuple[str, ...]:
        """The cards that it could use."""
        return self.view.hands.get(self.player, ()) if self._takes_cards else ()

    @cached_property
    def _forecast(self) -> Forecast:
        return Forecast(self.view, side_of(self.player), wary=True)

    def trying(self, argue: Argue) -> Case | str:
        """Another claim's case, with the cards that would be picked for it."""
        if argue not in self._tried:
            draft = ArgumentDraft(chosen=True, ready=argue.ready_made, about=argue.about, at=argue.at)
            draft.own, draft.own_timing = EffectList(list(argue.effects)), TimingDraft(argue.timing)
            other = ArgumentPreview(self.view, self.player, self.occasion, self.saving, draft)
            other._forecast = self._forecast
            self._tried[argue] = other.weighed()[1]
        return self._tried[argue]

    def sized(self) -> Case | None:
        """The case, even if it is too large to be put."""
        case = self.weighed()[1]
        return case if isinstance(case, Case) else self._too_large

    def smaller(self) -> Claim | None:
        """For a claim that could be stopped: the nearest that could not."""
        case = self.sized()
        if case is None or not case.effects or case.own or not case.advice.may_be_stopped:
            return None
        if (key := (case.effects, case.cited, case.timing)) not in self._smaller:
            self._smaller[key] = smaller_claim(self._forecast, *key)
        return self._smaller[key]

    @property
    def points_to_key(self) -> range:
        """What real cards could be worth. Empty if its maker holds none, or it takes none."""
        rules = self.view.rules
        real = side_of(self.player) in self.view.real_cards and rules.uses_cards and self._takes_cards
        return range(most_points(rules) + 1 if real else 0)

    @property
    def citable(self) -> dict[int, str]:
        """Earlier arguments by their numbers, the latest first."""
        fixed = self.occasion == "closing" or isinstance(self.ready, OwnArgument)
        earlier = () if fixed else reversed(self.view.citable(self.player))
        return {each.number: each.name for each in earlier if self.draft.secret or not each.secret}

    def weighed(self) -> tuple[Picked, Case | str]:
        """The cards in use, and the case or what is wrong with it."""
        picked = self.draft.picked if self.draft.picked_from == self.hand else None
        key = (self._argue(picked or {}), picked is None)
        if self._weighed is None or self._weighed[0] != key:
            cards = self._sensible_cards() if picked is None else picked
            self._weighed = (key, cards, self._case(cards))
        return self._weighed[1:]

    def action(self, advised: bool = False) -> Argue:
        return self._argue(self.weighed()[0], advised)

    def may_take_advice(self, case: Case) -> bool:
        """Whether the adviser's rating may stand in for an opponent's."""
        ready = self.ready
        of_one_unit = self.occasion == "save" or (ready is not None and ready.about in ("friend", "enemy"))
        return case.rated and of_one_unit and not case.refusable and not self.view.umpired

    def toggle(self, index: int) -> None:
        picked = dict(self.weighed()[0])
        if picked.pop(index, None) is None:
            picked[index] = free_role(picked.values())
        self.draft.picked, self.draft.picked_from = picked, self.hand

    def recast(self, index: int) -> None:
        """The card takes the next part, and swaps with any card that had it."""
        picked, roles = self.weighed()[0], get_args(Role)
        if old := picked.get(index):
            new = roles[(roles.index(old) + 1) % len(roles)]
            swapped = {i: old if role == new != "reason" else role for i, role in picked.items()}
            self.draft.picked, self.draft.picked_from = swapped | {index: new}, self.hand

    @property
    def _name(self) -> str:
        """That of the reading, unless the form has made something else of it."""
        draft, reading = self.draft, self.draft.reading
        if reading is None or draft.ready:
            return ""
        before, now = (
            {(e.kind, e.what) for e in each} for each in (reading.effects(self.view), draft.own.effects)
        )
        return reading.name if now and now <= before else ""

    def _argue(self, picked: Picked, advised: bool = False) -> Argue:
        draft = self.draft
        return Argue(
            text=draft.text.strip() or self._name,
            name=self._name,
            effects=tuple(draft.own.effects) if self.occasion == "event" and not draft.ready else (),
            ready_made=draft.ready,
            about=draft.about if draft.ready else None,
            at=draft.at if draft.ready else None,
            cards=tuple(Played(card=self.hand[index], role=role) for index, role in picked.items()),
            points=draft.points if self._takes_cards else 0,
            cites=draft.cites if draft.cites in self.citable else None,
            secret=draft.secret,
            advised=advised,
            **vars(draft.timing.kept),
        )

    def _sensible_cards(self) -> Picked:
        """As the computer would play them, but more freely for an event that would probably fail."""
        if not self.hand or isinstance(case := self._case({}), str):
            return {}
        if case.occasion == "closing":
            cards = one_card(self.view, self.player)
        elif self.saving:
            cards = cards_for(self.view, case, len(self.saving.stands)).cards
        else:
            size = case.advice.size.stands if case.advice.size else 0
            cards, chance, _ = cards_for(self.view, case, max(size, _WORTH))
            if chance < 1 / 2:
                cards = cards_for(self.view, case, max(size, _WORTH_AGAINST_THE_ODDS)).cards
        picked: Picked = {}
        for each in cards:
            place = next(n for n, card in enumerate(self.hand) if card == each.card and n not in picked)
            picked[place] = free_role(picked.values())
        return dict(sorted(picked.items()))

    def _case(self, picked: Picked) -> Case | str:
        self._too_large, argue = None, self._argue(picked)
        try:
            return weigh(self.view, self.player, argue, self.occasion, self.saving, self._forecast)
        except Refused as refusal:
            self._too_large = refusal.case if isinstance(refusal, TooLarge) else None
            return str(refusal)
