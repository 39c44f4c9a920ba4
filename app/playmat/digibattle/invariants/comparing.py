"""Tables and moves without ids, which differ between two tables of the same position."""

from collections.abc import Hashable, Iterable
from typing import Any

from msgspec import structs

from playmat.digibattle.state import DigiTable
from playmat.engine.moves import NOTHING, Move
from playmat.engine.zones import Zone


def state(table: Any) -> dict[str, object]:
    """Goes by the fields that the state has, so that one which is never saved gets noticed."""

    def names(cards: Iterable[int]) -> list[str]:
        return [str(table.printings[card]) for card in cards]

    found = {name: getattr(table, name) for name in DigiTable.__slots__}
    found |= {
        "turn": table.turn,
        "result": table.result,
        "chance": (table.chance.seed, table.chance.uses[:], table.chance.fixed_coins),
        "play_order": [(table.owners[card], *names([card])) for card in table.play_order],
        # What a draft leaves over has no bearing on the game.
        "pool": names(table.pool) if table.phase == "draft" else [],
    }
    for player, side in enumerate(found.pop("sides"), 1):
        fields = structs.asdict(side) | {"sealed": [meaning(table, move) for move in side.sealed]}
        found |= {f"p{player}.{name}": value for name, value in fields.items()}
    return {key: names(value) if isinstance(value, Zone) else value for key, value in found.items()}


def meaning(table: Any, move: Move) -> Hashable:
    if move.card == NOTHING:
        return move.verb, move.value
    return move.verb, table.owners[move.card], str(table.printings[move.card])
