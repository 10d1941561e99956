export-part = 데이터의 { $number }번째 파일이에요. 나머지도 곧 보낼게요.
export-cut = 데이터의 { $number }번째 파일이에요. Discord 제한 때문에 여기서는 더 보낼 수 없어요. 전부 받으려면 봇과의 DM에서 `/개인정보 내보내기` 명령어를 쓰세요.
being-deleted = ✅ 이름을 지웠고 순위표에서도 뺐어요. 게임이 많아서 모두 삭제하는 데 몇 분 걸려요. 그 뒤에는 처음부터 시작할 수 있어요.
refusal-being_erased = 아직 데이터를 삭제하고 있어요. 몇 분 뒤에 다시 해 주세요.
refusal-other_being_erased = 그 사람의 데이터를 삭제하고 있어요. 몇 분 뒤에 다시 해 주세요.
refusal-still_exporting = 앞서 요청한 데이터를 아직 준비하고 있어요.
