## Hints

hint-question = 💡 **A hint has a price in this game.**
hint-costs-rank = - { $whose ->
    [everyone] It becomes unranked for everyone: whoever cracks it gets no ranked win.
   *[own] It becomes unranked: cracking it earns no ranked win.
}
hint-costs-average = - It counts as **{ $guesses }** guesses on the average leaderboard, however few you take.
button-show_hint = Show hint
hint-try = **Try** { $guess }
hint-left = 💡 { $left ->
    [one] Only one code fits
   *[other] { $left } codes are left
}
hint-can-win = It fits every clue, so it could win.
hint-last-turn = This is the last guess. Its chance to win is 1 in { $left }, and no code has a better one.
hint-probe = It is a **probe**: it cannot win, but it splits the { $left } codes. Whatever the answer, at most { $most } will be left.
hint-fillers = It tests { $tested }. It is padded with { $fillers }, which we know to be out.
hint-best-possible = The best that could win is { $possible }.
hint-nothing-new = Row { $row } proves no new { $symbols ->
    [colours] colour
   *[digits] digit
} to be in, out or placed.
hint-optimal = It is optimal: no guess finishes sooner on average.
hint-best-found = It is the best that I found, but I have not proved it.
hint-to-finish = From here, perfect play averages { $guesses } guesses.
hint-unranks = -# With a hint, this game is now unranked.
sampled = -# There were too many guesses to try them all, so I tried a sample.
figures-ignore-evil = -# The averages and chances are for a secret that stays put, but this one dodges.
refusal-still_thinking = I'm still working on what you last asked, so nothing has changed. Try again in a moment.

## A review's verdict

review-skill = 🎓 Skill { $skill } out of 100
review-ungraded = 🎓 Review
review-game = Guesses by { $player } · code { $secret }
review-hinted = 💡 Played with hints
review-given-up = 🏳️ The game was given up
review-left = ⏳ The game was left unfinished
marks-legend =
    ✅ good · 🤔 costly · ❌ very costly
    🎯 cracked it
button-details = Details
details-heading = 📊 The game in figures
review-estimated = -# These are estimates: I can't work this game out exactly.
sum-par = par: perfect play's average
sum-cost = cost: { $lost ->
    [nothing] nothing lost
    [little] under 0.01 lost
   *[some] lost by the choices
}
sum-luck = { $mode ->
    [evil] the secret's dodging
   *[other] luck: { $fortune ->
        [good] helpful clues
        [bad] unhelpful clues
       *[even] about average
    }
}
sum-to-go = still to go at the end
sum-played = guesses played

verdict-flawless = ⭐ Flawless: every guess was optimal
verdict-no-mistake = ✅ No clear mistake to learn from
verdict-none-costly = ✅ No guess was clearly costly
verdict-costly = 🤔 Costly guesses: { $costly } of { $guesses }
verdict-won-by-luck = 🎯 The winning guess worked, but it was a gamble

## The move to learn from

lesson-broke = **Guess { $turn } broke row { $row }**, at a cost of { $cost } guesses.
lesson-told-little = **Guess { $turn } told too little**, at a cost of { $cost } guesses. It left { $after } codes.
lesson-gamble = **It worked, but it was a gamble.** Guess { $turn } left only { $after ->
    [one] 1 code
   *[other] { $after } codes
}, yet on average it costs { $cost } guesses.
lesson-won-by-luck = **It worked, but it was a gamble.** The winning guess had 1 chance in { $before }, and on average it costs { $cost } guesses.
lesson-not-best = **Guess { $turn } was not the best**, at a cost of { $cost } guesses.
lesson-codes-before = All that fitted before it: { $codes }
lesson-codes-after = It could not tell these apart: { $codes }
why-broke = If { $guess } were the code, row { $row } would say { $would_get }, not { $got }.
why-leaves-more = On average { $guess } leaves { $more } codes, and the best guess { $fewer }.
why-leaves-harder = On average, the codes that { $guess } leaves take longer to finish than those that the best guess leaves.

## Try again

why-only-one-fits = { $better } fits every row before it, and { $worse } does not.
why-one-leaves-more = On average { $worse } leaves { $more } codes, and { $better } only { $fewer }.
why-one-leaves-harder = On average, the codes that { $worse } leaves take longer to finish than those that { $better } leaves.
button-try_again = Try again
form-try_again = Try again
again-ask = Guess { $turn } was { $guess }. What would you play instead?
again-verdict = { $change ->
    [best] ⭐ I know of none better
    [better] 📈 Better than before
    [worse] 📉 Worse than before
   *[same] ➖ About the same
}
again-new = New guess { $guess }: cost { $cost }
again-old = In the game { $guess }: cost { $cost }
again-best = 💡 I would play { $guess }.
again-as-good = It is as good as my pick, { $guess }.
again-wins = 🎯 It would have won: it is the code. That plays no part in its cost.
again-does-not-win = It would not have won on that turn.
again-no-hindsight = I judge without hindsight, by the earlier rows alone. Cost is guesses lost on average, compared with perfect play.

## Guess by guess

step-numbers = { $before } → { $after } left{ $luck ->
    [lucky] {" "}(lucky)
    [unlucky] {" "}(unlucky)
   *[even] {""}
} · skill { $skill }
step-no-loss = { $known ->
    [exactly] { $guess ->
        [probe] An optimal probe: nothing lost.
       *[code] Optimal: nothing lost.
    }
   *[roughly] I found nothing better.
}
step-cost = { $known ->
    [exactly] Cost
   *[roughly] Estimated cost
}: { $size ->
    [tiny] under 0.01
   *[plain] { $loss }
} guesses.
step-too-close = That is within my margin of error.
step-ignored = It broke row { $turn }.
step-better = { $guess ->
    [other-probe] A better probe: { $better }.
    [probe] Better: { $better }, a probe.
   *[code] Better: { $better }.
}
review-legend =
    Left: codes that fit the clues.
    Cost: guesses lost on average, compared with perfect play, to the nearest 0.01.
    Skill: 100 if nothing was lost, and 0 if a whole guess was.
    Probe: a guess that cannot win, played for its answer.
chart-legend =
    🟠 Codes left after each guess
    🟦 What the best guess leaves on average
chart-alt = A chart of the codes left after each guess. This game: { $player }. On average after the best guess at each turn: { $engine }.

## Recent skill, in /stats

stats-skill = Recent skill: **{ $skill }** (in { $games ->
    [one] 1 game
   *[other] { $games } games
})
stats-broken-rows = ↳ Costly guesses that contradicted an earlier row: **{ $broken }** of { $guesses }
stats-trend = ↳ { $direction ->
    [up] 📈 Rising
    [down] 📉 Falling
   *[level] No clear trend
} over { $games } games
stats-skill-pending = Recent skill: working it out…
stats-chart = Skill by week
stats-chart-legend = Each week goes by its Monday (month-day), and counts its last 20 games at most.
stats-chart-alt = A chart of skill by week. { $weeks }.
