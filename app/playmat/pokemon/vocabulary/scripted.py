"""The word `special`, which names a function in the folder of that name.

A function registers under its own name with `@special_effect`, `@special_condition` or
`@special_amount`, each of which takes the text that stands for it on the card.
"""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from playmat.catalogue.errors import unknown
from playmat.catalogue.records import Record
from playmat.language import Phrase, say
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.words import Amount, Condition, Effect

_Run = Callable[[Scope], Awaitable[bool]]
_Test = Callable[[Scope], bool]
_Count = Callable[[Scope], int]
_Function = TypeVar("_Function", bound=Callable[..., Any])

_NO_USE = say("There is nothing for it to do.")


class _ScriptedEffect(NamedTuple):
    run: _Run
    text: Phrase
    possible: _Test | None
    harm: _Count | None


class _ScriptedCondition(NamedTuple):
    holds: _Test
    clause: Phrase


class _ScriptedAmount(NamedTuple):
    measure: _Count
    thing: Phrase


_EFFECTS: dict[str, _ScriptedEffect] = {}
_CONDITIONS: dict[str, _ScriptedCondition] = {}
_AMOUNTS: dict[str, _ScriptedAmount] = {}


def _registrar(
    known: dict[str, Any], entry: Callable[..., object], *details: object
) -> Callable[[_Function], _Function]:
    def register(function: _Function) -> _Function:
        if function.__name__ in known:
            raise ValueError(f"two special functions are named {function.__name__}")
        known[function.__name__] = entry(function, *details)
        return function

    return register


def special_effect(
    text: Phrase, *, possible: _Test | None = None, harm: _Count | None = None
) -> Callable[[_Run], _Run]:
    """The function tells whether it did anything. `possible` is P50, from open information.

    `harm` is the damage that it can be counted on to leave on the opposing Active Pokémon.
    """
    return _registrar(_EFFECTS, _ScriptedEffect, text, possible, harm)


def special_condition(clause: Phrase) -> Callable[[_Test], _Test]:
    """The clause must be able to follow "if"."""
    return _registrar(_CONDITIONS, _ScriptedCondition, clause)


def special_amount(thing: Phrase) -> Callable[[_Count], _Count]:
    """The noun phrase must be able to follow "for each"."""
    return _registrar(_AMOUNTS, _ScriptedAmount, thing)


def _check(name: str, known: dict[str, Any]) -> None:
    if name not in known:
        raise ValueError(unknown("special function", name, known))


class SpecialEffect(Effect, Record):
    """The function of this name that is marked `@special_effect`."""

    word = "special"
    name: str

    def __post_init__(self) -> None:
        _check(self.name, _EFFECTS)

    def obstacle(self, scope: Scope) -> Phrase | None:
        possible = _EFFECTS[self.name].possible
        return None if possible is None or possible(scope) else _NO_USE

    async def run(self, scope: Scope) -> bool:
        return not self.obstacle(scope) and await _EFFECTS[self.name].run(scope)

    def harm(self, scope: Scope) -> int:
        harm = _EFFECTS[self.name].harm
        return harm(scope) if harm else 0

    def describe(self, me: Phrase) -> Phrase:
        return _EFFECTS[self.name].text


class SpecialTest(Condition, Record):
    """The function of this name that is marked `@special_condition`."""

    word = "special"
    name: str

    def __post_init__(self) -> None:
        _check(self.name, _CONDITIONS)

    def holds(self, scope: Scope) -> bool:
        return _CONDITIONS[self.name].holds(scope)

    def describe(self, me: Phrase) -> Phrase:
        return _CONDITIONS[self.name].clause


class SpecialAmount(Amount, Record):
    """The function of this name that is marked `@special_amount`."""

    word = "special"
    name: str

    def __post_init__(self) -> None:
        _check(self.name, _AMOUNTS)

    def count(self, scope: Scope) -> int:
        return _AMOUNTS[self.name].measure(scope)

    def describe(self, me: Phrase, count: int) -> Phrase:
        return _AMOUNTS[self.name].thing
