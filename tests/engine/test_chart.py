from io import BytesIO

import pytest
from PIL import Image, ImageColor

from cogs.ui.chart import BLUE, ORANGE, SIZE, draw_chart


@pytest.mark.parametrize(
    ("player", "engine"),
    [
        ([3024, 840, 60, 2, 1], [3024, 840, 60, 2, 1]),
        ([256, 1], [256, 46, 6, 1, 1]),
        ([10**6] + [9**6] * 30, [10**6, 153616, 2097, 15, 1]),
        ([64], [64, 1]),
    ],
    ids=["the same game", "first guess", "thirty turns", "no guess"],
)
def test_both_lines_show_on_an_opaque_png(player, engine):
    image = Image.open(BytesIO(draw_chart(player, engine)))
    assert (image.format, image.mode, image.size) == ("PNG", "RGB", SIZE)
    colours = {colour for _, colour in image.getcolors(SIZE[0] * SIZE[1])}
    assert {ImageColor.getrgb(ORANGE), ImageColor.getrgb(BLUE)} <= colours
