import asyncio
from random import Random

import pytest

from tests.loopback import until
from tests.process.crashes import check_database
from tests.process.crowd import Crowd
from tests.process.stage import CODEBREAKER, feedback, query

pytestmark = pytest.mark.slow


async def run_command(stage, folder, *args):
    process = await asyncio.create_subprocess_exec(
        *CODEBREAKER, *args, cwd=folder, env=stage.bot.env
    )
    assert await process.wait() == 0


async def resume_on(stage, url):
    stage.url = stage.bot.env["DATABASE_URL"] = url
    await stage.bot.start()
    reply = await stage.guess("1234")
    assert feedback(reply) == "4A0B"
    assert "1243" in reply.text


async def test_a_backup_made_during_play_can_be_played_on(stage, tmp_path):
    await stage.open_game()
    await stage.guess("1243")
    async with Crowd(stage.discord, 8, Random(1)).seated() as crowd:
        crowd.resume()
        await until(lambda: len(crowd.answered) > 100)
        before = crowd.answered
        await run_command(stage, tmp_path, "backup", "backup.db")
        assert len(crowd.answered) > len(before)
    assert await stage.bot.stop() == 0
    await check_database(f"sqlite:///{tmp_path / 'backup.db'}", before)
    await resume_on(stage, f"sqlite:///{tmp_path / 'backup.db'}")
    assert "This database is a backup" in stage.bot.log
    first_game = "SELECT restored FROM matches ORDER BY id LIMIT 1"
    assert await query(stage.url, first_game) == [(1,)]


async def test_games_go_on_after_a_copy_to_postgres(sqlite_stage, tmp_path, postgres_url):
    stage = sqlite_stage
    await stage.open_game()
    await stage.guess("1243")
    async with Crowd(stage.discord, 8, Random(1)).seated() as crowd:
        crowd.resume()
        await until(lambda: len(crowd.answered) > 200)
    assert await stage.bot.stop() == 0
    await run_command(stage, tmp_path, "copy", postgres_url)
    original = await check_database(stage.url, crowd.answered)
    assert await check_database(postgres_url, crowd.answered) == original
    await resume_on(stage, postgres_url)
    assert await query(postgres_url, "SELECT DISTINCT restored FROM matches") == [(0,)]
