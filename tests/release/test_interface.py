"""What has been released keeps working, and the manual lists what really exists."""

from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from tests.chat.harness import refused
from tests.release.interface import names, slash_commands
from tests.source import ROOT

RELEASED = set(Path(__file__).with_name("released.txt").read_text("utf-8").splitlines())
METRICS = {line for line in RELEASED if line.startswith(("metric codebreaker", "metric value"))}


async def test_every_released_name_is_still_there(chat):
    """A line leaves released.txt only with an upgrade step in CHANGELOG.md."""
    current = set(names(chat.bot, chat.discord.commands.values()))
    # What was required may become optional.
    loosened = {line.replace(": optional ", ": required ") for line in current}
    assert RELEASED - METRICS - current - loosened == set()
    assert sorted(current - RELEASED) == [], "add these to released.txt"


async def test_the_metrics_keep_their_names_and_labels(sqlite_stage):
    stage = sqlite_stage
    await stage.open_game()
    await stage.guess("12")
    await stage.discord.click(stage.friend, stage.channel.messages[0], {"custom_id": "gone:"})
    await stage.guess("1243")
    _, text = await stage.get("/metrics")
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    current = {f"metric {s.name}({', '.join(sorted(s.labels))})" for s in samples}
    current |= {f"metric value {key}={value}" for s in samples for key, value in s.labels.items()}
    assert METRICS
    assert METRICS - current == set()


async def test_posted_buttons_keep_their_ids(player):
    opened = await player.starts("1234")
    assert [button["custom_id"] for button in opened.messages[0].buttons] == [
        f"guess:{opened.id}",
        f"give_up:{opened.id}",
    ]
    form = await player.presses_id(f"guess:{opened.id}", opened)
    assert form.modal["custom_id"] == f"guess:{opened.id}:{form.id}"
    assert refused(await player.presses_id("guess:1", opened), "That game ended")
    assert "6 colours" in (await player.presses_id("next:average:week:pegs:1", opened)).text


async def test_the_command_reference_is_the_real_menu(chat):
    def row(path):
        options = path[-1].get("options") or []
        usage = [part["name"] for part in path]
        usage += [o["name"] if o.get("required") else f"[{o['name']}]" for o in options]
        chinese = " ".join(part["name_localizations"].get("zh-TW", "?") for part in path)
        return f"| `/{' '.join(usage)}` | `/{chinese}` | {path[-1]['description']} |"

    manual = (ROOT / "docs/playing.md").read_text("utf-8")
    commands = manual.partition("## Rules")[0]
    real = [row(path) for path in slash_commands(chat.discord.commands.values())]
    listed = [line for line in commands.splitlines() if line.startswith("| `/")]
    assert listed == real, "\n".join(["docs/playing.md lacks:", *set(real) - set(listed)])
    options = (o for c in chat.discord.commands.values() for o in c.get("options") or [])
    choices = {choice["value"] for option in options for choice in option.get("choices") or []}
    assert [choice for choice in choices if f"`{choice}`" not in manual] == []
