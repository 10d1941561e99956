difficulty-easy = 쉬움
difficulty-normal = 보통
difficulty-hard = 어려움
title-puzzle = 내 퍼즐
opening-puzzle = 🧩 모든 단서에 맞는 답은?
puzzle-how = 기회는 **한 번**뿐이에요. `/추측`을 쓰거나 **추측하기**를 누르세요.
puzzle-solved = 🎉 정답!
puzzle-wrong = 💥 { $number }번 줄과 맞지 않아요
puzzle-breaks =
    내 답: { $answer }
    이게 정답이라면 { $clue }의 결과는
    { $got } 대신 { $would_get } 쪽이어야 해요.
puzzle-given-up = 🏳️ 이 퍼즐을 포기했어요.
puzzle-streak = 🔥 { $current }문제 연속 정답 (최고 { $best })
puzzle-best-streak = 최고 기록: { $best }문제 연속 정답
puzzle-not-reviewed = -# 지난 게임은 퍼즐이라 복기할 추측이 없어요.
stakes-puzzle = 오답으로 처리되어 연속 정답 기록이 끊겨요.
in-the-way-puzzle = -# 아직 풀지 않은 퍼즐이에요. 답을 내거나 포기하면 다음 문제를 받을 수 있어요.
button-next_puzzle = 다음 문제
