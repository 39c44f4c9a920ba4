"""Who may see which card (P113-P116), judged from the rulebook and not from how zones face."""

from typing import Any

from playmat.engine.decisions import Decision
from playmat.engine.events import Event, only
from playmat.engine.invariants import AUDIENCES, Broken
from playmat.engine.moves import NOTHING
from playmat.pokemon.cards import Card
from playmat.pokemon.state import PokemonTable
from playmat.pokemon.word_search import says, words_of
from playmat.pokemon.zones import OpenHand

_OPEN = ("discard", "playing", "aside", "stadium", "play", "attached")
_OWN = ("hand", "face_down")


def _reveals(word: Any) -> bool:
    if word.word == "take":
        return bool(word.from_ == "their_hand" or word.to == "shown")
    return word.word in ("see_their_hand", "discard", "special") or getattr(word, "reveal", False)


def _lies_open(table: PokemonTable, player: int) -> bool:
    """That a card keeps it so is checked whenever the board is at rest."""
    return isinstance(table.sides[player].hand, OpenHand)


class Secrets:
    def __init__(self, table: PokemonTable) -> None:
        self._table = table
        self._in_sight: tuple[set[int], set[int]] = (set(), set())
        """The hidden cards that an effect is showing to each player."""
        self._texts: set[Card] = set()
        """The cards whose text has been at work since the last top-level decision."""
        self._face_up = set(table.turned_up())
        """The Prize cards that were seen to be turned over, and have not left since."""

    def note(self, decision: Decision) -> None:
        if decision.top_level:
            self._in_sight, self._texts = (set(), set()), set()
        elif decision.source != NOTHING:
            self._texts.add(self._table.cards[decision.source])

    def hidden_from(self, audience: int) -> set[int]:
        hidden = {card for pile in self._hidden_piles(self._table, audience) for card in pile}
        hidden -= self._face_up
        for player in (0, 1):
            if audience & only(player):
                hidden -= self._in_sight[player]
        return hidden

    def redealt(self, audience: int) -> PokemonTable:
        table = self._table.copy()
        for player in (0, 1):
            piles = self._hidden_piles(table, audience, (player,))
            cards = [card for pile in piles for card in pile if card not in self._face_up]
            # Dealt from the middle on, few cards of a small pile stay in it.
            cards = cards[len(cards) // 2 :] + cards[: len(cards) // 2]
            for pile in piles:
                pile[:] = [card if card in self._face_up else cards.pop(0) for card in pile]
        for pokemon in table.pokemon if table.turn == 0 else ():
            pokemon.card = (
                pokemon.card if pokemon.true_card else table.cards[pokemon.stack[-1]].in_play
            )
        return table

    @staticmethod
    def _hidden_piles(
        table: PokemonTable, audience: int, players: tuple[int, ...] = (0, 1)
    ) -> list[list[int]]:
        piles: list[list[int]] = []
        for player in players:
            side = table.sides[player]
            piles += (side.deck, side.prizes)
            if not audience & only(player):
                piles += [] if _lies_open(table, player) else [side.hand]
                if table.turn == 0:
                    piles += [pokemon.stack for pokemon in side.pokemon]
        return piles

    def hear(self, event: Event) -> None:
        table = self._table
        if event.kind in ("played", "ability", "card_effect", "attack"):
            self._texts.update(
                table.cards[c] for c in (*event.cards, event.subject) if c != NOTHING
            )
        elif event.kind == "searched":
            self._in_sight[event.player].update(table.sides[event.player].deck)
        elif event.kind == "shuffled" and not self._stacks_the_deck():
            for seen in self._in_sight:
                seen.difference_update(table.sides[event.player].deck)
        elif event.kind == "looked":
            self._in_sight[event.player].update(event.cards)
        elif event.kind == "revealed":
            for seen in self._in_sight:
                seen.update(event.cards)
        elif event.kind == "prize_turned_up" and any(
            word.word in ("turn_prize_up", "special") for word in self._words()
        ):
            self._face_up.update(event.cards)
        for audience in AUDIENCES if event.cards else ():
            cards = set(event.seen(audience).cards) - {NOTHING}
            if cards and not self._may_see(event, audience):
                name = table.printings[min(cards)]
                raise Broken("secrets", f'"{event.kind}" shows {name} to audience {audience}')
        if event.source == "prizes" and event.destination:
            self._face_up.difference_update(event.cards)
        if event.subject != NOTHING and event.subject not in event.cards:
            owner = table.sides[table.owners[event.subject]]
            in_hiding = event.subject in owner.deck + owner.hand + owner.prizes
            if in_hiding and table.cards[event.subject] not in self._texts:
                name = table.printings[event.subject]
                raise Broken("secrets", f'"{event.kind}" is about the hidden {name}')

    def _may_see(self, event: Event, audience: int) -> bool:
        is_owner = bool(audience & only(event.player))
        places = (event.source, event.destination)
        if event.kind in ("mulligan", "turned_up") or any(place in _OPEN for place in places):
            return True
        if self._face_up.issuperset(event.cards):
            return True
        if is_owner and any(place in _OWN for place in places):
            return True
        if "hand" in places and event.kind != "looked" and _lies_open(self._table, event.player):
            return True
        if event.kind == "revealed":
            return any(_reveals(word) for word in self._words())
        if event.kind == "looked":
            return is_owner and any(
                word.word in ("look", "peek", "special") for word in self._words()
            )
        if any(
            audience & only(player) and seen.issuperset(event.cards)
            for player, seen in enumerate(self._in_sight)
        ):
            return True
        if all(seen.issuperset(event.cards) for seen in self._in_sight):
            return True
        return event.kind == "moved" and self._proves_a_kind(event)

    def _words(self) -> list[Any]:
        """The words that may be at work, those of borrowed texts among them."""
        table, texts = self._table, self._texts
        in_play = {
            table.cards[card] for each in table.pokemon for card in each.stack + each.attached
        }
        if any(says(card, "copy_found") for card in texts):
            texts = set(table.cards)
        elif any(
            says(card, "copy_attack", "extra_attacks", "transform") for card in texts | in_play
        ):
            texts = texts | in_play
        return [word for card in texts for word in words_of(card)]

    def _stacks_the_deck(self) -> bool:
        """Cards that are found for the top of the deck are held through its shuffle."""
        words = self._words()
        return any(word.word == "search" and word.to == "deck_top" for word in words)

    def _proves_a_kind(self, event: Event) -> bool:
        """A card that a text asked for by its kind is shown to both players."""
        if any(word.word == "special" for word in self._words()):
            return True
        kinds = [
            kind
            for word in self._words()
            if word.word in ("search", "look", "take")
            for kind in word.one_each or (word.cards, word.or_one or word.cards)
            if not kind.is_any_card
        ]
        cards = self._table.cards
        return all(any(kind.matches(cards[card]) for kind in kinds) for card in event.cards)
