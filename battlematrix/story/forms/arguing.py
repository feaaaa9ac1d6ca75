"""The forms for making an argument. Each is its own few fields, then those that the ruleset adds to all."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from battlematrix.content.story_rules import CARDS_EACH, ArgumentKind
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.actions import Argue
from battlematrix.story.area_map import crossable, layers_left, neighbours, reachable_areas
from battlematrix.story.forms.form import Field, FieldChoice, Form, choice_field
from battlematrix.story.forms.matrix_changes import figure_choices
from battlematrix.story.view import StoryView
from battlematrix.story.words import CARD_ROLES, MANNERS, titled

CLUES = ("means", "motive", "opportunity")

_SPEAK_FOR_THEMSELVES = ("move", "cross", "arrest", "trouble", "job", "coins", "encounter")
_MOST_CHANGES = 6


class ArgumentForms:
    """Makes the forms for each kind of argument, for one seat and at one price."""

    def __init__(self, view: StoryView, cost: int = 0) -> None:
        self._view, self._rules = view, view.rules
        self._cost = cost if view.rules.coins else 0

    def plain(self, label: str = "Argue", *own: Field, **fixed: Any) -> Form:
        """The form for an ordinary argument."""
        return self.form("argument", label, *own, *self._about(), usual=True, **fixed)

    def form(
        self, kind: ArgumentKind, label: str, *own: Field, hint: str = "", usual: bool = False, **fixed: Any
    ) -> Form:
        """A form with its `own` fields, and then those that the rules add to every argument."""
        view, rules = self._view, self._rules
        in_parts = rules.reasons and view.stage.hearing == "turn"
        needed = kind not in _SPEAK_FOR_THEMSELVES and view.stage.hearing not in ("victory", "defeat")
        title, asked = ("Action", "action") if in_parts else ("In a few words", "what happens")
        fields = [*own, Field("text", title, least=int(needed), in_a_letter=asked)]
        if in_parts:
            fields.append(Field("result", "Result"))
            fields += self._cards() if rules.use_cards else [Field("reasons", "Reason", "lines", most=3)]
        fields += [self._cites, Field("changes", "Changes", "changes", most=_MOST_CHANGES)]
        if rules.secrets and view.stage.ending is None:
            fields.append(Field("truth", "The secret truth", private=True, in_a_letter="any secret truth"))
            fields.append(Field("secretly", "Its changes are secret too", "flag", private=True))
        rated = rules.rating == "ladder" and not rules.always_usual
        if rules.referee == "chosen" and rated and kind != "trial" and view.stage.hearing != "conflict":
            fields.append(choice_field("referee", "Referee", self.players(view.others(view.seat))))
        return Form(label, Argue(kind=kind, **fixed), tuple(fields), self._cost, hint, usual)

    def players(self, seats: tuple[str, ...]) -> list[FieldChoice]:
        return [FieldChoice(seat, self._view.name_of(seat)) for seat in seats]

    def on_a_topic(self) -> Iterator[Form]:
        """The ordinary argument, with a choice of question or part of the plot if the rules have them."""
        view, rules = self._view, self._rules
        fight = [Field("fight", "It is a fight", "flag")] * (rules.conflicts == "bought")
        if rules.topics == "none":
            yield self.plain("Argue", *fight)
            return
        done = {fact.topic for fact in view.facts}
        topics = view.plot if rules.topics == "plot" else view.questions[:-1]
        choices = [FieldChoice(each, f"✓ {each}" if each in done else each) for each in topics]
        first = next((each for each in topics if each not in done), "")
        label, name = ("Argue", "Plot") if rules.topics == "plot" else ("Answer a question", "Question")
        yield self.plain(label, choice_field("topic", name, choices), *fight, topic=first)
        if rules.own_questions:
            yield self.form("argument", "Ask your own", Field("topic", "Question", least=1), *fight)

    def counter(self, label: str, usual: bool = False) -> Form:
        view = self._view
        floor = [each for each in view.floor if not each.thrown_out and each.by != view.seat]
        choices = [FieldChoice(each.number, f"{view.name_of(each.by)}: {each.words}") for each in floor]
        fields = [choice_field("answers", "To", choices, in_a_letter="to which argument")]
        if self._rules.manners and view.stage.ending is None:
            fields.append(choice_field("manner", "How", (FieldChoice(*each) for each in MANNERS.items())))
        return self.form("counter", label, *fields, *self._about(), usual=usual)

    def move(self, label: str) -> Form:
        view = self._view
        ways = []
        for figure in view.living:
            areas = reachable_areas(view, figure, stopped_by_enemies=self._rules.order == "initiative")
            if figure.troops and figure.area:
                areas = [each for each in neighbours(view, figure.area) if each in areas]
            ways += [FieldChoice(each, view.area(each).name, figure.id) for each in areas]
        return self.form("move", label, *self._who_and_what(ways, "to", "To", in_a_letter="where"))

    def cross(self) -> Form:
        view = self._view
        ways = [
            FieldChoice(key, f"{view.barriers[key].name} ({layers_left(view, view.cast[who], key)})", who)
            for who, barriers in crossable(view).items()
            for key in barriers
        ]
        fields = self._who_and_what(ways, "to", "Barrier")
        if self._rules.conflicts == "marked":
            tries = [
                FieldChoice(number, str(number), key)
                for key, barrier in view.barriers.items()
                for number in range(1, (1 if barrier.between else barrier.layers) + 1)
            ]
            fields.append(choice_field("amount", "Layers to try", tries, "to"))
        return self.form("cross", "Cross a barrier", *fields, hint="Each layer takes an argument.")

    def detection(self) -> Iterator[Form]:
        """The forms for finding a clue and making an arrest."""
        view = self._view
        suspects = [figure for figure in view.living if figure.suspect]
        clues = (FieldChoice(each, titled(each)) for each in CLUES)
        asked = "whether it shows means, motive or opportunity"
        shows = choice_field("topic", "It shows", clues, in_a_letter=asked)
        others_first = sorted(suspects, key=lambda figure: figure.controller == view.seat)
        names = (FieldChoice(each.id, each.name) for each in others_first)
        against = choice_field("about", "Against", names, in_a_letter="against whom")
        yield self.form("clue", "Find a clue", against, shows)
        damned = [figure for figure in suspects if len(clues_against(view, figure.id)) == len(CLUES)]
        suspect = choice_field("about", "Suspect", figure_choices(view, damned))
        yield self.form("arrest", "Arrest", suspect, hint="It is a conflict.")

    def trouble(self, kind: ArgumentKind, label: str) -> Form:
        problems = [FieldChoice(text, text, each.id) for each in self._view.living for text in each.problems]
        return self.form(kind, label, *self._who_and_what(problems, "topic", "Problem"))

    def initiative(self) -> Iterator[Form]:
        """All that the initiative can be used for."""
        view = self._view
        yield self.move("Move")
        yield self.form("preparation", "Prepare", usual=True)
        yield self.form("solution", "Solve a problem", hint="Add a change to take the problem away.")
        yield self.cross()
        own = [figure for figure in view.living if figure.controller == view.seat]
        jobs = [FieldChoice(job, job, figure.id) for figure in own for job in figure.jobs]
        yield self.form("job", "Do a job", *self._who_and_what(jobs, "topic", "Job"))
        amounts = (FieldChoice(n, str(n)) for n in range(self._rules.most_coins_won, 0, -1))
        yield self.form("coins", "More coins", choice_field("amount", "Coins", amounts))
        if self._rules.anything:
            yield self.form("argument", "Anything")

    def encounter(self) -> Form:
        view = self._view
        met = [
            FieldChoice(other.id, other.name, figure.id)
            for figure in view.living
            if figure.area and (near := (figure.area, *neighbours(view, figure.area)))
            for other in view.living
            if other is not figure and other.area in near
        ]
        outcomes = (FieldChoice(each.name, each.name + " ☮" * each.peace) for each in self._rules.outcomes)
        fields = [*self._who_and_what(met, "to", "They", "We"), choice_field("topic", "Outcome", outcomes)]
        flags = (Field("peace", "In peace ☮", "flag"), Field("wins_over", "We win them over", "flag"))
        return self.form("encounter", "Encounter", *fields, *flags)

    def _who_and_what(
        self, choices: list[FieldChoice], name: str, label: str, who: str = "Who", in_a_letter: str = ""
    ) -> list[Field]:
        """A field for a figure that has any of the choices, and then one for that figure's own."""
        able = {choice.when for choice in choices}
        figures = figure_choices(self._view, (each for each in self._view.living if each.id in able))
        what = choice_field(name, label, choices, "about", in_a_letter=in_a_letter)
        return [choice_field("about", who, figures), what]

    def _about(self) -> list[Field]:
        view, rules = self._view, self._rules
        if rules.arguments_each > 1 and view.stage.hearing == "turn" and view.seat != UMPIRE:
            made = [each.said.about for each in view.floor if each.by == view.seat]
            room = sum(map(bool, made)) < rules.arguments_each - 1
            own = figure_choices(view, (f for f in view.cast.values() if room and f.controller == view.seat))
            world_done = "" in made
            label = "About" if world_done else "About (or the world)"
            return [choice_field("about", label, own, needed=world_done)]
        if rules.owners_rate and view.stage.ending is None:
            return [choice_field("about", "About", figure_choices(view, view.living), needed=False)]
        return []

    def _cards(self) -> list[Field]:
        taken = {card for argument in self._view.floor for card in argument.said.cards}
        pack = enumerate(self._rules.pack)
        left = tuple(FieldChoice(n, titled(card)) for n, card in pack if n not in taken)
        roles = tuple(FieldChoice(*each) for each in enumerate(CARD_ROLES))
        return [
            Field("cards", "Cards: action, result, three reasons", "some", left, CARDS_EACH, CARDS_EACH),
            Field("reversed", "Reversed", "some", roles, most=CARDS_EACH),
        ]

    @cached_property
    def _cites(self) -> Field:
        latest_first = reversed(self._view.facts)
        facts = tuple(FieldChoice(fact.number, f"{fact.number}. {fact.text}") for fact in latest_first)
        return Field("cites", "Cite facts", "some", facts, most=3)


def clues_against(view: StoryView, suspect: str) -> list[str]:
    """Which of means, motive and opportunity the facts show against a suspect."""
    found = {fact.topic for fact in view.facts if fact.kind == "clue" and fact.about == suspect}
    return [clue for clue in CLUES if clue in found]
