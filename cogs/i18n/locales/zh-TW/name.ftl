language-zh-TW = 繁體中文
