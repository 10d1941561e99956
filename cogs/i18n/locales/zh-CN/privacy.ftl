export-part = 这是你的数据的第 { $number } 部分，后面还有。
export-cut = 这是你的数据的第 { $number } 部分。受 Discord 限制，这里不能再发了。想获取完整数据，请在和我的私信里使用 `/隐私 导出`。
being-deleted = ✅ 你的昵称已删除，也已从排行榜中移除。游戏记录较多，需要几分钟才能删完，之后就可以重新开始。
refusal-being_erased = 你的数据还在删除中，请过几分钟再试。
refusal-other_being_erased = 对方的数据正在删除中，请过几分钟再试。
refusal-still_exporting = 你刚才申请的数据还在导出中。
