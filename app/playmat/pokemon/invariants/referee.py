"""Holds a game of Pokémon to the rulebook's limits."""

from collections.abc import Hashable, Iterable
from typing import Any

from playmat.engine.events import Event
from playmat.engine.game import Game
from playmat.engine.invariants import Broken
from playmat.engine.moves import NOTHING, Move, Refusal
from playmat.pokemon import guises, legal, plays, queries
from playmat.pokemon.invariants import comparing
from playmat.pokemon.invariants.secrets import Secrets
from playmat.pokemon.invariants.turn_tally import TurnTally
from playmat.pokemon.state import Pokemon, PokemonTable
from playmat.pokemon.view import View
from playmat.pokemon.word_search import words_of

_BENCH_SIZE = 5
_NO_MOVE = Move("")


class PokemonReferee:
    state = staticmethod(comparing.state)

    def __init__(self, game: Game[PokemonTable, View]) -> None:
        self._game, self._table = game, game.table
        self._secrets, self._tally = Secrets(game.table), TurnTally(game.table)

    def hear(self, event: Event) -> None:
        self._secrets.hear(event)
        self._tally.hear(event)

    def hidden_from(self, audience: int) -> set[int]:
        return self._secrets.hidden_from(audience)

    def redealt(self, audience: int) -> PokemonTable:
        return self._secrets.redealt(audience)

    def meaning(self, table: Any, move: Move) -> Hashable:
        return comparing.meaning(table, move)

    def cards_in(self, view: View) -> Iterable[int]:
        cards = [*view.cards, view.stadium, *view.stadium_cards]
        for side in view.sides:
            cards += side.hand + side.discard + side.playing + side.aside
            for pokemon in side.pokemon:
                cards += pokemon.stack + pokemon.attached
        return cards

    def check(self) -> None:
        table = self._table
        if len(table.stadium) > 1 + any("two_part" in table.cards[c].tags for c in table.stadium):
            raise Broken("limits", "two Stadiums are in play")
        for pokemon in table.pokemon:
            self._check_pokemon(pokemon)
        if self._game.over:
            return
        decision = self._game.decision
        self._secrets.note(decision)
        if decision.top_level:
            self._check_at_rest()
            self._tally.check_at_rest()
            self._check_refusals()

    def _check_pokemon(self, pokemon: Pokemon) -> None:
        table, name = self._table, pokemon.card.name
        if not pokemon.stack or table.cards[pokemon.stack[-1]].in_play is not pokemon.printed:
            raise Broken("limits", f"{name} is not the top card of its stack")
        kinds = [table.cards[card].kind for card in pokemon.attached]
        if kinds.count("tool") > 1 + table.extra_tools:
            raise Broken("limits", f"{name} holds more than one Tool")
        if not all(table.cards[card].is_attachable for card in pokemon.attached):
            raise Broken("limits", f"{name} holds a card that is neither Energy nor a Tool")
        if pokemon.conditions and not table.is_active(pokemon):
            raise Broken("limits", f"{name} has a Special Condition on the Bench")
        if pokemon.damage < 0 or pokemon.damage % 10:
            raise Broken("limits", f"{name} has {pokemon.damage} damage")

    def _check_at_rest(self) -> None:
        """Between two moves of a turn, nothing is left half done."""
        table = self._table
        # A copy has no index of what is in force, so a stale one can't hide a fault.
        fresh = table.copy()
        guises.renew(fresh)
        if fresh.events or [type(s.hand) for s in fresh.sides] != [
            type(s.hand) for s in table.sides
        ]:
            raise Broken("limits", "a copy of a Pokémon or an open hand is out of date")
        for player, side in enumerate(fresh.sides):
            if side.playing or side.aside:
                raise Broken("limits", "a card lingers that was being played or was set aside")
            if side.active is None or not side.prizes:
                raise Broken("limits", "play goes on with no Active Pokémon or no Prize cards")
            if len(side.bench) > _BENCH_SIZE and len(side.bench) > self._largest_bench():
                raise Broken("limits", f"a Bench holds {len(side.bench)} Pokémon")
            if len(side.bench) > queries.bench_size(fresh, player):
                raise Broken("limits", f"a Bench holds {len(side.bench)} Pokémon")
        for pokemon in fresh.pokemon:
            if pokemon.doomed or pokemon.damage >= queries.max_hp(fresh, pokemon):
                raise Broken("limits", f"{pokemon.card.name} is in play with no HP left")
            if queries.tool_room(fresh, pokemon) < 0:
                raise Broken("limits", f"{pokemon.card.name} holds more than one Tool")
        for timed in table.timed:
            if timed.turn < table.turn or (timed.spot != NOTHING and not table.at(timed.spot)):
                raise Broken("limits", f"an effect of {table.cards[timed.card].name} lingers")

    def _largest_bench(self) -> int:
        table = self._table
        in_play = [*table.stadium, *(c for p in table.pokemon for c in p.stack + p.attached)]
        words = [word for card in in_play for word in words_of(table.cards[card])]
        return max([_BENCH_SIZE, *(word.size for word in words if word.word == "bench_size")])

    def _check_refusals(self) -> None:
        """A move of the turn is left out of the options exactly where some rule forbids it."""
        decision = self._game.decision
        last_resort = self._game.rules.why_not(self._table, decision, _NO_MOVE)
        for move in self._moves_to_try():
            reason = self._reason_against(move, last_resort)
            if decision.allows(move) == (reason is not None):
                meant = comparing.meaning(self._table, move)
                verdict = f'offered, though "{reason}"' if reason else "refused by no rule"
                raise Broken("decision", f"{meant} is {verdict}")

    def _moves_to_try(self) -> list[Move]:
        table = self._table
        side = table.sides[table.player]
        own, moves = side.pokemon, [legal.USE_STADIUM]
        for card in {table.cards[card]: card for card in side.hand}.values():
            if table.cards[card].needs_target:
                moves += [Move("play", card, pokemon.spot) for pokemon in own]
            else:
                moves.append(Move("play", card))
        for pokemon in own:
            abilities = pokemon.card.script.announced
            moves += [Move("ability", NOTHING, pokemon.spot, each.name) for each in abilities]
        moves += [Move("retreat", NOTHING, pokemon.spot) for pokemon in side.bench]
        return moves + [
            Move("attack", value=each.name) for each in queries.attacks_of(table, own[0])
        ]

    def _reason_against(self, move: Move, last_resort: Refusal) -> Refusal | None:
        """`why_not` always has something to say; its last resorts are no rule against a move."""
        table, game = self._table, self._game
        if move.verb == "play" and move.spot == NOTHING:
            return plays.card_refusal(table, move.card)
        reason = game.rules.why_not(table, game.decision, move)
        no_bench = move.verb == "retreat" and reason.rule == "P57" and not reason.reason.slots
        return None if no_bench or reason == last_resort else reason
