"""Games of aimless guesses, whose reviews are the heaviest work that people can ask for."""

from codebreaker.rules import PRESETS


async def play_aimlessly(discord, user, channel, chance, rules, guesses, length=None):
    options = {"length": length} if length else {}
    await discord.slash(user, channel, "start", rules=rules, **options)
    for _ in range(guesses):
        code = PRESETS[rules].customised(length).draw(chance)
        await discord.slash(user, channel, "guess", code=code)
    await discord.slash(user, channel, "giveup")


def is_review(reply):
    return "🎓" in reply.text
