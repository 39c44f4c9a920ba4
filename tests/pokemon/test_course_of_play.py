"""What a scenario can't say: who is asked and when, the order of events, and what is hidden."""

from itertools import islice

import pytest

from playmat.catalogue.errors import InputError
from playmat.catalogue.records import read_record
from playmat.engine.events import only
from playmat.engine.moves import DONE, NO, NOTHING, Move
from playmat.pokemon import board
from playmat.pokemon.rules import PokemonRules
from playmat.pokemon.vocabulary.texts import AttackText
from playmat.scenario import files

END = Move("end")


class Play:
    """A game from a position, with every event so far."""

    def __init__(self, position):
        lines = [line.removeprefix("        ") for line in position.splitlines()]
        [scenario] = files.parse("\n".join(["playmat: 1", "game: pokemon", *lines]))
        self.game = scenario.start()
        self.table = self.game.table
        self.events = []

    @property
    def decision(self):
        return self.game.decision

    def answer(self, move):
        self.events += self.game.answer(move)

    def choose(self, *names):
        """Answer with the card, attack or effect of that name."""
        for name in names:
            self.answer(next(each for each in self.decision.options if self._name(each) == name))

    def _name(self, move):
        return move.value if move.card == NOTHING else self.table.cards[move.card].title

    def story(self, *kinds):
        return [event.name or event.kind for event in self.events if event.kind in kinds]

    def in_view(self, player):
        return {printing.card.title for printing in self.game.view(player).cards.values()}

    def told(self, player):
        """The cards in the events as that player saw them."""
        seen = (card for event in self.events for card in event.seen(only(player)).cards)
        return {self.table.cards[card].title for card in seen if card != NOTHING}

    def log(self, player):
        lines = (
            PokemonRules.narrate(event.seen(only(player)), self.table.printings, ["A", "B"], 0)
            for event in self.events
        )
        return " ".join(str(line) for line in lines if line)


def test_p25_p31_a_turn_ends_in_attack_knock_outs_its_own_effects_and_the_checkup():
    play = Play("""
        p1:
          active: {card: Dreepy TWM 128, conditions: [poisoned],
                   attached: [Fire Energy, Psychic Energy, Ignition Energy]}
        p2: {active: Budew PRE 4, bench: [Snorlax SVP 122]}
    """)
    play.choose("Bite", 0)
    kinds = ("attack", "knocked_out", "promoted", "card_effect", "counters", "turn", "drew")
    assert play.story(*kinds) == [
        "Bite",
        "knocked_out",
        "promoted",
        "Ignition Energy",
        "poisoned",
        "turn",
        "drew",
    ]


@pytest.mark.parametrize("first", ["Powerglass", "Ignition Energy"])
def test_p31_the_player_whose_turn_ends_orders_its_effects(first):
    play = Play("""
        p1:
          active: {card: Dreepy TWM 128, attached: [Powerglass, Ignition Energy]}
          discard: [Fire Energy]
        p2: {active: Budew PRE 4}
    """)
    play.answer(END)
    assert (play.decision.player, play.decision.purpose) == (0, "order")
    play.choose(first)
    assert play.story("card_effect") == ([] if first == "Powerglass" else ["Ignition Energy"])
    play.answer(NO)
    assert (play.story("card_effect"), play.table.player) == (["Ignition Energy"], 1)


@pytest.mark.parametrize(("pile", "offered"), [("hand", ["Use Psychic Draw?"]), ("deck", [])])
def test_p37_p67_only_evolving_from_the_hand_offers_an_ability_of_being_played(pile, offered):
    # No supported card searches out an Evolution with such an Ability, so the rule is called.
    play = Play("""
        p1: {active: Abra MEG 54, hand: [Kadabra MEG 55], deck: [Kadabra MEG 55, Potion]}
        p2: {active: Budew PRE 4}
    """)
    side = play.table.sides[0]
    source = getattr(side, pile)
    evolving = board.evolve(play.table, side.active, source[-1], source).__await__()
    assert [str(decision.prompt) for decision in islice(evolving, 1)] == offered
    assert side.active.card.name == "Kadabra"


def test_p48_a_trainer_is_shown_and_in_no_pile_while_it_is_carried_out():
    play = Play("""
        p1: {active: Dreepy TWM 128, hand: [Energy Search]}
        p2: {active: Budew PRE 4}
    """)
    play.choose("Energy Search")
    side = play.game.view(1).sides[0]
    assert (len(side.playing), side.hand, side.discard) == (1, (), ())
    assert "Energy Search" in play.in_view(1)
    play.answer(DONE)
    side = play.game.view(1).sides[0]
    assert (side.playing, len(side.discard)) == ((), 1)


def test_p72_p73_targets_and_energy_are_chosen_then_damage_is_done_then_the_rest():
    play = Play("""
        p1:
          active: {card: Greninja ex TWM 106, attached: [Water Energy, Fire Energy, Metal Energy]}
        p2: {active: Kommo-o 30C 112, bench: [Snorlax SVP 122, Snorlax SVP 122]}
    """)
    play.choose("Mirage Barrage", "Fire Energy", "Metal Energy")
    play.answer(play.decision.options[0])
    assert play.story("damaged", "detached") == []
    play.answer(play.decision.options[0])
    assert play.story("damaged", "detached") == ["damaged", "damaged", "detached"]


def test_p72_a_benched_target_is_chosen_before_the_active_pokemon_is_hit():
    play = Play("""
        p1: {active: {card: Ninetales SSP 17, attached: [Fire Energy]}}
        p2: {active: Kommo-o 30C 112, bench: [Snorlax SVP 122, Dreepy TWM 128]}
    """)
    play.choose("Fire Soul")
    assert (play.decision.kind, play.table.sides[1].active.damage) == ("pokemon", 0)


def test_p73_a_card_file_cannot_put_an_effect_ahead_of_damage_by_mistake():
    written = {"name": "Late", "then": ["discard_stadium", {"damage": 30}]}
    with pytest.raises(InputError, match="all damage is done before other effects"):
        read_record(written, AttackText)


def test_p74_the_damaged_pokemons_owner_orders_what_the_damage_sets_off():
    play = Play("""
        p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}}
        p2: {active: {card: Snorlax SVP 122, attached: [Spiky Energy, Lucky Helmet]}}
    """)
    play.choose("Petty Grudge")
    assert (play.decision.player, play.decision.purpose) == (1, "order")
    play.choose("Lucky Helmet")
    assert play.story("card_effect") == ["Lucky Helmet", "Spiky Energy"]


def test_p80_the_steps_of_the_damage_are_told_in_order():
    play = Play("""
        p1:
          active:
            {card: Rapidash DRI 30, attached: [Binding Mochi, Fire Energy, Fire Energy],
             conditions: [poisoned]}
        p2: {active: Tangrowth TWM 2}
    """)
    play.choose("Fire Mane")
    [event] = [event for event in play.events if event.kind == "damaged"]
    assert event.steps == (
        ("base", 60),
        ("Binding Mochi", 100),
        ("weakness", 200),
        ("Tangrowth", 170),
    )


def test_p89_a_prize_card_is_picked_blind_and_seen_by_its_taker_alone():
    play = Play("""
        p1:
          active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}
          prizes: [Potion, Switch, Cheren]
        p2: {active: Budew PRE 4, bench: [Snorlax SVP 122]}
    """)
    play.choose("Bite")
    assert [option.card for option in play.decision.options] == [NOTHING] * 3
    assert play.game.why_not(END).rule == "P89"
    play.choose(1)
    assert play.told(0) & {"Potion", "Switch", "Cheren"} == {"Switch"}
    assert "Switch" not in play.told(1) | play.in_view(1)


def test_p92_p93_triggers_then_discards_then_prize_cards_then_the_next_player_moves_up():
    play = Play("""
        p1:
          active: {card: Dreepy TWM 128, attached: [Psychic Energy], damage: 50}
          bench: [Snorlax SVP 122, Budew PRE 4]
        p2:
          active: {card: Maractus JTG 8, attached: [Amulet of Hope, Spiky Energy], damage: 100}
          bench: [Snorlax SVP 122, Budew PRE 4]
    """)
    play.choose("Petty Grudge")
    asked = []
    while not play.decision.top_level:
        asked.append((play.decision.purpose, play.decision.player))
        if play.decision.purpose == "promote":
            assert play.game.why_not(END).rule == "P93"
        play.answer(play.decision.options[-1])
    assert asked == [
        ("order", 0),
        ("to_hand", 1),
        ("to_hand", 1),
        ("prize", 0),
        ("prize", 1),
        ("promote", 1),
        ("promote", 0),
    ]
    assert play.story("ability", "cleared_away", "prize") == [
        "Exploding Needles",
        *["cleared_away"] * 2,
        *["prize"] * 2,
    ]


def test_p99_p100_p104_the_checkup_goes_condition_by_condition_and_owners_flip():
    play = Play("""
        coins: [tails, tails, tails]
        p1: {active: {card: Snorlax SVP 122, conditions: [paralyzed, burned, poisoned]}}
        p2: {active: {card: Snorlax SVP 122, conditions: [asleep, burned, poisoned]}}
    """)
    play.answer(END)
    assert [(event.kind, event.name, event.player) for event in play.events if event.name] == [
        ("counters", "poisoned", 0),
        ("counters", "poisoned", 1),
        ("counters", "burned", 0),
        ("coin", "burned", 0),
        ("counters", "burned", 1),
        ("coin", "burned", 1),
        ("coin", "asleep", 1),
        ("recovered", "paralyzed", 0),
    ]


@pytest.mark.parametrize(
    ("first", "story"),
    [
        ("Freezing Shroud", ["Freezing Shroud", "poisoned", "burned"]),
        ("Special Conditions", ["poisoned", "burned", "Freezing Shroud"]),
    ],
)
def test_p105_the_next_player_puts_other_effects_on_either_side_of_the_conditions(first, story):
    play = Play("""
        p1:
          active: {card: Snorlax SVP 122, conditions: [burned, poisoned]}
          bench: [Froslass TWM 53, Rapidash DRI 30]
        p2: {active: Snorlax SVP 122}
    """)
    play.answer(END)
    assert play.decision.player == 1
    play.choose(first)
    assert [each for each in play.story("ability", "counters") if each != "counters"] == story


def test_p108_p109_an_open_choice_says_why_it_refuses_a_move():
    play = Play("""
        p1:
          active: Dreepy TWM 128
          hand: [Energy Retrieval]
          discard: [Potion, Fire Energy, Psychic Energy]
        p2: {active: Budew PRE 4}
    """)
    play.choose("Energy Retrieval")
    potion = Move("pick", play.table.sides[0].discard[0])
    assert [play.game.why_not(move).rule for move in (END, DONE, potion)] == [
        "P108",
        "P109",
        "P109",
    ]
    play.choose("Fire Energy")
    assert play.game.why_not(DONE) is None


@pytest.mark.parametrize(
    ("card", "pile"), [("Brilliant Blender", "deck"), ("Sacred Ash", "discard")]
)
def test_p109_p115_a_trainers_up_to_needs_one_card_where_one_is_known_to_be_there(card, pile):
    play = Play(f"""
        p1: {{active: Dreepy TWM 128, hand: [{card}], {pile}: [Budew PRE 4, Snorlax SVP 122]}}
        p2: {{active: Budew PRE 4}}
    """)
    play.choose(card)
    assert DONE not in play.decision.options
    play.choose("Budew")
    assert DONE in play.decision.options


def test_p115_a_price_in_cards_of_a_kind_cannot_be_failed():
    play = Play("""
        p1: {active: Lunatone MEG 74, bench: [Solrock MEG 75], hand: [Fighting Energy]}
        p2: {active: Budew PRE 4}
    """)
    play.choose("Lunar Cycle")
    assert [option.verb for option in play.decision.options] == ["pick"]


def test_p113_a_view_has_what_is_open_and_only_counts_of_the_rest():
    play = Play("""
        stadium: Gravity Mountain
        p1:
          active:
            {card: Drakloak TWM 129, under: [Dreepy TWM 128], attached: [Fire Energy], damage: 20}
          hand: [Potion, Potion]
          deck: [Switch, Switch, Switch]
          discard: [Cheren]
          prizes: [Judge]
        p2: {active: Budew PRE 4, hand: [Ultra Ball]}
    """)
    open_cards = {"Gravity Mountain", "Drakloak", "Dreepy", "Fire Energy", "Cheren", "Budew"}
    assert play.in_view(0) == open_cards | {"Potion"}
    assert play.in_view(1) == open_cards | {"Ultra Ball"}
    side = play.game.view(1).sides[0]
    assert (side.hand, side.deck, side.prizes, side.active.damage) == ((NOTHING,) * 2, 3, 1, 20)


def test_p113_p114_hands_that_are_shuffled_away_and_redrawn_stay_hidden():
    play = Play("""
        p1: {active: Budew PRE 4, hand: [Judge, Potion, Potion, Potion], deck: [Switch, Switch]}
        p2: {active: Budew PRE 4, hand: [Cheren, Cheren], deck: [Dawn, Dawn, Dawn]}
    """)
    play.choose("Judge")
    for player, own, theirs in [(0, {"Potion"}, {"Cheren", "Dawn"}), (1, {"Cheren"}, {"Potion"})]:
        assert own <= play.told(player)
        assert not theirs & (play.told(player) | play.in_view(player))
        assert not any(name in play.log(player) for name in theirs)
    assert "Potion" in play.log(0)


def test_p114_cards_looked_at_are_seen_by_that_player_alone():
    play = Play("""
        p1: {active: Drakloak TWM 129, deck: [Potion, Switch, Cheren]}
        p2: {active: Budew PRE 4}
    """)
    play.choose("Recon Directive")
    assert play.in_view(0) == {"Drakloak", "Budew", "Potion", "Switch"}
    assert play.in_view(1) == {"Drakloak", "Budew"}
    play.choose("Potion")
    assert (play.told(0), play.told(1)) == ({"Potion", "Switch"}, set())


def test_p114_a_search_shows_the_opponent_only_what_had_to_be_of_a_kind():
    play = Play("""
        p1:
          active: {card: Delibird MEG 105, attached: [Water Energy]}
          hand: [Ultra Ball, Potion, Switch]
          deck: [Dreepy TWM 128, Rare Candy, Cheren]
        p2: {active: Budew PRE 4, deck: [Dawn]}
    """)
    play.choose("Ultra Ball", "Potion", "Switch")
    assert "Cheren" in play.in_view(0) - play.in_view(1)
    play.choose("Dreepy", "Quick Gift", "Rare Candy")
    assert play.told(1) == {"Ultra Ball", "Potion", "Switch", "Dreepy", "Dawn"}
    assert "Dreepy" in play.log(1)
    assert "Rare Candy" in play.log(0)
    assert "Rare Candy" not in play.log(1)


def test_p115_a_search_with_no_match_is_still_asked_or_the_opponent_could_tell():
    play = Play("""
        p1: {active: Budew PRE 4, hand: [Poké Pad]}
        p2: {active: Budew PRE 4}
    """)
    play.choose("Poké Pad")
    assert play.decision.options == [DONE]


def test_p116_a_search_that_takes_nothing_changes_the_decks_order():
    play = Play("""
        p1: {active: Budew PRE 4, hand: [Energy Search], deck: 40}
        p2: {active: Budew PRE 4}
    """)
    deck = play.table.sides[0].deck
    before = deck[:]
    play.choose("Energy Search")
    play.answer(DONE)
    assert sorted(deck) == sorted(before)
    assert deck != before
