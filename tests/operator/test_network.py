"""What may lie between the bot and Discord. `doctor` exits 0 only when `run` would come online."""

import asyncio
import base64
import contextlib

import pytest

from tests.loopback import BotProcess, Discord, Fault, Message, until
from tests.operator.forking import ForkedBot, run_forked
from tests.operator.network import PROXY_ADDRESS, self_signed, tinyproxy
from tests.operator.terminal import COMMAND, codebreaker, environment

pytestmark = pytest.mark.slow

needs_openssl = pytest.mark.needs("openssl")
needs_tinyproxy = pytest.mark.needs("tinyproxy")


def settings_for(discord, **more):
    urls = {"DISCORD_API_URL": discord.api_url, "DISCORD_GATEWAY_URL": discord.gateway_url}
    return urls | {"DISCORD_TOKEN": discord.token} | more


async def operate_on(discord, folder, command, **more):
    """Run a command. Certificates are read on import, so trusting ours takes a whole start."""
    through = ["env"] if "SSL_CERT_FILE" in more else []
    settings = settings_for(discord, **more)
    return await asyncio.to_thread(codebreaker, folder, command, through=through, **settings)


def skip_the_waiting():
    from bot.connecting import retrying

    retrying.START_UP_SECONDS = 0


@contextlib.asynccontextmanager
async def spawned(discord, folder):
    bot = ForkedBot(discord, folder)
    await bot.spawn()
    try:
        yield bot
    finally:
        await bot.stop()


async def assert_plays(discord, channel):
    sessions, player = discord.gateway.sessions, discord.user("Player 1")
    await until(lambda: discord.commands and 0 in sessions and sessions[0].ready)
    await discord.slash(player, channel, "challenge")
    await discord.answer_dm(player, "1234")
    guessed = await discord.slash(discord.user("Player 2"), channel, "guess", code="1243")
    assert "2A2B" in guessed.text
    assert discord.refusals == []


async def test_a_port_that_refuses_connections_at_first(tmp_path):
    async with Discord(is_listening=False) as discord, spawned(discord, tmp_path) as bot:
        channel = discord.channel(discord.guild())
        early = await operate_on(discord, tmp_path, "doctor")
        assert (early.returncode, "Discord cannot be reached" in early.stdout) == (1, True)
        await until(lambda: "Could not log in" in bot.log)
        await discord.listen()
        await assert_plays(discord, channel)
        assert (await operate_on(discord, tmp_path, "doctor")).returncode == 0
    assert "ERROR" not in bot.log


@pytest.mark.parametrize("path", ["/users/@me", "/oauth2/applications/@me"])
async def test_a_server_error_while_logging_in_is_waited_out(discord, tmp_path, path):
    channel = discord.channel(discord.guild())
    discord.faults.append(Fault(status=503, page=True, path=path))
    async with ForkedBot(discord, tmp_path) as bot:
        await assert_plays(discord, channel)
    assert "Could not log in (503" in bot.log
    assert "<" not in bot.log


@pytest.mark.parametrize(
    ("name", "url", "cause"),
    [
        ("DISCORD_API_URL", "http://127.0.0.1:{}/api", "Discord cannot be reached"),
        ("DATABASE_URL", "postgresql://me:hush@127.0.0.1:{}/games", "Check that PostgreSQL is up"),
        ("HTTP_PROXY", "me:hush@127.0.0.1:{}", "no connection to the proxy"),
    ],
)
def test_what_stays_away_ends_with_1_so_that_run_is_restarted(
    tmp_path, dead_port, name, url, cause
):
    settings = {"DISCORD_TOKEN": "hush", "DISCORD_API_URL": f"http://127.0.0.1:{dead_port}/api"}
    settings[name] = url.format(dead_port)
    done = run_forked(["run"], tmp_path, environment(**settings), skip_the_waiting)
    assert (done.returncode, cause in done.stderr.splitlines()[-1]) == (1, True)
    assert "hush" not in done.stderr


async def test_a_ban_is_one_line_and_is_waited_out(discord, tmp_path):
    discord.faults.append(Fault(status=429, page=True, path="/", times=2))
    checked = await operate_on(discord, tmp_path, "doctor")
    assert checked.returncode == 1
    async with spawned(discord, tmp_path) as bot:
        await until(lambda: "Trying again in 3600 s" in bot.log)
    assert bot.process.returncode == 0
    for said in (checked.stdout, bot.log):
        assert said.count("Cloudflare has banned this host's address for 60 min") == 1
        assert "<" not in said
        assert "DISCORD_API_URL" not in said


async def test_a_ban_ends_and_another_begins_during_play(discord, tmp_path):
    channel = discord.channel(discord.guild())
    discord.faults.append(Fault(status=429, page=True, retry_after=1, path="/"))
    async with ForkedBot(discord, tmp_path) as bot:
        await assert_plays(discord, channel)
        discord.faults.append(Fault(status=429, page=True, path="/", times=100))
        sender = discord.user("Player 3")
        await discord.announce_dm(Message(discord.dm_channel(sender), sender, {"content": "hi"}))
        await until(lambda: "Could not answer" in bot.log)
    assert "Cloudflare has banned" in bot.log.splitlines()[-1]
    assert "<" not in bot.log


@needs_openssl
@pytest.mark.parametrize("part", ["api", "gateway"])
@pytest.mark.parametrize("command", ["doctor", "run"])
async def test_a_certificate_that_cannot_be_verified(discord, tmp_path, command, part):
    async with Discord(tls=self_signed(tmp_path)[1]) as unknown:
        url = {f"DISCORD_{part.upper()}_URL": getattr(unknown, f"{part}_url")}
        done = await operate_on(discord, tmp_path, command, **url)
    assert done.returncode == 2
    assert "Install Certificates.command" in done.stdout + done.stderr
    assert "SSL_CERT_FILE" in done.stdout + done.stderr


@needs_openssl
@needs_tinyproxy
async def test_a_proxy_carries_the_requests_and_the_gateway(tmp_path):
    certificate, tls = self_signed(tmp_path)
    async with Discord(tls=tls) as discord, tinyproxy(tmp_path, "me", "hush") as address:
        channel = discord.channel(discord.guild())
        more = {"HTTPS_PROXY": f"http://me:%68ush@{address}", "SSL_CERT_FILE": str(certificate)}
        checked = await operate_on(discord, tmp_path, "doctor", **more)
        more["LOG_LEVEL"] = "DEBUG"
        async with BotProcess(discord, [COMMAND, "run"], tmp_path, more) as bot:
            await assert_plays(discord, channel)
            await discord.gateway.drop_connections()
            await until(lambda: "RESUMED" in bot.log)
    assert checked.returncode == 0
    assert discord.callers == {PROXY_ADDRESS}
    for said in (checked.stdout + checked.stderr, bot.log):
        assert f"through the proxy http://{address}" in said
        for password in ("hush", "%68ush", base64.b64encode(b"me:hush").decode()):
            assert password not in said


@needs_openssl
@needs_tinyproxy
@pytest.mark.parametrize("who", ["", "me:hush-hush@"])
@pytest.mark.parametrize("command", ["doctor", "run"])
async def test_a_proxy_that_refuses_us_is_not_blamed_on_the_token(tmp_path, command, who):
    tls = self_signed(tmp_path)[1]
    async with Discord(tls=tls) as discord, tinyproxy(tmp_path, "me", "other") as address:
        (tmp_path / ".env").write_text(f"HTTPS_PROXY={who}{address}")
        done = await operate_on(discord, tmp_path, command)
    assert done.returncode == 2
    assert "The proxy refused" in done.stdout + done.stderr
    assert "hush" not in done.stdout + done.stderr


async def test_no_proxy_goes_round_it(discord, tmp_path, dead_port):
    more = {"all_proxy": f"http://127.0.0.1:{dead_port}"}
    assert (await operate_on(discord, tmp_path, "doctor", **more)).returncode == 1
    done = await operate_on(discord, tmp_path, "doctor", **more, no_proxy="127.0.0.1")
    assert (done.returncode, "reached directly" in done.stdout) == (0, True)


@pytest.mark.parametrize(
    "url", ["socks5://me:hush@127.0.0.1:{}", "http://me:hush/hush@127.0.0.1:{}", "http://"]
)
@pytest.mark.parametrize("command", ["doctor", "run"])
async def test_a_proxy_that_cannot_be_used_is_named(discord, tmp_path, dead_port, command, url):
    done = await operate_on(discord, tmp_path, command, ALL_PROXY=url.format(dead_port))
    assert done.returncode == 2
    assert "ALL_PROXY must be http://" in done.stdout + done.stderr
    assert "hush" not in done.stdout + done.stderr
