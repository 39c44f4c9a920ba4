"""Tables and moves without ids or spots, which differ between two tables of the same position."""

from collections.abc import Hashable
from typing import Any

from msgspec import Struct

from playmat.engine.moves import NOTHING, Move
from playmat.engine.zones import Zone
from playmat.pokemon.state import Pokemon, PokemonTable

_NO_BEARING = (
    "in_force",
    "_ranks",
    "is_settled",
    "next_spot",
    "extra_tools",
    "has_guises",
    "steps",
    "set_off",
)


def state(table: Any) -> dict[str, object]:
    """Goes by the fields that the state has, so that one which is never saved gets noticed."""
    places = _places(table)

    def plain(value: object) -> object:
        return [str(table.printings[card]) for card in value] if isinstance(value, Zone) else value

    def pokemon_state(pokemon: Pokemon) -> dict[str, object]:
        return _fields(pokemon) | {
            "spot": None,
            "since": pokemon.since == table.turn,
            "turned_in": pokemon.turned == "paralyzed" and pokemon.turned_in == table.turn,
        }

    found = {name: getattr(table, name) for name in PokemonTable.FIELDS}
    found |= {
        "turn": table.turn,
        "result": table.result,
        "tiebreaker": bool(table.options.get("tiebreaker")),
        "chance": (table.chance.seed, table.chance.uses[:], table.chance.fixed_coins),
        "as_energy": [table.as_energy.get(c) for each in table.pokemon for c in each.attached],
        "open_hands": [type(side.hand) for side in table.sides],
        "stadium_owner": [table.owners[card] for card in table.stadium],
        "stadium": [table.cards[card] for card in table.stadium],
        "history": [_fields(deed) | {"spot": places.get(deed.spot)} for deed in table.history],
        "locks": [table.cards[card] for card in table.locks],
        "timed": [
            _fields(timed)
            | {
                "rule": timed.rule.written,
                "card": table.cards[timed.card],
                "spot": places.get(timed.spot),
                "tied_to": places.get(timed.tied_to),
            }
            for timed in table.timed
        ],
    }
    for player, side in enumerate(found.pop("sides"), 1):
        fields = _fields(side) | {"active": bool(side.active), "bench": len(side.bench)}
        fields["face_up"] = [card in side.face_up for card in side.prizes]
        found |= {f"p{player}.{name}": value for name, value in fields.items()}
    for pokemon in table.pokemon:
        place = places[pokemon.spot]
        found |= {f"{place}.{name}": value for name, value in pokemon_state(pokemon).items()}
    return {name: plain(value) for name, value in found.items() if name not in _NO_BEARING}


def meaning(table: PokemonTable, move: Move) -> Hashable:
    card = None if move.card == NOTHING else table.cards[move.card]
    return move.verb, card, _places(table).get(move.spot), move.value


def _fields(record: Struct) -> dict[str, object]:
    """msgspec's `asdict` would refuse a compiled record."""
    return {name: getattr(record, name) for name in record.__struct_fields__}


def _places(table: PokemonTable) -> dict[int, str]:
    places = {}
    for player, side in enumerate(table.sides, 1):
        if side.active:
            places[side.active.spot] = f"p{player}.active"
        places |= {each.spot: f"p{player}.bench.{n}" for n, each in enumerate(side.bench, 1)}
    return places
