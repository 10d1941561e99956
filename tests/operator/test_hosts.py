"""The ways to host the bot: a panel, Docker, Compose and systemd."""

import configparser
import json
import os
import shutil
import signal
import subprocess
import sys
import tomllib

import pytest

from bot.packages import OLDEST_DISCORD_PY
from bot.problems import Problem, Unreachable
from tests.loopback import BotProcess
from tests.operator.terminal import environment
from tests.source import ROOT, SOURCE, copy_folders

pytestmark = pytest.mark.slow

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
# CI names a Python here that has only what requirements.txt lists.
PYTHON = os.environ.get("TEST_BARE_PYTHON") or sys.executable


@pytest.fixture
def bare_copy(tmp_path):
    copy_folders(SOURCE, tmp_path)
    for file in ("main.py", "requirements.txt"):
        shutil.copy(ROOT / file, tmp_path)
    return tmp_path


def test_requirements_txt_lists_what_the_project_needs():
    lines = (ROOT / "requirements.txt").read_text("ascii").splitlines()
    listed = [line for line in lines if not line.startswith("#")]
    assert listed == ["--constraint constraints.txt", *PROJECT["dependencies"]]
    assert f"discord.py>={OLDEST_DISCORD_PY},<3" in listed


def test_nothing_that_is_only_faster_needs_rust():
    assert not [each for each in PROJECT["dependencies"] if each.startswith("orjson")]


async def test_a_panel_runs_one_file(discord, bare_copy):
    channel = discord.channel(discord.guild())
    setter, guesser = discord.user("Player 1"), discord.user("Player 2")
    (bare_copy / ".env").write_text(f"DISCORD_TOKEN={discord.token}")
    nothing_else = {"PATH": "", "DISCORD_TOKEN": "", "DATABASE_URL": ""}
    async with BotProcess(discord, [PYTHON, "main.py"], bare_copy, nothing_else) as bot:
        await discord.slash(setter, channel, "challenge")
        await discord.answer_dm(setter, "1234")
        assert "2A2B" in (await discord.slash(guesser, channel, "guess", code="1243")).text
        assert "4A0B" in (await discord.slash(guesser, channel, "guess", code="1234")).text
        assert await bot.stop(signal.SIGINT) == 0
    assert all(" INFO " in line for line in bot.log.splitlines())
    assert [file.name for file in bare_copy.glob("*.db*")] == ["codebreaker.db"]
    assert discord.refusals == []


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [(["--version"], PROJECT["version"]), (["strategy", "--rules=pegs"], "5,625 guesses")],
)
def test_that_file_takes_the_other_commands(bare_copy, arguments, answer):
    command = [PYTHON, "main.py", *arguments]
    assert answer in subprocess.check_output(command, cwd=bare_copy, env=environment(), text=True)


def test_that_file_names_the_python_that_it_needs():
    pretend = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path('main.py')"
    done = subprocess.run([PYTHON, "-c", pretend], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == Problem.exit_code
    assert f"Python {PROJECT['requires-python'].removeprefix('>=')} or later" in done.stderr


def start(folder, *arguments, flags=(), **settings):
    command = [PYTHON, *flags, "main.py", *arguments]
    env = environment(**settings)
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def assert_names_the_cure(done, *phrases):
    assert (done.returncode, done.stdout) == (Problem.exit_code, "")
    assert len(done.stderr.splitlines()) <= 2
    assert [phrase for phrase in phrases if phrase not in done.stderr] == []


@pytest.mark.parametrize("arguments", [[], ["doctor"]])
def test_with_nothing_installed(bare_copy, arguments):
    without_packages = ["-S"]
    done = start(bare_copy, *arguments, flags=without_packages)
    assert_names_the_cure(done, "not installed: aiohttp", "discord.py", "-m pip install -r")
    (bare_copy / "requirements.txt").unlink()
    done = start(bare_copy, *arguments, flags=without_packages)
    assert_names_the_cure(done, "No module named 'click'", "-m pip install")


def put_in_front(folder, name, version, module, source):
    """Lay a package out as pip does, where Python finds it before the real one."""
    details = folder / f"{name.replace('-', '_').replace('.', '_')}-{version}.dist-info"
    details.mkdir()
    (details / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    (details / "RECORD").write_text(f"{module}/__init__.py,,\n")
    (folder / module).mkdir()
    (folder / module / "__init__.py").write_text(source)


UNFIT = {
    "old": (
        ["discord.py", "2.3.2", "discord", "__title__, __version__ = 'discord', '2.3.2'"],
        ["discord.py 2.3.2 is too old", "pip install -r"],
    ),
    "a fork": (
        ["py-cord", "2.8.1", "discord", "__title__, __version__ = 'pycord', '2.8.1'"],
        ["py-cord clashes", "uninstall -y py-cord", "--force-reinstall"],
    ),
    "a mixture": (
        ["py-cord", "2.8.1", "discord", "raise AttributeError"],
        ["py-cord clashes", "uninstall -y py-cord"],
    ),
    "what a fork leaves": (
        ["discord.py", "2.7.1", "discord", ""],
        ["discord.py has lost some of its files", "--force-reinstall"],
    ),
    "another that is broken": (
        ["aiosqlite", "9", "aiosqlite", "import its_lost_part"],
        ["No module named 'its_lost_part'", "--force-reinstall"],
    ),
}


@pytest.mark.parametrize(("package", "phrases"), UNFIT.values(), ids=UNFIT)
def test_with_an_unfit_package(bare_copy, package, phrases):
    put_in_front(bare_copy, *package)
    for arguments in ([], ["doctor"]):
        assert_names_the_cure(start(bare_copy, *arguments), *phrases)


@pytest.mark.parametrize("module", ["numpy", "PIL", "prometheus_client"])
def test_doctor_tries_the_packages_that_the_bot_loads_late(bare_copy, module):
    put_in_front(bare_copy, module, "99", module, "import its_lost_part")
    assert_names_the_cure(start(bare_copy, "doctor"), "its_lost_part", "--force-reinstall")


async def test_messages_name_the_command_that_works_there(discord, bare_copy):
    assert "try `python main.py demo`" in start(bare_copy, "doctor").stdout
    (bare_copy / "codebreaker.db").write_text("Dear diary," * 100)
    assert "Use `python main.py restore`" in start(bare_copy, "stats").stderr
    async with BotProcess(discord, [PYTHON, "main.py"], bare_copy) as bot:
        assert "or use `python main.py restore`" in bot.log


def test_the_dockerfile_declares_no_volume():
    assert "VOLUME" not in (ROOT / "Dockerfile").read_text("utf-8").split()


@pytest.mark.needs("docker-compose")
def test_compose_keeps_the_data_in_a_volume_and_passes_the_settings(tmp_path):
    shutil.copy(ROOT / "compose.yaml", tmp_path)
    example = (ROOT / ".env.example").read_text("utf-8")
    (tmp_path / ".env").write_text(example.replace("DISCORD_TOKEN=", "DISCORD_TOKEN=a.b # ours"))
    command = ["docker-compose", "config", "--format=json"]
    done = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    config = json.loads(done.stdout)
    (service,) = config["services"].values()
    (mount,) = service["volumes"]
    assert service["environment"]["DISCORD_TOKEN"] == "a.b"
    assert config["volumes"][mount["source"]]["name"] == "codebreaker"
    assert f"WORKDIR {mount['target']}\n" in (ROOT / "Dockerfile").read_text("utf-8")


def test_the_unit_stops_for_a_mistake_and_restarts_after_an_outage():
    unit = configparser.ConfigParser()
    unit.read(ROOT / "deploy/codebreaker.service", "utf-8")
    final = unit["Service"]["RestartPreventExitStatus"].split()
    assert unit["Service"]["Restart"] == "on-failure"
    assert str(Problem.exit_code) in final
    assert str(Unreachable.exit_code) not in final
