cell-given = الصف { $row }، العمود { $column }، { $digit }، معطى
cell-filled = الصف { $row }، العمود { $column }، { $digit }
cell-empty = الصف { $row }، العمود { $column }، فارغة
cell-notes = الملاحظات { $digits }
cell-candidates = الاحتمالات { $digits }
cell-wrong = خطأ
cell-corner = علامات الزاوية { $digits }
colour-name =
    { $colour ->
        [1] أصفر
        [2] بنفسجي
        [3] أخضر
        [4] أزرق
        [5] برتقالي
        [6] وردي
        [7] فيروزي
        [8] بني
       *[9] رمادي
    }
cell-supposed = { $digit } افتراضًا
cell-shaded = { $digits } بلون { $colour }
