help-example-last-wrong = 只有最后一个不对
help-page-strategy = 攻略
strategy-opening =
    ### 怎么开局
    我会先猜 { $guess }。先找出答案里有什么，再找位置。
    之后尽量猜符合每一行的组合。但如果剩下的可能都很像，**试探**可能更好：猜一个不会中、却能把它们分开的组合。
strategy-count = 把一行的两个数相加，想想找到的是哪几个。
strategy-hits = 想想一行的全对可能在哪几位。
strategy-last = 其他选择都排除了，剩下的那个就是对的。
strategy-compare = 两行很像的时候，结果的差别来自改动的部分。
strategy-suppose = 别的方法都不行时，先假设一件事，看看会不会和某一行矛盾。
strategy-practice = 想练习的话，试试 `/推理`，答完再点“**看解法**”。
