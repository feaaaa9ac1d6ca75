import gc
import os
import random
import secrets

import pytest

# The workers fill every core already, and numpy's own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def _away_from_real_games(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLEMATRIX_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("BATTLEMATRIX_MODEL", raising=False)


@pytest.fixture(autouse=True)
def _the_same_luck_every_time(monkeypatch):
    """For games and quick battles that are given no seed."""
    monkeypatch.setattr(secrets, "randbits", random.Random(0).getrandbits)
    random.seed(0)


def pytest_collection_finish():
    # Games make many short-lived objects, and the collector would keep rereading every loaded module for them.
    gc.freeze()
    gc.set_threshold(50_000)
