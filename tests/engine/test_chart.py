from datetime import date, timedelta
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from cogs.ui.chart import BLUE, ORANGE, SIZE, draw_chart, draw_skill_chart


@pytest.mark.parametrize(
    ("player", "best"),
    [
        ([3024, 840, 60, 2, 1], [840, 60, 2, 1]),
        ([256, 1], [30.4]),
        ([10**6] + [9**6] * 30, [90_000.5] * 30),
    ],
    ids=["the same figures", "first guess", "thirty turns"],
)
def test_both_series_show_on_an_opaque_png(player, best):
    image = Image.open(BytesIO(draw_chart(player, best)))
    assert (image.format, image.mode, image.size) == ("PNG", "RGB", SIZE)
    colours = {colour for _, colour in image.getcolors(SIZE[0] * SIZE[1])}
    assert {ImageColor.getrgb(ORANGE), ImageColor.getrgb(BLUE)} <= colours


@pytest.mark.parametrize("skills", [[100, 100], [0, 100], [83, 85, 97, 94, 90, 91, 99, 100]])
def test_the_skill_chart_is_higher_where_the_skill_is(skills):
    mondays = (date(2026, 1, 5) + timedelta(weeks=week) for week in range(len(skills)))
    image = Image.open(BytesIO(draw_skill_chart(dict(zip(mondays, skills, strict=True)))))
    pixels = ((x, y) for x in range(0, SIZE[0], 2) for y in range(0, SIZE[1], 2))
    line = [point for point in pixels if image.getpixel(point) == ImageColor.getrgb(ORANGE)]
    rise = line[0][1] - line[-1][1]
    assert rise > 100 if skills[-1] > skills[0] else abs(rise) < 10
