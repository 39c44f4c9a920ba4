"""The named options that a game is played under. The defaults follow the German play sheet."""

from typing import Annotated, Literal

from msgspec import Meta

from playmat.catalogue.records import Record
from playmat.engine.notation import PlayerName


class NamedOptions(Record, omit_defaults=True):
    first_player: Literal["youngest", "coin"] = "youngest"
    youngest: PlayerName | None = None
    """With nobody named, the coin decides (D14)."""
    reshuffle: Literal["on_short_refill", "at_zero"] = "on_short_refill"
    lasting_options: Literal["as_printed", "discard"] = "as_printed"
    payment: Literal["online", "hand"] = "online"
    target_score: Annotated[int, Meta(ge=1, le=1000)] = 1000
    draft: bool = False
    """The decks are drafted from the Starter cards (D9)."""
