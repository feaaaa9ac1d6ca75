"""A story game's ruleset. It picks an order of play, a way to rate, a contest and an ending from shared parts."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from battlematrix.content import limits
from battlematrix.content.base_model import Model
from battlematrix.content.field_annotations import KEYWORD, Prose, Within
from battlematrix.content.word_parsing import keyword, quoted, suggestion

Word = Annotated[str, KEYWORD]
Players = Annotated[int, Within(2, limits.STORY_PLAYERS, "players")]
Coins = Annotated[int, Within(0, 200)]

BarrierKind = Literal["movement", "defence", "anonymity", "mental"]
Closing = Literal["final", "loose-ends", "aftermath", "victory", "defeat"]
ArgumentKind = Literal[
    "argument",
    "counter",
    "move",
    "cross",
    "plan",
    "clue",
    "arrest",
    "trouble",
    "trial",
    "preparation",
    "solution",
    "coins",
    "job",
    "response",
    "event",
    "encounter",
    "story",
]

CARDS_EACH = 5


class Switch(Model):
    name: str
    sets: dict[str, str]
    """Keys of the ruleset, with their new values."""


class Outcome(Model):
    """How an encounter can go."""

    name: str
    peace: bool = False
    we: tuple[str, ...] = ()
    they: tuple[str, ...] = ()
    """The problems that each comes away with."""
    fatal: bool = False


class StoryRules(Model):
    name: str
    order: Literal["together", "clockwise", "initiative"]
    ends: Literal["referee", "agreement", "final-question", "climax", "coins"]
    summary: Prose = ""
    referee: Literal["fixed", "chosen", "none"] = "chosen"
    host: Literal["referee", "oldest", "anyone"] = "anyone"
    fewest_players: Players = 2
    most_players: Players = limits.STORY_PLAYERS
    solo: bool = False

    rating: Literal["ladder", "faces", "votes"] = "ladder"
    ladder: dict[str, Annotated[int, Within(1, 7)]] = Field(default_factory=dict)
    usual: Word = ""
    usual_for: dict[ArgumentKind, Word] = Field(default_factory=dict)
    always_usual: bool = False
    long_shots: bool = False
    """A need of 1 fails on six 1s running, and a need of 7 succeeds on six 6s."""
    liked: Word = ""
    disliked: Word = ""
    owners_rate: bool = False
    owners_resist: bool = False
    faces: Annotated[int, Within(0, 6)] = 3
    reasons: bool = False
    count_reasons: bool = False

    rivals: Literal["restart", "lapse"] = "restart"
    second_chance: Literal["none", "lapse", "restart"] = "none"
    failure_tokens: bool = False
    conflicts: Literal["none", "marked", "bought"] = "none"
    links: bool = False
    answers: bool = False
    open_to_counters: tuple[ArgumentKind, ...] = ()
    open_to_responses: tuple[ArgumentKind, ...] = ()
    manners: bool = False
    manner_modifiers: bool = False

    coins: Coins = 0
    story_coins: Coins = 0
    most_coins_won: Annotated[int, Within(1, 20)] = 5
    first_option: Annotated[int, Within(0, 600)] = 0
    free_responses: bool = False
    free_encounter: bool = False

    topics: Literal["none", "questions", "plot"] = "none"
    own_questions: bool = False
    arguments_each: Annotated[int, Within(1, 6)] = 1
    cards: dict[str, Annotated[int, Within(1, 20)]] = Field(default_factory=dict)
    use_cards: bool = False
    secrets: bool = False
    plans: bool = False
    trouble: bool = False
    trials: bool = False
    speed_ups: bool = False
    anything: bool = False
    outcomes: tuple[Outcome, ...] = ()
    battles: bool = False

    moves: Literal["none", "inside", "own", "consent"] = "none"
    place_unowned: bool = False
    movement_barriers: bool = False
    defence_barriers: bool = False
    anonymity_barriers: bool = False
    mental_barriers: bool = False

    spent_to_end: Annotated[int, Within(1, 100)] = 75
    ending: tuple[Closing, ...] = ()
    paid_ending: tuple[Closing, ...] = ()
    switches: dict[str, Switch] = Field(default_factory=dict)

    @property
    def pack(self) -> tuple[str, ...]:
        return tuple(card for card, copies in self.cards.items() for _ in range(copies))

    def has_barriers(self, kind: BarrierKind) -> bool:
        return bool(getattr(self, f"{kind}_barriers"))

    def switched(self, names: Collection[str]) -> "StoryRules":
        """With those switches on. Raises a ValueError that is fit to show."""
        values = self.model_dump()
        wanted = {keyword(name) for name in names}
        for name in sorted(wanted - set(self.switches)):
            advice = suggestion(name, self.switches)
            raise ValueError(f"{self.name} has no switch called {quoted(name)}. {advice}")
        for name, switch in self.switches.items():
            if name in wanted:
                values |= {key.replace("-", "_"): keyword(value) for key, value in switch.sets.items()}
        try:
            rules = StoryRules.model_validate(values)
        except ValidationError as error:
            key = str(error.errors()[0]["loc"][0])
            raise ValueError(f"A switch cannot set {quoted(key)} to that.") from None
        for _, clash in rules.clashes():
            raise ValueError(clash)
        return rules

    def clashes(self) -> list[tuple[str, str]]:
        """Parts that cannot work together, each with the key to blame."""
        by_ladder, owners = self.rating == "ladder", self.owners_rate or self.owners_resist
        named = [self.usual, *self.usual_for.values(), *[self.liked, self.disliked] * owners]
        unknown = next((word for word in named if word not in self.ladder), None)
        needs_one = self.links or self.conflicts == "marked" or "referee" in (self.ends, self.host)
        found = []
        if by_ladder and unknown is not None:
            found.append(("ladder", f"The ladder has no rating called {quoted(unknown)}."))
        if not by_ladder and (self.trials or owners):
            found.append(("rating", "Trials and owners' ratings need a ladder."))
        if self.referee == "none" and ((by_ladder and not self.always_usual) or self.conflicts != "none"):
            found.append(("referee", "Ratings on a ladder, and conflicts, need a referee."))
        elif self.referee != "fixed" and needs_one:
            found.append(("referee", "These rules give work to a fixed referee, and have none."))
        if not 2 <= self.fewest_players <= self.most_players <= limits.STORY_PLAYERS:
            found.append(("most_players", "No number of players suits all of that."))
        if self.coins <= 0 and (self.order == "initiative" or self.ends == "coins"):
            found.append(("coins", "These rules need coins."))
        if self.use_cards and self.arguments_each > 1:
            found.append(("use_cards", "Cards allow only one argument each."))
        elif self.use_cards and len(self.pack) < CARDS_EACH * self.most_players:
            found.append(("cards", "There are not five cards for each player."))
        return found
