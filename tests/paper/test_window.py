"""The replay, the report and the kit, reached by mouse and keys."""

import webbrowser
from concurrent.futures import Executor, Future

import pygame
import pytest

from battlematrix.ui.printing import export_job
from battlematrix.ui.settings import games_folder
from tests.battle.kit import HOME, Table, hidden, unit
from tests.doors import Game
from tests.paper.reading import finish, pages_of, texts_of


class AtOnce(Executor):
    def __init__(self, number):
        pass

    def submit(self, job):
        (made := Future()).set_result(job())
        return made

    def stop(self):
        pass


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr(export_job, "Workers", AtOnce)


def marched():
    """Foot goes 2″ south in each of three rounds."""
    red = [unit("Foot", HOME), hidden("Ambush", (50, 10))]
    table = Table(red, [hidden("Raiders", (20, 70))])
    for y in 12, 14, 16:
        table.move("Foot", (20, y))
        table.end_turn(2)
    return table


def foot(player):
    return player.app.screen.view.units[0].centre[1]


def made(pattern):
    (path,) = export_job.papers_folder().glob(pattern)
    return path


def test_from_the_end_screen_step_scrub_change_eyes_and_come_back(sit):
    player = sit(finish(marched()))
    player.press("Replay the battle")
    assert foot(player) == 10 and player.reads("Ambush") and player.reads("Raiders")
    player.key("Right")
    assert foot(player) == 12
    player.key("Down", "Down", "Right")
    assert (player.app.screen.view.round, foot(player)) == (3, 16)
    player.key("3")
    assert foot(player) == 16 and player.reads("Raiders") and not player.reads("Ambush")
    line = player.app.screen._timeline.rect
    player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(line.right - 2, line.centery), button=1))
    assert player.reads("Battle over")
    player.send(pygame.Event(pygame.MOUSEMOTION, pos=(-50, 0), rel=(0, 0), buttons=(1, 0, 0)))
    assert foot(player) == 10
    player.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=(-50, 0), button=1))
    player.key("Space")
    player.wait(2)
    assert foot(player) == 12 and player.reads("Pause")
    player.key("Esc")
    assert player.reads("A draw")


def test_an_unfinished_game_shows_secrets_only_after_a_warning(sit):
    player = sit(marched().game)
    player.key("Esc", "S", "G")
    player.press("Replay")
    player.key("E", "2", "2", "Enter", "Space")
    assert player.reads("This battle is not over") and not player.reads("Ambush")
    player.key("Y")
    assert player.reads("Ambush") and player.reads("Secrets are showing") and not player.reads("Raiders")
    player.key("3")
    assert not player.reads("Ambush") and not player.reads("Raiders")
    (path,) = games_folder().glob("*.battle")
    last = Game.open(path, read_only=True).view("blue").log[-1]
    assert last.text == "Someone looked at the secrets of Red in a replay."


@pytest.mark.parametrize("keys", [("2", "Y"), ("B", "Enter")])
def test_a_game_that_is_open_elsewhere_keeps_its_secrets(sit, keys):
    player = sit(marched().game)
    player.key("Esc", "S", "G")
    (path,) = games_folder().glob("*.battle")
    with Game.open(path):
        player.press("Replay")
        player.key("E", *keys)
        assert player.reads("being played elsewhere")
        player.key("Esc")
        assert not player.reads("Ambush")
    assert list(games_folder().glob("*.battle")) == [path]


def test_a_branch_is_a_new_file_and_opens_curtained(sit):
    player = sit(finish(marched()))
    (old,) = games_folder().glob("*.battle")
    before = old.read_bytes()
    player.key("R", "Down", "B", "Enter")
    assert player.reads("Over to Red") and not player.reads("Ambush")
    player.key("Space")
    player.drag((20, 12), (24, 12))
    (new,) = set(games_folder().glob("*.battle")) - {old}
    view = Game.open(new, read_only=True).view("table")
    assert view.round == 2 and view.units[0].centre == pytest.approx((24, 12), abs=0.2)
    assert old.read_bytes() == before


def test_the_end_screen_makes_the_report_in_another_process_and_opens_it(sit, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda link: opened.append(link) or True)
    player = sit(finish(Table([hidden("Ambush", HOME)], [hidden("Raiders", (20, 70))])))
    pygame.event.clear()
    player.press("After-action report")
    while "Open it" not in player.buttons:
        event = pygame.event.wait(120_000)
        assert event.type != pygame.NOEVENT, "the window was never woken"
        player.send(event)
    player.press("Open it")
    assert opened == [made("*.html").resolve().as_uri()]
    assert all(name in made("*.html").read_text(encoding="utf-8") for name in ("Ambush", "Raiders"))


@pytest.mark.parametrize(("keys", "known"), [([], []), (["Space"], ["Ambush"])])
def test_before_the_end_the_menus_papers_hold_only_what_is_on_screen(sit, at_once, keys, known):
    player = sit(marched().game)
    player.key(*keys, "Esc", "A", "Esc", "Esc", "K", "Enter")
    for text in made("*.html").read_text(encoding="utf-8"), " ".join(texts_of(made("*.pdf").read_bytes(), 1)):
        assert [name for name in ("Ambush", "Raiders") if name in text] == known


def test_set_up_prints_the_rules_chosen_and_a_folder_that_refuses_loses_nothing(
    sit, at_once, tmp_path, monkeypatch
):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    player = sit()
    export_job.papers_folder().parent.mkdir(exist_ok=True)
    export_job.papers_folder().write_text("in the way", encoding="utf-8")
    player.key("U")
    player.press("PBOM with cards")
    player.key("K", "P", "Enter")
    assert player.reads("The kit cannot be saved")
    player.key("Enter", "Enter")
    (pdf,) = (path.read_bytes() for path in tmp_path.glob("*.pdf"))
    assert "To hit: 6" in texts_of(pdf, 0, 1)[0]
    assert list(pages_of(pdf)[0].mediabox) == [0, 0, 612, 792]
    player.key("Esc")
    assert player.reads("Set up:")
