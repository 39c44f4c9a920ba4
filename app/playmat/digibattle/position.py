"""A Digi-Battle position, read and written."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from playmat.catalogue.errors import InputError
from playmat.catalogue.records import Record, read_record
from playmat.catalogue.yaml_files import line_of
from playmat.digibattle.catalogue import catalogue
from playmat.digibattle.options import NamedOptions
from playmat.digibattle.state import DigiTable, Side
from playmat.engine.chance import Chance, unused
from playmat.engine.moves import Move
from playmat.engine.notation import PLAYERS, PlayerName

MAX_PILE = 200
FILLER = "Rockmon St-22"

_Names = Annotated[list[str], Meta(max_length=MAX_PILE)]
_Pile = _Names | Annotated[int, Meta(ge=0, le=MAX_PILE)]


class _Side(Record):
    duel: _Names | str
    prepared: _Names | str = []
    swapped: str = ""
    hand: _Pile = 0
    online: _Pile = 10
    offline: _Pile = 0
    port: _Names = []
    points: Annotated[int, Meta(ge=0)] = 0
    done: bool = False
    digivolved: bool = False
    played: _Names | None = None
    sealed: _Names = []


class _Position(Record):
    p1: _Side
    p2: _Side
    format: Literal["digibattle", "standard"] = "digibattle"
    phase: Literal["digivolve", "battle", "regroup"] = "digivolve"
    step: Literal["discard", "prepare"] = "discard"
    turn: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    first: PlayerName = "p1"
    to_move: PlayerName | None = None
    options: NamedOptions = msgspec.field(default_factory=NamedOptions)
    play_order: list[PlayerName] | None = None
    seed: int = 0
    chance: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(min_length=6, max_length=6)] | None = (
        None
    )


def read_still(written: Mapping[str, Any]) -> DigiTable:
    return read_position(written, strict=False)


def read_position(written: Mapping[str, Any], *, strict: bool = True) -> DigiTable:
    position = read_record(written, _Position)
    table = DigiTable(
        Chance(position.seed, position.chance or unused()), msgspec.to_builtins(position.options)
    )
    table.turn, table.first_player = position.turn, PLAYERS.index(position.first)
    table.phase = position.step if position.phase == "regroup" else position.phase
    for player, side in enumerate((position.p1, position.p2)):
        _read_side(table, player, side, written[PLAYERS[player]], strict)
    waiting = [
        player
        for player in (table.first_player, 1 - table.first_player)
        if not table.sides[player].done
    ]
    table.player = PLAYERS.index(position.to_move) if position.to_move else (*waiting, 0)[0]
    if strict and table.player not in waiting:
        raise InputError("the player to move is done with this phase", line_of(written, "to_move"))
    if table.phase == "digivolve" and table.player != table.first_player:
        table.sides[table.first_player].done = True
    table.play_order = _play_order(table, position.play_order, line_of(written, "play_order"))
    return table


def _read_side(table: DigiTable, player: int, written: _Side, node: Any, strict: bool) -> None:
    def pile(key: str, names: list[str] | str | int) -> list[int]:
        listed = (
            [FILLER] * names
            if isinstance(names, int)
            else [names]
            if isinstance(names, str)
            else names
        )
        cards = []
        for index, name in enumerate(filter(None, listed)):
            try:
                cards.append(table.add_card(catalogue().find(name), player))
            except InputError as error:
                raise error.at(line_of(node[key], index) or line_of(node, key)) from None
        return cards

    def require(key: str, holds: object, cause: str) -> None:
        if strict and not holds:
            raise InputError(cause, line_of(node, key))

    side, cards = table.sides[player], table.cards
    side.duel += pile("duel", written.duel)
    require(
        "duel",
        side.duel and cards[side.duel[0]].level == "rookie",
        "a Duel Zone starts with a Rookie",
    )
    if not side.duel or not all(cards[card].level for card in side.duel):
        raise InputError("only Digimon lie in a Duel Zone", line_of(node, "duel"))
    side.rookie += pile("swapped", written.swapped)
    require(
        "swapped",
        all(cards[card].level == table.digimon(player).level == "rookie" for card in side.rookie),
        "only a Rookie is swapped, and only for a Rookie",
    )
    prepared = sorted(pile("prepared", written.prepared), key=lambda card: cards[card].rank)
    require(
        "prepared",
        [cards[card].kind for card in prepared] in ([], ["digimon"], ["digimon", "digivolve"]),
        "one Digimon is prepared, with at most one Digivolve option",
    )
    face_down = "prepared" if prepared else "swapped"
    require(
        face_down,
        table.phase == "digivolve" or not (prepared or side.rookie),
        "cards lie face down only in the digivolve phase",
    )
    side.prepared += prepared[:1]
    side.prepared_option += prepared[1:]
    side.hand += pile("hand", written.hand)
    side.online += reversed(pile("online", written.online))
    side.offline += pile("offline", written.offline)
    side.port += pile("port", written.port)
    side.points, side.done, side.digivolved = written.points, written.done, written.digivolved
    require("points", side.points < table.named.target_score, "this player has won already")
    in_port = [cards[card].name for card in side.port if table.phase == "battle"]
    side.played = tuple(in_port if written.played is None else written.played)
    require(
        "sealed",
        not written.sealed or table.phase in ("discard", "prepare"),
        "choices are sealed only in a regroup",
    )
    for name in written.sealed:
        taken = [move.card for move in side.sealed]
        held = [
            card
            for card in side.hand + side.port
            if card not in taken and catalogue().is_written(cards[card], name)
        ]
        if not held:
            raise InputError(f"{name} is not in the hand", line_of(node, "sealed"))
        verb = (
            "swap" if table.phase == "prepare" and cards[held[0]].level == "rookie" else table.phase
        )
        side.sealed += (Move(verb, held[0]),)


def _play_order(
    table: DigiTable, owners: Sequence[str] | None, line: int | None
) -> tuple[int, ...]:
    """Left out, the players took turns, starting with the first player."""
    ports = [side.port[:] for side in table.sides]
    if owners is None:
        return tuple(
            sorted(
                ports[0] + ports[1],
                key=lambda card: (
                    ports[table.owners[card]].index(card),
                    table.owners[card] != table.first_player,
                ),
            )
        )
    if [owners.count(name) for name in PLAYERS] != [len(port) for port in ports]:
        raise InputError('"play_order" names the owner of each card in the Power Ports', line)
    return tuple(ports[PLAYERS.index(name)].pop(0) for name in owners)


def write_position(table: DigiTable) -> dict[str, Any]:
    def names(cards: Iterable[int]) -> list[str]:
        return [str(table.printings[card]) for card in cards]

    def written(side: Side) -> dict[str, Any]:
        optional = {
            "prepared": names(side.prepared + side.prepared_option),
            "swapped": "".join(names(side.rookie)),
            "done": side.done,
            "digivolved": side.digivolved,
            "sealed": names(move.card for move in side.sealed),
        }
        return {
            "duel": names(side.duel),
            "hand": names(side.hand),
            "online": names(reversed(side.online)),
            "offline": names(side.offline),
            "port": names(side.port),
            "points": side.points,
            "played": list(side.played),
        } | {key: value for key, value in optional.items() if value}

    regrouping = table.phase in ("discard", "prepare")
    return {
        "turn": table.turn,
        **({"phase": "regroup", "step": table.phase} if regrouping else {"phase": table.phase}),
        "first": PLAYERS[table.first_player],
        "to_move": PLAYERS[table.player],
        "options": msgspec.to_builtins(table.named),
        "p1": written(table.sides[0]),
        "p2": written(table.sides[1]),
        "play_order": [PLAYERS[table.owners[card]] for card in table.play_order],
        "seed": table.chance.seed,
        "chance": table.chance.uses[:],
    }
