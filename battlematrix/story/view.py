"""What a seat sees of a story: the matrix, and the secrets that are its own."""

from dataclasses import dataclass, field

from battlematrix.story.actions import Change
from battlematrix.story.matrix import Fact, Matrix


@dataclass(frozen=True)
class Truth:
    """The secret behind an argument, and any changes that wait until it is revealed."""

    argument: int
    by: str
    text: str
    public: bool = False
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True)
class StoryView(Matrix):
    """The matrix, and the secrets that one seat may know."""

    seat: str = ""
    number: int = 0
    """An action must quote this, so that a stale or doubled one is refused."""
    can_undo: bool = False
    briefings: dict[str, str] = field(default_factory=dict)
    """By player."""
    secrets: dict[str, str] = field(default_factory=dict)
    """By character."""
    truths: tuple[Truth, ...] = ()

    @property
    def round(self) -> int:
        return self.stage.turn

    @property
    def asked(self) -> tuple[str, ...]:
        """The seats that are being waited for. Others may have forms too."""
        return self.stage.waiting

    def truth_of(self, argument: int) -> str:
        """The secret truth of an argument, or "" if this seat knows of none."""
        return next((truth.text for truth in self.truths if truth.argument == argument), "")

    def truth_behind(self, fact: Fact) -> str:
        """The secret truths of the arguments that made a fact, as far as this seat knows them."""
        return " ".join(filter(None, map(self.truth_of, fact.arguments)))
