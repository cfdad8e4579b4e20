rules-select = القواعد
variant-puzzle-name = { $name } { $puzzle }
variant-more-rules = (+{ $count }) { $puzzle }
rules-named = { $title }: { $rule }
rules-all = كل القواعد
rules-at = في { $position }
rules-of-row = الصف { $row }: { $asks }
rules-of-column = العمود { $column }: { $asks }
rules-of-slant = من { $position }: { $asks }
checking-for = جارٍ فحص اللغز… { $seconds } ث
checking-name = جارٍ فحص اللغز
checking-announced = جارٍ فحص اللغز.
address-rules = يجب أن تكون القواعد { $names }.

cage-pieces = الأجزاء التي تحمل الحرف نفسه قفص واحد.

cage-sets-button = المجاميع
cage-sets = { $sum } = { $sets }
cage-sets-more =
    { $sum } = { $sets }، و{ $count ->
        [one] تركيبة أخرى
        [two] تركيبتان أخريان
        [few] { $count } تركيبات أخرى
       *[other] { $count } تركيبة أخرى
    }
cage-sets-none = لا توجد تركيبة بهذه الأرقام مجموعها { $sum }.
cage-sets-uncaged = هذه الخلية ليست في قفص.
cage-sets-no-sum = هذه الخلية ليست جزءًا من أي مجموع.
cage-sets-empty = لا أرقام
cage-sets-next = { $others } · { $next }

cell-cage =
    قفص من { $count ->
        [one] خلية واحدة
        [two] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    } يبدأ عند { $head }، المجموع { $sum }، الباقي { $left }
cell-thermometer =
    { $place ->
        [1] مستودع ميزان الحرارة، 1 من { $count }
       *[other] ميزان الحرارة، { $place } من { $count }
    }
cell-thermometer-next = يتصاعد نحو { $next }
cell-numbered = { $noun } ({ $numbers })
cell-line = { $clue }، { $place } من { $count }
cell-line-next = ثم إلى { $next }
cell-pair = { $clue } مع { $other }
cell-group = { $clue } بدءًا من { $head }
cell-zone = المنطقة { $number }
cell-diagonal =
    { $falling ->
        [true] القطر النازل من اليسار
       *[false] القطر الصاعد من اليسار
    }
