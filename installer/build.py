"""Builds the Windows installer, on Linux. It needs micromamba, NSIS and the internet."""

import argparse
import io
import json
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import distributions
from pathlib import Path, PureWindowsPath

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
VERSION = runpy.run_path(str(ROOT / "battlematrix" / "release.py"))["VERSION"]
TOOLS = {"micromamba": "see its own instructions", "makensis": "it is in the package nsis"}

PYTHON = "3.11"
"""Later ones call functions that Debian 12's Wine lacks, so they could not be tested."""

LEFT_OUT = ("ucrt", "tk", "vc", "ca-certificates", "tzdata", "pip", "packaging", "setuptools", "wheel")
"""Packages that come with conda's Python. Windows 10 has its own C library, and nothing uses the rest."""

SOUND = (
    "mixer",
    "pypm",
    "SDL2_mixer",
    "_sdl2/mixer",
    "libogg",
    "libopus",
    "libwavpack",
    "libxmp",
    "portmidi",
)
UNUSED = (
    "DLLs/_tkinter.pyd",
    "DLLs/_test*",
    "Lib/ensurepip",
    "Lib/idlelib",
    "Lib/test",
    "Lib/tkinter",
    "Lib/turtledemo",
    "Lib/site-packages/bin",
    "Lib/site-packages/battlematrix-*/direct_url.json",
    "Lib/site-packages/cv2/opencv_videoio_ffmpeg*",
    "Lib/site-packages/numpy/**/tests",
    *(f"Lib/site-packages/pygame/{sound}*" for sound in SOUND),
    "Lib/site-packages/pygame/docs",
    "Lib/site-packages/pygame/examples",
    "Lib/site-packages/pygame/tests",
    "**/__pycache__",
)
LICENCE_FILE = re.compile(r"(?!.*\.pyc?$).*(licen[cs]e|copying|notice|lgpl)", re.IGNORECASE)


def run(*command: str | Path) -> None:
    if subprocess.run(command, check=False).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def conda(folder: Path, *wanted: str) -> Path:
    run("micromamba", "create", "-qy", "-p", folder, "--override-channels", "-c", "conda-forge", *wanted)
    return folder


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def add_python(environment: Path, app: Path) -> None:
    """With every DLL beside python.exe, where Windows looks first."""
    for record in environment.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] in LEFT_OUT:
            continue
        for name in package["files"]:
            if name.startswith(("Lib/", "DLLs/")) or name in ("python.exe", "pythonw.exe"):
                copy(environment / name, app / name)
            elif name.endswith(".dll"):
                copy(environment / name, app / Path(name).name)
        if package["name"] != "libsqlite":  # It is in the public domain.
            licences = Path(package["extracted_package_dir"], "info", "licenses")
            shutil.copytree(licences, app / "Licences" / f"{package['name']}-{package['version']}")
    # With this file, Python ignores the registry, PYTHONPATH and the user's own packages.
    paths = app / f"python{PYTHON.replace('.', '')}._pth"
    paths.write_text("DLLs\nLib\nLib\\site-packages\n", encoding="ascii")


def add_wheels(uv: Path, app: Path) -> None:
    packages = app / "Lib" / "site-packages"
    target = ("--python-platform", "windows", "--python-version", PYTHON, "--target", packages)
    fresh = ("--reinstall-package", "battlematrix")
    run(uv, "pip", "install", "-q", "--python", sys.executable, *target, *fresh, f"{ROOT}[words,camera]")
    for wheel in distributions(path=[str(packages)]):
        licences = [file for file in wheel.files or () if LICENCE_FILE.match(file.name)]
        if not licences:
            sys.exit(f"{wheel.name} comes with no licence, so it cannot be passed on.")
        for file in licences:
            name = "-".join(part for part in file.parts[1:] if part != "licenses") or file.name
            copy(packages / file, app / "Licences" / f"{wheel.name}-{wheel.version}" / name)
    copy(HERE / "pygame-libraries.txt", app / "Licences" / "pygame-libraries.txt")


def add_command(environment: Path, app: Path) -> None:
    """Made as pip makes one: its launcher, a line that names a Python, and a zipped script."""
    (launcher,) = environment.glob("**/pip/_vendor/distlib/t64.exe")
    (licence,) = environment.glob("**/pip-*.dist-info/**/distlib/LICENSE.txt")
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.write(ROOT / "battlematrix" / "__main__.py", "__main__.py")
    (app / "bin").mkdir()
    python = b"#!<launcher_dir>\\..\\python.exe -I\n"
    (app / "bin" / "battlematrix.exe").write_bytes(launcher.read_bytes() + python + script.getvalue())
    copy(licence, app / "Licences" / "distlib" / licence.name)


def remove_unused(app: Path) -> None:
    for path in [path for pattern in UNUSED for path in app.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def removals(app: Path) -> str:
    """The uninstaller's lines. They name each file, so one that a user has put among them is left."""
    lines = []
    for path in sorted(app.rglob("*"), reverse=True):
        name = "${APP}\\" + str(PureWindowsPath(path.relative_to(app))).replace("$", "$$")
        if path.is_dir():
            lines += [f'RMDir /r "{name}\\__pycache__"', f'RMDir "{name}"']
        else:
            lines.append(f'Delete "{name}"')
    return "\n".join(lines)


def gather(work: Path) -> None:
    """Puts all that is to be installed in `work`/app."""
    app = work / "app"
    environment = conda(work / "python", "--platform", "win-64", f"python={PYTHON}", "pip")
    add_python(environment, app)
    add_wheels(conda(work / "uv", "uv") / "bin" / "uv", app)
    add_command(environment, app)
    for name in ("battlematrix.ico", "user_path.py"):
        copy(HERE / name, app / name)
    remove_unused(app)


def pack(work: Path, installer: Path, quick: bool) -> None:
    app = work / "app"
    (work / "removals.nsh").write_text(removals(app), encoding="utf-8")
    installer.parent.mkdir(parents=True, exist_ok=True)
    kilobytes = sum(path.stat().st_size for path in app.rglob("*")) // 1024
    values = {"VERSION": VERSION, "WORK": work, "OUTPUT": installer, "KILOBYTES": kilobytes}
    defines = [f"-D{name}={value}" for name, value in values.items()] + ["-DQUICK"] * quick
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "battlematrix.nsi")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "dist" / f"battlematrix-{VERSION}-setup.exe")
    parser.add_argument("--quick", action="store_true", help="do not compress it")
    options = parser.parse_args()
    for tool, advice in TOOLS.items():
        if not shutil.which(tool):
            sys.exit(f"Install {tool} first: {advice}.")
    with tempfile.TemporaryDirectory() as work:
        gather(Path(work))
        pack(Path(work), options.output.resolve(), options.quick)
    print(f"Built {options.output} ({options.output.stat().st_size / 1e6:.0f} MB).")


if __name__ == "__main__":
    main()
