"""Keeping what is slow to build. A stale or damaged cache is rebuilt in silence."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec

from playmat import __version__
from playmat.catalogue.folders import user_cache
from playmat.catalogue.replacing import replace_file

T = TypeVar("T")

_DIGEST_BYTES = 32
_MAX_BYTES = 50_000_000


def cached(name: str, sources: Iterable[bytes], kind: Any, build: Callable[[], T]) -> T:
    """What `build` makes of these sources, as a value of that kind."""
    digest = blake2b(__version__.encode(), digest_size=_DIGEST_BYTES)
    for source in sources:
        digest.update(source)
    cache = user_cache() / f"{name}.msgpack"
    with suppress(OSError, msgspec.DecodeError), cache.open("rb") as file:
        seal, packed = file.read(_DIGEST_BYTES), file.read(_MAX_BYTES)
        if seal == _seal(digest, packed):
            found: T = msgspec.msgpack.decode(packed, type=kind)
            return found
    built = build()
    with suppress(OSError, UnicodeError):
        packed = msgspec.msgpack.encode(built)
        replace_file(cache, _seal(digest, packed) + packed)
    return built


def _seal(sources: blake2b, packed: bytes) -> bytes:
    """Ties a cache to the files it was made from, and to its own bytes."""
    seal = sources.copy()
    seal.update(packed)
    return seal.digest()
