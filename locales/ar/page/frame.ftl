game-title = سودوكو
close = إغلاق
cancel = إلغاء
dismiss = إخفاء
resume = استئناف
size-name = { $side }{ "\u00A0" }×{ "\u00A0" }{ $side }
puzzle-name = { $size } { $level }
file-unreadable = تعذّر على المتصفح قراءة هذا الملف.

menu = القائمة
menu-import = استيراد
menu-share = مشاركة
menu-print = طباعة
fill-notes = ملء الاحتمالات
restart = البدء من جديد

address-failed = تعذّر فتح هذا العنوان.
address-size = يجب أن يكون الحجم 4 أو 6 أو 9 أو 12 أو 16.
address-level = يجب أن يكون المستوى { $levels }.
address-seed = يجب أن تكون البذرة عددًا صحيحًا من 0 إلى 4294967295.
address-language = يجب أن تكون اللغة { $codes }.
address-rule-apart = يذكر العنوان القاعدة «{ $rule }»، لكن لغزه لا يتضمنها. تُكتب القاعدة بعد الخلايا والعلامة { "\u2066" }~{ "\u2069" }.
address-unknown = يجب أن ينتهي بالرمز { "\u2066" }#p={ "\u2069" } يليه لغز، أو بشيء مثل { "\u2066" }#size=9&level=easy{ "\u2069" }.
