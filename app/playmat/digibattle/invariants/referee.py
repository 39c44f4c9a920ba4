"""Holds a game of Digi-Battle to the limits of its rules."""

from collections.abc import Iterable

from playmat.digibattle.invariants import comparing, secrets
from playmat.digibattle.invariants.duel_tally import DuelTally
from playmat.digibattle.state import DigiTable, Side
from playmat.digibattle.view import View
from playmat.engine.events import Event
from playmat.engine.game import Game
from playmat.engine.invariants import Broken

_HAND_SIZE = 10
_DECK_SIZE = 30
_SEALED_PHASES = ("rookie", "discard", "prepare")


class DigiReferee:
    state = staticmethod(comparing.state)
    meaning = staticmethod(comparing.meaning)

    def __init__(self, game: Game[DigiTable, View]) -> None:
        self._game, self._table = game, game.table
        self._phase = game.table.phase
        # The events that led to the first decision are past, so counting starts from there.
        self._tally: DuelTally | None = None

    def hear(self, event: Event) -> None:
        secrets.check_event(self._table, event)
        if self._tally:
            self._tally.hear(event)

    def hidden_from(self, audience: int) -> set[int]:
        return secrets.hidden_from(self._table, audience)

    def redealt(self, audience: int) -> DigiTable:
        return secrets.redealt(self._table, audience)

    def cards_in(self, view: View) -> Iterable[int]:
        cards = [*view.cards, *view.pool, *view.play_order]
        for side in view.sides:
            cards += side.hand + side.offline + side.duel + side.port
            cards += side.rookie + side.prepared + side.prepared_option
            cards += [move.card for move in side.sealed]
        return cards

    def check(self) -> None:
        table = self._table
        before, self._phase = self._phase, table.phase
        for side in table.sides:
            self._check_stack(side)
            self._check_face_down(side)
            if len(side.hand) > _HAND_SIZE:
                raise Broken("limits", f"a hand holds {len(side.hand)} cards")
            if before != table.phase == "prepare":
                self._check_refilled(side)
            if before == "draft" != table.phase:
                self._check_drafted(side)
        self._tally = self._tally or DuelTally(table)
        self._tally.check(None if self._game.over else self._game.decision)

    def _check_stack(self, side: Side) -> None:
        ranks = [self._table.cards[card].rank for card in side.duel]
        if ranks != list(range(len(ranks))):
            raise Broken("limits", "a Duel Zone does not rise from a Rookie, level by level")
        if not ranks and self._table.phase not in ("draft", "rookie"):
            raise Broken("limits", "a Duel Zone is empty")

    def _check_face_down(self, side: Side) -> None:
        table = self._table
        if side.sealed and table.phase not in _SEALED_PHASES:
            raise Broken("limits", f"a choice is still sealed in the {table.phase} phase")
        if not (side.rookie or side.prepared or side.prepared_option):
            return
        if table.phase != "digivolve" or side.done:
            raise Broken("limits", f"a card is still face down in the {table.phase} phase")
        if [table.cards[card].level for card in side.rookie] not in ([], ["rookie"]):
            raise Broken("limits", "what lies on the Rookie is not one Rookie")
        if side.rookie and len(side.duel) > 1:
            raise Broken("limits", "a Rookie lies on a Digimon that has digivolved")
        laid = [table.cards[card].kind for card in side.prepared + side.prepared_option]
        if laid not in ([], ["digimon"], ["digimon", "digivolve"]):
            raise Broken("limits", "what is prepared is not one Digimon with at most one option")

    @staticmethod
    def _check_refilled(side: Side) -> None:
        if len(side.hand) < _HAND_SIZE and (side.online or side.offline):
            raise Broken("limits", f"a hand holds {len(side.hand)} cards after drawing")

    def _check_drafted(self, side: Side) -> None:
        deck = [self._table.cards[card] for zone in side.zones for card in zone]
        if len(deck) != _DECK_SIZE or not any(card.level == "rookie" for card in deck):
            raise Broken("limits", "a drafted deck is not 30 cards with a Rookie")
