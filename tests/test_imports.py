"""The shape of the source's imports. The layers themselves are contracts in pyproject.toml."""

import subprocess
import sys
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_no_module_imports_itself_through_others():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("battlematrix", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "battlematrix.ui.open_game" in imports["battlematrix.ui.router"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))


@pytest.mark.parametrize(
    "command", [["check", "first-contact"], ["show", "first-contact", "--seat", "table"], ["--help"]]
)
def test_a_command_that_draws_nothing_does_not_load_pygame(command):
    code = "import sys; sys.modules['pygame'] = None; from battlematrix.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code, *command], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
