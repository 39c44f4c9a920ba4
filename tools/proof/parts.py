"""The parts of a card that must each resolve, and a witness to what their words do in play."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import Any, NamedTuple
from unittest.mock import patch

from msgspec import Struct, structs

from playmat.catalogue.records import Written
from playmat.engine.events import Event
from playmat.pokemon.cards import Card
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import PokemonTable
from playmat.pokemon.vocabulary.words import Effect, QuotedModifier


class Part(NamedTuple):
    """An attack, an Ability, or the text of a Trainer or a Special Energy."""

    card: Card
    text: Any
    is_attack: bool

    @property
    def name(self) -> str:
        return str(self.text.name)

    def is_on(self, card: Card) -> bool:
        return card.printings[0] == self.card.printings[0]

    @property
    def is_played(self) -> bool:
        """Whether playing the card is what uses it."""
        card = self.card
        return card.kind in ("item", "supporter") and not (card.hp or card.attaches)

    def all_of(self, kind: type) -> list[Any]:
        return [each for each in _within(self.text) if isinstance(each, kind)]

    @property
    def has_words(self) -> bool:
        return bool(self.all_of(Written)) or not self.is_attack

    @property
    def lasts(self) -> bool:
        """Whether it leaves something behind for a later turn."""
        return bool(self.all_of(QuotedModifier))


def parts_of(card: Card) -> list[Part]:
    # An Item with HP has its text as the Pokémon that it is in play.
    texts = getattr(card, "in_play", card).script
    powers = [Part(card, power, False) for power in texts.powers]
    return powers + [Part(card, attack, True) for attack in texts.attacks]


def _within(value: object) -> Iterator[object]:
    """A value and all that it is built of, selectors and filters included."""
    yield value
    inner: Any = ()
    if isinstance(value, Struct):
        inner = structs.astuple(value)
    elif isinstance(value, Written):
        slots = (slot for kind in type(value).__mro__ for slot in vars(kind).get("__slots__", ()))
        inner = [getattr(value, slot, None) for slot in slots]
    elif isinstance(value, tuple | list):
        inner = value
    for each in inner:
        yield from _within(each)


class Witness:
    """Tells whether one part has resolved.

    An attack has when it was used and did not fail. Any other text has when an effect of it has
    done something, and each of its rules has changed an answer that the game needed.
    """

    def __init__(self, part: Part) -> None:
        self.part = part
        self.listening = False
        """Off while the referee asks its own questions."""
        self.effects = part.all_of(Effect)
        rules = () if part.is_attack else part.text.rules
        # A rule about its own card, such as where it may be played, answers no question.
        self._rules = [rule for rule in rules if not getattr(rule, "about_its_card", False)]
        self._is_about_its_card = len(self._rules) < len(rules)
        self._has_moved = False
        self._worked: set[int] = set()
        self._attacks = 0
        self._was_played = False

    @property
    def resolved(self) -> bool:
        if self.part.is_attack:
            return self._attacks > 0
        if not (self._rules or self.part.text.effect):
            return self._was_played or (self._is_about_its_card and self._has_moved)
        effects = self.part.text.effect
        return all(map(self._has_worked, self._rules)) and (
            not effects or any(id(effect) in self._worked for effect in effects)
        )

    def _has_worked(self, rule: object) -> bool:
        """A rule that holds effects is a trigger, and has to be set off."""
        effects: list[object] = [each for each in _within(rule) if isinstance(each, Effect)]
        return any(id(each) in self._worked for each in effects or [rule])

    @property
    def idle(self) -> list[Any]:
        """The effects, at any depth, that have yet to do anything."""
        return [effect for effect in self.effects if id(effect) not in self._worked]

    def hear(self, table: PokemonTable, events: list[Event]) -> None:
        """`events` are all those of one move of a turn, or more."""
        attacking, self._has_moved = False, True
        for event in events:
            if event.kind == "attack":
                attacking = event.name == self.part.name and self._may_be_its(table, event)
                self._attacks += attacking
            elif event.kind == "attack_failed":
                self._attacks -= attacking
                attacking = False
            elif event.source == "hand" and event.destination in ("attached", "play", "stadium"):
                self._was_played |= any(self.part.is_on(table.cards[card]) for card in event.cards)

    def _may_be_its(self, table: PokemonTable, attack: Event) -> bool:
        return self.part.card.kind != "pokemon" or self.part.is_on(table.cards[attack.subject])

    @contextmanager
    def watching(self) -> Iterator[None]:
        methods = {(type(rule), "applies"): self._noting for rule in self._rules}
        for effect in self.effects:
            for name in ("run", "pay", "plan", "aim"):
                methods[type(effect), name] = self._noting_awaited
        with ExitStack() as patches:
            for (kind, name), wrap in methods.items():
                if hasattr(kind, name):
                    patches.enter_context(patch.object(kind, name, wrap(getattr(kind, name))))
            yield

    def _noting(self, method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def noted(word: object, *arguments: Any, **named: Any) -> Any:
            outcome = method(word, *arguments, **named)
            if outcome and self.listening:
                self._worked.add(id(word))
            return outcome

        return noted

    def _noting_awaited(self, method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        async def noted(word: object, scope: Scope, *arguments: Any, **named: Any) -> Any:
            events, before = scope.table.events, len(scope.table.events)
            outcome = await method(word, scope, *arguments, **named)
            # A coin is flipped and a price is paid without telling that anything was done.
            has_shown = scope.table.events is events and len(events) > before
            if (outcome or has_shown or method.__name__ == "pay") and self.listening:
                self._worked.add(id(word))
            return outcome

        return noted
