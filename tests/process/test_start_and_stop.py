import contextlib
import signal
import sqlite3

import pytest

from storage.schema import open_database
from tests.loopback import Discord, until
from tests.operator.forking import ForkedBot
from tests.process.locks import guess_until_deferred, locked
from tests.process.stage import feedback

pytestmark = pytest.mark.slow


async def test_sigterm_finishes_the_move_in_hand(stage):
    await stage.open_game()
    async with locked(stage.url):
        in_hand = await guess_until_deferred(stage, "1243")
        stage.bot.process.send_signal(signal.SIGTERM)
        await until(lambda: "Stopping" in stage.bot.log)
    assert feedback(await in_hand) == "2A2B"
    assert await stage.bot.process.wait() == 0
    assert await stage.moves() == [(1, "1243")]
    assert "Traceback" not in stage.bot.log


async def test_sigterm_ends_the_bot_even_if_a_move_is_stuck(stage):
    await stage.open_game()
    async with locked(stage.url):
        stuck = await guess_until_deferred(stage, "1243")
        assert await stage.bot.stop() == 0
    stuck.cancel()
    assert await stage.moves() == []


def overwrite(file, offset, data):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(data)


def run_sql(file, script):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


UNFIT = {
    "not a database": (lambda file: overwrite(file, 0, b"Dear diary," * 20), "corrupt"),
    "a damaged page": (lambda file: overwrite(file, 4096 * 8, b"\xff" * 4096), "corrupt"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "corrupt"),
    "newer": (lambda file: run_sql(file, "INSERT INTO migrations VALUES (999)"), "newer release"),
    "not ours": (lambda file: run_sql(file, "DROP TABLE migrations"), "another program"),
    # The header's own mark for read-only, since permissions would not bind root.
    "read-only": (lambda file: overwrite(file, 18, b"\x03"), "readonly"),
}


@pytest.mark.parametrize(("spoil", "message"), UNFIT.values(), ids=UNFIT)
async def test_an_unfit_file_is_refused_and_left_untouched(tmp_path, spoil, message):
    file = tmp_path / "games.db"
    await (await open_database(f"sqlite:///{file}")).close()
    spoil(file)
    before = file.read_bytes()
    async with Discord() as discord:
        bot = ForkedBot(discord, tmp_path)
        with pytest.raises(RuntimeError, match=message):
            await bot.start()
    assert bot.process.returncode == 2
    assert str(file) in bot.log
    assert "Traceback" not in bot.log
    assert file.read_bytes() == before


async def test_sigterm_ends_the_check_of_a_large_file(tmp_path):
    """The check evaluates this costly constraint for every row, which would take hours."""
    file = tmp_path / "games.db"
    await (await open_database(f"sqlite:///{file}")).close()
    run_sql(
        file,
        """
        PRAGMA ignore_check_constraints = ON;
        CREATE TABLE slow (size CHECK (length(hex(zeroblob(size))) > 0));
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)
        INSERT INTO slow SELECT 10000000 FROM n;
        """,
    )
    async with Discord() as discord:
        bot = ForkedBot(discord, tmp_path)
        await bot.spawn()
        try:
            await until(lambda: "Checking" in bot.log)
            busy = bot.cpu_seconds + 0.3
            await until(lambda: bot.cpu_seconds > busy)
            assert await bot.stop() == 0
        finally:
            await bot.stop(signal.SIGKILL)
    assert "Games are kept" not in bot.log
    assert "Traceback" not in bot.log


async def test_a_misspelt_setting_is_not_passed_over_in_silence(tmp_path):
    (tmp_path / ".env").write_text("DATABSE_URL=sqlite:///hush.db\n")
    async with Discord() as discord, ForkedBot(discord, tmp_path) as bot:
        assert "DATABSE_URL in .env is not a setting. Did you mean DATABASE_URL?" in bot.log
        assert "hush" not in bot.log
