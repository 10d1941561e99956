export-part = 这是你的数据的第 { $number } 部分，后面还有。
export-cut = 这是你的数据的第 { $number } 部分。Discord 不允许我在这里再发更多了，想拿到完整的数据，请私信我并使用 `/隐私 导出`。
being-deleted = ✅ 你的名字已经移除，排行榜上也没有你了。游戏记录很多，要几分钟才能删完，之后就能从头开始。
refusal-being_erased = 你的数据还在删除中，请过几分钟再试。
refusal-other_being_erased = 对方的数据正在删除中，请过几分钟再试。
refusal-still_exporting = 你刚才要的数据还在导出中。
