"""Real parts of a network, on loopback: a certificate of our own, and a forward proxy."""

import asyncio
import contextlib
import socket
import ssl
import subprocess

from tests.loopback import until

PROXY_ADDRESS = "127.0.0.2"
"""Where the proxy's own connections come from, which tells them from the bot's."""


def self_signed(folder):
    """Make a certificate for 127.0.0.1. Return its file, and a server's context that uses it."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    options = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*request.split(), *options], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return certificate, context


@contextlib.asynccontextmanager
async def tinyproxy(folder, user, password):
    """Run tinyproxy, and yield its host and port."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    config, log = folder / "tinyproxy.conf", folder / "tinyproxy.log"
    config.write_text(
        f"Listen 127.0.0.1\nPort {port}\nBind {PROXY_ADDRESS}\nBasicAuth {user} {password}\n"
        f'Timeout 60\nMaxClients 20\nLogFile "{log}"\nLogLevel Info\n'
    )
    process = await asyncio.create_subprocess_exec("tinyproxy", "-d", "-c", config)
    try:
        await until(lambda: log.exists() and "Accepting connections" in log.read_text())
        yield f"127.0.0.1:{port}"
    finally:
        process.kill()
        await process.wait()
