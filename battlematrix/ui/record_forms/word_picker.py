"""A dialog for a list of words, such as a unit's traits. They are clicked or typed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from battlematrix.content.word_parsing import NOT, keyword
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.widgets.panel_layout import Card, Text
from battlematrix.ui.widgets.text_box import TextBox

_LONGEST = 600


class WordPicker(Dialog):
    at_top = True

    def __init__(
        self,
        app: App,
        title: str,
        known: Mapping[str, str],
        now: Sequence[str],
        done: Callable[[list[str]], object],
        may_negate: bool = False,
    ) -> None:
        super().__init__(self._card, 640, over=app.dialog)
        self._app, self._title, self._known, self._done, self._may_negate = (
            app,
            title,
            known,
            done,
            may_negate,
        )
        self._box = TextBox(", ".join(now), most=_LONGEST)
        self._box.leaves = ("Enter", "Esc")

    def open(self, key: str = "") -> None:
        self._box.start(key)
        self._app.lay_over(self)

    @property
    def _words(self) -> list[str]:
        typed = filter(None, (keyword(each) for each in self._box.text.split(",")))
        return [NOT + word[len(NOT) :] if word.startswith("not-") else word for word in typed]

    def _card(self) -> Card:
        words, buttons = self._words, []
        for word, label in self._known.items():
            lacking = NOT + word in words
            shown = f"Not {label.lower()}" if lacking else label
            buttons.append(Button(shown, partial(self._step, word), on=lacking or word in words))
        advice = "Click them, or type them with commas between."
        if self._may_negate:
            advice += " All must hold. A second click means “not”."
        answers = [Button("Done", self._finish, "Enter", primary=True), Button("Cancel", self._close, "Esc")]
        return Card(self._title, [Text(advice), self._box.item("None"), Row(buttons), Row(answers)])

    def _step(self, word: str) -> None:
        words = self._words
        following = [NOT + word] * self._may_negate if word in words else [word] * (NOT + word not in words)
        self._box.text = ", ".join([each for each in words if each.removeprefix(NOT) != word] + following)
        self._box.start()

    def _close(self) -> None:
        self._app.lay_over(self._over)

    def _finish(self) -> None:
        self._close()
        self._done(self._words)
