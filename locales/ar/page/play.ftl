board-name = لوحة السودوكو
keypad-name = الأرقام
digits-left =
    { $is_noted ->
        [true] بقي { $left }، مدوَّن في ملاحظات هذه الخلية
       *[false] بقي { $left }
    }
grading = جارٍ التقييم…
cells-to-go =
    { $blanks ->
        [0] تم الحل
       *[other] بقي { $blanks }
    }
pause = إيقاف مؤقت
paused = متوقفة مؤقتًا
undo = تراجع
redo = إعادة
erase = مسح
notes = ملاحظات
check = تحقق
hint = تلميح
finish = إكمال
magnify = تكبير اللوحة
modes-name = ما تكتبه المفاتيح
mode-name =
    { $mode ->
        [corner] زاوية
        [colour] لون
        [notes]
            { $centred ->
                [true] وسط
               *[false] ملاحظة
            }
       *[digit] رقم
    }
how-to-tap =
    { $digit_first ->
        [true] انقر على رقم، ثم على خلاياه. يظهر كل رقم مرة واحدة في كل صف وعمود ومربع.
       *[false] انقر على خلية، ثم على رقم. يظهر كل رقم مرة واحدة في كل صف وعمود ومربع.
    }
how-to =
    { $digit_first ->
        [true] اضغط على رقم، ثم اختر خلاياه. يظهر كل رقم مرة واحدة في كل صف وعمود ومربع.
       *[false] اختر خلية، ثم اكتب رقمًا أو اضغط عليه. يظهر كل رقم مرة واحدة في كل صف وعمود ومربع.
    }
how-to-with-shapes =
    { $digit_first ->
        [true] اختر شكلًا، ثم خلاياه. يظهر كل شكل مرة واحدة في كل صف وعمود ومربع.
       *[false] اختر خلية، ثم شكلًا. يظهر كل شكل مرة واحدة في كل صف وعمود ومربع.
    }

digit-in-the-way = يمنعه الرقم { $digit } في { $position }.
notes-need-blank = تُكتب الملاحظات في الخلايا الفارغة.
erase-first = امسح هذه الخلية أولًا.
restarted = بدأت اللعبة من جديد.
restarted-after-win = يبدأ المؤقت من جديد، ويبقى فوزك في «الإحصائيات».
undo-brings-back = زر «تراجع» يعيد حركاتك.
ruled-out =
    تم استبعاد { $count ->
        [one] احتمال واحد
        [two] احتمالين اثنين
        [few] { $count } احتمالات
        [many] { $count } احتمالًا
       *[other] { $count } احتمال
    }.
notes-show-the-rest = تعرض الملاحظات ما تبقّى.
back-before-mistake = رجعت إلى ما قبل الخطأ.
redo-returns = زر «إعادة» يعيدك إلى حيث كنت.
brilliant = أنت رائع!
solved-in =
    { $hints ->
        [0] تم الحل في { $time } بلا تلميحات.
        [one] تم الحل في { $time } بتلميح واحد.
        [two] تم الحل في { $time } بتلميحين.
        [few] تم الحل في { $time } باستخدام { $hints } تلميحات.
        [many] تم الحل في { $time } باستخدام { $hints } تلميحًا.
       *[other] تم الحل في { $time } باستخدام { $hints } تلميح.
    }
solved-with-checks = جرى التحقق من أرقامك.
solved-with-head-start = بدأت وجزء من اللغز محلول.
solved-before = لا يُحتسب إلا حلّك الأول للغز.
came-solved = وصلك هذا اللغز محلولًا.
solve-it-yourself = حُلّه بنفسك
not-a-candidate = لا يصلح الرقم { $digit } هنا.
candidates-are-automatic = لا تعرض «الاحتمالات التلقائية» إلا ما يصلح.
no-such-colour = الألوان مرقّمة من 1 إلى { $count }.
bookmark-set-it = وضع إشارة مرجعية
bookmark-return = العودة إلى الإشارة المرجعية
bookmark-set = وُضعت الإشارة المرجعية.
bookmark-is-in-menu = يمكنك العودة إليها من القائمة.
bookmark-returned = عدت إلى الإشارة المرجعية.

check-nothing-yet = لا يوجد بعدُ ما يمكن التحقق منه.
check-all-correct = كل شيء صحيح حتى الآن.
check-wrong =
    هناك { $count ->
        [one] رقم واحد خاطئ
        [two] رقمان خاطئان
        [few] { $count } أرقام خاطئة
        [many] { $count } رقمًا خاطئًا
       *[other] { $count } رقم خاطئ
    }.
check-wrong-shapes =
    هناك { $count ->
        [one] شكل واحد خاطئ
        [two] شكلان خاطئان
        [few] { $count } أشكال خاطئة
        [many] { $count } شكلًا خاطئًا
       *[other] { $count } شكل خاطئ
    }.
check-struck-out =
    الرقم الصحيح مشطوب في { $count ->
        [one] خلية واحدة
        [two] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    }.
check-again-to-see = اضغط «تحقق» مرة أخرى لترى أين الخطأ.
check-marked = الأخطاء مميَّزة على اللوحة.
check-marked-at = انظر إلى { $places }.
list-of-places = { $others }؛ { $next }

win-time = هذه اللعبة
win-new-best = رقم قياسي جديد
win-best = أفضل وقت لك
win-average = متوسط وقتك
win-hardest-step = أصعب خطوة: { $technique }
win-share = مشاركة النتيجة
win-next = اللغز التالي
win-shared = سودوكو، { $puzzle }. { $result }
win-copied =
    { $copied ->
        [true] نُسخت نتيجتك، وهي جاهزة للصق.
       *[false] لم يسمح المتصفح بنسخ نتيجتك.
    }

several-cells =
    { $count ->
        [one] خلية واحدة
        [two] خليتان
        [few] { $count } خلايا
       *[other] { $count } خلية
    }
digit-placed = وُضع الرقم { $digit }. { $cells }.
cells-cleared = تم المسح. { $cells }.
note-toggled =
    { $added ->
        [true] أُضيفت الملاحظة { $digit }. { $cells }.
       *[false] أُزيلت الملاحظة { $digit }. { $cells }.
    }
it-is-wrong = وهو خاطئ.
corner-toggled =
    { $added ->
        [true] أُضيفت علامة الزاوية { $digit }. { $cells }.
       *[false] أُزيلت علامة الزاوية { $digit }. { $cells }.
    }
colour-toggled =
    { $added ->
        [true] تم التلوين بلون { $colour }. { $cells }.
       *[false] { cells-uncoloured }
    }
cells-uncoloured = أُزيل اللون. { $cells }.
digit-latched =
    { $as_note ->
        [true] كل نقرة تدوّن الآن الملاحظة { $digit }.
       *[false] كل نقرة تضع الآن الرقم { $digit }.
    }
digit-released = النقر الآن للتحديد فقط.
mode-switched =
    { $mode ->
        [corner] المفاتيح تضع علامات الزاوية.
        [colour] المفاتيح تضع الألوان.
        [notes] المفاتيح تضع الملاحظات.
       *[digit] المفاتيح تضع الأرقام.
    }
finished-for-you =
    { $count ->
        [one] وُضع الرقم الأخير.
        [two] وُضع الرقمان الأخيران.
        [few] وُضعت آخر { $count } أرقام.
        [many] وُضع آخر { $count } رقمًا.
       *[other] وُضع آخر { $count } رقم.
    }
candidates-noted = دُوّنت كل الاحتمالات.
undone = تم التراجع.
redone = تمت الإعادة.
cell-now-holds = الرقم في { $position } هو { $digit }.
cell-now-empty = الخلية في { $position } فارغة.
notes-switched =
    { $on ->
        [true] تم تشغيل الملاحظات.
       *[false] تم إيقاف الملاحظات.
    }
pause-switched =
    { $on ->
        [true] توقفت اللعبة مؤقتًا.
       *[false] استؤنفت اللعبة.
    }
coach-practise = احتجت إلى مساعدة في «{ $technique }». تدرّب الآن
coach-step-up = هل تريد تحديًا أكبر؟ جرّب { $puzzle }
coach-daily = العب تحدي اليوم

no-note-to-shade = لا توجد هنا ملاحظة { $digit } لتلوينها.
note-shaded = تغيّر لون الملاحظة { $digit }. { $cells }.
cross-out-set = اشطب
selection-total =
    { $blanks ->
        [0] مجموع المحدَّد: { $sum }
       *[other] مجموع المحدَّد: { $sum }، وخلايا فارغة عددها { $blanks }
    }
brush-tip = اضغط مطوّلًا على لون لتلوين الملاحظات به.
brush-taken = كل مفتاح يلوّن الآن ملاحظته بلون { $colour }.
pairs = أزواج
pairs-about = إبراز الخلايا التي لها احتمالان
