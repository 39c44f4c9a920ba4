"""Digi-Battle's part of the aids for practice."""

from collections.abc import Sequence
from typing import Any

from playmat.digibattle import power
from playmat.digibattle.cards import Card
from playmat.digibattle.digivolve_phase import PASS
from playmat.digibattle.move_writing import write_moves
from playmat.digibattle.state import DigiTable
from playmat.engine.aids import Working
from playmat.engine.cards import Printing
from playmat.engine.decisions import Decision
from playmat.engine.events import Event
from playmat.engine.moves import DONE, Move
from playmat.engine.notation import PLAYERS
from playmat.engine.table import Options
from playmat.language import Phrase, say, tr


class DigiAids:
    deck = "online"
    write_moves = staticmethod(write_moves)

    first_blow_title = say("Duel of the first digivolution")

    def first_blow(self, events: Sequence[Event], player: int) -> int | None:
        kinds = [each.kind for each in events if each.player == player or each.kind == "turn"]
        return kinds[: kinds.index("digivolved")].count("turn") if "digivolved" in kinds else None

    def turn_title(self, turn: int, player: str) -> str:
        return tr("Duel {number}", number=turn)

    def starting(self, player: int) -> Options:
        return {"first_player": "youngest", "youngest": PLAYERS[player]}

    def forgone(self, table: DigiTable, decision: Decision, move: Move) -> list[Phrase]:
        others = [each for each in decision.options if each != move]
        if decision.kind == "digivolve" and move == PASS and others:
            return [say("digivolve")]
        if decision.kind == "battle" and move == PASS and others:
            own, theirs = (
                power.power(table, each).total for each in (table.player, 1 - table.player)
            )
            return [say("play a Power Option, and you are behind")] if own < theirs else []
        if decision.kind == "prepare" and move == DONE:
            laid = any(each.verb == "prepare" for each in decision.picked)
            could = any(each.verb == "prepare" for each in others)
            return [say("prepare a digivolution")] if could and not laid else []
        return []

    def workings(
        self,
        before: DigiTable | None,
        events: Sequence[Event],
        printings: Sequence[Printing[Card]],
        names: Sequence[str],
    ) -> list[Working]:
        """A duel is decided by a pass, which changes no power."""
        if before is None or not any(each.kind in ("duel_won", "duel_tied") for each in events):
            return []
        return [_working(before, player, name) for player, name in enumerate(names)]


def _working(table: DigiTable, player: int, name: str) -> Working:
    digimon, sum_ = table.digimon(player), power.power(table, player)
    opposing = table.digimon(1 - player)
    slots: dict[str, Any] = {"attack": digimon.attacks[sum_.colour][0], "other": opposing.name}
    why = (
        say("{attack}, the attack against {other}'s battle type", **slots)
        if sum_.colour == opposing.battle_type
        else say("{attack}, the attack that a Force FX chose", **slots)
    )
    changes = [
        (say("{card}: {change}", card=table.cards[each.card].name, change=each.sign), each.total)
        for each in sum_.changes
    ]
    title = say(
        "{digimon} ({player}): power {total}", digimon=digimon.name, player=name, total=sum_.total
    )
    return Working(title, [(why, sum_.base), *changes])
