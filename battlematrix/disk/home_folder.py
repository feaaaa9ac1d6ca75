"""The folder that holds a player's games, settings and downloads."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(
        os.environ.get("BATTLEMATRIX_HOME") or platformdirs.user_data_dir("battlematrix", appauthor=False)
    )
