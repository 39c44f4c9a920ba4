"""A search for a win this turn that needs no luck: no card from the deck, and no coin."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count

from playmat.engine.moves import Move
from playmat.opponent.pokemon.habits.blows import PokemonGame
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.habits.turn import can_go_on_for_ever
from playmat.opponent.pokemon.rehearsal import Rehearsal
from playmat.opponent.pokemon.sketch import as_active
from playmat.pokemon import queries
from playmat.pokemon.state import PokemonTable

_PER_MOVE = 0.08
_SAMPLES_TO_AGREE = 5

Line = tuple[Move, ...]


def is_in_reach(table: PokemonTable, player: int, knock_outs: int) -> bool:
    """Whether so many Knock Outs could end the game."""
    theirs = sorted(each.card.prizes for each in table.sides[1 - player].pokemon)
    return len(theirs) == 1 or sum(theirs[-knock_outs:]) >= len(table.sides[player].prizes)


def looks_near(rehearsal: Rehearsal) -> bool:
    """Whether one Knock Out would win, and little is missing for it. Most wins start so."""
    table, player = rehearsal.game.table, rehearsal.player
    return is_in_reach(table, player, 1) and _nearness(rehearsal, rehearsal.game) > 0.45


def winning_move(rehearsal: Rehearsal, budget: int) -> Move | None:
    """The first move of such a win. The boards that look nearest to one are tried first."""
    root, stop = rehearsal.game, rehearsal.left - budget
    side = root.table.sides[rehearsal.player]
    unknown = {*side.deck, *side.prizes} - {*root.decision.shown}
    # Only the shortest line is sure to come nearer, where moves can undo each other.
    now = Insight(root, rehearsal.plan)
    may_circle = not root.table.rulebook.one_retreat or (
        root.decision.top_level and any(can_go_on_for_ever(now, m) for m in root.decision.options)
    )
    order, seen = count(), set[Hashable]()
    frontier: list[tuple[float, int, int, PokemonGame, Line]] = [(0, next(order), 0, root, ())]
    while frontier and rehearsal.left > stop:
        _, _, depth, start, so_far = heappop(frontier)
        for game, line in _next_boards(rehearsal, start, so_far, unknown, stop):
            if game.over:
                if _wins_anyhow(rehearsal, game, line):
                    return line[0]
            elif (key := _board(game.table)) not in seen:
                seen.add(key)
                to_take = len(game.table.sides[rehearsal.player].prizes)
                nearness = 0 if may_circle else _nearness(rehearsal, game) - 0.15 * to_take
                heappush(
                    frontier, (_PER_MOVE * depth - nearness, next(order), depth + 1, game, line)
                )
    return None


def _next_boards(
    rehearsal: Rehearsal, start: PokemonGame, so_far: Line, unknown: set[int], stop: int
) -> Iterator[tuple[PokemonGame, Line]]:
    """Each way through one move, to the end of the game or the next top-level decision."""
    turn = start.table.turn
    for move in _worth_trying(rehearsal, start, unknown):
        if rehearsal.left <= stop:
            return
        game, line = rehearsal.after(start, move), (*so_far, move)
        if game.over:
            yield game, line
        elif game.table.turn != turn:
            continue
        elif game.decision.top_level:
            yield game, line
        else:
            yield from _next_boards(rehearsal, game, line, unknown, stop)


def _worth_trying(rehearsal: Rehearsal, game: PokemonGame, unknown: set[int]) -> list[Move]:
    decision = game.decision
    if decision.player != rehearsal.player or decision.kind == "prize":
        return [rehearsal.habit(game)]
    known = [move for move in decision.options if move.card not in unknown]
    if decision.purpose == "counter" and decision.picked:
        return [rehearsal.habit(game)]
    if decision.kind == "cards" and (
        not known or (decision.purpose == "to_discard" and len(known) > 4)
    ):
        return [rehearsal.habit(game)]
    if decision.kind == "attached" and decision.picked:
        return known if decision.purpose == "spend" else [rehearsal.habit(game)]
    return sorted(known, key=lambda move: move.verb != "attack") or decision.options[:1]


def _wins_anyhow(rehearsal: Rehearsal, ended: PokemonGame, line: Line) -> bool:
    """Whether the line wins in other samples too, and with all tails and with all heads."""
    if not (ended.result and ended.result.winner == rehearsal.player):
        return False
    for number in range(1, _SAMPLES_TO_AGREE):
        game = rehearsal.sample(number).copy()
        if number < 3:
            game.fix_coins((number == 2,) * 12)
        rehearsal.left -= len(line)
        for move in line:
            if game.over:
                break
            game.answer(move if game.decision.allows(move) else rehearsal.habit(game))
        if not (game.result and game.result.winner == rehearsal.player):
            return False
    return True


def _board(table: PokemonTable) -> Hashable:
    cards, side = table.cards, table.sides[table.player]
    return (
        tuple(sorted(cards[card].sort_key for card in side.hand)),
        len(side.discard),
        frozenset(table.used),
        len(table.timed),
        len(table.history),
        tuple(table.stadium),
        tuple(each.active and each.active.spot for each in table.sides),
        frozenset(
            (
                each.card,
                each.spot if each.since < table.turn else 0,
                each.damage,
                each.used,
                each.conditions,
                tuple(sorted(cards[card].sort_key for card in each.attached)),
            )
            for each in table.pokemon
        ),
    )


def _nearness(rehearsal: Rehearsal, game: PokemonGame) -> float:
    """About 1 where an attack would win, and the less for each thing that is missing."""
    now = Insight(game, rehearsal.plan)
    table, needed, defender = now.table, len(now.side.prizes), now.their_side.active
    if defender is None:
        return 0
    blows = [0.0]
    hindrances = [0.0]
    for pokemon in now.side.pokemon:
        moving = 0 if pokemon is now.side.active else 0.15 + 0.15 * (now.price_of_moving is None)
        held = len(queries.energy(table, pokemon))
        with as_active(table, pokemon):
            for attack in queries.attacks_of(table, pokemon):
                if (short := now.energy_short(pokemon, attack)) <= 2:
                    blows.append(now.expected_damage(pokemon, attack))
                    hindrances.append(moving + 0.17 * short - 0.002 * held)
    can_pull = now.may_still("supporter") or any(card.kind == "item" for card in now.hand)
    best = 0.0
    for target in now.their_side.pokemon if can_pull else [defender]:
        share = 1 if not now.their_side.bench else min(1, target.card.prizes / needed)
        left, pulling = max(10, now.hp_left(target)), 0.15 * (target is not defender)
        for blow, hindrance in zip(blows, hindrances, strict=True):
            best = max(best, share * min(1, blow / left) - hindrance - pulling)
    return best
