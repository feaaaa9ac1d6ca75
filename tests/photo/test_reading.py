"""Rendered pictures of a small table, in which the true places are known."""

import io
import json
import math
import subprocess
import sys
from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from battlematrix.cli import main
from battlematrix.errors import BadPhoto
from battlematrix.photo import jobs
from battlematrix.photo.heights import place_tags
from battlematrix.photo.tags import patterns, projected_places
from benchmarks.photos.renderer import Print, Scene, Shot, corner_markers, render, tag
from benchmarks.photos.saved_game import projector_light
from tests.battle.kit import Table, hidden, unit
from tests.paper.reading import kit_of, texts_of

TABLE = (24, 16)
SIZE = (1300, 975)
TAGS = {
    4: (6, 4, 0),
    17: (12, 13, 90),
    60: (20, 9, 200),
    249: (5, 11, 333),
    130: (9, 7, 45),
    88: (15, 6, 120),
}
HILL = ([(13, 4), (17, 4), (17, 8), (13, 8)], 1.0)


@cache
def photo():
    """From a corner, at 40°, through a distorting lens. Tag 88 is on a hill."""
    tags = [tag(number, at[:2], at[2], height=float(number == 88)) for number, at in TAGS.items()]
    shot = Shot(tilt=40, side=160, distortion=(-0.07, 0.01), size=SIZE, noise=3, shade=0.5)
    return render(Scene(TABLE, [*corner_markers(TABLE), *tags], [HILL]), shot)[0]


def plan(*prints):
    return render(Scene(TABLE, list(prints)), Shot(tilt=0, size=(800, 600)))[0]


def changed(change, **options):
    change(Image.open(io.BytesIO(photo()))).save(file := io.BytesIO(), "JPEG", quality=92, **options)
    return file.getvalue()


def read(data, table=TABLE):
    return [vars(each) for each in place_tags(jobs.read(data, table))]


def check(found, truth):
    assert [each["tag"] for each in found] == sorted(truth)
    for each in found:
        *at, facing = truth[each["tag"]]
        assert math.dist(each["at"], at) < 0.12 and abs((each["facing"] - facing + 180) % 360 - 180) < 2
        assert not each["doubt"]


def test_the_patterns_are_those_of_the_aruco_dictionary():
    for dictionary, count in ((cv2.aruco.DICT_5X5_250, 250), (cv2.aruco.DICT_5X5_1000, len(patterns()))):
        codes = cv2.aruco.getPredefinedDictionary(dictionary)
        assert all(
            (cv2.aruco.generateImageMarker(codes, n, 7) == 255 * patterns()[n]).all() for n in range(count)
        )


def test_the_command_reads_a_picture_that_was_saved_on_its_side(tmp_path, capsys):
    exif = Image.Exif()
    exif[0x0112] = 7  # Mirrored as well, so it cannot be read unless that is undone.
    path = tmp_path / "table.jpg"
    path.write_bytes(changed(lambda image: image.transpose(Image.Transpose.TRANSVERSE), exif=exif))
    with pytest.raises(SystemExit) as ended:
        main(["read-photo", str(path), "--table", "24x16", "--json"])
    assert not ended.value.code
    check(json.loads(capsys.readouterr().out)["tags"], TAGS)


def test_a_tag_that_is_there_twice_is_doubtful_and_one_beside_the_table_is_left_out():
    tags = [tag(9, (6, 6)), tag(9, (16, 9)), tag(10, (12, 12)), tag(11, (12, -0.9))]
    found = read(plan(*corner_markers(TABLE), *tags))
    assert [(each["tag"], each["doubt"]) for each in found] == [(9, "twice"), (9, "twice"), (10, "")]


def test_tags_are_read_on_a_table_that_a_projector_shows_reduced():
    """At 60%, a tag is a third more than an inch of the game's."""
    markers = {number: at for block in projected_places(TABLE) for number, at in list(block.items())[:1]}
    truth = {4: (6, 4, 0), 17: (14, 9, 90), 60: (21, 6, 200)}
    scene = Scene(TABLE, [tag(number, at[:2], at[2], size=0.8 / 0.6) for number, at in truth.items()])
    scene.projected = projector_light(TABLE, markers)
    check(read(render(scene, Shot(size=(900, 675)))[0]), truth)


def swapped():
    markers = corner_markers(TABLE)
    markers[1].at, markers[2].at = markers[2].at, markers[1].at
    return plan(*markers)


def vast():
    """Only the start of a JPEG, which says that it is 16,000 pixels each way."""
    size = photo().index(b"\xff\xc0") + 5
    return photo()[:size] + (16_000).to_bytes(2) * 2 + photo()[size + 4 : 2000]


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        (
            lambda: changed(lambda image: Image.fromarray(cv2.GaussianBlur(np.array(image), (0, 0), 4))),
            "blurred",
        ),
        (lambda: changed(lambda image: image.point(lambda grey: grey // 10)), "too dark"),
        (lambda: changed(lambda image: image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)), "mirror image"),
        (plan, "No corner markers"),
        (lambda: plan(*corner_markers(TABLE)[:3]), r"marker 3 \(bottom left\) cannot be seen"),
        (lambda: plan(*corner_markers(TABLE), tag(2, (12, 8), size=2)), "marker 2 is in the picture twice"),
        (swapped, "wrong order"),
        (lambda: b"name: Ambush", "not a picture"),
        (lambda: photo()[:9000], "cut short"),
        (vast, "over the limit"),
    ],
)
def test_a_bad_picture_is_refused_with_its_reason(picture, reason):
    with pytest.raises(BadPhoto, match=reason):
        read(picture())


@pytest.mark.parametrize(
    ("table", "reason"),
    [((28, 16), "about 2[345] × 16″, and not 28"), ((36, 24), "not 36 × 24″"), ((16, 24), "top left")],
)
def test_the_markers_show_up_a_wrong_table_size(table, reason):
    with pytest.raises(BadPhoto, match=reason):
        read(photo(), table)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "film.jpg").open("wb") as file:
        file.truncate(jobs.MOST_BYTES + 1)
    with pytest.raises(BadPhoto, match="limit of 30 MB"):
        read(path)


def test_without_opencv_the_command_says_what_to_install():
    code = "import sys; sys.modules['cv2'] = None; from battlematrix.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "read-photo", "x.jpg", "--table", "72x48"], capture_output=True
    )
    assert done.returncode == 1 and b"pip install opencv-python-headless" in done.stderr


def test_what_is_cut_from_the_kit_is_read_where_it_is_laid():
    """The cuts follow the kit's own words: markers 2″ from the edges, and an inch of paper for a label."""
    pdf, dots = kit_of(Table([hidden("Ambush", (10, 10))], [unit("Picket", (30, 30))]).game, "table"), 140
    texts, pages = texts_of(pdf), PdfDocument(pdf)

    def cut(title, width, size):
        index = next(n for n, text in enumerate(texts) if title in text and "Scale check" in text)
        page = np.array(pages[index].render(dots / 72).to_pil().convert("L"))
        detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_5X5_250))
        corners, numbers, _ = detector.detectMarkers(page)
        for square, number in sorted(
            zip(corners, numbers.ravel().tolist(), strict=True), key=lambda each: each[1]
        ):
            assert math.dist(*square.reshape(4, 2)[:2]) / dots == pytest.approx(size, abs=0.02)
            x, y = np.round(square.reshape(4, 2).mean(axis=0) + 0.5 - width * dots / 2).astype(int)
            yield number, page[y : y + round(width * dots), x : x + round(width * dots)] / 255

    markers, counters, labels = (
        dict(cut("Corner markers", 2.6, 2)),
        dict(cut("Counters Red", 1.5, 0.8)),
        dict(cut("Labels", 1, 0.8)),
    )
    assert (
        list(markers) == [0, 1, 2, 3]
        and len(counters) == 20
        and len(labels) >= 42
        and not counters.keys() & labels
    )
    prints = [Print(markers[each.tag], 2.6, each.at) for each in corner_markers(TABLE)]
    places, truth = iter(TAGS.values()), {}
    for sheet, width in ((counters, 1.5), (labels, 1)):
        for number in list(sheet)[3:18:5]:
            truth[number] = (x, y, facing) = next(places)
            prints.append(Print(sheet[number], width, (x, y), facing))
    check(read(render(Scene(TABLE, prints), Shot(tilt=30, side=10, size=SIZE))[0]), truth)
