"""Making up an argument: first the box, and then the form, with its cards and its odds before the roll."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.arguing.cases import MOST_LETTERS
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.arguing.smaller_claims import Claim
from battlematrix.battle.dice_modes import REAL_DICE
from battlematrix.battle.previews.aims_and_reserves import uses_left
from battlematrix.battle.previews.argument_descriptions import (
    about_advice,
    about_effects,
    about_shortfalls,
    about_suits,
    outcome_of,
    prospects,
)
from battlematrix.battle.triggers.words import claim_words
from battlematrix.battle.view import Case, Occasion
from battlematrix.battle.words import spaced
from battlematrix.content.argument_rules import OwnArgument, ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.content.timing import Timing
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.battle.argument_draft import ArgumentDraft, ArgumentPreview
from battlematrix.interaction.battle.effect_editor import EffectEditor, EffectList, draw_case
from battlematrix.interaction.battle.sentence_box import SentenceBox
from battlematrix.interaction.battle.session import Session, occasion_of
from battlematrix.interaction.battle.timing_editor import TimingDraft
from battlematrix.interaction.battle.tool import Drag, Tool, switch
from battlematrix.interaction.overlay import DeploymentZone, Outline, Overlay
from battlematrix.interaction.panels import (
    Button,
    Command,
    Hand,
    HandCard,
    Item,
    Options,
    Panel,
    Row,
    TextField,
    back_button,
)
from battlematrix.remarks import Remark
from battlematrix.sentences.readings import Reading

_TITLES: dict[Occasion, str] = {"event": "argue", "save": "argue for a save", "closing": "closing argument"}


class _ArgumentBox(SentenceBox):
    def __init__(
        self, session: Session, preview: Callable[[], ArgumentPreview], choose: Callable[[str | None], None]
    ) -> None:
        super().__init__(session)
        self._preview, self._choose = preview, choose

    @property
    def draft(self) -> ArgumentDraft:
        return self._preview().draft

    @property
    def side(self) -> str:
        return self.session.side

    @property
    def hand(self) -> Sequence[str]:
        return self._preview().hand

    def fill_in(self, effects: Sequence[Effect], timing: Timing) -> None:
        self._choose(None)
        self.draft.own, self.draft.own_timing = EffectList(list(effects)), TimingDraft(timing)

    def fill_in_reading(self, reading: Reading) -> None:
        if not reading.own:
            super().fill_in_reading(reading)
            return
        self._choose(reading.own)
        draft, argue = self.draft, reading.argument(self.session.known)
        draft.about, draft.at = argue.about, argue.at
        draft.write(draft.sentence)

    def weigh(self, reading: Reading) -> Case | str:
        return self._preview().trying(reading.argument(self.session.known))

    def pick(self, key: str, event: ReadyMade) -> None:
        view = self.session.known
        if key in view.rules.ready_made and key not in view.own_arguments.get(self.side, {}):
            self._choose(key)
            self.draft.write(self.draft.sentence or self.draft.text)
        else:
            super().pick(key, event)


class Composer(Tool):
    shows_matrix = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._last: ArgumentPreview | None = None
        self._box = _ArgumentBox(session, lambda: self._preview, self._choose)
        self._own = EffectEditor(
            session,
            lambda: self._draft.own,
            lambda: (session.side, self._draft.secret),
            self._aim,
            lambda: self._draft.timing,
        )
        ready, session.ready_made = session.ready_made, None
        if ready and self._preview.occasion == "event":
            self._choose(ready)
            self._draft.about = session.about

    @property
    def _player(self) -> str:
        assert self.session.floor, "this tool is used only by a player who has the floor"
        return self.session.floor

    @property
    def _question(self) -> Hashable:
        """An event that is refused, withdrawn or undone leaves this as it was, and so finds its draft again."""
        session, prompt = self.session, self.session.prompt
        if prompt and occasion_of(prompt) != "event":
            return (prompt.task, session.turn, prompt.unit, prompt.stands)
        # The umpire's view and the table's differ from the player's only in arguments that were secret.
        return sum(each.player == self._player for each in session.game.view(self._player).arguments)

    @property
    def _preview(self) -> ArgumentPreview:
        session, last = self.session, self._last
        if last is None or last.view is not session.known:
            occasion, draft = occasion_of(session.prompt), session.draft(ArgumentDraft, self._question)
            saving = self.prompt if occasion == "save" else None
            last = self._last = ArgumentPreview(session.known, self._player, occasion, saving, draft)
        return last

    @property
    def _draft(self) -> ArgumentDraft:
        return self._preview.draft

    @property
    def _choosing(self) -> bool:
        return self._preview.occasion == "event" and not self._draft.chosen

    @property
    def reads_sentences(self) -> bool:
        return self._choosing and not (self._box.is_pointing or self._draft.group)

    def tick(self) -> bool:
        return self.reads_sentences and self._box.tick()

    def panel(self) -> Panel:
        if self._choosing:
            return self._box_panel()
        if form := self._own.panel():
            return form
        session, preview, draft = self.session, self._preview, self._draft
        view, (picked, case) = preview.view, preview.weighed()
        ready = preview.ready
        main, more = self._ways_to_go(case)
        remarks, sums = prospects(view, case, session.bots or session.game.bots), list[Remark]()
        more += [*self._secrecy(), *self._when(case)]
        if sized := preview.sized():
            for remark in (*about_advice(view, sized), *about_shortfalls(view, sized)):
                if isinstance(case, str) and case.endswith(remark.text):
                    continue  # The refusal has given this reason already.
                # The adviser's sums go last, so that they never push the cards out of sight.
                (remarks if remark.tone == "warning" else sums).append(remark)
            if (claim := preview.smaller()) is not None:
                words = "; ".join(claim_words(view, claim, sized.timing))
                remarks.append(Remark(f"A smaller claim would be allowed: {words}.", "gold"))
                more.append(Button("Smaller claim", partial(self._claim, claim, sized.timing), "L"))
        items: list[Item] = [Row(more), *remarks]
        usual = case.text if isinstance(case, Case) and not draft.text else ""
        items.append(TextField("Say it aloud, or type it", draft.text, draft.write, MOST_LETTERS, "Y", usual))
        if ready and isinstance(case, Case):
            items += about_effects(view, case.effects, case.timing)
        elif ready:
            items.append(Remark(f"{outcome_of(ready)}.", "gold"))
        elif preview.occasion == "event":
            items += self._own.items()
        parts = {place: f"as {role}" for place, role in picked.items()}
        cards = [
            HandCard(card, partial(preview.toggle, n), parts.get(n, ""), partial(preview.recast, n))
            for n, card in enumerate(preview.hand)
        ]
        keys = self._own.keys() | {"V": partial(preview.recast, max(picked, default=-1))}
        worths = [
            Button(str(n), partial(setattr, draft, "points", n), on=n == draft.points)
            for n in preview.points_to_key
        ]
        keys |= {button.label: button.press for button in worths[:10]}
        die_keys = {} if worths or not main.enabled else self._die_keys(case)
        keys |= die_keys
        items += [
            Hand(view.rules, cards),
            *about_suits(view, preview.hand, sized),
            Remark("Key in what the cards that you play are worth:" * bool(worths)),
            Row(worths),
        ]
        if earlier := preview.citable:
            cites = draft.cites if draft.cites in earlier else None
            cite = partial(setattr, draft, "cites")
            items.append(Options("Cites", {None: "nothing", **earlier}, cites, cite, "C", folded=True))
        aimed = ready is not None and ready.about != "everyone"
        is_placed = bool(draft.reading and not ready)
        advice = f"{session.verb} the table to aim it. " * aimed
        advice += "Throw your die and key it in. " * bool(die_keys)
        if cards:
            advice += f"{session.verb} a card to play it or keep it, and its caption to change its part."
        title = f"{view.name_of(self._player)}: {ready.name.lower() if ready else _TITLES[preview.occasion]}"
        return Panel(
            title, [*items, *sums], main, [back_button(self.cancel)], not (aimed or is_placed), keys, advice
        )

    def point(self, point: Point) -> None:
        if not self._choosing:
            self._own.point(point)
        elif self._box.is_pointing:
            self._box.point(point)

    def grab(self, point: Point) -> Drag | None:
        return self._own.grab(point)

    def cancel(self) -> bool:
        draft = self._draft
        if self._preview.occasion == "event" and draft.chosen:
            draft.chosen = False
        elif not self._box.cancel():
            vars(draft).update({"put_aside": True} if draft.written else vars(ArgumentDraft()))
            self.session.step_down()
        return True

    def draw(self, overlay: Overlay) -> None:
        if self._choosing:
            self._box.draw(overlay)
            self._own.draw_cursor(overlay)
            return
        preview, side = self._preview, self.session.side
        view, case = preview.view, preview.weighed()[1]
        ready = preview.ready
        if preview.saving and (piece := view.find(preview.saving.unit)):
            overlay.add(Outline(piece.bases))
        if ready and ready.about == "own-zone":
            overlay.under.append(DeploymentZone(side, alone=True))
        if ready and isinstance(case, Case) and not self._own.when.is_open:
            draw_case(view, overlay, case, look=False)
        elif ready:
            pieces = {"friend": view.friends(side), "enemy": view.enemies(side)}.get(ready.about, ())
            places = view.side(side).zone if ready.about == "own-zone" else [p.centre for p in pieces]
            overlay.look_at(places, 3)
        self._own.draw(overlay, effects=not ready)

    def _box_panel(self) -> Panel:
        view, hand, draft = self._preview.view, self._preview.hand, self._draft
        buttons = [
            Button(uses_left(each), partial(self._choose, key), f"Ctrl+{n}" * (n < 10), enabled=each.uses > 0)
            for n, (key, each) in enumerate(view.own_arguments.get(self.session.side, {}).items(), 4)
        ]
        if draft.put_aside and (draft.text or (draft.own.effects and not draft.ready)):
            buttons.append(Button("Back to the one I was making", self._resume, "Ctrl+B"))
        buttons.append(Button("Fill in a form", partial(self._choose, None), "Ctrl+F"))
        title = f"{view.name_of(self._player)}: what happens?"
        panel = self._box.panel(title, buttons, back_button(self.cancel, "Cancel"))
        if self._box.is_pointing:
            return replace(panel, keys=self._own.keys())
        if draft.group:
            return panel
        cards: list[Item] = [Hand(view.rules, [*map(HandCard, hand)]), *about_suits(view, hand)]
        return replace(panel, items=[*panel.items, *cards])

    def _ways_to_go(self, case: Case | str) -> tuple[Button, list[Button]]:
        put = Button("Roll", partial(self._put, False))
        if isinstance(case, str):
            return replace(put, enabled=False), []
        if case.occasion == "event" and self._player not in self.session.view.may_argue:
            return replace(put, label="Wait for your moment", enabled=False), []
        possible = (case.need or 0) <= FACES
        if case.judge is None:
            return replace(put, enabled=possible), []
        ask = f"Put it to {self.session.view.name_of(case.judge)}"
        if self._preview.may_take_advice(case):
            advised = Button(f"Roll as {spaced(case.advice.strength)}", partial(self._put, True))
            return advised, [replace(put, label=f"{ask} for a rating", key="R")]
        return replace(put, label=ask, enabled=case.rated or possible), []

    def _die_keys(self, case: Case | str) -> dict[str, Command]:
        """With real dice, the face puts the argument too, if its roll would come next."""
        session = self.session
        if isinstance(case, str) or case.occasion != "event" or case.secret or session.touch:
            return {}
        advised = case.judge is not None
        if session.view.dice[case.side] not in REAL_DICE or (
            advised and not self._preview.may_take_advice(case)
        ):
            return {}

        def throw(face: int) -> None:
            self._put(advised)
            session.first_die = face if session.prompt and session.prompt.roll == "argument" else None

        return {str(face): partial(throw, face) for face in range(1, FACES + 1)}

    def _claim(self, effects: Claim, timing: Timing | None) -> None:
        draft = self._draft
        draft.words[""] = draft.text
        draft.ready, draft.own = None, EffectList(list(effects))
        draft.own_timing = TimingDraft(timing or Timing())

    def _when(self, case: Case | str) -> list[Button]:
        """A ready-made argument's own `when` is where the form starts."""
        timing = case.timing if isinstance(case, Case) else None
        return [self._own.when.button(timing)] * (
            self._preview.occasion == "event" and not isinstance(self._preview.ready, OwnArgument)
        )

    def _secrecy(self) -> list[Button]:
        private = self._preview.occasion == "event" and self.session.view.seat != TABLE
        return [switch("In secret", self._draft, "secret", "S")] * private

    def _choose(self, ready: str | None) -> None:
        draft = self._draft
        if draft.put_aside:
            # Trying a ready-made argument does not cost the player their own.
            own, timing = (draft.own, draft.own_timing) if ready else (EffectList(), TimingDraft())
            words, secret = {"": draft.sentence}, draft.secret and bool(draft.sentence)
            vars(draft).update(vars(ArgumentDraft(own=own, words=words, own_timing=timing, secret=secret)))
        if ready != draft.ready:
            draft.ready_timing = TimingDraft()
        draft.chosen, draft.ready, draft.about = True, ready, draft.about or self.session.about

    def _resume(self) -> None:
        self._draft.chosen, self._draft.put_aside = True, False

    def _aim(self, point: Point) -> None:
        draft, found = self._draft, self.session.piece_at(point)
        if self._choosing or self._follows_its_reading:
            self._box.point(point)
        else:
            draft.about, draft.at = found[0].id if found else draft.about, point

    @property
    def _follows_its_reading(self) -> bool:
        """Once the form has changed it, pointing must not put the reading back."""
        draft, view = self._draft, self.session.known
        reading = None if draft.ready else draft.reading
        claim = (tuple(draft.own.effects), draft.own_timing.kept)
        return reading is not None and claim == (reading.effects(view), reading.timing(view))

    def _put(self, advised: bool) -> None:
        session, draft = self.session, self._draft
        words = {draft.ready or "": draft.text}
        said = replace(
            draft, chosen=False, put_aside=True, picked=None, picked_from=(), words=words, reading=None
        )
        share = session.draft_sharer(
            replace(said, own=EffectList(), own_timing=TimingDraft()) if draft.ready else said, self._question
        )
        if session.act(self._preview.action(advised)):
            draft.chosen, draft.put_aside = False, True
            if not draft.secret and not session.solo:
                share()
