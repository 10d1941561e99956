## Hints

hint-try = 💡 Try { $guess }
hint-certain = It is the only code that fits every clue.
hint-left = **{ $left }** codes are still possible.
hint-can-win = It fits every clue, so it could win.
hint-probe = It is a **probe**: the clues rule it out, so it cannot win, but its answer tells you the most. The best guess that could win is { $possible }.
hint-splits = This guess leaves { $average } of them on average, and { $worst } at worst.
hint-optimal = It is optimal: no guess finishes sooner on average.
hint-best-found = It is the best that I found.
hint-unranks = -# With a hint, this game is now unranked.
sampled = -# There were too many guesses to try them all, so I tried a sample.

button-show_hint = Show hint
refusal-still_thinking = I'm still working on what you last asked, so nothing has changed. Try again once I have answered.

## Reviews

review-scores = 🎓 Skill { $skill } · Luck { $luck }
review-verdict = { $grade ->
    [flawless] Flawless play
    [strong] Strong play
    [fair] Sound play with room to grow
   *[weak] Plenty to learn from here
}, { $fortune ->
    [good] and the answers were kind.
    [bad] and the answers were unkind.
   *[even] with ordinary luck.
}
lesson-mind-the-clues = 💡 { $guesses } guesses were wasted on codes already ruled out. Before you play one, check that it fits every row.
lesson-worst-guess = 💡 Guess { $turn } has the most to teach.
review-game =
    Guesses by { $player }, at { $secret }.
    I would crack it on guess { $turns }.
step-numbers = { $before } → { $after } left · skill { $skill } · luck { $luck }
step-ignored = { $grade ->
    [flawless] A probe, and a good one. It could not win
   *[other] It could not win
}: were it the code, guess { $turn } ({ $earlier }) would have got { $would_get }, not { $got }.
step-best = { $same ->
    [1] Just what I would play.
   *[0] As good as my choice, { $best }.
}
step-known = The clues already left only { $best }.
step-better = Better: { $best } leaves { $best_left } codes on average, where this leaves { $left }.
step-better-to-win = Better: { $best }, which had a chance to win at once.
step-probe = That is a probe, which cannot win. Of those that could, { $same ->
    [1] yours
   *[0] { $possible }
} was best.
review-legend =
    Left: codes that fit the clues, before → after.
    Skill: the guess beside the best one.
    ⭐ 100 · ✅ 85+ · 🤔 60+ · ❌ less
    Luck: how kind the answer was; 50 is average.
chart-legend =
    Codes left after each guess
    🟠 this game · 🟦 the bot
chart-alt = A chart of the codes left after each guess. This game: { $player }. The bot: { $engine }.
