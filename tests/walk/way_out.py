"""Whatever has happened, people can get a game going with the buttons that they are shown."""

from codebreaker.rules import DEFAULT_RULES
from tests.walk.acts import Command, Press, action_of

WAYS_OUT = ("confirm_give_up", "confirm_end", "choose_give_up", "give_up", "decline")


async def check_person_can_play(walk, person, channel):
    """They can start a solo game, which takes a guess, and a challenge."""
    solo = await _insist(walk, person, channel, "start", solo=True, rules="1a2b")
    act = await walk.do(
        Command(person, channel, "guess", {"code": DEFAULT_RULES.draw(walk.random)})
    )
    if act.outcome == "refused":
        act = await _press(walk, act, lambda custom_id: str(solo.id) in custom_id) or act
    assert walk.games.by_id[solo.id][0]["moves"], str(act)
    if person.user.uses_external_apps:  # or a public game may be taken back
        await _insist(walk, person, channel, "challenge", opponent=walk.discord.bot)


async def check_channel_can_play(walk, moderator, channel):
    for _ in range(3):  # the first may go to a daily or a puzzle of their own
        await _follow_ways_out(walk, await walk.do(Command(moderator, channel, "giveup")))
    await _insist(walk, moderator, channel, "start")


async def _insist(walk, person, channel, path, **options):
    for _ in range(4):
        act = await walk.do(Command(person, channel, path, options))
        if act.outcome == "ok":
            return act
        await _follow_ways_out(walk, act)
    raise AssertionError(f"unable to play: {act}")


async def _follow_ways_out(walk, act):
    for _ in WAYS_OUT:
        act = act and await _press(walk, act, lambda custom_id: action_of(custom_id) in WAYS_OUT)


async def _press(walk, act, is_wanted):
    for message in act.reply.messages:
        for button in message.buttons:
            if is_wanted(button["custom_id"]):
                return await walk.do(Press(act.person, act.channel, message, button["custom_id"]))
    return None
