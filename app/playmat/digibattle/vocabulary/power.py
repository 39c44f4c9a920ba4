"""Ongoing effects: what a card changes for as long as it is in a Power Port."""

from playmat.digibattle.cards import ABILITY_NAMES, COLOUR_NAMES, Ability, Colour
from playmat.digibattle.vocabulary.words import Conditional
from playmat.language import Phrase, say


class _Ongoing(Conditional):
    moment = "ongoing"


class UseAttack(_Ongoing):
    """Fight with the attack of this colour (D35)."""

    word = "use_attack"
    colour: Colour

    def attack(self) -> Colour:
        return self.colour

    def _sentence(self) -> Phrase:
        return say(
            "Use your {colour} attack against any battle type.", colour=COLOUR_NAMES[self.colour]
        )


class AddPower(_Ongoing):
    """More power for your Digimon."""

    word = "add_power"
    amount: int

    def change(self, power: int, *, own: bool) -> tuple[str, int] | None:
        return (f"{self.amount:+}", power + self.amount) if own else None

    def _sentence(self) -> Phrase:
        return say("Add {amount} to your power.", amount=self.amount)


class DoublePower(_Ongoing):
    """Twice the power that your Digimon has so far."""

    word = "double_power"

    def change(self, power: int, *, own: bool) -> tuple[str, int] | None:
        return ("×2", power * 2) if own else None

    def _sentence(self) -> Phrase:
        return say("Double your power.")


class HalveTheirPower(_Ongoing):
    """Half the power that their Digimon has so far."""

    word = "halve_their_power"

    def change(self, power: int, *, own: bool) -> tuple[str, int] | None:
        return None if own else ("÷2", power // 2)

    def _sentence(self) -> Phrase:
        return say("Halve their power.")


class Grant(_Ongoing):
    """An ability for your Digimon."""

    word = "grant"
    granted: Ability

    def ability(self) -> str:
        return self.granted

    def _sentence(self) -> Phrase:
        return say("Your Digimon gains {ability}.", ability=ABILITY_NAMES[self.granted])
