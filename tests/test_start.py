"""start.py in a small checkout of its own, with a real environment and a pip that needs no network."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

START = Path(__file__).parents[1] / "start.py"
GAME, WITH_TESTS = ".[camera,words]", ".[camera,words,test]"

REPORT = """
import json, os, sys
print(json.dumps({"program": %r, "arguments": sys.argv[1:], "in": os.getcwd(), "prefix": sys.prefix}))
sys.exit(int(os.environ.get("EXIT_WITH", 0)))
"""

PIP = f"""
import os, sys, time
from pathlib import Path
packages = Path(__file__).parent
print("Collecting things")
with open("installs.txt", "a") as installs:
    print(sys.argv[-1], file=installs)
time.sleep(float(os.environ.get("PIP_TAKES", 0)))
if os.environ.get("PIP_FAILS"):
    sys.exit("No route to the index")
if os.environ.get("NO_WHEELS") and "words" in sys.argv[-1]:
    sys.exit("No matching distribution")
(packages / "_battlematrix.pth").write_text(os.getcwd(), encoding="utf-8")
(packages / "dice").mkdir(exist_ok=True)
(packages / "dice" / "__init__.py").touch()
if "test]" in sys.argv[-1]:
    (packages / "pytest.py").write_text({REPORT % "pytest"!r})
"""

# The real start.py, except that its new environment is given the pip above.
LAUNCHER = f"""
import os, sys
sys.path.insert(0, sys.argv[1])
import start
run_logged = start.run_logged

def offline(command):
    if "venv" not in command:
        done = run_logged(command)
        if os.environ.get("CTRL_C"):
            raise KeyboardInterrupt
        return done
    done = run_logged(command + ["--without-pip"])
    (next(start.VENV.rglob("site-packages")) / "pip.py").write_text({PIP!r})
    return done

start.run_logged = offline
if os.environ.get("LACKS"):
    sys.modules[os.environ["LACKS"]] = None
sys.exit(start.main(sys.argv[2:]))
"""


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path.resolve() / "Jeux de guerre Á é"
    (root / "battlematrix").mkdir(parents=True)
    (root / "battlematrix" / "__init__.py").touch()
    (root / "battlematrix" / "__main__.py").write_text(REPORT % "game", encoding="utf-8")
    (root / "pyproject.toml").write_text("[project]\n", encoding="utf-8")
    shutil.copy(START, root)
    return root


def launch(root, *arguments, **settings):
    return subprocess.Popen(
        [sys.executable, "-c", LAUNCHER, str(root), *arguments],
        cwd=root.parent,
        env={**os.environ, "PYTHONPATH": "", "PYTHONIOENCODING": "utf-8", **settings},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def finish(process):
    out, err = process.communicate()
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def start(root, *arguments, **settings):
    return finish(launch(root, *arguments, **settings))


def installs(root):
    return (root / "installs.txt").read_text(encoding="utf-8").split()


def played(result):
    return result.returncode == 0 and json.loads(result.stdout)["program"] == "game"


def assert_says(result, advice, status=1):
    assert (result.returncode, result.stdout) == (status, "")
    assert advice in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr


def test_the_first_start_installs_and_runs_the_game_where_it_was_called(checkout):
    result = start(checkout, "check", "my battle.yaml", "--json", EXIT_WITH="3")
    assert result.returncode == 3
    assert json.loads(result.stdout) == {
        "program": "game",
        "arguments": ["check", "my battle.yaml", "--json"],
        "in": str(checkout.parent),
        "prefix": str(checkout / ".venv"),
    }
    assert "Installing" in result.stderr


def test_a_second_start_installs_nothing_and_says_nothing(checkout):
    start(checkout)
    (checkout.parent / "json.py").write_text("raise SystemExit('the wrong json')", encoding="utf-8")
    command, env = [sys.executable, checkout / "start.py"], {**os.environ, "PYTHONPATH": ""}
    again = subprocess.run(command, cwd=checkout.parent, env=env, capture_output=True, text=True)
    assert played(again)
    assert again.stderr == ""
    assert installs(checkout) == [GAME]


def test_accents_in_the_path_do_not_depend_on_the_locale(checkout):
    start(checkout)
    assert played(start(checkout, LC_ALL="C"))
    assert installs(checkout) == [GAME]


def test_the_tests_add_their_extra_once_and_run_in_parallel_from_the_root(checkout):
    start(checkout)
    ran = json.loads(start(checkout, "test", "-k", "sight").stdout)
    assert (ran["program"], ran["in"]) == ("pytest", str(checkout))
    assert ran["arguments"] == ["-n", "auto", "--maxprocesses", "8", "--dist", "loadfile", "-k", "sight"]

    ran = json.loads(start(checkout, "test", "-n0", checkout.name).stdout)
    assert (ran["arguments"], ran["in"]) == (["-n0", checkout.name], str(checkout.parent))
    assert played(start(checkout))
    assert installs(checkout) == [GAME, WITH_TESTS]


def change_the_project(root):
    (root / "pyproject.toml").write_text("[project]\nversion = '2'\n", encoding="utf-8")


def lose_a_package(root):
    shutil.rmtree(next((root / ".venv").rglob("dice")))


def lose_python(root):
    shutil.rmtree(root / ".venv" / ("Scripts" if sys.platform == "win32" else "bin"))


def tear_the_receipt(root):
    (root / ".venv" / "installed.json").write_bytes(b'{"root": "\xff')


@pytest.mark.parametrize("mishap", [change_the_project, lose_a_package, lose_python, tear_the_receipt])
def test_an_install_that_no_longer_fits_is_done_again(checkout, mishap):
    start(checkout)
    mishap(checkout)
    assert played(start(checkout))
    assert installs(checkout) == [GAME, GAME]


def test_a_moved_checkout_is_installed_again(checkout):
    start(checkout)
    moved = checkout.rename(checkout.with_name("elsewhere"))
    assert played(start(moved))
    assert installs(moved) == [GAME, GAME]


def test_an_interrupted_install_stops_quietly_and_recovers(checkout):
    assert_says(start(checkout, CTRL_C="1"), "run the same command again", status=130)
    assert played(start(checkout))
    assert installs(checkout) == [GAME, GAME]


def test_a_failed_install_says_what_to_do_and_recovers(checkout):
    assert_says(start(checkout, PIP_FAILS="1"), "check your internet connection")
    assert b"No route to the index" in (checkout / ".venv" / "install.log").read_bytes()
    assert played(start(checkout))


def test_the_game_is_installed_where_its_extras_cannot_be(checkout):
    assert played(start(checkout, NO_WHEELS="1"))
    assert installs(checkout) == [GAME, "."]


def test_failing_to_add_the_tests_leaves_the_game_playable_offline(checkout):
    start(checkout)
    assert_says(start(checkout, "test", PIP_FAILS="1"), "The install failed")
    assert played(start(checkout, PIP_FAILS="1"))


def test_two_starts_at_once_install_once(checkout):
    both = [launch(checkout, PIP_TAKES="0.5") for _ in range(2)]
    assert [played(finish(process)) for process in both] == [True, True]
    assert installs(checkout) == [GAME]


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_without_venv_names_the_package_to_add(checkout, module):
    assert_says(start(checkout, LACKS=module), f"sudo apt install python3.{sys.version_info.minor}-venv")


def test_a_place_that_cannot_be_written_gets_one_sentence(checkout):
    (checkout / ".venv").touch()
    assert_says(start(checkout), "check that you may write there")


def test_an_old_python_gets_one_sentence(checkout):
    pretend = (
        "import runpy, sys; sys.version_info = (3, 10, 4); runpy.run_path('start.py', run_name='__main__')"
    )
    result = subprocess.run([sys.executable, "-c", pretend], cwd=checkout, capture_output=True, text=True)
    assert_says(result, "needs Python 3.11 or later and this is 3.10")
    assert not (checkout / ".venv").exists()


def test_it_keeps_to_syntax_that_python_2_can_parse():
    source = START.read_bytes()
    assert source.isascii()
    newer = (ast.JoinedStr, ast.AnnAssign, ast.NamedExpr, ast.Starred, ast.YieldFrom, ast.Match, ast.Nonlocal)
    newer_parts = ("annotation", "returns", "cause", "kwonlyargs", "posonlyargs")
    offending = [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, newer) or any(getattr(node, part, None) for part in newer_parts)
    ]
    assert offending == []
