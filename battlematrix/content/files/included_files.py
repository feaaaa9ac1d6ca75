"""Reading the files that another file names: a ruleset with its bases, and a picture."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from battlematrix.content import limits, table_picture
from battlematrix.content.reader.file_lookup import Document, FileKind, check_format, open_document
from battlematrix.content.reader.problem_list import Location, ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.yaml_tree import Mapping, Node, Scalar, is_blank
from battlematrix.content.text_files import Unreadable
from battlematrix.content.word_parsing import quoted


@dataclass(frozen=True)
class RulesReader:
    """Reads one kind of ruleset and merges it with its bases. Each method gives None after a problem."""

    kind: FileKind
    problems: ProblemList
    usual_base: str
    check_changes: Callable[[RawRecord, RawRecord, ProblemList], None] = lambda base, changes, problems: None

    def given(self, node: Node, place: Location, base: str = "") -> RawRecord | None:
        """The value of a `rules` key: a name, a file, or a mapping of changes to its own base or to `base`."""
        if isinstance(node, Scalar):
            if source := base if is_blank(node) else node.text.strip():
                return self._named(source, place, ())
            self.problems.add(place, f"rules: this is blank. Name a ruleset, such as {self.usual_base}.")
            return None
        if not isinstance(node, Mapping):
            self.problems.add(
                place, "rules: this should be a preset, a file or a mapping of changes, not a list."
            )
            return None
        try:
            check_format(node)
        except Unreadable as error:
            self.problems.add(place, str(error))
            return None
        changes = record_of(self.kind.model).read(node, "rules", place, self.problems)
        changes.values.pop("format", None)
        if base:
            changes.values.setdefault("base", base)
        return self._over_base(changes, ())

    def in_file(self, document: Document, above: tuple[Path, ...] = ()) -> RawRecord | None:
        document.draft.fill("name", document.name)
        return self._over_base(document.draft, (*above, document.path.resolve()))

    def _named(self, source: str, place: Location, above: tuple[Path, ...]) -> RawRecord | None:
        document = open_document(source, (self.kind,), self.problems, place)
        if document is None:
            return None
        if document.path.resolve() in above:
            cause = f"{quoted(source)} leads back to this file, so the bases go in a circle"
        elif len(above) > limits.BASE_FILES:
            cause = f"this is over the limit of {limits.BASE_FILES} bases, one upon another"
        else:
            return self.in_file(document, above)
        self.problems.add(place, f"base: {cause}.")
        return None

    def _over_base(self, changes: RawRecord, above: tuple[Path, ...]) -> RawRecord | None:
        if "base" not in changes.values:
            if len(changes.missing()) <= len(changes.required) / 2:
                return changes
            advice = f"To change only some rules, add 'base: {self.usual_base}'."
            self.problems.add(
                changes.place, f"The ruleset has no 'base', and is not complete without one. {advice}"
            )
            return None
        source = changes.values.pop("base")
        rules = self._named(source, changes.where("base"), above) if source else None
        if rules:
            self.check_changes(rules, changes, self.problems)
            rules.override(changes)
        return rules


def bring_in_picture(owner: RawRecord | None, problems: ProblemList) -> None:
    if owner and (name := owner.get("picture")):
        place = owner.where("picture")
        try:
            owner.values["picture"] = table_picture.picture_as_base64(
                Path(place.file).parent / name.replace("\\", "/")
            )
        except Unreadable as error:
            problems.add(place, f"picture: {quoted(name)}: {error}")
        problems.count_read(place, 0, len(owner.get("picture")))
