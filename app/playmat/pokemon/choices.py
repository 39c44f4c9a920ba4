"""The choices that the rules and the cards ask of a player, one pick at a time.

A decision's `kind` says how it is answered:

    turn, set_up   a card to play, or another move of the turn
    cards          `pick` a card, in the hand or among those `shown`
    attached       `pick` a card attached to the Pokémon at a spot
    pokemon        `pick` a spot
    attack         an `attack` by name, of the Pokémon at a spot
    prize          `pick` a Prize card by its place in the pile
    number         `pick` a value
    option         `pick` one of several sentences, which `details` holds
    yes_no         `yes` or `no`
"""

from collections.abc import Callable, Iterable, Sequence

from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NO, NOTHING, YES, Move
from playmat.language import Phrase
from playmat.pokemon.cards import Card
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, PokemonTable


def fold(
    table: PokemonTable, ids: Iterable[int], verb: str = "pick", spot: int = NOTHING
) -> tuple[list[Move], dict[int, int]]:
    """A move for one card of each kind, and the twin of each of the others."""
    cards = table.cards
    listed: dict[Card, int] = {}
    options, twins = [], {}
    for card_id in ids:
        card = cards[card_id]
        if card in listed:
            twins[card_id] = listed[card]
        else:
            listed[card] = card_id
            options.append(Move(verb, card_id, spot))
    return options, twins


def in_order(table: PokemonTable, ids: Iterable[int]) -> list[int]:
    """Sorted by card, which also hides the order that a deck was in."""
    return sorted(ids, key=table.ranks().__getitem__)


async def pick_cards(
    scope: Scope,
    player: int,
    eligible: list[int],
    prompt: Phrase,
    purpose: str,
    *,
    least: int,
    most: int,
    private: bool,
    shown: Sequence[int] = (),
    joining: Callable[[list[int], list[int], list[Card]], list[int]] | None = None,
) -> list[int]:
    """`joining` gives, for the cards picked, those of the rest that may go with them."""
    picked: list[int] = []
    so_far: list[Move] = []
    left = eligible
    while len(picked) < most:
        if picked:
            left = left[:]
            left.remove(picked[-1])
            if joining:
                left = joining(picked, left, scope.table.cards)
        if not left and not private:
            break
        options, twins = fold(scope.table, left)
        if len(picked) >= least or not options:
            options.append(DONE)
        move = await Decision(
            player,
            "cards",
            prompt,
            options,
            purpose,
            private,
            twins,
            shown,
            so_far,
            most - len(picked),
            scope.card,
        )
        if move.card == NOTHING:
            break
        picked.append(move.card)
        so_far = [*so_far, move]
    return picked


async def pick_pokemon(
    source: int,
    player: int,
    candidates: Sequence[Pokemon],
    prompt: Phrase,
    purpose: str,
    *,
    so_far: Sequence[Pokemon] = (),
    left: int = 1,
    private: bool = False,
) -> Pokemon:
    options = [Move("pick", NOTHING, pokemon.spot) for pokemon in candidates]
    picked = [Move("pick", NOTHING, pokemon.spot) for pokemon in so_far] if so_far else []
    move = await Decision(
        player,
        "pokemon",
        prompt,
        options,
        purpose,
        private,
        picked=picked,
        left=left,
        source=source,
    )
    return candidates[options.index(move)]


async def pick_pokemon_or_stop(
    scope: Scope,
    candidates: Sequence[Pokemon],
    prompt: Phrase,
    purpose: str,
    *,
    may_stop: bool,
    so_far: Sequence[Pokemon] = (),
) -> Pokemon | None:
    options = [Move("pick", NOTHING, pokemon.spot) for pokemon in candidates] + [DONE] * may_stop
    picked = [Move("pick", NOTHING, pokemon.spot) for pokemon in so_far]
    move = await Decision(
        scope.player, "pokemon", prompt, options, purpose, picked=picked, source=scope.card
    )
    return None if move == DONE else candidates[options.index(move)]


async def pick_several_pokemon(
    scope: Scope, candidates: list[Pokemon], count: int | None, prompt: Phrase, purpose: str
) -> list[Pokemon]:
    """That many different Pokémon, as far as there are any; all of them where count is None."""
    if count is None or count >= len(candidates) > 1:
        return candidates
    picked: list[Pokemon] = []
    while len(picked) < min(count, len(candidates)):
        others = [pokemon for pokemon in candidates if pokemon not in picked]
        left = count - len(picked)
        picked.append(
            await pick_pokemon(
                scope.card, scope.player, others, prompt, purpose, so_far=picked, left=left
            )
        )
    return picked


async def pick_attached(
    table: PokemonTable,
    source: int,
    player: int,
    holder: Pokemon,
    eligible: list[int],
    prompt: Phrase,
    purpose: str,
    *,
    so_far: Sequence[int] = (),
    left: int = 1,
    optional: bool = False,
) -> int | None:
    """One of a Pokémon's attached cards, or None where the player may stop and does."""
    options, twins = fold(table, eligible, "pick", holder.spot)
    if optional:
        options.append(DONE)
    picked = [Move("pick", card, holder.spot) for card in so_far]
    move = await Decision(
        player, "attached", prompt, options, purpose, False, twins, (), picked, left, source
    )
    return None if move == DONE else move.card


async def pick_number(
    source: int, player: int, numbers: Iterable[int], prompt: Phrase, purpose: str
) -> int:
    options = [Move("pick", value=number) for number in numbers]
    move = await Decision(player, "number", prompt, options, purpose, source=source)
    return int(move.value)


async def pick_option(
    source: int, player: int, choices: Sequence[tuple[str, Phrase]], prompt: Phrase, purpose: str
) -> int:
    """The index of one of several choices, each a name and a sentence."""
    options = [Move("pick", spot=index, value=name) for index, (name, _) in enumerate(choices)]
    details = {option: sentence for option, (_, sentence) in zip(options, choices, strict=True)}
    move = await Decision(
        player, "option", prompt, options, purpose, source=source, details=details
    )
    return move.spot


async def confirm(source: int, player: int, prompt: Phrase, purpose: str) -> bool:
    return await Decision(player, "yes_no", prompt, [YES, NO], purpose, source=source) == YES
