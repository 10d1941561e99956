"""On a full disk every command says so, and `doctor` and `run` agree."""

import asyncio
import subprocess

import pytest

from tests.operator.games import play
from tests.operator.terminal import codebreaker

pytestmark = pytest.mark.needs("Linux", "root")

SIZE = 3 << 20


@pytest.fixture
def disk(tmp_path):
    """A small disk, which only this test sees: it is mounted for a process that holds it open."""
    script = f'mount -t tmpfs -o size={SIZE} none "$0" && echo mounted && read -r _'
    (tmp_path / "disk").mkdir()
    command = ["unshare", "--mount", "sh", "-c", script, tmp_path / "disk"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("this system does not let a test mount a disk")
        yield ["nsenter", f"--target={holder.pid}", "--mount", f"--wdns={tmp_path}"]


def fill(disk, *, copying=()):
    script = 'for file; do cp "$file" disk; done; cat /dev/zero > disk/filler'
    done = subprocess.run([*disk, "sh", "-c", script, "sh", *copying], capture_output=True)
    assert b"No space left" in done.stderr


@pytest.mark.parametrize("state", ["new", "crashed"])
async def test_doctor_and_run_name_the_disk(disk, operate, discord, tmp_path, state):
    if state == "crashed":
        await play(tmp_path / "bot", crash=True)
    fill(disk, copying=list(tmp_path.glob("bot/*")))
    settings = {"DISCORD_TOKEN": discord.token, "DATABASE_URL": "sqlite:///disk/codebreaker.db"}
    for command in ("doctor", "run"):
        done = await operate(command, through=disk, **settings)
        assert done.returncode == 2
        assert f"the disk that holds {tmp_path}/disk is full" in done.stdout + done.stderr


def test_a_backup_names_whichever_disk_is_full(disk, tmp_path):
    fill(disk, copying=[asyncio.run(play(tmp_path / "bot"))])
    for source, target in (("disk", "bot"), ("bot", "disk")):
        url = f"sqlite:///{source}/codebreaker.db"
        done = codebreaker(tmp_path, "backup", f"{target}/new.db", through=disk, DATABASE_URL=url)
        assert done.returncode == 2
        assert f"the disk that holds {tmp_path}/disk is full" in done.stderr
