"""The scenario being edited: its undo history, its checks, its file, and the draft that outlasts a crash."""

import hashlib
import uuid
from contextlib import suppress
from pathlib import Path

from battlematrix.content import bundled_files, limits
from battlematrix.content.editable_plan import (
    Plan,
    for_another_folder,
    read_plan,
    with_armies_inlined,
    with_army_references,
)
from battlematrix.content.loading import load_scenario
from battlematrix.content.plan_checks import CheckedPlan, check_forms, check_plan
from battlematrix.content.scenario import Scenario
from battlematrix.content.yaml_writer import save_yaml
from battlematrix.disk.formats import write_record
from battlematrix.errors import BadFile, Problem
from battlematrix.progress import report
from battlematrix.ui.settings import drafts_folder, scenarios_folder
from battlematrix.ui.user_files.editor_drafts import EditorDraft

UNNAMED = "New battle"


def _new_draft_file() -> Path:
    return drafts_folder() / f"{uuid.uuid4().hex}.json"


def stamp_of(path: Path | None) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest() if path else ""
    except OSError:
        return ""


def is_bundled(path: Path) -> bool:
    return any(path.resolve().parent == bundled_files.DATA / folder for folder in ("scenarios", "armies"))


class ScenarioDocument:
    """A plan and its history. A change that cannot be drawn raises BadFile and is not made."""

    def __init__(self, plan: Plan, folder: Path | None = None, path: Path | None = None) -> None:
        self.folder = (folder or scenarios_folder()).absolute()
        """Paths in the plan are relative to this, wherever it is saved."""
        self.path, self.stamp = path, stamp_of(path)
        self.plan = with_armies_inlined(plan, self._file)
        self.scenario, self.faults = check_plan(self.plan, self._file)
        report("Opening the battle", 0.8)
        self.undone: list[Plan] = []
        self.done: list[Plan] = []
        self.draft_failed = False
        self._first = (plan, self.plan)
        self._saved: Plan | None = self.plan
        self._draft = _new_draft_file()

    @classmethod
    def open(cls, source: str | Path) -> "ScenarioDocument":
        try:
            plan, path = read_plan(source)
            report("Opening the battle", 0.5)
            return cls(plan, path.parent, None if is_bundled(path) else path.absolute())
        except BadFile:
            load_scenario(source)  # It knows the lines.
            raise

    @classmethod
    def recover(cls, draft: EditorDraft) -> "ScenarioDocument":
        if draft.trouble:
            raise BadFile([Problem(str(draft.file), None, draft.trouble)])
        check_forms(draft.plan, draft.folder / "plan.yaml")
        document = cls(draft.plan, draft.folder, draft.path)
        document.stamp, document._saved, document._draft = draft.stamp, None, draft.file
        return document

    @property
    def unsaved(self) -> bool:
        return self.plan != self._saved

    def change(self, plan: Plan) -> None:
        if plan != self.plan:
            before = self.plan
            self._adopt(plan)
            self.done.append(before)
            self.undone.clear()

    def check(self, plan: Plan) -> CheckedPlan:
        """What a change would give. Raises BadFile if that could not be drawn."""
        return vet_again(plan, self._file, self.plan, CheckedPlan(self.scenario, self.faults))

    def undo(self) -> None:
        self._step(self.done, self.undone)

    def redo(self) -> None:
        self._step(self.undone, self.done)

    def save(self, path: Path, comment: str = "") -> None:
        """Writes the scenario to a file, or raises OSError."""
        plan = for_another_folder(self._tidy, self.folder, path.parent)
        save_yaml(plan, path, overwrite=True, comment=comment)
        self.path, self.stamp, self._saved = path, stamp_of(path), self.plan
        self.drop_draft()

    def drop_draft(self) -> None:
        self.draft_failed = False
        with suppress(OSError):
            self._draft.unlink(missing_ok=True)

    @property
    def _file(self) -> Path:
        return self.folder / "plan.yaml"

    @property
    def _tidy(self) -> Plan:
        return with_army_references(self.plan, *self._first)

    def _step(self, source: list[Plan], other: list[Plan]) -> None:
        if source:
            before = self.plan
            self._adopt(source[-1])
            source.pop()
            other.append(before)

    def _adopt(self, plan: Plan) -> None:
        self.scenario, self.faults = self.check(plan)
        self.plan = plan
        report("Checking the battle", 0.7)
        if not self.unsaved:
            self.drop_draft()
            return
        kept = {"plan": self._tidy, "folder": self.folder, "path": self.path, "stamp": self.stamp}
        try:
            # Under a new name each time, since another copy of the program may have taken up the last one.
            write_record("draft", file := _new_draft_file(), kept)
        except OSError:
            self.draft_failed = True
        else:
            self.drop_draft()
            self._draft = file


def vet_again(plan: Plan, file: Path, old: Plan, before: CheckedPlan) -> CheckedPlan:
    """The same result as `check_plan`, without checking again the terrain that was sound and has not changed."""
    listed = plan.get("terrain")
    if before.faults or not listed or any(plan.get(key) is not old.get(key) for key in ("table", "rules")):
        return check_plan(plan, file)
    # Plans share the parts that a change left alone.
    known = dict(zip(map(id, old.get("terrain") or ()), before.scenario.terrain, strict=True))
    fresh = [each for each in listed if id(each) not in known]
    scenario, faults = check_plan({**plan, "terrain": fresh}, file)
    if not faults and not _depends_on_terrain(scenario):
        known |= zip(map(id, fresh), scenario.terrain, strict=True)
        terrain = tuple(known[id(each)] for each in listed)
        points = sum(len(each.area or each.line or ()) for each in terrain)
        if len(terrain) <= limits.FEATURES and points <= limits.POINTS // 2:
            return CheckedPlan(scenario.model_copy(update={"terrain": terrain}), ())
    return check_plan(plan, file)


def _depends_on_terrain(scenario: Scenario) -> bool:
    """Whether it has parts that are checked against all the terrain."""
    late = (side.dummies_arrive or any(unit.arrives for unit in side.units) for side in scenario.sides)
    return bool(scenario.triggers) or any(late)
