import asyncio

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.loopback.waiting import PATIENCE

pytestmark = pytest.mark.slow


async def test_metrics_count_what_happened(stage):
    await stage.open_game()
    for code in ("5678", "1243", "12"):
        await stage.guess(code)
    await stage.discord.slash(stage.friend, stage.channel, "board")  # once the last is counted
    status, text = await stage.get("/metrics")
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]

    def values(name, **labels):
        found = (s for s in samples if s.name == name and labels.items() <= s.labels.items())
        return sorted(sample.value for sample in found)

    assert status == 200
    assert values("codebreaker_commands_total", command="guess") == [1, 2]
    assert values("codebreaker_answer_seconds_count", command="guess") == [3]
    assert values("codebreaker_open_games") == [1]
    assert len(values("codebreaker_gateway_latency_seconds", shard="0")) == 1


async def test_health_follows_the_gateway(sqlite_stage):
    stage, gateway = sqlite_stage, sqlite_stage.discord.gateway

    async def health_turns(expected):
        async with asyncio.timeout(PATIENCE):
            while (health := await stage.get("/healthz"))[0] != expected:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        return health[1]

    await health_turns(200)
    gateway.is_down = True
    await gateway.drop_connections()
    assert "gateway" in await health_turns(503)
    gateway.is_down = False
    await health_turns(200)
    assert not (await stage.discord.slash(stage.friend, stage.channel, "start")).private
