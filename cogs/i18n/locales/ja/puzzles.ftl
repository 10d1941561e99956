difficulty-easy = かんたん
difficulty-normal = ふつう
difficulty-hard = むずかしい
title-puzzle = あなたのパズル
opening-puzzle = 🧩 手がかりに合う正解は？
puzzle-how = 回答は**1回だけ**。`/予想` か「**予想する**」で答えてください。
puzzle-solved = 🎉 正解！
puzzle-wrong = 💥 { $number }行目と合いません
puzzle-breaks =
    あなたの答え：{ $answer }
    これが正解なら、{ $clue } は { $got } ではなく { $would_get } になります。
puzzle-given-up = 🏳️ このパズルをギブアップしました。
puzzle-streak = 🔥 { $current }問連続正解（最高{ $best }問）
puzzle-best-streak = 最高記録：{ $best }問連続正解
puzzle-not-reviewed = -# 直前のゲームはパズルなので、振り返る予想がありません。
stakes-puzzle = 不正解として扱われ、連続正解が途切れます。
in-the-way-puzzle = -# このパズルがまだ残っています。答えるかギブアップすると、次の問題に進めます。
button-next_puzzle = 次の問題
