import re
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.problems import Problem
from bot.settings import READERS, Settings
from tests.source import ROOT

PLAIN = "DISCORD_TOKEN=abc.d-e_f\nTIMEZONE=Asia/Taipei\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in READERS:
        monkeypatch.delenv(name, raising=False)

    def load(saved):
        Path(".env").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        return Settings.load()

    return load


SAVED = {
    "plain": PLAIN,
    "BOM": PLAIN.encode("utf-8-sig"),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "no last newline": PLAIN.strip(),
    "Big5 in a comment": f"# 機器人的設定\n{PLAIN}".encode("big5"),
    "Latin-1 in a comment": PLAIN.replace("\n", " # réglé\n").encode("latin-1"),
    "UTF-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no BOM": PLAIN.encode("utf-16-be"),
    "UTF-16 appended to UTF-8": b"DISCORD_TOKEN=\n" + PLAIN.encode("utf-16-le"),
    "empty values": PLAIN + "DATABASE_URL=\nSHARD_COUNT= \nMETRICS_PORT=''\nLOG_LEVEL= # later\n",
    "quotes": "DISCORD_TOKEN=\"abc.d-e_f\"\nTIMEZONE='Asia/Taipei'",
    "curly quotes": "DISCORD_TOKEN=“abc.d-e_f”\nTIMEZONE=Asia/Taipei",
    "export": "export DISCORD_TOKEN=abc.d-e_f\nexport TIMEZONE=Asia/Taipei",
    "spaces": "  DISCORD_TOKEN = abc.d-e_f  \n\n\tTIMEZONE =\u00a0Asia/Taipei\u3000\n",
    "Bot prefix": PLAIN.replace("=abc", "=Bot abc"),
    "lower case": PLAIN.lower(),
    "above the example's empty lines": PLAIN + "DISCORD_TOKEN=\nTIMEZONE=\n",
    "another program's long value": 'KEY="first\n\nlast"\n' + PLAIN,
    "another program's settings": PLAIN + "COMPOSE_PROJECT_NAME=games\n",
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_env_file_as_people_save_it(load, saved):
    assert load(saved) == Settings(discord_token="abc.d-e_f", timezone=ZoneInfo("Asia/Taipei"))


def test_the_environment_wins_unless_it_is_empty(load, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"from.docker"')
    monkeypatch.setenv("TIMEZONE", "")
    assert load(PLAIN) == Settings(discord_token="from.docker", timezone=ZoneInfo("Asia/Taipei"))


def test_a_password_keeps_its_dollar_and_stays_out_of_the_repr(load):
    settings = load(PLAIN + "DATABASE_URL=postgresql://me:pa${ss}@db/games")
    assert settings.database_url == "postgresql://me:pa${ss}@db/games"
    assert "pa${ss}" not in repr(settings)
    assert "abc.d-e_f" not in repr(settings)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("TIMEZONE", "Asia/Taipei # ours", "a comment"),
        ("DISCORD_TOKEN", '"hush" # ours', "a comment"),
        ("SHARD_COUNT", " # later", "a comment"),
        ("METRICS_HOST", "0.0.0.0 # for Docker", "a comment"),
        ("DISCORD_API_URL", "http://127.0.0.1/api # ours", "a comment"),
        ("DISCORD_TOKEN", "${BOT_TOKEN}", "the variable BOT_TOKEN"),
        ("DATABASE_URL", "${{Postgres.DATABASE_URL}}", "the variable Postgres.DATABASE_URL"),
        ("DISCORD_GATEWAY_URL", "ws://${HOST}/gateway", "the variable HOST"),
        ("METRICS_PORT", "$PORT", "a variable"),
        ("METRICS_PORT", "%PORT%", "a variable"),
    ],
)
def test_a_comment_or_a_variable_in_the_environment_is_named(load, monkeypatch, name, text, cause):
    monkeypatch.setenv(name, text)
    with pytest.raises(Problem, match=f"{name} has {cause}") as raised:
        load("")
    assert "hush" not in raised.value.message


@pytest.mark.needs("psycopg")
def test_a_plus_in_a_postgres_password_is_a_plus():
    from storage.drivers.postgres.url import read_url

    for url in ("postgresql://db/games?password=a+b", "postgresql://me:a+b@db/games"):
        assert read_url(url)["password"] == "a+b"


def test_shards(load):
    settings = load("SHARD_COUNT=4\nSHARD_IDS=3, 0")
    assert (settings.shard_count, settings.shard_ids) == (4, [0, 3])


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("DISCORD_TOKEN=hush hush", "DISCORD_TOKEN has a space"),
        ("# The token:\n\nhush.hush", "Line 3 of"),
        ('LOG_LEVEL=INFO\nDISCORD_TOKEN="hush', "Line 2 of"),
        ('LOG_LEVEL=\n\nDATABASE_URL="postgresql://me:hush@db/games', "Line 3 of"),
        ('DATABASE_URL=sqlite:///old.db\nDATABASE_URL="sqlite:///hush.db', "Line 2 of"),
        ("DATABASE_URL sqlite:///hush.db\nDATABASE_URL=sqlite:///old.db", "Line 1 of"),
        ('HTTPS_PROXY="http://me:hush@proxy:3128', "Line 1 of"),
        ("DATABASE_URL: sqlite:///hush.db", "Line 1 of"),
        ("DATABASE_URL=mysql://me:hush@db/games", "DATABASE_URL must be"),
        (r'DATABASE_URL="sqlite:///C:\bots\new.db"', "without quotes"),
        ("DATABASE_URL=sqlite:///遊戲.db".encode("big5"), "UTF-8"),
        ("DATABASE_URL=sqlite:///:memory:", "sqlite:///FILE"),
        ("TIMEZONE=Europe/Lodnon", "such as Europe/London"),
        ("SHARD_COUNT=0", "SHARD_COUNT must be"),
        ("SHARD_IDS=0", "needs a SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=1,2", "needs a SHARD_COUNT above"),
        ("SHARD_COUNT=4\nSHARD_IDS=0-3", "such as 0,1"),
        ("METRICS_PORT=65536", "METRICS_PORT must be"),
        ("DISCORD_API_URL=http://proxy:hush", "DISCORD_API_URL must be"),
        ("DISCORD_GATEWAY_URL=https://proxy", "wss or ws"),
        ("LOG_LEVEL=hush\nMETRICS_PORT=hush", "METRICS_PORT must be.*\nLOG_LEVEL must be"),
    ],
)
def test_a_bad_setting_is_named_and_never_quoted(load, saved, cause):
    with pytest.raises(Problem, match=cause) as raised:
        load(saved)
    assert "hush" not in raised.value.message


def test_the_example_and_the_manual_have_every_setting(load):
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert load(example) == Settings()
    assert re.findall(r"(?m)^(\w+)=", example) == list(READERS)
    manual = (ROOT / "docs/operating.md").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^\| `([A-Z_]+)` \|", manual) == list(READERS)
