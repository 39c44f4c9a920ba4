"""Spoiling a file: in its bytes, in its lines, or in its values while the syntax stays right."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from playmat.catalogue.errors import InputError
from playmat.catalogue.yaml_files import read_documents

_SIGNS = [
    *":-,;#&*!|>%@`'\"\\[]{}()?~=x× \t\n\r\0\x1a\x85\xa0\u2028\u202e\ufeff",
    *("é", "e\u0301", "♀", "🔥", "²", "٣", "½", "ß", "İ", "{0}", "%s", "<b>", "../"),
    *("---\n", "```"),
    *("&a ", "*a", "!!python/name:len ", '"\\ud800"', '"\\U99999999"', '"\\0"', "playmat: 2\n"),
    *("0", "-1", "99", "100", "999999999", "9" * 40, "9" * 5000, "1e9", "1,000", "[" * 50),
]  # fmt: skip
_ODD_VALUES = [
    None, True, False, 0, 1, 2, 3, -1, -2, 10, 60, 200, 201, 9999, 10**6, 999_999_999, 2**64,
    "", " ", "x", "²", "٣", "{0}", "%s", "../x", "\0", "p3", "p1.bench.9", "x" * 300, [], {}, [[]],
    [None], [0], [""], {"": ""},
]  # fmt: skip
_ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"]


class Syntax(NamedTuple):
    """Between a file's text and a list of its documents or lines."""

    read: Callable[[str], list[Any]]
    write: Callable[[list[Any]], str]


def _yaml_documents(text: str) -> list[Any]:
    try:
        return [each for each in read_documents(text) if isinstance(each, dict)]
    except InputError:
        return []


# JSON is YAML too, and far quicker to write.
YAML = Syntax(
    _yaml_documents,
    lambda documents: "\n---\n".join(
        json.dumps(d, ensure_ascii=False, indent=1) for d in documents
    ),
)
JSON_LINES = Syntax(
    lambda text: list(map(json.loads, text.splitlines())),
    lambda lines: "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines),
)


class Mutator:
    """It learns from the samples which values and keys stand where, so that much is accepted."""

    def __init__(self, samples: Sequence[str], syntax: Syntax) -> None:
        self._syntax = syntax
        self._lines = [line for text in samples for line in text.splitlines()]
        self._values: dict[str, list[str]] = defaultdict(list)
        """As JSON, by the key that they stood under."""
        self._entries: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for text in samples:
            for holder, key, under in _places(syntax.read(text), ""):
                value = json.dumps(holder[key])
                self._values[_name(key, under)].append(value)
                if isinstance(key, str):
                    self._entries[under].append((key, value))
        self._names = list(self._values)

    def spoil(self, text: str, whim: Random) -> bytes:
        times = whim.choice((1, 1, 1, 2, 3, 6))
        if whim.random() < 0.7 and (tree := self._syntax.read(text)):
            for _ in range(times):
                self._change_a_value(tree, whim)
            return self._syntax.write(tree).encode()
        for _ in range(times):
            text = whim.choice((self._change_a_line, _change_letters))(text, whim)
        data = text.encode(whim.choice(_ENCODINGS) if whim.random() < 0.1 else "utf-8", "replace")
        if whim.random() < 0.15:
            at = whim.randrange(len(data) + 1)
            data = data[:at] + whim.choice((b"", bytes(64), whim.randbytes(1) + data[at + 1 :]))
        return data

    def _change_a_value(self, tree: list[Any], whim: Random) -> None:
        if not (places := list(_places(tree, ""))):
            return
        holder, key, under = whim.choice(places)
        alike = self._values.get(_name(key, under)) or ["0"]
        match whim.choice(("alike", "alike", "alike", "add", "add", "odd", "odd", "any", "drop")):
            case "alike":
                holder[key] = json.loads(whim.choice(alike))
            case "add" if isinstance(holder, list):
                holder[key:key] = [
                    json.loads(whim.choice(alike)) for _ in range(whim.choice((1, 9)))
                ]
            case "add" if under in self._entries:
                new, value = whim.choice(self._entries[under])
                holder[new] = json.loads(value)
            case "odd":
                holder[key] = json.loads(json.dumps(whim.choice(_ODD_VALUES)))
            case "any":
                holder[key] = json.loads(whim.choice(self._values[whim.choice(self._names)]))
            case _:
                del holder[key]

    def _change_a_line(self, text: str, whim: Random) -> str:
        lines = text.split("\n")
        at = whim.randrange(len(lines))
        line, other = lines[at], whim.choice(self._lines)
        words = line.split(" ")
        whim.shuffle(words)
        choices = ([], [line] * 2, [other], [line, other], [" " + line], [line + other])
        lines[at : at + 1] = whim.choice((*choices, [line.upper()], [" ".join(words)]))
        return "\n".join(lines)


def _change_letters(text: str, whim: Random) -> str:
    at = whim.randrange(len(text) + 1)
    if whim.random() < 0.4:
        # Counts and keys stand at the start of a line.
        at = text.rfind("\n", 0, at) + 1
    added = whim.choice(_SIGNS) * whim.choice((0, 1, 1, 1, 1, 2, 300))
    return text[:at] + added + text[at + whim.choice((0, 0, 1, 2, 20)) :]


def _places(node: Any, under: str) -> Iterator[tuple[Any, Any, str]]:
    """Each list or mapping with one of its indexes or keys, and the key that it stands under."""
    if isinstance(node, dict | list):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield node, key, under
            yield from _places(value, _name(key, under))


def _name(key: str | int, under: str) -> str:
    return key if isinstance(key, str) else f"{under}[]"
