"""Digi-Battle's moves, picks and paths, as scenario files write them."""

from collections.abc import Mapping
from typing import Any, Literal

from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.records import Record, read_record
from playmat.digibattle import power, regroup
from playmat.digibattle.catalogue import catalogue
from playmat.digibattle.digivolve_phase import PASS
from playmat.digibattle.position import read_position, read_still, write_position
from playmat.digibattle.rules import OUT_OF_TURN
from playmat.digibattle.state import DigiTable
from playmat.engine.chance import Stream
from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NOTHING, Move
from playmat.engine.notation import PLAYERS, PlayerName


class _Move(Record):
    digivolve: str | None = None
    play: str | None = None
    pass_: Literal["turn"] | None = None
    discard: list[str] | str | None = None
    swap: str | None = None
    prepare: str | None = None
    with_: str | None = None
    end: Literal["regroup"] | None = None
    by: PlayerName | None = None

    def __post_init__(self) -> None:
        verbs = (
            self.digivolve,
            self.play,
            self.pass_,
            self.discard,
            self.swap,
            self.prepare,
            self.end,
        )
        if sum(verb is not None for verb in verbs) != 1:
            raise ValueError(
                "a move has exactly one of digivolve, play, pass, discard, swap, prepare and end"
            )
        if self.with_ and not self.prepare:
            raise ValueError('"with" goes with "prepare"')


class DigiNotation:
    read_position = staticmethod(read_position)
    read_still = staticmethod(read_still)
    write_position = staticmethod(write_position)

    def give_floor(self, table: DigiTable, written: Mapping[str, Any]) -> bool:
        by = read_record(written, _Move).by
        player = table.player if by is None else PLAYERS.index(by)
        if (
            player == table.player
            or table.phase not in ("discard", "prepare")
            or table.sides[player].done
        ):
            return False
        table.player = player
        return True

    def read_moves(
        self, table: DigiTable, decision: Decision | None, written: Mapping[str, Any]
    ) -> list[Move]:
        move, side = read_record(written, _Move), table.sides[table.player]
        taken = [sealed.card for sealed in side.sealed]

        def card(name: str, zone: list[int]) -> int:
            catalogue().check_known(name)
            held = (
                each
                for each in zone
                if each not in taken and catalogue().is_written(table.cards[each], name)
            )
            taken.append(next(held, NOTHING))
            return taken[-1]

        if move.by not in (None, PLAYERS[table.player]):
            return [OUT_OF_TURN]
        if move.digivolve:
            return [Move("digivolve", card(move.digivolve, side.prepared))]
        if move.play:
            return [Move("play", card(move.play, side.hand))]
        if move.swap:
            return [Move("swap", card(move.swap, side.hand))]
        if move.discard is not None:
            names = [move.discard] if isinstance(move.discard, str) else move.discard
            discards = [Move("discard", card(name, side.hand + side.port)) for name in names]
            return [*discards, DONE] if table.phase == "discard" else discards or [Move("discard")]
        if move.prepare:
            return _whole_preparation(
                table,
                [
                    Move("prepare", card(name, side.hand))
                    for name in (move.prepare, move.with_)
                    if name
                ],
            )
        if move.end:
            return [DONE] * (
                sum(not each.done for each in table.sides) + 2 * (table.phase == "discard")
            )
        return [PASS]

    def names(self, table: DigiTable, decision: Decision, option: Move, pick: int | str) -> bool:
        owner = table.owners[option.card]
        if option.card == table.sides[owner].duel[-1] and pick in (
            PLAYERS[owner],
            f"{PLAYERS[owner]}.top",
            f"{PLAYERS[owner]}.duel",
        ):
            return True
        return catalogue().is_written(table.cards[option.card], str(pick))

    def answered_by(self, decision: Decision) -> Literal["pick"]:
        return "pick"

    def default(self, decision: Decision) -> Move | None:
        """Where a price takes every card that is left, there is nothing to choose."""
        takes_all = decision.left >= len(decision.options) + len(decision.twins)
        return decision.options[0] if takes_all else None

    def look_up(self, table: DigiTable, path: str) -> object:
        table = _between_moves(table)
        shared = {
            "phase": "regroup" if table.phase in ("discard", "prepare") else table.phase,
            "turn": table.turn,
            "to_move": PLAYERS[table.player],
            "first": PLAYERS[table.first_player],
        }
        name, _, part = path.partition(".")
        if name not in PLAYERS:
            if path not in shared:
                raise InputError(unknown("path", path, [*shared, "winner", "p1.hand", "p2.hand"]))
            return shared[path]
        parts = _parts_of_side(table, PLAYERS.index(name))
        if part not in parts:
            raise InputError(unknown("part of a side", part, parts))
        return parts[part]

    def ignored(self, table: DigiTable) -> list[str]:
        return []


def _between_moves(table: DigiTable) -> DigiTable:
    """The rules turn a new Rookie up before they ask; in a file, its owner's move does."""
    if [event.kind for event in table.events[-2:]] != ["swapped", "cleared_away"]:
        return table
    swap, earlier = table.events[-2], table.copy()
    side = earlier.sides[swap.player]
    side.offline.remove(swap.subject)
    side.rookie += side.duel
    side.duel[:] = [swap.subject]
    return earlier


def _whole_preparation(table: DigiTable, moves: list[Move]) -> list[Move]:
    """Where what is laid is not complete, a Ready is added, to be refused with the reason."""
    if table.phase != "prepare" or any(move.card == NOTHING for move in moves):
        return moves
    trial = table.copy()
    trial.sides[table.player].sealed += tuple(moves)
    return [*moves, DONE] if regroup.refusal(trial, DONE) else moves


def _parts_of_side(table: DigiTable, player: int) -> dict[str, object]:
    """A sealed choice counts as made, which is how its player thinks of it."""
    side = table.sides[player]

    def sealed(*verbs: str) -> list[int]:
        return [move.card for move in side.sealed if move.verb in verbs]

    laid = sealed("discard", "swap", "prepare")
    zones = {
        "hand": [card for card in side.hand if card not in laid],
        "online": side.online,
        "offline": side.offline + sealed("discard"),
        "duel": side.duel,
        "swapped": side.rookie + sealed("swap"),
        "prepared": side.prepared + side.prepared_option + sealed("prepare"),
        "port": [card for card in side.port if card not in laid],
    }
    return {name: [table.printings[card] for card in cards] for name, cards in zones.items()} | {
        "top": table.printings[side.duel[-1]],
        "points": side.points,
        "power": power.power(table, player).total,
        "attack": power.attack_in_use(table, player),
        "abilities": sorted(power.abilities(table, player)),
        "shuffles": table.chance.uses[Stream.SHUFFLES + player],
    }
