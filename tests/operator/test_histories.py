"""Whatever a database has been through, `backup --keep` and `restore` do right by its games."""

import os
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.chat.conftest import chat, friend, player  # noqa: F401 - fixtures
from tests.chat.harness import MISSES
from tests.operator.history import Operator, played_in
from tests.release.story import cast
from tests.release.test_databases import RELEASED

# ruff: noqa: F811 - a test names the fixtures that are imported above

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]

HISTORIES = int(os.environ.get("TEST_HISTORIES", 1))
STEPS = 30


@pytest.fixture
def operator(chat, tmp_path):
    return Operator(chat, tmp_path)


class History:
    """Does things at random, and tracks which games and moves the database has ever had."""

    def __init__(self, operator, seed):
        self.operator = operator
        self.chat = operator.chat
        self.random = Random(seed)
        self.people = [self.chat.person(name) for name in ("Ann", "Bob", "Cat")]
        self.had = set()
        """What is here and not in the database was deleted on purpose."""
        self.had_by_then = {}
        """For each backup and each snapshot of the disk."""
        self.snapshots = []

    async def step(self):
        weights = {self.play: 5, self.erase: 3, self.purge: 1, self.back_up: 2, self.keep: 4}
        weights |= {self.restore: 2, self.lose_the_log: 2}
        (act,) = self.random.choices(list(weights), weights.values())
        await act()
        self.had = self.had | await self.operator.played()

    async def play(self):
        if self.random.random() < 0.3:
            snapshot = await self.operator.snapshots_the_disk(f"disk{len(self.had_by_then)}.db")
            self.had_by_then[snapshot] = self.had
            self.snapshots.append(snapshot)
        person = self.random.choice(self.people)
        place = self.random.choice([self.chat.channel, self.chat.abroad, person.dms])
        await person.starts("1234", at=place, solo=self.random.random() < 0.5)
        await person.guesses(self.random.choice([*MISSES[:3], "1234"]), at=place)

    async def erase(self):
        await self.random.choice(self.people).erases()
        await self.chat.elapse()

    async def purge(self):
        await self.operator.sees_a_server_purged(self.chat.other_server)

    async def back_up(self):
        self.had_by_then[await self.operator.backs_up()] = self.had

    async def keep(self):
        number = self.random.randint(1, 3)
        old = self.operator.backups()
        needed = {file for file in old if played_in(file) - self.had}
        done = await self.operator.keeps(number)
        *left, newest = self.operator.backups()
        self.had_by_then[newest] = self.had
        assert needed <= set(left), "a backup with a lost move was removed"
        assert {file for file in old if file.name in done.stderr} == needed, "a wrong alarm"
        assert done.returncode == (2 if needed else 0)
        others = [file for file in reversed(old) if file not in needed]
        assert set(left) == needed | set(others[: number - 1])
        if needed and self.random.random() < 0.5:
            for file in needed:
                file.unlink()

    async def restore(self):
        if self.operator.backups():
            backup = self.random.choice(self.operator.backups())
            await self.operator.restores(backup)
            self.had = self.had_by_then[backup]

    async def lose_the_log(self):
        if self.operator.file and self.random.random() < 0.5:
            before = await self.operator.played()
            await self.operator.loses_the_wal()
            self.had = self.had - (before - await self.operator.played())
        elif self.snapshots:
            snapshot = self.snapshots.pop()
            await self.operator.falls_back_to(snapshot)
            self.had = self.had_by_then[snapshot]


@pytest.mark.both_databases
@pytest.mark.parametrize("seed", range(3, 3 + HISTORIES))
async def test_keep_spares_exactly_the_backups_with_lost_moves(operator, seed):
    history = History(operator, seed)
    for _ in range(STEPS):
        await history.step()
    await history.keep()


async def test_an_erasure_after_a_restore_does_not_excuse_the_lost_games(operator, player):
    older = await operator.backs_up()
    await player.wins(at=player.dms)
    only_copy = await operator.backs_up()
    await operator.restores(older)
    await player.wins(at=player.dms)
    await player.erases()
    done = await operator.keeps(1)
    assert (done.returncode, only_copy.name in done.stderr) == (2, True)
    assert (only_copy.exists(), older.exists()) == (True, False)


async def test_a_purge_raises_no_alarm(chat, operator, player, friend):
    chat.now = chat.now.replace(year=2050)  # so that no game is old by the terminal's clock
    await player.wins()
    await player.types("/challenge", at=chat.abroad, opponent=friend)
    await player.writes("1234")
    before = await operator.backs_up()
    await operator.sees_a_server_purged(chat.other_server)
    assert played_in(before) - await operator.played()
    done = await operator.keeps(1)
    assert (done.returncode, done.stderr, before.exists()) == (0, "", False)


async def test_more_play_does_not_hide_what_was_lost(operator, player):
    await player.starts("1234")
    snapshot = await operator.snapshots_the_disk("disk.db")
    await player.guesses(MISSES[0])
    only_copy = await operator.backs_up()
    await operator.falls_back_to(snapshot)
    await player.guesses(*MISSES[1:5])
    assert (await operator.keeps(1)).returncode == 2
    assert only_copy.exists()


async def test_losing_the_wal_loses_nothing_that_a_backup_has(operator, player):
    await player.wins(at=player.dms)
    backup = await operator.backs_up()
    await operator.loses_the_wal()
    assert await operator.played() == played_in(backup)
    await player.erases()
    assert (await operator.keeps(1)).returncode == 0


async def test_a_backup_by_release_3_is_removed_only_on_proof(chat, operator):
    await chat.stop()
    shutil.copy(RELEASED[2], operator.file)
    await chat.start()
    who, _ = cast(chat)
    chat.discord.refusals.clear()

    def add_old_backup(year):
        file = operator.folder / f"backups/codebreaker-{year}-01-01-000000-000.db"
        file.parent.mkdir(exist_ok=True)
        return shutil.copy(RELEASED[2], file)

    whole = add_old_backup(2020)
    done = await operator.keeps(1)
    assert (done.returncode, done.stderr, whole.exists()) == (0, "", False)

    has_more = add_old_backup(2021)
    with closing(sqlite3.connect(has_more)) as connection, connection:
        connection.execute("UPDATE moves SET code = '9999' WHERE turn = 2")
    seen_before = add_old_backup(2022)
    await who.first.erases()
    assert played_in(seen_before) - await operator.played()
    done = await operator.keeps(1)
    assert (done.returncode, has_more.exists(), seen_before.exists()) == (0, True, False)
    assert f"{has_more.name} is kept" in done.stderr
    assert "restore" not in done.stderr


@pytest.mark.both_databases
async def test_a_restored_duel_is_played_out_and_moves_no_rating(chat, operator, player, friend):
    await player.wins(at=chat.abroad)
    await player.duels(friend, own_secret="5678", their_secret="1234")
    await player.guesses("1243")
    backup = await operator.backs_up()
    await friend.guesses("5679")
    await player.guesses("1234")
    assert "1550" in (await friend.guesses("5689")).text

    done = await operator.restores(backup)
    assert "1 game was open in it" in done.stdout
    marks = await chat.database.report("SELECT ending IS NULL, restored FROM matches ORDER BY id")
    assert [tuple(row) for row in marks] == [(False, 0), (True, 1)]
    ending = await friend.guesses("5678")
    assert "**Friend** wins the duel" in ending.text
    assert "1550" not in ending.text
    assert "Friend" not in (await player.types("/leaderboard", board="rating")).text


async def test_a_race_is_one_restored_game_and_its_boards_are_marked(chat, operator, player):
    chat.dice.next_secret = "1234"
    await player.types("/race")
    await player.guesses("5678")
    done = await operator.restores(await operator.backs_up())
    assert "1 game was open in it" in done.stdout
    marks = await chat.database.report("SELECT restored FROM matches")
    assert [restored for (restored,) in marks] == [1, 1]


@pytest.mark.parametrize("plays_again", [False, True])
async def test_an_erasure_outlasts_a_restore(chat, operator, player, friend, plays_again):
    await player.wins()
    await friend.wins()
    backup = await operator.backs_up()
    await player.erases()
    if plays_again:
        await player.wins()
    done = await operator.restores(backup)
    assert "the bot will redo: 1" in done.stdout
    stored = await chat.everything()
    assert (str(player.id) in stored, str(friend.id) in stored) == (False, True)


async def test_players_who_were_deleted_by_mistake_come_back(chat, operator, player):
    await player.wins()
    backup = await operator.backs_up()
    await chat.stop()
    with closing(sqlite3.connect(operator.file)) as connection, connection:
        connection.execute("DELETE FROM players WHERE id > 0")
    await chat.start()
    assert "is in it again" in (await operator.restores(backup)).stdout
    assert "Player" in (await player.types("/leaderboard", board="wins")).text
