"""The strings to translate: `python -m tools.translations check`, or `update CODE`.

They are the phrases in the source, and the texts of the bundled decks, lessons, puzzles and rules.
"""

import argparse
import ast
import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import polib

from playmat.games import GAMES
from playmat.learning.lessons import lessons
from playmat.learning.rule_pages import blocks
from playmat.storage.bundled_decks import bundled_decks

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources" / "languages"

_FAULTS_SHOWN = 40
_PLURALS = re.compile(r"nplurals=(\d+)")


class Source(NamedTuple):
    text: str
    plural: str
    place: str
    has_slots: bool


def sources() -> dict[str, Source]:
    found: dict[str, Source] = {}
    for source in (*_phrases(), *_prose()):
        if source.text not in found or source.plural:
            found[source.text] = source
    return found


def _phrases() -> Iterator[Source]:
    for path in sorted((ROOT / "app").rglob("*.py")):
        calls = [
            each
            for each in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(each, ast.Call)
        ]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", "")
            texts = [str(each.value) for each in call.args[:2] if isinstance(each, ast.Constant)]
            if name in ("say", "tr", "noun") and texts and isinstance(call.args[0], ast.Constant):
                place = path.relative_to(ROOT / "app" / "playmat").as_posix()
                yield Source(texts[0], texts[1] if name == "noun" else "", place, True)


def _prose() -> Iterator[Source]:
    for deck in bundled_decks():
        yield from (Source(text, "", "decks", False) for text in (deck.title, deck.about) if text)
    for game in GAMES:
        for shelf in ("lessons", "puzzles"):
            for lesson in lessons(shelf, game):
                yield from (Source(text, "", f"{shelf}/{game}", False) for text in lesson.texts)
        for block in blocks(game):
            yield from (Source(text, "", f"{game}-rules.md", False) for text in block.to_translate)


def faults(catalogue: polib.POFile, wanted: dict[str, Source]) -> Iterator[str]:
    """Stale entries and wrong slots first, and then the strings that are missing or fuzzy."""
    forms = _plural_forms(catalogue)
    if not forms or "X-Language-Name" not in catalogue.metadata:
        yield "the header needs Plural-Forms and X-Language-Name"
        return
    for entry in catalogue:
        source = wanted.get(entry.msgid)
        texts = list(entry.msgstr_plural.values()) or [entry.msgstr]
        if source is None or source.plural != entry.msgid_plural:
            yield f"stale, line {entry.linenum}: {entry.msgid!r}"
        elif source.plural and len(texts) != forms:
            yield f"needs {forms} plural forms, line {entry.linenum}: {entry.msgid!r}"
        elif source.has_slots and entry.translated():
            needed = _slots(source.text) | _slots(source.plural)
            # One of something may go without its number.
            spare = {"count"} if source.plural else set()
            if any(_slots(text) - spare != needed - spare for text in texts):
                yield f"has other slots, line {entry.linenum}: {entry.msgid!r}"
    plain = {entry.msgid for entry in catalogue if not entry.msgctxt and entry.translated()}
    yield from (f"missing: {text!r}" for text in wanted if text not in plain)


def _plural_forms(catalogue: polib.POFile) -> int:
    stated = _PLURALS.search(catalogue.metadata.get("Plural-Forms", ""))
    return int(stated[1]) if stated else 0


def _slots(template: str) -> set[str]:
    try:
        return {slot for _, slot, _, _ in Formatter().parse(template) if slot is not None}
    except ValueError:
        return {"a brace is unmatched"}


def updated(catalogue: polib.POFile, wanted: dict[str, Source]) -> polib.POFile:
    """In the order of the source, with an empty entry for each new string and none stale."""
    entries: dict[str, dict[str, polib.POEntry]] = {}
    for entry in catalogue:
        if entry.msgid in wanted and wanted[entry.msgid].plural == entry.msgid_plural:
            entries.setdefault(entry.msgid, {})[entry.msgctxt or ""] = entry
    fresh = polib.POFile(wrapwidth=0)
    fresh.header, fresh.metadata = catalogue.header, catalogue.metadata
    blanks = dict.fromkeys(range(_plural_forms(catalogue) or 2), "")
    for text, source in wanted.items():
        forms = {"": polib.POEntry(msgid=text, msgid_plural=source.plural)} | entries.get(text, {})
        if source.plural and not any(forms[""].msgstr_plural.values()):
            forms[""].msgstr_plural = blanks.copy()
        forms[""].occurrences = [(source.place, "")]
        fresh.extend(forms[context] for context in sorted(forms))
    return fresh


def _new_catalogue(code: str) -> polib.POFile:
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Language": code,
        "X-Language-Name": code,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    return catalogue


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "update"])
    parser.add_argument("codes", nargs="*", metavar="CODE", help="by default every language")
    arguments = parser.parse_args(argv)
    wanted, count = sources(), 0
    for code in arguments.codes or sorted(path.stem for path in FOLDER.glob("*.po")):
        path = FOLDER / f"{code}.po"
        catalogue = polib.pofile(str(path)) if path.exists() else _new_catalogue(code)
        if arguments.action == "update":
            catalogue = updated(catalogue, wanted)
            catalogue.save(str(path), newline="\n")
            left = sum(not entry.translated() for entry in catalogue)
            print(f"{path.relative_to(ROOT)}: {len(wanted)} strings, {left} to translate")
            continue
        found = list(faults(catalogue, wanted))
        count += len(found)
        for fault in found[:_FAULTS_SHOWN]:
            print(f"{code}: {fault}")
        print(f"{code}: {len(wanted)} strings, {len(found)} faults")
    return int(count > 0)


if __name__ == "__main__":
    raise SystemExit(main())
