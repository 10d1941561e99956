help-example-last-wrong = only the last is wrong
help-page-strategy = Strategy
strategy-opening =
    ### How to open
    I would open with { $guess }. Find out what is in the code first, and where it goes second.
    After that, guess a code that fits every row so far. But if those that fit are much alike, a **probe** can be better: a guess that cannot win, chosen to tell them apart.
strategy-count = Add up a row's two numbers, and see what that can be.
strategy-hits = Ask which slots a row's hits can be in.
strategy-last = When all but one choice is ruled out, take the one that is left.
strategy-compare = When two rows are alike, what changed explains the difference.
strategy-suppose = When nothing else works, assume something, and see whether it breaks a row.
strategy-practice = To practise these, try `/puzzle`, and then press **How to solve**.
