## Rule sets and other choices

rules-1a2b = 1A2B (1–9)
rules-bulls = 1A2B (0–9), Bulls and Cows
rules-baseball = Baseball (3 digits, 1–9)
rules-hitblow = Hit and Blow (3 digits, 0–9)
rules-mastermind = Mastermind (0–9, repeats)
rules-yinyang = Yin and Yang (0–9, repeats)
rules-rygb = Easy pegs (4 colours)
rules-pegs = Classic pegs (6 colours)
rules-super = Super pegs (8 colours)
mode-normal = Normal
mode-hard = Hard: each guess must fit every clue
mode-evil = Evil: the secret dodges your guesses
level-easy = Easy
level-normal = Normal
level-perfect = Perfect

## Codes and feedback

feedback = { $notation ->
    [ab] { $hits }A{ $pseudo_hits }B
    [yinyang] { $hits }陽{ $pseudo_hits }陰
   *[hits] { $hits } { $hits ->
        [one] hit
       *[other] hits
    }, { $pseudo_hits } { $pseudo_hits ->
        [one] pseudo-hit
       *[other] pseudo-hits
    }
}
# For a board's rows, which have room for five letters.
feedback-short = { $notation ->
    [ab] { $hits }A{ $pseudo_hits }B
    [yinyang] { $hits }陽{ $pseudo_hits }陰
   *[hits] { $hits }✓ { $pseudo_hits }⇄
}
legend-ab =
    A: right digit, right place
    B: right digit, wrong place
legend-yinyang =
    陽 yang: right digit, right place
    陰 yin: right digit, wrong place
legend-hits =
    ✓ hit: right, and in the right place
    ⇄ pseudo-hit: right, but in the wrong place
shape-different = { $length } digits from { $alphabet }, all different.
shape-repeating = { $length } digits from { $alphabet }, repeats allowed.
shape-colours =
    { $length } of these colours, repeats allowed:
    { $alphabet }
colour = { $letter }

## People

everyone = everyone
erased-player = (deleted)
list-separator = {" and "}
name-separator = {", "}
someone = A player
here = here
in-channel = in <#{ $channel }>
in-dm = in your DM with me
in-private-chat = in another chat

## Before play

invitation = ⚔️ { $opponent }, { $starter } challenges you to a duel! Each of you sets a secret code, and you take turns to crack the other's.
open-invitation = ⚔️ { $starter } is looking for a duel! The first to press **Accept** plays. Each of you sets a secret code, and you take turns to crack the other's.
invitation-spent = ⚔️ { $starter } asked for a duel.
called-off-by = { $player } called off the game before it began.
secret-request-spent = -# 🔐 The game in <#{ $channel }> is no longer waiting for a secret from you.
declined = { $player } declined the duel. Start another with `/duel`.
withdrawn = { $player } withdrew the invitation. Start another with `/duel`.
duel-is-on = ⚔️ The duel between { $starter } and { $opponent } is on.
choosing = 🔐 { $setter } is choosing a secret code for { $guesser }.
how-to-set = { $setters }: send me your secret by DM, or press **Set secret** or **Pick for me**.
how-to-set-by-form = { $setters }: press **Set secret** or **Pick for me**. Nobody else sees what you type.
lapses = -# Time to answer runs out { $when }
called-off = ⌛ The game that { $starter } opened has been called off.
secret-request = 🔐 **Reply here with your secret code.**
    { $game }, in <#{ $channel }>
    { $shape }
    Send just the code, like `{ $example }`.
dms-closed = I can't send you a DM; yours may be closed. Press **Set secret** instead. Nobody else sees what you type.
secret-set = ✅ Your secret is { $secret }.
secret-awaits-other = The duel begins once your opponent has set theirs.
back-to-game = Back to the game: { $link }
gave-way = -# The idle game before this one has ended. Its code was { $secret }.

## In play

opening-shared = 🎯 Crack my code, anyone!
opening-solo = 🎯 Crack my code!
opening-challenge = 🎯 The secret is set!
opening-duel = ⚔️ The duel begins!
opening-daily = 📅 The daily code
opening-own-race = 🏁 Go!
shown-elsewhere = Done. I have said so { $where }.
game-is-newer = That game is over. This is the one that is running now:
explain-hard = Hard mode: each guess must fit every clue so far.
explain-evil = Evil mode: I keep changing the code, but I never lie.
how-to-guess = Type `/guess { $example }`, or press **Guess**.
your-challenge = { $player }, this one is for you.
your-turn = { $player }, your turn. Deadline: { $deadline }
last-chance = Your code has been cracked! Crack theirs with this guess to draw.
cast-solo = Solo: { $guesser }
cast-challenge = Set by { $setter } for { $guesser }
cast-daily = Daily code, { $day }
guesses-left = { $left ->
    [one] **Last guess!**
   *[other] **{ $left }** guesses left
}
cracked = **Cracked!**
tag-hard = Hard mode
tag-evil = Evil mode
tag-custom = Custom
tag-hinted = 💡 Hint used
tag-unranked = Unranked
tag-rated = Rated
tag-unrated = Unrated

## Endings

won = 🎉 { $winner } cracked the code in { $turns ->
    [one] one guess!
   *[other] { $turns } guesses!
}
duel-won = 🏆 { $winner } wins the duel{ $ending ->
    [gave_up] : { $loser } gave up.
    [claimed] : { $loser } ran out of time.
   *[played_out] !
}
drawn = 🤝 The duel is a draw.
unrated-too-many = -# Unrated: a pair gets five rated duels a day.
ended-played_out = 💥 **Out of guesses.** The code held this time.
ended-gave_up = 🏳️ { $player } gave up.
ended-abandoned = 💤 **Time ran out, with the game left unfinished.**
trophy-won = 🏺 All 陽! That wins the Water of Youth, a trophy in `/stats`.
secret-was = { $kind ->
    [duel] The code to crack was
    [slow_duel] The code to crack was
   *[other] The code was
} { $secret }
rating-change = { $rating } ({ $change })
rating-change-provisional = { $rating }? ({ $change }, provisional)

## The daily

daily-done = You have had your try at today's code, so that guess wasn't played.
daily-is-new = A new day, and a new code! Your guess wasn't played, in case it was meant for the last one.
daily-others = How the others here did
daily-streak = 🔥 Streak: { $current } (best { $best })
daily-next = The next code comes { $when }.
daily-ready = Today's code is waiting: play it with `/daily`.
grid-heading =
    📅 { $player }
    Daily code, { $day } · **{ $score }**
grid-invitation = -# 🟩 A · 🟨 B · Try it yourself with `/daily`

## Buttons and forms

button-start = Start
button-guess = Guess
button-give_up = Give up
button-confirm_give_up = Give up
button-again = Play again
button-secret = Set secret
button-accept = Accept
button-decline = Decline
button-claim = Claim win
button-review = Review
button-share_review = Share
button-share_grid = Share
button-previous = Previous
button-next = Next
button-delete = Delete
button-cancel = Cancel
button-pick = Pick for me
button-change_secret = Change secret
button-play_race = Play
button-places = All places
button-play_daily = Play
button-recap_off = Turn the recap off
button-choose_guess = Guess
button-choose_hint = Hint
button-choose_board = Board
button-open = { button-choose_board }
button-choose_give_up = Give up
form-guess = Make a guess
form-secret = Set your secret
form-field = Code
form-too-late = I was too slow to open the form. Press the button again.
daily-counts-there = -# It counts in the server where you last played the daily.
channel-gone = That game's channel is gone, so it has ended and counts for nothing.
duel-unplayed = ⌛ { $player } never guessed, so this duel counts for nothing.
duel-lapsed = ⌛ { $player }, no secret came from you in time, so the duel is off.
how-to-guess-by-form = Press **Guess** to play.
forced-private = Here Discord shows my answers to you alone, so nobody else could see that game, and I have taken it back. A public one needs you to have Use External Apps and Embed Links.
button-start_solo = Play solo
folded = { $guesser } vs { $setter }
how-to-guess-bare = Just type a code, such as `{ $example }`, or press **Guess**.
start-with = Start with { $code }
challenge-opened = 🔐 { $setter } opened a challenge.
no-secret-came = ⌛ No secret came from { $starter } in time, so the game has been called off.
told-by-dm = -# { $gone ->
    [1] This game's channel is gone, so I am telling you here.
    *[0] I could not post this { $where }, so I am telling you here.
    }
called-off-by-erasing = A player erased their data, so this game is called off, and counts for nothing.
ended-stopped = 🛑 { $player } ended this game as a moderator. Nobody wins or loses.
ended-by-setter = 🛑 { $player } ended their challenge. Nobody wins or loses.
tag-restored = From a backup: it does not count
daily-streak-lost = No streak just now (best { $best })
daily-left = -# Your last daily ran out of time. Its code was { $secret }.
cast-shared = The channel's game
reminder = ⏰ **Still waiting.** Time runs out { $when }
turns-slow = -# If one of you is away, it becomes a slow duel { $when }, and waits for days.
secret-request-done = -# 🔐 Secret set for the game in <#{ $channel }>.
form-notes = Your notes (optional)
form-notes-about = Only you see them. They are deleted when the game ends. Up to { $most } characters.
title-open-duel = Your open duel
choosing-for-separate-boards = 🔐 { $setter } is choosing a secret code. Everyone will crack it on a private board of their own.
daily-is-yesterdays = -# This is still yesterday's code. Today's opens once you finish it, or its time runs out { $when }.
notes-saved = 📝 Your notes are saved. I played no guess.
