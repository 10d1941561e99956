"""/metrics for Prometheus, and /healthz for whatever restarts the bot."""

import asyncio
import logging
import math

import prometheus_client as prometheus
from aiohttp import web

from bot.problems import Problem
from cogs.answering import GameBot
from storage.database import StorageError

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 2
# The bot defers an answer at 2 seconds, and Discord gives up on it at 3.
_ANSWER_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)


class Monitor:
    """Counts what a bot does, and serves those counts and the bot's health as web pages."""

    def __init__(self, bot: GameBot) -> None:
        self._bot = bot
        self._store = bot.store
        bot.observe = self.observe
        registry = prometheus.CollectorRegistry()
        self._registry = registry
        prometheus.ProcessCollector(registry=registry)
        self._commands = prometheus.Counter(
            "codebreaker_commands",
            "Commands, buttons, forms and DMs, by how they ended.",
            ["command", "outcome"],
            registry=registry,
        )
        self._answer_time = prometheus.Histogram(
            "codebreaker_answer_seconds",
            "Time taken to answer.",
            ["command"],
            buckets=_ANSWER_SECONDS,
            registry=registry,
        )
        self._latency = prometheus.Gauge(
            "codebreaker_gateway_latency_seconds",
            "The last heartbeat's round trip.",
            ["shard"],
            registry=registry,
        )
        self._open_games = prometheus.Gauge(
            "codebreaker_open_games", "Unfinished games in the whole database.", registry=registry
        )

    def observe(self, event_id: int, command: str, outcome: str, seconds: float) -> None:
        """Count one event that the bot has answered."""
        self._commands.labels(command, outcome).inc()
        self._answer_time.labels(command).observe(seconds)

    async def start(self, host: str, port: int) -> web.AppRunner:
        """Start to serve both pages. To stop, call `cleanup` on the returned runner."""
        app = web.Application()
        app.router.add_get("/metrics", self._metrics)
        app.router.add_get("/healthz", self._health)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise Problem(
                f"Port {port} cannot be opened ({error}). Change METRICS_PORT or METRICS_HOST."
            ) from None
        log.info("Serving /metrics and /healthz on %s, port %d", host, port)
        return runner

    async def _metrics(self, _: web.Request) -> web.Response:
        for shard_id, seconds in self._bot.latencies:
            self._latency.labels(shard_id).set(seconds if math.isfinite(seconds) else math.nan)
        try:
            count = await asyncio.wait_for(self._store.matches.count_open(), TIMEOUT_SECONDS)
            self._open_games.set(count)
        except (StorageError, TimeoutError):
            self._open_games.set(math.nan)
        headers = {"Content-Type": prometheus.CONTENT_TYPE_PLAIN_0_0_4}
        return web.Response(body=prometheus.generate_latest(self._registry), headers=headers)

    async def _health(self, _: web.Request) -> web.Response:
        bot = self._bot
        connected = {shard.id for shard in bot.shards.values() if not shard.is_closed()}
        expected = bot.shard_ids or range(bot.shard_count or 1)
        faults = [f"gateway: shard {n} is down" for n in expected if n not in connected]
        try:
            await asyncio.wait_for(self._store.check_writable(), TIMEOUT_SECONDS)
        except (StorageError, TimeoutError):
            faults.append("database: down")
        if faults:
            return web.Response(status=503, text="\n".join(faults) + "\n")
        return web.Response(text="ok\n")
