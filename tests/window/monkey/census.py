"""Every place in the window, found from the source, and a note of those that a frame shows."""

import ast
import pkgutil
import re
import sys
from functools import cache, wraps
from importlib import import_module
from pathlib import Path

from battlematrix import interaction, ui
from battlematrix.interaction.battle.tool import Tool
from battlematrix.interaction.battle.umpire_dialogs import UmpiresPhone
from battlematrix.interaction.panels import Panel
from battlematrix.ui.base_screens import Modal, Screen
from battlematrix.ui.editor.form_fields import EditorPage
from battlematrix.ui.start import tabs
from battlematrix.ui.widgets.panel_layout import Card

_ROOT = Path(ui.__file__).parents[1]
_MADE = {"Card": Card, "Panel": Panel}


@cache
def classes():
    """Screens, overlays, the console's tools, and the pages of the start screen and the editor."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    found, bases = {}, [Screen, Modal, Tool, EditorPage, tabs.Tab]
    for base in bases:
        for each in base.__subclasses__():
            if each.__module__.startswith((ui.__name__, interaction.__name__)) and each is not UmpiresPhone:
                found[each] = f"class {each.__module__.split('.', 2)[2]}.{each.__name__}"
                bases.append(each)
    return found


@cache
def cards():
    """Most dialogs and panels have no class, so each line that makes a card or a panel is a place too."""
    return {
        (str(path), node.lineno): f"{node.func.id.lower()} {path.relative_to(_ROOT).as_posix()}:{node.lineno}"
        for path in (*_ROOT.glob("ui/**/*.py"), *_ROOT.glob("interaction/**/*.py"))
        if re.search(r"\b(Card|Panel)\(", source := path.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _MADE
    }


def places():
    return sorted([*classes().values(), *cards().values()])


def watch(patch):
    """Gives a list, to which each place is added whenever it is drawn."""
    shown = []

    def making(make):
        def made(*arguments, **options):
            maker = sys._getframe(1)
            # A copy is made elsewhere, and so is a phone's own panel.
            if place := cards().get((maker.f_code.co_filename, maker.f_lineno)):
                shown.append(place)
            make(*arguments, **options)

        return made

    def noting(method):
        @wraps(method)
        def noted(self, *arguments, **options):
            shown.extend(classes()[each] for each in reversed(type(self).__mro__) if each in classes())
            return method(self, *arguments, **options)

        return noted

    for each in _MADE.values():
        patch.setattr(each, "__init__", making(each.__init__))
    for each in classes():
        name = "panel" if issubclass(each, Tool) else "card" if issubclass(each, EditorPage) else "draw"
        if name in vars(each):
            patch.setattr(each, name, noting(vars(each)[name]))
    return shown
