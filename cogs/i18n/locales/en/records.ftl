## Leaderboards

ranking-wins = Wins
ranking-average = Average guesses
ranking-rating = Duel rating
ranking-daily = Daily code
period-all = All time
period-month = This month
period-week = This week
score-wins = { $ranked } ranked{ $others ->
    [0] {""}
   *[other] , { $others } other
}
score-average = { $score } ({ $average } in { $times } games)
score-rating = { $rating } in { $duels } { $duels ->
    [one] duel
   *[other] duels
}
score-daily = { $times } { $times ->
    [one] day
   *[other] days
}, average { $average }
ranking-race = Races
period-last-month = Last month
period-last-week = Last week
score-race = { $won } won, { $podiums } { $podiums ->
    [one] podium
   *[other] podiums
}
empty-race = Nobody has reached the podium in a race of three or more. Start one with `/race`.
how-race = Races won, then podium places, where at least three people guessed.
rules-do-not-apply = -# This board counts all rules together. Only the average board is kept for each.
not-listed = { $player } is not on this board.
empty-wins = Nobody has won yet. Be the first: `/start` a game.
empty-average = Nobody has finished 5 solo games of these rules yet. Use `/start` with `solo`.
empty-rating = Nobody has played a rated duel yet. Invite a friend with `/duel`.
empty-daily = Nobody has cracked a daily code here yet. Try `/daily`.
how-wins = A ranked win is on my secret, with standard rules and no hint. Other wins, such as challenges, duels and dailies, break ties.
how-average = Fewest guesses over 5 or more solo games, as if everyone had also played ten ordinary ones, so that a lucky few don't win. A game lost, given up or hinted counts as the limit plus one.
how-rating = { $period ->
    [all] Everyone starts at 1500. { provisional }
   *[other] Points gained in rated duels.
}
how-daily = Days solved in this server, then fewest guesses.
provisional = A “?” marks a provisional rating, from fewer than 5 duels.
unranked = { $player } is off this server's leaderboards. Use `/unrank` again to put them back.
ranked-again = { $player } is back on this server's leaderboards.

## Statistics

stats-heading = 📊 { $player }
stats-empty = No finished games here yet. Play one with `/start`.
stats-games = Games: **{ $games }**
stats-wins = Wins: **{ $wins }**{ $ranked ->
    [0] {""}
   *[other] {" "}({ $ranked } ranked)
}
stats-average = Average guesses to crack a code alone: **{ $average }**
stats-streak = Winning streak: **{ $current }** (best { $best })
stats-daily = Dailies cracked here: **{ $solved }**
stats-rating = Duel rating: **{ $rating }** after { $duels } { $duels ->
    [one] duel
   *[other] duels
}
stats-races = Races: **{ $races }** ({ $won } won{ $podiums ->
    [0] {""}
   *[other] , { $podiums } on the podium
})
stats-titles = Monthly titles: { $titles }
stats-trophies = 🏺 Water of Youth (不老之泉水) × **{ $trophies }**
stats-unranked = A moderator has taken this player off the leaderboards.
stats-spread = Codes cracked, by guesses taken

## Settings

language-auto = Automatic: that of whoever starts or asks
settings =
    ⚙️ **Server settings**
    Language: **{ $language }**
    Usual rules: **{ $rules }**
    Time zone: **{ $timezone }**, where it is { $time }
home = Daily recap: in <#{ $channel }>
home-none = Daily recap: **off**. Pick a `channel` to turn it on.
home-deleted = ⚠️ That channel is gone, so recaps have stopped. Pick another `channel`.
home-forbidden = ⚠️ I may not post there, so recaps have stopped. Give me View Channel, Send Messages and Embed Links there, and then pick the `channel` again.
saved = ✅ Saved.
how-to-change = To change one, use `/settings` with that option.

## Privacy

exported = This is all that is stored about you. A secret is included only once its game has ended. To erase it all, use `/privacy delete`.
sure-to-delete =
    ⚠️ **Erase your data, in every server?** Your name, wins, ratings, streaks and today's daily go for good, and games that you are playing are given up. Other people's games stay, without your name.
    For a copy first, use `/privacy export`.
deleted = ✅ Your data has been erased. If you play again, you start afresh.

## Help

help-page-start = How to play
help-page-rules = Rules
help-page-games = Ways to play
help-page-commands = Commands
help-steps =
    1️⃣ **Start.** Press **Start**, or type `/start`. I pick a secret code: { $shape }
    2️⃣ **Guess.** Type `/guess { $example }`.
    3️⃣ **Read the clue.** It counts:
help-glance = If the code is { $secret }, then { $guess } gets { $answer }.
help-ways-to-play =
    - `/start`: the whole channel cracks my code together. With `solo`, just you.
    - `/challenge`: you set the code, for a friend or for everyone. With separate `boards`, each has three days to crack it alone.
    - `/duel`: two people set a code each, and take turns. At a slow `pace`, each has three days.
    - `/race`: a crowd cracks the same code at once, for points.
    - `/daily`: one code a day, with one try and a streak.
    - `/puzzle`: the clues are given, and you work out the code.

    `/games` lists what waits for you. Stuck? Ask for a `/hint`. Afterwards, `/review` shows what you could have done better.
help-rules =
    Crack a secret code in { $guesses } guesses.
    { $shape }
    Each guess gets a clue, which counts:
help-secret = {""}
    Say the secret is { $secret }:
help-example-1 = only { $first } is right
help-example-2 = all in the wrong place
help-example-3 = { $one } and { $other } swapped
help-example-4 = cracked!
help-others = {""}
    Other rules use digits or colours, with or without repeats. A, 陽 and ✓ all mean a hit, and B, 陰 and ⇄ a pseudo-hit. Type colours as letters, words or emoji: `RYGB`, 🔴🟡🟢🔵.
dm-help = No game is waiting for a code from you here. Press **Start** to play me, or try `/daily`.
    - A game in a server is played in its channel. There, `/challenge` lets you set a secret for friends.
    - Pick commands from the menu that opens when you type `/`. `/help` has the rules.

## The recap and the welcome

recap-heading = ### 📅 The daily code of { $day }
recap-cracked = **{ $solved }** of { $players } cracked it.
recap-streak = 🔥 This server's streak: **{ $days }** { $days ->
    [one] day
   *[other] days
}
welcome-short = To play 1A2B, press **Start** or type `/start`.
empty-period = Nobody is on this board for this period.
home-refused = ⚠️ Discord refused the last recap, so they have stopped. Pick the `channel` again to retry.
recap-playing = ✏️ Still guessing
recap-champions = Champions of { $month }
welcome =
    👋 I host 1A2B, Bulls and Cows and Mastermind. Press **Start** or type `/start`, and then `/guess 1243`. For a crowd, try `/race`. `/help` has the rules.
    -# Server managers: `/settings` sets the `timezone` in which the day turns, and a `channel` for the daily recap.
ranking-challenges = Friends' secrets
score-challenges = { $times } (avg { $average })
empty-challenges = Nobody has cracked a friend's secret yet. Set one with `/challenge`.
how-challenges = Secrets cracked in challenges, one for each setter a day. Then fewest guesses.
overview = Leaderboards
head-to-head = ⚔️ { $one } **{ $won } – { $lost }** { $other }{ $drawn ->
    [0] {""}
   *[other] , { $drawn } drawn
}
stats-daily-streak = Daily streak: **{ $current }** (best { $best })
stats-secrets = Secrets set: **{ $secrets }** ({ $held } held)
stats-secrets-cracked = ↳ Cracking one took { $average } guesses on average
stats-puzzles =
    Puzzles solved: **{ $solved }**
    Puzzle streak: **{ $current }** (best { $best })
recap-in = ✅ { $guesses } { $guesses ->
    [one] guess
   *[other] guesses
}
recap-missed = ❌ Not cracked
recap-row = **{ $heading }**: { $names }
button-recap_here = Recap here
button-usual_zone = Use my time zone
help-privacy = -# [Privacy policy]({ $link })
