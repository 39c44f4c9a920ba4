"""Digi-Battle games to test with."""

from playmat.digibattle.rules import DigiRules
from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.scenario import files
from playmat.storage.deck_library import open_deck


def new_game(seed=1, decks=("starter-1", "starter-2"), **options):
    return Game.start(DigiRules(), [open_deck(name).printings() for name in decks], seed, options)


def game_at(position):
    [scenario] = files.parse(f"playmat: 1\ngame: digibattle\n{position}")
    return scenario.start()


def names(game, cards):
    return [game.table.cards[card].name for card in cards]


def move(game, verb, name):
    """The move with the deciding player's card of that name, legal or not."""
    table = game.table
    return next(
        Move(verb, card)
        for card, player in enumerate(table.owners)
        if player == game.decision.player and table.cards[card].name == name
    )


def log(game, events, audience):
    lines = (
        game.rules.narrate(event.seen(audience), game.table.printings, ("Ann", "Bo"), 0)
        for event in events
    )
    return [str(line) for line in lines if line]
