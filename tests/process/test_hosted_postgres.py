"""PostgreSQL as hosts provide it: behind a pooler, over TLS, and with options in the URL."""

import asyncio
import subprocess

import pytest

from storage.database import StorageError
from storage.schema import connect
from tests.conftest import execute
from tests.loopback import Discord
from tests.operator.forking import ForkedBot
from tests.operator.terminal import codebreaker
from tests.process.cluster import Cluster
from tests.process.stage import feedback, query, staged

pytestmark = pytest.mark.slow

IS_ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


def with_options(url, options):
    return f"{url}{'&' if '?' in url else '?'}{options}"


async def play_a_game(folder, url):
    async with staged(folder, url) as stage:
        await stage.open_game()
        answers = [feedback(await stage.guess(code)) for code in ("5678", "1243", "4321", "1234")]
        assert answers == ["0A0B", "2A2B", "0A4B", "4A0B"]
        board = await stage.discord.slash(stage.setter, stage.channel, "leaderboard")
        assert "Friend" in board.text
        assert "Traceback" not in stage.bot.log


async def refusal(folder, url):
    """What `run` says as it exits."""
    async with Discord() as discord:
        bot = ForkedBot(discord, folder, {"DATABASE_URL": url})
        with pytest.raises(RuntimeError):
            await bot.start()
    assert bot.process.returncode == 2
    assert "hush" not in bot.log
    return bot.log.splitlines()[-1]


@pytest.mark.parametrize("pool_mode", ["transaction", "session"])
async def test_a_game_and_a_backup_through_pgbouncer(tmp_path, pgbouncer_url):
    await play_a_game(tmp_path, pgbouncer_url)
    assert codebreaker(tmp_path, "backup", "saved.db", DATABASE_URL=pgbouncer_url).returncode == 0
    assert await query(f"sqlite:///{tmp_path}/saved.db", "SELECT COUNT(*) FROM moves") == [(4,)]


async def test_nothing_is_left_in_the_sessions_that_pgbouncer_shares(pgbouncer_url):
    database = await connect(pgbouncer_url)
    rows = await asyncio.gather(*(database.fetch("SELECT $1 + 1", n) for n in range(200)))
    await database.commit(("SELECT 1", ()))
    await database.close()
    assert [row[0][0] for row in rows] == list(range(1, 201))
    left = "SELECT current_setting('lock_timeout'), COUNT(*) FROM pg_prepared_statements"
    assert await query(pgbouncer_url, left) == [("0", 0)]


async def test_a_setting_that_pgbouncer_will_not_pass_on(tmp_path, pgbouncer_url):
    assert "ALTER ROLE" in await refusal(tmp_path, f"{pgbouncer_url}?search_path=games")


@pytest.fixture
async def tls(cluster_url, tmp_path):
    """A cluster for localhost, whose role `host` has the password "hush 100%"."""
    for name in ("server", "stranger"):
        make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
        files = f"-subj /CN=localhost -keyout {name}.key -out {name}.crt"
        command = ["openssl", *make.split(), *files.split()]
        await asyncio.to_thread(subprocess.run, command, cwd=tmp_path, check=True)
    async with Cluster() as cluster:
        execute(cluster.url, "CREATE ROLE host LOGIN SUPERUSER PASSWORD 'hush 100%'")
        await cluster.offer_tls(tmp_path / "server.crt", tmp_path / "server.key")
        yield cluster.url.replace("postgres@127.0.0.1", "host:hush%20100%25@localhost")


async def test_a_game_on_the_url_that_hosts_hand_out(tmp_path, tls):
    url = f"{tls}?sslmode=require&channel_binding=require&connect_timeout=10"
    await play_a_game(tmp_path, url)
    assert await query(url, IS_ENCRYPTED) == [(True,)]
    assert await query(f"{tls}?sslmode=disable", IS_ENCRYPTED) == [(False,)]
    assert await query(tls.replace("%20100%25", " 100%"), "SELECT 1") == [(1,)]
    assert "Check the user and the password" in await refusal(tmp_path, tls.replace("100", "1"))


async def test_the_servers_certificate_is_checked_when_asked(tmp_path, tls, monkeypatch):
    checked = f"{tls}?sslmode=verify-full&sslrootcert={tmp_path}"
    assert await query(f"{checked}/server.crt", IS_ENCRYPTED) == [(True,)]
    assert "certificate verify failed" in await refusal(tmp_path, f"{checked}/stranger.crt")
    by_address = f"{checked}/server.crt".replace("localhost", "127.0.0.1")
    assert "does not match host name" in await refusal(tmp_path, by_address)

    assert "certificate verify failed" in await refusal(tmp_path, f"{tls}?sslrootcert=system")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "server.crt"))
    await play_a_game(tmp_path, f"{tls}?sslrootcert=system")


async def test_no_demand_for_security_is_dropped(cluster_url):
    demands = {
        "sslmode=require": "SSL was required",
        "ssl=true": "SSL was required",
        "requiressl=1": "SSL was required",
        "sslrootcert=system": "SSL was required",
        "sslnegotiation=direct": "sslnegotiation",
        "channel_binding=require": "channel binding required",
        "require_auth=scram-sha-256": "scram-sha-256",
        "sslcertmode=require": "certificate",
        "gssencmode=require": "GSSAPI|gssencmode",
        "target_session_attrs=standby": "standby",
        "ssl_min_protocol_version=TLSv9": "ssl_min_protocol_version",
        "sslmod=require": '"sslmod"',
    }
    async with Cluster() as plain:
        for option, cause in demands.items():
            with pytest.raises(StorageError, match=cause):
                await connect(f"{plain.url}?{option}")


async def test_every_option_of_libpq_is_given_to_libpq(cluster_url):
    from psycopg.pq import Conninfo

    from storage.drivers.postgres.url import read_url

    names = {option.keyword.decode() for option in Conninfo.get_defaults()}
    url = "postgresql://?" + "&".join(f"{name}=a%20b" for name in names)
    assert read_url(url) == dict.fromkeys(names, "a b") | {"client_encoding": "UTF8"}


async def test_settings_in_the_url_reach_the_server(postgres_url):
    options = "statement_timeout=7+s&options=-c%20work_mem%3D9MB&application_name=a%26b"
    settings = ("statement_timeout", "work_mem", "application_name")
    select = "SELECT " + ", ".join(f"current_setting('{name}')" for name in settings)
    assert await query(with_options(postgres_url, options), select) == [("7s", "9MB", "a&b")]
    assert await query(postgres_url, "SELECT current_schema") == [(postgres_url.split("=")[-1],)]


async def test_an_unknown_option_is_named_and_the_password_is_not_blamed(tmp_path, postgres_url):
    message = await refusal(tmp_path, with_options(postgres_url, "pgbouncer=true"))
    assert '"pgbouncer"' in message
    assert "password" not in message
