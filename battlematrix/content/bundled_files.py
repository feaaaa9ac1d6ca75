"""The scenarios, armies, rulesets and assets that come with the program."""

from pathlib import Path
from typing import Literal, get_args

Folder = Literal["scenarios", "stories", "armies", "rulesets", "rulesets/stories"]

DEFAULT_RULES = "battle-matrix-cards"

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data folders inside the package; a checkout keeps them beside it.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
FOLDERS = frozenset(DATA / folder for folder in get_args(Folder))


def bundled(folder: Folder) -> dict[str, Path]:
    return {path.stem: path for path in sorted((DATA / folder).glob("*.yaml"))}


def is_bundled(file: str) -> bool:
    return Path(file).parent in FOLDERS


def is_preset(file: str) -> bool:
    """Whether it is one of the two rulesets that the other presets are based on."""
    return Path(file) in (DATA / "rulesets" / "battle-matrix.yaml", DATA / "rulesets" / "pbom.yaml")
