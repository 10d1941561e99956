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
hint-probe = It is a **probe**: it cannot win, but it tells more. The best that could win is { $possible }.
hint-optimal = It is optimal: no guess finishes sooner on average.
hint-best-found = It is the best that I found, but I have not proved it.
hint-to-finish = From here, perfect play averages { $guesses } guesses.
hint-unranks = -# With a hint, this game is now unranked.
sampled = -# There were too many guesses to try them all, so I tried a sample.
figures-ignore-evil = -# The averages and chances are for a secret that stays put, but this one dodges.
refusal-still_thinking = I'm still working on what you last asked, so nothing has changed. Try again in a moment.

## A review's verdict

review-skill = 🎓 Skill { $skill }
review-ungraded = 🎓 Review
review-game = By { $player } · code { $secret }
review-hinted = 💡 Played with hints
review-given-up = 🏳️ The game was given up
review-left = ⏳ The game was left unfinished
marks-legend = ✅ good · 🤔 costly · ❌ very costly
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

## The move to learn from

lesson-flawless = ⭐ Flawless: every guess was optimal
lesson-none = ✅ No clear mistake to learn from
lesson-broke = **Guess { $turn } broke row { $row }**, at a cost of { $cost } guesses.
lesson-told-little = **Guess { $turn } told too little**, at a cost of { $cost } guesses.
why-broke = If { $guess } were the code, row { $row } would say { $would_get }, not { $got }.
why-leaves-more = On average { $guess } leaves { $more } codes, and the best guess { $fewer }.
why-leaves-harder = The codes that { $guess } leaves take longer to tell apart than those that the best guess leaves.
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
cost-legend = Cost: guesses lost on average, compared with perfect play.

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
stats-skill-before = -# { $change ->
    [up] 📈 Up from { $skill }
    [down] 📉 Down from { $skill }
   *[same] The same as
} in the { $games ->
    [one] game
   *[other] { $games } games
} before
stats-skill-pending = Recent skill: working it out…

## The steps of an explanation

colour-name = { $letter ->
    [R] red
    [Y] yellow
    [G] green
    [B] blue
    [O] orange
    [P] purple
    [W] white
   *[K] black
}
list-comma = {", "}
list-and = { $most } and { $last }
list-or = { $most } or { $last }
facts-comma = {"; "}
facts-and = { $most }{ $count ->
    [2] ,
   *[other] ;
} and { $last }
step-shows = { $count ->
    [one] Row
   *[other] Rows
} { $rows } { $order ->
    [first] {""}
   *[later] {"then "}
}{ $count ->
    [one] shows
   *[other] show
} that { $facts }.
fact-in-code = { $symbols } { $count ->
    [one] is
   *[other] are
} in the code
fact-not-in-code = { $symbols } { $count ->
    [one] is
   *[other] are
} not in the code
fact-in-slot = { $symbols } is in { $count ->
    [one] slot
   *[other] slots
} { $slots }
fact-not-in-slot = { $symbols } { $count ->
    [one] is
   *[other] are
} not in slot { $slots }
nothing-proved = The rows do not yet prove any { $symbols ->
    [colours] colour
   *[digits] digit
} in or out.
untried = Not tried yet: { $symbols }.
button-how_to_solve = How to solve
steps-heading = 🧩 How to solve it
steps-build = Each step also uses the steps before it. Slots count from the left.
steps-end = So the code is { $secret }.
again-as-good = It is as good as my pick, { $guess }.
