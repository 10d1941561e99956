export-part = データのパート{ $number }です。続きも送ります。
export-cut = データのパート{ $number }です。Discord の制限で、ここではこれ以上送れません。すべて受け取るには、ボットとの DM で `/プライバシー エクスポート` を使ってください。
being-deleted = ✅ 名前を削除し、ランキングからも外しました。ゲームの記録が多いため、すべて消えるまで数分かかります。そのあとは、また最初から遊べます。
refusal-being_erased = データをまだ削除しています。数分後にもう一度お試しください。
refusal-other_being_erased = その人のデータは削除中です。数分後にもう一度お試しください。
refusal-still_exporting = 先ほどのエクスポートをまだ処理しています。
