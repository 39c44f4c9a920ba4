"""Pokémon's moves, picks and paths, as scenario files write them."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.index import fold
from playmat.catalogue.records import Record, read_record
from playmat.engine.chance import Stream
from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NOTHING, Move
from playmat.engine.notation import PLAYERS
from playmat.pokemon import queries
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.legal import END_TURN, USE_STADIUM
from playmat.pokemon.position import path_of, read_position, read_still, spot_at
from playmat.pokemon.position_writing import write_position
from playmat.pokemon.state import Pokemon, PokemonTable

_PILES = ("hand", "deck", "discard", "prizes")
_PATHS = ("stadium", "turn", "to_move", "coins", "winner", "p1.hand", "p2.hand")


class _Move(Record):
    play: str | None = None
    onto: str | None = None
    ability: str | None = None
    of: str | None = None
    use: Literal["stadium"] | None = None
    retreat: str | None = None
    attack: str | None = None
    end: Literal["turn"] | None = None

    def __post_init__(self) -> None:
        verbs = (self.play, self.ability, self.use, self.retreat, self.attack, self.end)
        if sum(verb is not None for verb in verbs) != 1:
            raise ValueError(
                "a move has exactly one of play, ability, use, retreat, attack and end"
            )
        if (self.onto and not self.play) or (self.of and not self.ability):
            raise ValueError('"onto" goes with "play", and "of" with "ability"')


class PokemonNotation:
    read_position = staticmethod(read_position)
    read_still = staticmethod(read_still)
    write_position = staticmethod(write_position)

    def give_floor(self, table: PokemonTable, written: Mapping[str, Any]) -> bool:
        return False

    def read_moves(
        self, table: PokemonTable, decision: Decision | None, written: Mapping[str, Any]
    ) -> list[Move]:
        return [self._read_move(table, decision, written)]

    def _read_move(
        self, table: PokemonTable, decision: Decision | None, written: Mapping[str, Any]
    ) -> Move:
        move, side = read_record(written, _Move), table.sides[table.player]
        if move.play is not None:
            catalogue().check_known(move.play)
            held = (
                card for card in side.hand if catalogue().is_written(table.cards[card], move.play)
            )
            card = next(held, NOTHING)
            if move.onto:
                return Move("play", card, spot_at(table, move.onto).spot)
            attaches = card != NOTHING and table.cards[card].attaches
            return Move("play", card, side.active.spot if attaches and side.active else NOTHING)
        if move.ability is not None:
            users = [spot_at(table, move.of)] if move.of else side.pokemon
            moves = [
                Move("ability", NOTHING, user.spot, ability.name)
                for user in users
                for ability in user.card.script.powers
                if fold(ability.name) == fold(move.ability)
            ]
            usable = [each for each in moves if decision and decision.allows(each)]
            return (usable or moves or [Move("ability", value=move.ability)])[0]
        if move.attack is not None:
            attacks = queries.attacks_of(table, side.active) if side.active else ()
            names = (attack.name for attack in attacks if fold(attack.name) == fold(move.attack))
            return Move("attack", value=next(names, move.attack))
        if move.retreat is not None:
            try:
                return Move("retreat", NOTHING, spot_at(table, move.retreat).spot)
            except LookupError:
                return Move("retreat")
        return USE_STADIUM if move.use else END_TURN

    def names(self, table: PokemonTable, decision: Decision, option: Move, pick: int | str) -> bool:
        if option.verb in ("done", "yes", "no"):
            return str(pick).lower() == option.verb
        if option.card != NOTHING:
            return catalogue().is_written(table.printings[option.card].card, str(pick))
        if decision.kind == "pokemon":
            pokemon = table.at(option.spot)
            return pokemon is not None and pick == path_of(table, pokemon)
        return fold(str(option.value)) == fold(str(pick))

    def answered_by(self, decision: Decision) -> Literal["pick", "order"] | None:
        return (
            None if decision.kind == "prize" else "order" if decision.purpose == "order" else "pick"
        )

    def default(self, decision: Decision) -> Move | None:
        if decision.purpose in ("prize", "promote", "order"):
            return decision.options[0]
        if decision.purpose == "overpay":
            return DONE
        if decision.purpose == "healing":
            return decision.options[-1]
        # P115 lets a pick from the hand come to nothing, but its one candidate is what is meant.
        from_hand = decision.kind == "cards" and not decision.shown and not decision.picked
        return decision.options[0] if from_hand and decision.options[1:] == [DONE] else None

    def look_up(self, table: PokemonTable, path: str) -> object:
        match path.split("."):
            case ["stadium"]:
                return table.printings[table.stadium[0]] if table.stadium else None
            case ["turn"]:
                return table.turn
            case ["coins"]:
                return ["heads" if heads else "tails" for heads in table.chance.fixed_coins]
            case ["to_move"]:
                return PLAYERS[table.player]
            case ["p1" | "p2" as player, "active" as place, *rest]:
                return _of_spot(table, f"{player}.{place}", rest)
            case ["p1" | "p2" as player, "bench", place, *rest]:
                return _of_spot(table, f"{player}.bench.{place}", rest)
            case ["p1" | "p2" as player, *rest]:
                return _of_side(table, PLAYERS.index(player), rest)
        raise InputError(unknown("path", path, _PATHS))

    def ignored(self, table: PokemonTable) -> list[str]:
        in_play = [
            *table.stadium,
            *(card for each in table.pokemon for card in (each.stack[-1], *each.attached)),
        ]
        return sorted({table.cards[card].name for card in in_play if table.cards[card].unsupported})


def _of_side(table: PokemonTable, player: int, rest: list[str]) -> object:
    side = table.sides[player]
    match rest:
        case ["bench"]:
            return [table.printings[pokemon.stack[-1]] for pokemon in side.bench]
        case ["face_up_prizes"]:
            return [table.printings[card] for card in side.face_up]
        case [pile] if pile in _PILES:
            return [table.printings[card] for card in getattr(side, pile)]
        case ["deck", place] if place == "bottom" or (place.isdecimal() and len(place) < 4):
            depth = len(side.deck) if place == "bottom" else int(place)
            if not 0 < depth <= len(side.deck):
                raise LookupError(f"the deck has {len(side.deck)} cards")
            return table.printings[side.deck[-depth]]
        case ["shuffles"]:
            return table.chance.uses[Stream.SHUFFLES + player]
    raise InputError(
        unknown(
            "part of a side",
            ".".join(rest),
            ["active", "bench", "shuffles", "face_up_prizes", *_PILES],
        )
    )


def _of_spot(table: PokemonTable, path: str, rest: list[str]) -> object:
    part = ".".join(rest) or "card"
    if part not in _SPOT_PARTS:
        raise InputError(unknown("part of a spot", part, _SPOT_PARTS))
    try:
        return _SPOT_PARTS[part](table, spot_at(table, path))
    except LookupError:
        if part == "card":
            return None
        raise


_SPOT_PARTS: dict[str, Callable[[PokemonTable, Pokemon], object]] = {
    "card": lambda table, pokemon: table.printings[pokemon.stack[-1]],
    "under": lambda table, pokemon: [table.printings[card] for card in pokemon.stack[:-1]],
    "attached": lambda table, pokemon: [table.printings[card] for card in pokemon.attached],
    "damage": lambda table, pokemon: pokemon.damage,
    "conditions": lambda table, pokemon: list(pokemon.conditions),
    "hp": queries.max_hp,
    "retreat_cost": queries.retreat_cost,
    "types": lambda table, pokemon: list(queries.face(table, pokemon).types),
    "energy": lambda table, pokemon: len(queries.energy(table, pokemon)),
}
