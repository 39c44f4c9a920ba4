"""The text on a card, generated from the words that make it work."""

from playmat.language import Phrase, say, sentences, verbatim
from playmat.pokemon.cards import Attack, Card
from playmat.pokemon.energy_types import describe_units
from playmat.pokemon.vocabulary.texts import AttackText, Power, describe_ignored
from playmat.pokemon.vocabulary.words import THE_HOLDER, THIS_POKEMON, describe_all

TERA_RULE = say("Tera: takes no attack damage on the Bench.")
UNSUPPORTED = say("playmat can't play this card yet.")


def kind_line(card: Card) -> Phrase:
    """Such as "Stage 1 · from Dreepy" or "Supporter"."""
    if card.stage:
        return say("Stage {stage} · from {name}", stage=card.stage, name=card.evolves_from)
    kind = {
        "pokemon": say("Basic"),
        "item": say("Trainer") if card.is_of_1999 else say("Item"),
        "supporter": say("Supporter"),
        "stadium": say("Stadium"),
        "tool": say("Tool"),
        "basic_energy": say("Basic Energy"),
        "special_energy": say("Special Energy"),
    }[card.kind]
    if "two_part" in card.tags:
        return say("{kind} · play both halves", kind=kind)
    return say("{kind} · ACE SPEC", kind=kind) if "ace_spec" in card.tags else kind


def ability_label(card: Card) -> Phrase:
    return say("Pokémon Power") if card.is_of_1999 else say("Ability")


def ability_texts(card: Card) -> list[tuple[str, Phrase]]:
    """Each Ability's name and text."""
    if card.unsupported:
        return [(ability.name, verbatim("")) for ability in card.abilities]
    return [
        (power.name, _power(card, power))
        for power in card.in_play.script.powers[: len(card.abilities)]
    ]


def attack_texts(card: Card) -> list[tuple[Attack, Phrase]]:
    if card.unsupported:
        return [(attack, verbatim("")) for attack in card.attacks]
    return [
        (attack, _attack(text))
        for attack, text in zip(card.attacks, card.script.attacks, strict=True)
    ]


def body_text(card: Card) -> Phrase:
    """What a card says outside its Abilities and attacks."""
    if card.unsupported:
        return UNSUPPORTED
    if card.kind == "pokemon":
        return sentences([TERA_RULE] if "tera" in card.tags else [])
    units = card.provides or "".join(card.script.units)
    parts = [say("Counts as {units}.", units=describe_units(units))] if units else []
    if card.attaches:
        parts.append(
            say("Attach this to your Active Pokémon.")
            if card.attaches == "active"
            else say("Attach this to one of your Pokémon.")
        )
    if card.hp:
        parts.append(say("Play this as a Basic Colorless Pokémon with {hp} HP.", hp=card.hp))
    return sentences(
        parts + [_power(card, power) for power in card.script.powers if power.effect or power.rules]
    )


def full_text(card: Card) -> str:
    """All of it, a line for each part."""
    lines = [str(body_text(card))]
    lines += [
        str(
            say("Pokémon Power {name}: {text}", name=name, text=text)
            if card.is_of_1999
            else say("Ability {name}: {text}", name=name, text=text)
        ).rstrip(": ")
        for name, text in ability_texts(card)
    ]
    for attack, text in attack_texts(card):
        heading = f"{attack.name} [{attack.cost or '-'}] {attack.printed_damage}".rstrip()
        lines.append(f"{heading}: {text}".rstrip(": "))
    return "\n".join(line for line in lines if line)


def _power(card: Card, power: Power) -> Phrase:
    me = THIS_POKEMON if card.in_play.kind == "pokemon" else THE_HOLDER
    parts = [modifier.describe(me) for modifier in power.rules]
    if not power.effect:
        return sentences(parts)
    effect = power.describe_effect(me)
    if power.is_announced and card.kind == "stadium":
        effect = say("Each player, once a turn: {effect:lower}", effect=effect)
    elif power.is_announced and card.in_play.stands_in and power.name == card.name:
        effect = say("At any time in your turn: {effect:lower}", effect=effect)
    elif power.is_announced and card.in_play.kind == "pokemon":
        effect = (
            say("Any number of times a turn: {effect:lower}", effect=effect)
            if power.repeatable
            else say("Once a turn: {effect:lower}", effect=effect)
        )
    return sentences([*parts, effect, *power.describe_limits(me)])


def _attack(attack: AttackText) -> Phrase:
    me = THIS_POKEMON
    parts = [say("Allowed even in the game's first turn.")] if attack.first_turn else []
    if attack.only_if:
        parts.append(say("Only if {condition}.", condition=attack.only_if.describe(me)))
    if other := attack.other_cost:
        cost = describe_units(other.cost) if other.cost else say("no Energy")
        parts.append(
            say("Costs {cost} if {condition}.", cost=cost, condition=other.if_.describe(me))
        )
    if attack.price:
        parts.append(say("As a cost, {price:lower}", price=describe_all(attack.price, me)))
    if attack.first and attack.damage and not (attack.sign or attack.needs):
        parts.append(
            say("Before the damage, {effect:lower}", effect=describe_all(attack.first, me))
        )
    elif attack.first:
        parts.append(describe_all(attack.first, me))
    if attack.needs:
        parts.append(
            say("This does nothing unless {condition}.", condition=attack.needs.describe(me))
        )
    if attack.becomes and attack.if_:
        parts.append(
            say(
                "If {condition}, the base damage is {number}.",
                condition=attack.if_.describe(me),
                number=attack.becomes,
            )
        )
    if attack.steps and attack.for_each:
        parts += [
            say(
                "For {number} {things}, it deals {amount} more damage.",
                number=number,
                things=attack.for_each.describe(me, number),
                amount=amount,
            )
            for number, amount in enumerate(attack.steps, 1)
        ]
    elif attack.sign:
        parts.append(_damage_change(attack))
    if attack.ignores:
        parts.append(describe_ignored(attack.ignores, say("effects on their Active Pokémon")))
    if attack.damage and attack.then and attack.then[0].is_damage:
        parts.append(say("Also {effect:lower}", effect=describe_all(attack.then, me)))
    elif attack.then and attack.damage:
        parts.append(say("Then {effect:lower}", effect=describe_all(attack.then, me)))
    elif attack.then:
        parts.append(describe_all(attack.then, me))
    return sentences(parts)


def _damage_change(attack: AttackText) -> Phrase:
    amount = {
        "x": say("{number} damage", number=attack.printed),
        "+": say("{number} more damage", number=attack.by),
        "-": say("{number} less damage", number=attack.by),
    }[attack.sign]
    if attack.for_each:
        amount = say(
            "{amount:*} for each {thing}",
            amount=amount,
            thing=attack.for_each.describe(THIS_POKEMON, 1),
        )
    if attack.if_:
        return say(
            "Deals {amount} if {condition}.",
            amount=amount,
            condition=attack.if_.describe(THIS_POKEMON),
        )
    return say("Deals {amount}.", amount=amount)
