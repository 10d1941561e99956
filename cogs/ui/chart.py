"""The charts of a review and of /stats.

A chart has numbers but no words, so it serves every language and needs no system font.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from io import BytesIO
from math import ceil, log10

from PIL import Image, ImageDraw, ImageFont

SIZE = (720, 480)
LEFT = 116
TOP = 40
RIGHT = 680
BOTTOM = 400
"""The edges of the plot. Everything is large, because a phone shows it at under half size."""
GAP = 24
"""The space between the plot and its labels."""
SMOOTHING = 2
"""Pillow draws jagged lines, so a chart is drawn this much larger and then shrunk."""

# A chart brings its own background, so it looks the same in dark and light themes.
BACKGROUND = "#23262b"
GRID = "#474c55"
INK = "#eceef1"
ORANGE = "#ff9f2e"
BLUE = "#4da6ff"

Point = tuple[float, float]


def draw_chart(player: Sequence[int], best: Sequence[float]) -> bytes:
    """Draw a PNG of the codes left after each guess.

    `player` has the codes that were left, from turn 0. They are a line of orange circles. `best`
    has what the best guess leaves on average at each turn. Each of those is a blue square, on a
    branch from the circle before it.
    """
    turns = max(len(best), 1)
    decades = log10(max(*player, 10))

    def point_for(turn: int, left: float) -> Point:
        return _in_plot(turn / turns, log10(left) / decades)

    canvas = _Canvas()
    for left in (10**power for power in range(int(decades) + 1)):
        canvas.grid_line(point_for(0, left)[1], _short(left))
    for turn in range(0, turns + 1, 5 if turns > 20 else ceil(turns / 10)):
        canvas.text((point_for(turn, 1)[0], BOTTOM + GAP), str(turn), anchor="mt")

    # The squares go underneath and are larger, so they still show where the two agree.
    radius = 11 if turns <= 15 else 7
    points = [point_for(turn, left) for turn, left in enumerate(player)]
    for turn, left in enumerate(best):
        canvas.line([points[turn], point_for(turn + 1, left)], BLUE, width=3)
        canvas.square(point_for(turn + 1, left), radius + 3)
    canvas.series(points, radius)
    return canvas.png()


def draw_skill_chart(skill_by_week: Mapping[date, int]) -> bytes:
    """Draw a PNG of skill, with a labelled point for each week. The weeks come oldest first."""
    lowest = min(10 * (min(skill_by_week.values()) // 10), 80)
    count = len(skill_by_week)

    def point_for(index: int, skill: int) -> Point:
        headroom = 0.92  # for the label above a skill of 100
        return _in_plot((index + 0.5) / count, headroom * (skill - lowest) / (100 - lowest))

    canvas = _Canvas()
    for skill in range(100, lowest - 1, -10 if lowest >= 50 else -20):
        canvas.grid_line(point_for(0, skill)[1], str(skill))
    points = [point_for(index, skill) for index, skill in enumerate(skill_by_week.values())]
    canvas.series(points, radius=11)
    for index, (monday, skill) in enumerate(skill_by_week.items()):
        x, y = points[index]
        canvas.text((x, y - GAP), str(skill), anchor="ms")
        if count <= 5 or (count - index) % 2:  # there is room for five dates
            canvas.text((x, BOTTOM + GAP), f"{monday:%m-%d}", anchor="mt")
    return canvas.png()


class _Canvas:
    """A picture to draw on. Its methods take points within `SIZE`, and scale them for smoothing."""

    def __init__(self) -> None:
        self._image = Image.new("RGB", (SIZE[0] * SMOOTHING, SIZE[1] * SMOOTHING), BACKGROUND)
        self._pen = ImageDraw.Draw(self._image)
        self._font = ImageFont.load_default(32 * SMOOTHING)

    def text(self, point: Point, text: str, *, anchor: str) -> None:
        """Write a label. It has a margin of background, so that no line runs through it."""
        self._pen.text(
            _scaled(point),
            text,
            INK,
            self._font,
            anchor=anchor,
            stroke_width=5 * SMOOTHING,
            stroke_fill=BACKGROUND,
        )

    def line(self, points: Sequence[Point], colour: str, *, width: int) -> None:
        self._pen.line([_scaled(point) for point in points], colour, width * SMOOTHING)

    def grid_line(self, y: float, label: str) -> None:
        """Draw a line of the grid, with its label on the left."""
        self.line([(LEFT, y), (RIGHT, y)], GRID, width=2)
        self.text((LEFT - GAP, y), label, anchor="rm")

    def square(self, centre: Point, radius: int) -> None:
        self._pen.rectangle(_box(centre, radius), BLUE)

    def series(self, points: Sequence[Point], radius: int) -> None:
        """Draw orange circles, joined by a line."""
        self.line(points, ORANGE, width=6)
        for point in points:
            self._pen.ellipse(_box(point, radius), ORANGE)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(SMOOTHING).save(file, "PNG")
        return file.getvalue()


def _in_plot(across: float, up: float) -> Point:
    """Return the point that is a fraction `across` the plot's width, and `up` its height."""
    return LEFT + (RIGHT - LEFT) * across, BOTTOM - (BOTTOM - TOP) * up


def _scaled(point: Point) -> Point:
    x, y = point
    return x * SMOOTHING, y * SMOOTHING


def _box(centre: Point, radius: int) -> list[Point]:
    """Return two opposite corners of the square around `centre`, scaled for smoothing."""
    x, y = centre
    return [_scaled((x - radius, y - radius)), _scaled((x + radius, y + radius))]


def _short(number: int) -> str:
    """Write a number in few characters, such as "10k" or "1M"."""
    if number >= 1_000_000:
        return f"{number // 1_000_000}M"
    return f"{number // 1000}k" if number >= 10_000 else str(number)
