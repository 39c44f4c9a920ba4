"""A record whose quick copy a type checker knows of."""

from typing import TYPE_CHECKING, Self

from msgspec import Struct


class Copyable(Struct):
    if TYPE_CHECKING:
        # Every Struct has it, but msgspec's stubs leave it out.
        def __copy__(self) -> Self: ...
