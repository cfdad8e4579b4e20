### Model-made translation.
### cell خلية, row صف, column عمود, box مربع, zone منطقة, diagonal قطر, line خط, house وحدة
### digit رقم, given معطى, candidate احتمال, note ملاحظة, rule out يستبعد, hint تلميح, daily التحدي اليومي
### cage قفص, sum مجموع, combination تركيبة, thermometer ميزان حرارة, bulb مستودع ميزان الحرارة
### single وحيد, naked مكشوف, hidden مخفي, pointing مُشير, claiming حجز, wing جناح, chain سلسلة, cycle دورة, loop حلقة, forcing قسري
### A place always follows a preposition, so its dual is genitive (الصفين).
### U+2066 and U+2069 keep sums, ranges and typed text left to right; U+200F parts a Latin letter from what follows.

list-comma = { $others }،{ "\u200F" } { $next }
list-and = { LIST($others, between: " و") } و{ $last }
list-or = { LIST($others, between: " أو ") } أو { $last }
sentences = { $first } { $second }

position = الصف{ "\u00A0" }{ $row }، العمود{ "\u00A0" }{ $column }
level-name =
    { $level ->
        [classic] كلاسيكي
        [starter] مبتدئ
        [easy] سهل
        [medium] متوسط
        [hard] صعب
        [expert] خبير
       *[extreme] خارق
    }

no-solution = ليس لهذا اللغز حل.
several-solutions = لهذا اللغز أكثر من حل.
undecided = لم يُحسم البحث: فحص هذه الشبكة يستغرق وقتًا طويلًا جدًا.
level-not-offered = المستوى «{ $level }» غير متاح بحجم { $size }.
out-of-budget = تعذّر إيجاد لغز بحجم { $size } ومستوى «{ $level }» في الوقت المتاح. حاول مرة أخرى.
not-square = لا يمكن تدوير المصفوفة إلا إذا كانت مربعة.
