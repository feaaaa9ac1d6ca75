"""The manual's command lines and YAML do what it says. tests/public runs its Python."""

import json
import re
import shlex
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest
import typer

from battlematrix.cli import main
from battlematrix.cli.commands import app
from battlematrix.content.loading import load_any
from battlematrix.phones.headless_host import HeadlessHost
from tests.doors import Game
from tests.importers.exports import area, box, geojson, workbook

ROOT = Path(__file__).parents[2]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
}
BLOCKS = [
    block for text in PAGES.values() for block in re.findall(r"^```(\w*)\n(.*?)^```", text, re.S | re.M)
]
LINES = list(dict.fromkeys(line for kind, block in BLOCKS if not kind for line in block.splitlines()))
INLINE = [each for text in PAGES.values() for each in re.findall(r"`((?:python|battlematrix) [^`]+)`", text)]
PROGRAM = re.compile(r"(python start\.py|battlematrix)( |$)(?!test)")


def words_of(line):
    return shlex.split(PROGRAM.sub("", line, count=1))


def command_for(words):
    command = typer.main.get_command(app)
    for word in words:
        command = getattr(command, "commands", {}).get(word, command)
    return command


def flags_of(command):
    return {flag for each in command.params for flag in each.opts if flag.startswith("-")}


def lay_out(words):
    """The files that the reader is taken to have."""
    if "village.geojson" in words:
        village = geojson(
            area(box(0, 0, 300, 200), landuse="forest"), area(box(400, 300, 420, 310), building="yes")
        )
        Path("village.geojson").write_text(json.dumps(village), encoding="utf-8")
    elif "waterloo.xlsx" in words:
        rows = [["Name", "Type", "Side", "Men"], ["Guard", "infantry", "France", 600]]
        Path("waterloo.xlsx").write_bytes(workbook({"Units": rows}))
    elif "my-battle.yaml" in words:
        text = "name: Mine\nrounds: 1\ntable: {width: 9, depth: 9}\nsides: [{id: red}, {id: blue}]"
        Path("my-battle.yaml").write_text(text, encoding="utf-8")
    elif "navy" in words:
        Game.new("missing-cipher", seed=1, save="game.battle").close()
    elif "game.battle" in words:
        stored = sorted(ROOT.glob("tests/compatibility/format-1/pbom*.battle"))
        shutil.copy(next(p for p in stored if Game.open(p, read_only=True).view("table").over), "game.battle")


@pytest.mark.parametrize("line", [line for line in LINES if PROGRAM.match(line) and words_of(line)])
def test_a_command_line_runs(line, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    words = words_of(line)
    lay_out(words)
    # One game does for a hundred, and a server listens on this computer alone and stops at once.
    words += {"simulate": ["--games", "1"], "serve": ["--host", "127.0.0.1", "--port", "0"]}.get(words[0], [])
    with patch.object(HeadlessHost, "run"), patch("signal.signal"), pytest.raises(SystemExit) as ended:
        main(words)
    said = capsys.readouterr()
    assert (ended.value.code, bool(said.out)) == (0, True), said.err
    assert all(Path(words[n + 1]).stat().st_size for n, word in enumerate(words) if word in ("-o", "--plot"))


def test_commands_that_are_only_mentioned_exist_with_their_flags():
    for line in (*LINES, *INLINE):
        flags = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", line))
        if PROGRAM.match(line):
            words = words_of(line)
            command = command_for(words)
            assert flags <= flags_of(command), line
            assert not words or words[0].startswith("-") or command.name in words, line
        elif script := re.match(r"python (?:-m (tests[\w.]+)|(\S+\.py))", line):
            path = ROOT / (script[2] or f"{script[1].replace('.', '/')}.py")
            assert path.exists(), line
            # Scripts in one folder share their options, or import them.
            imported = re.findall(r"^from (benchmarks\S*command) ", path.read_text("utf-8"), re.M)
            files = [*path.parent.glob("*.py"), *(ROOT / f"{each.replace('.', '/')}.py" for each in imported)]
            source = "".join(each.read_text(encoding="utf-8") for each in files)
            assert [flag for flag in flags - {"-m"} if flag not in source] == [], line


def test_the_table_of_commands_has_every_flag_and_no_other():
    page = PAGES[ROOT / "docs" / "commands.md"]
    rows = re.findall(r"^\| (`[a-z].*?) \| ", page.partition("| Command |")[2].partition("\n\n")[0], re.M)
    said_once = {"--json", "--force", "--rules", "--output", "--players", "--switch"}
    said_once |= {"--firer-trait", "--target-trait"}
    for row in rows:
        named = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", row))
        assert named == flags_of(command_for(row.replace("`", "").split())) - said_once, row
    groups = typer.main.get_command(app).commands.values()
    assert len(rows) == sum(len(getattr(each, "commands", [each])) for each in groups)
    assert all(f"`{flag}" in page for flag in said_once)


@pytest.mark.parametrize(
    "block", [block for kind, block in BLOCKS if kind == "yaml"], ids=lambda block: block[:24]
)
def test_a_yaml_example_is_a_sound_file(block, tmp_path):
    (tmp_path / "example.yaml").write_text(block, encoding="utf-8")
    assert load_any(tmp_path / "example.yaml").name


def test_there_is_no_other_kind_of_example():
    assert {kind for kind, _ in BLOCKS} <= {"", "yaml", "python", "json"}
    assert {path.name for path, text in PAGES.items() if "```python" in text} == {
        "python.md",
        "architecture.md",
    }
