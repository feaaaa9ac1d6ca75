"""The program as a script meets it: statuses, refusals, help and its streams."""

import errno
import io
import os
import subprocess
import sys

import pytest

from battlematrix import cli
from battlematrix.release import VERSION
from tests.cli.terminal import ROOT, RULES, TOO_LONG, in_a_process, saved_game


def test_version(run):
    assert run("--version") == (0, f"Battle Matrix {VERSION}\n", "")


@pytest.mark.parametrize(
    "command",
    [
        "show missing.yaml --seat red --json",
        "show battle-matrix --seat red",
        "show empty.yaml --seat red --png small.yaml/out.png",
        f"show empty.yaml --seat red --png {TOO_LONG}",
        "sight missing.yaml 1,1 2,2",
        "odds spot --range 3 --rules missing.yaml",
        "simulate missing.yaml",
        "simulate empty.yaml --games 1 --save-dir small.yaml",
        f"simulate empty.yaml --games 1 --save-dir {TOO_LONG}",
        "simulate small.yaml --games 1000000 --plot empty.yaml/out.png",
        "simulate small.yaml --games 1000000 --plot empty.yaml",
        "simulate small.yaml --games 1000000 --plot . --force",
        "simulate small.yaml --plot small.yaml --force",
        "show small.yaml --seat red --png small.yaml --force",
        "play small.yaml --save small.yaml --force",
        "play small.yaml --save . --force",
        "serve small.yaml --save small.yaml --force",
        "simulate missing.battle",
        "play missing.yaml",
        "play missing.battle",
        "missing.BATTLE",
        "play small.yaml --save empty.yaml",
    ],
    ids=lambda command: command[:60],
)
def test_a_bad_file_is_status_1_and_one_line(run, command):
    ran = run(command)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (1, "", 1)
    assert "display" not in ran.err


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("fight", "fight"),
        ("check", "FILE"),
        ("list --colour", "--colour"),
        ("show small.yaml", "--seat"),
        ("show small.yaml --seat green --json", "red, blue"),
        ("show small.yaml --seat red.2", "no seat"),
        ("show small.yaml --seat red --seed lucky", "--seed"),
        ("sight small.yaml 1 2,2", "X,Y"),
        ("sight small.yaml nan,1 2,2", "finite"),
        ("sight small.yaml 1,1 21,2", "off the 20 by 12 table"),
        (f"odds spot --range -1 {RULES}", "negative"),
        (f"odds spot --range 3 --posture prnoe {RULES}", "prone"),
        (f"odds shoot --range 3 --weapon rifel {RULES}", "rifle"),
        (f"odds shoot --range 3 --weapon rifle --stands 0 {RULES}", "--stands"),
        (f"odds morale --casualties 101 --support group {RULES}", "0 to 100"),
        (f"odds morale --casualties nan --support group {RULES}", "0 to 100"),
        (f"odds morale --casualties 0 --support friends {RULES}", "--support"),
        ("simulate small.yaml --games 0", "--games"),
        ("simulate small.yaml --bot random", "SIDE=LEVEL"),
        ("simulate small.yaml --bot green=random", "green"),
        ("simulate small.yaml --bot red=genius", "genius"),
        ("simulate small.yaml --bot red=rush --bot Red=veteran", "twice"),
        ("simulate small.yaml --workers 0", "--workers"),
        ("play --seed 3", "need a scenario"),
        ("simulate night-train --bot nobody=random", "own players"),
        ("play --players 3", "need a scenario"),
        ("play small.yaml --switch cards", "story"),
        ("play night-train --bot red=rush", "people"),
    ],
)
def test_a_bad_command_line_is_status_2_and_says_what_is_wrong(run, command, words):
    ran = run(command)
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err


@pytest.mark.parametrize(
    "command", ["", "play", "list", "check", "show", "sight", "odds", "odds shoot", "simulate"]
)
def test_help(run, command):
    ran = run(f"{command} --help")
    assert (ran.status, ran.out.startswith(f"Usage: battlematrix {command}")) == (0, True)


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="there is always a display")
@pytest.mark.parametrize(
    "command", ["", "play small.yaml", "play small.yaml --save new.battle", "play small.battle"]
)
def test_with_no_display_play_says_so_in_one_sentence_and_leaves_no_file(run, folder, command):
    saved_game(1)
    before = set(folder.rglob("*"))
    ran = run(command)
    assert (ran.status, ran.out, ran.err.count("."), "no display" in ran.err) == (1, "", 1, True)
    assert set(folder.rglob("*")) == before


def test_another_process_prints_the_same_json_and_nothing_else_even_while_drawing(run):
    command = "show small.yaml --seat umpire --seed 7 --json"
    assert in_a_process(f"{command} --png out.png", PYTHONHASHSEED="1") == run(command)


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("ascii", b'Cafe 6" x -1 ?????'),
        ("cp1252", b'Caf\xe9 6" \xd7 -1 ?????'),
        ("cp866", b'Cafe 6" x -1 \x90\xa6\xa5\xa2?'),
    ],
)
def test_an_old_console_gets_the_nearest_letters_that_it_has(monkeypatch, encoding, shown):
    console = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
    monkeypatch.setattr(sys, "stdout", console)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(cli, "main", lambda: print("Café 6″ × −1 Ржев\udcff", end=""))
    cli.run()
    sys.stderr.close()
    assert console.buffer.getvalue() == shown


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (KeyboardInterrupt(), 130, ""),
        (OSError(28, "No space left on device"), 1, "No space left on device."),
        (ImportError("No module named 'numpy'"), 1, "Install it again"),
        (KeyError("Ambush"), 1, "faults"),
    ],
)
def test_the_process_never_ends_in_a_traceback(monkeypatch, capsys, folder, error, status, words):
    def fail():
        raise error

    monkeypatch.setattr(cli, "main", fail)
    with pytest.raises(SystemExit) as ended:
        cli.run()
    said = capsys.readouterr().err
    assert (ended.value.code, words in said, "Ambush" in said) == (status, True, False)
    reports = [path.read_text(encoding="utf-8") for path in folder.glob("home/faults/*")]
    assert ["Ambush" in report for report in reports] == [True] * isinstance(error, KeyError)


@pytest.mark.parametrize(
    ("python", "command", "shown"),
    [
        ("pythonw.exe", "play missing.battle", "missing.battle"),
        ("pythonw.exe", "play one.battle two.battle", "two.battle"),
        ("pythonw.exe", "check small.yaml", None),
        ("python.exe", "play missing.battle", None),
    ],
)
def test_with_no_console_a_failure_is_shown_in_a_box(monkeypatch, python, command, shown):
    boxes = []
    monkeypatch.setattr(cli.standard_streams, "_message_box", boxes.append)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(sys, "executable", python)
        patch.setattr(sys, "argv", ["battlematrix", *command.split()])
        patch.setattr(sys, "stderr", None)
        cli.run()
    assert [shown in box for box in boxes] == [True] * bool(shown)


def test_a_name_with_brackets_is_no_pattern(monkeypatch, capsys, folder):
    (folder / "map 2.yaml").write_text("not a scenario", encoding="utf-8")
    (folder / "small.yaml").rename(folder / "map [2].yaml")
    monkeypatch.setattr(sys, "argv", ["battlematrix", "check", "map [2].yaml"])
    with pytest.raises(SystemExit) as ended:
        cli.main()
    assert (ended.value.code, capsys.readouterr().err) == (0, "")


def test_a_closed_pipe_is_met_in_silence():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "battlematrix", "list"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, cwd=ROOT, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("system", "file", "said"),
    [
        ("win32", None, ""),
        ("win32", "a?b", "a?b: Invalid argument.\n"),
        ("linux", None, "Invalid argument.\n"),
    ],
)
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, capsys, system, file, said):
    def fail():
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr(cli, "main", fail)
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
        patch.setattr(sys, "platform", system)
        cli.run()
    assert (ended.value.code, capsys.readouterr().err) == (1, said)
