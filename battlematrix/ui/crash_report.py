"""Crash reports. They go into a file and not on screen, since a traceback might hold a secret."""

import platform
import traceback

import pygame

from battlematrix.disk.atomic_write import cause_of, write_whole
from battlematrix.disk.file_names import dated_path
from battlematrix.disk.home_folder import home
from battlematrix.release import VERSION
from battlematrix.ui.widgets.panel_layout import Text, paragraph


def crash_notice(error: Exception) -> list[Text]:
    """Writes the report, and returns text about it that anyone may read."""
    saved = paragraph("Every step that you saw is saved, and the start screen offers to go on from it.")
    return [saved, Text(write_crash_report(error))]


def write_crash_report(error: Exception) -> str:
    """Writes the report, and returns a sentence saying where it is."""
    path = dated_path(home() / "faults", "fault", ".txt")
    system = (
        f"Battle Matrix {VERSION}, {platform.platform()}, "
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}"
    )
    try:
        report = f"{system}\n\n{''.join(traceback.format_exception(error))}"
        write_whole(path, report.encode(errors="replace"))
        return f"The details are in this file, which may name hidden troops:\n{path}"
    except OSError as failure:
        return f"The details could not be written down: {cause_of(failure)}."
