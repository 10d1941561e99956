## The scoreboard

race-round = 🏁 Race: round { $round } of { $rounds }
race-running = Press **Play** for your own board. The round ends { $when }.
race-all-done = Everyone who joined is done, so the round ends { $when }, unless someone else presses **Play**.
race-paused = The code was { $secret }. The next round opens { $when }.
race-round-over = { $round }. The code was { $secret }.
race-empty = Nobody has joined yet.
race-more = …and { $racers } more
race-legend =
    Place, guesses this round, points
    ✏️ playing · ✅ cracked
    ❌ missed · 💤 not in
    A crack scores { $most }, less 1 for each miss.

## The podium

race-over = 🏁 The race is over!
race-stopped = { $player } stopped it, so it does not count.
race-unplayed = Nobody guessed in round { $round }.
race-last-secret = Round { $round }'s code was { $secret }.
race-places-legend = Place, points, and time to crack. Less time breaks a tie.
race-review-which = Which of your rounds?
race-review-round = Round { $round }

## A racer's board

cast-own-race = Race, round { $round }
race-board-ends = -# The round ends { $when } at the latest
race-board-closed = ⌛ The round is over.
race-board-result = { $points ->
    [0] No points this round.
    [one] 🎉 Cracked, for **1** point!
   *[other] 🎉 Cracked, for **{ $points }** points!
}
race-board-waits = { $solved ->
    [1] Keep it to yourself until the round ends.
    *[0] The code is shown when the round ends.
    }
race-too-few = -# It counts in `/stats`. The race leaderboard needs three people.
button-next_round = What's next
refusal-race_under_way = Someone has cracked a code, so only a moderator can stop the race now. It ends by itself after a round with no guess.
race-lobby = 🏁 { $starter } is gathering a race
race-lobby-shape = Rounds: { $rounds }. Minutes for each: { $minutes }.
race-lobby-starts = Press **Join**, and I will mention you when it starts, { $when }.
race-joined = ✅ You are in. The race starts { $when }, and its first round waits for you.
button-join = Join
button-start_now = Start now
refusal-race_not_begun = The race hasn't begun. It starts { $until }.
refusal-may_not_start = Only whoever opened this race can start it early. Press **Join** to take part.
refusal-starts_out_of_range = `starts` takes 1 to { $most } minutes. Leave it out to start now.
