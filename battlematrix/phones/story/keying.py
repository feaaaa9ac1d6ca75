"""A roll of real dice, keyed in one die at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from battlematrix.arguments.ladder import FACES
from battlematrix.interaction.panels import Button, Command, Heading, Item, Panel, Row
from battlematrix.remarks import Remark
from battlematrix.story.actions import Buy, Roll
from battlematrix.story.odds import DieWanted
from battlematrix.story.view import StoryView


class Keying:
    def __init__(self, action: Roll | Buy, act: Callable[[Roll | Buy], object]) -> None:
        """No step is taken until the last die is in."""
        self._action, self._act = action, act
        self._faces: tuple[int, ...] = ()
        self._wanted: DieWanted | None = None
        self._try(())

    def sheet(self, view: StoryView, leave: Command) -> Panel:
        items: list[Item] = []
        if wanted := self._wanted:
            player = view.player(wanted.argument.by)
            items += [Heading(player.name, player.colour, f"wins on {wanted.weight}")]
            items += [Remark(wanted.argument.words, "plain")]
        tries = [(*self._faces, face) for face in range(1, FACES + 1)]
        items.append(Row([Button(str(each[-1]), partial(self._try, each)) for each in tries]))
        items.append(Remark(f"So far: {', '.join(map(str, self._faces))}." * bool(self._faces)))
        back = partial(self._try, self._faces[:-1]) if self._faces else leave
        return Panel(f"Throw die {len(self._faces) + 1}", items, others=[Button("Back", back)], tall=True)

    def _try(self, faces: tuple[int, ...]) -> None:
        try:
            self._act(replace(self._action, dice=faces))
        except DieWanted as wanted:
            self._faces, self._wanted = faces, wanted
