"""Bots playing whole battles."""

import gc
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from battlematrix.battle.game import Game
from battlematrix.bots.levels import make_bot
from battlematrix.bots.simulation_results import Outcome
from battlematrix.bots.workers import Workers, cores, writing
from battlematrix.content.scenario import Scenario
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.engine.seeded_dice import seeded_die
from battlematrix.errors import BattleMatrixError, Refused

_WORTH_A_WORKER = 2
"""Games. Starting a worker takes about as long as playing one."""
_QUEUED_FOR_EACH = 8
_BETWEEN_REPORTS = 10.0
"""Seconds."""


class SimulationFailed(BattleMatrixError):
    """A game could not be played to its end."""


@contextmanager
def _rare_collections() -> Iterator[None]:
    """A game makes many objects and few cycles, so searching for garbage as often as usual only slows it."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@dataclass(frozen=True)
class Series:
    """Games of one scenario, numbered from 1. Each follows from the seed and its number alone."""

    scenario: Scenario
    levels: dict[str, str]
    """For every side."""
    seed: int
    games: int
    folder: Path | None = None
    report: Callable[[str], object] | None = None
    """Is told now and then how far a long game has got, in the process that plays it."""

    def file_of(self, number: int) -> Path | None:
        return self.folder / f"game-{number:0{len(str(self.games))}}.battle" if self.folder else None

    def outcomes(self, workers: int | None = None) -> Generator[Outcome, None, None]:
        """In order. Closing this stops the workers."""
        numbers = range(1, self.games + 1)
        workers = min(workers, self.games) if workers else min(cores(), self.games // _WORTH_A_WORKER)
        if workers < 2:
            yield from map(self.play, numbers)
            return
        pool = Workers(workers)
        queued: deque[Future[Outcome]] = deque()
        try:
            for number in numbers:
                queued.append(pool.submit(self.play, number))
                if len(queued) > _QUEUED_FOR_EACH * workers:
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
        except (BrokenExecutor, OSError) as error:
            raise SimulationFailed(
                "A worker stopped or could not start, perhaps for lack of memory. Try fewer --workers."
            ) from error
        finally:
            pool.stop()

    @_rare_collections()
    def play(self, number: int) -> Outcome:
        seed = seeded_die(self.seed, "games", number - 1, 2**52)
        bots = {side: make_bot(level, side, seed) for side, level in self.levels.items()}
        rules = self.scenario.rules.model_copy(update={"victory": "score"})
        game = Game.new(self.scenario.model_copy(update={"rules": rules}), seed=seed)
        view, reported = game.view(TABLE), time.monotonic()
        while view.asked:
            if self.report and time.monotonic() - reported >= _BETWEEN_REPORTS:
                reported = time.monotonic()
                stage = f"round {view.round} of {self.scenario.rounds}" if view.round else "deploying"
                self.report(f"Game {number} of {self.games}: {stage}")
            prompt = view.asked[0]
            view = view if view.seat == prompt.player else game.view(prompt.player)
            try:
                view = game.act(prompt.player, bots[prompt.side].choose(view), view.number)
            except Refused as error:
                raise SimulationFailed(
                    f"In game {number} of seed {self.seed}, the {self.levels[prompt.side]} bot that plays "
                    f"{prompt.side} broke a rule in round {view.round}: {error}"
                ) from None
        if path := self.file_of(number):
            with writing(), game:
                game.save_as(path, force=True)
        return Outcome.of(game.view(UMPIRE))
