export-part = 這是你的資料的第 { $number } 部分，後面還有。
export-cut = 這是你的資料的第 { $number } 部分。Discord 不讓我在這裡再傳更多了，想拿到完整的資料，請私訊我並使用 `/隱私 匯出`。
being-deleted = ✅ 你的名字已經移除，排行榜上也沒有你了。遊戲紀錄很多，要幾分鐘才刪得完，之後就能從頭開始。
refusal-being_erased = 你的資料還在刪除中，請過幾分鐘再試。
refusal-other_being_erased = 對方的資料正在刪除中，請過幾分鐘再試。
refusal-still_exporting = 你剛才要的資料還在匯出中。
