"""Keeping an exception in a method that Qt calls from ending the program.

Where Qt was itself called from Python, PySide6 keeps the exception for that caller. It then crashes
at the next such method, or at once under Python 3.11 for an error such as IndexError. So no
exception is let out: each goes straight to `sys.excepthook`.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from inspect import isfunction
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type)


def overrides_qt(subclass: _Class) -> _Class:
    """For every class that has such a method."""
    for name, method in overridden(subclass).items():
        setattr(subclass, name, _guarded(method))
    return subclass


def overridden(subclass: type) -> dict[str, Callable[..., Any]]:
    bases = [base for base in subclass.__mro__ if base.__module__.startswith("PySide6")]
    return {
        name: method
        for name, method in vars(subclass).items()
        if isfunction(method) and not name.startswith("_") and bases and hasattr(bases[0], name)
    }


@contextmanager
def raising_afterwards() -> Iterator[None]:
    """For painting without a window, where the caller must hear of it."""
    errors: list[BaseException] = []
    before, sys.excepthook = sys.excepthook, lambda kind, error, trace: errors.append(error)
    try:
        yield
    finally:
        sys.excepthook = before
    if errors:
        raise errors[0]


def _guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def guarded(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
        # Qt still needs an answer of the right type: False, 0 or an empty size.
        answer = method.__annotations__["return"]
        return answer() if isinstance(answer, type) else None

    return guarded
