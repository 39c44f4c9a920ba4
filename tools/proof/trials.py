"""Playing from one position towards one part of a card, with the invariants checked."""

from collections.abc import Callable
from random import Random

from playmat.engine.events import Event
from playmat.engine.game import Game
from playmat.engine.moves import DONE, NO, NOTHING, Move
from playmat.games import GAMES
from playmat.opponent.matches import checked
from playmat.pokemon.state import PokemonTable
from playmat.pokemon.view import View
from tools.proof.parts import Part, Witness

_TURNS = 3
_MOVES_A_TURN = 6
_MAX_ANSWERS = 400


class _WitnessedGame(Game[PokemonTable, View]):
    """The witness hears the game's own moves, and not those of the referee's copies."""

    def __init__(self, table: PokemonTable, witness: Witness) -> None:
        self._witness = witness
        witness.listening = True
        super().__init__(GAMES["pokemon"].rules, table)
        witness.listening = False

    def answer(self, move: Move, watcher: Callable[[Event], None] | None = None) -> list[Event]:
        self._witness.listening = True
        try:
            return super().answer(move, watcher)
        finally:
            self._witness.listening = False


class Trial:
    """With `patient`, play goes on at random for some turns until the part has had its chance."""

    def __init__(
        self, table: PokemonTable, witness: Witness, random: Random, *, patient: bool
    ) -> None:
        self._table, self._witness, self._random, self._patient = table, witness, random, patient
        self._game = _WitnessedGame(table, witness)
        self.moves: list[Move] = []

    def play(self) -> None:
        """Raises Broken, or whatever the rules raise."""
        game, part, table = self._game, self._witness.part, self._table
        is_chosen = part.is_attack or part.text.is_announced
        if is_chosen and not self._patient and not self._wanted(part):
            return
        referee = checked(GAMES["pokemon"], game, self._random.randrange(10_000))
        last_turn, moves_left, used = table.turn + _TURNS - 1, _MOVES_A_TURN, False
        while not game.over and table.turn <= last_turn:
            wanted = [] if used else self._wanted(part)
            if wanted and not (self._patient and self._random.random() < 0.3):
                move = self._random.choice(wanted)
                used = is_chosen and (move.verb != "play" or part.is_played)
            else:
                move = self._any_move(may_linger=moves_left > 0)
            turn = table.turn
            self._witness.hear(table, self._carry_out(move, referee.answer))
            moves_left = moves_left - 1 if table.turn == turn else _MOVES_A_TURN
            if used and part.lasts and table.turn != turn and not game.over:
                referee.check_position()
            if (used and not part.lasts) or (not is_chosen and self._may_stop(turn)):
                break

    def _may_stop(self, turn: int) -> bool:
        """A text that works by itself is followed at least to the end of a turn."""
        return self._witness.resolved and self._table.turn != turn

    def _carry_out(self, move: Move, answer: Callable[[Move], list[Event]]) -> list[Event]:
        game, events = self._game, []
        for _ in range(_MAX_ANSWERS):
            self.moves.append(move)
            events += answer(move)
            if game.over or game.decision.top_level:
                return events
            options = game.decision.options
            weights = [0.25 if option in (DONE, NO) else 1 for option in options]
            [move] = self._random.choices(options, weights)
        raise RuntimeError(f"one move asked for more than {_MAX_ANSWERS} answers")

    def _wanted(self, part: Part) -> list[Move]:
        table = self._table

        def uses_it(move: Move) -> bool:
            if move.verb == "stadium":
                return any(part.is_on(table.cards[card]) for card in table.stadium)
            if move.verb in ("attack", "ability"):
                return move.value == part.name and part.is_attack == (move.verb == "attack")
            return move.card != NOTHING and part.is_on(table.cards[move.card])

        return [] if self._game.over else list(filter(uses_it, self._game.decision.options))

    def _any_move(self, *, may_linger: bool) -> Move:
        by_verb: dict[str, list[Move]] = {}
        for move in self._game.decision.options:
            by_verb.setdefault(move.verb, []).append(move)
        closing = by_verb.pop("attack", by_verb["end"])
        del by_verb["end"]
        if by_verb and may_linger and self._random.random() < (0.7 if self._patient else 0.3):
            weights = [3 if verb == "play" else 1 for verb in by_verb]
            [moves] = self._random.choices(list(by_verb.values()), weights)
            return self._random.choice(moves)
        return self._random.choice(closing)
