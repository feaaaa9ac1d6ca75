"""Whole files, locks and names, with the ways of Windows acted out."""

import errno
import os
import sys
import time
import unicodedata
from pathlib import Path

import pytest

from battlematrix.disk import atomic_write
from battlematrix.disk.atomic_write import write_whole
from battlematrix.disk.file_names import dated_path, file_name_for
from battlematrix.disk.locks import Lock
from tests.engine.saves import look, new_game, play

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "old.txt").write_bytes(b"old")
    return path


@pytest.mark.parametrize("where", [(os, "fsync"), (Path, "replace")], ids=["writing", "renaming"])
@pytest.mark.parametrize("mishap", [KeyboardInterrupt(), OSError(errno.ENOSPC, "Full")], ids=repr)
def test_a_write_that_is_stopped_leaves_the_old_file_and_no_draft(path, where, mishap, monkeypatch):
    def stop(*_):
        raise mishap

    monkeypatch.setattr(*where, stop)
    with pytest.raises(type(mishap)):
        write_whole(path, b"new", overwrite=True)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"old")


def test_a_draft_left_by_a_power_cut_is_cleared_away_but_not_one_being_written(tmp_path):
    left, busy, other = (tmp_path / n for n in (".battlematrix-1.new", ".battlematrix-2.new", "plans.new"))
    for each in (left, busy, other):
        each.touch()
        os.utime(each, None if each == busy else (0, 0))
    write_whole(tmp_path / "file", b"")
    assert set(tmp_path.iterdir()) == {busy, other, tmp_path / "file"}


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"picture", overwrite=True)
        assert (reader.read(), pipe.is_fifo()) == (b"picture", True)


def scanned(patch, name, times):
    """The next calls meet a file that a virus scanner has open."""
    real, left = getattr(Path, name), iter(range(times))

    def call(*arguments, **options):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return real(*arguments, **options)

    patch.setattr(atomic_write, "WINDOWS", True)
    patch.setattr(time, "sleep", lambda seconds: None)
    patch.setattr(Path, name, call)


def test_a_file_that_is_being_scanned_is_waited_for_but_not_for_ever(path, monkeypatch):
    scanned(monkeypatch, "replace", 3)
    write_whole(path, b"new", overwrite=True)
    scanned(monkeypatch, "replace", 100)
    with pytest.raises(PermissionError):
        write_whole(path, b"newer", overwrite=True)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"new")


def test_a_step_waits_for_a_scanner_too(tmp_path, monkeypatch):
    with new_game(tmp_path / "game.battle") as game:
        scanned(monkeypatch, "open", 3)
        play(game, 1)
        assert look(game.path).number == 2


@posix
def test_a_lock_that_was_removed_as_it_was_being_taken_is_not_held_twice(path, monkeypatch):
    import fcntl

    first, flock, others = Lock(path), fcntl.flock, []

    def overtaken(handle, how):
        """Between the second's opening and its locking, the first lets go and a third comes in."""
        monkeypatch.undo()
        first.close()
        others.append(Lock(path))
        flock(handle, how)

    monkeypatch.setattr(fcntl, "flock", overtaken)
    with pytest.raises(BlockingIOError):
        Lock(path)
    others[0].close()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("nul .1", "nul-army .1.yaml"),
        ("COM¹", "COM¹-army.yaml"),
        ("Conout$", "Conout$-army.yaml"),
        ("Conquest", "Conquest.yaml"),
        (".Guards. ", "Guards.yaml"),
        ("a\udce9b", "a-b.yaml"),
        (unicodedata.normalize("NFD", "Légion"), "L\u00e9gion.yaml"),
        ("𐌰" * 80, "𐌰" * 30 + ".yaml"),
    ],
)
def test_a_title_becomes_a_name_that_any_disk_takes(title, name):
    assert file_name_for(title, "army") == name


@pytest.mark.parametrize(
    ("title", "start"),
    [
        ("Cha\u0302teau: 1/2?", "ch\u00e2teau-1-2-2"),
        ("पानीपत", "पानीपत-2"),
        ("**", "battle-2"),
        ("CON", "con-2"),
    ],
)
def test_a_games_file_keeps_the_letters_of_its_title(title, start, tmp_path):
    assert dated_path(tmp_path, title).name.startswith(start)
