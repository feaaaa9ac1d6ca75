"""What a bot's reasons, saves and closing claims are made of.

`{}` is a name. It is never the subject of a verb, since it may be singular or plural; afterwards the troops are
"they". Nothing here belongs to one period, and the troops may be a gun's crew or a box of toys.
Nothing here states a fact that the table could contradict: those come from `wording.Facts`, which looks.
"""

from typing import Literal, NamedTuple

Choices = tuple[str, ...]
Theme = Literal["nerve", "safety", "fire", "march", "work"]
"""What an argument turns on. It takes only those facts from the table that bear on that."""


class Phrasing(NamedTuple):
    theme: Theme
    actions: Choices
    results: Choices


THEMES: dict[str | None, Theme] = {
    "fire": "fire",
    "shelter": "safety",
    "sight": "safety",
    "movement": "march",
    "ground": "work",
}
"""By kind of claim. The rest turn on nerve."""

SAVES = Phrasing(
    "safety",
    (
        "The shots go high over {}",
        "A shout warns {} just in time",
        "The shots fall short of {}",
        "It looks worse for {} than it is",
        "The enemy snatches the shots at {}",
        "A stumble saves {} at the right moment",
    ),
    ("they are unhurt", "they come through it", "they are shaken but whole", "they fight on"),
)
MELEE_SAVES = Phrasing(
    "nerve",
    (
        "The rush breaks on {}",
        "The blows aimed at {} go wide",
        "It looks worse for {} than it is",
        "The enemy hangs back from {} at the last moment",
    ),
    SAVES.results,
)

CLAIMS = {
    "ahead": (
        "We have done what we came to do",
        "We have had the best of it",
        "The enemy has been outfought",
    ),
    "level": ("We have matched the enemy point for point", "We have stood up to everything sent against us"),
    "behind": ("We have bought the time that our army needed", "We have learned how the enemy fights"),
}
VERDICTS = ("history will call this our victory", "the day belongs to us", "the campaign turns our way")

SHAPES = (
    "{gist}. After all, {reasons}.",
    "{gist}. Remember that {reasons}.",
    "{gist}. Why? Because {reasons}.",
    "{gist}. It is no wonder, for {reasons}.",
    "{gist}. Consider: {reasons}.",
)

CARDS: dict[str, tuple[Choices, Choices]] = {
    "coward-hero": (("one of them is a born hero",), ("there is a coward among their officers",)),
    "fear": (("they fear disgrace more than the enemy",), ("fear is catching", "they are badly frightened")),
    "hate-love": (("they would die for each other",), ("they hate their officers",)),
    "rally": (("they always rally",), ("they are slow to rally",)),
    "retreat-rout": (
        ("they know that there is no way back",),
        ("they are already looking over their shoulders",),
    ),
    "hunger": (("they had a hot meal this morning",), ("they have not eaten since yesterday",)),
    "staff-officer": (("their staff work is good",), ("their staff officer has lost the map",)),
    "fatigue": (("they are well rested",), ("they are dead on their feet", "they have not slept")),
    "halt": (("a short halt has refreshed them",), ("they have been kept waiting for hours",)),
    "march": (("hard marching has toughened them",), ("they marched all night to get here",)),
    "melee": (("they are at their best in a close fight",), ("they have no stomach for cold steel",)),
    "move": (("they are quick on their feet",), ("they are slow to get moving",)),
    "organisation": (("they all know their jobs",), ("nobody knows who is in charge",)),
    "reinforce": (("they know that help is coming",), ("the help that they were promised has not come",)),
    "weather": (
        ("the weather is on their side",),
        ("the wind is in their faces", "they are not used to this climate"),
    ),
    "equipment": (
        ("they have the right tools", "their kit is new"),
        ("their kit is worn out", "half their gear was left behind"),
    ),
    "firepower": (
        ("they trust their weapons", "they are not afraid of a fight"),
        ("they dread our weapons", "they do not trust their weapons"),
    ),
    "morale": (
        ("their spirits are high", "they believe that they will win"),
        ("their hearts are not in it", "their spirits are low"),
    ),
    "supplies": (
        ("their supplies came up in the night", "they want for nothing"),
        ("their supplies are miles behind", "their rations have run out"),
    ),
    "training": (
        ("they have drilled for just this", "they are old hands"),
        ("half of them are raw recruits", "they were never trained for this"),
    ),
    "tactical-advantage": (
        ("they have kept their wits", "they are a step ahead of the enemy", "they planned for this"),
        ("we know their habits", "they were caught on the wrong foot", "we guessed their plan"),
    ),
    "terrain": (
        ("they know this ground", "they have an eye for country", "they have studied the map"),
        ("they do not know this ground", "they have no eye for country", "they have misread the map"),
    ),
    "wild-card": (
        ("luck is with them today", "fortune favours the bold", "they are owed some luck"),
        ("it is not their day", "their luck has run out", "whatever can go wrong for them does"),
    ),
}
"""A card as a reason: for our own troops, and against the enemy's."""

STOCK: dict[Theme, tuple[Choices, Choices]] = {
    "nerve": (
        (
            "they have been in tighter corners",
            "their officers know their business",
            "they trust each other",
            "they are too proud to run",
        ),
        (
            "they are a long way from home",
            "they were promised an easy day",
            "nobody has told them the plan",
            "they believe every rumour",
            "their best sergeant is on leave",
        ),
    ),
    "safety": (
        (
            "they keep their nerve",
            "they know when to duck",
            "the enemy is in too much of a hurry",
            "the light is bad for shooting",
            "they are lucky",
        ),
        ("they have grown careless", "we know where to look", "they are showing off"),
    ),
    "fire": (
        ("they keep their weapons clean", "they take their time", "the sun is behind them"),
        ("they are easily flustered", "the sun is in their eyes", "their orders were vague"),
    ),
    "march": (
        ("they are travelling light", "they have a good guide", "they know that they are needed"),
        ("their map is wrong", "they are footsore", "their orders were vague"),
    ),
    "work": (
        ("they were ready for this", "they have done it before", "their officers know their business"),
        ("they were not ready for this", "nobody is in charge", "they have grown careless"),
    ),
}
"""The same, for when the table and the cards give too few."""
