"""What the window remembers between starts, and where games are kept."""

import json
import os
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, PrivateAttr, ValidationError

from battlematrix.battle.dice_modes import DiceMode
from battlematrix.disk.atomic_write import cause_of, write_whole
from battlematrix.disk.formats import NewerFormat, Record, read_record, salvage_record, write_record
from battlematrix.disk.home_folder import home
from battlematrix.disk.locks import Lock
from battlematrix.ui.projector_calibration import Calibration

MOVABLE = "window"
"""In place of a display's number: the table is in an ordinary window."""

_REMEMBERED = 30
_LOCK_WAIT = 1


def games_folder() -> Path:
    return home() / "games"


def rulesets_folder() -> Path:
    return home() / "rulesets"


def scenarios_folder() -> Path:
    return home() / "scenarios"


def armies_folder() -> Path:
    return home() / "armies"


def files_in(folder: Path, pattern: str = "*.y*ml") -> list[Path]:
    """In order of name. A folder that cannot be read has none."""
    with suppress(OSError):
        return sorted(folder.glob(pattern), key=lambda path: path.name.casefold())
    return []


def deleted_folder() -> Path:
    return home() / "deleted"


def drafts_folder() -> Path:
    return home() / "drafts"


def cache_folder() -> Path:
    """The folder for files that can be deleted and made again."""
    return home() / "cache"


def _file() -> Path:
    return home() / "settings.json"


def _as_path(text: str) -> str:
    if b"\0" in os.fsencode(text):
        raise ValueError("not a path")
    return text


_PathText = Annotated[str, AfterValidator(_as_path)]


class Settings(BaseModel):
    centimetres: bool = False
    dice: DiceMode = "automatic"
    counts_successes: bool = False
    """Real dice were last keyed in as a number of successes."""
    beside_table: bool = False
    """Figures stand on a real table with no projector, so places are given in words."""
    lenient: bool = False
    real_cards: bool = False
    level: str = "regular"
    """The computer's level in a solo game."""
    pace: Literal["steady", "slow", "step"] = "steady"
    """The pace of the computer's turn."""
    model_declined: bool = False
    """The sentence model is no longer offered beside the box."""
    paper: Literal["a4", "letter"] = "a4"
    browsed: _PathText = ""
    """The folder that a file was last looked for in."""
    elsewhere: list[_PathText] = []
    """Games kept outside the games folder."""
    projecting: bool = False
    """The table window was open when the program last stopped."""
    table_display: Annotated[str, Field(pattern=rf"^({MOVABLE}|[1-9][0-9]?)$")] = MOVABLE
    table_takes_orders: bool = True
    """Otherwise the table window has no buttons, and touches only measure."""
    table_look: Literal["map", "overlay"] = "map"
    table_names_turned: bool = True
    """Each unit's name faces its own side's edge."""
    calibrations: dict[str, Calibration] = {}
    """By display."""

    _kept: Record = PrivateAttr({})
    """The values as last read or written. Only those that differ from these are written."""
    _unreadable: list[str] = PrivateAttr([])
    _news: str = PrivateAttr("")
    _failing: bool = PrivateAttr(False)

    @classmethod
    def load(cls) -> "Settings":
        """Reads the settings. Whatever cannot be read takes its default, so the program always starts."""
        try:
            stored, damage = _read()
        except NewerFormat as newer:
            stored, damage = _sifted(newer.record)[0], ""
        except OSError:
            stored, damage = {}, ""
        sound, lost, displays = _sifted(stored)
        settings = cls.model_validate(sound)
        settings._kept, settings._unreadable = settings.model_dump(mode="json"), displays
        if lost and not damage:
            damage = f"{_file()}: there is a wrong value for {', '.join(dict.fromkeys(lost))}."
        if damage or displays:
            settings._set_aside(damage)
        return settings

    @property
    def unreadable(self) -> list[str]:
        """Displays whose calibration was found damaged at this start."""
        return self._unreadable

    def take_news(self) -> str:
        """A message about trouble with the file. It is returned only once."""
        news, self._news = self._news, ""
        return news

    def choose(self, name: str, value: object) -> None:
        """Changes a setting, and saves it."""
        setattr(self, name, value)
        if name == "beside_table":
            # No drag matches real figures exactly.
            self.lenient = bool(value)
        self.save()

    def save(self) -> None:
        """Merges the changes into the file as it is now, since another copy of the program may have changed it."""
        if (values := self.model_dump(mode="json")) == self._kept:
            return
        try:
            with closing(Lock(_file(), _LOCK_WAIT)):
                write_record("settings", _file(), _merged(_stored(), self._kept, values))
        except NewerFormat:
            self._fail(f"{_file()} belongs to a newer Battle Matrix, and is left as it is.")
        except OSError as error:
            self._fail(f"Cannot write {_file()}: {cause_of(error)}. It will be tried again.")
        else:
            self._kept, self._failing = values, False

    def remember(self, path: Path) -> None:
        path = path.resolve()
        if path.parent != games_folder().resolve():
            self.elsewhere = list(dict.fromkeys([str(path), *self.elsewhere]))[:_REMEMBERED]
            self.save()
            if self._failing:
                # Or Continue might lead to an older file of the same game, with nothing said.
                self._news = f"This game is in {path}. That cannot be noted in {_file()}, so next time use Open a file."

    def saved_games(self) -> list[tuple[Path, datetime]]:
        """Each saved game and when it was last played, the latest first."""
        found = {}
        for path in (*files_in(games_folder(), "*.battle"), *map(Path, self.elsewhere)):
            with suppress(OSError, ValueError):
                # One file may go by two spellings, on a disk that takes no notice of capitals.
                facts = path.stat()
                same = (facts.st_dev, facts.st_ino or path)
                found[same] = (path, datetime.fromtimestamp(facts.st_mtime))
        return sorted(found.values(), key=lambda each: each[1], reverse=True)

    def _fail(self, why: str) -> None:
        if not self._failing:
            self._news = f"Your settings cannot be saved, but they hold until you quit. {why}"
        self._failing = True

    def _set_aside(self, damage: str) -> None:
        """Copies a damaged file before it is mended, since a slip in typing may be its only fault."""
        copy, where = _file().with_name("settings-damaged.json"), ""
        with suppress(NewerFormat, OSError), closing(Lock(_file(), _LOCK_WAIT)):
            sound = _stored()
            write_whole(copy, _file().read_bytes(), overwrite=True)
            write_record("settings", _file(), sound)
            where = f" The damaged file is kept as {copy.name}, in the same folder."
        if damage:
            self._news = f"{damage} Settings that could be read are kept, and any others are reset.{where}"


def _read() -> tuple[Record, str]:
    """As much as can be read, and what is wrong with the file. Raises NewerFormat or OSError."""
    try:
        return read_record("settings", _file()), ""
    except json.JSONDecodeError as error:
        damage = (
            f"{_file()}, line {error.lineno}: a comma, quote, bracket or value is missing or out of place."
        )
    except ValueError:
        damage = f"{_file()} is damaged."
    return salvage_record("settings", _file(), Settings.model_fields), damage


def _stored() -> Record:
    """All of the file that is sound. Raises NewerFormat or OSError."""
    try:
        return _sifted(_read()[0])[0]
    except FileNotFoundError:
        return {}


def _sifted(stored: Record) -> tuple[Record, list[str], list[str]]:
    """The values that are sound, the keys of the rest, and the displays whose calibrations were left out."""
    try:
        Settings.model_validate(stored)
    except ValidationError as error:
        places = [tuple(map(str, problem["loc"])) for problem in error.errors()]
    else:
        return stored, [], []
    displays = [place[1] for place in places if place[:1] == ("calibrations",) and place[1:]]
    lost = [place[0] for place in places if place and not (place[0] == "calibrations" and place[1:])]
    sound = {key: value for key, value in stored.items() if key not in lost}
    if displays:
        sound["calibrations"] = {
            key: each for key, each in sound["calibrations"].items() if key not in displays
        }
    return sound, lost, displays


def _merged(theirs: Record, before: Record, ours: Record) -> Record:
    def laid_over(theirs: Record, before: Record, ours: Record) -> Record:
        return ours | theirs | {key: value for key, value in ours.items() if value != before.get(key)}

    calibrations = laid_over(*(each.get("calibrations", {}) for each in (theirs, before, ours)))
    games = list(dict.fromkeys([*ours["elsewhere"][:1], *theirs.get("elsewhere", ()), *ours["elsewhere"]]))
    return laid_over(theirs, before, ours) | {"calibrations": calibrations, "elsewhere": games[:_REMEMBERED]}
