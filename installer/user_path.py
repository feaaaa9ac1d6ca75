"""Run by the installer with `add` or `remove`, to put the command's folder on the user's PATH or take it off.

NSIS cannot do this itself, since it cuts a long PATH short.
"""

import sys
import winreg
from pathlib import Path

assert sys.platform == "win32"

with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
    try:
        before, kind = winreg.QueryValueEx(key, "Path")
    except FileNotFoundError:
        before, kind = "", winreg.REG_EXPAND_SZ
    ours = Path(__file__).with_name("bin")
    folders = [folder for folder in before.split(";") if Path(folder) != ours] if before else []
    if sys.argv[1] == "add":
        folders.append(str(ours))
    winreg.SetValueEx(key, "Path", 0, kind, ";".join(folders))
