"""People who go by a different name in each server, so that a name says where it belongs."""

import re
from dataclasses import dataclass

from tests.loopback import User

SERVERS, DM = ("North", "South", "West"), "Home"
NAME = re.compile(rf"({'|'.join([*SERVERS, DM])})\d\d")


@dataclass(eq=False)
class Member(User):
    nick: str = ""

    def member_json(self):
        return super().member_json() | {"nick": self.nick}


class Person:
    def __init__(self, discord, guilds, number, **traits):
        self.user = discord.user(f"{DM}{number:02}", has_app=True, **traits)
        self.id, self.dms = self.user.id, discord.dm_channel(self.user)
        self._members = {
            guild: Member(**vars(self.user), nick=f"{name}{number:02}")
            for guild, name in zip(guilds, SERVERS, strict=True)
        }

    @property
    def number(self):
        return self.user.name.removeprefix(DM)

    def seen_in(self, channel):
        return self._members.get(channel.guild, self.user)

    def rename(self, guild):
        member = self._members[guild]
        member.nick = member.nick.removesuffix("*") if "*" in member.nick else f"{member.nick}*"

    def switch_language(self):
        locale = "zh-TW" if self.user.locale == "en-US" else "en-US"
        for user in (self.user, *self._members.values()):
            user.locale = locale


def reader_of(message):
    """The id of the one person who sees it, if it is not public."""
    reader = message.only_for or message.channel.recipient
    return reader and reader.id
