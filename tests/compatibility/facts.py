"""What a stored file comes to when it is opened. Words that the program makes up afresh are left out."""

import base64
import hashlib
import json
import math
import os
from pathlib import Path
from unittest.mock import patch

import battlematrix as bm
from battlematrix.content.loading import load_any
from battlematrix.content.scenario import Scenario
from battlematrix.phones.links import Links, seats_of
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.settings import Settings
from battlematrix.ui.user_files.editor_drafts import drafts
from tests.doors import Game

_MADE_AFRESH = ("prompt", "forms", "changes", "rules", "may_argue")


def stored_in(folder):
    """A picture is a part of its scenario."""
    files = (path for path in folder.rglob("*") if path.suffix in (".battle", ".links", ".yaml", ".json"))
    return sorted(path.relative_to(folder).as_posix() for path in files if path.name != "facts.json")


def facts_of(folder, name):
    """`folder` stands for the program's own, where it keeps settings and drafts."""
    path = folder / name
    with patch.dict(os.environ, BATTLEMATRIX_HOME=str(folder)):
        if name == "settings.json":
            facts = Settings.load().model_dump(mode="json")
        elif name.startswith("drafts/"):
            (draft,) = drafts()
            facts = _content(ScenarioDocument.recover(draft).scenario)
        else:
            facts = {".battle": _game, ".links": _links, ".yaml": _file}[path.suffix](path)
    return json.loads(json.dumps(facts))


def kinds_in(line):
    """The names of a step's action and events, and whose undo it is."""
    step = json.loads(line)
    actions = [f"action {name}" for name in step.get("action") or ()]
    actions += [f"undo by {'umpire' if step['seat'] == 'umpire' else 'player'}"] * bool(step.get("undoes"))
    return {*actions, *(f"event {name}" for event in step.get("events", ()) for name in event)}


def _game(path):
    game, inner = bm.Game.open(path, read_only=True), Game.open(path, read_only=True)
    umpire, table = game.view("umpire"), game.view("table")
    facts = {key: value for key, value in umpire.as_json().items() if key not in _MADE_AFRESH}
    facts["asked"] = [each.player for each in umpire.asked]
    facts["log"] = [len(umpire.log), _digest("".join(line.text for line in umpire.log).encode())]
    facts["the table's number and log"] = [table.number, len(table.log)]
    facts["notices"] = inner.notices
    if isinstance(umpire, bm.View):
        facts["rules"] = {key: value for key, value in umpire.rules.items() if not isinstance(value, dict)}
        facts["picture"] = _digest(base64.b64decode(inner.view("table").field.table.picture))
    return facts


def _links(path):
    game = Game.open(path.with_suffix(""))
    with game:
        # Also the umpire's token, which is stored even where it is no longer served.
        links = Links(game, [*seats_of(game), "umpire"])
    return {"tokens": links.tokens, "port": links.port}


def _file(path):
    return _content(load_any(path))


def _content(content):
    """Tables of rules that come from a preset may be mended in a later release, so only a sample is kept."""
    facts = content.model_dump(mode="json", exclude={"rules"})
    if isinstance(content, Scenario):
        facts["table"]["picture"] = bool(content.table.picture)
    if "matrices" in facts:
        weapons, hit = facts["weapons"], facts["matrices"]["hit"]
        facts = {key: value for key, value in facts.items() if not isinstance(value, dict)}
        facts |= {"crossbow": weapons["crossbow"], "hit": hit["open"]["short"]}
    return facts


def _digest(data):
    return hashlib.sha256(data).hexdigest()[:12] if data else None


def differences(then, now, path=""):
    """A later release may add keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        pairs = [(f"{path}.{key}", value, now.get(key, "missing")) for key, value in then.items()]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        pairs = [(f"{path}[{place}]", *pair) for place, pair in enumerate(zip(then, now, strict=True))]
    elif isinstance(then, float) and isinstance(now, float) and math.isclose(then, now, abs_tol=1e-9):
        return []  # A centre is a mean, and Pythons differ in the last digit of a sum.
    else:
        return [] if then == now else [f"{path} was {then!r}, and is {now!r}"]
    return [each for where, old, new in pairs for each in differences(old, new, where)]


def recorded(folder):
    return json.loads(Path(folder, "facts.json").read_text(encoding="utf-8"))
