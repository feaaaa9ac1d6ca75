"""Orders given on the projected table, and moves mirrored on it, without a window."""

import math

import pytest

from battlematrix.battle.actions import Argue, Decree, EndTurn, FinishMoving, Fire, GoProne, Roll
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.errors import Refused
from battlematrix.interaction.battle.computer_players import ComputerPlayers
from battlematrix.interaction.battle.table_touches import TableTouches
from battlematrix.interaction.overlay import Ghost
from battlematrix.interaction.panels import Row
from battlematrix.remarks import Remark
from tests.phones.thumb import Thumb
from tests.window.fields import skirmish
from tests.window.player import game_from

RIFLES, GUNNERS, GUARDS, SCOUTS, DUMMY = (10, 16), (18, 18), (10, 10), (29, 20), (2, 17)


class Hand:
    """Someone at the table."""

    def __init__(self, game, bots=()):
        computer = ComputerPlayers(game, {}, print, 0)
        computer.levels = dict.fromkeys(bots, "random")
        self.game, self.touches, self.now = game, TableTouches(game, lambda step: step(), computer), 0
        self._number = None

    def look(self):
        self.now += 0.1
        if self._number != self.game.number("table"):
            self._number = self.game.number("table")
            self.touches.follow(self.game.view("table"))
        self.touches.tick(self.now)
        return self.touches.controls()

    @property
    def buttons(self):
        panel = self.look().panel
        rows = (button for item in panel.items if isinstance(item, Row) for button in item.buttons)
        return {each.label: each for each in (*rows, *panel.others, panel.main) if each and each.enabled}

    @property
    def words(self):
        panel = self.look().panel
        return " ".join([panel.title, *(item.text for item in panel.items if isinstance(item, Remark))])

    @property
    def marks(self):
        self.look()
        self.look()
        return self.touches.overlay().over

    def press(self, *labels):
        for label in labels:
            self.touches.push(self.buttons[label], self.now)

    def drag(self, start, end):
        self.look()
        self.touches.press(1, start)
        self.touches.release(1, end)

    def tap(self, point):
        self.drag(point, point)


def act(game, seat, action):
    game.act(seat, action, game.number(seat))


def piece_at(game, point):
    return next(each for each in game.view("table").pieces if math.dist(each.centre, point) < 0.01)


def slowed(game, point, secret_to):
    """Three inches are taken from its six."""
    effect = Effect(
        kind="modify", what="move", by=-3, target=Target(pieces=(piece_at(game, point).id,)), lasts=1
    )
    act(game, "umpire", Decree(effects=(effect,), secret_to=secret_to))


@pytest.mark.parametrize("switches", ["", "movement: variable"])
@pytest.mark.parametrize("dice", ["automatic", "typed"])
def test_no_single_touch_does_what_cannot_be_undone(tmp_path, dice, switches):
    game = game_from(tmp_path, skirmish(switches), seed=1, dice=dice)
    table = Hand(game)

    def touch_everything():
        before = game.view("umpire")
        for label in table.buttons:
            table.press(label)
            table.now += 10
            table.look()
            if "Correct" in table.buttons:
                table.press("Correct")
            table.touches.clear()
        for start in (RIFLES, SCOUTS, GUARDS):
            table.tap(start)
            table.drag(start, (start[0] - 1, start[1] - 5))
            if "Undo" in table.buttons:
                table.press("Undo")
            table.touches.clear()
        after = game.view("umpire")
        assert (after.log, after.pieces, after.turn) == (before.log, before.pieces, before.turn)

    touch_everything()
    act(game, "blue", FinishMoving())
    touch_everything()


def test_a_second_tap_must_come_soon_and_after_the_first(tmp_path):
    table = Hand(game := game_from(tmp_path, skirmish(), seed=1))
    both_down, spot = table.now, table.buttons["Spot"]
    table.touches.push(spot, both_down)
    table.touches.push(spot, both_down)
    table.now += 10
    table.press("Spot")
    assert "Tap it again" in table.words and not game.view("table").turn.spotted
    table.press("Spot")
    assert game.view("table").turn.spotted


def test_a_move_into_contact_waits_for_its_button(tmp_path):
    table = Hand(game := game_from(tmp_path, skirmish().replace("[29, 5.5]", "[18, 14]"), seed=1))
    table.drag(GUNNERS, (18, 14))
    table.tap((18, 14))
    assert len(game.view("table").counters) == 3
    table.press("Move")
    assert "Snipers" in [unit.name for unit in game.view("table").units]


def test_undo_is_the_same_whatever_was_done_in_secret_and_leaves_that_standing(tmp_path):
    table = Hand(game := game_from(tmp_path, skirmish(), seed=1))
    table.drag(RIFLES, (10, 19))
    offered, scouts = list(table.buttons), piece_at(game, SCOUTS).id
    act(game, "blue", GoProne(pieces=(scouts,)))
    assert list(table.buttons) == offered
    table.press("Undo")
    assert piece_at(game, RIFLES).name == "Rifles" and game.view("blue").piece(scouts).known.prone
    assert "Undo" not in table.buttons


@pytest.mark.parametrize("secret_to", ["blue", "red"])
def test_a_secret_that_stops_a_move_on_the_table_comes_out_whoever_knew_it(tmp_path, secret_to):
    table = Hand(game := game_from(tmp_path, skirmish(), seed=1, umpired=True))
    slowed(game, GUNNERS, secret_to)
    slowed(game, RIFLES, secret_to)
    table.drag(RIFLES, (10, 18))
    assert not game.view("table").effects
    table.drag((10, 18), (10, 21))
    assert piece_at(game, (10, 18)).name == "Rifles" and "cannot be done" not in table.words
    assert [each.effect.target.pieces for each in game.view("table").effects] == [
        (piece_at(game, (10, 18)).id,)
    ]


def test_a_sides_own_secret_that_stops_a_shot_comes_out_only_on_the_table(tmp_path):
    table = Hand(game := game_from(tmp_path, skirmish(), seed=1, umpired=True))
    rifles, guards = piece_at(game, RIFLES).id, piece_at(game, GUARDS).id
    jammed = Effect(kind="forbid", what="shoot", target=Target(pieces=(rifles,)), lasts=1)
    act(game, "umpire", Decree(effects=(jammed,), secret_to="blue"))
    act(game, "blue", FinishMoving())
    with pytest.raises(Refused):
        act(game, "blue", Fire(unit=rifles, target=guards))
    assert not game.view("table").effects
    table.tap(RIFLES)
    table.tap(GUARDS)
    table.press("Fire")
    view = game.view("table")
    assert len(view.effects) == 1 and "cannot be done" not in table.words
    assert "fire" not in [line.topic for line in view.log]


def test_the_table_gives_no_orders_for_the_computer_or_the_umpire(tmp_path):
    table = Hand(game := game_from(tmp_path, skirmish(), seed=1), bots=["blue"])
    table.drag(RIFLES, (10, 19))
    assert piece_at(game, RIFLES) and not table.buttons and table.look().side == "red"
    table = Hand(game := game_from(tmp_path, skirmish(), seed=1, umpired=True))
    act(game, "blue", FinishMoving())
    act(game, "blue", Argue(text="Rain."))
    assert game.view("table").asked[0].player == "umpire"
    assert not table.buttons


def test_a_save_is_declined_on_the_table_but_cards_stay_off_it(tmp_path):
    rules = skirmish("matrices: {hit: {open: {short: 1}}, duck: {open: {short: 7}}}", "battle-matrix-cards")
    table = Hand(game := game_from(tmp_path, rules, seed=1))
    table.press(*["Keep our cards"] * 4, "Finish moving", "Finish moving")
    table.tap(RIFLES)
    table.tap(GUARDS)
    table.press("Fire", "Argue")
    assert table.look().side == "red" and "private screen" in table.words
    table.press("No save", "No save")
    assert "Guards" not in [unit.name for unit in game.view("table").units]


def test_a_drag_on_a_phone_shows_as_it_goes_and_no_secret_bends_it(tmp_path):
    shown = []
    for secret in (False, True):
        table = Hand(game := game_from(tmp_path, skirmish(), seed=1, umpired=True))
        if secret:
            slowed(game, RIFLES, "blue")
        phone = Thumb(game, "blue")
        phone.tap(RIFLES)
        phone.send(do="drag", at=RIFLES, to=(15, 16), slack=0.3, done=False)
        assert [mark.piece.centre for mark in table.marks if isinstance(mark, Ghost)] == [(15, 16)]
        # The waypoint, and the next drag's start, are where the phone's own preview stopped.
        phone.press("Waypoint")
        phone.drag((13, 16), (13, 15))
        shown.append(table.marks)
        phone.press("Cancel")
        assert not table.marks
    assert shown[0] == shown[1]


def test_a_counters_drag_never_shows_even_in_a_group(tmp_path):
    table = Hand(game := game_from(tmp_path, skirmish(), seed=1))
    phone = Thumb(game, "blue")
    phone.tap(SCOUTS)
    phone.drag(SCOUTS, (29, 17))
    assert phone.title.startswith("Move") and not table.marks
    phone.press("Cancel")
    phone.tap(RIFLES)
    phone.press("Several")
    phone.tap(SCOUTS)
    phone.drag(RIFLES, (10, 18))
    assert phone.title == "Move 2 pieces" and not table.marks


def test_secret_dice_are_left_to_a_private_screen(tmp_path):
    table = Hand(game := game_from(tmp_path, skirmish(), seed=1, dice="typed-secret"))
    act(game, "blue", EndTurn())
    while game.view("table").turn.side == "blue":
        act(game, "blue", Roll(faces=(1,)))
    act(game, "red", FinishMoving())
    act(game, "red", Roll(faces=(1,)))
    act(game, "red", Fire(unit=piece_at(game, GUARDS).id, target=piece_at(game, DUMMY).id))
    act(game, "red", Roll(faces=(6, 6, 6)))
    assert "Blue: roll in secret" in table.words and "on a private screen" in table.words
    assert not table.buttons
