photo-choose = 照片
photo-straightened = 图片中的盘面（已校正）
photo-whole = 你的图片
photo-frame = 调整四角
photo-next-unsure = 下一个标记格
photo-corner = 角{ $number }
photo-drag = 把四个角拖到盘面的四角，或用方向键移动。
photo-read = 识别盘面
photo-cancel = 取消
photo-unsure = 请对照图片核对标出的{ $count }个格子。
photo-entries = 图片中已填的数字会一并导入。

photo-no-grid = 这张图片中没有找到完整的9×9、6×6或4×4盘面。
photo-illegible = 这张图片中能看清的数字太少。
photo-cages = 这个盘面带有杀手数独的虚线框，无法从图片中识别。
photo-undecodable = 此浏览器无法将该文件作为图片打开。请改用JPEG或PNG。
photo-too-large = 图片太大。上限为40 MB、6500万像素。
photo-no-reader = 图片识别未能运行。如果当前离线，请联网后重试。
