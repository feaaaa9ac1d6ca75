"""Reading a story and its ruleset: what they name is brought in, and every reference is checked."""

from collections.abc import Callable, Collection
from pathlib import Path

from battlematrix.content.files.file_effect_checks import check_conditions
from battlematrix.content.files.included_files import RulesReader, bring_in_picture
from battlematrix.content.reader.file_lookup import ARMY, SCENARIO, STORY_RULES, Document, FileKind, find
from battlematrix.content.reader.problem_list import Location, ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.yaml_tree import Mapping
from battlematrix.content.story import COLOURS, Story
from battlematrix.content.story_rules import StoryRules
from battlematrix.content.text_files import Unreadable
from battlematrix.content.word_parsing import keyword, quoted, suggestion
from battlematrix.errors import BadFile

Loader = Callable[[Path, tuple[FileKind, ...], ProblemList], object]

_TAKEN = ("table", "umpire")
_READER = RulesReader(STORY_RULES, "beginner")


def read_story_rules(document: Document) -> RawRecord | None:
    return _with_switches_read(_READER.in_file(document))


def check_story_rules(draft: RawRecord, rules: StoryRules) -> None:
    for key, clash in rules.clashes():
        draft.report(clash, key)
    for name in () if rules.clashes() else rules.switches:
        try:
            rules.switched([name])
        except ValueError as error:
            draft.get("switches").reject(name, str(error))


def read_story(document: Document, load: Loader) -> RawRecord:
    story = document.draft
    if story.get("rules"):
        story.values["rules"] = _with_switches_read(_READER.given(story))
    players, areas, cast = (_identified(story, key) for key in ("players", "areas", "cast"))
    for role, colour in zip(story.parts("players"), COLOURS, strict=False):
        role.fill("colour", colour)
        if role.get("id") in _TAKEN:
            role.report(f"No player can be called {quoted(role.get('id'))}.", "id", "name")
    _check(story, "oldest", players, "a player")
    for area in story.parts("areas"):
        _check(area, "next_to", areas, "an area")
        _bring_in(area, "table", SCENARIO, load)
    for character in story.parts("cast"):
        _check(character, "controller", players, "a player")
        _check(character, "area", areas, "an area")
        for relationship in character.parts("relationships"):
            _check(relationship, "to", cast, "in the cast")
        _bring_in(character, "army", ARMY, load)
    _check_barriers(story, areas, cast)
    for effects in story.get("conditions").values.values() if story.get("conditions") else ():
        check_conditions(effects or ())
    bring_in_picture(story)
    return story


def check_story(draft: RawRecord, story: Story) -> None:
    """Runs the checks that need the finished story."""
    check_story_rules(draft.get("rules"), story.rules)
    if (key := story.rules.topics) != "none" and not getattr(story, key):
        draft.report(f"The {story.rules.name} rules need the story's {quoted(key)}.", key, "rules")
    for character, part in zip(story.cast, draft.parts("cast"), strict=True):
        here = next((area.places for area in story.areas if area.id == character.area), ())
        if character.place and character.place not in here:
            advice = suggestion(character.place, here)
            part.reject("place", f"{quoted(character.place)} is not in its area. {advice}")
        units = character.army.units if character.army else ()
        for troops, weapon in dict.fromkeys((unit.type, unit.weapon) for unit in units):
            for table in filter(None, (area.table for area in story.areas)):
                if troops not in table.rules.troops or weapon not in table.rules.weapons:
                    part.reject("army", f"the rules of {quoted(table.name)} have no {troops} with {weapon}.")


def _with_switches_read(rules: RawRecord | None) -> RawRecord | None:
    """What a switch sets is read as it would be in the ruleset itself."""
    form = record_of(StoryRules)
    for switch in rules.parts("switches") if rules else ():
        if sets := switch.get("sets"):
            entries = {word: entry for word, entry in sets.entries.items() if sets.get(word) is not None}
            read = form.read(Mapping(sets.place.file, 1, entries), "sets", sets.place, sets.problems)
            sets.values = {keyword(key): str(value).lower() for key, value in read.values.items()}
    return rules


def _identified(story: RawRecord, key: str) -> list[str]:
    ids: list[str] = []
    for part in story.parts(key):
        part.fill("id", keyword(part.get("name") or ""))
        if part.get("id") in ids:
            part.report(f"{quoted(part.get('id'))} is in {quoted(key)} twice.", "id", "name")
        ids += [part.get("id")] if part.get("id") else []
    return ids


def _check(part: RawRecord, key: str, known: Collection[str], what: str) -> None:
    given = part.get(key) or ()
    for word in [given] if isinstance(given, str) else given:
        if word not in known:
            part.reject(key, f"{quoted(word)} is not {what}. {suggestion(word, known)}")


def _check_barriers(story: RawRecord, areas: list[str], cast: list[str]) -> None:
    things = [keyword(name) for part in story.parts("cast") for name in part.get("treasures") or ()]
    things += [keyword(name) for part in story.parts("areas") for name in part.get("places") or ()]
    offices = [keyword(part.get("office")) for part in story.parts("cast") if part.get("office")]
    links = [{area.get("id"), other} for area in story.parts("areas") for other in area.get("next_to") or ()]
    for barrier in story.parts("barriers"):
        kind = barrier.get("kind", "movement")
        wanted, unwanted = ("between", "around") if kind == "movement" else ("around", "between")
        if kind and (wanted not in barrier.values or unwanted in barrier.values):
            barrier.report(f"A barrier of this kind has {quoted(wanted)} and no {quoted(unwanted)}.")
        elif kind and barrier.get(wanted) is None and wanted == "between":
            barrier.reject("between", "give two areas.")
        _check(barrier, "between", areas, "an area")
        if (ends := set(barrier.get("between") or ())) and ends <= set(areas) and ends not in links:
            barrier.reject("between", "these areas are not next to each other.")
        if kind == "defence":
            _check(barrier, "around", [*areas, *cast, *things], "an area, place, character or treasure")
        elif kind != "movement":
            _check(barrier, "around", cast, "in the cast")
        _check(barrier, "passes", [*cast, *offices], "a character or an office")


def _bring_in(part: RawRecord, key: str, kind: FileKind, load: Loader) -> None:
    source, place = part.get(key), part.where(key)
    loaded, own = None, ProblemList()
    try:
        loaded = load(find(source, (kind,), Path(place.file).parent), (kind,), own) if source else None
    except Unreadable as error:
        part.reject(key, str(error))
    except BadFile as error:
        for problem in error.problems:
            part.problems.add(Location(problem.file, problem.line), problem.message)
    part.problems.count_read(place, own.values, own.letters)
    part.values[key] = loaded
