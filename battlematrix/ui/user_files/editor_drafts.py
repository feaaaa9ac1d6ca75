"""Changes in the editor that were never saved. They are kept in files, to outlast a crash."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from battlematrix.disk.formats import NewerFormat, read_record
from battlematrix.ui.settings import drafts_folder, files_in

if TYPE_CHECKING:
    from battlematrix.content.editable_plan import Plan


@dataclass(frozen=True)
class EditorDraft:
    file: Path
    plan: "Plan"
    folder: Path
    path: Path | None
    stamp: str
    when: datetime
    trouble: str = ""
    """Why it cannot be opened."""

    @property
    def name(self) -> str:
        return str(self.plan.get("name", "A battle"))


def drafts() -> list[EditorDraft]:
    """Every draft, the latest first."""
    found = []
    for file in files_in(drafts_folder(), "*.json"):
        with suppress(OSError):
            found.append(_draft_in(file))
    return sorted(found, key=lambda draft: draft.when, reverse=True)


def _draft_in(file: Path) -> EditorDraft:
    when = datetime.fromtimestamp(file.stat().st_mtime)
    try:
        kept = read_record("draft", file)
        path = Path(kept["path"]) if kept["path"] else None
        return EditorDraft(file, dict(kept["plan"]), Path(kept["folder"]), path, kept["stamp"], when)
    except NewerFormat:
        trouble = "They were made with a newer Battle Matrix, which is needed to open them."
    except (ValueError, KeyError, TypeError):
        trouble = "Their file is damaged."
    return EditorDraft(file, {}, file.parent, None, "", when, trouble)
