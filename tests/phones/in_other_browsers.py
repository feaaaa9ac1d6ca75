"""Games played in Firefox and WebKit. `.ci/browsers` runs this file, and the usual tests leave it out."""

import shutil
from contextlib import ExitStack, closing
from functools import partial

import pytest

from battlematrix.battle.game import Game as BattleGame
from battlematrix.phones import routes
from battlematrix.phones.battle import battle_page
from battlematrix.phones.story import page as story_page
from tests.doors import Game
from tests.phones.other_browsers import RECORD, DrivenPhone, Firefox, WebKit
from tests.story.table import story
from tests.window.player import game_from

IPHONE, SMALL_ANDROID, TELEVISION = (390, 664), (360, 560), (1280, 720)
SENTENCE = "smoke drifts over the well"
HIDDEN = {"red": "Snipers", "blue": "Sappers"}
DUEL = """
name: Duel
rules: {base: battle-matrix-cards, morale: false, saves: none, card_rating: none, adviser: {average_size: 0.1}}
table: {width: 36, depth: 24}
rounds: 1
first: blue
terrain: [{kind: woods, area: [[26, 8], [32, 8], [32, 14], [26, 14]]}]
objectives: [{name: The well, at: [10, 15], points: 2}]
sides:
  - id: red
    units: [{name: Guards, type: infantry, stands: 3, at: [10, 9]}, {name: Snipers, type: infantry}]
  - id: blue
    units: [{name: Rifles, type: infantry, stands: 4}, {name: Sappers, type: infantry}]
"""


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def browser(request, tmp_path_factory):
    with closing(request.param(tmp_path_factory.mktemp("browser"))) as started:
        yield started


@pytest.fixture
def join(browser, host, tmp_path, monkeypatch):
    """Gives a function that serves a game, and opens a page for each seat at the size given."""
    page = shutil.copytree(routes._PAGE, tmp_path / "page")
    first_script = page / "too_old.js"
    first_script.write_bytes(RECORD.encode() + first_script.read_bytes())
    monkeypatch.setattr(routes, "_PAGE", page)
    monkeypatch.setattr(battle_page, "_GROUND_PIXELS", (900,))
    monkeypatch.setattr(story_page, "_GROUND_WIDTHS", (900,))

    def start(game, sizes):
        wire = host(game)
        for seat, size in sizes.items():
            phone = DrivenPhone(
                browser, wire.server.link(seat), partial(game.number, seat), wire.meanwhile, size
            )
            phones.callback(phone.close)
            phone.until(partial(phone.run, "() => document.getElementById('map').dataset.ground"))
            yield phone

    with ExitStack() as phones:
        yield start


def test_two_phones_play_a_battle_to_its_end(join, tmp_path):
    game = game_from(tmp_path, DUEL, seed=1, dice="typed", save=tmp_path / "duel.battle")
    red, blue, table = pages = [*join(game, {"red": SMALL_ANDROID, "blue": IPHONE, "table": TELEVISION})]

    def rifles():
        return game.view("table").friends("blue")[0].centre

    blue.check("deploying")
    blue.press("Place without a counter")
    blue.tap((10, 21))
    blue.press("Place without a counter")
    blue.tap((29, 22))
    red.tap((34.5, 1.5))
    red.press("Finish deploying")
    blue.press("Finish deploying", "Keep them all")
    red.check("cards")
    red.press("Keep them all")
    blue.press("Spot", "1", "Confirm")

    blue.tap((10, 21))
    blue.tap((13, 19))
    blue.press("Move")
    assert rifles() == pytest.approx((13, 19), abs=0.3)
    blue.press("Undo")
    assert rifles() == pytest.approx((10, 21), abs=0.3)
    assert blue.run("async () => (await moduleOf('log')).marked") == [], "The undone move's track is gone."
    blue.drag((10, 21), (10, 16))
    blue.check("move")
    blue.press("Move", "Back", "Finish moving")
    assert rifles() == pytest.approx((10, 16), abs=0.3)

    blue.tap((10, 16))
    blue.tap((10, 9))
    blue.check("volley")
    blue.press("Fire", "6", "6", "1", "1", "Confirm")
    red.asked("roll 2 dice")
    red.check("dice")
    red.press("Just the successes", "0", "Confirm")

    blue.press("Argue")
    blue.type(SENTENCE)
    blue.until(lambda: "New smoke" in blue.text("#play .choice"))
    blue.check("sentence")
    blue.press("Take it", "Put it to Red")
    red.asked("allow")
    assert SENTENCE in red.text("#play")
    red.check("judging")
    red.press("Allow it")
    blue.press("6", "Confirm", "Back", "End turn")
    assert [feature.kind for feature in game.view("table").field.features] == ["woods", "smoke"]
    table.check("table")
    for tab in ("Rules", "Options", "Log"):
        red.press(tab)
        red.check(tab.lower())
    red.press("Play", "End turn", "End the turn", "1", "Confirm")

    # This is the last step before every counter is turned over.
    for seat, page in zip(("red", "blue", "table"), pages, strict=True):
        page.settle()
        held = page.run("() => received.join() + document.documentElement.outerHTML")
        assert [side for side, name in HIDDEN.items() if name in held] == [seat] * (seat in HIDDEN)
    red.press("No more arguments")
    blue.press("No claim")
    red.press("No claim")

    # Blue holds the well, which is worth 2, and has destroyed two stands.
    for name, page in zip(("red", "blue", "table"), pages, strict=True):
        page.asked("Victory to Blue")
        assert "Blue: 4 points" in page.text("#play") and "Red: no points" in page.text("#play")
        page.check(f"end-{name}")
    game.close()
    with BattleGame.open(tmp_path / "duel.battle", read_only=True) as saved:
        assert {each.side: each.points for each in saved.view("table").result.scores} == {"red": 0, "blue": 4}


def test_two_phones_argue_in_a_story(join):
    game = Game.new(story("river-war"), seed=3, players=["Bob", "Ann"])
    one, other = join(game, dict(zip(game.view("table").seats, (IPHONE, SMALL_ANDROID), strict=True)))
    one.press("Begin")
    one.check("story")
    for phone, words in ((one, "The bridge is mined"), (other, "The river floods")):
        phone.press("Argue")
        phone.type(words)
        phone.check("story-form")
        phone.press("Argue")
    assert [each.said.text for each in game.view("table").floor] == [
        "The bridge is mined",
        "The river floods",
    ]
    one.press("Strong", "No more to say")
    other.press("No more to say")
    one.press("Roll")
    other.until(lambda: other.text("#verdict") == "It happens!")
    for phone in (one, other):
        phone.check("story-dice")
