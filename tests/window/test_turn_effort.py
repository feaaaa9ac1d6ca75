"""The inputs that a whole turn takes with real dice.

The turn: four units each move by themselves, the side spots, all four fire, one argument is made and the turn ends.
Every die is real. Every click, drag, tap and key counts as an input, the enemy's too. Throwing a die and speaking
do not, and nor do the options that are remembered from game to game: real dice, keyed in as successes.
"""

from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.ui.settings import Settings
from tests.window.player import game_from

FIELD = """
name: Four units
rules: battle-matrix
table: {width: 36, depth: 24}
first: blue
sides:
  - id: red
    units:
      - {name: Guards, type: infantry, stands: 4, at: [8, 7]}
      - {name: Pickets, type: infantry, stands: 4, at: [28, 7]}
    dummies: [[18, 2]]
  - id: blue
    units:
      - {name: First, type: infantry, stands: 4, at: [4, 17]}
      - {name: Second, type: infantry, stands: 4, at: [12, 17]}
      - {name: Third, type: infantry, stands: 4, at: [24, 17]}
      - {name: Fourth, type: infantry, stands: 4, at: [32, 17]}
"""
STARTS = [(x, 17) for x in (4, 12, 24, 32)]
GUARDS = (8, 7)
ROLLS = [
    ("spot", 1),
    *(("hit", 2), ("duck", 1), ("morale", 6)),
    ("hit", 0),
    *(("hit", 1), ("duck", 6), ("morale", 6)),
    *(("hit", 1), ("duck", 6)),
]
"""What is keyed in: the successes of several dice, or the face of one. A stand falls, and one volley misses."""


def check_played(game):
    table = game.view("table")
    topics = [line.topic for line in table.log]
    assert [topics.count(each) for each in ("move", "spot", "fire", "duck", "morale")] == [4, 1, 4, 3, 2]
    assert [each.won for each in table.arguments] == [True] and table.turn.side == "red"


def rolls(game, wait):
    for name, number in ROLLS:
        wait(3)
        assert game.view("table").asked[0].roll == name
        yield str(number)
    wait(3)


def test_a_four_unit_turn_with_real_dice_and_an_argument(sit, tmp_path, monkeypatch):
    monkeypatch.setattr(GroundCache, "draw", lambda *_: None)
    Settings(counts_successes=True).save()
    blue = sit(game := game_from(tmp_path, FIELD, seed=1, dice="typed"))

    def wait(seconds):
        blue.send(after=seconds)
        blue.send(after=seconds)

    for x, y in STARTS:
        blue.drag((x, y), (x, y - 2))
    blue.key("F", "Enter")
    for key in rolls(game, wait):
        blue.key(key)
    blue.click(GUARDS)
    blue.press("Pin down")
    blue.key("6")
    wait(3)
    blue.key("Enter")
    check_played(game)
    assert blue.presses <= 20


def test_the_same_turn_on_the_projected_table(room, tmp_path):
    """It takes more, since nothing that a stray touch could key in is confirmed by waiting."""
    room.plug_in((480, 270))
    corners = ((65, 30), (425, 12), (467, 257), (25, 240))
    host = room.projecting(
        game := game_from(tmp_path, FIELD, seed=1, dice="typed"),
        corners,
        table_look="overlay",
        counts_successes=True,
    )

    def wait(seconds):
        host.clock += seconds
        host.at_table(0)

    for x, y in STARTS:
        host.touch((x, y), (x, y - 2))
    host.push("Finish moving and spot", "Finish moving and spot")
    for key in rolls(game, wait):
        asked, shown = game.view("table").asked[0], host.table.projection.edges.buttons
        assert shown.turn == {"blue": 0, "red": 180}[asked.side]
        host.push(key, "Confirm")
        if asked.roll == "spot":
            host.push("Fire all (4)", "Fire 4 volleys")
    host.touch(GUARDS)
    host.push("Pin down", "Roll as", "6", "Confirm", "End turn", "End turn")
    check_played(game)
    assert host.presses == 35
