"""Real Chromium at a phone's size, by touch, beside the window and its projected table."""

import os
from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from battlematrix.paper.story.report import ReportContents, story_report
from battlematrix.story.actions import Argue, Begin
from tests.doors import Game
from tests.interaction.test_sentence_box import FIELD as MILL_BRIDGE
from tests.phones.chromium import CHROMIUM, QUIET, ChromiumPhone
from tests.phones.thumb import Thumb
from tests.story.table import story
from tests.window.fields import skirmish
from tests.window.player import game_from

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CHROMIUM_REQUIRED"),
    reason="No Chromium on the PATH. Install it, or name it in the CHROMIUM variable.",
)

MARKUP = "<img src=x onerror=alert(1)>"
SPEECH = "<script>alert(1)</script> & <b>smoke</b>"
DUEL = f"""
name: <i>Duel</i>
rules: {{base: battle-matrix-cards, morale: false, saves: none, card_rating: none, adviser: {{average_size: 0.1}}}}
table: {{width: 36, depth: 24}}
rounds: 1
first: blue
briefing: <u>Hold the well.</u>
terrain: [{{kind: woods, area: [[26, 8], [32, 8], [32, 14], [26, 14]]}}]
objectives: [{{name: The well, at: [10, 15], points: 2}}]
sides:
  - id: red
    units: [{{name: Guards, type: infantry, stands: 3, at: [10, 9]}}, {{name: Snipers, type: infantry}}]
  - id: blue
    units: [{{name: "{MARKUP}", type: infantry, stands: 4}}]
    dummies: [[29, 20]]
"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM or "chromium", args=QUIET)


def test_two_phones_play_a_game_beside_the_table_window(browser, room, tmp_path):
    game = game_from(tmp_path, DUEL, seed=1, dice="typed")
    host = room.projecting(game, table_look="overlay")
    shown = set()

    def turn():
        host.clock += 0.05
        host.app.turn([], host.clock)
        shown.add(host.view.seat)

    def join(seat):
        host.send()
        host.press(seat)
        link = next(words for words in host.words if words.startswith("http://"))
        return ChromiumPhone(browser, link, partial(game.number, seat.lower()), turn)

    host.press("Invite phones")
    red, blue = join("Red"), join("Blue")
    host.key("Enter")

    blue.press("Place without a counter")
    blue.tap((10, 21))
    red.tap((34.5, 1.5))
    red.press("Finish deploying")
    blue.press("Finish deploying", "Keep them all")
    red.press("Keep them all")
    blue.press("Spot", "1", "Confirm")

    before = host.picture()
    blue.tap((10, 21))
    blue.drag((10, 21), (10, 16))
    assert blue.title == f"Move {MARKUP}"
    assert (host.picture() != before).any(), "A revealed unit's drag shows on the cloth."
    assert game.view("table").friends("blue")[0].centre == pytest.approx((10, 21), abs=0.2)
    blue.photograph("move")
    blue.page.reload()
    blue.asked("Move <img")
    blue.press("Move", "Back")
    assert game.view("table").friends("blue")[0].centre == pytest.approx((10, 16), abs=0.2)
    assert (host.picture() != before).any()

    host.drag_on_table((29, 20), (29, 17))
    blue.asked("was dragged on the table")
    blue.press("Move")
    assert game.view("table").friends("blue")[1].centre == pytest.approx((29, 17), abs=0.2)

    red.context.set_offline(True)
    red.until(lambda: "Out of touch" in red.trouble)
    red.photograph("out-of-touch")
    blue.press("Finish moving", "Fire all", "Fire 1 volley", "6", "6", "1", "1", "Confirm")
    red.context.set_offline(False)
    red.asked("roll 2 dice")
    red.photograph("dice")
    red.press("Just the successes", "0", "Confirm")

    blue.press("Argue", "Fill in", "Add an effect", "Change the terrain")
    blue.drag((7, 11), (17, 15))
    blue.press("Done")
    blue.type("Say it", SPEECH)
    blue.photograph("argument")
    blue.press("Put it to Red")
    red.asked("allow")
    assert SPEECH in red.page.inner_text("#play")
    red.photograph("judging")
    red.press("Allow it")
    blue.press("6", "Confirm", "End turn")
    assert [feature.kind for feature in game.view("table").field.features] == ["woods", "smoke"]

    # Every connection is cut, and the same links work when the host asks the phones back.
    host.key("F4", "X")
    for phone in (red, blue):
        phone.until(lambda phone=phone: "Out of touch" in phone.trouble)
    host.key("F4", "Enter")
    for phone in (red, blue):
        phone.until(lambda phone=phone: not phone.trouble)
    red.press("End turn", "End the turn", "1", "Confirm", "No more arguments")
    blue.press("No claim")
    red.press("No claim")

    for phone in (red, blue):
        phone.asked("Victory to Blue")
        assert "Blue: 4 points" in phone.page.inner_text("#play")
        everything = phone.page.text_content("body")
        assert all(text in everything for text in (MARKUP, SPEECH, "<i>Duel</i>", "<u>Hold the well.</u>"))
        assert phone.page.locator("body :is(script, i, u, #log b, img:not(.card *))").count() == 0
        assert phone.page.locator("#log p[dir=auto]").count() == phone.page.locator("#log p").count() > 0
        assert not phone.faults
        assert {request.url.split("/")[2].split(":")[0] for request in phone.requests} == {"127.0.0.1"}
        assert not any(request.headers.get("referer") for request in phone.requests)
    blue.photograph("end")
    host.send()
    assert host.reads("Victory to Blue") and shown == {"table"}


def test_names_matrices_pinching_a_double_tap_and_a_replaced_link(browser, host, tmp_path):
    game = game_from(tmp_path, skirmish(), seed=1)
    wire = host(game)
    blue = ChromiumPhone(browser, wire.server.link("blue"), partial(game.number, "blue"), wire.meanwhile)

    def inches_across():
        return 360 / (blue.pixel((1, 0))[0] - blue.pixel((0, 0))[0])

    # Its name is written just above it, further off than a finger reaches.
    x, y = blue.pixel((18, 18))
    blue.tap_pixel((x + 20, y - 18), ends_in="pointerup")
    assert blue.title == "Gunners"
    blue.press("Back", "Rules")
    assert "Target in the open\t4+\t5+\t6" in blue.page.inner_text("#rules")
    blue.photograph("rules")
    blue.press("Play")

    wide = inches_across()
    blue.sweep([(150, 150), (210, 150)], [(120, 150), (240, 150)])
    assert inches_across() == pytest.approx(wide / 2, rel=0.05)
    left = blue.pixel((0, 0))[0]
    blue.sweep([(200, 100)], [(150, 100)])
    assert blue.pixel((0, 0))[0] == pytest.approx(left - 50, abs=1)

    # The second tap comes after the first has put "Finish moving" under the thumb.
    spot = blue.place_of("Spot")
    blue.tap_pixel(spot)
    blue.tap_pixel(spot, after=0.1)
    assert game.view("table").turn.step == "move"
    blue.tap_pixel(spot)
    assert game.view("table").turn.step == "shoot"

    wire.server.replace_link("blue")
    blue.until(lambda: "no longer works" in blue.trouble)
    assert blue.page.inner_text("body").strip() == blue.trouble and not blue.page.is_visible("#map")


def test_two_phones_argue_at_once_watch_the_dice_and_search_the_matrix(browser, host):
    game = Game.new(story("river-war"), seed=3, players=[MARKUP, "Ann"])
    wire = host(game)
    one, other = phones = [
        ChromiumPhone(browser, wire.server.link(seat), partial(game.number, seat), wire.meanwhile)
        for seat in game.view("table").seats
    ]
    one.press("Begin", "Argue")
    one.type("Action", SPEECH)
    other.press("Argue")
    other.type("Action", "The river")
    one.press("Argue")
    # The other's box keeps its words and its keyboard, and so does typing that is done out of touch.
    other.until(lambda: SPEECH in other.page.inner_text("#play"))
    assert other.page.evaluate("document.activeElement.value") == "The river"
    other.context.set_offline(True)
    other.until(lambda: other.trouble)
    other.page.keyboard.type(" floods")
    other.context.set_offline(False)
    other.press("Argue")
    assert [each.said.text for each in game.view("table").floor] == [SPEECH, "The river floods"]
    one.press("Strong", "No more to say")
    other.press("No more to say")
    # The page's timers stand still, so that only a tap brings a die.
    one.page.evaluate("() => { window.setTimeout = () => 0; }")
    one.press("Roll")
    contest = next(line.contest for line in game.view("table").chronicle if line.contest)
    assert (one.page.locator(".thrown").count(), one.page.inner_text("#verdict")) == (0, "")
    assert MARKUP in one.page.inner_text("#dice") and SPEECH in one.page.inner_text("#dice")
    one.press("Next die")
    assert one.page.locator(".pip").count() == contest.throws[0].faces[0] <= 4
    assert one.page.inner_text("#verdict") == "It happens!"
    one.press("Skip", "Matrix")
    one.type("Search", "SMOKE script")
    assert one.page.locator("#matrix .remark:visible").all_inner_texts() == [f"3. {SPEECH}."]
    for phone in phones:
        assert not phone.faults and not phone.page.locator("body img, body script, .remark b b").count()
        phone.context.close()


def test_a_phone_is_told_what_was_undone_and_has_room_for_the_chronicle(browser, host):
    game = Game.new(story("missing-cipher"), seed=1)
    for seat, action in (("umpire", Begin()), ("yard", Argue("He looks about"))):
        game.act(seat, action, game.number(seat))
    wire = host(game)
    phone = ChromiumPhone(browser, wire.server.link("navy"), partial(game.number, "navy"), wire.meanwhile)
    phone.press("Chronicle")
    assert phone.page.locator("#log").bounding_box()["height"] > 640 * 2 / 3
    game.undo("umpire")
    phone.until(lambda: "He looks about" in phone.page.inner_text("#news"))
    phone.context.close()


def test_a_reports_map_opens_larger_than_a_phones_screen(browser, tmp_path):
    game = Game.new(story("river-war"), seed=1)
    (path := tmp_path / "report.html").write_bytes(story_report(ReportContents.of(game, "table", None)))
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.goto(path.as_uri())
    picture = page.locator(".lens .map").first
    picture.click()
    assert picture.bounding_box()["width"] > 2 * 360
    page.close()


def test_an_iphones_keyboard_covers_neither_the_readings_nor_the_main_button(browser, host, tmp_path):
    game = game_from(tmp_path, MILL_BRIDGE, seed=1)
    for seat in ("blue", "red"):
        Thumb(game, seat).press("Keep them all")
    wire, above_keys = host(game), 380
    phone = ChromiumPhone(
        browser, wire.server.link("blue"), partial(game.number, "blue"), wire.meanwhile, (390, 700)
    )
    phone.press("Argue")
    phone.until(lambda: phone.page.evaluate("document.activeElement.tagName") == "TEXTAREA")
    # Its keyboard leaves the page's size as it was, and only tells visualViewport.
    phone.page.evaluate(
        """(value) => Object.defineProperty(visualViewport, "height", { value }).dispatchEvent(new Event("resize"))""",
        above_keys,
    )
    phone.page.keyboard.insert_text("the levies desert")
    phone.until(lambda: "Desertion" in phone.page.inner_text("#play"))
    main, last = (phone.page.locator(each).last.bounding_box() for each in ("#play .main", ".choice"))
    assert last["y"] + last["height"] <= main["y"] and main["y"] + main["height"] <= above_keys
    phone.page.keyboard.press("Enter")
    phone.asked("Blue: argue")
    assert not phone.faults
