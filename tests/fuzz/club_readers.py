"""As `readers.py`, for triggers, rows, reserves and events, photographs, and the files beside a saved game."""

import io
import json
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml
from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from battlematrix.content import bundled_files, loading
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.reader.schema import record_of
from battlematrix.content.scenario import Scenario
from battlematrix.engine.drafts import drafts_file
from battlematrix.errors import BadFile, BadPhoto, Problem, Refused
from battlematrix.interaction.battle.photos.requests import occasion
from battlematrix.phones.links import Links, file_beside, seats_of
from battlematrix.photo import jobs
from battlematrix.sentences.reader import Reader
from battlematrix.ui.editor.document import ScenarioDocument
from tests.doors import Game
from tests.fuzz import originals, uses
from tests.fuzz.mutation import with_bytes_changed, with_odd_but_legal_values, with_values_changed
from tests.fuzz.readers import _changed_json, _must, _written, _yaml, saved_game
from tests.phones.test_monkey import fumble
from tests.phones.thumb import Thumb
from tests.photo import snapshots
from tests.play.random_sentences import random_sentence
from tests.play.random_tables import load


@cache
def _club_scenario():
    return load(originals.club_scenario())


def scenario(folder, chance):
    """Few changes to a trigger are accepted, so it may have several tries."""
    for _ in range(chance.choice((0, 5))):
        with suppress(BadFile):
            return _scenario(folder, chance)
    return _scenario(folder, chance)


def _scenario(folder, chance):
    """Only what a club adds is changed, or most changes would fall elsewhere."""
    plain = originals.club_scenario()
    key = chance.choice(("triggers", "triggers", "rules", "sides"))
    if key == "rules":
        part = with_values_changed({key: plain[key]}, chance)
    else:
        form = record_of(Scenario)
        items = list(plain[key])
        place = chance.randrange(len(items))
        items[place] = (
            with_values_changed(items[place], chance)
            if chance.random() < 0.4
            else with_odd_but_legal_values(items[place], form.fields[key].item, chance)
        )
        part = {key: items}
    path = _written(folder / "changed.yaml", _yaml(plain | part))
    read = loading.load_scenario(path)
    with _must(Game.new, read, seed=chance.randrange(1000)) as game:
        uses.play(game, chance, 40)
        uses.use(game, chance)
    _must(lambda: ScenarioDocument.open(path).save(folder / "edited" / "copy.yaml"))
    assert _must(loading.load_scenario, folder / "edited" / "copy.yaml") == read, "the editor changed it"


@cache
def _events():
    paths = sorted((bundled_files.DATA / "assets" / "events").glob("*.yaml"))
    return [item for path in paths for item in yaml.load(path.read_bytes(), yaml.BaseLoader).items()]


def library_event(folder, chance):
    """A ruleset's own event, made from one of the library's, is said in each of its ways, and argued."""
    key, event = chance.choice(_events())
    event = event | {"said_as": event["said_as"][:3]}
    if chance.random() < 0.3:
        event = with_values_changed(event, chance)
    else:
        event = with_odd_but_legal_values(event, record_of(ReadyMade), chance)
    plain = originals.club_scenario()
    plain["rules"]["ready_made"] = {(key := chance.choice((key, "our-own"))): event}
    read, reader = loading.load_scenario(_written(folder / "changed.yaml", _yaml(plain))), Reader()
    with Game.new(read, seed=1) as game:
        while not game.view("table").may_argue:
            uses.play(game, chance, 1)
        own = read.rules.ready_made[key]
        for sentence in (own.name, *own.said_as[-3:]):
            view = game.view(game.view("table").asked[0].player)
            for reading in reader.read(view, f"{chance.choice(view.pieces).name} {sentence}"):
                assert reading.lines(view) or not own.effects
                if not reading.missing:
                    _try(game, view.seat, reading.argument(view))
            if game.view("table").over:
                break
        uses.use(game, chance)


def _try(game, seat, action):
    with suppress(Refused):
        game.act(seat, action, game.number(seat))


@cache
def _photograph():
    return snapshots.photograph((24, 16), {4: (13, 5, 0), 5: (17, 12, 90), 50: (11, 8, 200)})


def _retouched(image, chance):
    width, height = image.size
    left, top = chance.randrange(width // 4), chance.randrange(height // 4)
    return chance.choice(
        (
            *[lambda: image.rotate(chance.uniform(-3, 3), Image.Resampling.BICUBIC)] * 3,
            lambda: image.rotate(
                chance.choice((90, 180, chance.uniform(0, 360))), Image.Resampling.BICUBIC, expand=True
            ),
            lambda: image.crop((left, top, width - chance.randrange(width // 4), height)),
            lambda: image.resize([chance.choice((1, 200, 480, 960, 2400)) for _ in "xy"]),
            lambda: ImageEnhance.Brightness(image).enhance(chance.choice((0, 0.2, 0.4, 3, 255))),
            lambda: image.filter(ImageFilter.GaussianBlur(chance.choice((1, 2, 9)))),
            lambda: image.paste(image.crop((0, 0, width // 2, height // 2)), (4 * left, 4 * top)) or image,
            lambda: chance.choice((ImageOps.mirror, ImageOps.invert))(image),
        )
    )()


def photograph(folder, chance):
    if chance.random() < 0.25:
        data = with_bytes_changed(_photograph(), chance)
    else:
        image, file = _retouched(Image.open(io.BytesIO(_photograph())), chance), io.BytesIO()
        form, mode = chance.choice(
            (("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "P"), ("PNG", "1"), ("PNG", "LA"))
        )
        image.convert(mode).save(file, form, compress_level=1)
        data = file.getvalue()
    path = _written(folder / "photograph.jpg", data)
    try:
        reading = jobs.read(path, chance.choice([(24, 16)] * 20 + [(16, 24), (8, 8), (1200, 1200)]))
    except BadPhoto as refusal:
        raise BadFile([Problem(str(path), None, str(refusal))]) from None
    game = Game.new(_club_scenario(), seed=1)
    uses.play(game, chance, chance.choice((0, 12)))
    thumb = Thumb(game, game.view("table").asked[0].player)
    _show(thumb, reading)
    for _ in range(10):
        fumble(thumb, chance)


def _show(thumb, reading):
    """As if it had been sent from this phone, and read."""
    session, done = thumb.handset.seat, Future()
    session.photo.stage, session.photo.occasion = "reading", occasion(session)
    done.set_result(reading)
    thumb.handset.receive_photo(done)


@cache
def _half_done(seed):
    """The bytes of a saved game and of its drafts: a move, a photograph or an argument, and the umpire's own."""
    chance, task = Random(seed), ("move", "move", "shoot")[seed % 3]
    with TemporaryDirectory() as folder:
        path = Path(folder, "sound.battle")
        with Game.new(_club_scenario(), seed=seed, umpired=True, save=path) as game:
            while (prompt := game.view("table").asked[0]).task != task:
                uses.play(game, chance, 1)
            thumb, umpire = Thumb(game, prompt.player), Thumb(game, "umpire")
            if task == "shoot":
                thumb.press("Argue")
                thumb.say(random_sentence(chance, thumb.view))
                thumb.press(thumb["play"]["main"]["label"])
            elif seed % 3:
                _show(thumb, snapshots.random_reading(thumb.view, chance))
            else:
                x, y = thumb.view.friends(prompt.side)[0].bases[0].centre
                thumb.drag((x, y), (x + 1, y + 1))
            for _ in range(8):
                fumble(umpire, chance)
        return path.read_bytes(), drafts_file(path).read_bytes()


def drafts(folder, chance):
    """Never refused: what cannot be used starts empty."""
    game, kept = _half_done(chance.randrange(6))
    path = _written(folder / "game.battle", game)
    _written(drafts_file(path), _changed_json(json.loads(kept), chance))
    with Game.open(path) as game:
        for seat in ("red.1", "blue.1", "blue.2", "umpire", "table"):
            thumb = Thumb(game, seat)
            for _ in range(4 * (seat != "table")):
                fumble(thumb, chance)
            assert thumb.title


def links(folder, chance):
    with Game.open(_written(folder / "game.battle", _half_done(0)[0])) as game:
        Links(game, seats := seats_of(game)).keep()
        beside = file_beside(game.path)
        _written(beside, _changed_json(json.loads(beside.read_bytes()), chance))
        read = Links(game, seats)
        assert [read.seat_of(read.tokens[seat]) for seat in seats] == seats, "two seats have one link"
        read.keep()


CLUB_READERS = {
    "club scenario": scenario,
    "library event": library_event,
    "saved club battle, forged": lambda folder, chance: saved_game([_club_scenario], True, folder, chance),
    "photograph": photograph,
    "drafts": drafts,
    "links": links,
}
