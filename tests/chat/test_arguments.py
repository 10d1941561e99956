"""A custom id's arguments are read by the annotations of the method that answers it."""

import pytest

from codebreaker.refusals import Refusal
from codebreaker.results import Period
from cogs.answering.arguments import Arguments


async def page(self, ctx, period: Period, number: int, is_reversed: bool): ...


async def choice(self, ctx, match_id: int, code: str): ...


async def form(self, ctx, match_id: int, *, code: str, notes: str = ""): ...


@pytest.mark.parametrize(
    ("method", "argument", "values"),
    [
        (page, "week:2:False", [Period.WEEK, 2, False]),
        (page, "week:2:True", [Period.WEEK, 2, True]),
        (choice, "7:12:43", [7, "12:43"]),
        (form, "7:99", [7]),
    ],
)
def test_each_part_is_converted(method, argument, values):
    assert Arguments(method).from_id(argument) == values


@pytest.mark.parametrize("argument", ["", "week:2", "year:2:True", "week:x:True"])
def test_an_id_that_does_not_fit_is_refused(argument):
    with pytest.raises(Refusal):
        Arguments(page).from_id(argument)


def test_a_form_that_was_opened_before_it_had_notes_still_works():
    assert Arguments(form).from_fields(["1243"]) == {"code": "1243"}
