library-title = 我的游戏
library-empty = 没有未完成的游戏。只要走过一步，游戏就会保存在这里。
library-list = 已保存的游戏
library-solved = 已完成
library-clear-solved = 清除已完成
library-view = 查看
library-safekeeping = 游戏只保存在这个浏览器中。如果七天没有访问，Safari会将其清除，除非你已把本游戏添加到主屏幕。主屏幕上的应用有独立的存储空间，请先在这里备份，再到那里恢复。
library-unclear = 恢复已完成
library-checking = 部分游戏仍在检查中。
library-newer = 有{ $count }局游戏由较新的版本保存，需在该版本中打开。
library-more = 显示更多
library-aside = 有{ $count }个无法打开的存档已单独保留，每次备份都会包含在内。
library-back-up = 备份到文件
library-restore = 从文件恢复
library-delete = 删除
library-bring-back = 恢复
library-vanished = 这局游戏已不存在。
library-deleted = 已删除。关闭此列表前还可以恢复。
library-brought-back = 已恢复。
library-begun-again = 这道题后来又重新开始了，所以删除的那局无法恢复。
library-open-stays = 盘面上的这一局仍在使用，所以未清除。
library-cleared = 已清除{ $count }局已完成的游戏，统计数据仍会保留。

library-about = { $progress } · { $time } · { $when }
library-about-untimed = { $progress } · { $when }
library-when-deleted = 已删除
library-when-open = 当前游戏
minutes-ago =
    { $minutes ->
        [0] 刚刚
       *[other] { $minutes }分钟前
    }
hours-ago = { $hours }小时前
days-ago = { $days }天前

backup-made = 正在下载备份，其中有{ $games }局游戏以及你的统计和设置。
backup-foreign = 该文件不是本游戏的备份。
backup-newer = 该备份来自本游戏的较新版本。
backup-restored = 已恢复{ $games }局游戏。
backup-kept = 有{ $games }局游戏原本就在。
backup-begun-again = 有{ $games }局游戏未恢复，因为同一道题已重新开始。删除新的那局后即可恢复。
backup-unstored = 另有{ $games }局无法存储，离开本页后就会丢失。
backup-statistics = 备份中的完成记录已计入你的统计。
backup-collections = 备份中的题集可在“导入”中找到。
backup-settings = 已应用备份中的设置。
backup-aid = “立即显示错误”现已开启，这算作使用辅助。
backup-rest = 其他数据也已恢复，例如“每日数独”“学习”“导入”或“打印”中的进度。
backup-partly-unstored = 统计等其他数据未能全部存储。
backup-skipped = 已跳过{ $lines }行损坏或来自较新版本的内容。
backup-truncated = 文件不完整。
