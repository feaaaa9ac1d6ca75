"""Reads rendered 12-megapixel photographs of a 6 × 4 ft table, and compares the result with the targets."""

import argparse
import json
import math
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.photos.renderer import Scene, Shot, corner_markers, render, tag

TABLE = (72, 48)
_TAGS = 60


def random_scene(seed):
    """Half the tags are on counters, and half on bases with figures beside them. Some are on hills."""
    chance = np.random.default_rng(seed)
    scene, hills = Scene(TABLE, corner_markers(TABLE)), []
    step = chance.uniform(0.75, 1.5)
    for x in (chance.uniform(14, 26), chance.uniform(46, 58)):
        middle, radius = (x, chance.uniform(14, 34)), chance.uniform(6, 9)
        hills += [(middle, radius, step), (middle, radius / 2, 2 * step)][: chance.integers(1, 3)]
    for (x, y), radius, top in hills:
        rim = np.linspace(0, math.tau, 24, endpoint=False)
        scene.hills.append(([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in rim], top))
    for number in chance.choice(range(4, 250), _TAGS, replace=False).tolist():
        while True:
            at = tuple(chance.uniform((1, 1), (71, 47)).tolist())
            clear = all(math.dist(at, each.at) > 1 + each.width for each in scene.prints)
            if clear and all(abs(math.dist(at, middle) - radius) > 0.9 for middle, radius, _ in hills):
                break
        ground = max((top for middle, radius, top in hills if math.dist(at, middle) < radius), default=0)
        counter = chance.random() < 0.5
        height = ground + (0.02 if counter else 0.08)
        scene.prints.append(tag(number, at, chance.uniform(0, 360), height, disc=1.5 * counter))
        for way in chance.uniform(0, math.tau, 0 if counter else 4):
            away = chance.uniform(0.9, 2.5)
            scene.figures.append((at[0] + away * math.cos(way), at[1] + away * math.sin(way), ground))
    return scene


def random_shot(seed):
    """From each side in turn. Every third is at the full 45°."""
    chance = np.random.default_rng([seed, 1])
    tilt, side = 45 if seed % 3 == 0 else chance.uniform(0, 45), seed % 4 * 90
    return Shot(
        tilt=tilt,
        side=side + chance.uniform(-12, 12),
        roll=chance.uniform(-4, 4),
        size=(3000, 4000) if side % 180 and tilt < 35 else (4000, 3000),
        lens=chance.uniform(0.68, 0.9),
        distortion=(chance.uniform(-0.08, 0.05), chance.uniform(-0.01, 0.02)),
        blur=chance.uniform(0.5, 1.3),
        noise=chance.uniform(1, 6),
        shade=chance.uniform(0.2, 0.7),
        exposure=chance.uniform(0.5, 1.1),
        quality=int(chance.integers(70, 95)),
        seed=seed,
    )


def picture(seed, folder):
    """The JPEG and the tags in plain view. They are rendered only once."""
    photo, plain = folder / f"{seed}.jpg", folder / f"{seed}.json"
    if not plain.exists():
        data, tags = render(random_scene(seed), random_shot(seed))
        photo.write_bytes(data)
        plain.write_text(json.dumps(sorted(tags - {0, 1, 2, 3})), encoding="utf-8")
    return photo.read_bytes(), set(json.loads(plain.read_bytes()))


def measure(seed, folder):
    from battlematrix.errors import BadPhoto
    from battlematrix.photo.heights import place_tags
    from battlematrix.photo.reading import read_photo

    data, plain = picture(seed, folder)
    truth = {each.tag: each for each in random_scene(seed).prints}
    began = time.process_time()
    try:
        found = place_tags(read_photo(data, TABLE))
    except BadPhoto as refusal:
        print(refusal)
        found = []
    row = dict.fromkeys(
        ("read", "close", "doubtful", "raised", "raised close", "sure but off", "mistaken"), 0
    )
    row |= {"plain": len(plain), "seconds": time.process_time() - began}
    for seen in found:
        real = truth.get(seen.tag)
        if real is None or min(truth.values(), key=lambda each: math.dist(each.at, seen.at)) is not real:
            row["mistaken"] += 1
            continue
        close = (
            math.dist(seen.at, real.at) <= 0.25 and abs((seen.facing - real.facing + 180) % 360 - 180) <= 5
        )
        row["sure but off"] += not (close or seen.doubt)
        if seen.tag in plain:
            row["read"] += 1
            row["close"] += close
            row["doubtful"] += bool(seen.doubt)
            row["raised"] += real.height > 0.5
            row["raised close"] += real.height > 0.5 and close
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1000, help="the first seed")
    parser.add_argument("--pictures", type=int, default=30)
    parser.add_argument("--keep", type=Path, default=Path(tempfile.gettempdir(), "battlematrix-photos"))
    options = parser.parse_args()
    options.keep.mkdir(exist_ok=True)
    rows = []
    for seed in range(options.first, options.first + options.pictures):
        rows.append(row := measure(seed, options.keep))
        shot, facts = random_shot(seed), ", ".join(f"{name} {figure:.3g}" for name, figure in row.items())
        print(f"{seed}: {shot.tilt:.0f}° from {shot.side:.0f}°, blur {shot.blur:.1f}: {facts}", flush=True)
    total = {name: sum(row[name] for row in rows) for name in rows[0]}
    read, close = total["read"] / total["plain"], total["close"] / max(total["read"], 1)
    seconds = sorted(row["seconds"] for row in rows)
    print(f"Read: {total['read']} of {total['plain']} in plain view, {read:.1%} (target 98%)")
    print(f"Within ¼″ and 5°: {total['close']}, {close:.1%} (target 99%)")
    print(f"  on hills: {total['raised close']} of {total['raised']}")
    print(f"Marked doubtful: {total['doubtful']}. Further off, and not marked: {total['sure but off']}")
    print(f"Taken for another: {total['mistaken']} (target 0)")
    print(f"CPU seconds: median {seconds[len(rows) // 2]:.2f}, most {seconds[-1]:.2f} (target 2)")
    return read >= 0.98 and close >= 0.99 and not total["mistaken"] and seconds[-1] < 2


if __name__ == "__main__":
    sys.exit(not main())
