"""Playing a card from the hand: what stops it, and the list of the plays that nothing stops."""

from collections.abc import Callable, Sequence

from playmat.engine.moves import Move, Refusal
from playmat.language import say
from playmat.pokemon import history, powers, queries, refusals
from playmat.pokemon.cards import Card
from playmat.pokemon.in_force import InForce, applying, in_force
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, PokemonTable

_BENCH_FULL = Refusal("P28", say("Your Bench is full."))
_NO_EVOLVING_YET = Refusal("P33", say("You can't evolve a Pokémon on your first turn."))
_ENERGY_USED = Refusal("P40", say("You have already attached an Energy this turn."))
_NO_SUPPORTER_YET = Refusal(
    "P30", say("The player who goes first can't play a Supporter on their first turn.")
)
_SUPPORTER_USED = Refusal("P47", say("You have already played a Supporter this turn."))
_STADIUM_USED = Refusal("P47", say("You have already played a Stadium this turn."))
_SAME_STADIUM = Refusal("P53", say("A Stadium of that name is already in play."))
_ONE_HALF = Refusal("P49", say("You need both halves of this Stadium in your hand."))
_WRONG_HOLDER = Refusal("P45", say("That card can't be attached to that Pokémon."))
_HAS_TOOL = Refusal("P51", say("That Pokémon already has a Tool."))
_ONLY_ON_ACTIVE = Refusal("C6", say("That card can be attached only to your Active Pokémon."))
_A_COPY = Refusal("P6", say("A Pokémon can't evolve while it is a copy of another."))


def legal_plays(
    scope: Scope, own: list[Pokemon], index: InForce
) -> tuple[list[Move], dict[int, int]]:
    """The plays of one card of each kind, and the twin of each of the others.

    A card of a `usual_kind` takes a short way through the checks, unless a rule in force is about
    plays. A checked game holds the short ways against `play_refusal`. One `scope` serves each
    Trainer in turn.
    """
    table = scope.table
    cards, used, all_checks = table.cards, table.used, index.bears_on.plays
    side, has_room = table.sides[scope.player], None
    has_bans = "cant_play" in index.modifiers and applying(table, "cant_play", scope.player)
    moves: list[Move] = []
    listed: dict[Card, int] = {}
    twins: dict[int, int] = {}
    for card_id in side.hand:
        card = cards[card_id]
        if card in listed:
            twins[card_id] = listed[card]
            continue
        listed[card] = card_id
        kind = card.usual_kind
        if kind in used:
            continue
        if all_checks or (has_bans and _ban(table, card)):
            moves += _checked_plays(table, card, card_id, own)
        elif kind == "item" or (kind == "supporter" and table.turn > 1):
            scope.card = card_id
            if not card.hindrance(scope):
                moves.append(Move("play", card_id))
        elif kind == "basic":
            if has_room is None:
                has_room = (
                    queries.has_bench_room(table, scope.player)
                    if "bench_size" in index.modifiers
                    else len(side.bench) < queries.BENCH_SIZE
                )
            if has_room:
                moves.append(Move("play", card_id))
        elif kind == "evolution":
            earlier = card.evolves_from
            for pokemon in own:
                if pokemon.card.name == earlier and not _evolution_refusal(table, card, pokemon):
                    moves.append(Move("play", card_id, pokemon.spot))
        elif kind == "energy":
            for pokemon in own:
                moves.append(Move("play", card_id, pokemon.spot))
        elif kind == "stadium":
            if not table.stadium or cards[table.stadium[0]].name != card.name:
                moves.append(Move("play", card_id))
        else:
            moves += _checked_plays(table, card, card_id, own)
    return moves, twins


def _checked_plays(table: PokemonTable, card: Card, card_id: int, own: list[Pokemon]) -> list[Move]:
    moves: list[Move] = []
    if card.stage and card.script.own_rules and _benches_itself(table, card):
        moves.append(Move("play", card_id))
    if card_refusal(table, card_id):
        return moves
    if not card.needs_target:
        return [Move("play", card_id)]
    if card.stage and not in_force(table).bears_on.plays:
        own = [pokemon for pokemon in own if pokemon.card.name == card.evolves_from]
    target_refusal = _TARGET_REFUSALS[card.kind]
    for pokemon in own:
        if not target_refusal(table, card, pokemon):
            moves.append(Move("play", card_id, pokemon.spot))
    return moves


def play_refusal(table: PokemonTable, card_id: int, target: Pokemon | None) -> Refusal | None:
    side = table.sides[table.player]
    if card_id not in side.hand:
        return Refusal("P27", say("That card is not in your hand."))
    card = table.cards[card_id]
    if refusal := card_refusal(table, card_id):
        return refusal
    if not card.needs_target:
        if card.in_play.is_basic_pokemon:
            return Refusal("P28", say("A Basic Pokémon goes on an empty place on your Bench."))
        return Refusal(
            "P48", say("{name} is played onto the table, not onto a Pokémon.", name=card.name)
        )
    if target is not None:
        return _TARGET_REFUSALS[card.kind](table, card, target)
    if card.stage:
        return Refusal(
            "P32",
            say(
                "{name} must be played onto your {earlier}.",
                name=card.name,
                earlier=card.evolves_from,
            ),
        )
    rule = {"tool": "P51", "item": "C6"}.get(card.kind, "P40")
    return Refusal(rule, say("{name} must be attached to one of your Pokémon.", name=card.title))


def card_refusal(table: PokemonTable, card_id: int) -> Refusal | None:
    """What stops a card in the hand, wherever it is played."""
    card = table.cards[card_id]
    return _ban(table, card) or _KIND_REFUSALS[card.kind](table, card, card_id)


def _ban(table: PokemonTable, card: Card) -> Refusal | None:
    if card.unsupported:
        return Refusal("P6", say("playmat can't play {name} yet.", name=card.name))
    for _, source in applying(table, "cant_play", table.player, card):
        return refusals.banned(card, table.cards[source.card])
    return None


def _benches_itself(table: PokemonTable, card: Card) -> bool:
    return (
        queries.says_of_itself(table, card, "benches_itself")
        and queries.has_bench_room(table, table.player)
        and not any(
            ban.value(source) for ban, source in applying(table, "cant_play", table.player, card)
        )
    )


def _pokemon_refusal(table: PokemonTable, card: Card, card_id: int) -> Refusal | None:
    if card.script.own_rules and queries.says_of_itself(table, card, "cant_be_played"):
        return refusals.banned(card, card)
    if card.stage:
        too_early = table.turn <= 2 and "evolve_first_turn" not in in_force(table).modifiers
        return _NO_EVOLVING_YET if too_early else None
    return None if queries.has_bench_room(table, table.player) else _BENCH_FULL


def _energy_refusal(table: PokemonTable, card: Card, card_id: int) -> Refusal | None:
    return _ENERGY_USED if "energy" in table.used else None


def _item_refusal(table: PokemonTable, card: Card, card_id: int) -> Refusal | None:
    if card.hp:
        return _pokemon_refusal(table, card.in_play, card_id)
    if card.attaches:
        return None
    return powers.refusal(card.script.powers[0], Scope(table, table.player, card_id, "trainer"))


def _supporter_refusal(table: PokemonTable, card: Card, card_id: int) -> Refusal | None:
    if table.turn == 1 and not card.script.powers[0].first_turn:
        return _NO_SUPPORTER_YET
    if "supporter" in table.used:
        return _SUPPORTER_USED
    return powers.refusal(card.script.powers[0], Scope(table, table.player, card_id, "trainer"))


def other_half(table: PokemonTable, card_id: int) -> list[int]:
    """The card in the hand that a two-card Stadium is played with, if there is one."""
    card, cards = table.cards[card_id], table.cards
    hand: Sequence[int] = table.sides[table.player].hand if "two_part" in card.tags else ()
    return [each for each in hand if cards[each].name == card.name and cards[each] is not card][:1]


def _stadium_refusal(table: PokemonTable, card: Card, card_id: int) -> Refusal | None:
    if card.script.own_rules and (rule := card.script.own_rules.get("replaces")):
        name = rule.value(Scope(table, table.player, card_id, "trainer"))
        if not queries.says_of_itself(table, card, "replaces"):
            return Refusal(
                "P49", say("{name} can only replace {other}.", name=card.name, other=name)
            )
        return None
    if "stadium" in table.used:
        return _STADIUM_USED
    if "two_part" in card.tags and not other_half(table, card_id):
        return _ONE_HALF
    same = table.stadium and table.cards[table.stadium[0]].name == card.name
    return _SAME_STADIUM if same else None


_KIND_REFUSALS: dict[str, Callable[[PokemonTable, Card, int], Refusal | None]] = {
    "pokemon": _pokemon_refusal,
    "basic_energy": _energy_refusal,
    "special_energy": _energy_refusal,
    "item": _item_refusal,
    "supporter": _supporter_refusal,
    "stadium": _stadium_refusal,
    "tool": lambda table, card, card_id: None,
}
"""What stops each kind of card in the hand, wherever it is played."""


def _evolution_refusal(table: PokemonTable, card: Card, target: Pokemon) -> Refusal | None:
    if card.evolves_from != target.card.name and not applying(table, "evolves_as", target, card):
        return refusals.wrong_stage(card, target.card)
    if target.true_card:
        return _A_COPY
    if table.turn > 2 and target.since != table.turn:
        return None
    if history.has_just_devolved(table, target):
        return refusals.new_this_turn(target.card)
    if applying(table, "evolve_first_turn", target):
        return None
    if table.turn <= 2:
        return _NO_EVOLVING_YET
    return (
        None
        if applying(table, "evolve_early", target, card)
        else refusals.new_this_turn(target.card)
    )


def _holder_refusal(table: PokemonTable, card: Card, target: Pokemon) -> Refusal | None:
    for _, source in applying(table, "cant_attach", target):
        return refusals.banned(card, table.cards[source.card])
    return None if queries.may_hold(table, target, card) else _WRONG_HOLDER


def _tool_refusal(table: PokemonTable, card: Card, target: Pokemon) -> Refusal | None:
    for held in target.attached:
        if table.cards[held].kind == "tool":
            return None if queries.tool_room(table, target) > 0 else _HAS_TOOL
    return None


def _attached_item_refusal(table: PokemonTable, card: Card, target: Pokemon) -> Refusal | None:
    return _ONLY_ON_ACTIVE if card.attaches == "active" and not table.is_active(target) else None


_TARGET_REFUSALS = {
    "pokemon": _evolution_refusal,
    "tool": _tool_refusal,
    "item": _attached_item_refusal,
    "basic_energy": _holder_refusal,
    "special_energy": _holder_refusal,
}
"""What stops each kind of card from going onto one Pokémon."""
