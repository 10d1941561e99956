## Symbols, lists and claims

colour-name = { $letter ->
    [R] 红色
    [Y] 黄色
    [G] 绿色
    [B] 蓝色
    [O] 橙色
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
}答案里
fact-not-in-code = { $symbols } { $count ->
    [1] 不在
   *[other] 都不在
}答案里
fact-in-slot = { $symbols } 在第 { $slots } 位
fact-not-in-slot = { $symbols } { $count ->
    [1] 不在
   *[other] 都不在
}第 { $slots } 位
fact-at-least = { $symbols } { $count ->
    [1] 至少
   *[other] 各至少
}有 { $times } 个
fact-at-most = { $symbols } { $count ->
    [1] 最多
   *[other] 各最多
}有 { $times } 个
reason-amount = { $unit ->
    [hits] { $count } 个“全对”
   *[symbols] { $count } 个
}
reason-copy = 第 { $nth } 个 { $symbol }
reason-symbol-in-slot = 第 { $slot } 位的 { $symbol }
reason-nothing = （无）
untried = 还没试过：{ $symbols }。

## A step

technique-count = 数个数
technique-hits = 看全对
technique-last = 排除法
technique-compare = 比较
technique-suppose = 假设
technique-cases = 穷举
step-line = { $technique }：{ $text }
step-row = 第 { $row } 行：{ $clue }
known-in = 有：{ $symbols }
known-out = 没有：{ $symbols }
reason-known = 已知 { $claims }。
reason-so = 所以 { $claims }。

## Counting what one row finds

reason-finds = 第 { $row } 行找到 { $found }。
reason-finds-none = 第 { $row } 行一个也没找到。
reason-finds-all = 第 { $row } 行把 { $length }全找到了，答案不会有别的。
reason-lacks = 第 { $row } 行找到 { $found }。答案的长度是 { $length }，所以还差 { $lacked }，要从这一行以外来补。
reason-length = 答案的长度是 { $length }。
reason-have-all = 就是已知的：{ $terms }。
reason-no-more = { $sum ->
    [found] 这一行其余的（包括重复的）如果也在答案里，找到的就会更多。
    [lacked] 这一行以外的，再也放不下了。
    [hits] 其他位置都不会是全对。
   *[length] 再也放不下别的了。
}
reason-have-some = 其中已经确定有 { $terms }。
reason-would-overfill = 如果有 { $terms }，就变成 { $total }，太多了。
reason-left = 只剩：{ $terms }。
reason-takes-all = 那就得全部用上：{ $terms }。
reason-others = 除了 { $symbol } 以外只有 { $terms }，最多凑到 { $most }。
reason-rest = 还差的只能是 { $terms }。
reason-only-copies = 那只能是 { $terms }。

## Hits

reason-hits = 第 { $row } 行{ $hits ->
    [0] 没有“全对”
   *[other] 有 { $hits } 个“全对”
}。
reason-no-hit-in = 不可能是{ $slots }。
reason-slot-because = 第 { $slot } 位（{ $why }）
reason-slot-clash = 第 { $slot } 位（这一行放的是 { $symbol }，但 { $why }）
reason-slots = 第 { $slots } 位
reason-misplaced = 第 { $row } 行有 { $misplaced }半对。
reason-misplaced-none = 第 { $row } 行没有半对。
reason-misplaced-have = 这一行{ $terms } 放错了位置，半对的就是它，其他都不是半对。
reason-hit-or-out = 那么这一行{ $term } 要么是全对，要么根本不在答案里。
reason-not-a-hit = 可见它不是全对。

## Last place

reason-last-symbol = 第 { $slot } 位只剩 { $symbol } 可以放。
reason-last-slot = { $symbol } 只剩第 { $slots } 位可以放。
reason-taken = 第 { $slots } 位已经被占了。
reason-used-up = 没有多的可以放了。
reason-no-slot = { $symbol } 没有位置可以放。

## Comparing two rows

reason-swaps = 不看顺序，第 { $row } 行把 { $lost } 换成 { $gained }，找到 { $found }。
reason-changes = 第 { $row } 行只改了第 { $slots } 位，有 { $hits } 个“全对”。
reason-gains = 第 { $new } 行新换上的最多算 { $most }，就是 { $terms }。
reason-gains-none = 第 { $new } 行新换上的都不算数。
reason-loses = 第 { $old } 行有 { $least }来自已知的 { $terms }，这是第 { $new } 行没有的。
reason-kept = 由第 { $old } 行可知，两行相同的部分最多算 { $kept }。
reason-at-best = 第 { $new } 行要达到 { $sum }，每个部分都得算到最多。可见相同的部分正好算 { $kept }，第 { $old } 行其余被换掉的就都不算数。
reason-together = 第 { $one } 行和第 { $other } 行共找到 { $sum } = { $found }。
reason-plus-neither = 再加上两行都没有、但确定在答案里的 { $terms }，共 { $total }。
reason-excess = 答案的长度只有 { $length }，可见至少有 { $excess }算了两次。
reason-shared = 两行都有的才会算两次，而两行都有、又可能在答案里的只有：{ $terms }。
reason-shared-none = 两行没有相同的，不会重复计算。
reason-shared-out = 两行相同的只有这些，不会重复计算。
reason-fills = 每个只算一次，共 { $sum }，已经是整个答案，这两行以外的再也放不下了。
reason-less-shared = 其中 { $terms } 算了两次，实际最多 { $total }。
reason-short = 答案的长度是 { $length }，至少要有 { $short }来自这两行以外。
reason-neither = 这两行以外只剩 { $terms }。
reason-neither-none = 这两行以外已经没有可用的了。
reason-just-enough = 这样才刚好凑满 { $length }。两行都有 { $terms }：如果在答案里，就是算了两次，会凑不满。

## Supposing

reason-suppose = 假定 { $claims }。
reason-now = 照这个假定，{ $claims }。
reason-then = 那么 { $claims }。
reason-impossible = 这不可能，可见假定错了。
reason-too-many = 但现在有 { $count } 个，太多了：{ $terms }。
reason-left-too-few = 只剩：{ $terms }，不够。
reason-none-left = 一个也不剩。
reason-too-few = 位置不够。
reason-no-symbol = 第 { $slot } 位没有可以放的了。
reason-misplaced-too-many = 那么这一行{ $terms } 在答案里却放错了位置，半对就有 { $amount }，比结果多。

## Cases

reason-cases = 没有简短的理由可用，只好把符合第 { $rows } 行和先前结论的 { $cases } 种可能都试一遍。
reason-cases-of-facts = 没有简短的理由可用，只好把符合先前结论的 { $cases } 种可能都试一遍。
reason-cases-listed = 也就是 { $codes }。
reason-cases-tried = 结果全都一致。

## How to solve

button-how_to_solve = 看解法
steps-heading = 🧩 解法
steps-legend = 每行结果的第一个数是“全对”（位置也对），第二个数是“半对”（位置不对），两数相加就是这一行“找到”几个。位置从左边数起。每一步下方的“有”，是在答案里、但还不知道位置的。
steps-end = 所以答案是 { $secret }。
reason-known-from-rows = 前面几行可以推出 { $claims }。
