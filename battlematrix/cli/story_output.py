"""What `show` and `simulate` do with a story."""

import secrets
import sys
from collections import Counter
from pathlib import Path

from battlematrix.battle.words import count
from battlematrix.bots.random_story_player import StorySimulation
from battlematrix.cli.shared_options import answer
from battlematrix.content.story import Story
from battlematrix.story.view import StoryView
from battlematrix.story.words import asking, stage_of


def describe_story(view: StoryView) -> str:
    """The story as one seat sees it, in plain text."""
    lines = [f"{view.name}, as {view.seat} sees it. {stage_of(view)}.", view.opener]
    for figure in view.cast.values():
        where = f", at {view.area(figure.area).name}" if figure.area else ""
        lines.append(
            f"  {figure.name} ({view.name_of(figure.controller)}){where}. {figure.description}".rstrip()
        )
    lines += [f"{fact.number}. {fact.text}" for fact in view.facts]
    lines += [f"Briefing for {view.name_of(seat)}: {text}" for seat, text in view.briefings.items()]
    lines += [f"Secret of {view.cast[who].name}: {text}" for who, text in view.secrets.items()]
    pending = {each.number for each in view.floor} | {each.argument for each in view.stage.disputes}
    lines += [
        f"The truth, from {view.name_of(truth.by)}: {truth.text}"
        for truth in view.truths
        if truth.argument in pending or view.fact_of(truth.argument)
    ]
    return "\n".join([*lines, *([] if view.over else [asking(view)])])


def simulate(story: Story, seed: int | None, files: list[Path | None], as_json: bool) -> bool:
    """Plays one game for each of `files`, and prints the results. False if it was interrupted."""
    telling = StorySimulation(story, secrets.randbits(32) if seed is None else seed)
    wins: Counter[str] = Counter()
    turns: list[int] = []
    arguments = 0
    try:
        for number, path in enumerate(files, 1):
            end = telling.play(number, path)
            wins[end.winner] += 1
            turns.append(end.round)
            arguments += end.arguments_made
    except KeyboardInterrupt:
        print(f"Stopped after {wins.total()} of {len(files)} games.", file=sys.stderr)
    if games := wins.total():
        facts = {
            "games": games,
            "seed": telling.seed,
            "wins": {player.id: wins[player.id] for player in story.players},
            "draws": wins[""],
            "rounds": {"mean": round(sum(turns) / games, 2), "least": min(turns), "most": max(turns)},
        }
        lines = [f"{story.name}: {count(games, 'game')}, seed {telling.seed}"]
        lines += [f"  {player.name}: {wins[player.id]}" for player in story.players]
        lines += [
            f"  No winner: {wins['']}",
            f"On average {sum(turns) / games:.1f} turns and {arguments / games:.1f} arguments.",
        ]
        answer(as_json, facts, "\n".join(lines))
    return games == len(files)
