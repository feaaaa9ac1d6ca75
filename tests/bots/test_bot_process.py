"""A bot in another process."""

import multiprocessing
import time
from concurrent.futures import BrokenExecutor
from threading import Event

import pytest

from battlematrix.bots.bot_process import BotProcess
from battlematrix.bots.levels import make_bot
from tests.doors import Game


def test_it_answers_later_as_it_would_have_here_and_outlives_its_process():
    view, answered = Game.new("ambush", seed=1).view("british.1"), Event()
    expected = make_bot("veteran", "british", 7).choose(view)
    others = set(multiprocessing.active_children())
    process = BotProcess(answered.set, 7)
    try:
        # However slow this process is, the other has not answered by the time that it is killed.
        process.warm_up()
        process._workers.submit(time.sleep, 600)
        request = process.ask("veteran", view, None)
        assert process.answer(request) is None
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        assert answered.wait(60)
        with pytest.raises(BrokenExecutor):
            process.answer(request)
        answered.clear()
        request = process.ask("veteran", view, None)
        assert answered.wait(60)
        assert process.answer(request).action == expected
    finally:
        process.close()
