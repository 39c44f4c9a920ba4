"""From two decks to the first turn (P16-P24)."""

from playmat.engine.decisions import Decision
from playmat.engine.events import EVERYONE, Event
from playmat.engine.moves import DONE, NO, NOTHING, YES
from playmat.language import noun, say
from playmat.pokemon import guises
from playmat.pokemon.choices import confirm, fold, pick_number
from playmat.pokemon.in_force import remember_locks
from playmat.pokemon.queries import BENCH_SIZE, says_of_itself
from playmat.pokemon.state import PokemonTable
from playmat.pokemon.zones import FaceDown, Stack

HAND_SIZE = 7
PRIZE_CARDS = 6


def draw(table: PokemonTable, player: int, count: int) -> list[int]:
    """As many as the deck has (P108)."""
    side = table.sides[player]
    cards = side.deck.top(count)
    table.move(cards, side.deck, side.hand, "drew")
    return cards


async def set_up(table: PokemonTable) -> None:
    toss_comes_last = table.rulebook.toss_comes_last
    if not toss_comes_last:
        await _choose_first_player(table)
    order = (table.first_player, 1 - table.first_player)
    for player in order:
        table.shuffle(player, table.sides[player].deck)
        draw(table, player, HAND_SIZE)
    while not any((keeps := {player: await _keeps(table, player) for player in order}).values()):
        for player in order:
            _mulligan(table, player)
    if table.rulebook.cards_for_a_mulligan:
        await _lay_out_after_mulligans(table, keeps)
    else:
        await _lay_out_around_mulligans(table, keeps)
    if toss_comes_last:
        await _choose_first_player(table)
    _turn_face_up(table)


async def _lay_out_after_mulligans(table: PokemonTable, keeps: dict[int, bool]) -> None:
    """Each mulligan that one player takes alone gives the other cards at once (C4)."""
    for player in keeps:
        while not keeps[player]:
            _mulligan(table, player)
            spare = len(table.sides[1 - player].deck) - _prize_count(table)
            if (most := min(table.rulebook.cards_for_a_mulligan, spare)) > 0:
                prompt = say("Your opponent took a mulligan. How many extra cards do you draw?")
                count = await pick_number(NOTHING, 1 - player, range(most + 1), prompt, "draw")
                draw(table, 1 - player, count)
            keeps[player] = await _keeps(table, player)
    for player in keeps:
        await _lay_out(table, player)


async def _lay_out_around_mulligans(table: PokemonTable, keeps: dict[int, bool]) -> None:
    """Only mulligans that one player takes alone give the other cards, and last of all (P22)."""
    order = list(keeps)
    surplus = [0, 0]
    for player in sorted(order, key=lambda player: not keeps[player]):
        while not keeps[player]:
            _mulligan(table, player)
            keeps[player] = await _keeps(table, player)
            surplus[player] += 1
        await _lay_out(table, player)
    for player in order:
        if most := min(surplus[1 - player], len(table.sides[player].deck)):
            prompt = noun(
                "Your opponent's mulligan lets you draw an extra card. How many do you draw?",
                "Your opponent's mulligans let you draw up to {count} extra cards. How many?",
                most,
            )
            count = await pick_number(NOTHING, player, range(most + 1), prompt, "draw")
            if extra := draw(table, player, count):
                await _place_pokemon(table, player, extra)


async def _lay_out(table: PokemonTable, player: int) -> None:
    side = table.sides[player]
    await _place_pokemon(table, player, side.hand[:])
    table.move(side.deck.top(_prize_count(table)), side.deck, side.prizes, "prizes_set")


def _prize_count(table: PokemonTable) -> int:
    return table.rulebook.tiebreaker_prizes if table.options.get("tiebreaker") else PRIZE_CARDS


async def _choose_first_player(table: PokemonTable) -> None:
    """The players may also have agreed on who starts."""
    if "first_player" in table.options:
        first = int(table.options["first_player"])
    else:
        winner = 0 if table.flip(0, "first_player") else 1
        table.emit(Event("won_toss", winner))
        goes_first = table.rulebook.toss_comes_last or await confirm(
            NOTHING, winner, say("You won the coin toss. Go first?"), "go_first"
        )
        first = winner if goes_first else 1 - winner
    table.first_player = table.player = first
    table.emit(Event("goes_first", first))


def _basics(table: PokemonTable, cards: list[int]) -> list[int]:
    return [card for card in cards if table.cards[card].is_basic_pokemon]


def _starters(table: PokemonTable, cards: list[int]) -> list[int]:
    """The cards that are no Basic Pokémon, and may yet start in the Active Spot."""
    with_ability = (
        card for card in cards if table.cards[card].stage and table.cards[card].abilities
    )
    return [card for card in with_ability if says_of_itself(table, table.cards[card], "may_start")]


async def _keeps(table: PokemonTable, player: int) -> bool:
    hand = table.sides[player].hand
    if _basics(table, hand):
        return True
    prompt = say("You hold no Basic Pokémon, but a card that may start. Keep this hand?")
    return (
        bool(_starters(table, hand))
        and await Decision(player, "yes_no", prompt, [YES, NO], "keep", True) == YES
    )


def _mulligan(table: PokemonTable, player: int) -> None:
    side = table.sides[player]
    table.move(side.hand[:], side.hand, side.deck, "mulligan", seen_by=EVERYONE)
    table.shuffle(player, side.deck)
    draw(table, player, HAND_SIZE)


async def _place_pokemon(table: PokemonTable, player: int, cards: list[int]) -> None:
    """An Active Pokémon if there is none, and then as many on the Bench as the player likes."""
    side = table.sides[player]
    while len(side.bench) < BENCH_SIZE:
        held = [card for card in cards if card in side.hand]
        starters = [] if side.active else _starters(table, held)
        options, twins = fold(table, _basics(table, held) + starters, "play")
        if side.active is None:
            prompt, purpose = (
                say("Drag a Basic Pokémon from your hand to the Active Spot."),
                "active",
            )
        else:
            prompt, purpose = (
                say("Drag any other Basic Pokémon to your Bench, then press Ready."),
                "bench",
            )
            options.append(DONE)
        move = await Decision(player, "set_up", prompt, options, purpose, True, twins)
        if move == DONE:
            return
        pokemon = table.new_pokemon(move.card, FaceDown())
        if side.active is None:
            side.active = pokemon
        else:
            side.bench.append(pokemon)
        table.move([move.card], side.hand, pokemon.stack, f"set_{purpose}", spot=pokemon.spot)


def _turn_face_up(table: PokemonTable) -> None:
    for pokemon in table.pokemon:
        pokemon.stack = Stack(pokemon.stack)
    table.in_force = None
    remember_locks(table)
    for player in (table.first_player, 1 - table.first_player):
        cards = tuple(pokemon.stack[0] for pokemon in table.sides[player].pokemon)
        table.emit(Event("turned_up", player, cards, informs=True))
    guises.renew(table)
