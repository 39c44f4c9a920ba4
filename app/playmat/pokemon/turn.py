"""The course of a game: turns, and the moves within one (P25-P31)."""

from operator import attrgetter

from msgspec import structs

from playmat.engine.decisions import Decision
from playmat.engine.endings import Result
from playmat.engine.events import Event
from playmat.engine.limits import count_turn
from playmat.engine.moves import DONE, NOTHING, Move
from playmat.language import say
from playmat.pokemon import attacks, board, history, powers, queries, triggers
from playmat.pokemon.checkup import check_up, is_checkup_due
from playmat.pokemon.in_force import applying, in_force, own_scope
from playmat.pokemon.knock_outs import settle
from playmat.pokemon.legal import turn_decision
from playmat.pokemon.plays import other_half
from playmat.pokemon.scope import Scope
from playmat.pokemon.set_up import set_up
from playmat.pokemon.state import TURN_OVER, Pokemon, PokemonTable, Side

_IS_DOOMED = attrgetter("doomed")


async def play(table: PokemonTable) -> None:
    if table.turn == 0:
        await set_up(table)
        _begin_turn(table, table.first_player)
    while table.result is None:
        move = await (table.listed or turn_decision(table))
        table.steps = table.set_off = 0
        verb = move.verb
        if verb == "end":
            table.emit(Event("passed", table.player))
            # Only a position can leave a Knock Out waiting, and its first move clears that up.
            if not table.is_settled and any(map(_IS_DOOMED, table.pokemon)):
                await settle(table)
        elif verb == "attack":
            await _attack(table, str(move.value))
        else:
            await _ACTS[verb](table, move)
            if not table.is_settled or in_force(table).bears_on.settling:
                await settle(table, by=table.at(move.spot) if verb == "ability" else None)
            if TURN_OVER not in table.used:
                continue
        await _end_turn(table)
        if is_checkup_due(table):
            await check_up(table)
        _begin_turn(table, 1 - table.player)


def _begin_turn(table: PokemonTable, player: int) -> None:
    count_turn(table)
    table.player, table.used = player, ()
    for timed in table.timed:
        if timed.turn == table.turn:
            table.in_force = None
    table.emit(Event("turn", player, amount=table.turn))
    side = table.sides[player]
    if not side.deck:
        table.finish(Result(1 - player, ("no_cards",)))
    table.move(side.deck[-1:], side.deck, side.hand, "drew")


async def _end_turn(table: PokemonTable) -> None:
    """Effects for the end of the turn happen; then all that lasted for the turn is over (P107)."""
    table.used += (TURN_OVER,)
    index = in_force(table)
    if "end_of_your_turn" in index.triggers or "end_of_turn" in index.triggers:
        await _fire_last_effects(table)
        index = in_force(table)
    table.used = (TURN_OVER,)
    if "expires" in index.modifiers:
        _discard_expired(table)
    history.forget(table)
    for pokemon in table.sides[table.player].pokemon:
        if pokemon.used:
            pokemon.used = ()
    for side in table.sides:
        if side.knocked_out:
            _forget_knock_outs(side, table.turn)
    if table.timed:
        _age_timed_effects(table)
        await settle(table, in_checkup=True)


async def _fire_last_effects(table: PokemonTable) -> None:
    due = [
        each
        for each in triggers.waiting(table, ("end_of_your_turn", "end_of_turn"))
        if each.scope.player == table.player or each.power.when == "end_of_turn"
    ]
    await triggers.fire(table, table.player, due)
    await settle(table)


def _forget_knock_outs(side: Side, turn: int) -> None:
    side.knocked_out = tuple(each for each in side.knocked_out if each.turn == turn)


def _age_timed_effects(table: PokemonTable) -> None:
    """Those of this turn end, or are renewed for the next."""
    turn = table.turn
    if any(timed.turn <= turn for timed in table.timed):
        table.timed = tuple(
            timed if timed.turn > turn else structs.replace(timed, turn=turn + 1)
            for timed in table.timed
            if max(timed.turn, timed.until) > turn
        )
        table.in_force = None


def _discard_expired(table: PokemonTable) -> None:
    for pokemon in table.pokemon:
        if cards := [scope.card for _, scope in applying(table, "expires", pokemon, table.player)]:
            board.detach(table, pokemon, cards, table.sides[pokemon.owner].discard)


async def _use_stadium(table: PokemonTable, move: Move) -> None:
    card = table.stadium[0]
    table.used += ("stadium_effect",)
    effect = table.cards[card].script.announced[0]
    await powers.use(effect, Scope(table, table.player, card, "trainer"))


async def _use_ability(table: PokemonTable, move: Move) -> None:
    user = table.at(move.spot)
    assert user
    for ability in user.card.script.announced:
        if ability.name == move.value:
            await powers.use(ability, own_scope(table, user, ability))
            return


async def _play(table: PokemonTable, move: Move) -> None:
    card_id, side = move.card, table.sides[table.player]
    card = table.cards[card_id]
    if "play_needs_heads" in in_force(table).modifiers and _fumbles(table, card_id):
        return
    if move.spot != NOTHING:
        await _play_onto(table, card_id, move.spot)
    elif card.in_play.kind == "pokemon":
        await board.bench(table, card_id, side.hand, played=True)
    elif card.kind == "stadium":
        table.used += ("stadium",)
        board.play_stadium(table, [card_id, *other_half(table, card_id)], side.hand)
    else:
        if card.kind == "supporter":
            table.used += ("supporter",)
            history.note_card(table, "played", table.player, card_id)
        table.move((card_id,), side.hand, side.playing, "played")
        await powers.use(card.script.powers[0], Scope(table, table.player, card_id, "trainer"))
        table.move(side.playing, side.playing, side.discard, "cleared_away")


def _fumbles(table: PokemonTable, card: int) -> bool:
    """Whether a coin sends a card to the discard pile before it counts as played."""
    rules = applying(table, "play_needs_heads", table.player, table.cards[card])
    if not rules or table.flip(table.player):
        return False
    side = table.sides[table.player]
    table.move([card], side.hand, side.discard, "discarded")
    return True


async def _play_onto(table: PokemonTable, card: int, spot: int) -> None:
    hand, kind, target = table.sides[table.player].hand, table.cards[card].kind, table.at(spot)
    assert target
    if kind == "pokemon":
        await board.evolve(table, target, card, hand)
        return
    if kind not in ("tool", "item"):
        table.used += ("energy",)
    await board.attach(table, card, hand, target)


async def _retreat(table: PokemonTable, move: Move) -> None:
    """Discard Energy for the Retreat Cost, and move the replacement up (P56)."""
    side = table.sides[table.player]
    active, replacement = side.active, table.at(move.spot)
    assert active and replacement
    paid = []
    if cost := queries.retreat_cost(table, active):
        paid = await board.choose_energy(
            table, active.stack[-1], table.player, active, cost, "give_up", retreating=True
        )
    if "retreat" not in table.used:
        table.used += ("retreat",)
    board.announce(table, "retreated", active)
    for _ in applying(table, "retreat_needs_heads", active):
        if not table.flip(table.player):
            board.announce(table, "retreat_failed", active)
            return
    board.detach(table, active, paid, side.discard)
    must_flip = table.rulebook.confusion_hinders_retreat and active.turned == "confused"
    if must_flip and not table.flip(table.player, "confused"):
        table.used += ("retreat_failed",)
        board.announce(table, "retreat_failed", active)
        return
    await board.move_up(table, replacement, "promoted")


_ACTS = {"play": _play, "ability": _use_ability, "stadium": _use_stadium, "retreat": _retreat}
"""The moves after which the turn goes on."""


async def _attack(table: PokemonTable, name: str) -> None:
    attacker = table.sides[table.player].active
    assert attacker
    if not await _attack_once(table, attacker, name):
        return
    if table.is_active(attacker) and applying(table, "attack_twice", attacker):
        units, scope = queries.energy(table, attacker), attacks.attack_scope(table, attacker)
        again = {
            Move("attack", value=attack.name): attacks.forecast(attack, scope)
            for attack in attacker.card.script.attacks
            if attack.name == name and not attacks.refusal(table, attacker, attack, units)
        }
        prompt = say("You may attack a second time.")
        move = await Decision(
            table.player,
            "attack",
            prompt,
            [*again, DONE],
            "attack",
            source=scope.card,
            details=again,
        )
        if move != DONE:
            await _attack_once(table, attacker, str(move.value))


async def _attack_once(table: PokemonTable, attacker: Pokemon, name: str) -> bool:
    attack = next(each for each in queries.attacks_of(table, attacker) if each.name == name)
    hits = await attacks.use(table, attacker, attack)
    await settle(table, hits or (), by=attacker)
    return hits is not None
