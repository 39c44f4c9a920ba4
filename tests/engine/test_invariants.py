"""Each check can fail: a table or a rule is broken on purpose, and the check names it."""

import pytest
from msgspec import structs

from playmat.engine.events import EVERYONE, Event, only
from playmat.engine.game import Game
from playmat.engine.invariants import COPY_FOLLOWS, Broken, CheckedGame
from playmat.engine.moves import NOTHING, Move
from playmat.games import GAMES
from playmat.opponent.matches import checked
from playmat.pokemon import legal, state, zones
from playmat.scenario import files

POKEMON = GAMES["pokemon"]
POSITION = """
playmat: 1
game: pokemon
turn: {turn}
p1:
  active: {{card: Budew ASC 16, attached: [Fire Energy, Lucky Helmet]}}
  bench: [Dreepy ASC 158, Drakloak ASC 159]
  hand: [Fire Energy, Psychic Energy, Cheren, Lacey, Air Balloon, Drakloak ASC 159, Poké Pad,
         Jamming Tower, Nighttime Mine, Dreepy ASC 158]
  deck: [Duskull PRE 35, Ultra Ball, Potion, Switch, Abra MEG 54, Abra MEG 54, Abra MEG 54,
         Abra MEG 54, Potion, Potion, Potion, Potion, Potion]
p2:
  active: Snorlax SSP 144
  hand: [Boss's Orders, Rare Candy]
"""


def start(turn=5):
    return checked(POKEMON, files.parse(POSITION.format(turn=turn))[0].start())


@pytest.fixture
def checker():
    return start()


@pytest.fixture
def table(checker):
    return checker.game.table


@pytest.fixture
def side(table):
    return table.sides[0]


def held(table, name):
    return next(card for card in table.sides[0].hand if table.cards[card].title == name)


def take(table, name):
    card = held(table, name)
    table.sides[0].hand.remove(card)
    return card


def play(checker, name, onto=None):
    checker.answer(Move("play", held(checker.game.table, name), onto.spot if onto else NOTHING))


def fails(saying):
    return pytest.raises(Broken, match=saying)


def test_a_card_in_no_place(checker, side):
    side.deck.pop()
    with fails("Duskull PRE 35 is in 0 places"):
        checker.check()


def test_a_card_in_two_places(checker, side):
    side.discard.append(side.deck[-1])
    with fails("Duskull PRE 35 is in 2 places"):
        checker.check()


def test_a_card_with_the_wrong_player(checker, table, side):
    table.sides[1].discard.append(side.deck.pop())
    with fails("in the other's discard"):
        checker.check()


def test_a_sixth_benched_pokemon(checker, table, side):
    for card in [card for card in side.deck if table.cards[card].name == "Abra"]:
        side.deck.remove(card)
        side.bench.append(table.new_pokemon(card, state.Stack([card])))
    with fails("a Bench holds 6"):
        checker.check()


def test_a_second_tool(checker, table, side):
    side.active.attached.append(side.hand.pop(side.hand.index(held(table, "Air Balloon"))))
    checker.game.decision.options[:] = [legal.END_TURN]
    with fails("more than one Tool"):
        checker.check()


def test_a_second_stadium(checker, table):
    table.stadium += [take(table, "Jamming Tower"), take(table, "Nighttime Mine")]
    with fails("two Stadiums"):
        checker.check()


def test_a_condition_on_the_bench(checker, side):
    side.bench[0].burned = True
    with fails("Special Condition on the Bench"):
        checker.check()


def test_a_pokemon_with_no_hp_left(checker, side):
    side.bench[0].damage = 70
    with fails("Dreepy is in play with no HP left"):
        checker.check()


@pytest.mark.parametrize("zone", ["playing", "aside"])
def test_a_lingering_card(checker, side, zone):
    getattr(side, zone).append(side.deck.pop())
    with fails("lingers"):
        checker.check()


def test_a_lingering_effect(checker, table):
    checker.answer(Move("attack", value="Itchy Pollen"))
    table.timed = (structs.replace(table.timed[0], turn=table.turn - 1),)
    with fails("an effect of Budew lingers"):
        checker.check()


@pytest.fixture
def forgetful(monkeypatch):
    """Rules that allow whatever is asked."""
    monkeypatch.setattr("playmat.engine.decisions.Decision.allows", lambda *_: True)
    monkeypatch.setattr(
        "playmat.pokemon.invariants.referee.PokemonReferee._check_refusals", lambda _: None
    )


@pytest.mark.parametrize(
    ("first", "second", "thing"),
    [
        ("Fire Energy", "Psychic Energy", "energy"),
        ("Cheren", "Lacey", "supporter"),
        ("Jamming Tower", "Nighttime Mine", "stadium"),
    ],
)
def test_a_second_card_of_a_kind_in_one_turn(forgetful, checker, side, first, second, thing):
    onto = side.active if thing == "energy" else None
    play(checker, first, onto)
    with fails(f"twice in one turn: {thing}"):
        play(checker, second, onto)


def test_a_second_retreat(forgetful, checker, side):
    checker.answer(Move("retreat", spot=side.bench[0].spot))
    with fails("twice in one turn: retreat"):
        checker.answer(Move("retreat", spot=side.bench[0].spot))


def test_an_ability_used_twice(forgetful, checker, side):
    recon = Move("ability", spot=side.bench[1].spot, value="Recon Directive")
    checker.answer(recon)
    checker.answer(checker.game.decision.options[0])
    with fails("twice in one turn.*Recon Directive"):
        checker.answer(recon)


def test_an_ability_that_evolving_has_renewed_is_no_second_use():
    [position] = files.parse("""
playmat: 1
game: pokemon
format: classic
p1: {active: Mankey, hand: [Primeape, Devolution Spray]}
p2: {active: Seel}
""")
    checker = checked(POKEMON, position.start())
    mankey = checker.game.table.sides[0].active

    def take_first_options():
        while not checker.game.decision.top_level:
            checker.answer(checker.game.decision.options[0])

    peek = Move("ability", spot=mankey.spot, value="Peek")
    checker.answer(peek)
    take_first_options()
    play(checker, "Primeape", mankey)
    play(checker, "Devolution Spray")
    take_first_options()
    checker.answer(peek)
    assert mankey.used == ("Peek",)


def test_a_table_that_forgets_what_is_used_up(checker, table, side):
    play(checker, "Fire Energy", side.active)
    table.used = ()
    with fails('disagree on "energy"'):
        checker.check()


def test_the_first_turn_bans(forgetful):
    with fails("a Supporter in turn 1"):
        play(start(1), "Cheren")
    with fails("an attack in turn 1"):
        start(1).answer(Move("attack", value="Itchy Pollen"))
    checker = start(2)
    with fails("an evolution in turn 2"):
        play(checker, "Drakloak", checker.game.table.sides[0].bench[0])


def test_evolving_a_new_pokemon(forgetful, checker, side):
    play(checker, "Dreepy")
    with fails("in which it was new"):
        play(checker, "Drakloak", side.bench[-1])


def test_a_decision_with_no_answer(checker):
    checker.game.decision.options.clear()
    with fails("has no answer"):
        checker.check()


@pytest.mark.parametrize("verb", ["play", "ability", "retreat", "attack"])
def test_a_legal_move_that_is_not_offered(checker, verb):
    options = checker.game.decision.options
    options.remove(next(move for move in options if move.verb == verb))
    with fails(f"{verb}.*refused by no rule"):
        checker.check()


def test_an_illegal_move_that_is_offered(checker, table, side):
    checker.game.decision.options.append(Move("play", held(table, "Drakloak"), side.active.spot))
    with fails("offered, though"):
        checker.check()


def test_a_decision_that_shows_the_deck_without_a_search(checker, side):
    checker.game.decision.shown = side.deck[:]
    with fails("the decision of audience 1 holds the hidden"):
        checker.check()


@pytest.mark.parametrize("audience", [only(0), only(1), 0])
def test_a_view_that_holds_a_hand(checker, monkeypatch, audience):
    monkeypatch.setattr(zones.Hand, "audience", (EVERYONE, EVERYONE))
    with fails(f"the view of audience {audience} holds the hidden"):
        checker.check_view(audience)


def test_a_view_that_tells_of_a_hidden_card_without_its_id(checker, monkeypatch):
    honest = POKEMON.rules.view

    def telling(table, audience, shown):
        top = table.cards[table.sides[0].deck[-1]].name
        return structs.replace(honest(table, audience, shown), used=(top,))

    monkeypatch.setattr(POKEMON.rules, "view", telling)
    with fails("depends on hidden cards"):
        checker.check_redeal(only(0))


def test_an_event_that_shows_a_drawn_card(checker, monkeypatch):
    monkeypatch.setattr(zones.Hand, "audience", (EVERYONE, EVERYONE))
    with fails('"drew" shows .* to audience 2'):
        play(checker, "Cheren")


def test_an_event_that_shows_a_card_of_no_stated_kind(checker, side, monkeypatch):
    checker.answer(Move("ability", spot=side.bench[1].spot, value="Recon Directive"))
    monkeypatch.setattr(zones.Hand, "audience", (EVERYONE, EVERYONE))
    with fails('"moved" shows .* to audience 2'):
        checker.answer(checker.game.decision.options[0])


def test_an_event_about_a_hidden_card(checker, side):
    with fails("about the hidden Duskull"):
        POKEMON.referee(checker.game).hear(Event("healed", 0, subject=side.deck[-1]))


def test_a_position_that_loses_something(checker, table, side, monkeypatch):
    checker.answer(Move("ability", spot=side.bench[1].spot, value="Recon Directive"))
    checker.answer(checker.game.decision.options[0])
    checker.check_position()
    write = files.write
    monkeypatch.setattr(files, "write", lambda *given: write(*given).replace("Recon Directive", ""))
    with fails(r"position: p1\.bench\.2\.used"):
        checker.check_position()


def test_a_position_that_gives_other_moves(checker):
    checker.game.decision.options.remove(legal.END_TURN)
    with fails("differs in the moves"):
        checker.check_position()


def test_a_copy_that_plays_on_otherwise(checker, monkeypatch):
    def careless(game):
        twin = game.table.copy()
        twin.sides[0].deck.reverse()
        return Game(game.rules, twin)

    monkeypatch.setattr(Game, "copy", careless)
    with fails("copy: .* other events"):
        play(checker, "Cheren")


def test_a_copy_whose_state_differs(monkeypatch):
    game = files.parse(POSITION.format(turn=5))[0].start()
    twin = game.copy()
    twin.table.sides[1].active.damage = 10
    monkeypatch.setattr(Game, "copy", lambda _: twin)
    checker = CheckedGame(game, POKEMON.referee(game), lambda table: table.copy())
    with fails(r"copy: p2\.active\.damage was 0 and is 10"):
        for _ in range(COPY_FOLLOWS):
            checker.answer(legal.END_TURN)
