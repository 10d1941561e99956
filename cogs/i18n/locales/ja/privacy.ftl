export-part = あなたのデータのパート { $number } です。続きもお送りします。
export-cut = あなたのデータのパート { $number } です。Discord の制限で、ここではこれ以上送れません。すべて受け取るには、ボットとの DM で `/プライバシー エクスポート` を使ってください。
being-deleted = ✅ 名前を消し、ランキングからも外しました。ゲームの数が多いため、削除には数分かかります。その後は最初から遊べます。
refusal-being_erased = あなたのデータはまだ削除中です。数分後にお試しください。
refusal-other_being_erased = その人のデータは削除中です。数分後にお試しください。
refusal-still_exporting = 先ほど頼まれたデータを、まだ準備しています。
