"""Installs the last commit as a club would, and has each install play all that is bundled.

    python benchmarks/installs.py [WAY...]

A way is pip-wheel, pip-git, pipx-wheel or pipx-git, and the default is all four. pip-git and pipx-wheel take both
extras, and the others neither. The commit is cloned, built and installed in a temporary folder with spaces and accents
in its name. It needs git and the internet.
"""

import os
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PLAYER = Path(__file__).with_name("install_play.py")
WAYS = ("pip-wheel", "pip-git", "pipx-wheel", "pipx-git")
WITH_EXTRAS = ("pip-git", "pipx-wheel")
DATA = ("armies/", "assets/", "rulesets/", "scenarios/", "stories/")
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


def run(*command, cwd=None, **variables):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    environment |= {"PYTHONUTF8": "1", **{key: str(value) for key, value in variables.items()}}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def environment_with(folder, *packages):
    run(sys.executable, "-m", "venv", folder)
    run(folder / SCRIPTS / "python", "-m", "pip", "install", "--no-compile", *packages)
    return folder / SCRIPTS


def compare(what, found, wanted):
    if found != wanted:
        sys.exit(f"The {what} lacks {sorted(wanted - found)}, and should not have {sorted(found - wanted)}.")
    print(f"The {what} has the {len(found)} files that it should.", flush=True)


def build(tools, clone, dist):
    """The wheel, which is made from the sdist."""
    run(tools / "python", "-m", "build", "--outdir", dist, clone)
    tracked = set(run("git", "ls-files", "-z", cwd=clone).strip("\0").split("\0"))
    (wheel,), (sdist,) = dist.glob("*.whl"), dist.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        compare("sdist", {name.partition("/")[2] for name in archive.getnames()}, tracked | {"PKG-INFO"})
    wanted = {name for name in tracked if name.startswith("battlematrix/")}
    wanted |= {f"battlematrix/data/{name}" for name in tracked if name.startswith(DATA)}
    with zipfile.ZipFile(wheel) as archive:
        compare("wheel", {name for name in archive.namelist() if ".dist-info/" not in name}, wanted)
    return wheel


def install(tool, source, tools, folder):
    """The folder of its command, and its Python."""
    if tool == "pip":
        scripts = environment_with(folder / "venv", source)
        return scripts, scripts / "python"
    places = {"PIPX_HOME": folder / "pipx", "PIPX_BIN_DIR": folder / "bin", "PIPX_MAN_DIR": folder / "man"}
    run(tools / "python", "-m", "pipx", "install", "--pip-args=--no-compile", source, **places)
    return folder / "bin", folder / "pipx" / "venvs" / "battlematrix" / SCRIPTS / "python"


def main(ways):
    with tempfile.TemporaryDirectory(prefix="Société de jeu ") as scratch:
        top, clone = Path(scratch), Path(scratch) / "code à nous"
        run("git", "clone", ROOT, clone)
        tools = environment_with(top / "tools", "build", "pipx")
        # An older pip wants a host in a git address that follows a name.
        address = clone.as_uri().replace("file://", "git+file://localhost")
        sources = {"wheel": build(tools, clone, top / "dist").as_uri(), "git": address}
        for way in ways:
            tool, source = way.split("-")
            folder = top / f"{way} für Müller"
            folder.mkdir()
            extras = ["words", "camera"] * (way in WITH_EXTRAS)
            package = f"battlematrix[{','.join(extras)}] @ {sources[source]}"
            scripts, python = install(tool, package, tools, folder)
            here = {"cwd": folder, "BATTLEMATRIX_HOME": folder / "mes données", "SDL_VIDEODRIVER": "dummy"}
            version = run(scripts / "battlematrix", "--version", **here)
            # Workers start the program afresh, through the installed command.
            run(
                scripts / "battlematrix", "simulate", "toy-soldiers", "--games", "2", "--workers", "2", **here
            )
            print(f"{way}: {version}. {run(python, '-P', PLAYER, *extras, **here)}", flush=True)


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(WAYS):
        sys.exit(__doc__)
    main(sys.argv[1:] or WAYS)
