help-example-last-wrong = 只有最後一個不對
help-page-strategy = 攻略
strategy-opening =
    ### 怎麼開局
    我會先猜 { $guess }。先找出謎底裡有什麼，再找位置。
    之後盡量猜符合每一列的答案。但如果剩下的可能都很像，**試探**可能更好：猜一個不會中、卻能把它們分開的答案。
strategy-count = 把一列的兩個數相加，想想找到的是哪幾個。
strategy-hits = 想想一列的全對可能在哪幾位。
strategy-last = 其他選擇都排除了，剩下的那個就是答案。
strategy-compare = 兩列很像的時候，結果的差別來自改動的部分。
strategy-suppose = 別的方法都不行時，先假設一件事，看看會不會和某一列矛盾。
strategy-practice = 想練習的話，試試 `/推理`，答完再按「**看解法**」。
