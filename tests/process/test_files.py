"""What becomes of SQLite's files while the bot runs."""

import asyncio
import re
import shutil
import signal
import time

import pytest

from storage.schema import sqlite_path
from tests.loopback import BotProcess, Discord, until
from tests.operator.forking import Fork
from tests.operator.terminal import codebreaker
from tests.process.stage import RUN, Stage, feedback

pytestmark = pytest.mark.slow


async def test_once_play_pauses_the_main_file_alone_holds_every_move(sqlite_stage):
    stage, wal = sqlite_stage, sqlite_path(f"{sqlite_stage.url}-wal")
    await stage.open_game()
    await stage.guess("1243")
    await until(lambda: not wal.stat().st_size)
    await stage.bot.stop(signal.SIGKILL)
    wal.unlink()
    assert await stage.moves() == [(1, "1243")]


@pytest.mark.parametrize("pattern", ["games.db*", "games.db-wal", "games.db"])
async def test_no_move_is_confirmed_once_a_file_is_deleted(sqlite_stage, tmp_path, pattern):
    stage = sqlite_stage
    await stage.open_game()
    await stage.guess("1243")
    for file in tmp_path.glob(pattern):
        file.unlink()
    await until(lambda: "has been deleted or replaced" in stage.bot.log)
    reply = await stage.guess("1234")
    assert reply.private
    assert "can't use my database" in reply.text
    assert await stage.get("/healthz") == (503, "database: down\n")
    assert await stage.bot.stop() == 0
    if pattern.endswith("-wal"):
        assert await stage.moves() == [(1, "1243")]


def make_closing_endless():
    """In the child: like the last stage of a rewrite, it is work that cannot be interrupted."""
    from storage.drivers.sqlite.writer import Writer

    async def close(writer):
        await writer.connection.create_function("wait", 1, time.sleep)
        await writer.connection.execute("SELECT wait(600)")

    Writer.close = close


async def test_sigterm_ends_the_bot_even_if_sqlite_cannot_be_interrupted(sqlite_stage, tmp_path):
    stage, log = sqlite_stage, tmp_path / "log"
    await stage.open_game()
    await stage.guess("1243")
    await stage.bot.stop()
    log.touch()
    stage.bot.process = Fork(["run"], tmp_path, stage.bot.env, log, log, make_closing_endless)
    await until(lambda: "Games are kept" in log.read_text())
    assert await stage.bot.stop() == 0
    assert await stage.moves() == [(1, "1243")]


@pytest.mark.needs("strace")
async def test_a_move_is_synced_to_disk_before_its_answer_is_sent(tmp_path):
    trace, codes = tmp_path / "trace", ["5678", "1567", "1243"]
    calls = "trace=pwrite64,fsync,fdatasync,write,writev,sendto,sendmsg"
    strace = ["strace", "-Dfy", "--seccomp-bpf", "-s", "5000", "-e", calls, "-o", str(trace)]
    async with Discord() as discord:
        stage = Stage(discord, tmp_path, f"sqlite:///{tmp_path}/games.db")
        async with BotProcess(discord, [*strace, *RUN], tmp_path, stage.bot.env) as bot:
            await stage.open_game()
            answers = [await stage.guess(code) for code in codes]
            assert await bot.stop() == 0
            await until(lambda: re.search(rf"^{bot.process.pid} +\+", trace.read_text(), re.M))

    lines = (await asyncio.to_thread(trace.read_text)).splitlines()

    def first(pattern, start=0):
        return next(n for n in range(start, len(lines)) if re.search(pattern, lines[n]))

    for code, answer in zip(codes, answers, strict=True):
        assert feedback(answer)
        written = first(rf"pwrite64\(\d+<.*-wal>.*{code}")
        syncing = first(r"f(data)?sync\(\d+<.*-wal>", written)
        synced = first(rf"^{lines[syncing].split()[0]} .*sync.* = 0$", syncing)
        assert synced < first(rf"POST /api/v10/interactions/{answer.id}/")


async def test_nor_once_a_backup_is_copied_over_the_file(sqlite_stage, tmp_path):
    stage = sqlite_stage
    await stage.open_game()
    await asyncio.to_thread(codebreaker, tmp_path, "backup", "old.db", DATABASE_URL=stage.url)
    shutil.copyfile(tmp_path / "old.db", tmp_path / "games.db")
    assert not feedback(await stage.guess("1234"))
    assert await stage.get("/healthz") == (503, "database: down\n")
