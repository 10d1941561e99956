## Symbols, lists and claims

colour-name = { $letter ->
    [R] 빨간색
    [Y] 노란색
    [G] 초록색
    [B] 파란색
    [O] 주황색
    [P] 보라색
    [W] 흰색
   *[K] 검은색
}
list-comma = {", "}
list-and = { $most }, { $last }
list-or = { $most }, { $last }
sentence-gap = {" "}
facts-comma = {", "}
facts-and = { $most }, { $last }
fact-in-code = { $symbols }{ $digit ->
    [2] 는
    [4] 는
    [5] 는
    [9] 는
   *[other] 은
} 정답에 { $clause ->
    [last] 있어요
   *[other] 있고
}
fact-not-in-code = { $symbols }{ $digit ->
    [2] 는
    [4] 는
    [5] 는
    [9] 는
   *[other] 은
} 정답에 { $clause ->
    [last] 없어요
   *[other] 없고
}
fact-in-slot = { $symbols }{ $digit ->
    [2] 는
    [4] 는
    [5] 는
    [9] 는
   *[other] 은
} { $slots }번 { $clause ->
    [last] 자리예요
   *[other] 자리이고
}
fact-not-in-slot = { $symbols }{ $digit ->
    [2] 는
    [4] 는
    [5] 는
    [9] 는
   *[other] 은
} { $slots }번 자리가 { $clause ->
    [last] 아니에요
   *[other] 아니고
}
fact-at-least = { $symbols }{ $digit ->
    [2] 는
    [4] 는
    [5] 는
    [9] 는
   *[other] 은
} { $times }개 { $clause ->
    [last] 이상이에요
   *[other] 이상이고
}
fact-at-most = { $symbols }{ $digit ->
    [2] 는
    [4] 는
    [5] 는
    [9] 는
   *[other] 은
} 많아야 { $times }{ $clause ->
    [last] 개예요
   *[other] 개이고
}
reason-amount = { $unit ->
    [hits] 스트라이크 { $count }개
   *[symbols] { $count }개
}
reason-copy = { $nth }번째 { $symbol }
reason-symbol-in-slot = { $slot }번 자리의 { $symbol }
reason-nothing = (없음)
untried = 아직 안 써 본 것: { $symbols }

## A step

technique-count = 개수 세기
technique-hits = 스트라이크
technique-last = 남은 하나
technique-compare = 비교
technique-suppose = 가정
technique-cases = 모두 따지기
step-line = { $technique }: { $text }
step-row = { $row }번 줄: { $clue }
known-in = 있음: { $symbols }
known-out = 없음: { $symbols }
reason-known = 앞에서 봤듯이 { $claims }.
reason-so = 그래서 { $claims }.

## Counting what one row finds

reason-finds = { $row }번 줄은 { $found }를 찾았어요.
reason-finds-none = { $row }번 줄은 하나도 못 찾았어요.
reason-finds-all = { $row }번 줄이 { $length }를 모두 찾았으니, 정답에 다른 것은 없어요.
reason-lacks = { $row }번 줄은 { $found }를 찾았어요. 정답은 { $length }이니, 나머지 { $lacked }는 이 줄 밖에서 채워야 해요.
reason-length = 정답의 길이는 { $length }예요.
reason-have-all = 그것은 이미 나온 것({ $terms })이에요.
reason-no-more = { $sum ->
    [found] 이 줄의 나머지(같은 것의 두 번째 포함)도 정답에 있었다면 더 많이 찾았을 거예요.
    [lacked] 이 줄 밖의 것은 더 들어갈 자리가 없어요.
    [hits] 다른 자리는 스트라이크일 수 없어요.
   *[length] 다른 것은 더 들어갈 자리가 없어요.
}
reason-have-some = 그중 이미 아는 것: { $terms }.
reason-would-overfill = { $terms }까지 있으면 { $total }가 되어 너무 많아요.
reason-left = 남는 것은 { $terms }뿐이에요.
reason-takes-all = 그러려면 { $terms } 모두 필요해요.
reason-others = { $symbol } 말고는 { $terms }뿐이라 많아야 { $most }예요.
reason-rest = 나머지를 채울 것은 { $terms }뿐이에요.
reason-only-copies = 그럴 수 있는 것은 { $terms }뿐이에요.

## Hits

reason-hits = { $row }번 줄은 스트라이크가 { $hits ->
    [0] 없어요
   *[other] { $hits }개예요
}.
reason-no-hit-in = { $slots }는 스트라이크가 아니에요.
reason-slot-because = { $slot }번 자리({ $why })
reason-slot-clash = { $slot }번 자리(이 줄에는 { $symbol }, 하지만 정답에서 { $why })
reason-slots = { $slots }번 자리
reason-misplaced = { $row }번 줄은 볼이 { $misplaced }예요.
reason-misplaced-none = { $row }번 줄은 볼이 없어요.
reason-misplaced-have = 이 줄에서 { $terms }의 경우 자리가 틀렸으니 그것이 볼이고, 다른 볼은 없어요.
reason-hit-or-out = 그러면 이 줄에서 { $term }의 경우, 스트라이크이거나 아예 정답에 없어야 해요.
reason-not-a-hit = 그러니 스트라이크는 아니에요.

## Last place

reason-last-symbol = { $slot }번 자리에 올 수 있는 것은 { $symbol }뿐이에요.
reason-last-slot = { $symbol }의 경우 들어갈 곳은 { $slots }번 자리뿐이에요.
reason-taken = { $slots }번 자리는 이미 찼어요.
reason-used-up = 더 놓을 것이 없어요.
reason-no-slot = { $symbol }의 경우 들어갈 곳이 없어요.

## Comparing two rows

reason-swaps = 순서를 무시하면 { $row }번 줄은 { $lost } 대신 { $gained }의 구성이고, { $found }를 찾았어요.
reason-changes = { $row }번 줄은 { $slots }번 자리만 바꿨는데 스트라이크가 { $hits }개예요.
reason-gains = { $new }번 줄에 새로 들어온 것은 많아야 { $most }({ $terms })예요.
reason-gains-none = { $new }번 줄에 새로 들어온 것은 하나도 맞지 않아요.
reason-loses = { $old }번 줄의 { $least }는 { $terms } 덕분인데, { $new }번 줄에는 그것이 없어요.
reason-kept = { $old }번 줄로 보아, 두 줄에 공통인 부분은 많아야 { $kept }예요.
reason-at-best = { $new }번 줄의 수({ $sum })는 모든 부분이 최대일 때만 나와요. 그러면 공통 부분이 정확히 { $kept }이고, { $old }번 줄에서 그 밖에 바뀐 것에는 남는 몫이 없어요.
reason-together = { $one }번 줄과 { $other }번 줄이 찾은 것은 합쳐서 { $sum } = { $found }예요.
reason-plus-neither = 두 줄에 없는 { $terms }도 정답에 있으니 { $total }가 돼요.
reason-excess = 정답의 길이는 { $length }뿐이니 적어도 { $excess }를 두 번 센 거예요.
reason-shared = 두 줄에 다 있는 것만 두 번 셀 수 있으니, 그것은 { $terms }뿐이에요.
reason-shared-none = 두 줄에 겹치는 것이 없으니 두 번 센 것도 없어요.
reason-shared-out = 두 줄에 겹치는 것은 그뿐이니 두 번 센 것은 없어요.
reason-fills = 한 번씩만 세면 { $sum }로 정답 전체예요. 두 줄 밖의 것은 더 들어갈 자리가 없어요.
reason-less-shared = { $terms }의 경우 두 번 셌으니 실제로는 많아야 { $total }예요.
reason-short = 정답은 { $length }이니 두 줄에 없는 것이 적어도 { $short } 필요해요.
reason-neither = 두 줄에 없는 것 중 남은 것은 { $terms }뿐이에요.
reason-neither-none = 두 줄에 없는 것은 이제 남지 않았어요.
reason-just-enough = 이래야 겨우 { $length }가 돼요. 두 줄에 다 있는 것({ $terms })이 정답에 있다면 두 번 센 셈이라 모자라요.

## Supposing

reason-suppose = 한번 가정해 봐요: { $claims }.
reason-now = 이 가정 아래에서는 { $claims }.
reason-then = 그러면 { $claims }.
reason-impossible = 그럴 수는 없으니 가정이 틀렸어요.
reason-too-many = 그런데 지금은 { $count }개라 너무 많아요: { $terms }.
reason-left-too-few = 남는 것은 { $terms }뿐이라 모자라요.
reason-none-left = 하나도 남지 않아요.
reason-too-few = 그러면 자리가 모자라요.
reason-no-symbol = { $slot }번 자리에 올 것이 없어요.
reason-misplaced-too-many = 그러면 이 줄에서 정답에 있지만 자리가 틀린 것({ $terms })이 { $amount }가 되어, 결과의 볼보다 많아요.

## Cases

reason-cases = 짧은 이유가 없어서, { $rows }번 줄과 지금까지의 결론에 맞는 후보 { $cases }개를 모두 따져 봐요.
reason-cases-of-facts = 짧은 이유가 없어서, 지금까지의 결론에 맞는 후보 { $cases }개를 모두 따져 봐요.
reason-cases-listed = 후보: { $codes }.
reason-cases-tried = 결과가 모두 같아요.

## How to solve

button-how_to_solve = 풀이 보기
steps-heading = 🧩 풀이
steps-legend = 각 줄 결과의 앞 수는 스트라이크(자리까지 맞음), 뒤 수는 볼(자리가 다름)이고, 둘의 합이 그 줄이 ‘찾은’ 개수예요. 자리는 왼쪽부터 세어요. 단계 아래의 ‘있음’은 정답에 있지만 자리를 아직 모르는 것이에요.
steps-end = 그래서 정답은 { $secret }!
reason-known-from-rows = 앞의 줄들을 보면 { $claims }.
