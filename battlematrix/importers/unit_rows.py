"""One row of an army list as a unit, with a note for each cell that is not wholly understood."""

import math
import re
import unicodedata
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from battlematrix.content import limits
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.troop_words import Reading, Vocabulary, is_blank
from battlematrix.content.word_parsing import listing, parse_name, parse_trait, quoted, suggestion
from battlematrix.importers.columns import HEADERS, Layout
from battlematrix.importers.sheets import Row

_ABOUT = re.compile(r"^(?:c\.?|ca\.?|approx\.?|about|[~≈'+])\s*|\s*(?:[*?+]|\[\w+\])$")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,.' ’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?(?!\d|e[-+]?\d)")
_PLAIN = re.compile(r"\d{1,12}(?:[.,]\d{1,20})?(?:e[-+]?\d{1,2})?(?!\d)")
_DATE = re.compile(r"\d+([-/.])\d+\1\d+|\d+:\d\d")
_SMALL_ARMS = ("hand-to-hand", "spear", "bow", "musket", "rifle")
_POUNDS = re.compile(r"(\d{1,3})[ -]?(?:pdr|pounder|pr)s?\b", re.IGNORECASE)
_SMOOTHBORE_POUNDS = (1, 3, 4, 6, 8, 9, 12, 24, 32)
_PERIOD_WEAPONS = {
    ("ancient", "infantry"): "spear",
    ("musket", "infantry"): "musket",
    ("modern", "artillery"): "rifled-artillery",
}
_BETWEEN_TRAITS = re.compile(r"[,;/|\n\[\]]| and | & ")
_MOST_ORDINARY_STANDS = 12
_SPREADSHEETS_OWN = re.compile(r"\d{4}-\d\d-\d\d( [\d:]+)?|#[A-Z/0]+[!?]|#N/A")


class Doubt(NamedTuple):
    """A cell whose meaning the user may want to give."""

    field: str
    text: str


class RowReader:
    def __init__(
        self, layout: Layout, row: Row, vocabulary: Vocabulary, rules: Ruleset, men_per_stand: int
    ) -> None:
        self._layout, self._row, self._vocabulary = layout, row, vocabulary
        self._rules, self._men_per_stand = rules, men_per_stand
        names = (row.cell(column) for column in (layout.columns["name"], *layout.spare_names))
        self.name = next(filter(None, names), "")
        self.notes: list[str] = []
        self.doubts: list[Doubt] = []
        self.assumed_weapon = ""
        """The unit's weapon, if the row does not state it."""

    def unit(self, period: str, sums_rows_above: bool) -> dict[str, Any]:
        """The unit as an army file has it. Raises ValueError with the reason for leaving the row out."""
        if not self.name:
            raise ValueError("it has no name.")
        self._refuse_a_total(sums_rows_above)
        field, words = self._troop_words()
        unit: dict[str, Any] = {"name": parse_name(self.name), "type": words.type or "infantry"}
        if weapon := self._weapon(field, words, unit["type"], period):
            unit["weapon"] = weapon
        is_leader = self._is_ticked("leader") or words.has("leader") or self._is_named_as_leader()
        unit |= self._leader() if is_leader else {"stands": self._stands()}
        if self._is_ticked("hidden"):
            unit["hidden"] = True
        if traits := self._traits():
            unit["traits"] = traits
        if not words.clear or words.has_rival_types or field == "name":
            taken = unit["type"] + (" leader" if is_leader else "")
            armed = weapon or self._rules.troops[unit["type"]].weapon
            unknown = f" Not known: {listing(map(quoted, words.unknown))}." if words.unknown else ""
            self._note(field, f"{taken}, with {armed}", unknown)
        if _SPREADSHEETS_OWN.fullmatch(self.name):
            self.notes.append(f"the name {quoted(self.name)} is kept, but looks like a date or an error.")
        if extra := [cell for cell in self._row.cells[len(self._layout.header.cells) :] if cell]:
            self.notes.append(f"{quoted(extra[0])} has no header and is not read. Is a cell split in two?")
        return unit

    @cached_property
    def size(self) -> Fraction | None:
        """The number of men or stands, as typed."""
        count = parse_count(self._cell("men") or self._cell("stands"))
        return count[0] if count else None

    @property
    def is_formation(self) -> bool:
        """Whether it is named as a brigade, a division or the like."""
        return self._vocabulary.read(self.name).has("formation")

    @property
    def periods(self) -> set[str]:
        """The periods that its words belong to. A name such as Tiger Company counts only where there is no type."""
        cells = (self._cell("type") or self.name, self._cell("weapon"))
        return {term.period for cell in cells for term in self._vocabulary.read(cell).terms}

    def _cell(self, field: str) -> str:
        text = self.name if field == "name" else self._row.cell(self._layout.columns.get(field))
        return "" if is_blank(text) else text

    def _note(self, field: str, taken: str, more: str = "") -> None:
        self.notes.append(f"{quoted(self._cell(field))} ({field}) is taken as {taken}.{more}")
        self.doubts.append(Doubt(field, self._cell(field)))

    def _refusal(self, field: str, why: str) -> ValueError:
        self.doubts.append(Doubt(field, self._cell(field)))
        return ValueError(f"{quoted(self._cell(field))} {why}".strip())

    def _refuse_a_total(self, sums_rows_above: bool) -> None:
        for field in ("name", "type"):
            if self._vocabulary.read(self._cell(field)).has("total"):
                if field == "type" or sums_rows_above or not self._looks_like_a_unit():
                    raise self._refusal(field, "is a total.")
                self._note(field, "a unit, and not a total")
        if self._vocabulary.is_defined_by_user(self.name) and self._vocabulary.read(self.name).has("skip"):
            raise self._refusal("name", "is not a unit of troops.")

    def _looks_like_a_unit(self) -> bool:
        """It has a type, an ordinary size, and a name that says more than what is being added up."""
        named, last = map(self._vocabulary.read, (self.name, self.name.split()[-1]))
        says_more = bool(named.unknown) or sum(not (term.type or term.role) for term in named.terms) > 1
        most = _MOST_ORDINARY_STANDS * (self._men_per_stand if self._cell("men") else 1)
        is_ordinary = bool(self._cell("type")) and (self.size or 1) <= most
        return is_ordinary and says_more and not (self.is_formation or last.has("total"))

    def _troop_words(self) -> tuple[str, Reading]:
        """The field that gives the troop type, which is the name if the type's cell does not, and its words."""
        words, named = (self._vocabulary.read(self._cell(field)) for field in ("type", "name"))
        if words.type or words.has("leader"):
            return "type", words
        if words.has("skip"):
            raise self._refusal("type", "is not a unit of troops.")
        if words.has("heading") or (words.has("formation") and words.clear):
            raise self._refusal("type", "is a heading.")
        typed = self._cell("type")
        if any(term.weapon for term in words.terms) and self._vocabulary.is_defined_by_user(typed):
            return "type", words
        is_heading = not typed and (self.size is None or self.is_formation)
        if not is_heading and (named.has("leader") or any(term.rank > 2 for term in named.terms)):
            if typed:
                self._note("type", "nothing, since it is not a troop type")
            return "name", named
        if not typed:
            raise self._refusal("name", "has no type.")
        raise self._refusal("type", f"is not a troop type. {suggestion(typed, self._rules.troops)}")

    def _weapon(self, field: str, words: Reading, troop_type: str, period: str) -> str:
        """From the weapon's cell, or else the type's, the name or the list's period. Blank for the type's own."""
        own = self._rules.troops[troop_type].weapon
        cell, named = self._vocabulary.read(self._cell("weapon")), self._vocabulary.read(self.name)
        typed = self._vocabulary.is_defined_by_user

        def fitting(reading: Reading, source: str) -> list[str]:
            # The gunners' own carbines are not the battery's weapon.
            barred = _SMALL_ARMS if troop_type == "artillery" and not typed(self._cell(source)) else ()
            return [each for each in reading.weapons(troop_type) if each not in barred]

        given, implied = fitting(cell, "weapon"), fitting(words, field)
        names_a_gun = cell.type == "artillery" and (
            troop_type == "vehicle" or any(t.rank for t in cell.terms)
        )
        if not given and names_a_gun and troop_type in ("infantry", "vehicle"):
            given = cell.weapons("artillery") or ["rifled-artillery"] * (troop_type == "vehicle")
        weapon = next(iter(given + implied), "")
        if not weapon and named.type == troop_type and (hinted := fitting(named, "name")) and named.clear:
            weapon = hinted[0]
            if weapon != own:
                self.notes.append(f"{quoted(self.name)} is given {weapon}, from its name.")
        if not weapon and troop_type == "artillery" and self._has_a_rifled_calibre(period):
            weapon = "rifled-artillery"
        weapon = weapon or _PERIOD_WEAPONS.get((period, troop_type), "")
        if not given and not (implied and any(term.weapon for term in words.terms)):
            self.assumed_weapon = weapon or own
        if self._cell("weapon"):
            if len(given) != 1 or not cell.clear:
                self._note("weapon", weapon or own)
        elif words.clear and (len(implied) > 1 or (not weapon and any(term.vague for term in words.terms))):
            self._note(field, f"{troop_type}, with {weapon or own}")
        return weapon

    def _has_a_rifled_calibre(self, period: str) -> bool:
        text = " ".join(map(self._cell, ("weapon", "type", "name")))
        if pounds := _POUNDS.search(text):
            return period != "musket" and int(pounds[1]) not in _SMOOTHBORE_POUNDS
        named = self._vocabulary.read(self.name)
        return any(term.type == "artillery" and term.as_gun for term in named.terms)

    def _traits(self) -> list[str]:
        """Words parted by commas or the like. A space joins words, as in `heavy armour`."""
        traits = []
        for text in filter(str.strip, _BETWEEN_TRAITS.split(self._cell("traits"))):
            try:
                traits.append(parse_trait(text))
            except ValueError as error:
                self.notes.append(f"a trait is left out: {error}")
        if len(traits := list(dict.fromkeys(traits))) > limits.TRAITS:
            self.notes.append(f"only its first {limits.TRAITS} traits are read.")
        return traits[: limits.TRAITS]

    def _is_ticked(self, field: str) -> bool:
        if not self._cell(field):
            return False
        words = self._vocabulary.read(self._cell(field))
        titled = field == "leader" and words.has("leader") and not words.unknown
        answer = (words.has("yes") or titled) and not words.has("no")
        if words.unknown or len(words.terms) != 1 or not (answer or words.has("no")):
            self._note(field, "yes" if answer else "no")
        return answer

    def _is_named_as_leader(self) -> bool:
        """A row of one man, or a lone stand called General or HQ, where the list has no word on leaders."""
        if self._cell("leader") or self.size not in (None, 1) or self.is_formation:
            return False
        first_word = self._vocabulary.read(self.name.split()[0])
        named = self._vocabulary.read(self.name)
        is_titled = (first_word.has("leader") and not named.type) or (named.has("leader") and named.clear)
        if is_titled:
            self._note("name", "a leader")
        return is_titled

    def _leader(self) -> dict[str, Any]:
        for field, most in (("stands", 1), ("men", 1.5 * self._men_per_stand)):
            count = parse_count(self._cell(field))
            if self._cell(field) and (count is None or count[0] > most):
                cell = quoted(self._cell(field))
                self.notes.append(f"{cell} ({field}) is taken as 1 stand, since a leader has one.")
                break
        return {"leader": True}

    def _stands(self) -> int:
        if not self._layout.has_sizes:
            return 1
        fields = [field for field in ("stands", "men") if self._cell(field)]
        if not fields:
            raise ValueError(f"{quoted(self.name)} has no stands or men.")
        for field in fields:
            if stands := self._count(field):
                if field != fields[0]:
                    self._note(fields[0], f"{_stands_in_words(stands)}, from the men")
                return stands
        wanted = "a whole number of stands, from 1 up" if fields[0] == "stands" else "a number"
        raise self._refusal(fields[0], f"is not {wanted}.")

    def _count(self, field: str) -> int:
        """The stands that a cell of stands or men gives, or 0 if it gives none."""
        if (count := parse_count(self._vocabulary.number_for(self._cell(field)))) is None:
            return 0
        number, rest = count
        unit = next((each for each in ("stands", "men") if rest in HEADERS[each]), "")
        if (unit or field) == "stands":
            stands = int(number) if number.denominator == 1 else 0
            is_odd = stands >= 1000 and not self._cell(field).isdecimal()
        else:
            stands = max(1, math.floor(number / self._men_per_stand + Fraction(1, 2)))
            is_odd = number < 1 or (number < 10 and number.denominator != 1)
        if stands and (is_odd or (rest and unit != field)):
            self._note(field, _stands_in_words(stands))
        return stands


def _stands_in_words(stands: int) -> str:
    return f"{stands:,} stand{'s' * (stands != 1)}"


def parse_count(text: str) -> tuple[Fraction, str] | None:
    """The number that a cell starts with, and whatever follows it. `1.200` and `1,200` are both 1200."""
    plain = _ABOUT.sub("", unicodedata.normalize("NFKC", text).casefold())
    if match := _GROUPED.match(plain):
        number = Fraction(f"{match[1].replace(match[2], '')}.{match[3] or 0}")
    elif (match := _PLAIN.match(plain)) and not _DATE.match(plain):
        number = Fraction(match[0].replace(",", "."))
    else:
        return None
    return number, plain[match.end() :].strip()
