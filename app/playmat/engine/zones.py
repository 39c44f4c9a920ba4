"""The places where cards lie, and who may see them there."""

from enum import Enum
from typing import ClassVar

from playmat.engine.events import EVERYONE, NOBODY, only


class Facing(Enum):
    """Who may see the cards of a zone, as an audience for each owner."""

    UP = (EVERYONE, EVERYONE)
    OWNER = (only(0), only(1))
    DOWN = (NOBODY, NOBODY)


class Zone(list[int]):
    """Card ids, the top card last. Each kind of zone is a subclass, so that copying stays cheap."""

    __slots__ = ()
    name: ClassVar[str]
    audience: ClassVar[tuple[int, int]]
    is_watched: ClassVar[bool]
    """False where the game need not be told that cards have `moved` in or out."""

    def __init_subclass__(cls, name: str, facing: Facing, watched: bool = True) -> None:
        cls.name = name
        cls.audience = facing.value
        cls.is_watched = watched

    def seen_by(self, owner: int, audience: int) -> bool:
        return self.audience[owner] == EVERYONE or bool(self.audience[owner] & audience)

    def top(self, count: int) -> list[int]:
        """As many of the top cards as there are, the topmost first."""
        return self[: -count - 1 : -1] if count > 0 else []
