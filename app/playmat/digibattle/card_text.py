"""The text on a card, generated from the words that make it work."""

from typing import Any

from playmat.catalogue.errors import InputError
from playmat.digibattle import requirements
from playmat.digibattle.cards import ABILITY_NAMES, COLOUR_NAMES, KIND_NAMES, LEVEL_NAMES, Card
from playmat.digibattle.vocabulary.digivolving import Way
from playmat.digibattle.vocabulary.words import Effect, read_script, script
from playmat.language import Phrase, all_of, noun, say, sentences, tr

_STAYS = {
    "instant": say("It goes Offline at once."),
    "lasting": say("It stays from duel to duel."),
    "until_loss": say("It stays until you lose a duel or your Online is empty."),
}


def effect_text(card: Card) -> Phrase:
    parts = []
    if card.cost.hand == "all":
        parts.append(say("Costs your whole hand."))
    elif card.cost.hand:
        parts.append(
            noun(
                "Costs 1 card from your hand.",
                "Costs {count} cards from your hand.",
                card.cost.hand,
            )
        )
    if card.cost.online:
        parts.append(
            noun("Costs 1 card from Online.", "Costs {count} cards from Online.", card.cost.online)
        )
    parts += [effect.describe() for effect in script(card).effects]
    if conditions := script(card).only_if:
        parts.append(
            say(
                "Play it only if {condition}.",
                condition=all_of([each.describe() for each in conditions]),
            )
        )
    return sentences(parts + ([_STAYS[card.stays]] if card.stays in _STAYS else []))


def requirement_lines(card: Card) -> list[Phrase]:
    """A line for each way to digivolve into a card. A DNA pair that works both ways is one line."""
    lines = []
    for index, way in enumerate(card.digivolves):
        mirror = [
            each for each in card.digivolves if (each.from_, each.dna) == (way.dna, way.from_)
        ]
        if not mirror:
            lines.append(
                say("{base} + {price}", base=way.from_, price=requirements.price(card, way))
            )
        elif card.digivolves.index(mirror[0]) >= index:
            lines.append(say("DNA: {one} + {other}", one=way.from_, other=way.dna))
    return lines


def kind_line(card: Card) -> str:
    if card.level is None:
        return str(KIND_NAMES[card.kind])
    facts = (LEVEL_NAMES[card.level], card.group, *(ABILITY_NAMES[each] for each in card.abilities))
    return " · ".join(str(fact) for fact in facts if fact)


def full_text(card: Card) -> str:
    lines = [tr("Digivolves from {way}", way=line) for line in requirement_lines(card)]
    lines += [
        tr(
            "Against {colour}: {attack} {power}",
            colour=COLOUR_NAMES[colour],
            attack=name,
            power=power,
        )
        for colour, (name, power) in card.attacks.items()
    ]
    if card.score:
        chart = ", ".join(f"{LEVEL_NAMES[level]} {points}" for level, points in card.score.items())
        lines.append(tr("Points for beating: {chart}", chart=chart))
    return "\n".join(filter(None, [*lines, str(effect_text(card))]))


def _works_on(card: Card, effect: Effect) -> bool:
    """Whether the rules ever ask this kind of card for this effect."""
    if isinstance(effect, Way):
        return card.kind == "digivolve"
    if effect.is_for("digivolve"):
        return card.kind == "digimon"
    return card.kind in ("force_fx", "power_blast") or not effect.is_for("play")


class DigiCards:
    """Digi-Battle cards for the command line."""

    card_type = Card

    def check(self, card: Card, written: Any) -> None:
        effects = read_script(card, written).effects
        if not effects and card.kind != "digimon":
            raise InputError(f'{card.name} has no "effects"')
        if card.level not in (None, "rookie") and not card.digivolves:
            raise InputError(f'{card.name} has no "digivolves"')
        if card.kind == "digivolve" and not any(isinstance(each, Way) for each in effects):
            raise InputError(f"{card.name} needs an effect that digivolves")
        for effect in effects:
            if not _works_on(card, effect):
                raise InputError(f'"{effect.word}" does nothing on {card.name}')

    def facts(self, card: Card) -> dict[str, Any]:
        return {
            "formats": list(card.formats),
            "scripted": False,
            "hp": None,
            "text": full_text(card),
            "kind": card.kind,
            "level": card.level,
            "battle_type": card.battle_type,
        }

    def sheet(self, card: Card) -> str:
        facts = kind_line(card)
        if card.battle_type:
            facts = tr(
                "{facts} · battle type {colour}", facts=facts, colour=COLOUR_NAMES[card.battle_type]
            )
        return f"{card.name} ({card.printings[0]})\n{facts}\n{full_text(card)}"
