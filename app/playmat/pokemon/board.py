"""The ways in which Pokémon come, go, move and change, whichever rule or card is behind it."""

from collections.abc import Sequence

from playmat.engine.events import Event
from playmat.engine.zones import Zone
from playmat.language import say
from playmat.pokemon import history, queries, triggers
from playmat.pokemon.choices import pick_attached
from playmat.pokemon.energy_types import LETTER_OF_TYPE, Type
from playmat.pokemon.in_force import applying, in_force, remember_locks
from playmat.pokemon.reindexing import after_a_switch, with_card, without_cards
from playmat.pokemon.state import TURN_OVER, Pokemon, PokemonTable
from playmat.pokemon.zones import Attached, Hand, Stack


def announce(
    table: PokemonTable, kind: str, pokemon: Pokemon, amount: int = 0, name: str = ""
) -> None:
    table.emit(
        Event(
            kind,
            pokemon.owner,
            subject=pokemon.stack[-1],
            spot=pokemon.spot,
            amount=amount,
            name=name,
        )
    )


async def bench(table: PokemonTable, card: int, source: Zone, *, played: bool = False) -> Pokemon:
    """Put a Pokémon on its owner's Bench. Only a `played` one counts as from the hand (P67)."""
    pokemon = table.new_pokemon(card, Stack())
    table.sides[pokemon.owner].bench.append(pokemon)
    index = table.in_force
    table.move([card], source, pokemon.stack, "benched", spot=pokemon.spot)
    table.in_force = with_card(table, index, card, pokemon)
    if pokemon.owner == table.player:
        moments = ("benched", "benched_from_hand") if played else ("benched",)
        if waiting := triggers.waiting(table, moments, pokemon):
            await triggers.fire(table, table.player, waiting)
    return pokemon


async def evolve(table: PokemonTable, pokemon: Pokemon, card: int, source: Zone) -> None:
    earlier, index = pokemon.stack[-1], table.in_force
    _change_stage(table, pokemon, card)
    index = without_cards(table, index, (earlier,)) if table.in_force is index else None
    table.move([card], source, pokemon.own_stack(), "evolved", subject=earlier, spot=pokemon.spot)
    table.in_force = with_card(table, index, card, pokemon)
    if isinstance(source, Hand) and (
        waiting := triggers.waiting(table, ("evolved_from_hand",), pokemon)
    ):
        await triggers.fire(table, pokemon.owner, waiting)


def devolve(table: PokemonTable, pokemon: Pokemon, destination: Zone) -> None:
    top, under = pokemon.stack[-1], pokemon.stack[-2]
    _change_stage(table, pokemon, under)
    history.note(table, "devolved", pokemon)
    table.move(
        [top], pokemon.own_stack(), destination, "devolved", subject=under, spot=pokemon.spot
    )


def _change_stage(table: PokemonTable, pokemon: Pokemon, top: int) -> None:
    """Damage and attached cards stay; conditions and effects of attacks end (P34, P35, P38)."""
    pokemon.card, pokemon.since, pokemon.used = table.cards[top].in_play, table.turn, ()
    turned, confusion, table.is_settled = pokemon.turned, pokemon.confusion, False
    _recover(table, pokemon)
    # What its own Ability made of it goes with the card that had the Ability (P36).
    if table.timed:
        table.keep_timed(
            timed
            for timed in table.timed
            if not (timed.spot == pokemon.spot and timed.stays and timed.origin == "ability")
        )
    if turned == "confused" and applying(table, "stays_confused", pokemon):
        pokemon.turned, pokemon.confusion = turned, confusion


async def attach(table: PokemonTable, card: int, source: Zone, pokemon: Pokemon) -> None:
    index = without_cards(table, table.in_force, (card,)) if source.is_watched else table.in_force
    if table.cards[card].kind == "tool" and any(
        table.cards[held].kind == "tool" for held in pokemon.attached
    ):
        table.extra_tools, table.is_settled = True, False
    table.move(
        [card],
        source,
        pokemon.own_attached(),
        "attached",
        subject=pokemon.stack[-1],
        spot=pokemon.spot,
    )
    table.in_force = with_card(table, index, card, pokemon)
    if isinstance(source, Hand) and in_force(table).triggers:
        waiting = triggers.waiting(table, ("attached_from_hand",), pokemon)
        waiting = waiting and [each for each in waiting if each.scope.card == card]
        if "energy" in table.cards[card].traits:
            waiting += triggers.waiting(table, ("energy_from_hand",), pokemon)
        if waiting:
            await triggers.fire(table, pokemon.owner, waiting)


def detach(table: PokemonTable, pokemon: Pokemon, cards: Sequence[int], destination: Zone) -> None:
    index = without_cards(table, table.in_force, cards)
    table.move(
        cards,
        pokemon.own_attached(),
        destination,
        "detached",
        subject=pokemon.stack[-1],
        spot=pokemon.spot,
    )
    table.in_force = index


def make_active(table: PokemonTable, benched: Pokemon, kind: str = "switched") -> None:
    """Move a Benched Pokémon up. The Active Pokémon, if there is one, takes its place."""
    side = table.sides[benched.owner]
    place = side.bench.index(benched)
    old_spot = side.active.spot if side.active else benched.spot
    if side.active is None:
        del side.bench[place]
    else:
        side.bench[place] = side.active
        _recover(table, side.active)
    side.active = benched
    if "retreat_failed" in table.used and benched.owner == table.player:
        table.used = tuple(used for used in table.used if used != "retreat_failed")
    table.in_force = after_a_switch(table, table.in_force, benched.spot, old_spot)
    # One effect may change both Active Pokémon, and the first to arrive keeps its lock (P69).
    remember_locks(table)
    announce(table, kind, benched)


async def move_up(table: PokemonTable, benched: Pokemon, kind: str = "switched") -> None:
    """Make a Pokémon Active, with all that this sets off in its owner's turn."""
    old = table.sides[benched.owner].active
    make_active(table, benched, kind)
    if benched.owner == table.player and TURN_OVER not in table.used:
        history.note(table, "moved_up", benched)
        waiting = triggers.waiting(table, ("moved_up",), benched)
        if old:
            waiting += triggers.waiting(table, ("moved_to_bench",), old)
        if waiting:
            await triggers.fire(table, table.player, waiting)


def remove(
    table: PokemonTable, pokemon: Pokemon, destination: Zone, kind: str = "left_play"
) -> None:
    """Take a Pokémon out of play with every card on it (P94)."""
    side = table.sides[pokemon.owner]
    if side.active is pokemon:
        side.active = None
    else:
        side.bench.remove(pokemon)
    if table.timed:
        table.keep_timed(
            timed for timed in table.timed if pokemon.spot not in (timed.spot, timed.tied_to)
        )
    top = pokemon.stack[-1]
    pokemon.stack, pokemon.attached = Stack(pokemon.attached + pokemon.stack), Attached()
    index = without_cards(table, table.in_force, pokemon.stack)
    table.move(pokemon.stack[:], pokemon.stack, destination, kind, subject=top, spot=pokemon.spot)
    table.in_force = None if pokemon.true_card else index


def play_stadium(table: PokemonTable, cards: list[int], source: Zone) -> None:
    """One card, or the two halves of one Stadium."""
    discard_stadium(table)
    index = table.in_force
    table.move(cards, source, table.stadium, "played")
    table.in_force = with_card(table, index, cards[0], None)


def discard_stadium(table: PokemonTable) -> None:
    """It goes to its owner's pile, whoever sends it (P52)."""
    if table.stadium:
        owner = table.shrinks_first = table.owners[table.stadium[0]]
        index = without_cards(table, table.in_force, table.stadium)
        table.move(table.stadium[:], table.stadium, table.sides[owner].discard)
        table.in_force = index
        table.used = tuple(used for used in table.used if used != "stadium_effect")


def cure(pokemon: Pokemon) -> None:
    pokemon.turned, pokemon.poison, pokemon.burned = None, 0, False
    pokemon.confusion = 0


def _recover(table: PokemonTable, pokemon: Pokemon) -> None:
    """End its Special Conditions and the effects of attacks on it (P97, P110)."""
    cure(pokemon)
    if table.timed:
        table.keep_timed(
            timed
            for timed in table.timed
            if pokemon.spot not in (timed.spot, timed.tied_to)
            or timed.origin != "attack"
            or timed.stays
        )


async def choose_energy(
    table: PokemonTable,
    source: int,
    player: int,
    pokemon: Pokemon,
    worth: int,
    purpose: str,
    of_type: Type | None = None,
    *,
    retreating: bool = False,
) -> list[int]:
    """Cards worth that many units, or all there are; never more cards than units (P44, P57)."""
    units = energy_cards(table, pokemon, of_type)
    picked: list[int] = []
    paid = 0
    while len(picked) < min(worth, len(units)):
        left = [card for card in units if card not in picked]
        if paid < worth and retreating:
            prompt = say(
                "Discard {number} Energy to retreat {name}.",
                name=pokemon.card.name,
                number=worth - paid,
            )
        elif paid < worth:
            prompt = say(
                "Choose Energy from {name}: {number} to go.",
                name=pokemon.card.name,
                number=worth - paid,
            )
        elif retreating and not table.rulebook.may_overpay_retreat:
            break
        else:
            prompt = say("That is enough Energy. You may choose more.")
        card = await pick_attached(
            table,
            source,
            player,
            pokemon,
            left,
            prompt,
            purpose if paid < worth else "overpay",
            so_far=picked,
            left=worth - len(picked),
            optional=paid >= worth,
        )
        if card is None:
            break
        picked.append(card)
        paid += units[card]
    return picked


def energy_cards(
    table: PokemonTable, pokemon: Pokemon, of_type: Type | None = None
) -> dict[int, int]:
    """The attached cards that provide Energy (of a type), with how many units each."""
    counts = {}
    for card in pokemon.attached:
        units = queries.provided(table, pokemon, card)
        if count := sum(LETTER_OF_TYPE[of_type] in u for u in units) if of_type else len(units):
            counts[card] = count
    return counts
