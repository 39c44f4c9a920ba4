"""The words that knowing one's own list lets a player judge better than `easy` does."""

from playmat.opponent.pokemon.card_sense import word_names
from playmat.opponent.pokemon.habits.insight import Insight

# Importing a family's file is what makes its words known.
from playmat.opponent.pokemon.habits.words import board, piles  # noqa: F401
from playmat.opponent.pokemon.habits.words.appraisal import InformedAppraisal
from playmat.pokemon import attacks
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.texts import AttackText, Power


def power_worth(now: Insight, power: Power, scope: Scope) -> float:
    text = InformedAppraisal(now, scope)
    if scope.pokemon and "withdraw" in word_names(power):
        # A Pokémon that goes back into the deck makes up for what it draws.
        text.deck += len(scope.pokemon.stack)
    return text.of(power.cost + power.effect)


def attack_worth(now: Insight, attack: AttackText) -> float:
    attacker, defender = now.side.active, now.their_side.active
    if attacker is None or defender is None:
        return 0
    scope = attacks.attack_scope(now.table, attacker)
    least, usual = attacks.certain_damage(attack, scope), now.expected_damage(attacker, attack)
    if any(word.word == "flip" for word in attack.first):
        blow = (now.harm(defender, least) + now.harm(defender, 2 * usual - least)) / 2
    else:
        blow = now.harm(defender, usual)
    text = InformedAppraisal(now, scope, blow)
    text.damage, text.knocks_out = usual, least >= now.hp_left(defender)
    effects = text.of(attack.price + attack.first + attack.then)
    return blow + effects - now.price_of_fuel(attack, usual)
