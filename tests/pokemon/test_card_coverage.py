"""Proof layer 3: no card is called supported unless each of its parts really resolves."""

import pytest

from playmat.pokemon import powers
from playmat.pokemon.catalogue import catalogue
from tools.proof import resolve
from tools.proof.parts import parts_of

SHARES = 32


def faults(*cards):
    return [
        f"{resolve.heading(each)}: {each.fault}" for each in resolve.proofs(cards) if each.fault
    ]


def card(written):
    return catalogue().find(written).card


@pytest.mark.sweep
@pytest.mark.parametrize("share", range(SHARES))
def test_every_part_of_every_supported_card_resolves(share):
    found = faults(*catalogue().cards[share::SHARES])
    assert not found, "\n".join(found)


def test_every_ability_attack_trainer_and_special_energy_is_a_part():
    for each in catalogue().cards:
        if not each.unsupported and each.kind != "basic_energy":
            names = {part.name for part in parts_of(each)}
            assert names >= {text.name for text in (*each.abilities, *each.attacks)}, each
            assert names or each.kind == "pokemon", each


@pytest.fixture
def few_tries(monkeypatch):
    monkeypatch.setattr(resolve, "_TRIES_TO_RESOLVE", 32)


def test_a_rule_that_never_applies_is_a_fault(monkeypatch, few_tries):
    balloon = card("Air Balloon BLK 79")
    monkeypatch.setattr(type(balloon.script.powers[0].rules[0]), "applies", lambda *_: False)
    [fault] = faults(balloon)
    assert fault.startswith("Air Balloon BLK 79, Air Balloon: never resolved")


@pytest.mark.parametrize("written", ["Lucky Helmet", "Potion SVI 188", "Prism Tower"])
@pytest.mark.patches_rules
def test_an_effect_that_is_never_carried_out_is_a_fault(monkeypatch, few_tries, written):
    async def nothing(*_):
        pass

    monkeypatch.setattr(powers, "use", nothing)
    assert ["never resolved" in fault for fault in faults(card(written))] == [True]


def test_a_scenario_may_show_what_chance_does_not_find(monkeypatch):
    monkeypatch.setattr(resolve.Proof, "_try", lambda *_, **__: None)
    [proof] = resolve.proofs([card("Ultra Ball")])
    assert (proof.fault, proof.by_scenario) == ("", True)


@pytest.mark.parametrize(
    "is_the_case",
    [
        lambda side: not side.deck,
        lambda side: not side.hand,
        lambda side: not side.discard,
        lambda side: not side.bench,
        lambda side: len(side.bench) == 5,
    ],
    ids=["no deck", "no hand", "no discard pile", "no Bench", "a full Bench"],
)
def test_an_invariant_that_breaks_only_in_a_sparse_position_is_found(monkeypatch, is_the_case):
    munkidori = card("Munkidori TWM 95")

    async def lose_a_prize_card(effect, scope):
        if is_the_case(scope.side):
            scope.side.prizes.pop()
        return True

    monkeypatch.setattr(type(munkidori.script.attacks[0].then[0]), "run", lose_a_prize_card)
    fault = resolve.Proof(parts_of(munkidori)[-1], rounds=2).fault
    assert fault.startswith("places:") and "from this position:\nplaymat: 1" in fault


def test_the_command_takes_a_card(capsys):
    assert resolve.main(["TWM 95", "--rounds", "1"]) == 0
    assert capsys.readouterr().out.startswith("2 parts of 1 cards")
