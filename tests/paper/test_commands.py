"""`print` and `report`."""

import pytest

from battlematrix.disk.atomic_write import write_whole
from tests.cli.terminal import ask, folder, run, saved_game  # noqa: F401
from tests.doors import Game
from tests.paper.reading import pages_of, texts_of

# ruff: noqa: F811


def test_print_writes_the_kit_and_overwrites_only_when_forced(run, ask, folder):
    assert ask("print small.yaml -o kit.pdf --seed 3") == {"files": ["kit.pdf"], "seed": 3}
    first = (folder / "kit.pdf").read_bytes()
    assert "Ambush" in " ".join(texts_of(first, -3))
    ran = run("print small.yaml -o kit.pdf --seat blue")
    assert ran.status == 1 and "--force" in ran.err and (folder / "kit.pdf").read_bytes() == first
    assert run("print small.yaml -o kit.pdf --seat Blue --paper Letter --force").status == 0
    second = (folder / "kit.pdf").read_bytes()
    assert "Ambush" not in " ".join(texts_of(second, 1)) and pages_of(second)[0].mediabox.width == 612


def test_report_needs_a_seat_until_the_end(run, folder):
    saved_game(1)
    for command in "report small.battle -o out", "print small.battle -o out":
        ran = run(command)
        assert ran.status == 2 and "--seat" in ran.err and not (folder / "out").exists()
    assert run("report small.battle -o out --seat table").status == 0
    (folder / "small.battle").unlink()
    saved_game(99)
    assert run("report small.battle -o out --force").status == 0
    assert "The truth" in (folder / "out").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("print missing.yaml -o out", 1),
        ("print small.yaml -o out --seat green", 2),
        ("print small.yaml -o out --paper a3", 2),
        ("print small.yaml", 2),
        ("print small.yaml -o small.yaml --force", 1),
        ("print small.yaml -o small.yaml/out", 1),
        ("print small.yaml -o . --force", 1),
        ("report small.yaml -o out", 1),
        ("report missing.battle -o out", 1),
    ],
)
def test_a_refusal_leaves_nothing_behind(run, folder, command, status):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    ran = run(command)
    assert (ran.status, ran.out) == (status, "") and ran.err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_each_kit_has_a_fresh_draw_that_its_seed_repeats(ask, folder):
    seeds = [ask(f"print ambush --seat boers -o {name}.pdf")["seed"] for name in "ab"]
    assert seeds[0] != seeds[1]
    assert ask(f"print ambush --seat boers -o c.pdf --seed {seeds[0]}")["seed"] == seeds[0]
    first, again = ((folder / f"{name}.pdf").read_bytes() for name in "ac")
    assert first == again and str(seeds[0]) not in " ".join(texts_of(first))


@pytest.mark.parametrize("command", ["report other.battle --seat table -o", "show ambush --seat table --png"])
@pytest.mark.parametrize("name", ["live.battle", "live.html"])
def test_no_command_replaces_a_game_in_use(run, folder, command, name):
    Game.new("first-contact", save=folder / "other.battle").close()
    with Game.new("first-contact", save=(live := folder / name)):
        before = live.read_bytes()
        assert "being played" in run(f"{command} {name} --force").err
        with pytest.raises(OSError, match="being played"):
            write_whole(live, b"", overwrite=True)
        assert live.read_bytes() == before


def test_show_deals_no_fixed_secret_deployment(ask):
    assert len({str(ask("show ambush --seat boers")["counters"]) for _ in range(12)}) > 1
