"""A review's chart: the codes left after each guess, beside what the best guess leaves on average.

It has numbers but no words, so one picture serves every language and needs no system font.
"""

from collections.abc import Sequence
from io import BytesIO
from math import ceil, log10

from PIL import Image, ImageDraw, ImageFont

SIZE = (720, 480)
LEFT, TOP, RIGHT, BOTTOM = 116, 40, 680, 400
"""The edges of the plot. Everything is large, because a phone shows it at under half size."""
SMOOTHING = 2
"""Pillow draws jagged lines, so the chart is drawn this much larger and then shrunk."""

# The chart brings its own background, which makes it the same in dark and light themes.
BACKGROUND, GRID, INK = "#23262b", "#474c55", "#eceef1"
ORANGE, BLUE = "#ff9f2e", "#4da6ff"


def draw_chart(player: Sequence[int], best: Sequence[float]) -> bytes:
    """Draw a PNG. `player` is a line of orange circles, from turn 0.

    `best` has a figure for each guess: a blue square, on a branch from the circle before it.
    """
    turns = max(len(best), 1)
    decades = log10(max(*player, 10))
    image = Image.new("RGB", (SIZE[0] * SMOOTHING, SIZE[1] * SMOOTHING), BACKGROUND)
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(32 * SMOOTHING)

    def at(turn: int, left: float) -> tuple[float, float]:
        x = LEFT + (RIGHT - LEFT) * turn / turns
        y = BOTTOM - (BOTTOM - TOP) * log10(left) / decades
        return x * SMOOTHING, y * SMOOTHING

    gap = 24 * SMOOTHING
    for left in (10**power for power in range(int(decades) + 1)):
        x, y = at(0, left)
        pen.line([(x, y), at(turns, left)], GRID, 2 * SMOOTHING)
        pen.text((x - gap, y), _short(left), INK, font, anchor="rm")
    for turn in range(0, turns + 1, 5 if turns > 20 else ceil(turns / 10)):
        x, y = at(turn, 1)
        pen.text((x, y + gap), str(turn), INK, font, anchor="mt")

    # The squares go underneath and are larger, so they still show where the two agree.
    radius = (11 if turns <= 15 else 7) * SMOOTHING
    points, reach = [at(turn, left) for turn, left in enumerate(player)], radius + 3 * SMOOTHING
    for turn, left in enumerate(best):
        x, y = at(turn + 1, left)
        pen.line([points[turn], (x, y)], BLUE, 3 * SMOOTHING)
        pen.rectangle((x - reach, y - reach, x + reach, y + reach), BLUE)
    pen.line(points, ORANGE, 6 * SMOOTHING)
    for x, y in points:
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), ORANGE)

    png = BytesIO()
    image.reduce(SMOOTHING).save(png, "PNG")
    return png.getvalue()


def _short(number: int) -> str:
    if number >= 1_000_000:
        return f"{number // 1_000_000}M"
    return f"{number // 1000}k" if number >= 10_000 else str(number)
