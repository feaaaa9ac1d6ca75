"""What a bot's arguments are made of.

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


EVENTS = {
    "rally": Phrasing(
        "nerve",
        (
            "An old sergeant has a quiet word with {}",
            "An officer calls the roll of {} as calmly as on parade",
            "A bad joke goes round {}",
            "A cheer from the rear reaches {}",
        ),
        ("they come back to hand", "they pull themselves together", "order returns", "they take heart"),
    ),
    "pin-down": Phrasing(
        "march",
        (
            "The order to advance never reaches {}",
            "A quarrel over the map holds up {}",
            "Talk of a trap ahead reaches {}",
            "Two orders that contradict each other reach {}",
        ),
        ("they stay where they are", "nobody there takes another step", "they lose a turn's march"),
    ),
    "fall-back": Phrasing(
        "nerve",
        (
            "A cry of ‘We are cut off!’ goes up from {}",
            "A garbled order to retire reaches {}",
            "A noise on the flank alarms {}",
            "We raise a great shout at {}",
        ),
        ("they give ground", "they hurry to the rear", "they abandon their position"),
    ),
    "surrender": Phrasing(
        "nerve",
        (
            "We call on {} to give up",
            "A white shirt on a stick goes up over {}",
            "We offer fair terms to {}",
            "We shout to {} that they are surrounded",
        ),
        ("they lay down their arms", "they come out with their hands up", "their battle is over"),
    ),
    "low-ammunition": Phrasing(
        "fire",
        (
            "We trick {} into blazing away at shadows",
            "The ammunition meant for {} takes a wrong turning",
            "The wrong boxes are sent up to {}",
        ),
        ("now they must count every shot", "their fire slackens", "their shooting grows thin"),
    ),
    "forced-march": Phrasing(
        "march",
        (
            "The order to drop packs reaches {}",
            "A local shows {} a short cut",
            "An urgent message reaches {}",
        ),
        ("they cover twice the ground", "they press on at the double", "they steal a march"),
    ),
    "smoke": Phrasing(
        "work",
        (
            "We set light to whatever will burn in front of {}",
            "We burn damp straw in front of {}",
            "A stray shot starts a fire in front of {}",
        ),
        ("they are lost to view", "the enemy can no longer see them", "they get a breathing space"),
    ),
    "fog": Phrasing(
        "work",
        ("A mist rises", "The air turns cold and damp"),
        ("our men are soon lost in the grey", "nobody can see our men across the field"),
    ),
    "dig-in": Phrasing(
        "work",
        (
            "Spades are handed out to {}",
            "Word reaches {} that this is where they stand",
            "We set {} to piling up whatever lies to hand",
        ),
        ("they are soon well dug in", "before long they have solid cover", "soon only their heads show"),
    ),
    "reinforcements": Phrasing(
        "march",
        (
            "Our reserves march to the sound of the fighting",
            "Some of our men who were given up for lost find the way",
            "A runner gets through to our reserves",
        ),
        ("they come up just in time", "they join the battle", "they hurry onto the field"),
    ),
    "spare-ammunition": Phrasing(
        "fire",
        (
            "Spare ammunition reaches {}",
            "We order rapid fire from {}",
            "A runner brings {} all that he can carry",
        ),
        ("they fire twice as fast", "they get off a second volley"),
    ),
    "find-the-range": Phrasing(
        "fire",
        (
            "A marksman calls the shots for {}",
            "A lookout gives {} the exact range",
            "The light improves for {}",
        ),
        ("their fire begins to tell", "they shoot straighter", "few of their shots are wasted"),
    ),
    "stragglers": Phrasing(
        "nerve",
        ("Stragglers come back to {}", "The lightly wounded rejoin {}", "Cooks and clerks are sent up to {}"),
        ("they make good a loss", "they are a stand the stronger"),
    ),
    "dash": Phrasing(
        "march",
        ("A last order reaches {}", "One more effort is asked of {}"),
        ("they make a dash for it", "they press forward"),
    ),
    "desertion": Phrasing(
        "nerve",
        (
            "Talk of home goes round {}",
            "A few faint hearts slip away from {}",
            "A panic starts at the back of {}",
        ),
        ("they are a stand the weaker", "some of them are not seen again"),
    ),
    "hold-fire": Phrasing(
        "fire",
        (
            "A false cease-fire reaches {}",
            "A cloud of dust blinds {}",
            "We pass ourselves off to {} as friends",
        ),
        ("they hold their fire", "not a shot comes from them"),
    ),
    "exposed": Phrasing(
        "safety",
        (
            "A careless movement shows up {}",
            "A shaft of sunlight picks out {}",
            "We catch {} off their guard",
        ),
        ("they make an easy mark", "we can hardly miss them"),
    ),
    "panic": Phrasing(
        "nerve",
        (
            "A wild rumour runs through {}",
            "An officer is seen slipping away from {}",
            "False news of a defeat reaches {}",
            "A shot from behind startles {}",
        ),
        ("they fall into disorder", "they lose their heads", "nobody there listens to orders any more"),
    ),
    "given-away": Phrasing(
        "safety",
        ("Startled birds rise over {}", "Sunlight glints on metal at {}", "A dog starts barking at {}"),
        ("we see who is there, if anyone", "whoever is there is found out"),
    ),
    "recovery": Phrasing(
        "nerve",
        ("An officer takes {} in hand", "Help arrives for {}"),
        ("their trouble is soon over", "they are themselves again"),
    ),
}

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
