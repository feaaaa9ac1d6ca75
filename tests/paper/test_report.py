"""The after-action report: its figures against games whose dice were typed in, and its page in a browser."""

import os
import re
from itertools import product

import pytest
from playwright.sync_api import sync_playwright

from battlematrix import AgreeToEnd, Argue, Effect, Judge, Roll, Withdraw
from battlematrix.paper.battle.dice_statistics import DiceStatistics, dice_statistics
from battlematrix.paper.battle.report import ReportViews
from tests.battle.debate import Debate, played
from tests.battle.kit import HOME, NEAR, RESERVE, Table, dummy, hidden, unit
from tests.paper.reading import CYRILLIC, MARKUP, finish, report_of, words_of
from tests.phones.chromium import CHROMIUM, QUIET


def skirmish(**keys):
    """Red misses a 3+ to spot, hits with one of two 4+, and Picket fails a 6 to duck and makes its morale."""
    red = {"briefing": "Red password.", "units": [unit("Foot", HOME, stands=2), hidden("Ambush", (50, 10))]}
    blue = [unit("Picket", NEAR, stands=4), hidden("Raiders", (24, 14)), dummy((40, 70))]
    table = Table(red, blue, **keys)
    table.fire("Foot", "Picket")
    for faces in (5, 2), (3,), (6,):
        table.roll(*faces)
    table.end_turn(2)
    return table


def test_each_round_has_both_beliefs_and_the_truth_even_the_last():
    game = finish(skirmish())
    rounds = ReportViews.of(game, "umpire").rounds

    def known(seat):
        return [
            sorted(unit.name for counter in view.counters for unit in counter.units) for view in rounds[seat]
        ]

    assert known("red") == [["Ambush"]] * 3
    assert known("blue") == [["Raiders"]] * 3
    assert known("umpire") == [["Ambush", "Raiders"]] * 3
    page = report_of(game)
    for section in "round-0", "round-1", "round-2":
        pattern = r"Red: what they believed 2 counters .* hid Raiders\. Blue: .* hid Ambush\. The truth"
        assert re.search(pattern, words_of(page, section))
    pictures = re.findall(r'<span class="(picture\d+)"></span>', page.partition('id="round-1"')[2])[:3]
    assert len(set(pictures)) == 3


def test_losses_and_luck_are_those_of_the_dice():
    game = finish(skirmish())
    page = report_of(game)
    assert "Blue lost 1 stand." in words_of(page, "round-1")
    assert "Blue, round 1: 1 Blue, round 2: 1" in words_of(page, "losses")
    assert "Picket 3 of 4" in words_of(page, "losses")
    assert "Raiders 1 of 1 never revealed" in words_of(page, "losses")
    luck = words_of(page, "luck")
    assert "Spotting 1 0 0.7 −0.7 Hitting 2 1 1.0 0 In all 3 1 1.7 −0.7" in luck
    assert "Ducking 1 0 0.2 −0.2 Morale 1 1 0.3 +0.7" in luck
    assert not dice_statistics(game.view("red").log, "red", "spot").dice, (
        "a side is never told what it needed to spot"
    )


def test_real_dice_that_were_keyed_in_as_successes_count_for_luck():
    table = Table([unit("Foot", HOME, stands=4)], [unit("Picket", NEAR, stands=4)])
    table.fire("Foot", "Picket")
    table.act("red", Roll(successes=[3]))
    luck = dice_statistics(table.log(), "red")
    assert (len(luck.dice), luck.made, luck.expected) == (4, 3, 2)


def test_the_rank_of_a_sides_luck_is_that_among_all_throws():
    needs = (2, 4, 6, 5)
    counts = [sum(map(int.__ge__, faces, needs)) for faces in product(range(1, 7), repeat=4)]
    luck = DiceStatistics(list(zip(needs, (True, False, True, False), strict=True)))
    assert luck.rank == pytest.approx((sum(n < 2 for n in counts) + counts.count(2) / 2) / 6**4)


def test_arguments_are_told_from_claim_to_outcome():
    table = Debate("battle-matrix").finish_moving()
    smoke = Effect(kind="limit", what="sight", by=6, lasts=1)
    table.act("red", Argue(text="Second thoughts", effects=[smoke]))
    table.act("red", Withdraw())
    table.act("red", Argue(text="Too bold", effects=[table.on("Picket", "displace", "", by=30)]))
    table.act("blue", Judge(refuse=True, reason="Hardly"))
    table.win("red", text="Sun in their eyes", effects=[table.on("Picket")])
    table.end_turn()
    table.finish_moving().put("blue", text="Wet powder", effects=[table.on("Foot")])
    table.roll(1)
    table.act("umpire", AgreeToEnd())
    table.put("red", text="We held the field")
    story = words_of(report_of(table.game, "table"))
    beats = [
        "Red argued “Second thoughts” Red withdrew the argument. withdrawn",
        "“Too bold” Blue refused it: “Hardly” refused",
        "“Sun in their eyes”",
        "Carried Picket: −1 to hit.",
        "Blue argued “Wet powder”",
        "Failed It would have meant: Foot: −1 to hit, for 1 turn.",
        "Red argued that they won “We held the field”",
    ]
    assert re.search(".*".join(map(re.escape, beats)), story)
    assert "1 of 1 argument carried" in story


def test_a_seats_report_has_none_of_the_enemys_secrets():
    table = skirmish()
    page = report_of(table.game, "blue")
    assert "Raiders" in page
    assert [each for each in ("Ambush", "Red password", "The truth") if each in page] == []
    assert "only what Blue knew" in words_of(page)


def test_a_report_can_be_made_before_anything_is_deployed():
    table = Table([unit("Foot")], [unit("Picket")], [], [RESERVE])
    words = words_of(report_of(table.game, "red"))
    assert "Foot 1 of 1" in words
    assert "Picket" not in words


@pytest.mark.skipif(not (CHROMIUM or os.environ.get("CHROMIUM_REQUIRED")), reason="Chromium is not installed")
def test_in_a_browser_it_needs_nothing_else_and_names_are_as_typed(tmp_path):
    red = {"name": CYRILLIC, "briefing": "</p></style>", "units": [unit(MARKUP, HOME)]}
    table = Debate("battle-matrix-cards", red, [unit("Picket", NEAR)], name=f"</title>{MARKUP}")
    table.win("red.1", text=f"עשן {MARKUP} Ура", cards=played(table.hand()[0]))
    (path := tmp_path / "report.html").write_text(report_of(finish(table)), encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        fetched, complaints = [], []
        page.on("request", lambda request: fetched.append(request.url))
        page.on("console", lambda line: complaints.append(line.text))
        page.goto(path.as_uri())
        assert page.title() == page.inner_text("h1") == f"</title>{MARKUP}"
        assert page.inner_text("blockquote") == f"“עשן {MARKUP} Ура”"
        assert page.locator("blockquote:dir(rtl)").count() == page.locator("h1:dir(ltr)").count() == 1
        assert page.inner_text(".score h3") == CYRILLIC
        assert page.inner_text("#losses tbody th") == MARKUP
        assert (page.locator("script").count(), page.locator(".cards span").count()) == (0, 1)
        maps = page.locator("#round-1 .map")
        boxes = [each.bounding_box() for each in maps.all()]
        assert len(boxes) == 3 and len({box["y"] for box in boxes}) == 1
        maps.first.click()
        assert maps.first.bounding_box()["height"] > 0.9 * page.viewport_size["height"]
        page.set_viewport_size({"width": 360, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert ([url for url in fetched if not url.startswith("data:")], complaints) == ([path.as_uri()], [])
