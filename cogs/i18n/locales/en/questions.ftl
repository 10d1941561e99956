## Which game

which-last-ended = That game ended: { $game }.
button-choose_secret = Make it my secret
which-other = Or was it for another game?
which-choose_guess = Which game is “{ $code }” for?
which-choose_hint = Which game is the hint for?
which-choose_board = Which game do you want to see?
which-choose_give_up = You have more than one game here. Which do you want to give up?
title-shared = { $place ->
    [alone] Your solo game here
    *[shared] The channel's game
    }
title-solo = Your solo game
title-challenge = { $role ->
    [starter] Your challenge for { $opponent }
    [named] For you, from { $opponent }
    *[other] For everyone, from { $opponent }
    }
title-duel = Duel with { $opponent }
title-daily = The daily code
title-race = The race
title-own-race = Your round of the race

## Whether to go ahead

sure-to-give-up = End the game { $where }? It can't be resumed.
stakes-daily = There is no second try, and your daily streak ends.
stakes-duel = Your opponent wins.
stakes-race = It stops for everyone, and does not count.
stakes-own-race = You score nothing this round, and can play the next.
cancelled = Cancelled. Nothing has changed.
question-answered = -# ✅ Done.
which-bare = Is that a guess? Pick its game.
which-only = Guess “{ $code }” in this game?
hint-costs-challenge = - If you crack this code, it will not count on the leaderboard of friends' secrets.
which-secret = Is “{ $code }” your secret, or a guess?
which-secret-only = Is “{ $code }” to be your secret?
which-bare-private = That game is private, so I haven't played this. Press to play it there.
which-bare-secret = I haven't taken that as your secret.
seen-code = -# ⚠️ Everyone can see what you type here. `/guess` and the **Guess** button are private.
seen-secret = ⚠️ Everyone can see that. If it was your secret, pick another, and press **Set secret**.
