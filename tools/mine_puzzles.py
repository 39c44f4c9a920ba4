"""Finds positions for Pokémon puzzles: `python -m tools.mine_puzzles DIR --games 64`.

It takes the board before a game's winning attack, takes some of that board apart, deals decoys into
the hand, and keeps what an exhaustive search can win in three moves or more. `hard` has no part.
"""

import argparse
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

from playmat.catalogue.yaml_files import FORMAT_VERSION, write_document
from playmat.engine.aids import Played
from playmat.engine.game import Game
from playmat.engine.sampling import Sampler
from playmat.games import GAMES
from playmat.opponent.matches import Pairing
from playmat.opponent.pokemon.card_sense import FINDING_WORDS, word_names
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits import habit
from playmat.opponent.pokemon.habits.deck_plan import plan_of
from playmat.pokemon.move_writing import write_moves
from playmat.pokemon.state import PokemonTable, Side
from playmat.scenario import files, running
from tools.check_puzzles import Line, PokemonGame, Search, TooLarge
from tools.strength import tournament_decks

POKEMON = GAMES["pokemon"]
_TACTICS = {"pull_in", "switch", "during", "damage_dealt", "move_attached", "retreat_cost", "take"}


def before_the_win(pairing: Pairing, seed: int) -> PokemonTable | None:
    game, last = pairing.start(seed), None
    plans = [plan_of(game.table, player) for player in (0, 1)]
    while not game.over and game.table.turn < 40:
        move = habit(game, plans[game.decision.player])
        if game.decision.top_level:
            last = game.table.copy() if move.verb == "attack" else None
        game.answer(move)
    won = game.result and game.result.winner == 0 and "prizes" in game.result.reasons
    return last if won and last and last.player == 0 else None


def _fetch(table: PokemonTable, random: Random, words: set[str]) -> None:
    side = table.sides[0]
    fitting = [
        (pile, card)
        for pile in (side.deck, side.discard)
        for card in pile
        if roles.vocabulary(table.cards[card]) & words
        and table.cards[card].kind != "pokemon"
        and not roles.vocabulary(table.cards[card]) & {"search", "look", "draw"}
    ]
    if fitting:
        pile, card = random.choice(fitting)
        table.move([card], pile, side.hand)


def _detach(table: PokemonTable, random: Random) -> None:
    side = table.sides[0]
    holder = max(side.pokemon, key=lambda each: len(each.attached) + random.random())
    if holder.attached:
        pile = random.choice([side.hand, side.hand, side.discard])
        table.move([random.choice(holder.attached)], holder.attached, pile)
        if pile is side.discard:
            _fetch(table, random, {"take", "move_attached"})


def _devolve(table: PokemonTable, random: Random) -> None:
    side = table.sides[0]
    pokemon = max(side.pokemon, key=lambda each: len(each.attached) + 2 * random.random())
    if len(pokemon.stack) > 1 and table.cards[pokemon.stack[-2]].stage == pokemon.card.stage - 1:
        table.move(pokemon.stack[-1:], pokemon.stack, side.hand)
        pokemon.card = table.cards[pokemon.stack[-1]]
        pokemon.damage = min(pokemon.damage, pokemon.card.hp - 10)


def _swap(side: Side, random: Random) -> None:
    if side.active and side.bench:
        place, active = random.randrange(len(side.bench)), side.active
        active.turned, active.poison, active.burned = None, 0, False
        side.active, side.bench[place] = side.bench[place], active


def _bench_the_attacker(table: PokemonTable, random: Random) -> None:
    _swap(table.sides[0], random)
    _fetch(table, random, {"switch", "retreat_cost", "free_retreat"})


def _hide_the_target(table: PokemonTable, random: Random) -> None:
    _swap(table.sides[1], random)
    _fetch(table, random, {"pull_in"})


def _heal_the_target(table: PokemonTable, random: Random) -> None:
    if target := table.sides[1].active:
        target.damage = max(0, target.damage - random.choice([20, 30, 50, 60]))
    _fetch(table, random, {"damage_dealt"})


def _unbench(table: PokemonTable, random: Random) -> None:
    side = table.sides[0]
    if bare := [each for each in side.bench if len(each.stack) == 1 and not each.attached]:
        side.bench.remove(pokemon := random.choice(bare))
        table.move(pokemon.stack[:], pokemon.stack, side.hand)


_SETBACKS: list[Callable[[PokemonTable, Random], None]] = [
    _heal_the_target,
    _unbench,
    _detach,
    _detach,
    _devolve,
    _bench_the_attacker,
    _hide_the_target,
]


def taken_apart(won: PokemonTable, random: Random) -> PokemonTable:
    table = won.copy()
    side = table.sides[0]
    table.used, table.timed = (), ()
    table.history = tuple(deed for deed in table.history if deed.turn < table.turn)
    kept = [card for card in side.hand if not roles.finds(table.cards[card])]
    hoards = plan_of(table, 0).hoards or plan_of(table, 0).fuel
    spare = [] if hoards else [card for card in side.hand if card not in kept[:1]]
    table.move(spare, side.hand, side.deck)
    for place in sorted(random.sample(range(len(_SETBACKS)), random.randint(3, 5))):
        _SETBACKS[place](table, random)
    _fetch(table, random, _TACTICS)
    for pokemon in side.pokemon:
        # Drawing is over, so that the puzzle lies in the cards on show.
        powers = [(p.name, word_names(p)) for p in pokemon.card.script.announced]
        spent = (name for name, words in powers if words & FINDING_WORDS and "take" not in words)
        pokemon.since, pokemon.used = 0, tuple(spent)
    table.chance.shuffle(0, side.deck)
    table.in_force = None
    return table


def is_forced(start: PokemonGame, line: Line) -> bool:
    """It names no hidden card, leaves p2 no choice, and wins whatever the deal and the coins."""
    own, other = start.table.sides
    if any(move.card in (*own.deck, *own.prizes) for move in line):
        return False
    hidden = [start.table.printings[card] for card in (*other.deck, *other.hand, *other.prizes)]
    for seed in range(8):
        game = Sampler(start, hidden).sample(seed)
        game.fix_coins((seed % 2 == 0,) * (8 - seed))
        for move in line:
            if game.over or game.decision.player != 0 or not game.decision.allows(move):
                return False
            game.answer(move)
        if not (game.result and game.result.winner == 0):
            return False
    return True


def written(start: PokemonGame, line: Line, name: str) -> tuple[int, str]:
    game, played = start.copy(), []
    for move in line:
        played.append(Played(game.table.copy(), game.decision, move))
        game.answer(move)
    table = start.table.copy()
    moves = write_moves(table, played)
    frame = {"playmat": FORMAT_VERSION, "game": "pokemon", "name": name}
    ending = {"moves": moves, "expect": {"winner": "p1"}}
    return len(moves), write_document(frame | POKEMON.notation.write_position(table) | ending)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=64)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--answers", type=int, default=3000, help="the limit of each search")
    arguments, decks = parser.parse_args(argv), tournament_decks("pokemon")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        random, (name, deck) = Random(seed), decks[seed % len(decks)]
        won = before_the_win(Pairing("pokemon", (deck, random.choice(decks)[1]), ("", "")), seed)
        if won is None:
            continue
        for attempt in range(3):
            start = Game(POKEMON.rules, taken_apart(won, random))
            with suppress(TooLarge):
                wins = Search(arguments.answers).shortest_wins(start, 7)
                if line := next((each for each in wins if is_forced(start, each)), None):
                    moves, text = written(start, line, name)
                    if moves >= 3 and not running.run(files.parse(text)[0]):
                        path = arguments.folder / f"{moves}-{name}-{seed}-{attempt}.yaml"
                        path.write_text(text, encoding="utf-8")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
