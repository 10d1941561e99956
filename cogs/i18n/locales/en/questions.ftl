## Which game

which-last-ended = That game ended: { $game }.
button-choose_secret = Make it my secret
which-other = Or was it for another game?
which-secret-awaited = A game here is waiting for your secret.
which-choose_guess = Which game is “{ $code }” for?
which-choose_hint = Which game is the hint for?
which-choose_board = Which game do you want to see?
which-choose_give_up = You have more than one game here. Which do you want to give up?
title-shared = The channel's game
title-solo = Your solo game
title-challenge = { $role ->
    [starter] Your challenge for { $opponent }
   *[other] Challenge from { $opponent }
}
title-duel = Duel with { $opponent }
title-daily = The daily code
title-race = The race
title-race_board = Your round of the race

## Whether to go ahead

sure-to-give-up = End the game { $where }? It can't be resumed.
stakes-daily = There is no second try, and your daily streak ends.
stakes-duel = Your opponent wins.
stakes-race = It stops for everyone, and does not count.
stakes-race_board = You score nothing this round, and can play the next.
cancelled = Cancelled. Nothing has changed.
question-answered = -# ✅ Done.
which-bare = Is that a guess? Pick its game.
which-only = Guess “{ $code }” in this game?
hint-costs-challenge = - If you crack this code, it will not count on the leaderboard of friends' secrets.
