"""A private PostgreSQL cluster, which a test may stop without disturbing the others."""

import asyncio
import contextlib
import os
import shutil
import signal
import tempfile
from pathlib import Path

import psutil

from tests.process.stage import free_port
from tests.suites import find_initdb

OWNER = "postgres" if os.geteuid() == 0 else None  # PostgreSQL will not run as root


class Cluster:
    def __init__(self):
        self._programs, self._port = Path(find_initdb()).resolve().parent, free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"

    async def __aenter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="codebreaker-"))
        if OWNER:
            shutil.chown(self._folder, OWNER)
        await self._run(
            "initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"
        )
        await self.start()
        return self

    async def __aexit__(self, *_):
        if (self._folder / "postmaster.pid").exists():
            await self.stop("immediate")
        shutil.rmtree(self._folder)

    async def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        await self._run("pg_ctl", "start", "--wait", "--log", "log", "--options", options)

    async def stop(self, mode):
        await self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    async def offer_tls(self, certificate, key):
        """And ask every role but postgres for its password."""
        await self.stop("fast")
        for file, name in ((certificate, "server.crt"), (key, "server.key")):
            shutil.copy(file, self._folder / name)
            if OWNER:
                shutil.chown(self._folder / name, OWNER)
        (self._folder / "postgresql.auto.conf").write_text("ssl = on\n")
        access = "host all postgres all trust\nhost all all all scram-sha-256\n"
        (self._folder / "pg_hba.conf").write_text(access)
        await self.start()

    @contextlib.contextmanager
    def frozen(self):
        """As when the network to it goes dead: connections stay open, and nothing answers."""
        postmaster = psutil.Process(int((self._folder / "postmaster.pid").read_text().split()[0]))
        processes = [postmaster, *postmaster.children()]

        def send(number):
            for process in processes:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.send_signal(number)

        try:
            send(signal.SIGSTOP)
            yield
        finally:
            send(signal.SIGCONT)

    async def _run(self, program, *args):
        process = await asyncio.create_subprocess_exec(
            *(self._programs / program, "-D", self._folder, *args),
            cwd=self._folder,
            user=OWNER,
            stdout=asyncio.subprocess.DEVNULL,
        )
        assert await process.wait() == 0
