## Hints

hint-question = 💡 **힌트를 보면 기록에 영향이 있어요.**
hint-costs-rank = - { $whose ->
    [everyone] 이 판은 누가 맞혀도 랭킹에 반영되지 않아요.
   *[own] 이 판은 맞혀도 랭킹에 반영되지 않아요.
}
hint-costs-average = - 몇 번 만에 맞히든 평균 횟수 순위에는 **{ $guesses }**회로 기록돼요.
button-show_hint = 힌트 보기
hint-try = **추천** { $guess }
hint-left = 💡 남은 후보 { $left }개
hint-can-win = 모든 단서에 맞으니 정답일 수도 있어요.
hint-last-turn = 마지막 기회예요. 맞힐 확률은 { $left }분의 1이고, 이보다 높은 수는 없어요.
hint-probe = **탐색용** 수예요. 정답일 수는 없지만, 어떤 결과가 나와도 후보 { $left }개가 { $most }개 이하로 줄어요.
hint-fillers = 알아보려는 것: { $tested }. 정답에 없지만 자리만 채우는 것: { $fillers }.
hint-best-possible = 정답을 노린다면 { $possible } 쪽이 가장 좋아요.
hint-nothing-new = { $row }번 줄로 있는지 없는지나 자리가 새로 확실해진 { $symbols ->
    [colours] 색은
   *[digits] 숫자는
} 없어요.
hint-optimal = 최선의 수예요. 평균적으로 이보다 빨리 맞히는 수는 없어요.
hint-best-found = 제가 찾은 것 중에는 가장 좋지만, 최선이라고 장담할 수는 없어요.
hint-to-finish = 지금부터 최선의 수만 두면 평균 { $guesses }회가 더 걸려요.
hint-unranks = -# 힌트를 써서 이 게임은 랭크에서 제외돼요.
sampled = -# 경우의 수가 너무 많아서 일부만 살펴봤어요.
figures-ignore-evil = -# 평균과 확률은 정답이 바뀌지 않을 때 기준이에요. 악마 모드에서는 정답이 도망 다녀요.
refusal-still_thinking = 방금 요청을 아직 계산 중이라 이번 요청은 실행하지 않았어요. 잠시 후 다시 해 주세요.

## A review's verdict

review-skill = 🎓 실력 { $skill } (100점 만점)
review-ungraded = 🎓 복기
review-game = 도전: { $player }, 정답: { $secret }
review-hinted = 💡 힌트를 쓴 게임
review-given-up = 🏳️ 포기로 끝난 게임
review-left = ⏳ 도중에 끝난 게임
marks-legend =
    ✅ 좋음 · 🤔 손해 · ❌ 큰 손해
    🎯 정답
button-details = 자세히
details-heading = 📊 숫자로 보는 게임
review-estimated = -# 이 게임은 정확히 계산할 수 없어서 추정치예요.
sum-par = 기준: 최선의 수일 때 평균
sum-cost = 손해: { $lost ->
    [nothing] 없음
    [little] 0.01 미만
   *[some] 선택 때문에 늘어난 횟수
}
sum-luck = { $mode ->
    [evil] 정답이 도망 다닌 영향
   *[other] 운: { $fortune ->
        [good] 좋았음
        [bad] 나빴음
       *[even] 보통
    }
}
sum-to-go = 정답까지 모자란 횟수
sum-played = 실제 횟수

verdict-flawless = ⭐ 완벽해요! 모두 최선의 수
verdict-no-mistake = ✅ 뚜렷한 실수는 없어요
verdict-none-costly = ✅ 눈에 띄는 손해는 없어요
verdict-costly = 🤔 { $guesses }번 중 { $costly }번 손해를 봤어요
verdict-won-by-luck = 🎯 마지막 수는 맞았지만 도박이었어요

## The move to learn from

lesson-broke = **{ $turn }번째 추측은 { $row }번 줄과 어긋나요** (손해 { $cost }회).
lesson-told-little = **{ $turn }번째 추측은 얻는 정보가 적었어요** (손해 { $cost }회). 후보가 { $after }개 남았어요.
lesson-gamble = **통했지만 도박이었어요**. { $turn }번째 추측으로 후보가 { $after }개만 남았지만, 평균적으로는 { $cost }회 손해예요.
lesson-won-by-luck = **맞혔지만 도박이었어요**. 마지막 수가 맞을 확률은 { $before }분의 1이었고, 평균적으로는 { $cost }회 손해예요.
lesson-not-best = **{ $turn }번째 추측은 최선이 아니었어요** (손해 { $cost }회).
lesson-codes-before = 그때 남아 있던 후보: { $codes }
lesson-codes-after = 가려내지 못한 후보: { $codes }
why-broke = 정답이 { $guess }일 경우 { $row }번 줄에 { $got } 대신 { $would_get } 결과가 나와야 해요.
why-leaves-more = { $guess } 쪽은 후보가 평균 { $more }개 남지만, 가장 좋은 수는 { $fewer }개만 남아요.
why-leaves-harder = 가장 좋은 수에 비해 { $guess } 뒤에 남는 후보는 평균적으로 가려내는 데 더 오래 걸려요.

## Try again

why-only-one-fits = { $better } 쪽은 앞의 모든 줄에 맞지만 { $worse } 쪽은 맞지 않아요.
why-one-leaves-more = { $worse } 쪽은 후보가 평균 { $more }개 남지만, { $better } 쪽은 { $fewer }개만 남아요.
why-one-leaves-harder = { $better }에 비해 { $worse } 뒤에 남는 후보는 평균적으로 가려내는 데 더 오래 걸려요.
button-try_again = 다시 해 보기
form-try_again = 다시 해 보기
again-ask = { $turn }번째 추측: { $guess }. 대신 무엇을 내 볼까요?
again-verdict = { $change ->
    [best] ⭐ 더 좋은 수는 못 찾았어요
    [better] 📈 전보다 좋아요
    [worse] 📉 전보다 나빠요
   *[same] ➖ 전과 비슷해요
}
again-new = 이번 { $guess }: 손해 { $cost }
again-old = 원래 { $guess }: 손해 { $cost }
again-best = 💡 제 추천: { $guess }
again-as-good = 제 추천({ $guess })만큼 좋아요.
again-wins = 🎯 이게 정답이라 바로 맞혔을 거예요. 다만 손해 계산과는 상관없어요.
again-does-not-win = 이 수로는 그 차례에 맞히지 못했을 거예요.
again-no-hindsight = 결과론이 아니라 그때까지의 단서만으로 평가해요. 손해는 최선의 수보다 평균적으로 더 걸리는 횟수예요.

## Guess by guess

step-numbers = 후보 { $before } → { $after }{ $luck ->
    [lucky] {" "}(행운)
    [unlucky] {" "}(불운)
   *[even] {""}
} · 실력 { $skill }
step-no-loss = { $known ->
    [exactly] { $guess ->
        [probe] 최선의 탐색, 손해 없음
       *[code] 최선의 수, 손해 없음
    }
   *[roughly] 더 좋은 수를 찾지 못했어요.
}
step-cost = { $known ->
    [exactly] 손해
   *[roughly] 추정 손해
}: { $size ->
    [tiny] 0.01회 미만
   *[plain] { $loss }회
}
step-too-close = 추정 오차 범위 안이에요.
step-ignored = { $turn }번 줄과 어긋나요.
step-better = { $guess ->
    [other-probe] 더 좋은 탐색: { $better }
    [probe] 더 좋은 수: { $better } (탐색)
   *[code] 더 좋은 수: { $better }
}
review-legend =
    후보: 단서에 맞는 답의 개수
    손해: 최선의 수보다 평균적으로 더 걸리는 횟수
    실력: 손해가 없으면 100, 1회 손해면 0
    탐색: 정답은 아니지만 후보를 좁히는 수
chart-legend =
    🟠 추측할 때마다 남은 후보 수
    🟦 가장 좋은 수라면 평균적으로 남는 수
chart-alt = 추측할 때마다 남은 후보 수 그래프. 이번 게임: { $player }. 매번 가장 좋은 수를 뒀을 때 평균: { $engine }.

## Recent skill, in /stats

stats-skill = 최근 실력: **{ $skill }** (최근 { $games }판)
stats-broken-rows = ↳ 단서와 어긋나 손해 본 추측: { $guesses }번 중 **{ $broken }**번
stats-trend = ↳ 최근 { $games }판 동안 { $direction ->
    [up] 상승세 📈
    [down] 하락세 📉
   *[level] 뚜렷한 변화 없음
}
stats-skill-pending = 최근 실력: 계산 중…
stats-chart = 주별 실력
stats-chart-legend = 날짜는 그 주의 월요일(월-일)이에요. 주마다 마지막 20판까지 반영해요.
stats-chart-alt = 주별 실력 그래프. { $weeks }.
