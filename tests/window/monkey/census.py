"""Every place in the window, found from the source, and a note of those that a frame shows."""

import ast
import pkgutil
import sys
from functools import cache, wraps
from importlib import import_module
from pathlib import Path

from battlematrix import ui
from battlematrix.interaction.battle.tool import Tool
from battlematrix.ui.base_screens import Modal, Screen
from battlematrix.ui.editor.form_fields import EditorPage
from battlematrix.ui.start import tabs
from battlematrix.ui.widgets.panel_layout import Card

_UI = Path(ui.__file__).parent


@cache
def classes():
    """Screens, overlays, the console's tools, and the pages of the start screen and the editor."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    found, bases = {}, [Screen, Modal, Tool, EditorPage, tabs.Tab]
    for base in bases:
        for each in base.__subclasses__():
            if each.__module__.startswith(ui.__name__):
                found[each] = f"class {each.__module__.removeprefix(f'{ui.__name__}.')}.{each.__name__}"
                bases.append(each)
    return found


@cache
def cards():
    """Most dialogs and panels have no class, so each line that makes a card is a place too."""
    return {
        (str(path), node.lineno): f"card {path.relative_to(_UI).as_posix()}:{node.lineno}"
        for path in _UI.rglob("*.py")
        if "Card(" in (source := path.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Card"
    }


def places():
    return sorted([*classes().values(), *cards().values()])


def watch(patch):
    """Gives a list, to which each place is added whenever it is drawn."""
    shown, make = [], Card.__init__

    def making(card, *arguments, **options):
        maker = sys._getframe(1)
        shown.append(cards()[maker.f_code.co_filename, maker.f_lineno])
        make(card, *arguments, **options)

    def noting(method):
        @wraps(method)
        def noted(self, *arguments, **options):
            shown.extend(classes()[each] for each in reversed(type(self).__mro__) if each in classes())
            return method(self, *arguments, **options)

        return noted

    patch.setattr(Card, "__init__", making)
    for each in classes():
        name = "card" if issubclass(each, Tool | EditorPage) else "draw"
        if name in vars(each):
            patch.setattr(each, name, noting(vars(each)[name]))
    return shown
