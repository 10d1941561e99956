language-zh-CN = 简体中文
