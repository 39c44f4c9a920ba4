"""Changing all that a Digi-Battle player may not know."""

from random import Random

from playmat.digibattle.catalogue import catalogue
from playmat.engine.chance import Chance
from playmat.engine.moves import Move


def with_other_secrets(game, random):
    """Another order of Online and other coins; for the other player, other cards and choices."""
    twin, me = game.copy(), game.decision.player

    def change(table):
        random = Random(seed)
        random.shuffle(table.sides[me].online)
        them, printings = table.sides[1 - me], table.printings[:]
        for card in them.online + them.hand + them.rookie + them.prepared + them.prepared_option:
            printings[card] = catalogue().find(random.choice(catalogue().cards).printings[0])
        table.reprint(printings)
        if them.done and table.phase == "discard":
            them.sealed = tuple(Move("discard", card) for card in them.hand[::2])
        elif them.done and table.phase == "prepare":
            them.sealed = () if them.sealed else (Move("prepare", them.hand[0]),)
        table.chance = Chance(seed)

    seed = random.randrange(10**9)
    twin.edit(change)
    return twin
