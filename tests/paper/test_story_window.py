"""A story by post, in the replay and on the table window, reached by mouse and keys."""

import zlib

import pygame

from battlematrix.content.bundled_files import bundled
from battlematrix.drawing import canvas, theme
from battlematrix.story.actions import Argue, Begin, Pass, Rate, Roll
from battlematrix.ui.open_game import open_file
from battlematrix.ui.printing import export_job
from battlematrix.ui.projector.game_feeds import PosterWarper
from battlematrix.ui.settings import games_folder
from tests.doors import Game
from tests.paper.test_window import at_once, made  # noqa: F401
from tests.story.table import story
from tests.window.conftest import room  # noqa: F401


def argued(truth="He took it", content=None, rolled=False, **options):
    game = Game.new(content or story("missing-cipher"), seed=1, **options)
    steps = [("umpire", Begin()), ("yard", Argue("He looks about", truth=truth))]
    steps += [(seat, Pass()) for seat in ("navy", "house", "village", "press")]
    for seat, action in steps + [("umpire", Rate(1, "stupid")), ("umpire", Roll())] * rolled:
        game.act(seat, action, game.number(seat))
    return game


def test_a_game_by_post_has_no_curtain_survives_closing_and_writes_a_letter_each(sit):
    player = sit()
    open_file(player.app, bundled("stories")["missing-cipher"])
    player.send()
    player.key("L", "Enter", "Enter", "Enter")
    player.type("Hm")
    player.key("Enter")
    player.press("The secret truth")
    player.type("Ha")
    player.key("Enter", "Enter")
    assert player.reads("In truth: Ha")
    player.leave()
    player = sit()
    open_file(player.app, next(games_folder().glob("*.battle")))
    player.send()
    assert player.reads("In truth: Ha")
    player.key("F9", "2")
    assert player.reads("For The Navy.") and player.reads("You want the book back")
    player.key("Enter")
    letters = {
        path.name.split("-turn-1-")[0]: path.read_text("utf-8-sig") for path in made("letters-*").iterdir()
    }
    assert set(letters) == {"the-yard", "the-navy", "the-manor", "the-village", "the-press", "onlookers"}
    assert [name for name, text in letters.items() if "“Hm.”: Ha" in text] == ["the-yard"]


def test_letters_that_cannot_be_written_say_so(sit):
    player = sit(argued(by_post=True))
    export_job.papers_folder().write_text("in the way")
    player.key("F9", "Enter")
    assert player.reads("Cannot write in") and "Save elsewhere" in player.buttons


def test_a_first_option_does_not_run_out_by_post(sit):
    player = sit(Game.new(story("mountain-rescue"), seed=1, players=2, by_post=True))
    player.key("Enter", "2", "Enter")
    player.type("Snow")
    player.key("Enter", "Enter", "1", "Enter", "Esc", "Enter")
    player.send(after=31)
    assert player.reads("First option: The mountain")


def test_the_menu_makes_papers_with_only_the_secrets_on_screen(sit, at_once):  # noqa: F811
    player = sit(argued())
    player.key("Esc", "A", "Esc")
    assert "He looks about" in (page := made("*.html").read_text("utf-8")) and "He took it" not in page
    player.key("Esc", "K")
    assert player.buttons == ["A4", "Letter", "Make the kit", "Cancel"]
    player.key("Enter")
    assert made("table-kit-*.pdf").read_bytes().startswith(b"%PDF")


def test_a_saved_story_replays_by_step_by_timeline_and_as_any_seat(sit):
    games_folder().mkdir(parents=True)
    argued(rolled=True, save=games_folder() / "cipher.battle").close()
    player = sit()
    player.press("Saved games")
    player.press("Replay")
    assert player.reads("Step 1 of 9") and not player.reads("He looks about")
    player.key("Right", "Right")
    assert player.reads("He looks about") and not player.reads("He took it")
    player.key("2", "Enter")
    assert player.reads("This story is not over") and not player.reads("He took it")
    player.key("Y")
    assert player.reads("In truth: He took it")
    player.key("3", "Y")
    assert player.reads("You want the book back") and not player.reads("He took it")
    player.click_pixel((1255, 690))
    assert player.reads("Step 9 of 9") and player.reads("It did not happen")
    player.key("Up")
    assert player.reads("Step 2 of 9")


def test_a_story_is_played_on_from_any_step_in_a_file_of_its_own(sit):
    games_folder().mkdir(parents=True)
    argued(rolled=True, save=(old := games_folder() / "cipher.battle")).close()
    before, player = old.read_bytes(), sit()
    player.press("Saved games")
    player.press("Replay")
    player.key("Right", "Right", "B", "Enter")
    game = player.app.screen.session.game
    assert [each.words for each in game.view("table").floor] == ["He looks about."]
    assert game.view("table").asked == ("navy", "house", "village", "press")
    assert game.view("yard").truth_of(1) == "He took it" and not player.reads("He took it")
    player.key("Ctrl+P")
    assert game.path != old and old.read_bytes().startswith(before)
    assert "played on from a replay" in Game.open(old, read_only=True).view("table").chronicle[-1].text
    assert Game.open(game.path, read_only=True).view("table").asked == ("umpire",)


def test_a_story_lies_square_on_the_measured_rectangle(room):  # noqa: F811
    host = room.projecting(argued())
    host.key("6", "Enter")
    host.wait(2)
    picture = host.table.window.get_surface()
    for inside, outside in ((0.2, 0.2), (-0.4, -0.4)), ((35.8, 23.8), (36.4, 24.2)):
        assert picture.get_at(host.on_table(inside)) == pygame.Color(theme.BACKDROP)
        assert picture.get_at(host.on_table(outside)) == pygame.Color("black")
    # Only what changed has been warped since the first frame.
    whole = pygame.Surface(picture.size)
    PosterWarper(host.table.calibration).draw(host.table.poster, whole, host.clock)
    apart = abs(pygame.surfarray.array3d(whole).astype(int) - pygame.surfarray.array3d(picture)).max(axis=2)
    assert (apart > 1).sum() < 20, "a pixel on the very rim may round either way"


def projected(host, monkeypatch):
    """The words of a fresh frame on the table."""
    words, render = [], canvas._rendered
    with monkeypatch.context() as patch:
        patch.setattr(canvas, "_rendered", lambda text, *style: words.append(text) or render(text, *style))
        host.table.poster.draw(pygame.Surface(host.table.size), host.clock)
    return " ".join(words)


def test_the_table_window_plays_out_the_dice_and_then_rests(room, monkeypatch):  # noqa: F811
    host = room.projecting(argued())
    host.key("7")
    assert "The Yard · Stupid" in projected(host, monkeypatch)
    host.key("Enter")
    assert "Nothing comes" not in projected(host, monkeypatch)
    host.wait(2)
    assert "Nothing comes of it" in (words := projected(host, monkeypatch)) and "Turn 1" in words
    host.key("Enter")
    assert "Turn 2" in projected(host, monkeypatch)
    frames = host.table.frames
    host.wait(2)
    assert host.table.frames == frames


def test_twins_put_the_same_frames_on_the_table_at_the_same_times(room):  # noqa: F811
    cipher, films, consoles = story("missing-cipher"), [], []
    blank = cipher.model_copy(
        update={"cast": tuple(c.model_copy(update={"secret": ""}) for c in cipher.cast)}
    )
    for truth, content in ("He took it", cipher), ("", blank):
        host, film = room.projecting(argued(truth, content, by_post=True)), []
        for key in "H", "F2", "F9", "2", "Esc", "1", "Enter", "F2", "F2", "Enter", "Enter":
            host.key(key)
            film.append((host.table.frames, zlib.crc32(host.table.window.get_surface().get_buffer())))
            consoles += [host.pixels()] * (key == "H")
        films.append(film)
        host.leave()
    assert consoles[0] != consoles[1]
    assert films[0] == films[1] and len({picture for _, picture in films[0]}) >= 4
