"""A small, strict YAML reader that remembers lines, and the matching writer.

It works on the parser's events, which is several times quicker than a loader, and lets it refuse
aliases, tags and repeated keys. `yes` and `no` stay words; only `true` and `false` are booleans.
"""

import re
import unicodedata
from collections.abc import Container, Iterator
from itertools import chain, islice
from typing import Any

import yaml

from playmat.catalogue.errors import InputError
from playmat.catalogue.text_files import encodable

MAX_DEPTH = 40
MAX_VALUES = 100_000
FORMAT_VERSION = 1

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,30}")
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_INDENT = re.compile(r"^[ \t\xa0]+", re.MULTILINE)
_HARD_SPACE_AFTER_SIGN = re.compile(r"^[ \xa0-]*(?:[\w.]+:|-)\xa0+", re.MULTILINE)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


class Mapping(dict[str, Any]):
    """A YAML mapping, with its own line and the line of each key."""

    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]

    def split(self, keys: Container[str]) -> tuple["Mapping", "Mapping"]:
        """The entries with these keys and the others, for two readers; both keep their lines."""
        parts = (Mapping(), Mapping())
        for part in parts:
            part.line, part.lines = self.line, self.lines
        for key, value in self.items():
            parts[key not in keys][key] = value
        return parts


class Sequence(list[Any]):
    """A YAML list, with its own line and the line of each item."""

    __slots__ = ("line", "lines")
    line: int
    lines: dict[int, int]


def line_of(node: object, key: str | int | None = None) -> int | None:
    """The line of a node, or of one of its entries, where it came from a file."""
    lines: dict[Any, int] = getattr(node, "lines", {})
    return lines.get(key) or getattr(node, "line", None)


def read_documents(text: str) -> list[Any]:
    """Every document that is not empty."""
    typed, text = text, _as_typed(text)
    if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
        raise InputError("holds a control character", text.count("\n", 0, control.start()) + 1)
    parsed = _events_in_c(text) if yaml.__with_libyaml__ else _events_in_python(text)
    events = chain(islice(parsed, MAX_VALUES), map(_refuse_more, parsed))
    try:
        documents = [
            _node(next(events), events, 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        # Where the text ends too soon, the parser blames a line that is not there.
        last = text.rstrip().count("\n")
        line = min(last, error.problem_mark.line if error.problem_mark else last) + 1
        cause = f"is not valid YAML: {error.problem}{_mixed_indentation(typed)}"
        raise InputError(cause, line) from None
    return [document for document in documents if document is not None]


def read_document(text: str) -> Mapping:
    """A file that is one document of playmat's. A key with nothing after it counts as left out."""
    documents = read_documents(text)
    if not documents:
        raise InputError("is empty", 1)
    document = check_version(documents[0])
    if len(documents) > 1:
        raise InputError("holds more than one YAML document", line_of(documents[1]) or 1)
    return document.split([key for key, value in document.items() if value is None])[1]


def check_version(document: object) -> Mapping:
    """A document of one of playmat's own formats, each of which starts with its version."""
    if not isinstance(document, Mapping) or "playmat" not in document:
        raise InputError(f'must start with "playmat: {FORMAT_VERSION}"', line_of(document) or 1)
    version, line = document["playmat"], line_of(document, "playmat")
    if type(version) is not int or version < 1:
        raise InputError(f'"playmat" must be a format version, such as {FORMAT_VERSION}', line)
    if version > FORMAT_VERSION:
        raise InputError(f"was written by a newer playmat (format {version})", line)
    return document


class _Writer(yaml.SafeDumper):
    """Writes only what `read_documents` reads back the same."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        text = encodable(text)
        misread = _WHOLE_NUMBER.fullmatch(text) or text.lower() in _CONSTANTS
        style = '"' if text and (misread or not text.isprintable()) else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Writer.add_representer(str, _Writer.represent_text)


def write_document(data: object, *, an_entry_a_line: bool = False) -> str:
    def written(*, escaped: bool) -> str:
        return yaml.dump(
            data,
            Dumper=_Writer,
            sort_keys=False,
            allow_unicode=not escaped,
            default_flow_style=False if an_entry_a_line else None,
            width=100_000 if an_entry_a_line else 100,
        )

    # Reading joins a letter and its accent, and the two forms may be different files' names.
    text = written(escaped=False)
    return text if unicodedata.is_normalized("NFC", text) else written(escaped=True)


def _events_in_c(text: str) -> Iterator[Any]:
    events: Iterator[Any] = yaml.parse(text, Loader=yaml.CSafeLoader)
    return events


def _events_in_python(text: str) -> Iterator[Any]:
    """Where PyYAML was built without libyaml, it lets escapes through that stand for no letter."""
    parser: Any = yaml.SafeLoader(text)
    try:
        while event := parser.get_event():
            if isinstance(event, yaml.ScalarEvent):
                event.value.encode()
            yield event
    except (OverflowError, ValueError):
        problem = "found an escape or a number that stands for nothing"
        raise yaml.MarkedYAMLError(problem=problem, problem_mark=parser.get_mark()) from None


def _refuse_more(event: Any) -> Any:
    cause = f"has more than the limit of {MAX_VALUES:,} keys and values"
    raise InputError(cause, event.start_mark.line + 1)


def _as_typed(text: str) -> str:
    """Without what editors, chats and web pages add and YAML forbids. Lines keep their numbers."""
    if text.lstrip().startswith("```"):
        text = _FENCE.sub("", text)
    text = _INDENT.sub(lambda indent: indent[0].replace("\xa0", " ").expandtabs(4), text)
    if "\xa0" in text:
        text = _HARD_SPACE_AFTER_SIGN.sub(lambda start: start[0].replace("\xa0", " "), text)
    return text


def _mixed_indentation(text: str) -> str:
    """Beside spaces, the width of a tab is a guess, and so the likely cause of a mistake."""
    tab = re.search(r"(?m)^ *\t", text)
    if not tab or not re.search(r"(?m)^ +\S", text):
        return ""
    line = text.count("\n", 0, tab.start()) + 1
    return f"; line {line} is indented with a tab and others with spaces, so use only one of them"


def _refuse_references(event: Any) -> None:
    if isinstance(event, yaml.AliasEvent) or event.tag is not None:
        raise InputError("YAML aliases and tags are not allowed", event.start_mark.line + 1)


def _node(event: Any, events: Iterator[Any], depth: int) -> Any:
    line = event.start_mark.line + 1
    _refuse_references(event)
    if isinstance(event, yaml.ScalarEvent):
        if event.style:
            return event.value
        if _WHOLE_NUMBER.fullmatch(event.value):
            return int(event.value)
        return _CONSTANTS.get(event.value.lower(), event.value)
    if depth == MAX_DEPTH:
        raise InputError(f"is nested deeper than the limit of {MAX_DEPTH}", line)
    if isinstance(event, yaml.SequenceStartEvent):
        items = Sequence()
        items.line, items.lines = line, {}
        while not isinstance(item := next(events), yaml.SequenceEndEvent):
            items.lines[len(items)] = item.start_mark.line + 1
            items.append(_node(item, events, depth + 1))
        return items
    entries = Mapping()
    entries.line, entries.lines = line, {}
    while not isinstance(key := next(events), yaml.MappingEndEvent):
        line = key.start_mark.line + 1
        _refuse_references(key)
        if not isinstance(key, yaml.ScalarEvent):
            raise InputError("a key must be plain text", line)
        if key.value in entries:
            raise InputError(f'the key "{key.value}" is given twice', line)
        entries.lines[key.value] = line
        entries[key.value] = _node(next(events), events, depth + 1)
    return entries
