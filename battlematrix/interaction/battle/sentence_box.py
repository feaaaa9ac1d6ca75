"""The box in which a player or the umpire says what happens, with its readings and the library behind it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from battlematrix.battle.arguing.cases import MOST_LETTERS
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.arguing.size import WEIGHING
from battlematrix.battle.previews.argument_descriptions import odds_and_size
from battlematrix.battle.view import Case
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.content.limits import NAME_LETTERS
from battlematrix.content.timing import Timing
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused
from battlematrix.interaction.battle.effect_editor import draw_claim
from battlematrix.interaction.battle.library_pages import group_panel, groups_of
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.overlay import Overlay
from battlematrix.interaction.panels import Button, Choice, Command, Item, Panel, Row, TextField, back_button
from battlematrix.progress import in_progress
from battlematrix.remarks import Remark
from battlematrix.sentences.readers import READERS
from battlematrix.sentences.readings import MOST_READINGS, Reading, unaimed
from battlematrix.sentences.smaller_readings import smaller_readings

PAUSE = 0.15
"""Seconds without typing after which the sentence is read."""


@dataclass
class SentenceDraft:
    """The part of a draft that the box keeps."""

    words: dict[str, str] = field(default_factory=dict)
    """The sentence has the blank name. Words for a ready-made argument have its key."""
    group: str = ""
    """The page of the library that is open."""
    reading: Reading | None = None
    """The one that was taken."""

    @property
    def sentence(self) -> str:
        return self.words.get("", "")


class SentenceBox:
    """A tool's first step. The tool overrides what is done with whatever is picked."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._read_for: Hashable = None
        self._found: list[tuple[Reading, Choice]] | None = None
        """None until there is a sentence and it has been read."""
        self._lit = 0
        self._due = 0.0

    @property
    def draft(self) -> SentenceDraft:
        raise NotImplementedError

    @property
    def side(self) -> str:
        return UMPIRE

    @property
    def hand(self) -> Sequence[str]:
        return ()

    def fill_in(self, effects: Sequence[Effect], timing: Timing) -> None:
        """Goes on to the usual form, with these in it."""
        raise NotImplementedError

    def fill_in_reading(self, reading: Reading) -> None:
        view = self.session.known
        self.fill_in(reading.effects(view), reading.timing(view))

    def weigh(self, reading: Reading) -> Case | str | None:
        """Its case, or what is wrong with it. None if nothing is rolled for."""
        return None

    def pick(self, key: str, event: ReadyMade) -> None:
        """From the library."""
        self._take(unaimed(self.side, key, event))

    @property
    def is_pointing(self) -> bool:
        return bool(self.draft.reading and self.draft.reading.missing)

    def panel(self, title: str, buttons: Sequence[Button], back: Button) -> Panel:
        """`buttons` are the tool's own ways to begin."""
        session, draft = self.session, self.draft
        if draft.reading and draft.reading.missing:
            *lines, question = draft.reading.lines(session.known)
            items: list[Item] = [
                Remark(question, "gold", big=True),
                *(Remark(f"• {x}", "plain") for x in lines),
            ]
            return Panel(
                draft.reading.name,
                items,
                others=[back_button(self.cancel)],
                advice=question * (not session.touch),
            )
        groups = session.cached(("library", *self.hand), lambda: groups_of(session.known, self.hand))
        if draft.group in groups:
            return group_panel(groups, draft.group, self._open, self._pick, back_button(self.cancel))
        pages = [
            Button(name, partial(self._open, name), "Ctrl+L" * (n == 0)) for n, name in enumerate(groups)
        ]
        if session.public or not draft.sentence.strip():
            items = [Row(buttons), Remark("Or pick from the library:"), Row(pages)]
            items = [self._field, *items] if not session.public else items
            waiting = None if session.touch else Button("Take it", self._take_the_lit, enabled=False)
            return Panel(title, items, waiting, [back], tall=True, advice=self._advice)
        more = Row([*buttons, replace(pages[0], label="Library")])
        keys: dict[str, Command] = {"↑": partial(self._light, -1), "↓": partial(self._light, 1)}
        choices = [
            replace(choice, button=replace(choice.button, on=n == self._lit))
            for n, (_, choice) in enumerate(self._found or ())
        ]
        unread = Remark("Nothing in the library fits that. It can go on record as a plain fact.", "plain")
        record = Button("Just a fact", self._record, "Ctrl+J")
        if self._found == []:
            items = [self._field, unread, Remark(self._by_words_alone, "faint"), more]
        else:
            items = [self._field, *choices, replace(more, buttons=[*more.buttons, record])]
        label = "Put it on record" if self._found == [] else "Take it"
        main = Button(label, self._take_the_lit, meaning="take the reading")
        return Panel(title, items, main, [back], keys=keys, advice=self._advice)

    def tick(self) -> bool:
        """Reads the sentence once the typing has paused. True if it did."""
        return not self.session.public and self.session.now >= self._due and self._read()

    def point(self, point: Point) -> None:
        """Gives the reading that was taken what it lacks, or aims it afresh."""
        if reading := self.draft.reading:
            found = self.session.piece_at(point)
            try:
                reading = reading.pointed(self.session.known, point, found[0] if found else None)
                self._take(self._smaller(reading) or reading)
            except Refused as refusal:
                self.session.complaint = str(refusal)

    def cancel(self) -> bool:
        """Back to the box. False if that is showing."""
        draft, was_away = self.draft, self.is_pointing or bool(self.draft.group)
        if self.is_pointing:
            draft.reading = None
        draft.group = ""
        return was_away

    def draw(self, overlay: Overlay) -> None:
        """The lit reading in gold, over the others."""
        session, taken = self.session, self.draft.reading
        overlay.animated |= session.now < self._due
        readings, lit = [reading for reading, _ in self._found or () if not self.draft.group], self._lit
        if taken and taken.missing:
            readings, lit = [taken], 0
            table = session.view.field.table
            pieces = [piece.centre for piece in session.view.pieces]
            overlay.look_at(pieces if taken.missing == "unit" else [(0, 0), (table.width, table.depth)], 3)
        for n, reading in sorted(enumerate(readings), key=lambda each: each[0] == lit):
            if reading.missing in (None, "trigger"):
                claim = reading.effects(session.known), reading.timing(session.known)
                draw_claim(
                    session.view,
                    overlay,
                    *claim,
                    "gold" if n == lit else "plain",
                    n == lit and not reading.missing,
                )

    @property
    def _field(self) -> TextField:
        example = "Say what happens: “their guns run out of powder”"
        return TextField(
            "What happens", self.draft.sentence, self._write, MOST_LETTERS, "Tab", example, command_line=True
        )

    @property
    def _advice(self) -> str:
        if self.session.touch:
            return ""
        return "Type what happens. Enter takes the lit reading, and ↑ ↓ light another. Nothing is spent yet."

    @property
    def _by_words_alone(self) -> str:
        """Why the sentence was not read by its meaning, if it was not."""
        reader = READERS.best(self.session.known.rules)
        if reader and reader.model:
            return ""
        if READERS.is_loading:
            return "Only its words were matched, since the sentence model is not ready yet."
        return "Only its words were matched. The computer that runs the game has no sentence model."

    def _write(self, text: str) -> None:
        self.draft.words[""] = text
        if self.session.handheld:
            self._read()  # The page has waited for the pause.
        else:
            self._due = self.session.now + PAUSE

    def _read(self, wait: bool = False) -> bool:
        view, text = self.session.known, self.draft.sentence.strip()
        reader = READERS.best(view.rules, wait)
        wanted = (text, view.seat, view.number, text and reader)
        if wanted == self._read_for:
            return False
        self._read_for, self._found, self._lit = wanted, None, 0
        if reader and text:
            readings = reader.read(view, text, self.side)
            if smaller := readings and self._smaller(readings[0]):
                readings = [smaller, *readings][:MOST_READINGS]
            self._found = [
                (each, self._choice(each, n)) for n, each in enumerate(in_progress(readings, WEIGHING), 1)
            ]
        return True

    def _smaller(self, reading: Reading) -> Reading | None:
        """For one that is stupid: the nearest form that is not, or that needs pointing at."""
        forms = list(smaller_readings(reading)) if self._is_stupid(reading) else []
        return next((each for each in in_progress(forms, WEIGHING) if not self._is_stupid(each)), None)

    def _is_stupid(self, reading: Reading) -> bool:
        case = None if reading.missing else self.weigh(reading)
        return isinstance(case, Case) and case.advice.strength == "stupid"

    def _choice(self, reading: Reading, number: int) -> Choice:
        view = self.session.known
        lines = [
            Remark(line, "gold" if line == reading.question else "plain") for line in reading.lines(view)
        ]
        meaning = "/".join((reading.name, *(each.text for each in lines)))
        button = Button(reading.name, partial(self._take, reading), f"Ctrl+{number}", meaning=meaning)
        case = None if reading.missing else self.weigh(reading)
        odds, size = odds_and_size(view, case) if case else ("", Remark(""))
        return Choice(button, [*lines, size], odds)

    def _light(self, step: int) -> None:
        self._read()
        self._lit = (self._lit + step) % len(self._found) if self._found else 0

    def _take_the_lit(self) -> None:
        """If the sentence has changed since it was read, and nothing fits it, that is said first."""
        changed = self._read(wait=True)
        if self._found:
            self._take(self._found[self._lit][0])
        elif not changed:
            self._record()

    def _take(self, reading: Reading) -> None:
        if not reading.missing:
            self.fill_in_reading(reading)
        self.draft.reading, self.draft.group = reading, ""

    def _record(self) -> None:
        self.fill_in([Effect(kind="note", value=self.draft.sentence.strip()[:NAME_LETTERS])], Timing())
        self.draft.reading = None

    def _open(self, group: str) -> None:
        self.draft.group = group

    def _pick(self, key: str, event: ReadyMade) -> None:
        self.draft.group = ""
        self.pick(key, event)
