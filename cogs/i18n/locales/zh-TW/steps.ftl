## Symbols, lists and claims

colour-name = { $letter ->
    [R] 紅色
    [Y] 黃色
    [G] 綠色
    [B] 藍色
    [O] 橘色
    [P] 紫色
    [W] 白色
   *[K] 黑色
}
list-comma = 、
list-and = { $most }、{ $last }
list-or = { $most }、{ $last }
sentence-gap = {""}
facts-comma = ；
facts-and = { $most }；{ $last }
fact-in-code = { $symbols } { $count ->
    [1] 在
   *[other] 都在
}謎底裡
fact-not-in-code = { $symbols } { $count ->
    [1] 不在
   *[other] 都不在
}謎底裡
fact-in-slot = { $symbols } 在第 { $slots } 位
fact-not-in-slot = { $symbols } { $count ->
    [1] 不在
   *[other] 都不在
}第 { $slots } 位
fact-at-least = { $symbols } { $count ->
    [1] 至少
   *[other] 各至少
}有 { $times } 個
fact-at-most = { $symbols } { $count ->
    [1] 最多
   *[other] 各最多
}有 { $times } 個
reason-amount = { $unit ->
    [hits] { $count } 個「全對」
   *[symbols] { $count } 個
}
reason-copy = 第 { $nth } 個 { $symbol }
reason-symbol-in-slot = 第 { $slot } 位的 { $symbol }
reason-nothing = （無）
untried = 還沒試過：{ $symbols }。

## A step

technique-count = 數個數
technique-hits = 看全對
technique-last = 排除法
technique-compare = 比較
technique-suppose = 假設
technique-cases = 窮舉
step-line = { $technique }：{ $text }
step-row = 第 { $row } 列：{ $clue }
known-in = 有：{ $symbols }
known-out = 沒有：{ $symbols }
reason-known = 已知 { $claims }。
reason-so = 所以 { $claims }。

## Counting what one row finds

reason-finds = 第 { $row } 列找到 { $found }。
reason-finds-none = 第 { $row } 列一個也沒找到。
reason-finds-all = 第 { $row } 列把 { $length }全找到了，謎底不會有別的。
reason-lacks = 第 { $row } 列找到 { $found }。謎底的長度是 { $length }，所以還差 { $lacked }，要從這一列以外來補。
reason-length = 謎底的長度是 { $length }。
reason-have-all = 就是已知的：{ $terms }。
reason-no-more = { $sum ->
    [found] 這一列其餘的（包括重複的）如果也在謎底裡，找到的就會更多。
    [lacked] 這一列以外的，再也放不下了。
    [hits] 其他位置都不會是全對。
   *[length] 再也放不下別的了。
}
reason-have-some = 其中已經確定有 { $terms }。
reason-would-overfill = 如果有 { $terms }，就變成 { $total }，太多了。
reason-left = 只剩：{ $terms }。
reason-takes-all = 那就得全部用上：{ $terms }。
reason-others = 除了 { $symbol } 以外只有 { $terms }，最多湊到 { $most }。
reason-rest = 還差的只能是 { $terms }。
reason-only-copies = 那只能是 { $terms }。

## Hits

reason-hits = 第 { $row } 列{ $hits ->
    [0] 沒有「全對」
   *[other] 有 { $hits } 個「全對」
}。
reason-no-hit-in = 不可能是{ $slots }。
reason-slot-because = 第 { $slot } 位（{ $why }）
reason-slot-clash = 第 { $slot } 位（這一列放的是 { $symbol }，但 { $why }）
reason-slots = 第 { $slots } 位
reason-misplaced = 第 { $row } 列有 { $misplaced }半對。
reason-misplaced-none = 第 { $row } 列沒有半對。
reason-misplaced-have = 這一列{ $terms } 放錯了位置，半對的就是它，其他都不是半對。
reason-hit-or-out = 那麼這一列{ $term } 要麼是全對，要麼根本不在謎底裡。
reason-not-a-hit = 可見它不是全對。

## Last place

reason-last-symbol = 第 { $slot } 位只剩 { $symbol } 可以放。
reason-last-slot = { $symbol } 只剩第 { $slots } 位可以放。
reason-taken = 第 { $slots } 位已經被占了。
reason-used-up = 沒有多的可以放了。
reason-no-slot = { $symbol } 沒有位置可以放。

## Comparing two rows

reason-swaps = 不看順序，第 { $row } 列把 { $lost } 換成 { $gained }，找到 { $found }。
reason-changes = 第 { $row } 列只改了第 { $slots } 位，有 { $hits } 個「全對」。
reason-gains = 第 { $new } 列新換上的最多算 { $most }，就是 { $terms }。
reason-gains-none = 第 { $new } 列新換上的都不算數。
reason-loses = 第 { $old } 列有 { $least }來自已知的 { $terms }，這是第 { $new } 列沒有的。
reason-kept = 由第 { $old } 列可知，兩列相同的部分最多算 { $kept }。
reason-at-best = 第 { $new } 列要達到 { $sum }，每個部分都得算到最多。可見相同的部分正好算 { $kept }，第 { $old } 列其餘被換掉的就都不算數。
reason-together = 第 { $one } 列和第 { $other } 列共找到 { $sum } = { $found }。
reason-plus-neither = 再加上兩列都沒有、但確定在謎底裡的 { $terms }，共 { $total }。
reason-excess = 謎底的長度只有 { $length }，可見至少有 { $excess }算了兩次。
reason-shared = 兩列都有的才會算兩次，而兩列都有、又可能在謎底裡的只有：{ $terms }。
reason-shared-none = 兩列沒有相同的，不會重複計算。
reason-shared-out = 兩列相同的只有這些，不會重複計算。
reason-fills = 每個只算一次，共 { $sum }，已經是整個謎底，這兩列以外的再也放不下了。
reason-less-shared = 其中 { $terms } 算了兩次，實際最多 { $total }。
reason-short = 謎底的長度是 { $length }，至少要有 { $short }來自這兩列以外。
reason-neither = 這兩列以外只剩 { $terms }。
reason-neither-none = 這兩列以外已經沒有可用的了。
reason-just-enough = 這樣才剛好湊滿 { $length }。兩列都有 { $terms }：如果在謎底裡，就是算了兩次，會湊不滿。

## Supposing

reason-suppose = 假定 { $claims }。
reason-now = 照這個假定，{ $claims }。
reason-then = 那麼 { $claims }。
reason-impossible = 這不可能，可見假定錯了。
reason-too-many = 但現在有 { $count } 個，太多了：{ $terms }。
reason-left-too-few = 只剩：{ $terms }，不夠。
reason-none-left = 一個也不剩。
reason-too-few = 位置不夠。
reason-no-symbol = 第 { $slot } 位沒有可以放的了。
reason-misplaced-too-many = 那麼這一列{ $terms } 在謎底裡卻放錯了位置，半對就有 { $amount }，比結果多。

## Cases

reason-cases = 沒有簡短的理由可用，只好把符合第 { $rows } 列和先前結論的 { $cases } 種可能都試一遍。
reason-cases-of-facts = 沒有簡短的理由可用，只好把符合先前結論的 { $cases } 種可能都試一遍。
reason-cases-listed = 也就是 { $codes }。
reason-cases-tried = 結果全都一致。

## How to solve

button-how_to_solve = 看解法
steps-heading = 🧩 解法
steps-legend = 每列結果的第一個數是「全對」（位置也對），第二個數是「半對」（位置不對），兩數相加就是這一列「找到」幾個。位置從左邊數起。每一步下方的「有」，是在謎底裡、但還不知道位置的。
steps-end = 所以謎底是 { $secret }。
reason-known-from-rows = 前面幾列可以推出 { $claims }。
