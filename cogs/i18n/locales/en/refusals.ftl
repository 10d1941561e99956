## The code

refusal-too_long = That is over { $limit } characters. Try again with something shorter.
refusal-wrong_length = Wrong length: that has { $found }, but a code is { $rules }
    Try again.
refusal-unknown_symbol = “{ $symbol }” is not in this game. A code is { $rules }
    Try again.
refusal-no_zero = There is no **0** in this game, which uses 1–9. Try again. For a game with 0, pick the rules “{ $length ->
    [3] { rules-hitblow }
   *[other] { rules-bulls }
}” next time.
refusal-repeated_symbol = **{ $symbol }** is repeated, and in this game every digit must be different. Try again.
refusal-already_guessed = `{ $code }` has already been tried, as guess { $turn }, and got **{ feedback }**. Try another; that cost no turn.
refusal-breaks_clue = Hard mode: `{ $code }` can't be the code, because guess { $turn }, `{ $clue }`, got **{ feedback }**. Try one that fits every clue.
refusal-contradiction = Guess { $turn }, `{ $code }`, has an answer that no code could give. End this game with `/giveup`.

## The moment

refusal-no_game = You have no game here yet. Press **Start**, or use `/start`.
refusal-game_over = That game ended, so that cost nothing. See how with `/board`, or press **Start** for a new one.
refusal-game_elsewhere = That game is { $where }. Go there to play it or to end it, or `/start` another here.
refusal-not_started = This game hasn't begun: it is still waiting for a secret. Guess once the board appears.
refusal-still_running = That would give the game away. Ask again once it is over.
refusal-lapsed = That game lapsed or was called off before it began. Start another with `/challenge` or `/duel`.
refusal-not_accepted = Your opponent hasn't accepted yet. Send your secret once they have.
refusal-not_your_turn = It's not your turn. Your opponent's deadline: { $until }. Once it has passed, you can press **Claim win** on the board.
refusal-too_soon = Give the others a chance. You can guess again { $until }, or as soon as someone else has.
refusal-claim_too_early = Your opponent still has time. You can claim the win { $until }.
refusal-already_accepted = This duel has already been accepted. Start your own with `/duel`, or if it is yours, see it with `/board`.
refusal-no_secret_wanted = No game is waiting for a secret from you. See what is on with `/board`, or set your own with `/challenge`.
refusal-nothing_to_review = You have no guesses to review here. Play a game, then use `/review`.
private-game-elsewhere = Your game is { $where }, so nothing was played. Press **Guess** to go on with it here.
refusal-secret_in_play = Play has begun, so your secret can't be changed now. Follow the game with `/board`.
refusal-newer_game = The game that you meant has ended, and a newer one has begun. See it with `/board`.
refusal-already_shared = That has already been shared.
refusal-between_rounds = That round is over. Press **Play** when the next one opens.
refusal-round_done = You have finished this round. The scoreboard shows when it ends.

## The person

refusal-not_your_game = That game is someone else's. Start your own with `/start` (pick `solo` if the channel is busy), or `/duel` a friend.
refusal-not_invited = This invitation is for someone else to answer. Wait for them, or find a game with `/duel` or `/start`.
refusal-own_secret = You set this secret, so you can't guess it. Follow the game with `/board`.
refusal-claim_on_own_turn = It's your turn, so there is nothing to claim. Press **Guess**.
refusal-may_not_end = Only whoever started this game, its named opponent or a moderator can end it for everyone.
refusal-no_hints = There are no hints in rated duels, slow duels, separate boards, races, puzzles or the daily code.
refusal-starter_hints = A hint would make this game unranked for everyone, so only its starter may ask. Use `/review` afterwards.
refusal-against_oneself = You can't play against yourself. Pick a friend, or pick me.
refusal-against_other_bot = Other bots can't play. Pick a friend, or pick me.
refusal-opponent_gone = Your opponent has deleted their data. Invite someone with `/duel` or `/challenge`.
refusal-level_needs_bot = `level` is only for duels against me. Pick me as the `opponent`, or leave it out to duel a friend.
refusal-needs_manage_server = You need the Manage Server permission for settings. Ask someone who has it.
refusal-needs_moderator = You need the Manage Messages permission for that. Ask a moderator.
refusal-needs_server = Other people aren't in this DM, so try that in a server. Here you can `/start` a game, or pick me as your opponent.

## The options

refusal-out_of_range = Pick a `length` from 3 to 6, and `guesses` from 1 to 30.
refusal-unknown_timezone = I don't know which time zone “{ $zone }” means. Type your country and pick from the list that appears, or type an offset such as `UTC+5:30`.
refusal-may_not_post = I may not post in <#{ $channel }>, so nothing has changed. Give me View Channel, Send Messages and Embed Links there, or pick another channel.

## The bot

refusal-slow_down = That is too many commands at once, so this one wasn't run. Try again { $until }.
refusal-engine_busy = I'm too busy to think just now, so nothing has changed. Try again shortly.
refusal-restarting = I'm restarting, so that wasn't run. Your game is safe: try again in a moment.
refusal-out_of_date = I don't know that button or command. Restart your Discord app, or see `/help`.
command-left-over = That command is left over from another program, and I can't run it. Whoever runs me can remove it. `/help` lists mine.
refusal-not_allowed = You can't use that command here.
refusal-question_expired = That question has expired, so nothing has changed. Use the command again.
storage-failed = I can't use my database just now, so that may not have counted. In a moment, check `/board` and try again.
our-fault = Something went wrong on my side. Check `/board` and try again; if it keeps happening, tell whoever runs this bot.
refusal-needs_bot = This server has my commands but not my bot user, so I can't post here. Add the bot with its invite link, and then pick the channel again.
refusal-already_tried = You have had your try at this code, and erasing your data gives no second one.
refusal-others_game = The game here is for { $players }. Press **Start** for one that you can play.
answer-dropped = My connection dropped, so my last message may be missing. Nothing is lost: `/board` shows the game.

## Another game is in the way

in-the-way-channel = There is already a game here, shown below. Start yours in another channel, or play alone with `/start` and `solo`.
in-the-way-personal = You already have a game { $where }. Finish it, or press **Give up**.
in-the-way-daily = Your daily code is still open. Finish it first.
in-the-way-challenger = You already have a challenge for them { $where }. Wait for it to end, or press **Give up**.
in-the-way-challenged = They already have a challenge from you { $where }.
refusal-not_your_question = That question is for someone else.
refusal-notes_too_long = Notes can have up to { $limit } characters, so nothing was played. Shorten them and try again.
refusal-several_secrets = Several games elsewhere are waiting for your secret. Send it to me by DM, or use `/secret` in the game's channel.
in-the-way-open_challenge = Your challenge for everyone is still open here, shown below. To set a new one, press **Give up** first.
