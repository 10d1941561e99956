"""A private PgBouncer with stock settings, in front of a PostgreSQL cluster."""

import contextlib
import os
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

from tests.suites import find_pgbouncer

SETTINGS = """
[databases]
* = host={host} port={server_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = {mode}
"""


@contextlib.contextmanager
def pgbouncer(cluster_url, mode):
    """Yields a URL that lacks only the database's name."""
    from psycopg.conninfo import conninfo_to_dict

    server = conninfo_to_dict(cluster_url)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "users.txt").write_text(f'"{server["user"]}" "{server.get("password", "")}"')
        (folder / "pgbouncer.ini").write_text(
            SETTINGS.format(
                host=server["host"], server_port=server.get("port", 5432), port=port, mode=mode
            )
        )
        with subprocess.Popen(
            [find_pgbouncer(), "pgbouncer.ini"],
            cwd=folder,
            user="nobody" if os.geteuid() == 0 else None,  # it will not run as root
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                assert any("process up" in line for line in process.stderr)
                threading.Thread(target=process.stderr.read).start()  # or the pipe would fill
                yield f"postgresql://{server['user']}@127.0.0.1:{port}/"
            finally:
                process.kill()
