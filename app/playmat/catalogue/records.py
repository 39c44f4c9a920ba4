"""Typed records from YAML, with the line of whatever is wrong."""

import re
from typing import Any, ClassVar, Literal, Self, TypeVar, get_args, get_origin

import msgspec

from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.yaml_files import line_of

T = TypeVar("T")

_PATH_STEP = re.compile(r"\.([^.\[]+)|\[(\d+)\]")
_PLAIN_TYPES = {
    "object": "keys and values",
    "array": "a list",
    "str": "text",
    "int": "a whole number",
    "bool": "true or false",
    "null": "nothing",
}
_TYPES = re.compile(r"`((?:\w+ \| )*\w+)`")


class Record(msgspec.Struct, forbid_unknown_fields=True, rename=lambda name: name.rstrip("_")):
    """Fields as a file writes them. `from_` and `if_` are written `from` and `if`."""


class Written:
    """A value with a notation of its own, which `read` understands."""

    __slots__ = ()

    @classmethod
    def read(cls, written: Any) -> Self:
        """Raise ValueError for a mistake, and `read_record` will add its line."""
        raise NotImplementedError


class Word(Written):
    """A family of words. One is written `word`, `word: value` or `word: {field: value}`.

    A family subclasses this with `family="effect"`; each word subclasses its family and Record,
    and names itself in `word`. A bare value fills the word's first field.
    """

    __slots__ = ()
    family: ClassVar[str]
    words: ClassVar[dict[str, type[Any]]]
    word: ClassVar[str]

    def __init_subclass__(cls, family: str = "") -> None:
        if family:
            cls.family, cls.words = family, {}
        elif "word" in vars(cls):
            cls.words[cls.word] = cls

    @classmethod
    def read(cls, written: Any) -> Self:
        if isinstance(written, str):
            written = {written: {}}
        if not isinstance(written, dict) or len(written) != 1:
            raise ValueError(f"expected one {cls.family}, written as a word or as `word: value`")
        [(word, fields)] = written.items()
        if word not in cls.words:
            raise ValueError(unknown(cls.family, word, cls.words))
        word_class = cls.words[word]
        names = word_class.__struct_encode_fields__
        if names and not (isinstance(fields, dict) and (not fields or fields.keys() & names)):
            fields = {names[0]: fields}
        try:
            built: Self = read_record(fields, word_class)
        except InputError as error:
            if error.line or line_of(written):
                raise error.at(line_of(written)) from None
            raise ValueError(error.cause) from None
        return built


def read_record(data: object, record: type[T]) -> T:
    try:
        return msgspec.convert(data, record, dec_hook=_read_written)
    except msgspec.ValidationError as error:
        raise _located(str(error), data, record) from None


def _read_written(kind: type, written: object) -> object:
    if issubclass(kind, Written):
        return kind.read(written)
    raise NotImplementedError(kind)


def _located(message: str, data: Any, record: Any) -> InputError:
    """Follow msgspec's path through the data, to the line and to the type expected there."""
    cause, _, path = message.partition(" - at `$")
    line, field, kinds = line_of(data), "", [record]
    for name, index in _PATH_STEP.findall(path.rstrip("`")):
        key = name or int(index)
        line = line_of(data, key) or line
        try:
            data = data[key]
        except (KeyError, IndexError, TypeError):
            break
        if name:
            field = name
            kinds = [each.type for each in _fields(kinds) if each.encode_name == name]
    if found := re.match(r"Object contains unknown field `(.*)`", cause):
        known = [each.encode_name for each in _fields(kinds)]
        return InputError(unknown("key", found[1], known), line_of(data, found[1]) or line)
    if found := re.match(r"Object missing required field `(.*)`", cause):
        return InputError(f'the key "{found[1]}" is missing', line)
    if cause.startswith("Invalid enum value"):
        choices = [
            str(value)
            for kind in _flattened(kinds)
            if get_origin(kind) is Literal
            for value in get_args(kind)
        ]
        cause = f'"{data}" is not one of {", ".join(dict.fromkeys(choices))}'
    cause = _TYPES.sub(_in_plain_words, cause)
    cause = cause[0].lower() + cause[1:]
    return InputError(f"{field}: {cause}" if field else cause, line)


def _in_plain_words(types: re.Match[str]) -> str:
    names = types[1].split(" | ")
    if not set(names) <= _PLAIN_TYPES.keys():
        return types[0]
    # That a key may be left out is no help to someone who has given it.
    names = [name for name in names if name != "null"] or names
    return " or ".join(_PLAIN_TYPES[name] for name in names)


def _flattened(kinds: list[Any]) -> list[Any]:
    """The types inside unions and containers too."""
    return [each for kind in kinds for each in (kind, *_flattened(list(get_args(kind))))]


def _fields(kinds: list[Any]) -> list[msgspec.structs.FieldInfo]:
    return [
        field
        for kind in _flattened(kinds)
        if isinstance(bare := get_origin(kind) or kind, type) and issubclass(bare, msgspec.Struct)
        for field in msgspec.structs.fields(kind)
    ]
