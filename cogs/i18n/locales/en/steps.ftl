## Symbols, lists and claims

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
sentence-gap = {" "}
facts-comma = {"; "}
facts-and = { $most }{ $count ->
    [2] ,
   *[other] ;
} and { $last }
fact-in-code = { $symbols } { $count ->
    [one] is
   *[other] are
} in the code
fact-not-in-code = { $symbols } { $count ->
    [one] is
   *[other] are
} out
fact-in-slot = { $symbols } is in { $count ->
    [one] slot
   *[other] slots
} { $slots }
fact-not-in-slot = { $symbols } { $count ->
    [one] is
   *[other] are
} not in slot { $slots }
fact-at-least = { $symbols } { $count ->
    [one] appears
   *[other] each appear
} at least { $times ->
    [2] twice
   *[other] { $times } times
}
fact-at-most = { $symbols } { $count ->
    [one] appears
   *[other] each appear
} at most { $times ->
    [1] once
    [2] twice
   *[other] { $times } times
}
reason-amount = { $count } { $unit ->
    [pegs] peg
    [hits] hit
   *[digits] digit
}{ $count ->
    [one] {""}
   *[other] s
}
reason-copy = a { $nth ->
    [2] second
    [3] third
    [4] fourth
    [5] fifth
   *[6] sixth
} { $symbol }
reason-symbol-in-slot = { $symbol } in slot { $slot }
reason-nothing = nothing
untried = Not tried yet: { $symbols }.

## A step

technique-count = Count
technique-hits = Hits
technique-last = Last place
technique-compare = Compare
technique-suppose = Suppose
technique-cases = Cases
step-line = { $technique }: { $text }
step-row = Row { $row }: { $clue }
known-in = in: { $symbols }
known-out = out: { $symbols }
reason-known = We know that { $claims }.
reason-so = So { $claims }.

## Counting what one row finds

reason-finds = Row { $row } finds { $found }.
reason-finds-none = Row { $row } finds nothing.
reason-finds-all = Row { $row } finds all { $length }, so the code has nothing else.
reason-lacks = Row { $row } finds { $found }. The code has { $length }, so it needs { $lacked } from outside this row.
reason-length = The code has { $length }.
reason-have-all = We already have { $count ->
    [one] it
   *[other] them
}: { $terms }.
reason-no-more = { $sum ->
    [found] If any other part of this row had a match in the code, the row would have found more.
    [lacked] There is no room for any more from outside this row.
    [hits] No other slot can be a hit.
   *[length] There is no room for any more.
}
reason-have-some = We already have { $terms }.
reason-would-overfill = With { $terms }, that would be { $total }, which is too many.
reason-left = That leaves only { $terms }.
reason-takes-all = That takes all of { $terms }.
reason-others = Apart from { $symbol }, there is only { $terms }, which makes { $most } at most.
reason-rest = The rest must be { $terms }.
reason-only-copies = That can only be { $terms }.

## Hits

reason-hits = Row { $row } has { $hits ->
    [0] no hit
    [one] 1 hit
   *[other] { $hits } hits
}.
reason-no-hit-in = There is none in { $slots }.
reason-slot-because = slot { $slot } ({ $why })
reason-slot-clash = slot { $slot } (the row has { $symbol }, but { $why })
reason-slots = { $count ->
    [one] slot
   *[other] slots
} { $slots }
reason-misplaced = Row { $row } has { $misplaced } in a wrong slot.
reason-misplaced-none = Row { $row } has nothing in a wrong slot.
reason-misplaced-have = The row puts { $terms }, so that is what is in a wrong slot, and nothing else is.
reason-hit-or-out = That means that its { $term } is either a hit, or not in the code at all.
reason-not-a-hit = That rules out a hit.

## Last place

reason-last-symbol = Only { $symbol } is left for slot { $slot }.
reason-last-slot = Only { $count ->
    [one] slot { $slots } is
   *[other] slots { $slots } are
} left for { $symbol }.
reason-taken = { $count ->
    [one] Slot { $slots } is
   *[other] Slots { $slots } are
} taken.
reason-used-up = There is no more of it to place.
reason-no-slot = No slot is left for { $symbol }.

## Comparing two rows

reason-swaps = Row { $row } has { $gained } in place of { $lost }, ignoring the order, and finds { $found }.
reason-changes = Row { $row } changes only { $count ->
    [one] slot
   *[other] slots
} { $slots }, and has { $hits ->
    [0] no hit
    [one] 1 hit
   *[other] { $hits } hits
}.
reason-gains = What is new in row { $new } gives { $most } at most: { $terms }.
reason-gains-none = What is new in row { $new } gives nothing.
reason-loses = Row { $old } owes { $least } to { $terms }, which row { $new } lacks.
reason-kept = By row { $old }, what the two rows share gives { $kept } at most.
reason-at-best = Row { $new } reaches { $sum } only if it gets the most that it can. Then the shared part gives exactly { $kept }, which leaves row { $old } nothing for the rest of what was replaced.
reason-together = Rows { $one } and { $other } find { $sum } = { $found }.
reason-plus-neither = We also have { $terms }, which neither row has. That makes { $total }.
reason-excess = The code has only { $length }, so we counted at least { $excess } twice.
reason-shared = Only what both rows have can be counted twice, so that is { $terms }.
reason-shared-none = They have nothing in common, so nothing was counted twice.
reason-shared-out = That is all that they have in common, so nothing was counted twice.
reason-fills = With each counted once, we have { $sum }: the whole code. There is no room for more from outside these two rows.
reason-less-shared = That counts { $terms } twice, so it is really { $total } at most.
reason-short = The code has { $length }, so it needs at least { $short } from outside these two rows.
reason-neither = Outside them, only { $terms } can be in the code.
reason-neither-none = That leaves nothing from outside these two rows.
reason-just-enough = That only just makes { $length }. Both rows have { $terms }: if any of that were in the code, we would have counted it twice, and would fall short.

## Supposing

reason-suppose = Assume that { $claims }.
reason-now = With our assumption, { $claims }.
reason-then = Then { $claims }.
reason-impossible = That cannot be, so the assumption is wrong.
reason-too-many = But we now have { $count }, which is too many: { $terms }.
reason-left-too-few = That leaves only { $terms }, which is too few.
reason-none-left = That leaves none.
reason-too-few = That is too few.
reason-no-symbol = Nothing is left for slot { $slot }.
reason-misplaced-too-many = The row puts { $terms }, and the code would have { $count ->
    [one] it
   *[other] each of them
} somewhere else. That makes { $amount } in a wrong slot, which is more than the row has.

## Cases

reason-cases = No short reason is left, so try every code that fits { $count ->
    [one] row
   *[other] rows
} { $rows } and the steps so far: { $cases } in all.
reason-cases-of-facts = No short reason is left, so try every code that fits the steps so far: { $cases } in all.
reason-cases-listed = { $count ->
    [one] It is
   *[other] They are
} { $codes }.
reason-cases-tried = They all agree.

## How to solve

button-how_to_solve = How to solve
steps-heading = 🧩 How to solve it
steps-legend = An answer's first number counts “hits”: right symbols in the right slot. Its second counts right symbols in a wrong slot. The row “finds” their sum. Slots count from the left. Under each step, “in” is in the code but not yet placed, and “out” is not in the code.
steps-end = So the code is { $secret }.
reason-known-from-rows = The earlier rows show that { $claims }.
