"""`simulate`: its figures against the games that it kept, its workers, and its picture."""

import io
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from battlematrix import Fire
from battlematrix.battle.view import Result
from battlematrix.bots import levels, simulation
from battlematrix.bots.simulation import Series
from battlematrix.bots.simulation_results import Outcome, Tally, interval
from battlematrix.cli import main, simulate_command
from battlematrix.content.loading import load_scenario
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.losses_plot import _mute, png_of_losses
from tests.battle.kit import area, dummy, hidden, scenario, unit, write
from tests.doors import Game

ROOT = Path(__file__).parents[2]


@pytest.fixture
def clash(tmp_path):
    red = [hidden("Ambush", (5, 3), stands=2), unit("Foot", (11, 3), stands=3), dummy((17, 3))]
    blue = [unit("Patrol", (9, 9), stands=3), hidden("Scouts", (15, 9), stands=1)]
    plan = scenario(
        red,
        blue,
        terrain=[area("woods", 1, 1, 7, 5)],
        table={"width": 20, "depth": 12},
        rounds=3,
        objectives=[{"name": "Ford", "at": [4, 4], "points": 2}],
    )
    write(tmp_path / "clash.yaml", plan)
    return tmp_path / "clash.yaml"


@pytest.fixture
def run(capsys, clash):
    def run(options):
        with pytest.raises(SystemExit) as ended:
            main(["simulate", str(clash), *options.split()])
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(("count", "games"), [(1, 3), (50, 100), (81, 263), (0, 20), (20, 20)])
def test_each_end_of_an_interval_is_1_96_standard_errors_from_the_share_seen(count, games):
    low, high = interval(count, games)
    assert 0 <= low <= count / games <= high <= 1
    assert high - low > 0.1
    for end in low, high:
        assert (count / games - end) ** 2 == pytest.approx(1.96**2 * end * (1 - end) / games, abs=1e-5)


def test_the_figures_are_those_of_the_games_kept(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _, out, _ = run("--games 4 --seed 2 --bot red=rush --bot blue=rush --save-dir kept --workers 1 --json")
    tally, ends = json.loads(out), [Game.recover(path).view("umpire") for path in Path("kept").iterdir()]
    rounds = [end.round for end in ends]
    assert tally["rounds"] == {"mean": sum(rounds) / 4, "least": min(rounds), "most": max(rounds)}
    for index, (side, stands) in enumerate({"red": 5, "blue": 4}.items()):
        troops = [u for end in ends for p in end.friends(side) for u in getattr(p, "units", [p])]
        scores = [end.result.scores[index] for end in ends]
        assert tally["losses"][side] == stands - sum(len(each.stands) for each in troops) / 4 > 0
        assert tally["points"][side] == sum(score.points for score in scores) / 4
        assert tally["objectives"][0]["held"][side] == sum(score.objectives == (0,) for score in scores)
        assert tally["wins"][side] == sum(end.result.winner == side for end in ends)


def test_the_games_do_not_depend_on_the_workers_or_on_how_many_follow(clash, tmp_path):
    played = []
    for workers, games in (1, 4), (2, 3):
        (folder := tmp_path / str(workers)).mkdir()
        series = Series(load_scenario(clash), {"red": "veteran", "blue": "random"}, 5, games, folder)
        played.append(
            (list(series.outcomes(workers))[:3], [p.read_bytes() for p in sorted(folder.iterdir())][:3])
        )
    assert played[0] == played[1]
    assert len(set(played[0][1])) == 3


def test_a_long_run_into_a_file_reports_progress_but_not_with_json(run, monkeypatch):
    monkeypatch.setattr(simulate_command, "_BETWEEN_LINES", 0)
    assert [line[:13] for line in run("--games 2")[2].splitlines()] == ["Played 1 of 2", "Played 2 of 2"]
    assert run("--games 1 --json")[2] == ""


def test_a_long_game_reports_its_rounds_but_not_with_json(run, monkeypatch):
    monkeypatch.setattr(simulation, "_BETWEEN_REPORTS", 0)
    lines = run("--games 1 --seed 1")[2].splitlines()
    assert {"Game 1 of 1: round 1 of 3", "Game 1 of 1: round 2 of 3"} <= set(lines)
    assert run("--games 1 --seed 1 --json")[2] == ""


def test_a_bot_that_breaks_a_rule_is_named_with_the_seed(run, monkeypatch):
    class Wild:
        def choose(self, view):
            return Fire(unit="nobody", target="nothing")

    monkeypatch.setitem(levels.LEVELS, "rush", lambda chance: Wild())
    status, out, err = run("--games 1 --seed 8 --bot red=rush")
    assert (status, out, "game 1 of seed 8, the rush bot that plays red" in err) == (1, "", True)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one group of processes")
def test_ctrl_c_reports_the_games_so_far_and_leaves_no_worker_and_no_half_written_file(clash, tmp_path):
    kept = tmp_path / "kept"
    options = ["--games", "9999", "--workers", "2", "--json", "--save-dir", kept]
    # Whatever a shell starts in the background is born deaf to Ctrl+C, and these tests may have been.
    hearing = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    program = f"{hearing}; from battlematrix.cli import run; run()"
    command = [sys.executable, "-c", program, "simulate", clash, *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as process:
        # It is queued only once the first game has been counted.
        while process.poll() is None and not (kept / "game-0018.battle").exists():
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        # The workers share the pipes, so this returns only when all of them have gone.
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (130, f"Stopped after {json.loads(out)['games']} of 9999 games.\n")
    assert {path.suffix for path in kept.iterdir()} == {".battle"}


def test_the_plot_marks_each_side_where_it_fell_by_area(clash):
    tally = Tally(load_scenario(clash), {"red": "rush", "blue": "rush"}, 0)
    fallen = (("red", (10, 6)),) * 8 + (("blue", (16, 6)),) * 2
    tally.add(Outcome(Result("", (), None), 3, fallen))
    picture = pygame.image.load(io.BytesIO(png_of_losses(tally)))
    red, blue = (
        pygame.mask.from_threshold(picture, side.colour, (4, 4, 4)).connected_component()
        for side in tally.scenario.sides
    )
    inch = picture.width / 21.2
    assert red.centroid()[0] == pytest.approx(picture.width / 2, abs=inch / 4)
    assert pygame.Vector2(blue.centroid()).distance_to(red.centroid()) == pytest.approx(6 * inch, rel=0.05)
    assert red.get_bounding_rects()[0].height / blue.get_bounding_rects()[0].height == pytest.approx(
        2, rel=0.1
    )


def test_muting_the_ground_moves_nothing_whatever_its_width():
    for width in range(40, 56):
        kit = Canvas(pygame.Surface((64, 30)))
        kit.surface.fill("green", (20, 0, 4, 30))
        _mute(kit, pygame.Rect(3, 2, width, 25))
        assert {x for x in range(64) for y in range(30) if any(kit.surface.get_at((x, y))[:3])} == {
            20,
            21,
            22,
            23,
        }
