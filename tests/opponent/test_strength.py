import gc

import pytest

from tools import strength


def test_skipped_decks_are_not_played(capsys, monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)
    names = [name for name, _ in strength.beginners_decks()]
    arguments = ["pokemon", "normal", "random", "--beginners", "--games", "4", "--by-deck"]
    assert strength.main([*arguments, "--skip", str(len(names) - 1)]) == 0
    played, _ = capsys.readouterr().out.splitlines()
    assert played.startswith(f"{names[-1]}: ")


def test_skipping_every_deck_is_refused(capsys):
    with pytest.raises(SystemExit):
        strength.main(["pokemon", "normal", "random", "--beginners", "--skip", "99"])
    assert "--skip must leave at least one" in capsys.readouterr().err
