"""Orders of battle, by command."""

import io
import zipfile

import pytest

from tests.importers import spreadsheets
from tests.importers.exports import ORDER_OF_BATTLE, quartered, saved, workbook

ROWS = [["Unit", "Type", "Men"], ["1er Léger", "Infantry", "1200"], ["Jäger, 2nd", "Cavalry", "250"]]
UNITS = [("1er Léger", "infantry", 12), ("Jäger, 2nd", "cavalry", 3)]
SWOLLEN_ODS = spreadsheets.ods(
    spreadsheets.row(
        first=spreadsheets.cell("a" * 10_000, 'table:number-columns-repeated="90"'),
        attributes='table:number-rows-repeated="1000000"',
    )
)
FAR_OFF_ODS = spreadsheets.ods(
    spreadsheets.row(*ROWS[0]),
    spreadsheets.row(first="<table:table-cell/>", attributes='table:number-rows-repeated="1000000"'),
    spreadsheets.row("x", first='<table:table-cell table:number-columns-repeated="16000"/>'),
)


def units(ran):
    assert ran.status == 0, ran.err
    return [(unit.name, unit.type, unit.stands) for unit in ran.content.units]


def text(rows, mark=";", end="\r\n"):
    return "".join(mark.join(f'"{cell}"' if mark in cell else cell for cell in row) + end for row in rows)


def test_one_side_is_taken_and_the_preview_says_how(run):
    ran = run("army", ORDER_OF_BATTLE, "--where", "SIDE = france", name="waterloo.csv")
    assert units(ran) == [
        ("3e Légère", "infantry", 7),
        ("Chasseurs à cheval", "cavalry", 3),
        ("Batterie", "artillery", 1),
    ]
    assert [unit.weapon for unit in ran.content.units] == ["musket", "hand-to-hand", "rifled-artillery"]
    assert ran.content.name == "Waterloo (france)"
    assert ran.err.count("\n") == 2 and "read as Windows-1252" in ran.err and "assumed" in ran.err
    assert all(words in ran.out for words in ("row 3", "men from 'Strength'", "3 units and 11 stands"))


@pytest.mark.parametrize(
    "data",
    [
        text(ROWS, ",").encode("utf-8-sig"),
        text(ROWS, "\t").encode("utf-16"),
        text(ROWS, ",", "\r").encode("mac_roman"),
        ("sep=|\n" + text(ROWS, "|")).encode(),
        text(
            [
                ["Strength, by unit, type and arm, 1815"],
                [],
                *[["", *row, ""] for row in [*ROWS[:2], ROWS[0], ROWS[2]]],
            ]
        ).encode(),
        text(
            [["Unit type", "Name of regiment", "No. of men"], *[[b, f" {a}\xa0", c] for a, b, c in ROWS[1:]]]
        ).encode(),
        workbook(
            {"Notes": [["Name", "Author"]], "List": [["Title"], [], ROWS[0], [*ROWS[1][:2], 1200.0], ROWS[2]]}
        ),
    ],
    ids=range(7),
)
def test_however_it_was_saved(run, data):
    assert units(run("army", data)) == UNITS


def test_xls_and_ods_with_a_margin_and_merged_cells(run):
    row, gap = spreadsheets.row, "<table:table-cell/>"
    ods = spreadsheets.ods(
        row(first=gap),
        row("Side", *ROWS[0], first=gap),
        row(*ROWS[1][:2], 1200, first=gap + spreadsheets.cell("France", 'table:number-rows-spanned="2"')),
        row(None, *ROWS[2], first=gap),
        row("Allies", "Guards", "inf", 100, first=gap),
        row(first=gap, attributes='table:number-rows-repeated="1048000"'),
    )
    for data in (spreadsheets.XLS, ods):
        ran = run("army", data, "--where", "side=France", "--force")
        assert units(ran) == UNITS and "header is row 2" in ran.out


def test_polish_from_windows_is_read_as_typed_and_its_encoding_is_named(run):
    ran = run("army", "Name,Type,Men\n3. Pułk Ułanów,cav,400\n".encode("cp1250"), "--json")
    assert units(ran) == [("3. Pułk Ułanów", "cavalry", 4)] and "Windows-1250" in ran.json["notes"][0]


def test_cyrillic_from_windows_and_any_encoding_that_is_named(run):
    assert units(run("army", "name;type;stands\nПавловский;пехота;4".encode("cp1251")))[0][0] == "Павловский"
    assert (
        units(
            run("army", "name;type;stands\nUłani;cav;4".encode("cp1250"), "--encoding", "cp1250", "--force")
        )[0][0]
        == "Ułani"
    )


def test_stands_are_men_by_the_hundred_with_halves_up(run):
    men = {"0": 1, "149": 1, "150": 2, "250": 3, "1,250": 13, "1.250": 13, "1 250": 13}
    men |= {"640,00": 6, "c. 450": 5, "6.4E+02": 6, "6.400E+02": 6}
    data = text([ROWS[0], *[[f"{n}", "inf", cell] for n, cell in enumerate(men)]]).encode()
    assert [stands for *_, stands in units(run("army", data))] == list(men.values())
    assert units(run("army", data, "--men-per-stand", "60", "--force"))[2][2] == 3


def test_a_row_that_cannot_be_read_is_reported_with_its_number(run):
    rows = [
        ["Title"],
        ["Name", "Arm", "Stands", "Weapon"],
        ["First Brigade"],
        ["No", "inf", "2", "phaser"],
        [],
    ]
    rows += [
        ["B", "cavlary", "2"],
        ["C", "inf", "2.5"],
        ["D", "inf", "-1"],
        ["", "inf", "1"],
        ["007", "General", ""],
    ]
    ran = run("army", text(rows).encode(), "--json")
    assert units(ran) == [("No", "infantry", 2), ("007", "infantry", 1)] and ran.content.units[1].leader
    assert [each["row"] for each in ran.json["left_out"]] == [3, 6, 7, 8, 9]
    assert "Row 6 is left out: 'cavlary' is not a troop type. Did you mean 'cavalry'?" in ran.err
    assert "Row 4: 'phaser'" in ran.err


def test_namesakes_are_told_apart_by_the_other_columns(run):
    rows = [["Corps", "State", "Regiment", "Branch", "Strength"]]
    listed = (
        "I Maine 2nd inf, II Ohio 2nd inf, I Ohio 5th inf, I Ohio 5th cav, I Iowa 9th inf, I Iowa 9th inf"
    )
    rows += [[*row.split(), "300"] for row in f"{listed}, I Iowa 1st inf".split(",")]
    names = [name for name, *_ in units(run("army", text(rows).encode()))]
    assert names == ["2nd (Maine)", "2nd (Ohio)", "5th (inf)", "5th (cav)", "9th", "9th (2)", "1st"]


def test_column_settles_what_is_not_found(run):
    data = text([["Formation", "Waffe", "Effectifs", "Stands"], ["Garde", "Kavallerie", "400", "9"]]).encode()
    refusal = run("army", data).err
    assert "the name or the type" in refusal and "'Formation'" in refusal and "--column name=" in refusal
    options = ["--column", "name=formation", "--column", "type=Waffe", "--column", "strength=Effectifs"]
    assert units(run("army", data, *options)) == [("Garde", "cavalry", 4)]


def test_a_workbook_with_merged_cells_a_wrong_size_and_two_lists(run):
    rows = [["Side", *ROWS[0]], ["France", *ROWS[1]], [None, *ROWS[2]], ["Allies", "Guards", "inf", 100]]
    source, file = (
        zipfile.ZipFile(io.BytesIO(workbook({"Old": ROWS[:2], "New": rows}, ["A2:A3"]))),
        io.BytesIO(),
    )
    with zipfile.ZipFile(file, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b'ref="A1:D4"', b'ref="A1"'))
    assert units(run("army", file.getvalue(), "--sheet", "new", "--where", "side=France")) == UNITS
    assert "Other sheets have units too: 'New'" in run("army", file.getvalue(), "--force").err


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (workbook({"A": ROWS})[:-300], (), "cut short"),
        (b'name,type,men\nA,inf,100\n"B, the', (), "Row 3 opens a quotation mark"),
        (ORDER_OF_BATTLE[:-12], (), "cut short in row 8"),
        (b"\xd0\xcf\x11\xe0 and so on", (), "Save it as XLSX"),
        (b'<roster xmlns="http://www.battlescribe.net/schema/rosterSchema"/>', (), "BattleScribe"),
        (spreadsheets.zipped({"Patrol.ros": "<roster/>"}), (), "BattleScribe"),
        (spreadsheets.XLS[:1500], (), "cut short"),
        (SWOLLEN_ODS, (), "limit of 1,000,000 cells"),
        (FAR_OFF_ODS, (), "far below or to the right"),
        (saved(quartered()), (), "This is a picture"),
        (b";;\n;;\n", (), "nothing in any cell"),
        (b"name,type,men\n", (), "nothing below the header"),
        (b"name,type,men\nA,inf,many\n", (), "Row 2 is left out: 'many'"),
        (b"name,type,stands\nA,inf,5001\n", (), "limit of 5,000 stands"),
        (b"a\n" * 50_001, (), "limit of 50,000 rows"),
        (ORDER_OF_BATTLE, ("--where", "side=Frace"), "Did you mean 'France'?"),
        (ORDER_OF_BATTLE, ("--where", "sides=France"), "Did you mean 'Side'?"),
        (ORDER_OF_BATTLE, ("--column", "men=Heads"), "no column called 'Heads'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(run, data, options, cause):
    ran = run("army", data, *options)
    assert ran.status == 1 and "source.dat" in ran.err and cause in ran.err


@pytest.mark.parametrize(
    "options", [("--where", "side"), ("--column", "colour=A"), ("--men-per-stand", "0"), ("--encoding", "x")]
)
def test_a_bad_option_is_a_bad_command_line(run, options):
    assert run("army", ORDER_OF_BATTLE, *options).status == 2


def test_joiners_stay_in_a_name_and_other_unseen_marks_go(run):
    # Persian is misspelt without U+200C, and an emoji falls apart without U+200D.
    names = ["پیاده\u200cنظام", "Crew \U0001f3f4\u200d☠"]
    rows = [ROWS[0], *([f"\x1b[32m\u200e{name}\u200b", "inf", "100"] for name in names)]
    assert [name for name, *_ in units(run("army", text(rows).encode()))] == names


def test_a_column_of_traits(run):
    rows = [["Unit", "Type", "Stands", "Traits"], ["A", "Infantry", "2", "Elite; heavy armour, elite"]]
    rows += [["B", "Infantry", "2", "-"], ["C", "Infantry", "2", "not green / night"]]
    ran = run("army", text(rows).encode(), name="list.csv")
    assert [unit.traits for unit in ran.content.units] == [("elite", "heavy-armour"), (), ("night",)]
    assert "'not green' cannot be a trait" in ran.err
