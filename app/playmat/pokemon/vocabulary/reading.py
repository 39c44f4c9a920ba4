"""Turning the written parts of a card into words."""

from typing import Any

from playmat.catalogue.errors import InputError
from playmat.catalogue.records import read_record
from playmat.catalogue.yaml_files import Mapping, line_of
from playmat.pokemon.cards import Attack, Card, Text
from playmat.pokemon.energy_types import LETTER_OF_TYPE
from playmat.pokemon.scripts import Script

# Importing a family's file is what makes its words known.
from playmat.pokemon.vocabulary import (  # noqa: F401
    amounts,
    attachments,
    conditions,
    copying,
    fetching,
    flow,
    hands,
    harm,
    modifiers,
    positions,
)
from playmat.pokemon.vocabulary.texts import AttackText, Power


def read_script(card: Card, written: Any = None) -> Script:
    """`written` is the card as its file has it, where mistakes are to be told by line."""
    if card.unsupported:
        return Script()
    if card.kind == "basic_energy":
        return Script(units=(LETTER_OF_TYPE[card.types[0]],))
    if card.kind == "pokemon":
        if _keys(card, written, Text):
            raise InputError(
                "a Pokémon's text belongs in an Ability or an attack", line_of(written)
            )
        texts: list[tuple[Any, Any]] = [
            (ability, written and written["abilities"][index])
            for index, ability in enumerate(card.abilities)
        ]
    else:
        texts = [(card, written)]
    powers = tuple(_read_power(text, node) for text, node in texts)
    attacks = tuple(
        read_record(_keys(attack, written and written["attacks"][index], Attack), AttackText)
        for index, attack in enumerate(card.attacks)
    )
    return Script(
        powers,
        tuple(power for power in powers if power.rules or power.when),
        tuple(power for power in powers if power.is_announced),
        attacks,
        tuple(card.provides),
    )


def _read_power(text: Any, node: Any) -> Power:
    keys = _keys(text, node, Text)
    if not keys.keys() & {"effect", "rules"} and not getattr(text, "provides", ""):
        cause = f'{text.name} has no "effect" or "rules"; write them or mark the card unsupported'
        raise InputError(cause, line_of(node))
    keys["name"] = text.name
    return read_record(keys, Power)


def _keys(record: Any, node: Any, shape: type[Text | Attack]) -> Mapping:
    """The fields of a record that belong to a shape, with the lines that they stood on."""
    keys = Mapping()
    keys.line, keys.lines = getattr(node, "line", 0), getattr(node, "lines", {})
    for field, key in zip(shape.__struct_fields__, shape.__struct_encode_fields__, strict=True):
        if (value := getattr(record, field)) is not None:
            keys[key] = value
    return keys
