import json
import random

import pytest

from playmat.catalogue.errors import InputError
from playmat.engine.events import EVERYONE
from playmat.pokemon.catalogue import catalogue
from playmat.records.changes import changed, changes
from playmat.records.game_log import GameLog
from playmat.records.history import Placing
from playmat.records.lines import whole_file
from playmat.records.reading import open_game, read_game, resume
from playmat.records.report import report
from playmat.records.timeline import Timeline
from playmat.scenario import files
from tests.records.games import PAIRS, answers, at, dealt, played, state

HEADBUTT = """
p1: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}, hand: [Ultra Ball, Hilda, Dawn]}
p2: {active: Fezandipiti ex SFA 38, bench: [Budew PRE 4]}
moves: [{end: turn}, {end: turn}, {attack: Jet Headbutt}, {end: turn}]
"""


def saved(history):
    return whole_file(history).decode()


@pytest.mark.parametrize("decks", PAIRS)
def test_a_game_saved_at_any_decision_opens_as_the_same_game(decks):
    history, whim, mid_effect = dealt(decks, 5), random.Random(decks), 0
    for step in answers(history, 130):
        if whim.random() < (0.1 if step.table else 0.35):
            opened = read_game(saved(history))
            assert (opened.damage, opened.corrected) == (None, False)
            assert state(opened.history) == state(history)
            mid_effect += step.table is None
    assert mid_effect


@pytest.mark.parametrize("decks", PAIRS)
def test_a_whole_game_is_written_the_same_again_and_its_positions_are_its_tables(decks):
    history = played(decks, 6)
    text = saved(history)
    assert saved(read_game(text).history) == text
    position = {}
    for index, line in enumerate(map(json.loads, text.splitlines()[1:])):
        if "position" in line:
            position = changed(position, line["position"])
            assert position == history.position_after(index)
    assert history.card_game.notation.read_still(position).turn == history.game.table.turn


@pytest.mark.parametrize("length", [1, 2, 40, 41, 42])
@pytest.mark.parametrize("decks", PAIRS[::2])
def test_a_concession_at_any_point_is_saved(decks, length):
    history = played(decks, 2, length)
    history.concede(1)
    opened = read_game(saved(history))
    assert (opened.history.result.winner, opened.corrected) == (0, False)


def test_changes_give_back_any_position():
    whim = random.Random(1)

    def value(depth):
        if depth and whim.random() < 0.4:
            return {key: value(depth - 1) for key in whim.sample("abc", whim.randint(0, 3))}
        return whim.choice([0, "x", whim.choices("pq", k=whim.randint(0, 5))])

    for _ in range(2000):
        before, after = {"all": value(3)}, {"all": value(3)}
        assert changed(before, changes(before, after)) == after


@pytest.fixture
def correct_the_card(monkeypatch):
    """Jet Headbutt does 100 in place of 70, and Fezandipiti ex has only 60 HP if asked."""
    dragapult = catalogue().find("TWM 130").card

    def correct(hp=None):
        monkeypatch.setattr(dragapult.attacks[0], "damage", 100)
        if hp:
            monkeypatch.setattr(catalogue().find("SFA 38").card, "hp", hp)
        vars(dragapult).pop("script", None)

    yield correct
    monkeypatch.undo()
    vars(dragapult).pop("script", None)


def test_a_game_from_before_a_correction_replays_as_it_was_played(correct_the_card):
    history = at(HEADBUTT)
    text, log = saved(history), GameLog(history).text(EVERYONE)
    correct_the_card(hp=60)
    opened = read_game(text)
    assert opened.corrected and not opened.damage
    assert GameLog(opened.history).text(EVERYONE) == log and "took 70 damage" in log
    tables = map(opened.history.table_after, Timeline(opened.history).stops)
    assert [table.sides[1].active.damage for table in tables] == [0, 0, 0, 70, 70]


def test_it_goes_on_from_its_last_whole_move_under_the_corrected_card(correct_the_card):
    history = at(HEADBUTT)
    history.answer(next(move for move in history.game.decision.options if move.verb == "play"))
    text = saved(history)
    correct_the_card()
    history = read_game(text).history
    assert resume(history)
    assert (history.game.table.turn, len(history.game.table.sides[0].playing)) == (9, 0)
    history.answer(next(move for move in history.game.decision.options if move.verb == "attack"))
    again = read_game(saved(history)).history
    assert not resume(again)
    assert again.game.table.sides[1].active.damage == 70 + 100
    assert again.floor == len(again.steps) - 1


def test_a_move_from_before_a_correction_is_reported_as_the_position_that_it_left(correct_the_card):
    history = at(HEADBUTT)
    text = saved(history)
    correct_the_card()
    [scenario] = files.parse(report(read_game(text).history, len(history.steps) - 2))
    assert (scenario.steps, scenario.table.sides[1].active.damage) == ((), 70)


def test_a_deal_that_is_no_longer_the_same_and_led_to_no_position_is_refused():
    with pytest.raises(InputError, match="none of its positions"):
        read_game(saved(dealt(PAIRS[0], 1)).replace('"seed":1', '"seed":2'))


def test_a_position_placed_by_hand_is_saved_and_makes_the_game_practice():
    history = played(PAIRS[0], 1, 30)
    assert not history.practice
    history.place(Placing(at(HEADBUTT).terms.position))
    list(answers(history, 40))
    again = read_game(saved(history)).history
    assert again.practice and state(again) == state(history)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-2],
        lambda data: data[:-60],
        lambda data: data[:-60] + "é".encode()[:1],
        lambda data: data[:-60] + bytes(100_000),
        lambda data: data[:-9] + b"\x81" + data[-9:],
    ],
    ids=["at its end", "sooner", "inside a letter", "zeros from a power cut", "a stray byte"],
)
def test_a_torn_last_line_is_named_and_all_before_it_opens(tmp_path, damage):
    history = played(PAIRS[0], 1, 30, names=("Åsa", "Jörg"))
    assert "Poké Pad" in saved(history)
    (path := tmp_path / "game.playmat").write_bytes(damage(whole_file(history)))
    opened = open_game(path)
    assert (opened.damage.line, opened.corrected) == (31, False)
    assert opened.history.terms.names == ("Åsa", "Jörg")
    history.go_to(29)
    assert state(opened.history) == state(history)


@pytest.mark.parametrize(
    ("mangle", "blamed"),
    [
        (lambda line: "", 21),
        (lambda line: line * 2, 22),
        (lambda line: line.replace('"turn":', '"turn":1', 1), 21),
    ],
    ids=["lost", "doubled", "changed"],
)
def test_a_mangled_line_is_not_taken_for_a_corrected_card(mangle, blamed):
    lines = saved(played(PAIRS[0], 1, 30)).splitlines(keepends=True)
    lines[20] = mangle(lines[20])
    opened = read_game("".join(lines))
    assert (opened.damage.line, opened.corrected) == (blamed, False)
    assert "has been changed" in opened.damage.cause


def test_a_game_whose_json_a_tool_has_spaced_and_sorted_is_sound():
    history = played(PAIRS[0], 1, 30)
    lines = (json.dumps(json.loads(line), sort_keys=True) for line in saved(history).splitlines())
    opened = read_game("\n".join(lines))
    assert (opened.damage, state(opened.history)) == (None, state(history))


def test_a_name_from_a_file_in_another_encoding_is_saved():
    history = dealt(PAIRS[0], 1, deck_names=("caf\udce9", ""), names=("half \ud83d", ""))
    terms = read_game(saved(history)).history.terms
    assert (terms.deck_names[0], terms.names[0]) == ("caf?", "half ?")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{oops", "is damaged"),
        ('{"turn": 1, "mvoe": []}', "mvoe"),
        ('{"turn": 1}', "out of place"),
        (
            '{"turn":1,"concedes":true,"events":[{"kind":"drew","player":0,"cards":[999]}]}',
            "a card",
        ),
        ('{"turn":1,"concedes":true,"events":[{"kind":"afflicted","player":0}]}', "can't happen"),
    ],
)
def test_a_damaged_line_is_named_and_the_game_opens_up_to_it(tmp_path, line, cause):
    lines = saved(played(PAIRS[0], 1, 30)).splitlines()
    lines[20] = line
    (path := tmp_path / "game.playmat").write_text("\n".join(lines), "utf-8")
    opened = open_game(path)
    assert (opened.damage.file, opened.damage.line, len(opened.history.steps)) == (
        str(path),
        21,
        19,
    )
    assert cause in opened.damage.cause


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: "", "line 1: is not a saved game"),
        (lambda text: text.split("\n")[0], "line 2: holds no moves"),
        (lambda text: text.replace('"playmat":1', '"playmat":2'), "line 1: .* newer playmat"),
        (lambda text: text.replace('"pokemon"', '"pokemom"'), 'did you mean "pokemon"'),
        (lambda text: text + "{}\n" * 30_000, "limit of 30,000 lines"),
    ],
)
def test_a_file_that_is_no_saved_game_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        read_game(change(saved(dealt(PAIRS[0], 1))))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_game_saved_again_by_an_editor_opens(tmp_path, encoding):
    history = played(PAIRS[0], 1, 30, names=("Åsa", 'x"\\'))
    (path := tmp_path / "game.playmat").write_text(saved(history), encoding, newline="\r\n")
    again = open_game(path).history
    assert (again.terms.names, state(again)) == (history.terms.names, state(history))
