"""Random legal decks and named options, for games that between them use every card."""

from random import Random

from playmat.digibattle.cards import Card
from playmat.digibattle.catalogue import catalogue
from playmat.digibattle.prospects import digivice_colours
from playmat.digibattle.set_up import DECK_SIZE
from playmat.opponent.digibattle import lines
from playmat.opponent.digibattle.card_sense import successors

_DRAFTS = 0.08


def random_deck(random: Random) -> tuple[str, ...]:
    """Whole lines up to a Mega, all from one or two Rookies, and then any cards at all."""
    cards = [card for each in catalogue().sets for card in each.cards]
    deck: dict[Card, None] = {}

    def add_line_to(new: Card) -> None:
        deck[new] = None
        bases = [card for card in cards if any(way.from_ == card.name for way in new.digivolves)]
        if bases:
            base = random.choice([card for card in bases if card in deck] or bases)
            helpers = lines.helpers(base, new, cards)
            deck.update(dict.fromkeys(random.sample(helpers, min(len(helpers), 3))))
            add_line_to(base)

    def add_any(count: int, choices: list[Card]) -> None:
        fresh = [card for card in choices if card not in deck]
        deck.update(dict.fromkeys(random.sample(fresh, min(count, len(fresh)))))

    add_line_to(random.choice([card for card in cards if card.level == "mega"]))
    if not any(card.level == "rookie" for card in deck):
        add_any(1, [card for card in cards if card.level == "rookie"])
    add_any(2, [card for card in cards if card.kind == "digivolve" and not digivice_colours(card)])
    add_any(random.randint(3, 7), [card for card in cards if not card.level])
    while len(deck) < DECK_SIZE - 2:
        steps = [new for base in deck for new in successors(base) if new not in deck]
        add_any(1, steps or cards)
    add_any(DECK_SIZE - len(deck), cards)
    return tuple(f"{card.name} {card.printings[0]}" for card in deck)


def random_options(random: Random) -> dict[str, bool | int | str]:
    """Each default is the likelier choice."""
    alternatives: dict[str, bool | int | str] = {
        "first_player": "coin",
        "youngest": random.choice(["p1", "p2"]),
        "reshuffle": "at_zero",
        "lasting_options": "discard",
        "payment": "hand",
        "target_score": random.randrange(100, 1000, 50),
    }
    options = {name: value for name, value in alternatives.items() if random.random() < 1 / 3}
    return options | {"draft": True} if random.random() < _DRAFTS else options
