"""What has been released keeps working, and the manual lists what really exists."""

from pathlib import Path

from tests.chat.harness import refused
from tests.release.interface import ROOT, names, slash_commands


async def test_every_released_name_is_still_there(chat):
    """Lines may be added to released.txt, and never taken out."""
    released = set(Path(__file__).with_name("released.txt").read_text("utf-8").splitlines())
    current = set(names(chat.bot, chat.discord.commands.values()))
    assert released - current == set()
    assert current - released == set(), "add these to released.txt"


async def test_posted_buttons_keep_their_ids(player):
    opened = await player.starts("1234")
    assert [button["custom_id"] for button in opened.messages[0].buttons] == [
        f"guess:{opened.id}",
        f"give_up:{opened.id}",
    ]
    form = await player.presses_id(f"guess:{opened.id}", opened)
    assert form.modal["custom_id"] == f"guess:{opened.id}"
    assert refused(await player.presses_id("guess:1", opened), "over")
    assert "6 colours" in (await player.presses_id("next:average:week:pegs:1", opened)).text


async def test_the_command_reference_is_the_real_menu(chat):
    def row(path):
        options = path[-1].get("options") or []
        usage = [part["name"] for part in path]
        usage += [o["name"] if o.get("required") else f"[{o['name']}]" for o in options]
        chinese = " ".join(part["name_localizations"]["zh-TW"] for part in path)
        return f"| `/{' '.join(usage)}` | `/{chinese}` | {path[-1]['description']} |"

    manual = (ROOT / "docs/playing.md").read_text("utf-8")
    real = [row(path) for path in slash_commands(chat.discord.commands.values())]
    listed = [line for line in manual.splitlines() if line.startswith("| `/")]
    assert listed == real, "\n".join(real)
    options = (o for c in chat.discord.commands.values() for o in c.get("options") or [])
    choices = {choice["value"] for option in options for choice in option.get("choices") or []}
    assert [choice for choice in choices if f"`{choice}`" not in manual] == []
