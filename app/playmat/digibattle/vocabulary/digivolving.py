"""What Digivolve options allow (D26, D29-D31)."""

from playmat.digibattle.cards import COLOUR_NAMES, LEVEL_NAMES, Card, Colour, Level
from playmat.digibattle.vocabulary.words import Conditional
from playmat.language import Phrase, any_of, say


def wrong_base(base: Card, new: Card, names: list[str]) -> Phrase:
    return say(
        "{name} digivolves from {needed}, and your Digimon is {base}.",
        name=new.name,
        needed=any_of(list(dict.fromkeys(names))),
        base=base.name,
    )


class Way(Conditional):
    moment = "digivolve"


class Digivice(Way):
    """Meets a Digivice requirement, where the new Digimon has one of these `colours`."""

    word = "digivice"
    colours: tuple[Colour, ...]

    def leads(self, base: Card, new: Card) -> Phrase | None:
        if not any(each.from_ == base.name for each in new.digivolves):
            return wrong_base(base, new, [each.from_ for each in new.digivolves])
        if not any(each.digivice and each.from_ == base.name for each in new.digivolves):
            return say(
                "{name} takes no Digivice to digivolve from {base}.", name=new.name, base=base.name
            )
        if new.battle_type not in self.colours:
            assert new.battle_type
            return say(
                "{name} needs a {colour} Digivice.",
                name=new.name,
                colour=COLOUR_NAMES[new.battle_type],
            )
        return None

    def _sentence(self) -> Phrase:
        colours = any_of([COLOUR_NAMES[colour] for colour in self.colours])
        return say("The Digivice for digivolving into a {colours} Digimon.", colours=colours)


class Waive(Way):
    """Digivolve one level up `from` one of these levels, with no other requirement."""

    word = "waive"
    from_: tuple[Level, ...]

    def leads(self, base: Card, new: Card) -> Phrase | None:
        if base.level not in self.from_:
            return say(
                "That option needs {levels:a}, and your Digimon is {base}.",
                levels=self._levels(),
                base=base.name,
            )
        if new.rank != base.rank + 1:
            return say("{name} is not one level above {base}.", name=new.name, base=base.name)
        return None

    def _levels(self) -> Phrase:
        return any_of([LEVEL_NAMES[level] for level in self.from_])

    def _sentence(self) -> Phrase:
        return say(
            "Digivolve your {levels} into any Digimon of the next level.", levels=self._levels()
        )


class ToChampion(Way):
    """Replace an Ultimate or Mega with any Champion."""

    word = "to_champion"

    def leads(self, base: Card, new: Card) -> Phrase | None:
        if base.level not in ("ultimate", "mega"):
            return say(
                "That option needs an Ultimate or Mega, and your Digimon is {base}.", base=base.name
            )
        return None if new.level == "champion" else say("{name} is no Champion.", name=new.name)

    def _sentence(self) -> Phrase:
        return say("Trade your Ultimate or Mega for any Champion, as this duel's digivolution.")
