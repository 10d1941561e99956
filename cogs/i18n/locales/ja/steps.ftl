## Symbols, lists and claims

colour-name = { $letter ->
    [R] 赤
    [Y] 黄
    [G] 緑
    [B] 青
    [O] 橙
    [P] 紫
    [W] 白
   *[K] 黒
}
list-comma = ・
list-and = { $most }・{ $last }
list-or = { $most }・{ $last }
sentence-gap = {""}
facts-comma = 、
facts-and = { $most }、{ $last }
fact-in-code = { $symbols }は{ $clause ->
    [last] 入っている
   *[other] 入っていて
}
fact-not-in-code = { $symbols }は{ $clause ->
    [last] 入っていない
   *[other] 入っておらず
}
fact-in-slot = { $symbols }は{ $slots }番目{ $clause ->
    [last] にある
   *[other] にあり
}
fact-not-in-slot = { $symbols }は{ $slots }番目{ $clause ->
    [last] にはない
   *[other] にはなく
}
fact-at-least = { $symbols }は{ $count ->
    [1] {""}
   *[other] それぞれ
}{ $times }個以上{ $clause ->
    [last] ある
   *[other] あり
}
fact-at-most = { $symbols }は{ $count ->
    [1] {""}
   *[other] それぞれ
}多くても{ $times }個{ $clause ->
    [last] である
   *[other] で
}
reason-amount = { $unit ->
    [hits] ヒット{ $count }個
   *[symbols] { $count }個
}
reason-copy = { $nth }個目の{ $symbol }
reason-symbol-in-slot = { $slot }番目にある{ $symbol }
reason-nothing = （なし）
untried = まだ試していないのは{ $symbols }です。

## A step

technique-count = 数える
technique-hits = ヒット
technique-last = 消去法
technique-compare = 比べる
technique-suppose = 仮定
technique-cases = しらみつぶし
step-line = { $technique }：{ $text }
step-row = { $row }行目：{ $clue }
known-in = あり：{ $symbols }
known-out = なし：{ $symbols }
reason-known = { $claims }と分かっています。
reason-so = よって、{ $claims }と分かります。

## Counting what one row finds

reason-finds = { $row }行目の当たりは{ $found }です。
reason-finds-none = { $row }行目に当たりはありません。
reason-finds-all = { $row }行目は{ $length }すべてが当たりなので、正解にほかのものはありません。
reason-lacks = { $row }行目の当たりは{ $found }です。正解は{ $length }なので、残りの{ $lacked }はこの行の外から補う必要があります。
reason-length = 正解の長さは{ $length }です。
reason-have-all = それは、ここまでに出てきた{ $terms }です。
reason-no-more = { $sum ->
    [found] この行のほかの分（同じものの2個目も含む）も入っていれば、当たりはもっと多いはずです。
    [lacked] この行の外のものが入る余地は、もうありません。
    [hits] ほかの位置はヒットではありません。
   *[length] ほかのものが入る余地はありません。
}
reason-have-some = そのうち{ $terms }は確定しています。
reason-would-overfill = { $terms }があると{ $total }になり、多すぎます。
reason-left = 残るのは{ $terms }だけです。
reason-takes-all = それには{ $terms }のすべてが必要です。
reason-others = { $symbol }以外には{ $terms }しかなく、多くても{ $most }です。
reason-rest = 足りない分は、{ $terms }で補うしかありません。
reason-only-copies = それは{ $terms }しかありません。

## Hits

reason-hits = { $row }行目{ $hits ->
    [0] にヒットはありません
   *[other] のヒットは{ $hits }個です
}。
reason-no-hit-in = { $slots }はヒットではありません。
reason-slot-because = { $slot }番目（{ $why }）
reason-slot-clash = { $slot }番目（この行では{ $symbol }だが、正解では{ $why }）
reason-slots = { $slots }番目
reason-misplaced = { $row }行目のブローは{ $misplaced }です。
reason-misplaced-none = { $row }行目にブローはありません。
reason-misplaced-have = この行の{ $terms }は位置が違うので、これがブローです。ほかにブローはありません。
reason-hit-or-out = するとこの行の{ $term }は、ヒットか、そもそも入っていないかのどちらかです。
reason-not-a-hit = つまりヒットではありません。

## Last place

reason-last-symbol = { $slot }番目に置けるのは{ $symbol }だけです。
reason-last-slot = { $symbol }を置けるのは{ $slots }番目だけです。
reason-taken = { $slots }番目はもう埋まっています。
reason-used-up = これ以上は置けません。
reason-no-slot = { $symbol }を置ける場所はありません。

## Comparing two rows

reason-swaps = 順番を無視すると、{ $row }行目は{ $lost }の代わりに{ $gained }があり、当たりは{ $found }です。
reason-changes = { $row }行目は{ $slots }番目だけを替えていて、ヒットは{ $hits }個です。
reason-gains = { $new }行目で新しく入った分は、多くても{ $most }（{ $terms }）です。
reason-gains-none = { $new }行目で新しく入った分は、数に入りません。
reason-loses = { $old }行目の{ $least }は{ $terms }によるもので、これは{ $new }行目にはありません。
reason-kept = { $old }行目から、2つの行に共通する部分は多くても{ $kept }です。
reason-at-best = { $new }行目が { $sum } になるのは、どの部分も最大のときだけです。すると共通部分はちょうど{ $kept }で、{ $old }行目でほかに替えられた分には、何も残りません。
reason-together = { $one }行目と{ $other }行目の当たりは、合わせて { $sum } = { $found }です。
reason-plus-neither = どちらの行にもない{ $terms }も入っているので、{ $total }になります。
reason-excess = 正解の長さは{ $length }なので、少なくとも{ $excess }を二重に数えています。
reason-shared = 二重に数えるのは両方の行にあるものだけなので、それは{ $terms }です。
reason-shared-none = 両方の行に共通するものはないので、二重には数えていません。
reason-shared-out = 両方の行に共通するのはそれだけなので、二重には数えていません。
reason-fills = 1回ずつ数えると { $sum }で、正解の全部です。この2行の外のものが入る余地は、もうありません。
reason-less-shared = { $terms }を二重に数えているので、実際は多くても{ $total }です。
reason-short = 正解は{ $length }なので、この2行にないものが少なくとも{ $short }必要です。
reason-neither = この2行にないもので残るのは{ $terms }だけです。
reason-neither-none = この2行にないものは、もう残っていません。
reason-just-enough = これでちょうど{ $length }です。両方の行にある{ $terms }が入っていると、二重に数えたことになり、足りなくなります。

## Supposing

reason-suppose = { $claims }と仮定します。
reason-now = この仮定のもとでは、{ $claims }はずです。
reason-then = すると、{ $claims }ことになります。
reason-impossible = これはありえないので、仮定が間違っています。
reason-too-many = ところが{ $terms }で{ $count }個になり、多すぎます。
reason-left-too-few = 残るのは{ $terms }だけで、足りません。
reason-none-left = ひとつも残りません。
reason-too-few = それでは足りません。
reason-no-symbol = { $slot }番目に置けるものがなくなります。
reason-misplaced-too-many = するとこの行の{ $terms }は、入っているのに位置が違います。ブローが{ $amount }になり、結果より多くなります。

## Cases

reason-cases = 短い理由が見つからないので、{ $rows }行目とここまでの結論に合う{ $cases }通りをすべて調べます。
reason-cases-of-facts = 短い理由が見つからないので、ここまでの結論に合う{ $cases }通りをすべて調べます。
reason-cases-listed = それは { $codes } です。
reason-cases-tried = どれも同じ結果になります。

## How to solve

button-how_to_solve = 解き方
steps-heading = 🧩 解き方
steps-legend = 各行の結果は、最初の数が「ヒット」（位置も同じ）、次の数が「ブロー」（位置が違う）で、その合計が「当たり」の数です。「〜番目」は左から数えます。各手順の下の「あり」は、入っているが位置がまだ分からないものです。
steps-end = よって、正解は { $secret } です。
reason-known-from-rows = それまでの行から、{ $claims }と分かります。
