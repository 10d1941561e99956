difficulty-easy = 簡單
difficulty-normal = 普通
difficulty-hard = 困難
title-puzzle = 你的推理題
opening-puzzle = 🧩 哪個答案符合所有線索？
puzzle-how = 你只有**一次機會**：輸入 `/猜`，或按「**猜猜看**」。
puzzle-solved = 🎉 答對了！
puzzle-wrong = 💥 不符合第 { $number } 列
puzzle-breaks =
    你的答案：{ $answer }
    如果它是謎底，{ $clue } 會是 { $would_get }，而不是 { $got }。
puzzle-given-up = 🏳️ 你放棄了這一題。
puzzle-streak = 🔥 連續答對 { $current } 題（最佳 { $best } 題）
puzzle-best-streak = 最佳紀錄：連續答對 { $best } 題
puzzle-not-reviewed = -# 你在這裡的上一局是推理題，沒有過程可以覆盤。
stakes-puzzle = 這題會算答錯，連續答對的紀錄會中斷。
in-the-way-puzzle = -# 這一題還沒作答。答完或放棄之後，才能換下一題。
button-next_puzzle = 下一題
