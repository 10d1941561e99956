"""Reads a method's arguments out of a custom id, by the method's annotations.

A method that takes `(ctx, match_id: int, code: str)` is given `12` and `"1243"` for the id
"choose_guess:12:1243". A parameter may be a `str`, an `int`, a `bool` or a `StrEnum`. A form's
fields go to the method's keyword-only parameters, in order.
"""

import inspect
from collections.abc import Awaitable, Callable, Sequence

from codebreaker.refusals import Reason, Refusal


class Arguments:
    """The parameters of one method that answers a button or a form."""

    def __init__(self, method: Callable[..., Awaitable[None]]) -> None:
        _self, _context, *parameters = inspect.signature(method, eval_str=True).parameters.values()
        self._types = [each.annotation for each in parameters if each.kind is not each.KEYWORD_ONLY]
        self._fields = [each.name for each in parameters if each.kind is each.KEYWORD_ONLY]

    def from_id(self, argument: str) -> list[object]:
        """Convert the parts of `argument`, which colons divide. Spare parts are ignored.

        If the last parameter is text, it takes all the rest, colons included.
        """
        takes_the_rest = self._types[-1:] == [str]
        parts = argument.split(":", len(self._types) - 1 if takes_the_rest else -1)
        wanted = parts[: len(self._types)]
        try:
            return [_convert(part, to) for part, to in zip(wanted, self._types, strict=True)]
        except ValueError:
            raise Refusal(Reason.OUT_OF_DATE) from None

    def from_fields(self, typed: Sequence[str]) -> dict[str, str]:
        """Name the texts that were typed in a form."""
        return dict(zip(self._fields, typed, strict=False))


def _convert(text: str, to: Callable[[str], object]) -> object:
    if to is bool:  # bool("False") would be True
        return text in ("True", "1")
    return to(text)
