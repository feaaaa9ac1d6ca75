"""What the cells of an army list are taken for, and the notes on those that are unclear."""

from collections import Counter

import pytest

from battlematrix.content.bundled_files import DEFAULT_RULES
from battlematrix.content.ruleset_writer import presets
from battlematrix.content.troop_words import bundled_entries
from battlematrix.importers.armies import ASSUMED, preview_rows, read_units
from battlematrix.importers.columns import find_layout
from battlematrix.importers.csv_text import read_csv

UNDERSTOOD = {
    (
        "infantry",
        "rifle",
    ): "Line, Lt Inf, Panzergrenadiere, Air Landing, Chasseurs à pied, Armoured infantry, "
    "Linieninfanterie, Gebirgsjäger, Guardsmen, Foot Guards, Rifle Coy, "
    "Panzerpioniere, Resistance fighters, Cyclists, King's German Legion",
    ("infantry", "musket"): "Musketeers, Arquebusiers, Voltigeurs, Hand gunners",
    ("infantry", "bow"): "Archers, Crossbowmen, Staff slingers, Bogenschützen, Arbalétriers",
    ("infantry", "spear"): "Spearmen, Hoplites, Velites, Armoured spearmen",
    ("infantry", "hand-to-hand"): "Legionaries, Pikemen, Men-at-arms, Dismounted knights",
    ("infantry", "machine-gun"): "MG, HMGs, Machine Guns, Maschinengewehrkompanie, Mitrailleuses",
    ("cavalry", "hand-to-hand"): "Light Uhlans, Ulanen, Grenadiers a Cheval, Cossacks, King's Dragoon Guards",
    ("cavalry", "rifle"): "Mounted Rifles, Camel Corps",
    ("cavalry", "bow"): "Horse archers, Mounted crossbows",
    (
        "artillery",
        "smoothbore-artillery",
    ): "Horse Artillery, Foot battery, Horse Battery, 81mm mortars, Ballistae, "
    "12-pdr Napoleons, Reitende Artillerie",
    (
        "artillery",
        "rifled-artillery",
    ): "Rifled Artillery, Armored Field Artillery, Anti-Tank, A.T. gun, Air Defense, Anti-aircraft, "
    "105mm howitzer, Panzerabwehrkanone, 3-inch Ordnance Rifles",
    ("artillery", "machine-gun"): "Gatling gun",
    ("vehicle", "rifled-artillery"): "Medium tanks, Infantry tank, Tank destroyers, Chars légers, Panzer IV",
    ("vehicle", "machine-gun"): "Armoured cars, Half-tracks, APC, Mechanised cavalry, Motorised cavalry",
    ("aircraft", "machine-gun"): "Attack helicopters, Fighter-bombers",
    ("cavalry leader", "hand-to-hand"): "Cavalry Commander, Mounted general",
    ("infantry leader", "rifle"): "Infantry HQ, C-in-C, Général de division, Lt. Col.",
}


def read(text, **meanings):
    return read_units(find_layout(read_csv(text.encode(), None), {}), meanings=meanings)


def on_cells(remarks):
    return [remark for remark in remarks if not remark.startswith(ASSUMED)]


def taken(result):
    return [(kind, weapon, int(stands)) for _, _, kind, weapon, stands in preview_rows(result)]


@pytest.mark.parametrize(("meant", "cells"), UNDERSTOOD.items())
def test_usual_words_are_read_without_a_note_of_their_own(meant, cells):
    for cell in cells.split(", "):
        result = read(f"Name,Type,Stands\n1st,{cell},1\n")
        assert (taken(result), on_cells(result.remarks)) == ([(*meant, 1)], []), cell


def test_the_table_has_each_word_once_and_only_the_rules_types_and_weapons():
    rules, entries = presets()[DEFAULT_RULES], set(bundled_entries())
    assert [word for word, times in Counter(word for word, _ in entries).items() if times > 1] == []
    for _, term in entries:
        assert term.type in ("", *rules.troops)
        assert {term.weapon, term.usual, term.as_gun} <= {"", *rules.weapons}


@pytest.mark.parametrize(
    ("row", "meant", "note"),
    [
        ("A,Moon infantry,2,,,,", ("infantry", "rifle", 2), "'Moon infantry' (type) is taken as infantry"),
        ("A,Cav/Inf,2,,,,", ("infantry", "rifle", 2), "'Cav/Inf' (type) is taken as infantry"),
        ("A,Howitzers,2,,,,", ("artillery", "smoothbore-artillery", 2), "with smoothbore-artillery"),
        ("A,Rifle battalion with mortars,2,,,,", ("infantry", "rifle", 2), "is taken as infantry"),
        ("A,Infantry in APCs,2,,,,", ("infantry", "rifle", 2), "is taken as infantry"),
        ("A,Tribal fighters,2,,,,", ("infantry", "rifle", 2), "is taken as infantry"),
        ("A,General Service Corps,2,,,,", ("vehicle", "none", 2), "is taken as vehicle"),
        ("A,Supply,2,,,,", ("vehicle", "none", 2), "is taken as vehicle"),
        ("A,Train,2,,,,", ("vehicle", "none", 2), "is taken as vehicle"),
        ("Total War Veterans,inf,4,,,,", ("infantry", "rifle", 4), "a unit, and not a total"),
        ("7th Hussars,,2,,,,", ("cavalry", "hand-to-hand", 2), "'7th Hussars' (name) is taken as cavalry"),
        ("Archers,inf,2,,,,", ("infantry", "bow", 2), "is given bow, from its name"),
        ("A,inf,2,,sword and bow,,", ("infantry", "bow", 2), "(weapon) is taken as bow"),
        ("A,art,2,,carbines,,", ("artillery", "smoothbore-artillery", 2), "'carbines' (weapon)"),
        ("A,inf,4-6,,,,", ("infantry", "rifle", 4), "'4-6' (stands) is taken as 4 stands"),
        ("A,inf,lots,300,,,", ("infantry", "rifle", 3), "'lots' (stands) is taken as 3 stands"),
        ("A,inf,,6 stands,,,", ("infantry", "rifle", 6), "'6 stands' (men) is taken as 6 stands"),
        ("A,inf,6,,,yes,", ("infantry leader", "rifle", 1), "'6' (stands) is taken as 1 stand"),
        ("A,inf,1,,,yes (CinC),", ("infantry leader", "rifle", 1), "(leader) is taken as yes"),
        ("A,inf,2,,,maybe,", ("infantry", "rifle", 2), "'maybe' (leader) is taken as no"),
        ("A,inf,2,,,,in the woods", ("infantry", "rifle", 2), "(hidden) is taken as no"),
        ("General Ney,cav,1,,,,", ("cavalry leader", "hand-to-hand", 1), "(name) is taken as a leader"),
        ("A,inf,2,,,,,000", ("infantry", "rifle", 2), "'000' has no header"),
    ],
)
def test_an_unclear_cell_gets_one_note_and_spoils_no_other_row(row, meant, note):
    result = read(f"Name,Type,Stands,Men,Weapon,Leader,Hidden\n{row}\nB,cav,1,,,oui,x\n")
    assert taken(result) == [meant, ("cavalry leader, hidden", "hand-to-hand", 1)]
    (only,) = on_cells(result.remarks)
    assert only.startswith("Row 2: ") and note in only


def test_totals_and_headings_are_left_out_and_reported():
    rows = "1st Brigade,inf,900\nA,inf,400\nB,inf,500\nSubtotal,inf,900\nLeft,Wing,\n2nd Brigade,cav,300\n"
    result = read(f"Name,Type,Men\n{rows}Total infantry,inf,900\n")
    assert [unit["name"] for unit in result.units.values()] == ["A", "B", "2nd Brigade"]
    assert list(result.left_out) == [2, 5, 6, 8]


@pytest.mark.parametrize(
    "row", ["All units,inf,60", "Brigade strength,inf,9", "Total left flank,inf,7", "Total Red,inf,60"]
)
def test_a_total_with_a_type_is_left_out(row):
    assert list(read(f"Name,Type,Stands\nA,inf,3\nB,inf,4\n{row}\n").left_out) == [4]


@pytest.mark.parametrize(
    ("row", "others", "weapon"),
    [
        ("A,Field artillery", ["Heavy tanks"], "rifled-artillery"),
        ("A,Field artillery", ["Hussars"], "smoothbore-artillery"),
        ("A,Mortars", ["Heavy tanks"], "smoothbore-artillery"),
        ("150mm sFH 18,Heavy artillery", [], "rifled-artillery"),
        ("25-pdr Troop,Field artillery", [], "rifled-artillery"),
        ("6-pdr Troop,Artillery", ["Paratroops"], "rifled-artillery"),
        ("18-pdr Battery,Artillery", ["Voltigeurs"], "smoothbore-artillery"),
        ("A,Light infantry", ["Hastati"], "spear"),
        ("A,Foot", ["Pikemen", "Musketeers"], "musket"),
        ("A,Infantry", ["Horse archers", "Hussars"], "rifle"),
        ("A,Infantry", ["Spearmen", "Infantry", "Infantry", "Cavalry"], "rifle"),
    ],
)
def test_an_assumed_weapon_follows_the_lists_period(row, others, weapon):
    result = read("\n".join(["Name,Type", row, *(f"B,{each}" for each in others)]))
    assert taken(result)[0][1] == weapon


def test_one_note_names_every_row_whose_weapon_is_assumed():
    rows = "A,inf,1,\nB,inf,1,\nC,inf,1,rifle\nD,Rifles,1,\nE,inf,1,\nF,Tanks,1,\n"
    assert read(f"Name,Type,Stands,Weapon\n{rows}").notes == [
        f"{ASSUMED}: rifle in rows 2–3, 6; rifled-artillery in row 7."
    ]


def test_a_column_of_commanders_makes_no_leaders_and_is_named():
    result = read("Name,Type,Stands,Leader\nA,inf,3,Gen. Picton\nB,inf,2,Y. Smith\n")
    assert [stands for *_, stands in taken(result)] == [3, 2] and "'Leader' is not read" in result.notes[0]


def test_without_a_size_each_unit_has_one_stand():
    result = read("Nom;Arme;Figurines\nA;cavalerie;12\n")
    assert taken(result) == [("cavalry", "hand-to-hand", 1)]
    assert "one stand" in result.notes[0] and "'Figurines'" in result.notes[0]


def test_the_user_says_what_any_word_means(run):
    data = b"Name,Type,Stands,Weapon\nA,Heavy Keshiks,some,\nB,Dragoons,2,zapper\nC,Elvish foot,1,\nD,Marines,1,\n"
    meanings = ["keshik=cavalry bow", "some=3", "Dragoons=Infantry", "zapper=machine gun", "elvish=ignore"]
    ran = run("army", data, *(f"--word={each}" for each in [*meanings, "marines=skip"]), "--json")
    assert [(unit.type, unit.weapon, unit.stands) for unit in ran.content.units] == [
        ("cavalry", "bow", 3),
        ("infantry", "machine-gun", 2),
        ("infantry", "rifle", 1),
    ]
    assert on_cells(ran.json["notes"]) == [] and [each["row"] for each in ran.json["left_out"]] == [5]
    assert run("army", data, "--word", "keshik=cavlary").status == 2
