from io import BytesIO

import pytest
from PIL import Image, ImageColor

from cogs.ui.chart import BLUE, ORANGE, SIZE, draw_chart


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
