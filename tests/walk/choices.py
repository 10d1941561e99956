"""What people do next. Commands come from the menu and buttons from messages, so new ones join in.

Left to pure chance no duel would ever get going, so people also peek at the open games.
"""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from codebreaker.rules import DEFAULT_RULES, PRESETS
from tests.walk.acts import Autocomplete, Command, Press, Say, Submit, Write, action_of, menu
from tests.walk.games import SLOW
from tests.walk.people import reader_of

REGULARS = 8
INTEGER, BOOLEAN, USER, CHANNEL = 4, 5, 6, 7
WEIGHTS = {"start": 5, "duel": 6, "challenge": 4, "daily": 3, "leaderboard": 3, "settings": 2}
"""The other commands weigh 1."""
PICKS_A_KIND = ("boards", "pace")
SLIPS = ("", " ", "12", "1123", "0000", "hello", "１２３４", "@everyone", "**_`", "🔴🔴", "9" * 150)
ZONES = ("Taipei", "Honolulu", "Kiritimati", "London", "UTC")


class Choices:
    def __init__(self, discord, channels, people, games, random):
        self._discord, self.people, self._games, self._random = discord, people, games, random
        self._by_id = {person.id: person for person in people}
        self._menu = menu(discord)
        self.channels = channels
        self._buttons = defaultdict(list)
        """By action, all that were ever shown, oldest first, as (message, custom id)."""
        self._fresh, self._forms = [], []
        self._worked = Counter()
        self._is_crowd_waiting, self._joined = False, None

    def notice(self, acts, messages):
        shown = [(m, button["custom_id"]) for m in messages for button in m.buttons]
        for button in shown:
            self._buttons[action_of(button[1])].append(button)
        self._worked.update(act.route for act in acts if act.outcome == "ok")
        self._fresh = [*self._fresh, *shown][-30:]
        self._forms += [act for act in acts if act.reply and act.reply.modal]

    def next_acts(self):
        """To be done at once. They are often about one thing, so that they collide."""
        random = self._random
        count = random.choice((1, 1, 2, 3, 5))
        if self._joined:
            boards, self._joined = self._joined, None
            return self._all_guess(boards[0], right=0.99)
        if self._is_crowd_waiting or random.random() < 0.004:
            return self._crowd()
        if random.random() < 0.3 and (boards := self._open_game()):
            about = self._buttons_of(boards, *self._buttons)
            return [
                self._press(random.choice(about))
                if about and random.random() < 0.5
                else self._play(boards)
                for _ in range(count)
            ]
        acts = [self._any_act() for _ in range(count)]
        return acts + [replace(act) for act in acts if type(act) is Press and random.random() < 0.1]

    def guess_after(self, act):
        """A guess at the board that they have just been shown."""
        channel = act.channel
        is_heard = channel.guild in self._discord.guilds and channel.bot_may_send
        if is_heard and self._random.random() < 0.3:
            return Say(act.person, channel, DEFAULT_RULES.draw(self._random))
        return Command(act.person, channel, "guess", {"code": self.code()})

    def regular(self):
        return self._random.choice(self.people[:REGULARS])

    def code(self, board=None, right=0.25):
        random = self._random
        if random.random() < min(0.08, 1 - right):
            return random.choice(SLIPS) or "?"
        if board and board["secret"] and random.random() < right:
            return board["secret"]
        rules = PRESETS[board["rules"]].customised(board["length"]) if board else DEFAULT_RULES
        return rules.draw(random)

    def _any_act(self):
        random, roll = self._random, self._random.random()
        if self._forms and roll < 0.4:
            return self._submit(self._forms.pop(random.randrange(len(self._forms))))
        roll = random.random()
        if roll < 0.3 and (boards := self._open_game()):
            return self._play(boards)
        if roll < 0.6 and self._buttons:
            return self._press(self._button())
        person = self.regular()
        if roll < 0.64 and person.user.accepts_dms:
            pasted = random.choice(("", "", "/guess ", "/secret code:", "/start"))
            return Write(person, person.dms, pasted + self.code())
        paths = list(self._menu)
        (path,) = random.choices(paths, [WEIGHTS.get(path, 1) for path in paths])
        return self._command(person, path)

    def _crowd(self):
        """Everyone at once: it takes a crowd to fill more than a page."""
        games = [
            boards
            for boards in self._open_games()
            if boards[0]["kind"] in ("race", "daily", "group_challenge") and boards[0]["secret"]
        ]
        self._is_crowd_waiting = not games
        if not games:
            return [self._command(self.regular(), self._random.choice(("race", "daily")))]
        boards = self._random.choice(games)
        if posts := self._buttons_of(boards, "play"):
            ((post, custom_id),), self._joined = posts, boards
            people = [p for p in self.people if reader_of(post) in (None, p.id)]
            return [Press(person, post.channel, post, custom_id) for person in people]
        return self._all_guess(self._current(boards), right=0.6)

    def _all_guess(self, board, right):
        channel = self._discord.channels[board["channel_id"]]
        path = "daily" if board["kind"] == "daily" else "guess"
        return [
            Command(p, self._reachable(channel, p), path, {"code": self.code(board, right)})
            for p in self.people
        ]

    def _command(self, person, path):
        random, (declared, contexts, is_for_users) = self._random, self._menu[path]
        offered = [each for each in (*self.channels, person.dms) if each.context in contexts]
        channel = random.choice([c for c in offered if is_for_users or self._discord.has_bot(c)])
        options = {}
        for option in declared:
            odds = 0.6 if option["type"] in (USER, CHANNEL, BOOLEAN) else 0.25
            odds = 0.9 if option["name"] in PICKS_A_KIND else odds
            if option.get("required") or random.random() < odds:
                options[option["name"]] = self._value(option, channel)
                if option.get("autocomplete") and random.random() < 0.3:
                    return Autocomplete(person, channel, path, options)
        return Command(person, channel, path, options)

    def _value(self, option, channel):
        random = self._random
        if option.get("choices"):
            return random.choice(option["choices"])["value"]
        if option["type"] == INTEGER:
            least, most = option["min_value"], option["max_value"]
            return random.choice((least, least + 1, random.randint(least, most)))
        if option["type"] == BOOLEAN:
            return random.random() < 0.8
        if option["type"] == USER:
            return self._discord.bot if random.random() < 0.2 else self.regular().seen_in(channel)
        if option["type"] == CHANNEL:
            return random.choice(channel.guild.channels)
        return self.code() if option["name"] == "code" else random.choice((*ZONES, self.code()))

    def _open_games(self):
        """Those that a regular began."""
        occasional = {person.id for person in self.people[REGULARS:]}
        return [boards for boards in self._games.open if boards[0]["starter_id"] not in occasional]

    def _open_game(self):
        """Each kind is as likely as any other."""
        if not (games := self._open_games()):
            return None
        kind = self._random.choice(sorted({boards[0]["kind"] for boards in games}))
        return self._random.choice([boards for boards in games if boards[0]["kind"] == kind])

    def _current(self, boards):
        if boards[0]["kind"] == "race":
            return boards[boards[0]["round"] - 1]
        if boards[0]["kind"] == "slow_duel" and boards[0]["invited"]:
            return boards[1]  # its starter's secret comes first
        return min(boards, key=lambda board: (bool(board["secret"]), len(board["moves"])))

    def _play(self, boards):
        """What the game is waiting for, mostly."""
        random, board = self._random, self._current(boards)
        if board["invited"] and (offers := self._buttons_of(boards, "accept")):
            return self._press(offers[0])
        is_slow = board["kind"] in SLOW and all(each["secret"] for each in boards)
        if is_slow and random.random() < 0.7 and (posts := self._buttons_of(boards, "play")):
            return self._press(posts[0])
        role, path = ("guesser_id", "guess") if board["secret"] else ("setter_id", "secret")
        person = self._by_id.get(board[role]) or self.regular()
        channel = self._reachable(self._discord.channels.get(board["channel_id"]), person)
        if random.random() < 0.12:
            return Command(person, channel, random.choice(("hint", "board", "giveup", "review")))
        if board["kind"] == "own_board" and random.random() < 0.3:
            channel = person.dms
        is_by_dm = path == "secret" or channel.recipient
        if is_by_dm and person.user.accepts_dms and random.random() < 0.6:
            return Write(person, person.dms, self.code(board))
        return Command(person, channel, path, {"code": self.code(board)})

    def _reachable(self, channel, person):
        return channel if channel and not channel.recipient else person.dms

    def _buttons_of(self, boards, *actions):
        """The newest for each action."""
        wanted = str(boards[0]["id"])
        shown = ([b for b in self._buttons.get(each, ()) if wanted in b[1]] for each in actions)
        return [buttons[-1] for buttons in shown if buttons]

    def _button(self):
        """A new one, or one from long ago that may be folded away. Rare ones get their turn."""
        random, actions = self._random, sorted(self._buttons)
        if random.random() < 0.4:
            return random.choice(self._fresh)
        weights = [1 / (1 + self._worked[f"button {action}"]) for action in actions]
        shown = self._buttons[random.choices(actions, weights)[0]]
        return shown[-1] if random.random() < 0.6 else random.choice(shown)

    def _press(self, button):
        random, (message, custom_id) = self._random, button
        boards = self._about(custom_id)
        named = [b[role] for b in boards for role in ("starter_id", "guesser_id", "setter_id")]
        involved = [self._by_id[each] for each in named if each in self._by_id]
        person = random.choice(involved) if involved and random.random() < 0.7 else self.regular()
        person = self._by_id.get(reader_of(message), person)
        if random.random() < 0.05:  # as the first release wrote it, with no expiry
            custom_id = re.sub(r"^(\w+)@\d+", r"\1", custom_id)
        return Press(person, message.channel, message, custom_id)

    def _submit(self, press):
        boards = self._about(press.reply.modal["custom_id"])
        code = self.code(self._current(boards) if boards else None)
        return Submit(press.person, press.channel, press.reply, code)

    def _about(self, custom_id):
        argument = custom_id.split(":")[1]
        return self._games.by_id.get(int(argument), []) if argument.isdigit() else []
