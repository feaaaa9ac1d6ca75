"""Run by an install's own Python, for installs.py: bots play all that is bundled, and the window opens each."""

import io
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

import battlematrix
from battlematrix.battle.game import Game
from battlematrix.bots.levels import make_bot
from battlematrix.cli import main
from battlematrix.ui.main_loop import RunningApp

LONGEST = {"grand-battle": 30}
"""Steps, for a battle that would take many minutes to finish."""
FRAMES = 3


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


if __name__ == "__main__":
    assert Path(battlematrix.__file__).is_relative_to(sys.prefix), "this is not the installed program"
    shelves = command("list", "--json")
    for each in (*shelves["scenarios"], *shelves["stories"]):
        play(each)
        look(each)
    command("print", "toy-soldiers", "-o", "kit é.pdf", "--json")
    command("report", "toy-soldiers/game-1.battle", "-o", "report é.html", "--json")
    print(f"Played and opened {len(shelves['scenarios'])} scenarios and {len(shelves['stories'])} stories.")
