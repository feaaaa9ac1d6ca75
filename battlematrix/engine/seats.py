"""The names of seats: `table`, `umpire`, a side such as `red`, or one of its players such as `red.1`."""

TABLE = "table"
UMPIRE = "umpire"


def player_seat(side: str, number: int) -> str:
    return f"{side}.{number}"


def side_of(seat: str) -> str:
    """The side that a player belongs to. Any other seat stands for itself."""
    return seat.partition(".")[0]


def seats_overlap(one: str, other: str) -> bool:
    """Whether two seats are one, or a side and one of its players."""
    return one in (other, side_of(other)) or other == side_of(one)
