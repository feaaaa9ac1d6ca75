"""Reading the files that another file names: a ruleset with its bases, and a picture."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from battlematrix.content import limits, picture_encoding
from battlematrix.content.reader.file_lookup import Document, FileKind, check_format, open_document
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.yaml_tree import Mapping, Scalar, is_blank
from battlematrix.content.text_files import Unreadable
from battlematrix.content.word_parsing import quoted


@dataclass(frozen=True)
class RulesReader:
    """Reads one kind of ruleset and merges it with its bases. Each method gives None after a problem."""

    kind: FileKind
    usual_base: str
    check_changes: Callable[[RawRecord, RawRecord], None] = lambda base, changes: None

    def given(self, owner: RawRecord, base: str = "") -> RawRecord | None:
        """The value of its `rules` key: a name, a file, or a mapping of changes to its own base or to `base`."""
        node = owner.get("rules") or Scalar(owner.place.file, 1, "")
        if isinstance(node, Scalar):
            if source := base if is_blank(node) else node.text.strip():
                return self._named(source, owner, "rules", ())
            owner.reject("rules", f"this is blank. Name a ruleset, such as {self.usual_base}.")
            return None
        if not isinstance(node, Mapping):
            owner.reject("rules", "this should be a preset, a file or a mapping of changes, not a list.")
            return None
        try:
            check_format(node)
        except Unreadable as error:
            owner.report(str(error), "rules")
            return None
        changes = record_of(self.kind.model).read(node, "rules", owner.where("rules"), owner.problems)
        changes.values.pop("format", None)
        if base:
            changes.values.setdefault("base", base)
        return self._over_base(changes, ())

    def in_file(self, document: Document, above: tuple[Path, ...] = ()) -> RawRecord | None:
        document.draft.fill("name", document.name)
        return self._over_base(document.draft, (*above, document.path.resolve()))

    def _named(self, source: str, owner: RawRecord, key: str, above: tuple[Path, ...]) -> RawRecord | None:
        document = open_document(source, (self.kind,), owner.problems, owner.where(key))
        if document is None:
            return None
        if document.path.resolve() in above:
            cause = f"{quoted(source)} leads back to this file, so the bases go in a circle"
        elif len(above) > limits.BASE_FILES:
            cause = f"this is over the limit of {limits.BASE_FILES} bases, one upon another"
        else:
            return self.in_file(document, above)
        owner.report(f"base: {cause}.", key)
        return None

    def _over_base(self, changes: RawRecord, above: tuple[Path, ...]) -> RawRecord | None:
        if "base" not in changes.values:
            if len(changes.missing()) <= len(changes.required) / 2:
                return changes
            advice = f"To change only some rules, add 'base: {self.usual_base}'."
            changes.report(f"The ruleset has no 'base', and is not complete without one. {advice}")
            return None
        source = changes.values.pop("base")
        rules = self._named(source, changes, "base", above) if source else None
        if rules:
            self.check_changes(rules, changes)
            rules.override(changes)
        return rules


def bring_in_picture(owner: RawRecord | None) -> None:
    if owner and (name := owner.get("picture")):
        place = owner.where("picture")
        path = Path(place.file).parent / name.replace("\\", "/")
        try:
            owner.values["picture"] = picture_encoding.picture_as_base64(path)
        except Unreadable as error:
            owner.reject("picture", f"{quoted(name)}: {error}")
        owner.problems.count_read(place, 0, len(owner.get("picture")))
