"""No card is called supported unless some scenario really puts its text to work."""

from pathlib import Path

import pytest

from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.scripts import script
from playmat.scenario import files, running

FOLDER = Path(__file__).parents[1] / "scenarios"
IN_PLAY = "being in play"


def needed(card):
    """What a scenario has to show of a card: each is (how it shows, the text's name)."""
    for power in script(card).powers:
        if power.rules:
            yield IN_PLAY, ""
        if power.effect:
            yield ("ability", power.name) if card.kind == "pokemon" else ("effect", "")
    if card.kind not in ("pokemon", "basic_energy", "item", "supporter"):
        yield IN_PLAY, ""
    for attack in card.attacks:
        if attack != type(attack)(attack.name, attack.cost, attack.damage):
            yield "attack", attack.name


def shown(scenario):
    """(card, how, name) for all that a scenario uses. Refused moves and copies don't count."""
    outcome = running.play(scenario)
    table = scenario.table
    in_play = [*table.stadium]
    in_play += [card for each in table.pokemon for card in (each.stack[-1], *each.attached)]
    for event in outcome.events:
        if event.destination in ("play", "attached", "stadium"):
            in_play += event.cards
        elif event.kind == "played":
            yield table.cards[event.cards[0]], "effect", ""
        elif event.kind == "card_effect":
            yield table.cards[event.subject], "effect", ""
        elif event.kind in ("ability", "attack"):
            yield table.cards[event.subject], event.kind, event.name
    for card in in_play:
        yield table.cards[card], IN_PLAY, ""


def missing(cards, scenarios):
    seen = {each for scenario in scenarios for each in shown(scenario)}
    return sorted(
        {
            f"{card.name} {card.printings[0]}: {how} {name}".rstrip()
            for card in cards
            for how, name in needed(card)
            if (card, how, name) not in seen
        }
    )


def test_every_supported_text_is_used_in_a_scenario():
    scenarios = [
        scenario
        for path in sorted(FOLDER.rglob("*.yaml"))
        for scenario in files.load(path)
        if scenario.card_game.name == "pokemon"
    ]
    assert missing([card for card in catalogue().cards if not card.unsupported], scenarios) == []


@pytest.mark.parametrize(
    ("moves", "unused"),
    [
        (
            "[{play: Switch, refused: true}, {attack: Mind Bend, refused: true}]",
            [
                "Air Balloon BLK 79: being in play",
                "Enriching Energy SSP 191: being in play",
                "Enriching Energy SSP 191: effect",
                "Munkidori TWM 95: ability Adrena-Brain",
                "Munkidori TWM 95: attack Mind Bend",
                "Switch SVI 194: effect",
            ],
        ),
        (
            "[{play: Enriching Energy, onto: p1.active}, {ability: Adrena-Brain}]",
            [
                "Air Balloon BLK 79: being in play",
                "Munkidori TWM 95: attack Mind Bend",
                "Switch SVI 194: effect",
            ],
        ),
    ],
)
def test_a_card_that_is_only_held_or_refused_does_not_count(moves, unused):
    scenarios = files.parse(f"""
playmat: 1
game: pokemon
p1:
  active: {{card: Munkidori TWM 95, damage: 10, attached: [Darkness Energy]}}
  hand: [Switch, Air Balloon, Enriching Energy]
p2: {{active: Dreepy TWM 128}}
moves: {moves}
""")
    assert running.run(scenarios[0]) == []
    assert missing(set(scenarios[0].table.cards), scenarios) == unused
