"""All that other people's programs may rely on, one promise a line.

    python -m tests.public.surface

adds what is new to promises.txt. No line of that file is ever removed or changed.
"""

import inspect
import io
import json
import os
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from dataclasses import fields
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints
from unittest.mock import patch

import typer
from pydantic import BaseModel

import battlematrix
from battlematrix.cli import main
from battlematrix.cli.commands import app
from battlematrix.content.ruleset import Ruleset
from battlematrix.errors import Problem
from battlematrix.phones.headless_host import HeadlessHost
from battlematrix.public.view_fields import Part
from benchmarks.photos.renderer import Scene, Shot, corner_markers, render, tag
from tests.importers.exports import ORDER_OF_BATTLE, quartered, saved

PROMISES = Path(__file__).with_name("promises.txt")

_SCENARIO = """
name: Small
table: {width: 12, depth: 12}
rounds: 1
terrain: [{kind: woods, area: [[1, 5], [3, 5], [3, 7]]}]
objectives: [{name: Farm, at: [6, 6]}]
sides: [{id: red}, {id: blue}]
"""
_SAMPLES = {
    "list": "list",
    "check (scenario)": "check small.yaml",
    "check (army)": "check union-1862",
    "check (story)": "check the-inheritance",
    "check (ruleset)": "check pbom",
    "check (bad file)": "check bad.yaml",
    "sight": "sight small.yaml 1,1 2,2",
    "odds spot": "odds spot --range 3",
    "odds shoot": "odds shoot --range 3 --weapon rifle",
    "odds morale": "odds morale --casualties 0 --support group",
    "odds argument": "odds argument --points 1",
    "odds contest": "odds contest 3 4",
    "simulate (scenario)": "simulate small.yaml --games 1 --seed 1 --save-dir .",
    "simulate (story)": "simulate the-inheritance --games 1 --seed 1 --players 2",
    "check (saved game)": "check game-1.battle",
    "show (scenario)": "show small.yaml --seat table",
    "show (story)": "show the-inheritance --seat table",
    "suggest": "suggest small.yaml fog --seat red",
    "read-photo": "read-photo table.jpg --table 12x12",
    "import map": "import map map.png -o map.yaml --table 12x8",
    "import army": "import army army.csv -o army.yaml",
    "print": "print small.yaml -o kit.pdf",
    "report": "report game-1.battle -o report.html",
    "serve": "serve small.yaml --port 0 --umpired",
}


def python_promises():
    for name in battlematrix.__all__:
        kind = getattr(battlematrix, name)
        yield f"export {name}"
        bases = [base.__name__ for base in kind.__mro__[1:] if base.__name__ in battlematrix.__all__]
        yield from (f"{name} is a {base}" for base in bases)
        if issubclass(kind, BaseModel):
            yield from _keywords(name, kind)
        elif issubclass(kind, Part):
            yield from _shape(name, kind)
    for name in (*public_members(battlematrix.Game), "__enter__", "__exit__"):
        yield from _signature(f"Game.{name}", getattr(battlematrix.Game, name))
    for name in (*public_members(battlematrix.Bot), "__init__"):
        yield from _signature(f"Bot.{name}", getattr(battlematrix.Bot, name))
    yield from (f"BadFile.problems[].{field.name}" for field in fields(Problem))
    yield from (f"View.rules[{key}]" for key in Ruleset.model_fields)


def public_members(kind):
    return [name for name in dir(kind) if not name.startswith("_")]


def command_promises(command=None, name="battlematrix"):
    command = command or typer.main.get_command(app)
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each not in arguments]
    needed = [each.opts[0] for each in options if each.required]
    yield f"{name} needs {sum(each.required for each in arguments)} arguments, and {sorted(needed)}"
    yield from (f"{name} argument {place} takes {each.nargs}" for place, each in enumerate(arguments, 1))
    for each in options:
        takes = "nothing" if each.is_flag else f"{each.nargs}{', repeated' * each.multiple}"
        usual = (
            "" if each.is_flag or not isinstance(each.default, str | int) else f", default {each.default!r}"
        )
        yield from (f"{name} {flag} takes {takes}{usual}" for flag in each.opts)
    for word, inner in getattr(command, "commands", {}).items():
        yield from command_promises(inner, f"{name} {word}")


def json_promises(folder):
    with chdir(folder), patch.object(HeadlessHost, "run"), patch("signal.signal"):
        Path("small.yaml").write_text(_SCENARIO, encoding="utf-8")
        Path("bad.yaml").write_text(f"{_SCENARIO}ruonds: 3", encoding="utf-8")
        Path("map.png").write_bytes(saved(quartered()))
        scene = Scene((12, 12), [*corner_markers((12, 12)), tag(9, (6, 6))])
        Path("table.jpg").write_bytes(render(scene, Shot(size=(400, 400)))[0])
        Path("army.csv").write_bytes(ORDER_OF_BATTLE + b"Wagons;baggage;France;20;\r\n")
        answers = {name: _answer(command) for name, command in _SAMPLES.items()}
    for name, answer in answers.items():
        # What lies deeper in a view is promised by its fields.
        keys = list(answer) if name.startswith("show") else _keys(answer)
        yield from (f"{name} --json {key}" for key in keys)


def promises(folder):
    return list(dict.fromkeys([*python_promises(), *command_promises(), *json_promises(folder)]))


def _signature(name, function):
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    yield f"{name} needs {[each.name for each in parameters if each.default is each.empty]}"
    for place, each in enumerate(parameters, 1):
        how = "keyword" if each.kind is each.KEYWORD_ONLY else f"argument {place}"
        yield f"{name} {how} {each.name}{'' if each.default is each.empty else f' = {each.default!r}'}"


def _keywords(name, model):
    yield f"{name} needs {sorted(key for key, field in model.model_fields.items() if field.is_required())}"
    for key, field in model.model_fields.items():
        yield from _shape(f"{name}.{key}", field.annotation)
        if not field.is_required() and not isinstance(field.default, BaseModel):
            yield f"{name}.{key} = {field.default!r}"


def _shape(path, hint):
    """Each member of a union or a list of words has its own line, so that one more is only an addition."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        yield from _shape(path, inner[0])
    elif origin in (Union, UnionType):
        for each in inner:
            yield from _shape(path, each)
    elif origin is Literal:
        yield from (f"{path}: {word!r}" for word in inner)
    elif origin is tuple:
        for place, each in [("", inner[0])] if inner[-1] is ... else enumerate(inner):
            yield from _shape(f"{path}[{place}]", each)
    elif origin is dict:
        yield from _shape(f"{path}{{}}", inner[1])
    elif issubclass(hint, Part):
        hints = get_type_hints(hint)
        for name in public_members(hint):
            yield from _shape(f"{path}.{name}", hints[name]) if name in hints else [f"{path}.{name}"]
    else:
        yield f"{path}: {'None' if hint is NoneType else hint.__name__}"


def _answer(command):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()), suppress(SystemExit):
        main([*command.split(), "--json"])
    return json.loads(out.getvalue())


def _keys(value, path=""):
    if isinstance(value, dict) and value:
        return [key for name, each in value.items() for key in _keys(each, f"{path}.{name}")]
    if isinstance(value, list) and value:
        # A list that was empty when it was promised is still there once it has items.
        return [path, *_keys(value[0], f"{path}[]")]
    kind = "number" if type(value) in (int, float) else type(value).__name__
    return [path if value in (None, [], {}) else f"{path}: {kind}"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BATTLEMATRIX_HOME"] = scratch
        kept = PROMISES.read_text(encoding="utf-8").splitlines() if PROMISES.exists() else []
        new = [line for line in promises(scratch) if line not in kept]
    PROMISES.write_text("".join(f"{line}\n" for line in (*kept, *new)), encoding="utf-8", newline="\n")
    print(*new, f"{len(new)} new promises.", sep="\n")
