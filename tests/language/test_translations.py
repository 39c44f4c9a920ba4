import json

import polib
import pytest

from playmat.cli.main import main
from playmat.language import noun, tr
from playmat.storage import languages
from playmat.storage.languages import best_language, use_language
from tools import translations
from tools.translations import Source, faults

CODES = ["de", "sv"]


@pytest.fixture(scope="module")
def sources():
    return translations.sources()


@pytest.mark.parametrize("code", sorted(set(languages.languages()) - {"en"} | set(CODES)))
def test_no_string_is_missing_or_stale(sources, code):
    catalogue = polib.pofile(str(translations.FOLDER / f"{code}.po"))
    assert list(faults(catalogue, sources)) == [], "see docs/languages.md"


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ("", "missing"),
        ('#, fuzzy\nmsgid "Hi {name}"\nmsgstr "Hej {name}"', "missing"),
        ('msgid "Hi {name}"\nmsgstr "Hej {namn}"', "has other slots"),
        ('msgid "Hi {name}"\nmsgstr "Hej {name}"\n\nmsgid "Bye"\nmsgstr "Hej då"', "stale"),
    ],
)
def test_the_check_finds_each_kind_of_fault(entries, fault):
    catalogue = polib.pofile(f'msgid ""\nmsgstr ""\n\n{entries}\n')
    catalogue.metadata = {"Plural-Forms": "nplurals=2; plural=n != 1;", "X-Language-Name": "X"}
    [found] = faults(catalogue, {"Hi {name}": Source("Hi {name}", "", "", True)})
    assert found.startswith(fault)


def test_a_new_string_gets_a_blank_for_each_plural_form_of_the_language():
    catalogue = polib.POFile()
    catalogue.metadata = {"Plural-Forms": "nplurals=3; plural=n%3;"}
    wanted = {"a card": Source("a card", "{count} cards", "", True)}
    [entry] = translations.updated(catalogue, wanted)
    assert entry.msgstr_plural == {0: "", 1: "", 2: ""}


@pytest.mark.parametrize(
    ("wanted", "code"),
    [(["sv-FI", "de"], "sv"), (["fr-FR", "de-AT"], "de"), (["en-GB", "sv"], "en"), (["C"], "en")],
)
def test_the_language_follows_the_system(wanted, code):
    assert best_language(wanted) == code


@pytest.mark.parametrize("code", CODES)
def test_every_supported_card_has_a_text_in_the_language(capsys, code):
    texts = []
    for words in ([], ["--language", code]):
        assert main(["cards", "list", "--supported", "--json", *words]) == 0
        texts.append([json.loads(line)["text"] for line in capsys.readouterr().out.splitlines()])
    assert all(texts[1]) and not any("{" in text for text in texts[1])
    # What stays the same has no sentence: it is only names and numbers.
    assert [
        one for one, other in zip(*texts, strict=True) if one == other and one.endswith(".")
    ] == []


def test_a_fourth_language_is_one_file_with_its_own_plural_forms(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(
        'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
        '"X-Language-Name: Polski\\n"\n'
        '"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);\\n"\n\n'
        'msgid "1 card"\nmsgid_plural "{count} cards"\nmsgstr[0] "1 karta"\n'
        'msgstr[1] "{count} karty"\nmsgstr[2] "{count} kart"\n',
        "utf-8",
    )
    monkeypatch.setattr(languages, "bundled", lambda _, __, *name: tmp_path.joinpath(*name))
    assert languages.languages.__wrapped__() == {"en": "English", "pl": "Polski"}
    use_language("pl")
    counted = [str(noun("1 card", "{count} cards", count)) for count in (1, 3, 7)]
    assert (counted, tr("Undo")) == (["1 karta", "3 karty", "7 kart"], "Undo")
