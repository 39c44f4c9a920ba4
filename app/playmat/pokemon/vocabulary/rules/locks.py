"""Rules that forbid something, or switch it off."""

from typing import Any

from playmat.language import Phrase, say
from playmat.pokemon.cards import Card
from playmat.pokemon.in_force import own_scope
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.card_filters import Cards
from playmat.pokemon.vocabulary.rules.shapes import OnPlayer, Toggle


class CantRetreat(Toggle):
    """No retreating."""

    word = query = "cant_retreat"
    sentence = say("{pokemon} cannot retreat.")


def _wards_off(pokemon: Pokemon, lock: Scope) -> bool:
    """Its own shield against Abilities, read from its card since locks are indexed first."""
    return lock.origin == "ability" and any(
        rule.query == "prevent_effects"
        and rule.applies(own_scope(lock.table, pokemon, power), pokemon, lock)
        for power in pokemon.card.script.standing
        for rule in power.rules
    )


class NoAbilities(Toggle):
    """An Ability lock (P68, P69). It may spare the Ability named in `except`."""

    word = "no_abilities"
    query = "abilities"
    sentence = say("{pokemon} loses its Abilities.")
    except_: str = ""

    def applies(self, scope: Scope, subject: Pokemon, about: Any) -> bool:
        spared = self.except_ and any(each.name == self.except_ for each in subject.card.abilities)
        return (
            not spared and super().applies(scope, subject, about) and not _wards_off(subject, scope)
        )

    def _sentence(self, me: Phrase) -> Phrase:
        if not self.except_:
            return super()._sentence(me)
        slots = {"pokemon": self.on.each(me), "name": self.except_}
        return say("{pokemon} loses every Ability but {name}.", **slots)

    def matters_to(self, scope: Scope, pokemon: Pokemon) -> bool:
        return bool(pokemon.card.abilities)


class NoPowers(NoAbilities):
    """The same lock as `no_abilities`, in the words of 1999 (C14)."""

    word = "no_powers"

    def _sentence(self, me: Phrase) -> Phrase:
        if not self.except_:
            return say("{pokemon} loses its Pokémon Power.", pokemon=self.on.each(me))
        slots = {"pokemon": self.on.each(me), "name": self.except_}
        return say("{pokemon} loses every Pokémon Power but {name}.", **slots)


class OpenHand(OnPlayer):
    """A player's hand is open to both."""

    word = query = "open_hand"

    def _sentence(self, me: Phrase) -> Phrase:
        if self.who == "both":
            return say("Your hand lies face up.")
        return say("Their hand lies face up.")

    def felt(self) -> Phrase:
        return say("Hand face up")


class NoTools(Toggle):
    """Attached Tools do nothing."""

    word = "no_tools"
    query = "tools"
    sentence = say("{pokemon} gets nothing from its Tool.")

    def matters_to(self, scope: Scope, pokemon: Pokemon) -> bool:
        return any(scope.table.cards[card].kind == "tool" for card in pokemon.attached)


class CantPlay(OnPlayer):
    """A player can't play some cards from the hand (P111)."""

    word = query = "cant_play"
    cards: Cards
    to_evolve: bool = False
    """Only in order to evolve a Pokémon."""

    def value(self, scope: Scope) -> bool:
        """Whether it bars every way of playing them."""
        return not self.to_evolve

    def applies(self, scope: Scope, subject: int, about: Card | None) -> bool:
        return (about is None or self.cards.matches(about)) and super().applies(
            scope, subject, about
        )

    def _sentence(self, me: Phrase) -> Phrase:
        cards = self.cards.any_kind(2)
        if self.to_evolve:
            cards = say("{cards:*} to evolve a Pokémon", cards=cards)
        if self.who == "both":
            return say("You cannot play {cards}.", cards=cards)
        return say("They cannot play {cards}.", cards=cards)

    def felt(self) -> Phrase:
        return say("No {cards}", cards=self.cards.any_kind(2))


class PlayNeedsHeads(CantPlay):
    """A player flips for each such card that they play, and on tails discards it unused."""

    word = query = "play_needs_heads"

    def _sentence(self, me: Phrase) -> Phrase:
        return say(
            "They flip a coin to play {cards} from their hand; on tails it is discarded unused.",
            cards=self.cards.counted(1),
        )

    def felt(self) -> Phrase:
        return say("{cards} need heads", cards=self.cards.noun(2))


class RetreatNeedsHeads(Toggle):
    """On tails a retreat is used up, and nothing is paid or switched."""

    word = query = "retreat_needs_heads"
    sentence = say("{pokemon} must flip heads to retreat; on tails it stays and pays nothing.")


class CantAttach(Toggle):
    """No Energy cards from the hand."""

    word = query = "cant_attach"
    sentence = say("{pokemon} cannot have Energy cards attached from the hand.")


class CantHeal(Toggle):
    """No healing."""

    word = query = "cant_heal"
    sentence = say("{pokemon} cannot be healed.")


class CountersStay(Toggle):
    """Its damage counters can't be moved."""

    word = query = "counters_stay"
    sentence = say("Damage counters on {pokemon} cannot be moved.")


class CantReturn(Toggle):
    """Neither it nor its cards can go to the hand."""

    word = query = "cant_return_to_hand"
    sentence = say("{pokemon}, and every card on it, cannot be put into the hand.")


class StaysConfused(Toggle):
    """Confusion outlasts evolving and devolving."""

    word = query = "stays_confused"
    sentence = say("{pokemon} stays Confused when it evolves or devolves.")


class NoSacrifice(Toggle):
    """Abilities that Knock Out their own Pokémon are lost."""

    word = query = "no_sacrifice"
    sentence = say("{pokemon} loses every Ability that makes it Knock Out itself.")

    def matters_to(self, scope: Scope, pokemon: Pokemon) -> bool:
        return any(power.sacrifices for power in pokemon.card.script.powers)
