"""The four families of words. Every word knows what it does and how it reads.

`describe` takes `me`, the phrase for the text's own Pokémon, which differs between an attack, a
Tool and a timed effect.
"""

from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property, partial
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from msgspec import Meta

from playmat.catalogue.records import Record, Word, Written
from playmat.language import Phrase, noun, say, sentences
from playmat.pokemon.scope import Blow, Scope
from playmat.pokemon.state import Pokemon

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.texts import Power

Count = Annotated[int, Meta(ge=1, le=1000)]
Who = Literal["you", "opponent", "both"]
Planned = Callable[[], Awaitable[bool]]

THIS_POKEMON = say("this Pokémon")
THE_HOLDER = say("the holder")
NO_CHANGE = say("Nothing else would happen.")
_PLAYERS = {"you": ((0,), (1,)), "opponent": ((1,), (0,)), "both": ((0, 1), (1, 0))}


def players(scope: Scope, who: Who) -> tuple[int, ...]:
    return _PLAYERS[who][scope.player]


class Effect(Word, family="effect"):
    """Something that happens once."""

    __slots__ = ()
    is_damage: ClassVar[bool] = False
    can_wait: ClassVar[bool] = False
    """Whether an attack may print it ahead of damage that is in fact done first (P73)."""
    moves_cards: ClassVar[bool] = False
    """Whether having done it means that it found at least one card to move."""

    @property
    def cards_from_hand(self) -> int:
        """How many cards it takes from its player's hand as a price."""
        return 0

    def obstacle(self, scope: Scope) -> Phrase | None:
        """Why this would change nothing now, judging by what its player knows (P50)."""
        return None

    def shortfall(self, scope: Scope) -> Phrase | None:
        """Why this can't be done in full, as a price must be (P49)."""
        return self.obstacle(scope)

    def supply(self, scope: Scope) -> int | None:
        """How many times it can be done, where an open pile sets a limit."""
        return None

    async def run(self, scope: Scope) -> bool:
        """Do as much as can be done (P108), and tell whether that was anything."""
        raise NotImplementedError

    @property
    def ends_in_a_shuffle(self) -> bool:
        """Whether it is a search of its player's deck, with the shuffle last of all (P116)."""
        return False

    async def search(self, scope: Scope) -> bool:
        """Where it ends in a shuffle: do all that comes before."""
        raise NotImplementedError

    async def pay(self, scope: Scope) -> None:
        """Do it as a price, which leaves no room to do less."""
        await self.run(scope)

    async def plan(self, scope: Scope) -> Planned:
        """Make its choices now, and give what carries it out later (P72)."""
        return partial(self.run, scope)

    async def aim(self, scope: Scope) -> list[Blow]:
        """Where this is damage: choose the Pokémon that it is to hit."""
        raise NotImplementedError

    def harm(self, scope: Scope) -> int:
        """The damage that this can be counted on to leave on the opposing Active Pokémon."""
        return 0

    def describe(self, me: Phrase) -> Phrase:
        raise NotImplementedError

    def steps(self, me: Phrase) -> list[Phrase]:
        """Its text in parts, each of which must be tied to a condition that the effect hangs on."""
        return [self.describe(me)]

    def describe_after(self, earlier: "Effect", me: Phrase) -> Phrase:
        """How it reads straight after another effect."""
        return self.describe(me)

    def describe_or(self, others: Sequence["Effect"], me: Phrase) -> Phrase:
        """How it reads as the first of several choices."""
        instead = (say("Or instead, {effect:lower}", effect=each.describe(me)) for each in others)
        return sentences([self.describe(me), *instead])

    def instruction(self) -> Phrase:
        """What the table tells the player who is to make its choices."""
        return self.describe(THIS_POKEMON)


class Asking(Effect, Record, dict=True):
    """An effect that puts its own text to the player."""

    @cached_property
    def prompt(self) -> Phrase:
        return self.instruction()


Effects = tuple[Effect, ...]
SomeEffects = Annotated[Effects, Meta(min_length=1)]


class Condition(Word, family="condition"):
    """Something that is so or not."""

    __slots__ = ()

    def holds(self, scope: Scope) -> bool:
        raise NotImplementedError

    def describe(self, me: Phrase) -> Phrase:
        """A clause that can follow "if"."""
        raise NotImplementedError

    def deny(self, me: Phrase) -> Phrase:
        """The opposite clause."""
        return say("it is not so that {condition}", condition=self.describe(me))


class Amount(Word, family="amount"):
    """Something that can be counted."""

    __slots__ = ()

    def count(self, scope: Scope) -> int:
        raise NotImplementedError

    def describe(self, me: Phrase, count: int) -> Phrase:
        """A noun phrase for that many of them, without the number."""
        raise NotImplementedError

    def none(self, me: Phrase) -> Phrase:
        """A clause that says that there are none."""
        return say("there are no {things}", things=self.describe(me, 0))

    def at_least(self, me: Phrase, number: int) -> Phrase:
        """A clause that says that there are that many or more."""
        return noun(
            "there is at least {count} {things}",
            "there are at least {count} {things}",
            number,
            things=self.describe(me, number),
        )


class Modifier(Word, family="rule"):
    """A change to the answer of one query, for as long as its source is in force (P112)."""

    __slots__ = ()
    query: ClassVar[str]
    about_players: ClassVar[bool] = False
    about_its_card: ClassVar[bool] = False

    @property
    def trigger(self) -> "Power | None":
        """The text that it makes a moment set off."""
        return None

    @property
    def is_own(self) -> bool:
        """Whether it can apply to no Pokémon but its own."""
        return False

    @property
    def lowers(self) -> bool:
        """Whether it can make a number less than is printed, or than the rulebook gives."""
        return False

    @property
    def is_certain(self) -> bool:
        """Whether it can be counted on, with no coin to decide."""
        return True

    def take_hold(self, scope: Scope) -> bool:
        """It is about to make a difference: flip its coin, use it up, and tell whether it works."""
        return True

    def applies(self, scope: Scope, subject: Any, about: Any) -> bool:
        """`subject` is the Pokémon or player asked about; `about` depends on the query."""
        raise NotImplementedError

    def is_on(self, scope: Scope) -> bool:
        """Whether its own condition holds, whether or not it applies to anyone now."""
        return True

    def value(self, scope: Scope) -> Any:
        """What it adds or sets, for a query that wants more than yes or no."""
        return None

    def felt(self) -> Phrase:
        """The rule as a note on a Pokémon or player that it applies to now."""
        raise NotImplementedError

    def matters_to(self, scope: Scope, pokemon: Pokemon) -> bool:
        """Whether a Pokémon that it applies to has anything for it to change."""
        return True

    @property
    def adds_up(self) -> bool:
        """Whether several copies count several times (P65)."""
        return True

    def describe(self, me: Phrase) -> Phrase:
        raise NotImplementedError


class QuotedModifier(Written):
    """A modifier with the words that it was written in, so that a position can store it."""

    __slots__ = ("modifier", "written")

    def __init__(self, written: Any) -> None:
        self.modifier = Modifier.read(written)
        self.written = _plain(written)

    @classmethod
    def read(cls, written: Any) -> Self:
        return cls(written)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.written,)


class QuotedEffect(Written):
    """An effect as it is written, known to be readable."""

    __slots__ = ("written",)

    def __init__(self, written: Any) -> None:
        Effect.read(written)
        self.written = _plain(written)

    @classmethod
    def read(cls, written: Any) -> Self:
        return cls(written)


def _plain(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _plain(value) for key, value in node.items()}
    return [_plain(item) for item in node] if isinstance(node, list | tuple) else node


async def run_all(effects: Sequence[Effect], scope: Scope) -> bool:
    """Carry out effects in printed order, and tell whether any did anything."""
    anything = False
    for effect in effects:
        scope.table.count_step()
        scope.done = await effect.run(scope)
        anything |= scope.done
    return anything


def obstacle_to_all(effects: Sequence[Effect], scope: Scope) -> Phrase | None:
    """The first effect's obstacle, if every one of them has one."""
    first = None
    for effect in effects:
        obstacle = effect.obstacle(scope)
        if obstacle is None:
            return None
        first = first or obstacle
    return first


def obstacle_of(effects: Sequence[Effect]) -> Callable[[Scope], Phrase | None]:
    """`obstacle_to_all` for fixed effects, of which most often only the first can matter."""
    if effects and all(effect.word == "if_you_do" for effect in effects[1:]):
        return effects[0].obstacle
    return partial(obstacle_to_all, effects)


def describe_all(effects: Sequence[Effect], me: Phrase) -> Phrase:
    first = [effect.describe(me) for effect in effects[:1]]
    later = [effect.describe_after(earlier, me) for earlier, effect in pairwise(effects)]
    return sentences(first + later)


def times(number: int, for_each: Amount | None, scope: Scope) -> int:
    return number * for_each.count(scope) if for_each else number


def for_each_of(sentence: Phrase, for_each: Amount | None, me: Phrase) -> Phrase:
    if for_each is None:
        return sentence
    return say("For each {thing}, {effect:lower}", thing=for_each.describe(me, 1), effect=sentence)
