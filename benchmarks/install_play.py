"""Run by an install's own Python, for installs.py: bots play all that is bundled, and the window opens each.

The arguments are the extras that were installed.
"""

import io
import json
import math
import runpy
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from PIL import Image

import battlematrix
from battlematrix.battle.game import Game
from battlematrix.bots.levels import make_bot
from battlematrix.cli import main
from battlematrix.ui.main_loop import RunningApp

LONGEST = {"grand-battle": 30}
"""Steps, for a battle that would take many minutes to finish."""
FRAMES = 3
RENDERER = Path(__file__).parent / "photos" / "renderer.py"


def command(*words):
    with redirect_stdout(io.StringIO()) as out:
        try:
            main(list(words))
        except SystemExit as ended:
            assert not ended.code, f"{words} gave status {ended.code}"
    return json.loads(out.getvalue()) if "--json" in words else None


def play(name):
    path = Path(name, "game-1.battle")
    if name not in LONGEST:
        command("simulate", name, "--games", "1", "--seed", "1", "--save-dir", name, "--json")
        assert command("check", str(path), "--json")["over"], f"{name} did not end"
        return
    with Game.new(name, seed=1, save=path) as game:
        bots = {side.id: make_bot("random", side.id, 1) for side in game.view("table").sides}
        for _ in range(LONGEST[name]):
            prompt = game.view("table").asked[0]
            view = game.view(prompt.player)
            game.act(prompt.player, bots[prompt.side].choose(view), view.number)
    assert command("check", str(path), "--json")["round"] > 0, f"{name} did not begin"


def look(name):
    """The real loop runs for a few frames. A fault, or a dialog about a file, would leave the start screen showing."""
    turn, shown = RunningApp.turn, []

    def counted(app, events, now):
        turn(app, events, now)
        shown.append(type(app.screen).__name__)
        app.running = len(shown) < FRAMES

    # Fonts are kept from one window to the next, and would not outlive pygame.
    with patch.object(RunningApp, "turn", counted), patch("pygame.quit"):
        command("play", name, "--seed", "1")
    assert len(shown) == FRAMES and set(shown) <= {"Console", "StoryScreen"}, f"{name} showed {shown}"


def refusal(*words):
    with redirect_stderr(io.StringIO()) as err, suppress(AssertionError):
        command(*words)
    return err.getvalue()


def read_a_sentence(has_words):
    if has_words:
        command("fetch-model")
    else:
        assert "words" in refusal("fetch-model"), "the missing extra is not named"
    answer = command("suggest", "ambush", "fog rolls in", "--seat", "british", "--json")
    assert answer["model"] == has_words and "fog" in answer["suggestions"][0]["name"].lower(), answer


def read_a_photograph(has_camera):
    words = ("read-photo", "table.jpg", "--table", "24x24")
    if not has_camera:
        Image.new("RGB", (400, 400)).save("table.jpg")
        assert "camera" in refusal(*words), "the missing extra is not named"
        return
    photos = SimpleNamespace(**runpy.run_path(str(RENDERER)))
    scene = photos.Scene((24, 24), [*photos.corner_markers((24, 24)), photos.tag(9, (8, 14))])
    Path("table.jpg").write_bytes(photos.render(scene, photos.Shot(size=(1600, 1200)))[0])
    (found,) = command(*words, "--json")["tags"]
    assert found["tag"] == 9 and math.dist(found["at"], (8, 14)) < 0.25, found


if __name__ == "__main__":
    assert Path(battlematrix.__file__).is_relative_to(sys.prefix), "this is not the installed program"
    shelves = command("list", "--json")
    for each in (*shelves["scenarios"], *shelves["stories"]):
        play(each)
        look(each)
    command("print", "toy-soldiers", "-o", "kit é.pdf", "--json")
    command("report", "toy-soldiers/game-1.battle", "-o", "report é.html", "--json")
    read_a_sentence("words" in sys.argv)
    read_a_photograph("camera" in sys.argv)
    counts = f"{len(shelves['scenarios'])} scenarios and {len(shelves['stories'])} stories"
    print(f"Played and opened {counts}, with {' and '.join(sys.argv[1:]) or 'no extra'}.")
