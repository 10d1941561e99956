"""What a person can do in Discord. Each act is made first, and performed later, beside others."""

import re
from dataclasses import dataclass, field

from tests.loopback import Channel, Message, Reply, talk
from tests.walk.people import Person

SUBCOMMAND = 1


@dataclass(eq=False)
class Act:
    person: Person
    channel: Channel
    reply: Reply | None = field(default=None, init=False)
    outcome: str | None = field(default=None, init=False)
    typed = ""
    has_outcome = True

    @property
    def id(self):
        return self.reply.id

    @property
    def user(self):
        return self.person.seen_in(self.channel)

    def __str__(self):
        answer = self.reply and (self.reply.text or self.reply.modal)
        what = f"{self.route} {self.details} in {self.channel.id}"
        return f"{self.id} {self.user.name}: {what} -> {self.outcome} {str(answer)[:150]!r}"


@dataclass(eq=False)
class Command(Act):
    path: str
    options: dict = field(default_factory=dict)

    route = property(lambda self: f"/{self.path}")
    details = property(lambda self: {k: getattr(v, "id", v) for k, v in self.options.items()})
    typed = property(lambda self: self.options.get("code", ""))

    async def perform(self, discord):
        self.reply = await discord.slash(self.user, self.channel, self.path, **self.options)


class Autocomplete(Command):
    route = property(lambda self: f"/{self.path} autocomplete")
    has_outcome = False

    async def perform(self, discord):
        self.reply = await discord.autocomplete(self.user, self.channel, self.path, **self.options)


@dataclass(eq=False)
class Press(Act):
    message: Message
    custom_id: str

    route = property(lambda self: f"button {action_of(self.custom_id)}")
    details = property(lambda self: self.custom_id)

    async def perform(self, discord):
        self.offered = self.message.buttons
        self.reply = await discord.click(self.user, self.message, {"custom_id": self.custom_id})


@dataclass(eq=False)
class Submit(Act):
    opened: Reply
    text: str

    route = property(lambda self: f"form {action_of(self.opened.modal['custom_id'])}")
    details = property(lambda self: (self.opened.modal["custom_id"], self.text))
    typed = property(lambda self: self.text)

    async def perform(self, discord):
        self.reply = await discord.submit(self.opened, self.text)


@dataclass(eq=False)
class Plain(Act):
    """An ordinary message."""

    text: str

    details = typed = property(lambda self: self.text)
    id = property(lambda self: self.message.id)

    async def perform(self, discord):
        self.message = discord.post(Message(self.channel, self.user, {"content": self.text}))
        await self.announce(discord)


class Write(Plain):
    """A message in the bot's DM."""

    route = "dm"

    async def announce(self, discord):
        await discord.announce_dm(self.message)


class Say(Plain):
    """A code that is simply typed in a server's channel."""

    route = "bare code"

    async def announce(self, discord):
        await talk.announce(discord, self.message)


def action_of(custom_id):
    return re.split("[@:]", custom_id)[0]


def menu(discord):
    """The registered commands, as {path: (options, contexts, whether a user install has it)}."""
    found = {}
    for name, command in discord.commands.items():
        options, contexts = command.get("options") or [], command["contexts"]
        is_for_users = 1 in command["integration_types"]
        subcommands = [option for option in options if option["type"] == SUBCOMMAND]
        for each in subcommands:
            found[f"{name} {each['name']}"] = each.get("options") or [], contexts, is_for_users
        if not subcommands:
            found[name] = options, contexts, is_for_users
    return found


def routes_of(bot):
    return [route for cog in bot.cogs.values() for route in getattr(cog, "routes", ())]


def every_route(discord, bot):
    kinds = {"component": "button", "modal_submit": "form"}
    routes = {f"{kinds[kind.name]} {action}" for kind, action in routes_of(bot)}
    return {"dm", "bare code", *routes, *(f"/{path}" for path in menu(discord))}
