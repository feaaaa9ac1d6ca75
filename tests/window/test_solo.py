"""Playing against the computer: starting, following its turn, hints, arguments and its secrets."""

import pygame
import pytest

from battlematrix import EndTurn, Fire, GoProne, Move, Order
from battlematrix.bots import levels
from battlematrix.cli import main
from battlematrix.interaction.battle.fire_all import volley_queue
from battlematrix.ui import create_window
from battlematrix.ui.main_loop import RunningApp
from tests.window.fields import skirmish
from tests.window.player import game_from

STEPS = (((10, 10), (10, 8)), ((29, 5.5), (32, 5.5)), ((29, 3), (25, 3)))
"""Red's Guards, its counter and its Pickets: from and to."""


def walk(view, start, end):
    return Move(orders=(Order(piece=next(p.id for p in view.pieces if p.centre == start), to=end),))


class Drilled:
    """Takes `STEPS` in order and ends its turn."""

    def __init__(self, chance):
        pass

    def choose(self, view):
        places = [piece.centre for piece in view.pieces]
        return next((walk(view, *step) for step in STEPS if step[0] in places), EndTurn())


class Furtive(Drilled):
    """Between the first two steps its hidden troops lie down and get up again."""

    fidgets = 0

    def choose(self, view):
        if self.fidgets < 2 and STEPS[0][1] in [piece.centre for piece in view.pieces]:
            self.fidgets += 1
            counter = next(each for each in view.counters if each.side == "red")
            return GoProne(pieces=(counter.id,), prone=self.fidgets == 1)
        return super().choose(view)


class Lawless(Drilled):
    def choose(self, view):
        return Fire(unit="Snipers", target="nobody")


class Broken(Drilled):
    def choose(self, view):
        raise ZeroDivisionError


@pytest.fixture
def against(sit, tmp_path, monkeypatch):
    def start(level, text=None, **options):
        if not isinstance(level, str):
            monkeypatch.setitem(levels.LEVELS, "rush", level)
            level = "rush"
        game = game_from(tmp_path, text or skirmish(), seed=1, bots={"red": level}, **options)
        return sit(game, (1024, 600))

    return start


def moves(blue):
    return sum(line.topic == "move" and line.side == "red" and bool(line.tracks) for line in blue.view.log)


def tick(player, seconds):
    """Time passes in tenths of a second, and nothing is drawn."""
    for _ in range(round(seconds * 10)):
        player.clock += 0.1
        player.app.now = player.clock
        player.app.screen.tick()


def test_a_side_and_a_level_are_chosen_from_the_start_screen_and_kept_with_the_game(sit):
    player = sit(size=(1024, 600))
    player.key("Right", "S")
    player.press("Veteran")
    player.press("Play British")
    player.key("H", "Enter", "Enter")
    assert (player.view.seat, player.view.round) == ("british", 1)
    assert [bool(each.secret) for each in player.view.counters].count(False) == 10
    before = player.view.pieces
    player.key("Esc", "S", "Enter")
    assert (player.session.bots, player.view.pieces) == ({"boers": "veteran"}, before)
    assert not player.reads("look away")


def test_its_turn_goes_a_step_at_a_time_and_can_be_paused_and_skipped(against):
    blue = against(Drilled)
    blue.key("X")
    assert (blue.reads("The computer is playing Red"), moves(blue)) == (True, 0)
    tick(blue, 1.4)
    assert moves(blue) == 1
    blue.key("P", after=0.1)
    tick(blue, 10)
    assert moves(blue) == 1
    blue.key("Space", after=0)
    blue.send(after=0)
    assert (moves(blue), blue.view.round, blue.reads("Blue: spot")) == (3, 2, True)


def test_a_slow_pace_takes_twice_as_long_and_waiting_takes_a_key_for_each_move(against):
    blue = against(Drilled)
    blue.key("X", "T", after=0.4)
    tick(blue, 1)
    assert moves(blue) == 1
    tick(blue, 1.4)
    assert moves(blue) == 1
    tick(blue, 0.3)
    blue.key("T", after=0)
    tick(blue, 10)
    assert moves(blue) == 2
    blue.key("Right")
    tick(blue, 10)
    assert moves(blue) == 3


def test_it_waits_while_the_projector_page_hides_the_table(against):
    blue = against(Drilled)
    blue.key("X")
    blue.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_F5, mod=0, unicode="", scancode=0), after=0)
    tick(blue, 5)
    assert (blue.app.projector.page_open, moves(blue)) == (True, 0)


def test_secret_steps_change_no_pixel_and_no_pause(against):
    films = []
    for bot in Drilled, Furtive:
        blue, film = against(bot), []
        blue.key("X")
        tick(blue, 1.2)
        for _ in range(9):
            tick(blue, 0.2)
            blue.send(after=0)
            film.append(hash(blue.pixels()))
        films.append((film, moves(blue)))
    assert "Counter" in next(line.text for line in blue.session.game.view("red").log if "prone" in line.text)
    assert films[0] == films[1]
    assert films[0][1] == 3


@pytest.mark.parametrize("bot", [Lawless, Broken])
def test_a_bot_that_fails_is_stood_in_for_without_a_word(against, bot):
    blue = against(bot, skirmish("saves: none"))
    blue.key("X", "Space")
    for _ in range(60):
        if blue.view.prompt:
            break
        tick(blue, 0.5)
    assert blue.view.prompt.side == "blue"
    assert (blue.session.complaint, blue.app.dialog) == ("", None)


def test_a_hint_changes_nothing_until_it_is_taken(against):
    blue = against("rush")
    before = blue.view.number
    blue.key("H")
    words = blue.words
    blue.key("Esc")
    assert (blue.view.number, "Do it" in blue.buttons) == (before, False)
    blue.key("H")
    assert blue.words == words
    blue.key("H")
    assert (blue.view.number, "Do it" in blue.buttons) == (before + 1, True)


def test_a_hint_does_not_depend_on_what_the_computer_hides(against):
    text, pictures = skirmish(), []
    snipers = "      - {name: Snipers, type: infantry, at: [29, 5.5], hidden: true}\n"
    for hiding in snipers.replace("infantry", "artillery"), "    dummies: [[29, 5.5]]\n":
        blue = against("rush", text.replace(snipers, hiding))
        blue.key("H", "H", "H")
        pictures.append((blue.pixels(), blue.reads("Hint")))
    assert pictures[0] == pictures[1]


def test_the_computer_refuses_a_stupid_argument_with_a_reason_and_rates_a_fair_one(against):
    blue = against("veteran")
    blue.key("N", "A", "Ctrl+F", "E", "6", "+", "+", "+")
    blue.click((10, 16))
    blue.key("Enter", "Enter")
    blue.wait(1.2)
    assert blue.reads("Red refused it: “It moves troops further")
    blue.key("A", "Ctrl+L", "8", "Enter")
    blue.wait(1.2)
    assert blue.reads("Blue: roll for it, or withdraw?")
    assert blue.reads("It is rated")


def test_a_solo_player_sees_their_own_hand_when_asked_about_cards(against):
    blue = against("veteran", skirmish(base="battle-matrix-cards"))
    blue.wait(1.2)
    assert blue.reads("Change cards")
    assert list(blue.view.hands) == ["blue.1"]


def test_play_takes_a_bot_a_seed_and_a_file_and_the_seed_repeats_the_bots_game(sit, tmp_path, monkeypatch):
    def run(app):
        for step in range(25):
            app.now = 10.0 * step
            app.screen.tick()
        app.screen.close()
        app.window.destroy()

    monkeypatch.setattr(RunningApp, "run", run)
    monkeypatch.setattr(create_window, "open_window", lambda: pygame.Window("test", (1024, 600)))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "field.yaml").write_text(skirmish(), encoding="utf-8")
    for name in "one", "two":
        with pytest.raises(SystemExit, match="0"):
            main(f"play field.yaml --seed 4 --bot red=random --bot blue=random --save {name}.battle".split())
    one, two = ((tmp_path / f"{name}.battle").read_text(encoding="utf-8") for name in ("one", "two"))
    assert one == two
    assert " moved " in one


def test_hurried_volleys_stay_hurried_when_the_computer_is_asked_about_a_save(against):
    guns = "".join(f"      - {{name: Gun {x}, type: artillery, at: [{x}, 16]}}\n" for x in (15, 17, 19, 21))
    deadly = "matrices: {hit: {open: {short: 1}}, duck: {open: {short: 7}}}"
    text = skirmish(deadly, "battle-matrix-cards").replace("    dummies:", f"{guns}    dummies:")
    blue = against("rush", text.replace("stands: 3, at: [10, 10]", "stands: 12, at: [12, 10]"))
    blue.wait(2)
    blue.key("Enter", "N", "F")
    blue.key("Enter", after=0.1)
    blue.send(after=0.1)
    assert len(volley_queue(blue.session)) > 3 and blue.reads("The computer is playing Red")
    blue.key("Space", after=0.4)
    for _ in range(300):
        tick(blue, 0.1)
        assert not (volley_queue(blue.session) and blue.session.may(Fire))
    assert not volley_queue(blue.session)


def test_a_skipped_turn_says_that_it_is_going_on(against):
    blue = against(Drilled)
    blue.key("X")
    assert not blue.reads("Playing on")
    blue.app.screen._computer.skip()
    assert any("Playing on" in getattr(item, "text", "") for item in blue.app.screen._tool.panel().items)


def test_an_umpire_of_two_computers_has_nobody_to_send_away(sit, tmp_path):
    bots = {"red": "rush", "blue": "rush"}
    player = sit(game_from(tmp_path, skirmish(), seed=1, bots=bots, umpired=True))
    assert player.reads("Ready when you are.")
