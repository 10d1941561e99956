"""Days of ordinary play, in which a guess must never stray and is seldom asked about."""

from collections import Counter, defaultdict
from random import Random

import pytest

from tests.chat.fortnight import FRIENDS, write_script
from tests.chat.harness import MISSES, labels

pytestmark = pytest.mark.sqlite_only

CHAT = ("lol", "see you at 1830", "18:45?", "$1299", "666", "2026", "哈哈哈哈", "ok", "wow", "gg")
_WHOLE_GAMES = "SELECT id, COALESCE(parent_id, id) FROM matches"


class Fortnight:
    """Acts out a script. Every secret is 1234."""

    def __init__(self, chat):
        self.chat, self.friends = chat, [chat.person(f"P{number}") for number in FRIENDS]
        self.ids, self.misses, self.first_codes = {}, Counter(), Counter()
        self.played, self.is_first_code = defaultdict(list), False
        chat.dice.next_secret = "1234"

    async def act(self, step):
        await getattr(self, step.verb.replace(" ", "_"))(self.friends[step.friend], step)

    async def arrives(self, friend, step):
        await self.chat.elapse(hours=24 / len(FRIENDS))

    async def sets(self, friend, step):
        game, opponent = step.game, self.friends[step.game.opponent]
        await self.chat.elapse(seconds=10)
        if game.kind == "slow duel":
            opened = await friend.types("/duel", opponent=opponent, pace="slow")
        elif game.kind == "challenge":
            opened = await friend.types("/challenge", opponent=opponent)
        else:
            opened = await friend.types("/challenge", boards="separate")
        self.ids[game] = opened.id
        assert "Your secret is" in await friend.writes("1234")

    async def accepts(self, friend, step):
        await friend.presses("Accept", self._message_with(f"accept:{self.ids[step.game]}"))
        assert "Your secret is" in await friend.writes("1234")

    async def plays_the_daily(self, friend, step):
        board = await friend.types("/daily", at=self._at(friend, step))
        if "Guess" in labels(board):
            assert "4A0B" in (await friend.guesses("1234", at=self._at(friend, step))).text

    async def looks_for(self, friend, step):
        """Open the game, unless it is lowest on their screen, or the last that they played."""
        at, meant = self._at(friend, step), self.ids[step.game]
        waiting = {self.ids[game]: game for game in step.waiting}
        played = [(g, place) for g, place in self.played[friend] if g in waiting]
        last = next((g for g, place in reversed(played) if place == step.place), None)
        shown = [game for game in await self._shown(friend, at) if game in waiting]
        bottom = shown[-1] if shown else played[-1][0] if played else None
        is_new = bottom and waiting[bottom].kind == "challenge" and bottom not in dict(played)
        self.is_first_code = len(waiting) == 1 or meant == bottom or (meant == last and not is_new)
        if not self.is_first_code:
            await friend.presses_id(f"open:{meant}", await friend.types("/games", at=at))
        self.played[friend].append((meant, step.place))

    async def guesses(self, friend, step):
        """Type a code where they are. In the channel, a private board's goes by command."""
        chat, game_id, at = self.chat, self.ids[step.game], self._at(friend, step)
        self.misses[friend, game_id] += 1
        code = "1234" if step.is_right else MISSES[self.misses[friend, game_id]]
        before = await self._moves()
        if step.place == "dm":
            chat.wait(seconds=10)
            assert await friend.writes(code), "silence"
        elif step.game.kind == "challenge":
            assert await friend.says(code), "silence"
        else:
            await friend.guesses(code)
        is_played = await self._moves() != before
        if not is_played:
            question = at.messages[-1]
            choices = [b for b in question.buttons if f":{game_id}:{code}" in b["custom_id"]]
            assert choices, f"{step} got: {question.text}"
            await chat.handle(chat.discord.click(friend.user, question, choices[0]))
        assert await self._moves() - before == {game_id: 1}, "a stray"
        assert is_played or self.is_first_code
        self.first_codes[is_played] += self.is_first_code
        self.is_first_code = False

    async def _shown(self, friend, at):
        """List the games that have a board on this person's screen, from the top down."""
        wholes = dict(map(tuple, await self.chat.database.fetch(_WHOLE_GAMES)))
        buttons = (b for m in at.messages if m.only_for in (None, friend.user) for b in m.buttons)
        named = (button["custom_id"].partition(":") for button in buttons)
        return [wholes[int(about)] for action, _, about in named if action in ("guess", "play")]

    def _at(self, friend, step):
        return friend.dms if step.place == "dm" else self.chat.channel

    def _message_with(self, custom_id):
        shown = reversed(self.chat.public())
        return next(m for m in shown if any(b["custom_id"] == custom_id for b in m.buttons))

    async def _moves(self):
        sql = "SELECT COALESCE(parent_id, id) FROM moves JOIN matches ON id = match_id"
        return Counter(game for (game,) in await self.chat.database.fetch(sql))


@pytest.mark.parametrize(
    ("seed", "odds", "least_unasked"),
    [
        pytest.param(1, 0.5, 0.8, id="a new game on every other visit"),
        pytest.param(2, 1, 0.6, id="on every visit", marks=pytest.mark.slow),
    ],
)
async def test_five_friends_who_are_never_there_together(chat, seed, odds, least_unasked):
    script = list(write_script(Random(seed), odds))
    await chat.hear_channels()
    fortnight = Fortnight(chat)
    for step in script:
        await fortnight.act(step)
    played, codes = fortnight.first_codes[True], fortnight.first_codes.total()
    assert codes >= 25
    assert played >= least_unasked * codes


async def test_an_hour_of_a_busy_channel(chat, player, monkeypatch):
    """Four people play game after game and chat, while a fifth plays solo and chats too."""
    await chat.hear_channels()
    random, crowd = Random(1), [chat.person(f"P{number}") for number in range(4)]
    reads, visit = [], chat.bot.store.visit
    monkeypatch.setattr(chat.bot.store, "visit", lambda *a: reads.append(a) or visit(*a))
    await crowd[0].starts("1234")
    await player.starts("1234", solo=True)
    questions, codes = 0, [*MISSES[:6], "1234"]
    for minute in range(60):
        for text in random.sample(CHAT, 2):
            before = len(reads)
            assert await random.choice([player, *crowd]).says(text) == [], text
            assert len(reads) == before or text in ("666", "2026")
        code, guesser = codes[minute % 7], crowd[minute % 4]
        (board,) = await guesser.says(code)
        assert f"{code} → " in board.text
        if code == "1234":
            await guesser.presses("Play again", board)

        code = codes[(minute + 3) % 7]
        own = await player.guesses(code)
        if "Cancel" in labels(own):
            questions += 1
            own = await player.presses("Your solo game", own)
        assert own.private
        assert "Solo" in own.text
        if code == "1234":
            await player.presses("Play again", own)
        await chat.elapse(seconds=20)
    assert questions <= 1
