language-ja = 日本語
