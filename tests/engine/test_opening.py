"""Opening a saved game that was cut, damaged, resaved or written by another version."""

import json
from dataclasses import replace
from random import Random

import pytest

from battlematrix import BadFile, DamagedGame, FinishMoving, Fire, Refused, Roll
from battlematrix.battle.rules.rulebook import BattleRules
from battlematrix.cli import main
from battlematrix.disk.formats import UPGRADES
from tests.doors import Game
from tests.engine.saves import GUARDS, JAGER, act, lines_of, look, new_game, play, record, rewrite

STEPS = 10


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    path = tmp_path_factory.mktemp("recorded") / "game.battle"
    return record(path, STEPS), lines_of(path)


@pytest.fixture
def views(recorded):
    """By the number of the file's last line."""
    return dict(enumerate(recorded[0], 2))


@pytest.fixture
def lines(recorded):
    return list(recorded[1])


@pytest.fixture
def path(tmp_path, lines):
    path = tmp_path / "game.battle"
    path.write_bytes(b"".join(lines))
    return path


@pytest.mark.parametrize("debris", [b"", b"\0" * 300], ids=["torn", "zeros after a power cut"])
def test_a_torn_last_line_is_dropped_with_a_notice_and_play_goes_on(path, lines, views, debris):
    torn = b"".join(lines[:-1]) + lines[-1][:40] + debris
    path.write_bytes(torn)
    assert (look(path), path.read_bytes()) == (views[len(lines) - 1], torn)
    with Game.open(path) as game:
        assert game.notices == [f"Line {len(lines)} of game.battle was cut short, so its step was left out."]
        play(game, 1)
    assert lines_of(path) == lines


DAMAGE = {
    "garbled": lambda lines: [lines[5][:30] + b"\n"],
    "not text": lambda lines: [b"\xff\xfe\x00\n"],
    "not a record": lambda lines: [b"[1, 2]\n"],
    "nested without end": lambda lines: [b"[" * 100_000 + b"\n"],
    "missing": lambda lines: [],
    "doubled": lambda lines: [lines[4], lines[5]],
    "out of order": lambda lines: [lines[6], lines[5]],
    "a second header": lambda lines: [lines[0]],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_offers_everything_before_it_in_a_new_file(path, lines, views, damage):
    damaged = b"".join([*lines[:5], *DAMAGE[damage](lines), *lines[6:]])
    path.write_bytes(damaged)
    for read_only in (False, True):
        with pytest.raises(DamagedGame, match=r"game\.battle, line 6: "):
            Game.open(path, read_only=read_only)
    with Game.recover(path) as game:
        assert (game.view("umpire"), game.path) == (views[5], None)
        assert "damaged at line 6" in game.notices[0]
        game.save_as(path.with_name("new.battle"))
        play(game, len(lines) - 5)
    assert lines_of(path.with_name("new.battle")) == lines
    assert path.read_bytes() == damaged


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def test_any_value_changed_by_hand_is_refused_at_its_line(path, lines):
    chance = Random(2)
    for _ in range(250):
        index = chance.choice((0, chance.randrange(len(lines))))
        values = json.loads(lines[index])
        holder, key = chance.choice(list(places_in(values)))
        others = [
            each for each in (None, -1, 0, 7, 1e300, "", "red", "bow", [], {}, True) if each != holder[key]
        ]
        holder[key] = chance.choice(others)
        if chance.random() < 0.2:
            del holder[key]
        path.write_bytes(b"".join([*lines[:index], json.dumps(values).encode() + b"\n", *lines[index + 1 :]]))
        with pytest.raises(BadFile) as refusal:
            look(path)
        assert [problem.line for problem in refusal.value.problems] == [index + 1]


@pytest.mark.parametrize("line", [0, 1])
def test_the_commands_report_a_changed_line_in_one_sentence(path, lines, line, capsys):
    lines[line] = lines[line].replace(b'"type":"infantry"', b'"type":"archers"')
    path.write_bytes(b"".join(lines))
    with pytest.raises(SystemExit, match="1"):
        main(["show", str(path), "--seat", "umpire", "--json"])
    printed = capsys.readouterr()
    assert printed.out == ""
    assert f"line {line + 1}: " in printed.err and "changed or damaged" in printed.err


def laid_out_again(text):
    records = (json.loads(line.replace(".0,", ",")) for line in text.splitlines())
    return "".join(json.dumps(each, sort_keys=True) + "\n" for each in records).encode()


RESAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "blank lines": lambda text: text.replace("\n", "\n\n").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "laid out again": laid_out_again,
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_file_that_was_only_saved_again_opens_and_plays_on(path, lines, views, how):
    path.write_bytes(RESAVED[how](b"".join(lines[:-2]).decode()))
    with Game.open(path) as game:
        assert game.notices == []
        play(game, 2)
    assert look(path) == views[len(lines)]


def test_a_newer_format_is_refused_as_such(path):
    path.write_bytes(b'{"format": 3, "game": "battle", "novelty": true}\n{"all": "different"}\n')
    with pytest.raises(BadFile, match=r"newer Battle Matrix \(format 3\)"):
        Game.open(path)


def test_an_older_format_is_upgraded_and_written_afresh_only_for_play(path, lines, views, monkeypatch):
    def called_seat(record):
        return {"seat" if key == "who" else key: value for key, value in record.items()}

    rewrite(path, lambda records: [each.update(who=each.pop("seat")) for each in records[1:]])
    old = path.read_bytes()
    monkeypatch.setitem(UPGRADES, "game", [*UPGRADES["game"], called_seat])
    assert (look(path), path.read_bytes()) == (views[len(lines)], old)
    with Game.open(path) as game:
        play(game, 1)
    assert json.loads(lines_of(path)[0])["format"] == 3 and b'"who"' not in path.read_bytes()
    assert look(path) == game.view("umpire")


@pytest.mark.parametrize(
    "change",
    [
        {"events": [{"Earthquake": {}}]},
        {"events": [{"PieceRemoved": {"piece": "nobody"}}]},
        {"events": [{"TurnBegan": {"round": "soon"}}]},
        {"undoes": [40]},
        {"number": 9},
    ],
    ids=str,
)
def test_a_line_with_a_good_checksum_that_makes_no_sense_is_damage(path, views, change):
    rewrite(path, lambda records: records[4].update(change))
    with pytest.raises(DamagedGame, match="line 5"):
        Game.open(path)
    assert Game.recover(path).view("umpire") == views[4]


def test_opening_runs_no_rule(path, lines, views, monkeypatch):
    monkeypatch.setattr(BattleRules, "procedure", lambda *args: pytest.fail("a rule was run"))
    with Game.open(path) as game:
        assert game.view("umpire") == views[len(lines)]
    assert lines_of(path) == lines


@pytest.fixture
def half_done(tmp_path):
    """A volley that has hit twice and waits for the ducking dice, and the view from before it."""
    path = tmp_path / "typed.battle"
    with new_game(path, dice="typed") as game:
        act(game, "red", FinishMoving())
        act(game, "red", Roll(faces=(1,)))
        before = game.view("umpire")
        act(game, "red", Fire(unit=GUARDS, target=JAGER))
        act(game, "red", Roll(faces=(6, 6, 1)))
    return path, before


def test_a_half_done_action_goes_on_where_it_stopped(half_done):
    with Game.open(half_done[0]) as game:
        prompt = game.view("blue").prompt
        assert (game.notices, prompt.task, prompt.dice) == ([], "roll", 2)
        with pytest.raises(Refused, match="Blue must roll"):
            act(game, "red", Roll())
        assert len(act(game, "blue", Roll(faces=(6, 1))).piece(JAGER).stands) == 5


@pytest.mark.parametrize(
    "change",
    [
        lambda rules: rules["weapons"]["rifle"].update(dice=2),
        lambda rules: rules["weapons"]["rifle"].update(range=1),
        lambda rules: rules["matrices"]["hit"]["open"].update(short=1),
    ],
    ids=["other dice", "now illegal", "other outcome"],
)
def test_a_half_done_action_that_no_longer_fits_reopens_at_its_start(half_done, change):
    path, before = half_done
    rewrite(path, lambda records: change(records[0]["scenario"]["rules"]))
    with Game.open(path) as game:
        assert game.notices == ["The last action was half done and no longer fits, so it starts again."]
        view = game.view("umpire")
    assert replace(view, field=before.field, number=before.number) == before
    assert (look(path), Game.recover(path).notices) == (view, [])
