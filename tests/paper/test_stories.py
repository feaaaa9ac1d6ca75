"""A story's letters, kit and report."""

import re
from dataclasses import replace
from random import Random

import pytest

from battlematrix import AgreeToEnd, Decline, Decree, Effect, FinishDeploying, Target
from battlematrix.battle.pieces import troops_of
from battlematrix.bots.random_story_player import random_play
from battlematrix.cli import main
from battlematrix.content.bundled_files import bundled
from battlematrix.engine.seeded_dice import seeded_die
from battlematrix.paper.story.kit import StoryKitViews, story_kit
from battlematrix.paper.story.letters import letter
from battlematrix.paper.story.report import BattleEntry, ContestEntry, ReportContents, story_report
from battlematrix.paper.story.rules_summary import summary
from battlematrix.paper.story.token_sheets import tokens_for
from battlematrix.story.actions import Argue, Call, CallEnd, Change, Fight, Link, Mark, Rank, Reveal
from battlematrix.story.history import StoryHistory
from tests.doors import Game
from tests.paper.reading import CYRILLIC, MARKUP, texts_of, words_of
from tests.story.conftest import dice, play  # noqa: F401
from tests.story.table import story

CIPHER = "missing-cipher"
MORTGAGE, BRANDY = "A foreign bank holds the mortgage", "There is brandy under the boathouse"


def letter_of(game, seat, since=None):
    return " ".join(letter(game.view(seat), since).split())


def kit_of(game, seat=None):
    return story_kit(StoryKitViews.of(game, seat))


def report_of(game, seat, path=None):
    return story_report(ReportContents.of(game, seat, path)).decode()


def parts_of(retelling, kind):
    return [part for chapter in retelling.chapters for part in chapter.parts if isinstance(part, kind)]


@pytest.fixture
def one_turn(play):  # noqa: F811
    """The Manor beats the Yard in a contest of 4 against 4, and has a truth behind it."""
    table = play(CIPHER)
    table.argue("yard", MARKUP)
    table.argue("house", CYRILLIC, truth="She hid the book")
    table.all_pass()
    table.do("umpire", Link(2, 1))
    table.roll(5, 4, 1, 6)
    return table


def test_a_letter_has_the_latest_turn_and_only_its_readers_secrets(one_turn):
    own, other = (letter_of(one_turn.game, seat) for seat in ("house", "village"))
    for text in own, other:
        assert "The Yard needed 4–6 and rolled 5, 1." in text and f"4. {CYRILLIC}." in text
        assert "Write back" in text and "October 1911" not in text
    assert [secret in own for secret in ("fact 4: She hid the book", MORTGAGE, BRANDY)] == [True, True, False]
    assert [secret in other for secret in ("She hid", MORTGAGE, BRANDY)] == [False, False, True]
    assert "October 1911" in letter_of(one_turn.game, "house", since=0)
    one_turn.argue("navy", "The fleet waits")
    one_turn.roll(2)
    assert "rolled 5, 1" not in letter_of(one_turn.game, "house")
    assert "rolled 5, 1" in letter_of(one_turn.game, "house", since=1)


def test_a_letter_says_where_one_can_go_and_asks_nothing_of_those_who_cannot_act(one_turn):
    text = letter_of(one_turn.game, "house")
    assert "Ruined chapel." in text and "Next to: Signal station, Boathouse." in text
    assert "Your move" in text and "means, motive or opportunity" in text
    assert "Your move" not in letter_of(one_turn.game, "table")
    early = letter_of(Game.new(story(CIPHER), seed=1), "house")
    assert "has not begun" in early and "Read out" not in early


def test_the_report_tells_a_contest_with_its_dice_and_the_truth_only_at_the_end(one_turn):
    page = report_of(one_turn.game, "yard")
    told = words_of(page, "chapter-1")
    assert "A contest of 2" in told and f"“{MARKUP}.” Failed Wins on 4–6 · 50% (1/2)" in told
    assert f"“{CYRILLIC}.” Carried Fact 4" in told
    assert [part[0] for part in page.split('aria-label="a ')[1:]] == list("5146")
    assert page.count("No argument rolled") == 3 and "0 of 0" not in page
    assert "<script>" not in page and "She hid" not in page and MORTGAGE not in page
    one_turn.do("umpire", CallEnd(at_once=True))
    page = report_of(one_turn.game, "table")
    assert "She hid the book" in words_of(page, "chapter-1") and MORTGAGE in words_of(page, "cast")


def test_an_argument_that_was_thrown_out_or_is_still_on_the_floor_is_told(play):  # noqa: F811
    table = play("river-war")
    table.argue("duchy", "Dragons come")
    table.argue("league", "It rains")
    table.do("league", Call(1, "stupid"))
    table.roll(1)
    table.argue("duchy", "It clears")
    debates = parts_of(ReportContents.of(table.game, "table"), ContestEntry)
    assert [(each.words, each.verdict) for debate in debates for each in debate.speeches] == [
        ("Dragons come.", "thrown-out"),
        ("It rains.", "carried"),
        ("It clears.", "pending"),
    ]


def test_the_report_shows_a_battle_and_does_without_its_file(play, tmp_path, monkeypatch):  # noqa: F811
    table = play("river-war", save=(path := tmp_path / "war.battle"))
    table.argue("league", kind="move", about="first", to="bridge")
    table.roll(1)
    monkeypatch.setattr("battlematrix.engine.match.seeded_die", seeded_die)
    table.do("league", Fight("bridge"))
    with table.game, table.game.battle() as battle:
        for side in "defender", "attacker":
            battle.act(side, FinishDeploying(), battle.number(side))
        (unfinished,) = parts_of(ReportContents.of(table.game, "duchy", path), BattleEntry)
        assert unfinished.battle.seat == "table"
        view, kept = battle.act("umpire", AgreeToEnd(), battle.number("umpire")), battle.path
        while not view.over:
            view = battle.act(seat := view.asked[0].player, Decline(), battle.number(seat))
        table.game.bring_back(battle)
    told = words_of(report_of(table.game, "table", path), "chapter-2")
    assert told.index("Battle is joined") < told.index("No shot was fired") < told.index("was drawn")
    kept.unlink()
    told = words_of(report_of(table.game, "table", path), "chapter-2")
    assert "No shot" not in told and "The battle of Aunebridge was drawn" in told


def test_a_battles_losses_are_counted_once_and_include_those_under_counters(play, tmp_path, monkeypatch):  # noqa: F811
    table = play("river-war", save=(path := tmp_path / "war.battle"))
    table.argue("league", kind="move", about="first", to="bridge")
    table.roll(1)
    monkeypatch.setattr("battlematrix.engine.match.seeded_die", seeded_die)
    table.do("league", Fight("bridge"))
    with table.game, table.game.battle() as battle:

        def act(seat, action):
            return battle.act(seat, action, battle.number(seat))

        def stands(view):
            return [sum(len(u.stands) for p in view.friends(s.id) for u in troops_of(p)) for s in view.sides]

        for side in "defender", "attacker":
            act(side, FinishDeploying())
        start = battle.view("umpire")
        hidden = next(each for each in start.counters if each.side == "defender" and each.units)
        act(
            "umpire",
            Decree(
                effects=(Effect(kind="strength", what="stands", by=-1, target=Target(pieces=(hidden.id,))),)
            ),
        )
        view = act("umpire", AgreeToEnd())
        while not view.over:
            view = act(view.asked[0].player, Decline())
        lost = [a - b for a, b in zip(stands(start), stands(battle.view("umpire")), strict=True)]
        assert lost[0] > 0 and not any(line.topic == "loss" for line in battle.view("table").log)
        before = report_of(table.game, "table", path)
        table.game.bring_back(battle)
    for page in before, report_of(table.game, "table", path):
        assert re.findall(r"Stands lost: (\d+)", page) == [str(each) for each in lost]
    assert re.findall(r"lost (\d+) stand", words_of(page, "chapter-2")) == [
        str(each) for each in lost if each
    ]


def test_an_attempt_that_loses_its_conflict_is_not_among_all_that_came_true(play):  # noqa: F811
    table = play(CIPHER)
    table.argue("yard", "Quill shoots Pell dead")
    table.all_pass()
    table.do("umpire", Mark(1))
    table.roll(4)
    table.do("umpire", Rank(("navy", "yard")))
    table.argue("navy", "Pell ducks")
    table.roll(4)
    page = report_of(table.game, "table")
    facts = words_of(page, "matrix").split("The whole chronicle")[0]
    assert "Pell ducks" in facts and "shoots" not in facts
    assert "Opens a conflict" in words_of(page, "chapter-1")


@pytest.mark.parametrize("name", bundled("stories"))
def test_every_die_and_fact_of_random_play_is_retold_and_every_step_has_its_letter(name):
    chance = Random(name)
    switches = [each for each in story(name).rules.switches if each != "role-play" and chance.random() < 0.5]
    game = Game.new(story(name).model_copy(update={"turns": 5}), seed=2, switches=switches)
    seen = [game.view("table").chronicle]
    for seat, _ in random_play(game, chance):
        seen.append(game.view("table").chronicle)
        assert len(seen) % 4 or max(map(len, letter(game.view(seat)).splitlines())) <= 72
    end, history = game.view("table"), StoryHistory(game)
    assert [history.view("table", moment).chronicle for moment in range(history.last + 1)] == seen
    speeches = [
        each
        for debate in parts_of(ReportContents.of(game, "table"), ContestEntry)
        for each in debate.speeches
    ]
    throws = [throw for line in end.chronicle if line.contest for throw in line.contest.throws]
    assert sorted(t.faces for each in speeches for t in each.throws) == sorted(t.faces for t in throws)
    assert {each.fact for each in speeches} - {0} == {fact.number for fact in end.facts if fact.argument}


def test_the_kit_keeps_each_players_secrets_on_a_leaf_of_their_own():
    game = Game.new(story(CIPHER), seed=1)
    pages = texts_of(kit_of(game))
    (manor,), (village,) = ([n for n, page in enumerate(pages) if s in page] for s in (MORTGAGE, BRANDY))
    assert manor % 2 == village % 2 == 0 and "blank" in pages[manor + 1]
    assert "October 1911" in pages[1] and "The station wire" in " ".join(pages[2:4])
    assert [[view.seat for view in StoryKitViews.of(game, s).readers] for s in ("table", "house")] == [
        [],
        ["house"],
    ]


def test_there_is_a_coin_for_each_that_is_dealt():
    def cut_out(name, *switches):
        tokens = tokens_for(Game.new(story(name), players=3, switches=switches).view("table"))
        return [
            sum(each.words == words for each in tokens) for words in ("One coin", "Story coin", "Roll again")
        ]

    assert cut_out("the-inheritance") == [3 * 15, 0, 0]
    assert cut_out("night-train", "no-coins", "failure-tokens") == [0, 0, 3]
    assert cut_out("mountain-rescue", "story-coins") == [3 * 20 + 10, 3 * 10, 0]


@pytest.mark.parametrize("name", bundled("stories"))
def test_every_switch_changes_the_playsheet(name):
    view = Game.new(story(name)).view("table")
    # Solo changes who sits at the screen, and no rule.
    for switch in set(view.rules.switches) - {"solo"}:
        assert summary(replace(view, rules=view.rules.switched([switch]))) != summary(view), switch


def test_twins_that_differ_in_one_players_secrets_have_the_same_papers():
    cipher = story(CIPHER)
    cast = tuple(c.model_copy(update={"secret": ""}) if c.id == "orme" else c for c in cipher.cast)
    players = tuple(
        p.model_copy(update={"briefing": "Lie"}) if p.id == "house" else p for p in cipher.players
    )
    one, twin = (
        Game.new(cipher, seed=5),
        Game.new(cipher.model_copy(update={"cast": cast, "players": players}), seed=5),
    )
    for seat, action in random_play(one, Random(5)):
        if seat == "house" and isinstance(action, Argue):
            action = replace(action, truth="" if action.truth else "It is a blind")
        view = twin.act(seat, action, twin.number(seat))
        assert all(letter(one.view(other), 0) == letter(twin.view(other), 0) for other in ("table", "yard"))
        if view.round == 4 and any(each.by == "house" for each in view.floor):
            break
    assert one.view("house").truths != twin.view("house").truths
    assert kit_of(one, "yard") == kit_of(twin, "yard")
    assert report_of(one, "yard") == report_of(twin, "yard")
    assert letter(one.view("house")) != letter(twin.view("house"))
    assert ReportContents.of(one, "house").chapters != ReportContents.of(twin, "house").chapters


@pytest.mark.parametrize("truth", ["", "It is poison"])
def test_secret_changes_show_in_no_other_seats_papers_until_they_are_revealed(play, truth):  # noqa: F811
    one, twin = play(CIPHER), play(CIPHER)
    changes = (Change("death", "pell"), Change("treasure", "orme", text="A phial"))
    one.argue("house", "She pours the tea")
    twin.argue("house", "She pours the tea", truth=truth, changes=changes, secretly=True)

    def alike(*papers):
        return {paper(one.game, s) == paper(twin.game, s) for paper in papers for s in ("yard", "table")}

    def retelling(game, seat):
        return ReportContents.of(game, seat).chapters

    assert alike(letter_of, retelling) == {True}
    for table in one, twin:
        table.roll(6)
    assert alike(letter_of, retelling) == {True}
    for paper in (kit_of, report_of) if truth else ():
        assert paper(one.game, "yard") == paper(twin.game, "yard")
    assert "A phial" in letter_of(twin.game, "house")
    twin.do("house", Reveal(1))
    assert "Signalman Pell (The Navy): No more." in letter_of(twin.game, "yard")


def test_the_commands_print_and_report_a_story(one_turn, tmp_path, monkeypatch):
    def run(command):
        with pytest.raises(SystemExit) as stopped:
            main(command.split())
        return stopped.value.code

    monkeypatch.chdir(tmp_path)
    with one_turn.game as game:
        game.save_as("s.battle")
    assert [run(f"{verb} s.battle -o out") for verb in ("print", "report")] == [2, 2]
    assert run("print ambush -o out --players 3") == run("print river-war -o out --switch crads") == 2
    assert not (tmp_path / "out").exists()
    for name in "out.html", "out.txt":
        assert run(f"report s.battle -o {name} --seat house") == 0
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert "She hid the book" in text and ("<html" in text) == (name == "out.html")
    assert run("print river-war -o war.pdf --switch cards --seat table") == 0
    assert "Cards 28–31 of 31" in texts_of((tmp_path / "war.pdf").read_bytes(), -2)[0]
