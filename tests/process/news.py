"""Checks that channels were shown each piece of their games' news exactly once.

What was owed is worked out from the stored games, and not from the outbox, which is under test.
"""

import asyncio
import re
from collections import Counter
from dataclasses import replace

from cogs.ui.reply import read_custom_id
from tests.loopback import Discord

OWED_CHANNELS = "SELECT DISTINCT channel_id FROM outbox WHERE due_at IS NOT NULL"

_PUBLIC_GAMES = """
    SELECT id, kind, channel_id, invited, round, ending,
        (SELECT COUNT(*) FROM boards WHERE match_id = id) AS boards,
        (SELECT COUNT(secret) FROM boards WHERE match_id = id) AS secrets
    FROM matches WHERE kind NOT IN ('solo', 'daily', 'puzzle', 'own_board')
"""
_NEWS_BY_BUTTON = {
    "accept": "invitation",
    "secret": "call for secrets",
    "guess": "start",
    "play": "start",
    "play_race": "start",
    "again": "result",
}
_CALLED_OFF = re.compile(r"called off|withdrew|declined|the duel is off|never began")


class WatchedDiscord(Discord):
    """A stand-in that remembers what each public message has shown, since boards get folded."""

    def __init__(self):
        super().__init__()
        self._histories = []

    def post(self, message):
        super().post(message)
        if message.channel.guild and not message.only_for:
            message.changed_at = _History(message)
            self._histories.append(message.changed_at)
        return message

    def news_shown(self):
        """Count the messages that have shown each piece of news, before or after any edit."""
        shown = Counter()
        for history in self._histories:
            versions = (replace(history.message, body=body) for body in history.bodies)
            shown.update({_news_in(version) for version in versions} - {None})
        return shown


class _History(list):
    """A message's times of change. The stand-in adds one just before it makes each edit."""

    def __init__(self, message):
        super().__init__(message.changed_at)
        self.message = message
        self._earlier = []

    def append(self, at):
        super().append(at)
        self._earlier.append(self.message.body)

    @property
    def bodies(self):
        return [*self._earlier, self.message.body]


class Readers:
    """People who wait for their channel's news before they play on.

    Otherwise a game's next news could take the place of its last in the outbox. That is allowed,
    but the check could not tell it from a loss.
    """

    def __init__(self):
        self._waiting = []

    async def wait_in(self, channel):
        is_told = asyncio.Event()
        self._waiting.append((channel, is_told))
        await is_told.wait()

    async def release(self, database):
        """Let people play on in each channel that is owed nothing."""
        waiting = self._waiting
        if not waiting:
            return
        self._waiting = []
        owed = {channel_id for (channel_id,) in await database.fetch(OWED_CHANNELS)}
        for channel, is_told in waiting:
            if channel.id in owed:
                self._waiting.append((channel, is_told))
            else:
                is_told.set()


async def check_news(database, discord):
    """Fail if any news was lost or doubled. Returns how much there was of each sort."""
    owed = Counter()
    for game in await database.report(_PUBLIC_GAMES):
        owed.update(_news_owed(game))
    shown = discord.news_shown()
    assert shown == owed, f"news lost: {dict(owed - shown)}, and doubled: {dict(shown - owed)}"
    return Counter(sort for sort, *_ in shown.elements())


def _news_owed(game):
    """List the news of every stage that a stored game has reached."""
    sorts = []
    is_accepted = not game["invited"]
    if game["kind"] in ("challenge", "group_challenge", "slow_duel"):
        sorts.append("call for secrets")
    if game["kind"] == "duel" or (game["kind"] == "slow_duel" and game["secrets"]):
        sorts.append("invitation")
    if game["kind"] in ("duel", "slow_duel") and is_accepted:
        sorts.append("call for secrets")
    if is_accepted and game["secrets"] == game["boards"]:
        sorts.append("start")
    news = [(sort, game["id"]) for sort in sorts]
    news += [("round", game["id"], number) for number in range(2, (game["round"] or 1) + 1)]
    if game["ending"] == "called_off":
        news.append(("calling off", game["channel_id"]))
    elif game["ending"]:
        news.append(("result", game["id"]))
    return news


def _news_in(message):
    """Say what news a message shows, if any. Its buttons name its game, and the game's stage."""
    if _CALLED_OFF.search(message.text):
        return "calling off", message.channel.id  # it may have no buttons
    for button in message.buttons:
        action, _, about = read_custom_id(button["custom_id"])
        sort = _NEWS_BY_BUTTON.get(action)
        if not sort:
            continue
        if sort == "start" and message.command == "guess":
            return None
        number = round_in(message)
        if sort == "start" and number > 1:
            return "round", int(about), number
        return sort, int(about)
    return None


def round_in(message):
    """Read the number of the round from a race's scoreboard. Any other message gives 0."""
    found = re.match(r"### .*round (\d+) of", message.text)
    return int(found[1]) if found else 0
