## Hints

hint-question = 💡 **힌트를 보면 기록에 영향이 있어요.**
hint-costs-rank = - { $whose ->
    [everyone] 모두에게 랭크 제외 게임이 되어, 누가 맞혀도 랭크 승리가 아니에요.
   *[own] 랭크 제외 게임이 되어, 맞혀도 랭크 승리가 아니에요.
}
hint-costs-average = - 몇 번 만에 맞히든 평균 횟수 순위에는 **{ $guesses }**회로 기록돼요.
button-show_hint = 힌트 보기
hint-try = 💡 추천: { $guess }
hint-certain = 모든 단서에 맞는 답은 이것뿐이에요.
hint-left = 후보가 **{ $left }**개 남았어요.
hint-can-win = 모든 단서에 맞으니 정답일 수도 있어요.
hint-probe = **탐색용** 수예요. 정답일 수는 없지만 후보를 잘 좁혀 줘요. 정답을 노린다면 { $possible } 쪽이 가장 좋아요.
hint-splits = 이렇게 하면 후보가 평균 약 { $average }개, 많아야 { $worst }개 남아요.
hint-optimal = 최선의 수예요. 평균적으로 이보다 빨리 맞히는 수는 없어요.
hint-best-found = 제가 찾은 것 중에는 가장 좋지만, 최선이라고 장담할 수는 없어요.
hint-to-finish = 지금부터 최선의 수만 두면 평균 { $guesses }회가 더 걸려요.
hint-unranks = -# 힌트를 써서 이 게임은 랭크에서 제외돼요.
sampled = -# 경우의 수가 너무 많아서 일부만 살펴봤어요.
figures-ignore-evil = -# 평균과 확률은 정답이 바뀌지 않을 때 기준이에요. 악마 모드에서는 정답이 도망 다녀요.
refusal-still_thinking = 방금 요청을 아직 계산 중이라 이번 요청은 실행하지 않았어요. 잠시 후 다시 해 주세요.

## A review's verdict

review-skill = 🎓 실력 { $skill }
review-game = 도전: { $player }, 정답: { $secret }
review-estimated = -# 이 게임은 정확히 계산할 수 없어서 추정치예요.
sum-par = 기준: 최선의 수일 때 평균
sum-skill = 실력: { $lost ->
    [nothing] 손해 없음
    [little] 손해 0.01 미만
   *[some] 선택으로 본 손해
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

## The move to learn from

lesson-flawless = ⭐ 완벽해요! 모두 최선의 수
lesson-none = ✅ 뚜렷한 실수는 없어요
lesson-guess = 💡 아쉬운 건 { $turn }번째 추측
lesson-ignored = { $guess }: 정답일 수 없는 수였어요. 이게 정답이라면 { $turn }번째 추측 { $earlier }의 결과는 { $got } 대신 { $would_get }이어야 해요.
lesson-known = 그때 이미 후보는 { $better } 하나뿐이었어요.
lesson-leaves-fewer = { $better } 쪽이 더 좋았어요. 후보가 평균 { $fewer }개만 남는데, 이 추측은 { $more }개가 남아요.
lesson-could-win = { $better } 쪽이 더 좋았어요. 바로 맞힐 가능성이 있었거든요.
lesson-splits-better = { $better } 쪽이 더 좋았어요. 평균적으로 더 빨리 맞혀요.
lesson-mind-the-clues = 이미 후보에서 빠진 답을 내서 { $guesses }번 손해를 봤어요. 추측하기 전에 앞의 결과와 하나씩 맞춰 보세요.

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
step-ignored = { $turn }번째 결과와 맞지 않아요.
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
    추측할 때마다 남은 후보 수
    🟠 이번 게임 · 🟦 최선의 수
chart-alt = 추측할 때마다 남은 후보 수 그래프. 이번 게임: { $player }. 최선의 수: { $engine }.

## Recent skill, in /stats

stats-skill = 최근 실력: **{ $skill }** (최근 { $games }판)
stats-skill-before = -# { $change ->
    [up] 📈 이전 { $games }판의 { $skill }에서 상승
    [down] 📉 이전 { $games }판의 { $skill }에서 하락
   *[same] 이전 { $games }판과 같음
}
stats-skill-pending = 최근 실력: 계산 중…
