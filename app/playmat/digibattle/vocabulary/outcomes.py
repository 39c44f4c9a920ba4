"""Effects that happen once: as a card is played or digivolved into, or as a duel ends."""

from typing import Annotated, Literal

from msgspec import Meta

from playmat.digibattle import piles
from playmat.digibattle.cards import KIND_NAMES, Kind
from playmat.digibattle.vocabulary.words import Conditional, Moment, Scope
from playmat.language import Phrase, any_of, noun, say

_Count = Annotated[int, Meta(ge=1, le=100_000)]


class DuelStopped(Exception):
    """Unwinds the battle when a card ends the duel with no result (D49)."""


class Score(Conditional):
    """Points, `when` the card is played or digivolved into, or on top of a win."""

    word = "score"
    amount: _Count
    when: Literal["play", "digivolve", "win"] = "play"

    def is_for(self, moment: Moment) -> bool:
        return moment == self.when

    def points(self) -> int:
        return self.amount

    def _sentence(self) -> Phrase:
        return {
            "play": say("Score {points} points now.", points=self.amount),
            "digivolve": say("Digivolving into it scores {points} points.", points=self.amount),
            "win": say("A win scores {points} more points.", points=self.amount),
        }[self.when]


class DoubleScore(Conditional):
    """Twice the chart's points for a win (D52)."""

    word = "double_score"
    moment = "win"

    def score_factor(self) -> int:
        return 2

    def _sentence(self) -> Phrase:
        return say("A win scores double from the chart.")


class Mill(Conditional):
    """The top of their Online goes Offline, `when` you win or lose (D53)."""

    word = "mill"
    count: _Count
    when: Literal["win", "lose"] = "win"

    def is_for(self, moment: Moment) -> bool:
        return moment == self.when

    def act(self, scope: Scope, target: int) -> None:
        them = 1 - scope.player
        emptied = piles.send_from_online(scope.table, them, self.count, "milled")
        piles.after_online_shrank(scope.table, them, emptied=emptied)

    def _sentence(self) -> Phrase:
        cards = noun("1 card", "{count} cards", self.count)
        if self.when == "win":
            return say("Winning sends {cards} from their Online Offline.", cards=cards)
        return say("Losing sends {cards} from their Online Offline.", cards=cards)


class KnockBack(Conditional):
    """In a tie, they are back to their Rookie (D56)."""

    word = "knock_back"
    moment = "tie"

    def act(self, scope: Scope, target: int) -> None:
        piles.fall_back(scope.table, 1 - scope.player)

    def _sentence(self) -> Phrase:
        return say("A tie puts them back to their Rookie.")


class Void(Conditional):
    """Send an option of one of these `kinds` from their Power Port Offline (D46)."""

    word = "void"
    moment = "play"
    kinds: tuple[Kind, ...]

    def targets(self, scope: Scope) -> list[int]:
        return [
            card for card in scope.their_side.port if scope.table.cards[card].kind in self.kinds
        ]

    def act(self, scope: Scope, target: int) -> None:
        scope.table.move([target], scope.their_side.port, scope.their_side.offline, "voided")

    def _sentence(self) -> Phrase:
        return say(
            "Void {kinds:a} of theirs.", kinds=any_of([KIND_NAMES[kind] for kind in self.kinds])
        )


class Downgrade(Conditional):
    """Send either player's fighting Champion Offline (D45)."""

    word = "downgrade"
    moment = "play"

    def targets(self, scope: Scope) -> list[int]:
        fighting = (scope.their_side.duel[-1], scope.side.duel[-1])
        return [card for card in fighting if scope.table.cards[card].level == "champion"]

    def act(self, scope: Scope, target: int) -> None:
        piles.fall_back(scope.table, scope.table.owners[target])

    def _sentence(self) -> Phrase:
        return say("Put a fighting Champion, theirs or yours, back to its Rookie.")


class StopDuel(Conditional):
    """End the duel with no result (D49)."""

    word = "stop_duel"
    moment = "play"

    def act(self, scope: Scope, target: int) -> None:
        raise DuelStopped

    def _sentence(self) -> Phrase:
        return say(
            "Call the duel off: nobody scores or falls back, and both Power Ports are emptied."
        )
