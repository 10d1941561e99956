language-ko = 한국어
