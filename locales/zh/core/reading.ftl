read-too-large = 内容超过了{ $megabytes } MB的上限，请拆成几个较小的部分。
read-empty = 没有可读取的内容。请粘贴题目，或选择含有题目的文件。
read-not-text = 这不是UTF-8编码的纯文本。请复制单元格后粘贴，或另存为UTF-8编码的CSV或文本文件。
read-no-puzzle = 没有找到题目。请把所有格子写成一行，或按盘面逐行书写，未填的格子用英文句点或0表示。
read-clash = 第{ $puzzle }题违反了规则。{ $clash }请修改其中一个。
read-cell-count = 文本第{ $line }行的题目有{ $cells }格，但应为81格（或16、36、144、256格）。请检查是否有遗漏或多余的格子。
read-uneven-line = 文本第{ $line }行的格子分组长短不一，可能混入了多余的数。请删去字符之间的空格。
read-lone-row = 文本第{ $line }行不属于任何完整的盘面。请把它并入所属盘面，或将其删除。
read-row-length = 文本第{ $line }行：盘面第{ $row }行有{ $cells }格，但应为{ $needed }格。请检查是否有遗漏或多余的格子。
read-shape = 从文本第{ $line }行开始的盘面宽{ $columns }格、高{ $rows }格，但宽和高应同为4、6、9、12或16。请检查是否有遗漏或多余的行，空行也算一行。
read-stack = 从文本第{ $line }行起有{ $rows }行，每行{ $columns }格，无法分成完整的盘面。请检查是否有遗漏或多余的行，并在每个盘面后加一个空行。
read-symbol = 文本第{ $line }行：盘面{ $at }是{ $symbol }，不是{ $size }题目的有效数字。未填的格子请用英文句点表示。
read-quoted = “{ $text }”
read-other-text = 其他文字
read-ambiguous-zero = 文本第{ $line }行的题目既有0又有其他占位符，无法判断0是占位符还是数字。请把未填的格子都写成英文句点，数字从1开始。
read-ambiguous-edges = 从文本第{ $line }行开始的盘面有多余的空行或空列，无法判断哪些属于题目。请删去多余的部分。
read-ambiguous-number = 文本第{ $line }行的数可能是标题，也可能是题目的一行。如果是标题，请将其删除；否则请删去盘面前后的空行。
read-ambiguous-size = 从文本第{ $line }行开始的16行可能是一道16x16题目，也可能是16道4x4题目。如果是4x4，请在每道题后加一个空行。
read-ambiguous-link = 文本第{ $line }行的链接含有两道不同的题目。请只粘贴你想要的那一道。
read-empty-link = 文本第{ $line }行的链接不含题目，本游戏也不会打开链接。请直接复制题目。
read-solo-seed = 文本第{ $line }行的Solo ID是随机种子。请在Solo中改为复制Game → Specific下的ID。
read-solo-length = 文本第{ $line }行的Solo ID有{ $cells }格，但应为{ $needed }格。请重新完整复制。
read-undecoded = 文本第{ $line }行有些字符不是UTF-8编码。请把文件另存为UTF-8，或直接粘贴文本。
read-line = 文本第{ $line }行的题目无法使用。{ $fault }
read-side = 文本第{ $line }行的题目宽{ $side }格，但应为4、6、9、12或16格。
read-rule = 文本第{ $line }行的题目含有本游戏不支持的规则：“{ $name }”。
read-lone-rule = 文本第{ $line }行的规则前面没有完整的题目。请把规则紧接在最后一格之后，或写在下一行。
read-lone-solution = 文本第{ $line }行是一份答案，但无法读取它的题目。请改为复制题目的已知数。
read-one-diagonal = 文本第{ $line }行的题目只有一条对角线，而本游戏只支持同时使用两条。
read-open-cage = 文本第{ $line }行的题目含有未标出和的虚线框，本游戏不支持。
read-no-boxes = 文本第{ $line }行的题目含有不属于任何宫或区域的格子，本游戏不支持。
read-cut-short = 文本第{ $line }行的链接似乎不完整。请重新完整复制。
read-damaged =
    { $source ->
        [Exchange] 文本第{ $line }行的Sudoku Exchange链接已损坏或不完整。请重新完整复制。
        [FPuzzles] 文本第{ $line }行的f-puzzles链接已损坏或不完整。请重新完整复制。
        [Maker] 文本第{ $line }行的Sudoku Maker链接已损坏或不完整。请重新完整复制。
        [SudokuPad] 文本第{ $line }行的SudokuPad链接已损坏或不完整。请重新完整复制。
        [Ipuz] 文本第{ $line }行：ipuz文件已损坏、不完整，或者不是数独。
        [Killer] 文本第{ $line }行的杀手数独代码已损坏或不完整。请重新完整复制。
        [OpenSudoku] 文本第{ $line }行：OpenSudoku文件中有一局游戏已损坏或不完整。请重新导出。
        [Solo] 文本第{ $line }行：Solo ID中的区域或虚线框已损坏或不完整。请重新完整复制。
       *[Wiki] 文本第{ $line }行的SudokuWiki链接已损坏或不完整。请重新完整复制。
    }
read-unread =
    { $source ->
        [Coach] 文本第{ $line }行的题目是sudoku.coach的专用格式，无法读取。请改为从那里复制题目的81个数字。
        [Sukaku] 文本第{ $line }行的题目是Sukaku，给出的是候选数而非已知数，无法读取。请改为复制题目的已知数。
       *[Wiki] 文本第{ $line }行的SudokuWiki链接属于无法读取的题型。该网站的链接只支持Sudoku和Sudoku X。
    }
