"""The paper kit, read back from its PDF."""

from collections import Counter as Tally
from dataclasses import replace

import pytest

from battlematrix import Effect
from battlematrix.content.loading import load_scenario
from battlematrix.content.rule_settings import settings_of, with_setting
from battlematrix.paper.battle.rules_summary import summary
from tests.battle.debate import PACK, Debate
from tests.battle.kit import HOME, NEAR, Table, dummy, hidden, unit
from tests.doors import Game
from tests.paper.reading import CYRILLIC, MARKUP, kit_of, pages_of, texts_of

MM = 72 / 25.4


def secretive(**keys):
    red = {"briefing": "Red password.", "units": [hidden("Ambush", HOME, stands=3)], "dummies": [(30, 10)]}
    blue = {"briefing": "Blue password.", "units": [hidden("Raiders", (20, 60))]}
    return Table(red, blue, briefing="For all.", **keys).game


def stamps_on(page):
    """Each stored picture that is put down: its name, and its left, bottom, width and height in points."""
    forms, found, at = page["/Resources"]["/XObject"], [], None
    for operands, operator in page.get_contents().operations:
        if operator == b"cm":
            at = [float(each) for each in operands[4:]]
        elif operator == b"Do":
            found.append((operands[0], *at, *map(float, forms[operands[0]]["/BBox"][2:])))
    return found


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_the_cards_are_the_printed_pack_and_each_has_a_back_behind_it(paper, size):
    pdf = kit_of(secretive(rules={"base": "battle-matrix-cards", "joker": True}), "table", paper=paper)
    pages = pages_of(pdf)
    assert {tuple(round(float(each) / MM, 1) for each in page.mediabox[2:]) for page in pages} == {size}
    # After the playsheet and the map, 71 cards take eight leaves.
    fronts = range(2, 18, 2)
    assert "Cards 1–9 of 71" in texts_of(pdf, 2, 3)[0]
    faces = Tally(name for number in fronts for name, *_ in stamps_on(pages[number]))
    assert sorted(faces.values()) == sorted([1, *(copies for _, copies in PACK.values())])
    for number in fronts:
        front, back = stamps_on(pages[number]), stamps_on(pages[number + 1])
        turned = [each for _, x, y, wide, _ in front for each in (size[0] * MM - x - wide, y)]
        assert [each for _, x, y, *_ in back for each in (x, y)] == pytest.approx(turned, abs=0.01)
        assert len({name for name, *_ in back} - set(faces)) == 1


@pytest.mark.parametrize("across", [1.5, 2.25])
def test_counters_are_true_to_size_and_labelled_as_on_screen(across):
    game = secretive(rules={"distances": {"counter": across}})
    pdf = kit_of(game)
    sheets = [
        (page, text)
        for page, text in zip(pages_of(pdf)[2:], texts_of(pdf, 2), strict=True)
        if "Scale check" in text and "Counters" in text
    ]
    assert {stamp[3:] for page, _ in sheets for stamp in stamps_on(page)} == {(72 * across, 72 * across)}
    for counter in game.view("table").counters:
        assert any(counter.label in text.split() and counter.side.title() in text for _, text in sheets)
    lines = [each for each, operator in sheets[0][0].get_contents().operations if operator in (b"m", b"l")]
    assert float(lines[1][0] - lines[0][0]) == pytest.approx(4 * 72), "the ruler that is marked 4″"


def test_a_big_army_gets_a_counter_for_every_unit_and_dummy():
    red = {"units": [unit(f"Company {n}") for n in range(60)], "dummies": 7}
    pdf = kit_of(Table(red, [unit("Picket", NEAR)]).game, "red")
    pages, texts = pages_of(pdf)[2:], texts_of(pdf, 2)
    sheets = [page for page, text in zip(pages, texts, strict=True) if "Counters Red" in text]
    assert sum(len(stamps_on(page)) for page in sheets) >= 67
    assert all(f"Company {n} " in " ".join(texts) for n in range(60))


def test_no_leaf_has_the_secrets_of_two_sides_or_anything_public_beside_them():
    texts = texts_of(kit_of(secretive()))
    leaves = [" ".join(texts[n : n + 2]) for n in range(0, len(texts), 2)]
    secrets = ("Red password", "Ambush", "Blue password", "Raiders")
    found = [[each for each in secrets if each in leaf] for leaf in leaves]
    assert found == [[], [], [], [], [], ["Red password", "Ambush"], ["Blue password", "Raiders"]]
    assert "For all." in leaves[0]


@pytest.mark.parametrize(("seat", "known"), [("table", []), ("red", ["Ambush"]), ("blue.1", ["Raiders"])])
def test_a_seats_kit_has_only_its_own_troops(seat, known):
    text = " ".join(texts_of(kit_of(secretive(), seat), 1))
    assert [name for name in ("Ambush", "Raiders") if name in text] == known


def test_names_come_out_as_typed_however_long():
    red = {"name": CYRILLIC, "briefing": f"{MARKUP}\n" + "Hold on. " * 900, "units": [unit("<i>&lt;", HOME)]}
    blue = [unit("Ω" * 200, NEAR, stands=13), dummy((40, 40))]
    pdf = kit_of(Table(red, blue, name=MARKUP, objectives=[{"name": "<br/>Мост", "at": NEAR}]).game)
    text = " ".join(texts_of(pdf))
    assert [each for each in (MARKUP, CYRILLIC, "<i>&lt;", "<br/>Мост") if each not in text] == []
    assert (text.count("Ω"), text.count("Hold")) == (200, 900)


def test_the_playsheet_has_the_rules_as_edited_and_as_argued():
    edits = {"matrices": {"hit": {"open": {"short": 2}}}, "morale": False, "adviser": {"average_size": 20}}
    table = Debate("battle-matrix", rules=edits)
    table.finish_moving().win(
        "red", text="Mud", effects=[Effect(kind="rule", what="troops.cavalry.fixed", value="3")]
    )
    sheet = texts_of(kit_of(table.game, "table", centimetres=True), 0, 1)[0]
    assert "Target in the open 2+ 5+ 6" in sheet
    assert "Cavalry 7.6 cm" in sheet
    assert "Changed by argument Mud:" in sheet
    assert "Morale" not in sheet
    assert "average under 30, weak under 60" in " ".join(sheet.split())


def test_a_playsheet_with_eighty_more_weapons_runs_on():
    weapons = {f"gun-{n}": {"range": n + 1} for n in range(80)}
    texts = texts_of(kit_of(secretive(rules={"weapons": weapons}), "table", paper="letter"))
    sheet = " ".join(text for text in texts if "Playsheet" in text)
    assert all(f"Gun {n} {n + 1}″" in sheet for n in range(80))
    assert "Victory" in sheet


def test_every_switch_and_matrix_cell_shows_on_the_playsheet():
    view = Game.new(load_scenario("bocage-1944"), seed=0).view("table")
    rules = view.rules
    for path, text in {
        "events": "card",
        "saves": "card",
        "movement": "variable",
        "victory": "argument",
    }.items():
        rules = with_setting(rules, path, text)

    def sheet(rules):
        return summary(replace(view, field=replace(view.field, rules=rules)))

    unseen, usual = [], sheet(rules)
    for path, setting in settings_of(rules).items():
        if "." not in path or path.startswith(("matrices", "ladder")):
            other = next(
                (each for each in setting.choices if each != setting.text),
                "4" if setting.text != "4" else "3",
            )
            unseen += [path] * (sheet(with_setting(rules, path, other)) == usual)
    # The one is for rules with no matrix, and the other for the window.
    assert unseen == ["flat_need", "victory_against_computer"]


def test_every_map_has_its_credit_under_it(tmp_path):
    path = tmp_path / "village.yaml"
    text = "name: V\nrules: pbom\ntable: {width: 12, depth: 9, credit: © Mappers}\nsides: [{id: a}, {id: b}]"
    path.write_text(text, encoding="utf-8")
    assert sum("Map: © Mappers" in page for page in texts_of(kit_of(Game.new(path), None))) == 3
