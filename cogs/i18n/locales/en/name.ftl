language-en = English
