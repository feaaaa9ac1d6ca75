"""The base class of public views. It exposes only the annotated fields of the object that it wraps."""

from collections.abc import Callable
from functools import cached_property
from inspect import get_annotations
from operator import attrgetter
from typing import Any, ClassVar, get_args

from pydantic import BaseModel


class Part:
    """Each field is read from the inner field of the same name, or by `taken`. That waits until it is
    asked for, so a long log costs nothing to a bot that never reads it."""

    _fields: ClassVar[tuple[str, ...]] = ()
    _inner: Any

    def __init__(self, inner: object) -> None:
        vars(self)["_inner"] = inner

    def __init_subclass__(cls) -> None:
        hints = get_annotations(cls)
        cls._fields = tuple(dict.fromkeys((*cls._fields, *hints)))
        for name, hint in hints.items():
            field = _field(vars(cls).get(name) or attrgetter(name), _part_in(hint))
            field.__set_name__(cls, name)
            setattr(cls, name, field)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a view cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and plain(other) == plain(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._fields)
        return f"{type(self).__name__}({fields})"


def taken(read: str | Callable[[Any], object]) -> Any:
    """For a field that the inner object has under another name, or does not have as such."""
    return attrgetter(read) if isinstance(read, str) else read


def plain(value: object) -> Any:
    """Converts a value to dictionaries, lists, strings and numbers."""
    if isinstance(value, Part):
        return {name: plain(getattr(value, name)) for name in value._fields}
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, tuple | list) else value


def _field(read: Callable[[Any], object], part: type[Part] | None) -> "cached_property[object]":
    return cached_property(lambda self: _wrapped(read(self._inner), part))


def _part_in(hint: object) -> type[Part] | None:
    if isinstance(hint, type) and issubclass(hint, Part):
        return hint
    return next(filter(None, map(_part_in, get_args(hint))), None)


def _wrapped(value: object, part: type[Part] | None) -> object:
    if isinstance(value, dict):
        return {key: _wrapped(each, part) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return tuple(_wrapped(each, part) for each in value)
    return part(value) if part and value is not None and not isinstance(value, part) else value
