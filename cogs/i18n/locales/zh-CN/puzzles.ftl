difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
title-puzzle = 你的推理题
opening-puzzle = 🧩 哪个组合符合所有线索？
puzzle-how = 你只有**一次机会**：输入 `/猜`，或点“**猜一下**”。
puzzle-solved = 🎉 答对了！
puzzle-wrong = 💥 不符合第 { $number } 行
puzzle-breaks =
    你的答案：{ $answer }
    如果它是正确答案，{ $clue } 会是 { $would_get }，而不是 { $got }。
puzzle-given-up = 🏳️ 你放弃了这一题。
puzzle-streak = 🔥 连续答对 { $current } 题（最佳 { $best } 题）
puzzle-best-streak = 最佳记录：连续答对 { $best } 题
puzzle-not-reviewed = -# 你在这里的上一局是推理题，没有过程可以复盘。
stakes-puzzle = 这题会算答错，连续答对的记录会中断。
in-the-way-puzzle = -# 这一题还没作答。答完或放弃之后，才能换下一题。
button-next_puzzle = 下一题
