"""The army files that any battle can use: the player's own, and the bundled ones."""

from dataclasses import dataclass
from pathlib import Path

from battlematrix.content.bundled_files import bundled
from battlematrix.content.loading import load_army
from battlematrix.content.scenario import Army, UnitEntry
from battlematrix.errors import BadFile
from battlematrix.ui.settings import armies_folder, files_in


@dataclass(frozen=True)
class ArmyFile:
    path: Path
    army: Army | None
    problem: str = ""

    def __str__(self) -> str:
        if self.army is None:
            return f"{self.path.name} · {self.problem}"
        return f"{self.army.name} · {strength_of(self.army.units)}"


def strength_of(units: tuple[UnitEntry, ...]) -> str:
    stands = sum(unit.stands for unit in units)
    return f"{len(units)} unit{'s' * (len(units) != 1)}, {stands} stand{'s' * (stands != 1)}"


def read_army_file(path: Path) -> ArmyFile:
    try:
        return ArmyFile(path, load_army(path))
    except BadFile as error:
        return ArmyFile(path, None, error.problems[0].message)


def all_armies() -> list[ArmyFile]:
    """The armies that can be read, the player's own first."""
    paths = [*files_in(armies_folder()), *bundled("armies").values()]
    return [each for each in map(read_army_file, paths) if each.army]
