"""For each reader: make a changed file, read it, and use whatever comes of it. Each may raise BadFile."""

import base64
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml

from battlematrix.content import loading
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.reader.schema import record_of
from battlematrix.content.rule_settings import settings_of
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.ruleset_writer import save_ruleset
from battlematrix.content.scenario import Army, Scenario
from battlematrix.content.setup_changes import rules_for_scenario
from battlematrix.content.story import Story
from battlematrix.content.story_rules import StoryRules
from battlematrix.content.text_files import Unreadable
from battlematrix.content.yaml_writer import save_yaml
from battlematrix.disk.home_folder import home
from battlematrix.engine.journal import Journal
from battlematrix.errors import BadFile, DamagedGame, Problem
from battlematrix.importers import armies, maps
from battlematrix.importers.columns import describe_missing, find_layout
from battlematrix.importers.file_kinds import reading
from battlematrix.importers.map_common import Choices, Measure
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.editor.open_editor import go_on_editing
from battlematrix.ui.settings import Settings
from battlematrix.ui.user_files.editor_drafts import drafts
from tests.doors import Game
from tests.fuzz import originals, uses
from tests.fuzz.mutation import (
    with_bytes_changed,
    with_odd_but_legal_values,
    with_values_changed,
    with_words_changed,
)
from tests.importers import exports, spreadsheets

_PYTHONS_OWN_WORDS = re.compile(r"Traceback|NoneType|pydantic|object at 0x|invalid literal|could not convert")


def feed(reader: Callable, folder: Path, chance: Random) -> str:
    """Whether the file was `used` or `refused`. Anything else is a fault, and raises."""
    try:
        reader(folder, chance)
    except BadFile as refusal:
        assert refusal.problems
        for problem in refusal.problems:
            assert problem.file and (problem.line is None or problem.line >= 1), problem
            assert 10 < len(problem.message) < 5000 and "\n" not in problem.message, problem
            assert not _PYTHONS_OWN_WORDS.search(problem.message), problem
        return "refused"
    return "used"


def _must(use, *arguments, **options):
    """After a file has been accepted, a refusal is a fault like any other."""
    try:
        return use(*arguments, **options)
    except BadFile as error:
        raise AssertionError(f"accepted, and then refused: {error}") from error


def _written(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def _yaml(plain):
    return yaml.dump(plain, Dumper=yaml.SafeDumper, default_flow_style=None, sort_keys=False).encode()


def _changed_yaml(plain, model, folder, chance):
    way = chance.random()
    if way < 0.15:
        data = with_bytes_changed(_yaml(plain), chance)
    elif way < 0.35:
        data = _yaml(with_values_changed(plain, chance))
    else:
        data = _yaml(with_odd_but_legal_values(plain, record_of(model), chance))
    return _written(folder / "changed.yaml", data)


def _changed_json(plain, chance):
    if chance.random() < 0.2:
        return with_bytes_changed(json.dumps(plain).encode(), chance)
    return json.dumps(with_values_changed(plain, chance)).encode()


def scenario(folder, chance):
    bundled = chance.choice(originals.bundled("scenarios"))
    path = _changed_yaml(
        bundled if chance.random() < 0.1 else originals.small_scenario(), Scenario, folder, chance
    )
    read = loading.load_scenario(path)
    _must(uses.use_content, read, folder, chance)
    _must(lambda: ScenarioDocument.open(path).save(folder / "edited" / "copy.yaml"))
    assert _must(loading.load_scenario, folder / "edited" / "copy.yaml") == read, "the editor changed it"


def army(folder, chance):
    path = _changed_yaml(chance.choice(originals.bundled("armies")), Army, folder, chance)
    _field(loading.load_army(path), folder, chance)


def _field(read, folder, chance):
    battle = _small_scenario()
    rules = battle.rules
    units = tuple(unit for unit in read.units if unit.type in rules.troops and unit.weapon in rules.weapons)
    sides = (battle.sides[0], battle.sides[1].model_copy(update={"units": units}))
    table = battle.table.model_copy(update={"width": 72, "depth": 48})
    if sum(unit.stands for unit in units) < 200:
        _must(uses.use_content, battle.model_copy(update={"sides": sides, "table": table}), folder, chance)


def ruleset(folder, chance):
    plain = chance.choice(originals.bundled("rulesets"))
    if chance.random() < 0.3:
        # With one ready-made argument and no other, so that the bots make it.
        plain = next(each for each in originals.bundled("rulesets") if "base" not in each)
        argument = chance.choice(list(plain["ready_made"].values()))
        only = with_odd_but_legal_values(argument, record_of(ReadyMade), chance)
        path = _written(folder / "changed.yaml", _yaml(plain | {"ready_made": {"only": only}}))
    else:
        path = _changed_yaml(plain, Ruleset, folder, chance)
    read = loading.load_ruleset(path)
    battle = _small_scenario()
    _must(
        uses.use_content,
        battle.model_copy(update={"rules": rules_for_scenario(read, battle)}),
        folder,
        chance,
    )
    if chance.random() < 0.3:
        settings_of(read)
        save_ruleset(read, folder / "saved.yaml")
        assert _must(loading.load_ruleset, folder / "saved.yaml") == read, "saving changed it"


def story(folder, chance):
    read = loading.load_story(_changed_yaml(originals.story(chance), Story, folder, chance))
    _must(uses.use_content, read, folder, chance)


def story_ruleset(folder, chance):
    path = _changed_yaml(chance.choice(originals.bundled("rulesets/stories")), StoryRules, folder, chance)
    rules = loading.load_any(path)
    if isinstance(rules, StoryRules):
        plain = originals.story(chance) | {"rules": path.name, "questions": ["Who?"], "plot": ["The end"]}
        read = _must(loading.load_story, _written(folder / "story.yaml", _yaml(plain)))
        switches = chance.sample(sorted(rules.switches), min(len(rules.switches), chance.randrange(2)))
        _must(uses.use_content, read, folder, chance, switches=switches)


@cache
def _small_scenario():
    with TemporaryDirectory() as folder:
        return loading.load_scenario(_written(Path(folder, "small.yaml"), originals.SCENARIO.encode()))


@cache
def saved(source, seed):
    """`source` is a story's name, or what gives a scenario."""
    content = source if isinstance(source, str) else (source or _small_scenario)()
    with TemporaryDirectory() as folder, Game.new(content, seed=seed) as game:
        uses.play(game, Random(seed), 40)
        game.undo("umpire")
        uses.play(game, Random(seed), 3)
        game.save_as(Path(folder, "sound.battle"))
        return game.path.read_bytes()


def records_of(data):
    return [
        {key: value for key, value in json.loads(line).items() if key != "check"}
        for line in data.splitlines()
    ]


def forge(path, records):
    journal = Journal(path)
    journal.write(records)
    journal.close()
    return path


def saved_game(sources, forged, folder, chance):
    """A forged line has a checksum that fits, so what is in it is really read."""
    data, path = saved(chance.choice(sources), chance.randrange(2)), folder / "changed.battle"
    if forged:
        records = records_of(data)
        line = 0 if chance.random() < 0.25 else chance.randrange(1, len(records))
        del records[line + chance.choice((1, 2, 100)) :]
        # NaN and half a surrogate pair cannot be given a checksum.
        text = json.dumps(with_values_changed(records[line], chance))
        records[line] = json.loads(text.replace("NaN", "0").replace("\\ud800", "?"))
        forge(path, records)
    else:
        _written(path, with_bytes_changed(data, chance))
    try:
        game = Game.open(path)
    except DamagedGame:
        _must(uses.use, _must(Game.recover, path), chance)
        raise
    with game:
        _must(uses.use, game, chance)


def draft(folder, chance):
    work = ScenarioDocument(originals.small_scenario(), folder)
    work.change(work.plan | {"name": "Unsaved"})
    (kept,) = drafts()
    _written(kept.file, _changed_json(json.loads(kept.file.read_bytes()), chance))
    found = drafts()
    if chance.random() < uses.DRAWN:
        with uses.window() as player:
            if found:
                go_on_editing(player.app, found)
            player.send()
    if not found:
        raise BadFile([Problem(str(kept.file), None, "It is not offered.")])
    work = ScenarioDocument.recover(found[0])
    work.save(folder / "recovered.yaml")
    if not work.faults:
        _must(uses.use_content, _must(loading.load_scenario, folder / "recovered.yaml"), folder, chance)


def settings(folder, chance):
    _written(home() / "settings.json", _changed_json(originals.SETTINGS, chance))
    read = Settings.load()
    read.saved_games()
    for calibration in read.calibrations.values():
        assert calibration.homography
    read.take_news()
    read.remember(folder / "other.battle")
    # A newer version's file is not written to, and the player is told.
    assert read.take_news() or Settings.load().model_dump() == read.model_dump()
    if chance.random() < uses.DRAWN / 3:
        with uses.window():
            pass


def import_map(path, choices=None):
    source = maps.open_map(path)
    with reading(path):
        maps.save_map(source.lay_out(choices or Choices()), "Map", path.with_suffix(".yaml"))
    return path.with_suffix(".yaml")


def _use_map(data, choices, folder, chance):
    written = import_map(_written(folder / "map.dat", data), chance.choice([None, *choices]))
    _must(uses.use_content, _must(loading.load_scenario, written), folder, chance)


def _changed_picture(chance):
    data = chance.choice(originals.pictures())
    if not data.startswith(b"\x89PNG") or chance.random() < 0.3:
        return with_bytes_changed(data, chance)
    # One chunk, with a length and a checksum that fit.
    kind = chance.choice(list(re.finditer(rb"IHDR|PLTE|IDAT|eXIf|acTL|fcTL", data)))
    end = kind.end() + int.from_bytes(data[kind.start() - 4 : kind.start()])
    body = bytearray(data[kind.end() : end])
    body[chance.randrange(len(body))] = chance.choice((0, 1, 2, 3, 4, 6, 16, 255))
    chunk = (kind[0] if chance.random() < 0.8 else chance.choice((b"tRNS", b"iCCP", b"zTXt"))) + body
    return data[: kind.start()] + chunk + zlib.crc32(chunk).to_bytes(4) + data[end + 4 :]


def picture(folder, chance):
    def pixel():
        return chance.randint(-4, 36), chance.randint(-4, 36)

    choices = [
        Choices(table=chance.choice(((1, 1), (1200, 1), (36, 24)))),
        Choices(scale=Measure(pixel(), pixel(), chance.choice((0.01, 12, 1000)))),
        Choices(corners=(pixel(), pixel(), pixel(), pixel())),
    ]
    _use_map(_changed_picture(chance), choices, folder, chance)


def universal_vtt(folder, chance):
    data = _changed_json(exports.vtt(), chance)
    if chance.random() < 0.1:
        data = json.dumps(exports.vtt(image=base64.b64encode(_changed_picture(chance)).decode())).encode()
    size = chance.choice((0.01, 2, 100_000))
    choices = [Choices(table=(36, 24)), Choices(inches_per_square=size), Choices((6, 1200), size)]
    _use_map(data, choices, folder, chance)


def geojson(folder, chance):
    choices = [Choices(table=(1, 1200)), Choices(metres_per_inch=chance.choice((0.01, 2, 100_000)))]
    _use_map(_changed_json(originals.village(), chance), choices, folder, chance)


def _changed_osm(chance):
    """Sound XML, with some lines gone or in another order, and some numbers changed."""
    head, body = (lines := originals.osm_village().splitlines())[:3], lines[3:-1]
    body = [line for line in body if chance.random() < 0.95]
    if chance.random() < 0.3:
        chance.shuffle(body)

    def change(number):
        return number[0] if chance.random() < 0.9 else b"%d" % chance.randrange(10 ** len(number[0]))

    return b"\n".join([*head, re.sub(rb'(?<=ref=")\d+|(?<=\.00)\d+', change, b"\n".join(body)), b"</osm>"])


def osm_file(packed, folder, chance):
    data = _changed_osm(chance)
    if packed:
        data = exports.pbf(data, chance.choice(("", "pbf_compression=none")))
    if chance.random() < 0.4:
        data = with_bytes_changed(data, chance)
    choices = [Choices(table=(1, 1200)), Choices(metres_per_inch=chance.choice((0.01, 2, 100, 100_000)))]
    _use_map(data, choices, folder, chance)


def import_army(path, where=()):
    sheets = armies.open_sheets(path)
    with reading(path):
        layout = find_layout(sheets, {})
        if layout.missing:
            raise Unreadable(describe_missing(layout))
        result = armies.read_units(layout, where)
        if not result.units:
            raise Unreadable(result.remarks[0])
    save_yaml(armies.army_of(result, path, where), path.with_suffix(".yaml"))
    read = _must(loading.load_army, path.with_suffix(".yaml"))
    assert [unit.name for unit in read.units] == [name for _, name, *_ in armies.preview_rows(result)]
    return path.with_suffix(".yaml")


def _use_army(data, folder, chance):
    written = import_army(_written(folder / "list.dat", data), chance.choice(((), (), [("side", "France")])))
    if chance.random() < 0.1:
        _field(loading.load_army(written), folder, chance)


def csv(folder, chance):
    data = exports.ORDER_OF_BATTLE.decode("cp1252").encode(chance.choice(("utf-8", "cp1252")))
    _use_army(chance.choice((with_bytes_changed, with_words_changed))(data, chance), folder, chance)


def xlsx(folder, chance):
    file, old = io.BytesIO(), zipfile.ZipFile(io.BytesIO(originals.workbook()))
    wanted = chance.choice(("sheet2", "sheet2", "sheet2", "sharedStrings", "workbook", "styles", ""))
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = re.sub(rb"\d{4}-\d\d-\d\dT[\d:]+", b"2000-01-01T00:00:00", old.read(name))
            changed = wanted and wanted in name
            new.writestr(zipfile.ZipInfo(name), with_words_changed(part, chance) if changed else part)
    _use_army(file.getvalue() if wanted else with_bytes_changed(file.getvalue(), chance), folder, chance)


def ods(folder, chance):
    rows = [spreadsheets.row("Side", "Name", "Type", "Men"), spreadsheets.row("France", "1er", "inf", 650)]
    rows += [spreadsheets.row("France", "2e", "guns", 20, attributes='table:number-rows-repeated="2"')]
    changed = with_words_changed("".join(rows).encode(), chance).decode(errors="replace")
    _use_army(spreadsheets.ods(changed), folder, chance)


def xls(folder, chance):
    _use_army(with_bytes_changed(spreadsheets.XLS, chance), folder, chance)


_STORIES = ("missing-cipher", "mountain-rescue", "night-train", "river-war", "the-inheritance")
READERS = {
    "scenario": scenario,
    "army": army,
    "ruleset": ruleset,
    "story": story,
    "story ruleset": story_ruleset,
    "saved battle": partial(saved_game, [None], False),
    "saved battle, forged": partial(saved_game, [None], True),
    "saved story": partial(saved_game, _STORIES, False),
    "saved story, forged": partial(saved_game, _STORIES, True),
    "editor's draft": draft,
    "settings": settings,
    "picture": picture,
    "Universal VTT": universal_vtt,
    "GeoJSON": geojson,
    "OSM XML": partial(osm_file, False),
    "OSM PBF": partial(osm_file, True),
    "CSV": csv,
    "XLSX": xlsx,
    "XLS": xls,
    "ODS": ods,
}
