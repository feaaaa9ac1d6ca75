"""The page on file formats stays true."""

import re
from pathlib import Path
from typing import get_args

from battlematrix.content import argument_rules, bundled_files, ruleset, scenario
from battlematrix.content.base_model import Model
from battlematrix.content.effect_kinds import NAMES
from battlematrix.content.loading import load_any
from battlematrix.content.reader.schema import record_of
from tests.content.files import write

PAGE = (Path(__file__).parents[2] / "docs" / "file-formats.md").read_text(encoding="utf-8")


def test_its_examples_are_read(tmp_path):
    examples = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
    kinds = {type(load_any(write(tmp_path, example))) for example in examples}
    assert kinds == {scenario.Scenario, scenario.Army, ruleset.Ruleset}


def test_it_names_every_key():
    modules = (argument_rules.__name__, ruleset.__name__, scenario.__name__)
    models = [model for model in Model.__subclasses__() if model.__module__ in modules]
    typed_as_mappings = set(models) - {ruleset.Rate}
    keys = {key for model in typed_as_mappings for key in record_of(model).fields}
    assert {key for key in keys if f"`{key}`" not in PAGE} == set()


def test_it_names_every_preset_moment_and_kind_of_effect():
    words = [*bundled_files.bundled("rulesets"), *get_args(scenario.Moment), *NAMES]
    assert [word for word in words if f"`{word}`" not in PAGE] == []
