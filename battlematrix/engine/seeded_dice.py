"""Seeded dice."""

import secrets
from hashlib import blake2b


def seeded_die(seed: int, stream: str, index: int, sides: int = 6) -> int:
    """The `index`th die of a stream. It depends on nothing else, so reopening or rewinding cannot change it."""
    digest = blake2b(f"{seed}/{stream}/{index}".encode(), digest_size=16).digest()
    return int.from_bytes(digest) % sides + 1


def short_seed() -> int:
    """A random seed that is short enough to type again, for printouts that must match."""
    return secrets.randbelow(10**9)
