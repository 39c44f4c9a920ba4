"""Games of every kind that the start screen deals."""

from random import Random

from playmat.storage.bundled_decks import bundled_decks
from playmat.storage.deck_library import playable_deck
from playmat.ui.start.game_choices import CHOICES
from playmat.ui.table.plan import Plan


def some_plan(whim: Random, game: str, opponent: str) -> Plan:
    """Two bundled decks of one format, under any of the start screen's choices."""
    decks, choices = [each for each in bundled_decks() if each.game == game], CHOICES[game]
    first = whim.choice(decks)
    second = whim.choice([each for each in decks if each.is_classic == first.is_classic])
    answers = {
        each.key: whim.choice(list(each.answers)) for each in (choices.main, *choices.others)
    }
    if whim.random() < 0.7:
        answers = {choices.main.key: answers[choices.main.key]}
    answers = choices.completed(answers)
    names = (first.name, second.name) if choices.needs_decks(answers) else ()
    return Plan(
        game,
        tuple(map(playable_deck, names)),
        opponent,
        choices.options(answers),
        whim.randrange(10**6),
        best_of=whim.choice((1, 1, 3)),
    )
