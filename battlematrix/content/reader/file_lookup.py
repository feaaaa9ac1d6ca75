"""Finding a file by its bundled name or its path, and opening it as the kind of file that is wanted."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from battlematrix.content import bundled_files, limits
from battlematrix.content.base_model import Model
from battlematrix.content.number_parsing import parse_whole_number
from battlematrix.content.reader.problem_list import Location, ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.yaml_tree import Mapping, Node, Scalar, Sequence, compose
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Army, Scenario
from battlematrix.content.story import Story
from battlematrix.content.story_rules import StoryRules
from battlematrix.content.text_files import Unreadable, read_text
from battlematrix.content.word_parsing import as_name, keyword, listing, nearest, quoted, suggestion


class FileKind(NamedTuple):
    model: type[Model]
    folder: bundled_files.Folder
    noun: str
    a_noun: str


SCENARIO = FileKind(Scenario, "scenarios", "scenario", "a scenario")
ARMY = FileKind(Army, "armies", "army", "an army")
RULESET = FileKind(Ruleset, "rulesets", "ruleset", "a ruleset")
STORY = FileKind(Story, "stories", "story", "a story")
STORY_RULES = FileKind(StoryRules, "rulesets/stories", "story ruleset", "a story ruleset")
KINDS = (SCENARIO, ARMY, RULESET, STORY, STORY_RULES)


class Document(NamedTuple):
    path: Path
    kind: FileKind
    draft: RawRecord

    @property
    def name(self) -> str:
        """A default name, from the file's. A file's name may hold bytes that are not text."""
        return as_name(self.path.stem) or self.kind.noun.capitalize()


def open_document(
    source: str, kinds: tuple[FileKind, ...], problems: ProblemList, named_at: Location | None = None
) -> Document | None:
    """The file as one of `kinds`, or None after a problem. A path is relative to the file that names it."""
    try:
        path = find(source, kinds, Path(named_at.file).parent if named_at else Path())
    except Unreadable as error:
        problems.add(named_at or Location(source, None), str(error))
        return None
    try:
        root = _tree_of(path, problems)
        if not isinstance(root, Mapping):
            wanted = listing((kind.a_noun for kind in kinds), "or")
            raise Unreadable(f"This is not {wanted}, which has keys such as 'name: ...'.", root.line)
        check_format(root)
        kind = _kind_of(root, kinds)
    except Unreadable as error:
        problems.add(Location(str(path), error.line), str(error))
        return None
    draft = record_of(kind.model).read(root, kind.noun, root, problems)
    draft.values.pop("format", None)
    return Document(path, kind, draft)


def _tree_of(path: Path, problems: ProblemList) -> Node:
    text = read_text(path, problems.encoding_notes)
    if path.parent != bundled_files.DATA / RULESET.folder:
        return compose(text, str(path), problems)
    root, values, letters = _preset_tree(text, str(path))
    problems.count_read(Location(str(path), None), values, letters)
    return root


@lru_cache(maxsize=16)
def _preset_tree(text: str, file: str) -> tuple[Node, int, int]:
    """With its counts of values and letters. It is cached, since every scenario and army reads a preset."""
    problems = ProblemList()
    root = compose(text, file, problems)
    problems.raise_any()
    return root, problems.values, problems.letters


def find(source: str, kinds: tuple[FileKind, ...], folder: Path) -> Path:
    bundled = {
        name: path for kind in reversed(kinds) for name, path in bundled_files.bundled(kind.folder).items()
    }
    try:
        path = folder / (Path(source).expanduser() if source.startswith(("~/", "~\\")) else source)
        # A file written on Windows should find its armies anywhere.
        paths = (path, folder / source.replace("\\", "/"))
        for candidate in (*paths, bundled.get(keyword(source))):
            if candidate and candidate.is_file():
                return candidate
        for candidate in (Path(f"{each}{ending}") for each in paths for ending in (".yaml", ".yml")):
            if candidate.is_file():
                return candidate
        if path.exists():
            what = "a folder, not a file" if path.is_dir() else "not an ordinary file"
            raise Unreadable(f"{quoted(source)} is {what}.")
        neighbours = [other.name for other in path.parent.glob("*.y*ml")]
    except (OSError, ValueError, RuntimeError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Unreadable(f"{quoted(source)} cannot be opened: {cause}.") from None
    if path.suffix or "/" in source or "\\" in source:
        meant = nearest(path.name, neighbours, 0.8)
        advice = f"Did you mean {quoted(meant)}?" if meant else ""
        raise Unreadable(f"There is no such file as {str(path)!r}. {advice}".replace("\\\\", "\\"))
    nouns = listing((kind.noun for kind in kinds), "or")
    advice = suggestion(source, sorted(bundled))
    raise Unreadable(f"There is no file and no bundled {nouns} called {quoted(source)}. {advice}")


def check_format(root: Mapping) -> None:
    """Refuses a file in a newer format at once, since listing its unknown keys would not help."""
    entry = root.entries.get("format")
    try:
        version = parse_whole_number(entry.value.text) if entry and isinstance(entry.value, Scalar) else 1
    except ValueError:
        return  # It is reported with the other values.
    if entry and version > limits.FORMAT:
        raise Unreadable(
            f"The file is in format {version}, and this version reads format {limits.FORMAT}. "
            "Get a newer version of Battle Matrix.",
            entry.key.line,
        )


def _kind_of(root: Mapping, kinds: tuple[FileKind, ...]) -> FileKind:
    """The kind that has most of the file's keys. A tie goes to the first that is wanted."""
    if _likeness(root, kinds[0]) == 2 * len(root.entries):
        return kinds[0]
    best = max((*kinds, *KINDS), key=lambda kind: _likeness(root, kind))
    if best not in kinds:
        raise Unreadable(f"This is {best.a_noun}, and {kinds[0].a_noun} is needed.", root.line)
    return best


def _likeness(root: Mapping, kind: FileKind) -> int:
    fields, score = record_of(kind.model).fields, 0
    for word, (_, value) in list(root.entries.items())[: limits.PROBLEMS]:
        form = fields.get(_field_meant(word, kind))
        # `base` and `terrain` each belong to two kinds, and are a list in only one of them.
        if form:
            score += 1 + (isinstance(value, Sequence) == (form.takes is Sequence))
    return score


@lru_cache(maxsize=1024)
def _field_meant(word: str, kind: FileKind) -> str:
    """The field that a key stands for. It is cached, since every key is tried on every kind of file."""
    fields = record_of(kind.model).fields
    return name if (name := word.replace("-", "_")) in fields else nearest(word, fields, 0.75) or ""
