"""Settings, links and drafts meet a full disk, damage, a newer version and a second copy of the program."""

import errno
import json
import os
from contextlib import contextmanager

import pytest

from battlematrix.disk.home_folder import home
from battlematrix.errors import BadFile
from battlematrix.phones.links import Links, file_beside
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.projector_calibration import television
from battlematrix.ui.settings import Settings
from battlematrix.ui.user_files.editor_drafts import drafts
from tests.engine.saves import PLAN, new_game, play

NEWER = b'{"format": 2, "centimetres": true, "dice": "thrown by a robot"}'


@contextmanager
def full_disk():
    def refuse(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield


def stored(name, data):
    (path := home() / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


@pytest.fixture
def game(tmp_path):
    with new_game(tmp_path / "game.battle") as game:
        yield game


def test_two_copies_keep_each_others_settings(tmp_path):
    stored("settings.json", b'{"lenient": true, "from a friend": 1}')
    one, other = Settings.load(), Settings.load()
    one.centimetres, one.lenient, one.calibrations["1"] = True, False, television((800, 600), 40)
    one.remember(tmp_path / "one.battle")
    other.dice, other.calibrations["2"] = "typed", television((800, 600), 50)
    other.remember(tmp_path / "other.battle")
    both = Settings.load()
    assert (both.centimetres, both.lenient, both.dice) == (True, False, "typed")
    assert both.calibrations == one.calibrations | other.calibrations
    assert both.elsewhere == other.elsewhere + one.elsewhere
    kept = json.loads((home() / "settings.json").read_bytes())
    assert (kept["format"], kept["from a friend"]) == (1, 1)
    assert [path.name for path in home().iterdir()] == ["settings.json"]


def test_settings_that_met_a_full_disk_say_so_once_and_are_saved_when_there_is_room():
    settings = Settings.load()
    with full_disk():
        settings.centimetres = True
        settings.save()
        assert "no space left" in settings.take_news()
        settings.save()
        assert not settings.take_news()
    settings.save()
    assert Settings.load().centimetres


def test_newer_settings_are_used_as_far_as_they_can_be_and_never_written_over():
    path, settings = stored("settings.json", NEWER), Settings.load()
    assert (settings.centimetres, settings.dice, settings.take_news()) == (True, "automatic", "")
    settings.lenient = True
    settings.save()
    assert "newer Battle Matrix" in settings.take_news()
    assert (list(home().iterdir()), path.read_bytes()) == ([path], NEWER)


@pytest.mark.parametrize("damage", [b'{"lenient": true,}', b'{"browsed": "\\u0000"}', b'{"format": "one"}'])
def test_damaged_settings_are_set_aside_and_said_once(damage):
    stored("settings.json", damage)
    assert "settings-damaged.json" in Settings.load().take_news()
    assert (home() / "settings-damaged.json").read_bytes() == damage
    assert not Settings.load().take_news()


def test_links_outlast_a_full_disk_but_a_replaced_one_does_not(game):
    (links := Links(game, ["red", "blue"])).keep()
    with full_disk():
        links.port = 9000
        links.keep()
        assert "no space left" in links.trouble
        assert Links(game, ["red", "blue"]).tokens == (old := links.tokens)
        links.replace("red")
    assert Links(game, ["red"]).tokens["red"] != old["red"]
    play(game, 1)
    links.follow_the_game()
    assert (Links(game, ["red", "blue"]).tokens, links.trouble) == (links.tokens, "")


def test_newer_links_are_never_written_over_and_damaged_ones_are_said(game):
    (path := file_beside(game.path)).write_bytes(NEWER)
    (links := Links(game, ["red"])).keep()
    assert "newer Battle Matrix" in links.trouble and path.read_bytes() == NEWER
    path.write_bytes(NEWER[:5])
    (links := Links(game, ["red"])).keep()
    assert "everyone has a new link" in links.trouble
    assert Links(game, ["red"]).tokens == links.tokens


def test_two_copies_that_edit_one_draft_each_keep_their_own():
    one = ScenarioDocument(PLAN)
    one.change(one.plan | {"name": "Begun"})
    other = ScenarioDocument.recover(drafts()[0])
    other.change(other.plan | {"name": "Theirs"})
    one.change(one.plan | {"name": "Ours"})
    assert sorted(draft.name for draft in drafts()) == ["Ours", "Theirs"]
    other.drop_draft()
    with full_disk():
        one.change(one.plan | {"name": "No room"})
    assert ([draft.name for draft in drafts()], one.draft_failed) == (["Ours"], True)


@pytest.mark.parametrize(("data", "why"), [(NEWER, "newer Battle Matrix"), (NEWER[:9], "damaged")])
def test_a_draft_that_cannot_be_read_says_why_and_is_left_alone(data, why):
    path = stored("drafts/old.json", data)
    with pytest.raises(BadFile, match=why):
        ScenarioDocument.recover(*drafts())
    assert path.read_bytes() == data


@pytest.mark.skipif(os.name == "nt", reason="Windows names are always text")
def test_a_folder_whose_name_is_in_no_encoding_is_remembered():
    settings = Settings.load()
    settings.browsed = "/caf\udce9"
    settings.save()
    assert Settings.load().browsed == "/caf\udce9"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_missing_comma_loses_no_setting_and_its_line_is_named(encoding):
    text = '{\n"centimetres": true,\n"dice": "typed"\n"level": "rush",\n"paper": lett,\n"elsewhere": ["a"]\n}'
    stored("settings.json", text.encode(encoding))
    wanted = Settings(centimetres=True, dice="typed", level="rush", elsewhere=["a"]).model_dump()
    assert "settings.json, line 4" in (first := Settings.load()).take_news()
    assert first.model_dump() == Settings.load().model_dump() == wanted


def test_settings_cut_at_any_byte_keep_each_whole_line_before_the_cut():
    settings = Settings.load()
    settings.centimetres, settings.dice, settings.paper = True, "typed", "letter"
    settings.save()
    whole = (home() / "settings.json").read_bytes()
    for cut in range(0, len(whole), 3):
        (home() / "settings.json").write_bytes(left := whole[:cut])
        found = Settings.load()
        assert (found.centimetres, found.dice == "typed", found.paper == "letter") == tuple(
            part in left for part in (b'"centimetres": true', b'"typed"', b'"letter"')
        )


@pytest.mark.parametrize("number", [b"1.0", b'"1"', b"null"])
def test_a_spoilt_format_number_loses_no_setting(number):
    stored("settings.json", b'{"format": %b, "centimetres": true}' % number)
    assert Settings.load().centimetres and Settings.load().centimetres


def test_a_wrong_setting_is_named_and_a_damaged_newer_file_is_left_alone():
    path = stored("settings.json", b'{"dice": "loaded"}')
    assert "a wrong value for dice" in Settings.load().take_news()
    path.write_bytes(newer := b'{"format": 99, "centimetres": true "x": 1}')
    assert Settings.load().centimetres and path.read_bytes() == newer
