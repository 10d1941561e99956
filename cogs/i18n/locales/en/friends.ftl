## Options

boards-shared = Shared: one board for all
boards-separate = Separate: a private board each, for three days
pace-live = Live: take turns now
pace-slow = Slow: in private, within three days

## A challenge on separate boards

group-heading = 🔐 { $setter } has set a code for everyone
group-running = Press **Play** to crack it on your own board, whenever you like. It ends { $when }.
group-empty = Nobody has finished yet.
group-row = { $guesses ->
    [0] ❌ { $player }
    [one] ✅ { $player } · 1 guess
   *[other] ✅ { $player } · { $guesses } guesses
}
group-over = 🔓 The code from { $setter } is out
group-result = { $tried ->
    [0] { $setter }, nobody tried it this time.
   *[other] { $setter }, **{ $cracked }** of { $tried } cracked it.
}
opening-group_challenge = 🔐 A code for everyone
title-group_challenge = { $role ->
    [starter] Your code on separate boards
    *[other] Separate boards, from { $opponent }
    }
stakes-group_challenge = It ends for everyone, and the secret is shown.
your-secret-ended = -# The secret was yours, { $setter }.

## A slow duel

slow-choosing = 🐢 { $starter } is choosing a secret, for a slow duel with { $opponent }.
slow-invitation = 🐢 { $opponent }, { $starter } challenges you to a slow duel! You each crack the other's code in private, whenever you like within three days. Fewest guesses wins.
slow-accepted = 🐢 { $opponent } has accepted the slow duel with { $starter }.
slow-heading = 🐢 Slow duel: { $one } and { $other }
slow-running = Press **Play** for your own board, if you have yet to finish it. It ends { $when }, or once you are both done.
slow-over = 🐢 Result: { $one } and { $other }
slow-unplayed = Neither guessed, so it counts for nothing.
slow-lapsed = ⌛ The slow duel between { $one } and { $other } never began, and counts for nothing.
title-slow_duel = Slow duel with { $opponent }
stakes-slow_duel = Your opponent wins.

## One's own board

opening-own_board = 🎯 Your own board
title-own_board = Your own board
own-board-ends = -# Time runs out { $when }
own-board-waits-group_challenge = The code is shown when the challenge ends. Until then, keep what you know to yourself.
own-board-waits-slow_duel = The result comes once you are both done, in the duel's channel and in `/games`.
stakes-own-slow_duel = It counts as a miss, and there is no second try.
stakes-own-group_challenge = { stakes-own-slow_duel }
cannot-post-later = -# I can't post here unasked, so look for the result in `/games`.

## One's own games

games-open = Open games
games-over = Your results
games-more = …and { $games } more
games-none = You have no open game here.
dm-waiting = These are your open games. Pick one to go on.

## Buttons and refusals

button-play = Play
button-end = End it
button-confirm_end = { button-end }
button-everyone = Everyone
button-result = Result
button-start_slow = Ask for a slow duel
button-start_separate = Use separate boards
refusal-board_done = You have finished your board in that game. See it with `/games`.
refusal-game_full = This game is full: it takes { $limit } players.
refusal-too_many_games = You have { $limit } slow duels and challenges for friends open, which is the most. `/games` lists them.
refusal-slow_needs_person = A slow duel needs a friend. Pick one as the `opponent`.
refusal-separate_takes_no_opponent = Separate boards are for everyone. Leave out `opponent`, or for one friend leave out `boards`.
in-the-way-group = You already have a challenge on separate boards { $where }. Wait for it to end, or end it.
in-the-way-notice = { in-the-way-group }
in-the-way-slow_duel = You two already have a slow duel { $where }.
group-ended-by = { $player } ended it early. An unfinished board costs nothing.
group-time-up = Its time is up.
slow-ran-out = ⌛ Time ran out before { $player } had finished.
now-slow = -# One of you was away, so this is now a slow duel.
own-board-closed = ⌛ The game ended before you had finished.
games-yours = Waits for you
games-anyones = You can play
games-others = Waits for others
games-until = { $status }, until { $when }
games-won = 🏆 Won
games-lost = Not won
games-drawn = Draw
games-cracked = Your code was cracked
games-held = Your code held
games-uncounted = Did not count
games-called_off = Called off
games-guesses = { $guesses } { $guesses ->
    [one] guess
    *[other] guesses
    }
games-no-older = There are no more.
button-older = Older
button-newer = Newer
dm-not-played = I played nothing, since none of your games can take a code here yet. Open one to see what it needs.
end-for-everyone = For everyone: { $game }
