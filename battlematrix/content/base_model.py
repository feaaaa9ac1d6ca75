"""The frozen base class of every model that is read from a file."""

from typing import Self

from pydantic import BaseModel, ConfigDict

Point = tuple[float, float]
"""Inches from the table's top left: x to the right, y downwards."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed, unchecked."""
        return self.model_copy(update=changes)
