"""Write docs/card-words.md from the code and the cards. `--fresh` picks all examples anew."""

import ast
import inspect
import json
import re
import sys
import textwrap
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

import msgspec
from msgspec import NODEFAULT, Struct, structs

from playmat.catalogue.records import Word
from playmat.pokemon.cards import Card
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.energy_types import TYPE_NAMES
from playmat.pokemon.vocabulary import reading  # noqa: F401  (makes the words known)
from playmat.pokemon.vocabulary.card_filters import (
    ANY_POKEMON,
    CardLimits,
    Cards,
    Kind,
    kind_nouns,
    typed_kind_nouns,
)
from playmat.pokemon.vocabulary.moments import Moment, describe_moment
from playmat.pokemon.vocabulary.rules.shapes import Limited, OnPokemon, Rule
from playmat.pokemon.vocabulary.selectors import SELF, Place, Selection, Spots
from playmat.pokemon.vocabulary.texts import AttackText, OtherCost, Power
from playmat.pokemon.vocabulary.words import (
    THIS_POKEMON,
    Amount,
    Condition,
    Effect,
    Modifier,
    QuotedModifier,
)

PAGE = Path(__file__).resolve().parents[1] / "docs" / "card-words.md"

FAMILIES = {"Effects": Effect, "Rules": Modifier, "Conditions": Condition, "Amounts": Amount}
_SHARED = (Rule, OnPokemon, Limited)
_TYPE_NAMES = {
    Cards: "filter",
    Kind: "kind",
    Spots: "selector",
    Effect: "effect",
    Modifier: "rule",
    QuotedModifier: "rule",
    Condition: "condition",
    Amount: "amount",
    OtherCost: "mapping",
    int: "number",
    str: "text",
    bool: "true or false",
}
_INTRODUCTION = """\
# Card words

Every key and word of a Pokémon card file. [Card files](cards.md) says how a card is written.
`python -m tools.card_words` generates this page from the code and from real cards.

A word is written `word`, `word: value` or `word: {field: value}`. A bare value fills the first
field, so `draw: 3` is `draw: {count: 3}`. A field with no default is required. "You" is the text's
player, and "they" the opponent."""


class Use(NamedTuple):
    """A word as one card has it."""

    word: type
    card: str
    written: str
    fields: frozenset[str]


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    plain = isinstance(value, str) and re.fullmatch(r"\w[\w '+-]*", value)
    return str(value) if plain else json.dumps(value, ensure_ascii=False)


def _uses_in(written: Any, kind: Any, card: str) -> Iterator[Use]:
    """Follows what a file wrote beside the type that reads it."""
    if isinstance(kind, type) and issubclass(kind, Word | QuotedModifier):
        word: Any = type((Modifier if kind is QuotedModifier else kind).read(written))
        [value] = written.values() if isinstance(written, dict) else [{}]
        names = word.__struct_encode_fields__
        if names and not (isinstance(value, dict) and (not value or value.keys() & names)):
            value = {names[0]: value}
        yield Use(word, card, _flow(written), frozenset(value))
        yield from _uses_in_fields(value, word, card)
    elif kind is Spots and isinstance(written, dict):
        yield from _uses_in_fields(written, Selection, card)
    elif kind is OtherCost:
        yield from _uses_in_fields(written, kind, card)
    elif get_origin(kind) is tuple:
        for each in written if isinstance(written, list) else ():
            yield from _uses_in(each, get_args(kind)[0], card)
    elif get_origin(kind) is not Literal:
        for part in get_args(kind):
            yield from _uses_in(written, part, card)


def _uses_in_fields(written: dict[str, Any], record: type, card: str) -> Iterator[Use]:
    for field in _fields(record):
        if written.get(field.encode_name) is not None:
            yield from _uses_in(written[field.encode_name], field.type, card)


def _uses_by(card: Card) -> Iterator[Use]:
    name, written = f"{card.name} {card.printings[0]}", json.loads(msgspec.json.encode(card))
    for power in (written, *written.get("abilities", ())):
        yield from _uses_in_fields(power, Power, name)
    for attack in written.get("attacks", ()):
        yield from _uses_in_fields(attack, AttackText, name)


@cache
def _uses() -> dict[type, list[Use]]:
    uses: dict[type, list[Use]] = {}
    for card in catalogue().cards:
        for use in () if card.unsupported else _uses_by(card):
            uses.setdefault(use.word, []).append(use)
    return uses


def _examples(word: type, page: str) -> list[Use]:
    """Few and short ones that show each field. Those on the page stay, as new cards come."""
    uses = sorted(_uses().get(word, ()), key=lambda use: (len(use.written), use.written, use.card))
    uses = [use for use in uses if _line(use) in page] or uses
    chosen = uses[:1]
    for use in uses:
        if use.fields - {field for each in chosen for field in each.fields}:
            chosen.append(use)
    return chosen


def _line(use: Use) -> str:
    written = use.written[1:-1] if use.written.startswith("{") else use.written
    return f"\n- {written}  # {use.card}\n"


@cache
def _fields(record: Any) -> tuple[structs.FieldInfo, ...]:
    return structs.fields(record)


@cache
def _notes(record: type) -> dict[str, str]:
    """The strings that stand under a class's own fields."""
    [definition] = ast.parse(textwrap.dedent(inspect.getsource(record))).body
    assert isinstance(definition, ast.ClassDef)
    return {
        ast.unparse(field.target): ast.literal_eval(note.value)
        for field, note in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(note, ast.Expr)
    }


def _declarer(record: type, name: str) -> type:
    records = (each for each in record.__mro__ if issubclass(each, Struct))
    return next(each for each in records if name in inspect.get_annotations(each))


def _type_name(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        named = {get_args(Place): "place", get_args(Moment): "moment", tuple(TYPE_NAMES): "type"}
        return named.get(parts) or ", ".join(f"`{part}`" for part in parts)
    if origin is Annotated:
        return _type_name(parts[0])
    if origin is tuple:
        return f"list of {_type_name(parts[0])}"
    return _TYPE_NAMES.get(kind) or " or ".join(
        _type_name(part) for part in parts if part is not NoneType
    )


def _default(value: Any) -> str:
    if value is NODEFAULT:
        return ""
    if isinstance(value, Spots):
        return f"`{value.place}`"
    if isinstance(value, Cards | Kind):
        return "`pokemon`" if value is ANY_POKEMON else "`card`"
    if isinstance(value, tuple):
        value = list(value)
    return "none" if value is None or value in ("", []) else f"`{_flow(value)}`"


def _table(record: type, fields: list[structs.FieldInfo]) -> list[str]:
    rows = [
        f"| `{field.encode_name}` | {_type_name(field.type)} | {_default(field.default)} "
        f"| {_notes(_declarer(record, field.name)).get(field.name, '')} |"
        for field in fields
    ]
    return ["\n".join(["| field | value | default | note |", "| --- | --- | --- | --- |", *rows])]


def _record(record: type) -> list[str]:
    return [inspect.cleandoc(record.__doc__ or ""), *_table(record, list(_fields(record)))]


def _word(name: str, word: type, page: str) -> list[str]:
    parts = [f"### `{name}`", inspect.cleandoc(word.__doc__ or "")]
    own = [each for each in _fields(word) if _declarer(word, each.name) not in _SHARED]
    if own:
        parts += _table(word, own)
    barred = () if getattr(word, "acts_at_once", True) else inspect.get_annotations(Limited)
    if shared := [
        f"`{each.encode_name}`"
        for each in _fields(word)
        if each not in own and each.name not in barred
    ]:
        parts.append(f"Also {', '.join(shared)}.")
    lines = "".join(_line(use)[1:] for use in _examples(word, page))
    return [*parts, f"```yaml\n{lines}```"]


def _pairs(left: str, right: str, rows: dict[str, object]) -> str:
    lines = [f"| `{key}` | {value} |" for key, value in rows.items()]
    return "\n".join([f"| {left} | {right} |", "| --- | --- |", *lines])


def _shapes() -> list[str]:
    moments = {each: describe_moment(each, SELF, THIS_POKEMON) for each in get_args(Moment)}
    places: dict[str, object] = {each: Spots(each).group(THIS_POKEMON) for each in get_args(Place)}
    places["self"] = "the text's own Pokémon, or the holder of a Tool or Energy"
    places["it"] = (
        "the one last chosen, switched in, benched, healed, attached to or met by a moment"
    )
    typed = [
        " ".join([*kind.split()[:-1], "grass", kind.split()[-1]])
        for kind in typed_kind_nouns(1, TYPE_NAMES["grass"])
    ]
    return [
        "## Powers",
        *_record(Power),
        _pairs("moment", "as it reads with `of: self`", dict(moments)),
        "## Attacks",
        *_record(AttackText),
        "## Selectors",
        "A selector is a place, or a mapping such as `{in: your_bench, is: tera pokemon}`.",
        _pairs("place", "Pokémon", places),
        *_record(Selection),
        "## Card filters",
        "A filter is a kind, a mapping, or a list of those, of which any one will do.",
        "The kinds are " + ", ".join(f"`{kind}`" for kind in kind_nouns(1)) + ".",
        "These take any type: " + ", ".join(f"`{kind}`" for kind in typed) + ".",
        *_record(CardLimits),
    ]


def generate(page: str) -> str:
    """The reference, keeping the examples of an earlier `page` where they still hold."""
    parts = [_INTRODUCTION, *_shapes()]
    for heading, family in FAMILIES.items():
        parts += [f"## {heading}", ", ".join(f"`{name}`" for name in sorted(family.words))]
        if family is Modifier:
            shared = [each for each in _fields(Limited) if _declarer(Limited, each.name) in _SHARED]
            parts += ["Many rules share these fields.", *_table(Limited, shared)]
        for name, word in sorted(family.words.items()):
            parts += _word(name, word, page)
    return "\n\n".join(parts) + "\n"


def main() -> int:
    page = PAGE.read_text("utf-8") if PAGE.exists() and "--fresh" not in sys.argv else ""
    PAGE.write_text(generate(page), "utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
