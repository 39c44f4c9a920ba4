"""Turning the written parts of a card into words."""

from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from playmat.catalogue.errors import InputError
from playmat.catalogue.records import read_record
from playmat.catalogue.yaml_files import Mapping, line_of
from playmat.pokemon.cards import Attack, Card, Text
from playmat.pokemon.energy_types import LETTER_OF_TYPE, units_of
from playmat.pokemon.scripts import Script
from playmat.pokemon.vocabulary.texts import AttackText, Power, TrainerText


def _learn_the_words() -> None:
    """Importing a file is what makes its words known, so a new family needs no list."""
    package = __name__.rpartition(".")[0]
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)


_learn_the_words()


def read_script(card: Card, written: Any = None) -> Script:
    """`written` is the card as its file has it, where mistakes are to be told by line."""
    if card.unsupported:
        return Script()
    if card.kind == "basic_energy":
        return Script(units=(LETTER_OF_TYPE[card.types[0]],))
    if written and card.in_play is not card:
        read_script(card.in_play, written)
    is_pokemon = card.kind == "pokemon" and not card.stands_in
    if is_pokemon and _keys(card, written, Text):
        raise InputError("a Pokémon's text belongs in an Ability or an attack", line_of(written))
    texts: list[tuple[Any, Any]] = [
        (ability, written and written["abilities"][index])
        for index, ability in enumerate(card.abilities if card.kind == "pokemon" else ())
    ]
    if not is_pokemon:
        texts.append((card, written))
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
        units_of(card.provides),
        {rule.query: rule for power in powers for rule in power.rules if rule.about_its_card},
        min((0 if attack.other_cost else len(attack.cost) for attack in attacks), default=0),
    )


def _read_power(text: Any, node: Any) -> Power:
    keys = _keys(text, node, Text)
    if not keys.keys() & {"effect", "rules"} and not getattr(text, "provides", ""):
        cause = f'{text.name} has no "effect" or "rules"; write them or mark the card unsupported'
        raise InputError(cause, line_of(node))
    keys["name"] = text.name
    return read_record(keys, TrainerText if isinstance(text, Card) and text.stands_in else Power)


def _keys(record: Any, node: Any, shape: type[Text | Attack]) -> Mapping:
    """The fields of a record that belong to a shape, with the lines that they stood on."""
    keys = Mapping()
    keys.line, keys.lines = getattr(node, "line", 0), getattr(node, "lines", {})
    for field, key in zip(shape.__struct_fields__, shape.__struct_encode_fields__, strict=True):
        if (value := getattr(record, field)) is not None:
            keys[key] = value
    return keys
