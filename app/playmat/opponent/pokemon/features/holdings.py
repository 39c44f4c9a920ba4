"""What one player has: Prize cards, Pokémon, Energy, a deck and a hand."""

from math import ceil, sqrt

from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.deck_plan import DeckPlan
from playmat.opponent.pokemon.habits.threats import is_stopped_by
from playmat.pokemon import queries
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, PokemonTable

Features = dict[str, float]


def board(table: PokemonTable, player: int, plan: DeckPlan, their_blow: float) -> Features:
    side, cards = table.sides[player], table.cards
    team, prizes, deck, active = side.pokemon, len(side.prizes), len(side.deck), side.active
    outlooks = [0.0, 0.0, 0.0]
    theirs = table.sides[1 - player].pokemon
    walls = [each for each in theirs if roles.is_a_wall(each.card)]
    fed = softened = targets = 0.0
    for each in team:
        card, units, full = each.card, queries.energy(table, each), queries.max_hp(table, each)
        health = 1 - 0.5 * each.damage / max(full, each.damage, 10)
        outlook = plan.outlook(card, units) / max(plan.best, 140)
        walled = sum(is_stopped_by(table, each, wall) for wall in walls) / max(len(theirs), 1)
        outlooks.append(outlook * health * (1 - 0.8 * walled))
        fed += outlook - plan.outlook(card, ()) / max(plan.best, 140)
        blows = ceil(max(full - each.damage, 10) / their_blow)
        softened += card.prizes * (1 / blows - 1 / ceil(max(full, 10) / their_blow))
        targets += (card.prizes - 1) * (not plan.is_main(card))
    outlooks.sort(reverse=True)
    mains = [each.card for each in team if plan.is_main(each.card)]
    spent = [cards[card] for card in side.discard]
    return {
        "prizes": prizes / 3,
        "one_prize": prizes == 1,
        "two_prizes": prizes == 2,
        "three_prizes": prizes == 3,
        "alone": len(team) == 1,
        "two_in_play": len(team) == 2,
        "in_play": min(len(team), 6) / 3,
        "stages": sum(each.card.stage for each in team) / 3,
        "attackers_stages": sum(card.stage for card in mains) / 3,
        "attackers": min(3, sum(map(plan.is_attacker, mains))) / 2,
        "an_attacker_coming": bool(mains),
        "attackers_coming": min(4, len(mains)) / 2,
        "best_outlook": outlooks[0],
        "second_outlook": outlooks[1],
        "third_outlook": outlooks[2],
        "fed": fed,
        "helpers": sqrt(sum(roles.support(each.card) for each in team) / 100),
        "attached": sqrt(sum(len(each.attached) for each in team)) / 2,
        "on_attackers": sum(min(3, len(e.attached)) for e in team if plan.is_main(e.card)) / 3,
        "active_damage": active.damage / active.card.hp * active.card.prizes / 2 if active else 0,
        "bench_damage": sum(e.damage / e.card.hp * e.card.prizes for e in side.bench) / 2,
        "softened": softened,
        "idle_targets": targets / 2,
        "leads": bool(active and roles.leads(active.card)),
        "hindered": bool(active and active.turned),
        "sick": bool(active and (active.poison or active.burned)),
        "effects": any(timed.player == player and timed.spot < 0 for timed in table.timed),
        "stadium": any(table.owners[card] == player for card in table.stadium),
        "no_deck": deck == 0,
        "deck_runs_out": max(0, prizes + 2 - deck) / 4,
        "thin_deck": max(0, 14 - deck) / 10,
        "energy_spent": (sum("energy" in card.traits for card in spent) / plan.energy_cards) ** 2,
        "attackers_spent": sum(map(plan.is_main, spent)) / 5,
        "pulls_spent": sum("pull_in" in roles.vocabulary(card) for card in spent) / 3,
        "energy_abilities": min(3, sum(roles.attaches_energy(each.card) for each in team)) / 2,
        "drawing_abilities": min(3, sum(roles.draws_each_turn(each.card) for each in team)) / 2,
        "fed_helpers": sum(_meets_its_condition(table, each) for each in team) / 2,
        "tools": min(3, sum(cards[c].kind == "tool" for e in team for c in e.attached)) / 2,
        "items_spent": sum(card.kind == "item" for card in spent) / 10,
        "hand": sqrt(min(len(side.hand), 12) + 4) - 2,
        "hoard": plan.hoards * len(side.hand) / 8,
    }


def _meets_its_condition(table: PokemonTable, pokemon: Pokemon) -> bool:
    """Whether it holds what an Ability of its own asks for."""
    scope = Scope(table, pokemon.owner, pokemon.stack[-1], "ability", pokemon)
    asked = (power.if_ for power in pokemon.card.script.announced)
    return any(each and each.word == "pokemon" and each.holds(scope) for each in asked)


def hand(table: PokemonTable, player: int, plan: DeckPlan) -> Features:
    side = table.sides[player]
    held = [table.cards[card] for card in side.hand]
    names = [each.card.name for each in side.pokemon]
    next_stages = {card for card in held if card.evolves_from in names}
    supporters = [card for card in held if card.kind == "supporter"]
    return {
        "fuel": sum(card in plan.fuel or card in plan.lenders for card in held) / 3,
        "drawing_supporter": any(map(roles.draws, supporters)),
        "finding_supporter": any(map(roles.finds, supporters)),
        "searching_items": min(2, sum(c.kind == "item" and roles.finds(c) for c in held)) / 2,
        "energy_in_hand": any("energy" in card.traits for card in held),
        "next_stages": min(2, len(next_stages)) / 2,
        "attacker_in_hand": any(map(plan.is_attacker, next_stages)),
        "pull_in_hand": any("pull_in" in roles.vocabulary(card) for card in held),
    }
