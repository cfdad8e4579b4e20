print-title = طباعة
print-open-puzzle = طباعة هذا اللغز
print-worksheets = أوراق التمارين
print-size = الشبكة
print-level = الصعوبة
print-top-level = تتدرج حتى
print-count = العدد (من 1 إلى { $most })
print-per-page = في كل صفحة
print-heading = العنوان (اختياري)
print-name-line = سطر للاسم
print-answers = صفحة الحلول
print-make = إنشاء الأوراق
print-go = طباعة الأوراق
print-another = مجموعة أخرى
print-progress = الألغاز المُنشأة
print-making = جارٍ إنشاء الألغاز…
print-bad-count = اختر عددًا من الألغاز من 1 إلى { $most }.
print-exhausted = عدد الألغاز المختلفة في «{ $kind }» هو { $count } فقط. اطلب عددًا أقل، أو اختر المستوى «سهل».
print-ready =
    { $count ->
        [one] لغز واحد جاهز
        [two] لغزان جاهزان
        [few] { $count } ألغاز جاهزة
        [many] { $count } لغزًا جاهزًا
       *[other] { $count } لغز جاهز
    } للطباعة.
print-uneven = يحتفظ كل رقم بلغزه ومستواه من المجموعة الأصلية، وعدد ألغازها { $count }. اضغط «مجموعة أخرى» ليعود التدرج منتظمًا.

paper-name = الاسم
paper-rules =
    { $has_zones ->
        [true] ضع الأرقام من 1 إلى { $largest } مرة واحدة في كل صف وعمود.
       *[false] ضع الأرقام من 1 إلى { $largest } مرة واحدة في كل صف وعمود ومربع.
    }
paper-rules-with-letters = ضع الأرقام من 1 إلى 9 والحروف من A إلى { $largest } مرة واحدة في كل صف وعمود ومربع.
paper-puzzle = اللغز { $number } · { $level }
paper-answer = الحل { $number } · { $level }
paper-answers = الحلول
paper-answers-to = الحلول: { "\u2068" }{ $title }{ "\u2069" }
paper-rules-with-shapes =
    { $has_zones ->
        [true] ضع { $shapes } مرة واحدة في كل صف وعمود.
       *[false] ضع { $shapes } مرة واحدة في كل صف وعمود ومربع.
    }
