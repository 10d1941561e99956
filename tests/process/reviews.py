"""Games of `super`, whose reviews are the heaviest work that people can ask for."""

from codebreaker.rules import PRESETS


async def play_super(discord, user, channel, chance, guesses):
    await discord.slash(user, channel, "start", rules="super")
    for _ in range(guesses):
        await discord.slash(user, channel, "guess", code=PRESETS["super"].draw(chance))
    await discord.slash(user, channel, "giveup")


def is_review(reply):
    return any(message.files for message in reply.messages)
