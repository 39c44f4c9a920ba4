"""What follows every move: Knock Outs, Prize cards, a winner, a new Active Pokémon (P88-P95)."""

from collections.abc import Sequence

from playmat.engine.decisions import Decision
from playmat.engine.endings import Result
from playmat.engine.events import EVERYONE, NOBODY
from playmat.engine.moves import NOTHING, Move
from playmat.language import noun, say
from playmat.pokemon import board, damage, guises, history, queries, triggers
from playmat.pokemon.choices import pick_attached, pick_pokemon
from playmat.pokemon.in_force import applying, in_force, may_lower, remember_locks
from playmat.pokemon.scope import Hit
from playmat.pokemon.state import Pokemon, PokemonTable
from playmat.pokemon.traces import KnockOut

_PROMOTE = say("Move a Benched Pokémon up to the Active Spot.")
_SHED = say("This Pokémon holds too many Tools. Choose one to discard.")
_SHRINK = say("Your Bench is too large. Choose a Pokémon to discard.")


async def settle(
    table: PokemonTable,
    hits: Sequence[Hit] = (),
    in_checkup: bool = False,
    by: Pokemon | None = None,
) -> None:
    """Bring the board to rest, in the order of P92. One step can call for another round.

    `by` is the Pokémon whose attack or Ability has just been used.
    """
    first, second = table.sides
    prizes_moved = not (first.prizes and second.prizes) or table.options.get("tiebreaker")
    while True:
        index = in_force(table)
        if index.bears_on.upkeep or table.has_guises or table.locks:
            _keep_up(table)
            index = in_force(table)
        changed = index.modifiers
        if "hp" in changed and may_lower(table, "hp"):
            at_risk = table.pokemon
        else:
            at_risk = [] if table.is_settled else _out_of_printed_hp(table)
        if at_risk and (fallen := [each for each in at_risk if _has_fallen(table, each)]):
            await knock_out(table, fallen, hits, in_checkup, by)
            prizes_moved = True
            continue
        both_active = first.active and second.active
        if prizes_moved or not both_active:
            _check_for_winner(table)
        stadium_owner, table.shrinks_first = table.shrinks_first, None
        may_overflow = (
            len(first.bench) > queries.BENCH_SIZE
            or len(second.bench) > queries.BENCH_SIZE
            or ("bench_size" in changed and may_lower(table, "bench_size"))
        )
        if may_overflow and await _shrink_benches(table, stadium_owner):
            continue
        if table.extra_tools and await _shed_tools(table):
            continue
        if both_active:
            # Whatever rests on a rule in force has to be looked at again after the next move.
            table.is_settled = not (
                at_risk or may_overflow or table.extra_tools or table.has_guises or table.locks
            )
            return
        for player in (1 - table.player, table.player):
            side = table.sides[player]
            if side.active is None and side.bench:
                promoted = await pick_pokemon(NOTHING, player, side.bench, _PROMOTE, "promote")
                await board.move_up(table, promoted, "promoted")


def _keep_up(table: PokemonTable) -> None:
    """Carry out the rules in force that act on the board, and not only answer a query."""
    changed = in_force(table).modifiers
    if table.has_guises or "transform" in changed or "open_hand" in changed:
        guises.renew(table)
        changed = in_force(table).modifiers
    if table.locks or "abilities" in changed:
        remember_locks(table)
    if "no_conditions" in changed:
        _cure_the_immune(table)
    if "only_on" in changed:
        _shed_misplaced(table)


def _out_of_printed_hp(table: PokemonTable) -> list[Pokemon]:
    spent = []
    for pokemon in table.pokemon:
        if pokemon.damage >= pokemon.card.hp or pokemon.doomed:
            spent.append(pokemon)
    return spent


def _has_fallen(table: PokemonTable, pokemon: Pokemon) -> bool:
    return pokemon.doomed or pokemon.damage >= queries.max_hp(table, pokemon)


def _cure_the_immune(table: PokemonTable) -> None:
    for side in table.sides:
        if active := side.active:
            for condition in active.conditions:
                rules = applying(table, "no_conditions", active, condition)
                if any(rule.value(scope) for rule, scope in rules):
                    damage.end_condition(table, active, condition)


def _shed_misplaced(table: PokemonTable) -> None:
    for pokemon in table.pokemon:
        if not pokemon.attached:
            continue
        cards = []
        for card in pokemon.attached:
            held = table.cards[card]
            if held.script.own_rules and not queries.may_hold(table, pokemon, held):
                cards.append(card)
        if cards:
            board.detach(table, pokemon, cards, table.sides[pokemon.owner].discard)


async def _shed_tools(table: PokemonTable) -> bool:
    """A Pokémon that has lost the right to several Tools keeps the one that its owner chooses."""
    shed = table.extra_tools = False
    for pokemon in table.pokemon:
        tools = [card for card in pokemon.attached if table.cards[card].kind == "tool"]
        table.extra_tools |= len(tools) > 1
        if queries.tool_room(table, pokemon) < 0:
            tool = await pick_attached(
                table, NOTHING, pokemon.owner, pokemon, tools, _SHED, "give_up"
            )
            assert tool is not None
            board.detach(table, pokemon, [tool], table.sides[pokemon.owner].discard)
            shed = True
    return shed


async def knock_out(
    table: PokemonTable,
    fallen: list[Pokemon],
    hits: Sequence[Hit] = (),
    in_checkup: bool = False,
    by: Pokemon | None = None,
) -> None:
    blows = {
        hit.target: hit for hit in hits if hit.lethal and hit.attacker.owner != hit.target.owner
    }
    owed = [0, 0]
    waiting = []
    for pokemon in fallen:
        if applying(table, "no_knock_out", pokemon):
            board.announce(table, "knocked_out", pokemon)
            continue
        blow = blows.get(pokemon)
        changes = applying(table, "prizes", pokemon, blow)
        more = sum(change.value(scope) for change, scope in changes if change.take_hold(scope))
        if not applying(table, "no_prizes", pokemon, blow):
            owed[1 - pokemon.owner] += max(0, pokemon.card.prizes + more)
        if blow:
            waiting += triggers.waiting(table, ("knocked_out_by_damage",), pokemon, blow)
        if by and by.owner != pokemon.owner:
            cause = blow or Hit(by, pokemon, 0, table.is_active(pokemon), lethal=True)
            waiting += triggers.waiting(table, ("knocked_out_by_pokemon",), pokemon, cause)
        if not in_checkup:
            table.sides[pokemon.owner].knocked_out += (
                KnockOut(table.turn, pokemon.printed, blow is not None),
            )
        board.announce(table, "knocked_out", pokemon)
    await triggers.fire(table, table.player, waiting)
    for pokemon in fallen:
        if pokemon.stack:
            board.remove(table, pokemon, table.sides[pokemon.owner].discard, "cleared_away")
    for player in (table.player, 1 - table.player):
        await take_prizes(table, player, owed[player])
        if owed[player] and not in_checkup:
            loser = next(pokemon for pokemon in fallen if pokemon.owner != player)
            history.note(table, "gave_prizes", loser, amount=owed[player])


async def take_prizes(table: PokemonTable, player: int, count: int) -> None:
    side = table.sides[player]
    if count >= len(side.prizes):
        table.move(side.face_up, side.prizes, side.hand, "prize", seen_by=EVERYONE)
        table.move(side.prizes[:], side.prizes, side.hand, "prize")
        return
    for left in range(count, 0, -1):
        options = [Move("pick", value=place) for place in range(len(side.prizes))]
        prompt = noun("Take a Prize card.", "Take {count} Prize cards.", left)
        move = await Decision(player, "prize", prompt, options, "prize", left=left)
        card = side.prizes[int(move.value)]
        seen_by = EVERYONE if card in side.face_up else NOBODY
        table.move([card], side.prizes, side.hand, "prize", seen_by=seen_by, spot=int(move.value))


async def _shrink_benches(table: PokemonTable, stadium_owner: int | None) -> bool:
    """P55. The owner of a Stadium that has just left play goes first, or else the turn's player."""
    first = table.player if stadium_owner is None else stadium_owner
    shrunk = False
    for player in (first, 1 - first):
        side = table.sides[player]
        while not queries.bench_holds(table, player, len(side.bench)):
            surplus = await pick_pokemon(NOTHING, player, side.bench, _SHRINK, "give_up")
            board.remove(table, surplus, side.discard)
            shrunk = True
    return shrunk


def _check_for_winner(table: PokemonTable) -> None:
    """Count each player's winning conditions: more wins, and as many is a tie (P117-P120)."""
    first, second = _ways_won(table, 0), _ways_won(table, 1)
    if len(first) != len(second):
        table.finish(Result(0, first) if len(first) > len(second) else Result(1, second))
    if first:
        table.finish(Result(None, tuple(dict.fromkeys(first + second))))


def _ways_won(table: PokemonTable, player: int) -> tuple[str, ...]:
    own, other = table.sides[player], table.sides[1 - player]
    ways: tuple[str, ...] = ()
    if not own.prizes:
        ways += ("prizes",)
    elif len(own.prizes) < len(other.prizes) and table.options.get("tiebreaker"):
        ways += ("tiebreaker",)
    if other.active is None and not other.bench:
        ways += ("no_pokemon",)
    return ways
