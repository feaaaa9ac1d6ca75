"""A bot's game of each preset, told as a story. To record them again: `python -m tests.play.retelling`."""

import re
import textwrap
from itertools import groupby
from pathlib import Path

from battlematrix.battle.words import listed
from battlematrix.bots.levels import make_bot
from battlematrix.content.loading import load_ruleset, load_scenario
from battlematrix.content.setup_changes import rules_for_scenario
from tests.doors import Game, take_a_go

FOLDER = Path(__file__).with_name("playthroughs")
GAMES = {
    "pbom": ("toy-soldiers", 9),
    "pbom-cards": ("sunken-road-1862", 1),
    "battle-matrix": ("bocage-1944", 1),
    "battle-matrix-cards": ("desert-column-1885", 1),
}
_WIDTH = 110
_ROUTINE = re.compile(
    r"(finished (moving|deploying)|took up position|and may move .*|rolled \d to move|kept their cards"
    r"|(drew|discarded) \d+ cards?|had no argument to make)\.$"
)
_MARCH = re.compile(r"(.+?) (?:moved [\d.]+″|turned|shifted)")


def played(preset):
    """The table's view at the end."""
    name, seed = GAMES[preset]
    scenario = load_scenario(name)
    if scenario.rules.name != preset:
        scenario = scenario.but(rules=rules_for_scenario(load_ruleset(preset), scenario))
    game = Game.new(scenario, seed=seed)
    bots = {side.id: make_bot("random", side.id, seed) for side in game.view("table").sides}
    while take_a_go(game, bots):
        pass
    return game.view("table")


def story(view, seed):
    parts = [
        _heading(view.name, "="),
        f"Played by two random bots under {view.rules.name}, with seed {seed}.",
    ]
    parts.append(_wrapped(view.briefing))
    parts += [_wrapped(f"{side.name}: {view.briefings[side.id]}") for side in view.sides]
    for title, lines in _chapters(view):
        paragraphs = [_paragraph(view, turn) for turn in _turns(lines)]
        parts += [_heading(title, "-"), *filter(None, paragraphs)] if any(paragraphs) else []
    return "\n\n".join(parts) + "\n"


def _chapters(view):
    chapters = {"Before the battle": []}
    title = "Before the battle"
    for line in view.log:
        if line.topic == "turn":
            title = found[0] if (found := re.match(r"Round \d+", line.text)) else "The end"
        chapters.setdefault(title, []).append(line)
    return chapters.items()


def _turns(lines):
    turns = [[]]
    for line in lines:
        turns += [[]] if line.topic == "turn" else []
        turns[-1].append(line)
    return turns


def _paragraph(view, lines):
    head = []
    if lines and lines[0].topic == "turn" and lines[0].text.startswith("Round"):
        opening, *lines = lines
        head = [f"{view.side(opening.side).name}:"] if opening.side else []
    sentences = []
    told = (line for line in lines if not _ROUTINE.search(line.text))
    for marching, run in groupby(told, lambda line: line.topic == "move" and bool(_MARCH.match(line.text))):
        # The dice of a volley are left to the log. Those of an argument are the story.
        texts = [
            line.headline if line.topic in ("fire", "duck") and line.headline else line.text for line in run
        ]
        sentences += [_marches(texts)] if marching else texts
    if head and not sentences:
        sentences = ["Nobody stirred."]
    return "\n".join(head + [_wrapped(text, "  " * len(head), "  ") for text in sentences])


def _marches(texts):
    names = list(dict.fromkeys(_MARCH.match(text)[1] for text in texts))
    labels = [name.removeprefix("Counter ") for name in names if name.startswith("Counter ")]
    labels.sort(key=lambda label: (len(label), label))
    if len(labels) > 1:
        names = [name for name in names if not name.startswith("Counter ")]
        names += [f"Counters {labels[0]}", *labels[1:]]
    return f"{listed(names)} moved."


def _heading(text, rule):
    return f"{text}\n{rule * len(text)}"


def _wrapped(text, indent="", hang=""):
    text = " ".join(text.split())
    return textwrap.fill(text, _WIDTH, initial_indent=indent, subsequent_indent=indent + hang)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for preset, (_, seed) in GAMES.items():
        (FOLDER / f"{preset}.txt").write_text(story(played(preset), seed), encoding="utf-8", newline="\n")
