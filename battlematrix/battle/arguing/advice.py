"""What the adviser says of an argument, as data: its size, its steps and its strength."""

from dataclasses import dataclass

from battlematrix.arguments.strength_ladder import steps_of, strength_at


@dataclass(frozen=True)
class Factor:
    why: str
    by: int


@dataclass(frozen=True)
class Price:
    """One line of an argument's size, in stands."""

    effect: int
    """The effect's place in the argument."""
    piece: str | None
    """None for an effect that is not aimed at troops."""
    plain: float
    on_table: float

    @property
    def stands(self) -> float:
        return max(self.plain, self.on_table, 0)


@dataclass(frozen=True)
class Size:
    prices: tuple[Price, ...] = ()
    stupid: tuple[str, ...] = ()
    """Why it is stupid, however small."""

    @property
    def stands(self) -> float:
        return round(sum(price.stands for price in self.prices), 6)

    @property
    def pieces(self) -> tuple[str, ...]:
        """Those that it pays for."""
        return tuple(dict.fromkeys(price.piece for price in self.prices if price.piece and price.stands))


@dataclass(frozen=True)
class Advice:
    steps: tuple[Factor, ...] = ()
    size: Size | None = None
    """Only an unexpected event has one."""

    @property
    def strength(self) -> str:
        return "stupid" if self.size and self.size.stupid else strength_at(sum(s.by for s in self.steps))

    @property
    def may_be_stopped(self) -> bool:
        """With no umpire: an opponent may refuse it, and it cannot be argued in secret."""
        return steps_of(self.strength) < steps_of("weak")
