"""`suggest` and `fetch-model`."""

import json
import subprocess
import sys

import pytest

from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.cli import main
from battlematrix.sentences import sentence_model
from battlematrix.sentences.sentence_model import NoModel
from tests.sentences.valley import text_of

needs_the_extra = pytest.mark.skipif(not sentence_model.can_run(), reason="The words extra is not installed.")


def test_suggest_reads_a_scenario_before_deployment_and_says_that_it_has_no_model(tmp_path, capsys):
    (path := tmp_path / "valley.yaml").write_text(text_of(), encoding="utf-8")
    with pytest.raises(SystemExit, match="0"):
        main(["suggest", str(path), "the sappers blow the bridge", "--seat", "red", "--json"])
    out, errors = capsys.readouterr()
    best = json.loads(out)["suggestions"][0]
    assert (best["name"], best["missing"]) == ("Demolition", None)
    assert best["effects"] == [Effect(kind="terrain", feature="feature-2", lasts=2).model_dump(mode="json")]
    assert "by words alone" in errors


def test_reading_by_words_imports_nothing_of_the_extra():
    code = "import sys, battlematrix.sentences.reader; print({'onnxruntime', 'huggingface_hub'} & sys.modules.keys())"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


@needs_the_extra
def test_a_wrong_folder_is_refused_and_nothing_is_kept(tmp_path):
    with pytest.raises(NoModel, match=r"has no onnx/model_quantized\.onnx"):
        sentence_model.copy_from(tmp_path)
    for name in ("model_quantized.onnx", "tokenizer.json"):
        (tmp_path / name).write_bytes(b"<html>")
    with pytest.raises(NoModel, match="damaged"):
        sentence_model.copy_from(tmp_path)
    assert not sentence_model.is_present()


@needs_the_extra
def test_a_failed_download_says_what_to_do(monkeypatch):
    def offline(*arguments, **options):
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    with pytest.raises(NoModel, match="Check your internet connection"):
        sentence_model.download()
    assert not sentence_model.is_present()


def test_the_model_is_taken_from_a_folder(model_folder):
    sentence_model.copy_from(model_folder)
    fog, mist, tea = sentence_model.SentenceModel().vectors(["thick fog", "dense mist", "a cup of tea"])
    assert fog @ mist > fog @ tea
