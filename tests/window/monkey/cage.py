"""What keeps a monkey inside one folder and away from other programs, and makes its luck repeatable."""

import errno
import os
import pickle
import secrets
import webbrowser
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from random import Random

import pygame

from battlematrix.bots.bot_process import BotProcess
from battlematrix.errors import BadPhoto
from battlematrix.interaction.battle import computer_players, deploying
from battlematrix.interaction.battle.photos import requests
from battlematrix.photo import jobs
from battlematrix.sentences import sentence_model
from battlematrix.ui import main_loop
from battlematrix.ui.dialogs import file_browser
from battlematrix.ui.editor import quick_battle
from battlematrix.ui.printing import export_job


class Cage:
    def __init__(self, patch, folder, chance):
        self.disk_is_full = False
        self._chance = chance
        self.reading = None
        """What the next photograph shows. With none, it is really read."""
        folder = folder.resolve()
        for name, value in {
            "SDL_VIDEODRIVER": "dummy",
            "BATTLEMATRIX_HOME": folder / "home",
            "BATTLEMATRIX_HOST": "127.0.0.1",
            "HOME": folder,
            "USERPROFILE": folder,
        }.items():
            patch.setenv(name, str(value))
        patch.chdir(folder)
        enter = file_browser.FileBrowser._enter

        def enter_within(browser, wanted):
            enter(browser, wanted if Path(wanted).resolve().is_relative_to(folder) else folder)

        patch.setattr(file_browser.FileBrowser, "_enter", enter_within)
        patch.setattr(file_browser, "_drives", list)
        patch.setattr(webbrowser, "open", lambda link: chance.random() < 0.5)
        patch.setattr(pygame.scrap, "get_text", lambda: "Pasted\n\twords")
        patch.setattr(pygame.scrap, "put_text", lambda text: None)
        patch.setattr(export_job, "Workers", partial(_Printer, chance))
        # A real fault while recovering from a planted one must not be written down and passed over.
        patch.setattr(main_loop, "write_crash_report", _raise)
        patch.setattr(os, "fsync", self._sync)
        patch.setattr(secrets, "randbits", chance.getrandbits)
        patch.setattr(quick_battle, "random", chance)
        patch.setattr(deploying, "Random", lambda: Random(chance.random()))
        patch.setattr(sentence_model, "download", _offline)
        patch.setattr(requests, "read_in_worker", self._read)
        answer = BotProcess.answer
        patch.setattr(BotProcess, "answer", lambda *asked: answer(*asked) if chance.random() < 0.6 else None)
        patch.setattr(computer_players, "BotProcess", partial(BotProcess, apart=False))

    def _read(self, photo, table):
        done, reading, self.reading = Future(), self.reading, None
        if self._chance.random() < 0.15:
            return done  # It is never read.
        try:
            done.set_result(reading or jobs.read(photo, table))
        except BadPhoto as refusal:
            done.set_exception(refusal)
        return done

    def _sync(self, handle):
        if self.disk_is_full:
            raise OSError(errno.ENOSPC, "No space left on device")


def _offline(progress=None):
    raise sentence_model.NoModel("There is no network.")


def _raise(error):
    raise error


class _Printer:
    """Stands in for the process that makes a paper: it finishes, fails or never answers."""

    def __init__(self, chance, workers):
        self._fate = chance.choice(["made", "made", "failed", "busy"])

    def submit(self, job):
        pickle.dumps(job)
        made = Future()
        if self._fate == "made":
            made.set_result(b"A paper")
        elif self._fate == "failed":
            made.set_exception(MemoryError())
        return made

    def stop(self):
        pass
