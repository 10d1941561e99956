"""One command, press, form or message, and the ways to answer it."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, field

import discord

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.places import BOT_DM, Place
from codebreaker.refusals import Reason, Refusal
from codebreaker.which_game import Screen
from cogs.answering.bot import GameBot
from cogs.answering.sent import SentMessage, Token, send_once
from cogs.i18n.languages import written_in
from cogs.i18n.words import ENGLISH, Words, words_for
from cogs.ui.reply import Reply
from storage.database import Statement
from storage.tokens import StoredToken
from storage.visits import Visit


@dataclass(eq=False, repr=False)
class GameContext(ABC):
    bot: GameBot
    id: int
    user: discord.User | discord.Member
    place: Place
    channel_id: int
    words: Words  # in the reader's language
    token: Token | None = None
    private_source: SentMessage | None = None
    """The message that a press or a form came from, if only this person sees it."""
    is_from_form: bool = False
    offered: Collection[int] = ()
    """If the event is an answer to one of our questions, the ids of the games that it offered."""
    screen: Screen | None = None
    """What the person has before them, once this try at an answer has read it."""
    receipts: list[Statement] = field(default_factory=list)
    """Records of the news that the answer itself has told, which are yet to be committed."""
    visit: Visit = field(init=False)
    """What is read from the database and saved to it. Each try at an answer has its own."""

    @property
    def event(self) -> Event:
        return self.visit.event

    @property
    def permissions(self) -> discord.Permissions:
        """What the person may do in this channel. Only an interaction says."""
        return discord.Permissions.none()

    @property
    def is_moderator(self) -> bool:
        return self.permissions.manage_messages or self.permissions.manage_guild

    def require_others(self) -> None:
        """Raise a refusal if the event is in the bot's DM, where there are no other players."""
        if not self.place.has_others:
            raise Refusal(Reason.NEEDS_SERVER)

    def public_words(self, match: Match | None = None) -> Words:
        """Pick the language for a message that everyone here sees."""
        language = self.visit.settings.language or (match and match.language)
        return words_for(language) if language and self.place.has_others else self.words

    @abstractmethod
    async def send(self, reply: Reply, *, ephemeral: bool = False) -> SentMessage | None:
        """Answer with a new message. Returns None if that had to go somewhere else."""

    async def edit_message(self, reply: Reply, *, ephemeral: bool) -> SentMessage | None:
        """Answer a press by changing its message, or if it is too late for that, with a new one."""
        return await self.send(reply, ephemeral=ephemeral)

    async def send_modal(self, form: discord.ui.Modal) -> None:
        await self.send(Reply(self.words("form-too-late")), ephemeral=True)

    @abstractmethod
    async def defer(self) -> None:
        """Tell Discord that the answer is on its way."""

    def defer_as(self, *, ephemeral: bool) -> None:  # noqa: B027
        """Set whether a deferral would be private, once the handler knows how it will answer."""

    @property
    def may_post(self) -> bool:
        """Whether the bot may post here unasked."""
        return True

    @property
    def may_answer_in_public(self) -> bool:
        """False if Discord will make the answer private, as it does for some people's own apps."""
        return True

    def spare_token(self) -> StoredToken | None:
        """Return this event's token, if a later public post can use it without showing a code."""
        return None


class DirectMessageContext(GameContext):
    def __init__(self, bot: GameBot, message: discord.Message) -> None:
        words = words_for(written_in(message.content))
        self._channel = message.channel
        super().__init__(bot, message.id, message.author, BOT_DM, message.channel.id, words)

    async def send(self, reply: Reply, *, ephemeral: bool = False) -> SentMessage:
        return await send_once(self._channel, reply)

    async def defer(self) -> None:
        await self._channel.typing()


class ChannelMessageContext(GameContext):
    """An ordinary message in a server. Nothing can answer it in private, so that is dropped."""

    def __init__(self, bot: GameBot, message: discord.Message, place: Place) -> None:
        self._channel = message.channel
        super().__init__(bot, message.id, message.author, place, message.channel.id, ENGLISH)

    async def send(self, reply: Reply, *, ephemeral: bool = False) -> SentMessage | None:
        return None if ephemeral else await send_once(self._channel, reply)

    async def defer(self) -> None:
        """Show nothing: it may be no guess at all."""
