difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
title-puzzle = Your puzzle
opening-puzzle = 🧩 Which code fits every clue?
puzzle-how = You have **one try**: use `/guess`, or press **Guess**.
puzzle-solved = 🎉 Solved!
puzzle-wrong = 💥 That breaks row { $number }
puzzle-breaks =
    Your answer: { $answer }
    Were it the code, { $clue } would get { $would_get }, not { $got }.
puzzle-given-up = 🏳️ You gave up this puzzle.
puzzle-streak = 🔥 Streak: { $current } (best { $best })
puzzle-best-streak = Best streak: { $best }
puzzle-not-reviewed = -# Your last game here was a puzzle, which has no guesses to review.
stakes-puzzle = It counts as a miss, which ends a puzzle streak.
in-the-way-puzzle = -# This puzzle is still open. Answer it or give it up to get another.
button-next_puzzle = Next
