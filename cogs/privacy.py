"""A person's own data: a copy of it, or an end to it."""

import asyncio
import gzip
import json

from discord import app_commands

from cogs.feature import Feature, answers, on_press
from cogs.posts import Action, Attachment, Post, buttons
from cogs.visits import Visit

LARGEST_FILE = 10 << 20


class Privacy(Feature):
    privacy = app_commands.Group(name="privacy", description="Get or erase your data")

    @privacy.command()
    @answers(public=False)
    async def export(self, visit: Visit) -> None:
        """Get a file of all that is stored about you"""
        data = await self.store.privacy.export(visit.user.id)
        file = await asyncio.to_thread(_as_file, data)
        await visit.whisper(Post(visit.words("exported"), file=file))

    @privacy.command()
    @answers(public=False)
    async def delete(self, visit: Visit) -> None:
        """Erase all that is stored about you. I ask first"""
        words = visit.words
        await visit.whisper(Post(words("sure-to-delete"), buttons=buttons(words, Action.DELETE)))

    @on_press(Action.DELETE)
    @answers(public=False)
    async def confirm_delete(self, visit: Visit, _: str) -> None:
        await self.store.privacy.erase(visit.act)
        await visit.update(Post(visit.words("deleted")))


def _as_file(data: object) -> Attachment:
    text = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(text) > LARGEST_FILE:
        return Attachment("codebreaker.json.gz", gzip.compress(text))
    return Attachment("codebreaker.json", text)
