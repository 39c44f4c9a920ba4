"""What has happened lately, for text that says "this turn", "last turn" or "once a game"."""

from playmat.pokemon.cards import Card
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, PokemonTable
from playmat.pokemon.traces import Deed, Happening


def note(
    table: PokemonTable, what: Happening, pokemon: Pokemon, name: str = "", amount: int = 0
) -> None:
    table.history += (
        Deed(what, table.turn, pokemon.owner, pokemon.printed, pokemon.spot, name, amount),
    )


def note_effect(scope: Scope, target: Pokemon, written: object) -> None:
    """An attack's effect on an opposing Pokémon. Only 1999 cards ask, so only theirs are kept."""
    if target.printed.is_of_1999 and scope.attack and target.owner != scope.player:
        table = scope.table
        table.history += (
            Deed("affected", table.turn, target.owner, target.printed, target.spot, effect=written),
        )


def note_card(table: PokemonTable, what: Happening, player: int, card: int) -> None:
    table.history += (Deed(what, table.turn, player, table.cards[card]),)


def recall(table: PokemonTable, what: Happening, player: int, turn: int) -> list[Deed]:
    return [
        deed
        for deed in table.history
        if deed.turn == turn and deed.what == what and deed.player == player
    ]


def has_just_devolved(table: PokemonTable, pokemon: Pokemon) -> bool:
    """No card lets such a Pokémon evolve, whatever it allows one that is newly played (P38)."""
    deeds = recall(table, "devolved", pokemon.owner, table.turn)
    return any(deed.spot == pokemon.spot for deed in deeds)


def last_turn_of(table: PokemonTable, player: int) -> int:
    return table.turn - (2 if player == table.player else 1)


def is_spent(table: PokemonTable, player: int, card: Card) -> bool:
    """Whether a player has had the once-a-game effect of a card of this name."""
    return any(
        (deed.what, deed.player, deed.card.name) == ("spent", player, card.name)
        for deed in table.history
    )


def forget(table: PokemonTable) -> None:
    """As a turn ends, keep what the next can ask about."""
    oldest = table.turn - 1
    if table.history:
        table.history = tuple(
            [deed for deed in table.history if deed.turn >= oldest or deed.what == "spent"]
        )
