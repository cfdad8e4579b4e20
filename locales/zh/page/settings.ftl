settings-title = 设置
setting-digit-first = 先选数字
setting-digit-first-about = 先选一个数字，再点要填入的格子。
setting-automatic = 自动候选数
setting-automatic-about = 每格都显示候选数，你只需排除。
setting-mistakes = 立即显示错误
setting-mistakes-about = 算作辅助，该局不计入最佳用时。
setting-expert = 高级工具
setting-expert-about = 角标、格子与笔记涂色，以及书签。
setting-centred = 笔记居中
setting-theme = 主题
theme-name =
    { $theme ->
        [light] 浅色
        [dark] 深色
       *[system] 跟随系统
    }
setting-timer = 显示计时器
setting-language = 语言
setting-language-automatic = 自动
language-not-loaded = 未能加载{ $name }。请检查网络连接，然后刷新页面。
setting-shapes = 用图形代替数字
setting-shapes-about = 用于4 × 4和6 × 6的盘面及练习纸，需要数字的规则除外。
