## Hints

hint-question = 💡 **A hint has a price in this game.**
hint-costs-rank = - { $whose ->
    [everyone] It becomes unranked for everyone: whoever cracks it gets no ranked win.
   *[own] It becomes unranked: cracking it earns no ranked win.
}
hint-costs-average = - It counts as **{ $guesses }** guesses on the average leaderboard, however few you take.
button-show_hint = Show hint
hint-try = 💡 Try { $guess }
hint-certain = It is the only code that fits every clue.
hint-left = **{ $left }** codes are still possible.
hint-can-win = It fits every clue, so it could win.
hint-probe = It is a **probe**: it cannot win, and is played for what its answer tells you. The best guess that could win is { $possible }.
hint-splits = This guess leaves about { $average } of them on average, and { $worst } at worst.
hint-optimal = It is optimal: no guess finishes sooner on average.
hint-best-found = It is the best that I found, but I have not proved it.
hint-to-finish = From here, perfect play averages { $guesses } guesses.
hint-unranks = -# With a hint, this game is now unranked.
sampled = -# There were too many guesses to try them all, so I tried a sample.
figures-ignore-evil = -# The averages and chances are for a secret that stays put, but this one dodges.
refusal-still_thinking = I'm still working on what you last asked, so nothing has changed. Try again in a moment.

## A review's verdict

review-skill = 🎓 Skill { $skill }
review-game = Guesses by { $player }, at { $secret }
review-estimated = -# These are estimates: I can't work this game out exactly.
sum-par = par: perfect play's average
sum-skill = skill: { $lost ->
    [nothing] nothing lost
    [little] under 0.01 lost
   *[some] lost by the choices
}
sum-luck = { $mode ->
    [evil] the secret's dodging
   *[other] luck: { $fortune ->
        [good] kind answers
        [bad] unkind answers
       *[even] about average
    }
}
sum-to-go = still to go at the end
sum-played = guesses played

## The move to learn from

lesson-flawless = ⭐ Flawless: every guess was optimal
lesson-none = ✅ No guess that I can be sure to beat
lesson-guess = 💡 Learn from guess { $turn }
lesson-ignored = { $guess } could not win. Were it the code, guess { $turn } ({ $earlier }) would have got { $would_get }, not { $got }.
lesson-known = The clues already left only { $better }.
lesson-leaves-fewer = { $better } was better: it leaves { $fewer } codes on average, where this guess leaves { $more }.
lesson-could-win = { $better } was better: it had a chance to win at once.
lesson-splits-better = { $better } was better: it finishes sooner on average.
lesson-mind-the-clues = { $guesses } costly guesses were codes already ruled out. Before you play one, check it against every row.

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
step-ignored = Guess { $turn } had ruled it out.
step-better = { $guess ->
    [other-probe] A better probe: { $better }.
    [probe] Better: { $better }, a probe.
   *[code] Better: { $better }.
}
review-legend =
    Left: codes that fit the clues.
    Cost: guesses lost on average, beside perfect play, to the nearest 0.01.
    Skill: 100 if nothing was lost, and 0 if a whole guess was.
    Probe: a guess that cannot win, played for its answer.
chart-legend =
    Codes left after each guess
    🟠 this game · 🟦 best play
chart-alt = A chart of the codes left after each guess. This game: { $player }. Best play: { $engine }.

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
