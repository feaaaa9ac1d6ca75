"""What a jump in the replay costs, beside a frame that stays put: `python benchmarks/replay.py [SCENARIO [ROUNDS]]`."""

import os
import statistics
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from battlematrix.battle.game import Game
from battlematrix.bots.levels import make_bot
from battlematrix.content.loading import load_scenario
from battlematrix.ui.replay.battle_replay import BattleReplay
from battlematrix.ui.router import start_app


def played(name: str, rounds: int) -> Game:
    scenario = load_scenario(name)
    # Hits only mark stands, so that the battle goes the distance.
    rules = scenario.rules.model_copy(update={"hits": "mark"})
    game = Game.new(scenario.model_copy(update={"rounds": rounds, "rules": rules}), seed=3)
    bots = {side.id: make_bot("random", side.id, 3) for side in game.view("table").sides}
    while asked := game.view("table").asked:
        view = game.view(asked[0].player)
        game.act(view.seat, bots[asked[0].side].choose(view), view.number)
    return game


def main(name: str = "bocage-1944", rounds: str = "60") -> None:
    game, chance = played(name, int(rounds)), Random(0)
    pygame.display.init()
    window = pygame.Window("replay", (1920, 1080))

    def milliseconds(kind: int, x: int) -> float:
        began = time.process_time()
        app.turn([pygame.Event(kind, pos=(x, 1040), button=1, rel=(0, 0))], 0)
        return 1000 * (time.process_time() - began)

    began = time.process_time()
    app = start_app(window)
    app.show(BattleReplay(app, game, app.quit))
    milliseconds(pygame.MOUSEBUTTONDOWN, 700)
    print(f"{game.number('umpire')} steps; opening took {time.process_time() - began:.2f} s")
    still = statistics.median(milliseconds(pygame.MOUSEMOTION, 700) for _ in range(30))
    jumps = sorted(milliseconds(pygame.MOUSEMOTION, chance.randrange(40, 1400)) for _ in range(300))
    print(f"a frame that stays put: {still:.1f} ms")
    for what, took in ("median", jumps[150]), ("95th percentile", jumps[285]), ("slowest", jumps[-1]):
        print(f"a jump and its frame, {what}: {took:.1f} ms, {took / still:.1f} times that")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "BATTLEMATRIX_HOME": home}
        main(*sys.argv[1:])
