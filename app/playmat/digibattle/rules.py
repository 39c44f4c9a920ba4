"""Digi-Battle, in the shape that the engine asks of a game."""

from collections.abc import Sequence

from playmat.digibattle import (
    battle_phase,
    digivolve_phase,
    narration,
    regroup,
    sampling,
    set_up,
    view,
)
from playmat.digibattle.cards import Card
from playmat.digibattle.catalogue import catalogue
from playmat.digibattle.state import DigiTable
from playmat.engine.cards import Printing
from playmat.engine.chance import Chance
from playmat.engine.decisions import Decision
from playmat.engine.moves import Move, Refusal
from playmat.engine.table import Options
from playmat.language import say

DRAFTED_SET = "St"

OUT_OF_TURN = Move("out of turn")
"""Stands for any move by the player who is not deciding."""

_PICK_RULES = {"discard": "D43", "partner": "D27", "target": "D44"}


class DigiRules:
    """Its options are those of `NamedOptions`. A draft is dealt with no decks."""

    view = staticmethod(view.view)
    narrate = staticmethod(narration.narrate)
    explain = staticmethod(narration.explain)
    mend_sample = staticmethod(sampling.mend_sample)

    def deal(
        self, decks: Sequence[Sequence[Printing[Card]]], seed: int, options: Options
    ) -> DigiTable:
        table = DigiTable(Chance(seed), options)
        if table.named.draft:
            [starter] = [each for each in catalogue().sets if each.set == DRAFTED_SET]
            table.pool += [
                table.add_card(Printing(card, card.printings[0]), 0) for card in starter.cards
            ]
            return table
        for player, deck in enumerate(decks):
            if not any(printing.card.level == "rookie" for printing in deck):
                raise ValueError("a deck without a Rookie can't start")
            table.sides[player].online += table.add_deck(deck, player)
        return table

    async def play(self, table: DigiTable) -> None:
        if table.turn == 0 and table.result is None:
            await set_up.set_up(table)
        while table.result is None:
            if table.phase == "digivolve":
                await digivolve_phase.take_turn(table)
            elif table.phase == "battle":
                await battle_phase.take_turn(table)
            elif not await regroup.choose(table):
                continue
            elif table.phase == "discard":
                regroup.refill(table)
            else:
                regroup.lay_down(table)
                regroup.begin_duel(table)

    def why_not(self, table: DigiTable, decision: Decision, move: Move) -> Refusal:
        if move == OUT_OF_TURN:
            return _out_of_turn(table)
        if decision.kind == "rookie":
            return Refusal("D10", say("Only a Rookie can start."))
        check = {
            "draft": set_up.draft_refusal,
            "digivolve": digivolve_phase.refusal,
            "battle": battle_phase.refusal,
            "discard": regroup.refusal,
            "prepare": regroup.refusal,
        }.get(decision.kind)
        return (check and check(table, move)) or Refusal(
            _PICK_RULES.get(decision.purpose, "D41"),
            say("Not now. {prompt}", prompt=decision.prompt),
        )


def _out_of_turn(table: DigiTable) -> Refusal:
    if table.phase in ("discard", "prepare"):
        return Refusal("D59", say("You have made your choice for this step of the regroup."))
    if table.phase == "battle" and table.sides[1 - table.player].done:
        return Refusal("D40", say("You have passed, and a pass is final for this duel."))
    return Refusal("D39" if table.phase == "battle" else "D19", say("It is not your turn."))
