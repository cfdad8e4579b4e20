refusal-no-such-cell = هذه الخلية خارج شبكة { $size }.
refusal-no-such-value = تقبل شبكة { $size } القيم من 1 إلى { $largest }.
refusal-given = لا يمكنك تغيير رقم معطى (بالأحمر)
refusal-in-row = عذرًا، هذا الرقم موجود في الصف!
refusal-in-column = عذرًا، هذا الرقم موجود في العمود!
refusal-in-box = عذرًا، هذا الرقم موجود في المربع { "\u2066" }{ $rows }x{ $columns }{ "\u2069" }!
refusal-in-zone = عذرًا، هذا الرقم موجود في المنطقة!
refusal-in-diagonal = عذرًا، هذا الرقم موجود في القطر!
refusal-knights-move = عذرًا، هذا الرقم موجود على بُعد نقلة حصان!
refusal-in-cage = عذرًا، هذا الرقم موجود في القفص!
refusal-cage-sum = عذرًا، يجب أن يكون مجموع القفص { $sum }!
refusal-out-of-order = عذرًا، يجب أن تتصاعد الأرقام بدءًا من مستودع ميزان الحرارة!
refusal-clue = عذرًا، هذا يخالف قاعدة «{ $title }»! { $rule }

clash =
    الرقم { $digit } في { $first } والرقم { $digit } في { $second } { $place ->
        [row] يقعان في الصف نفسه
        [column] يقعان في العمود نفسه
        [zone] يقعان في المنطقة نفسها
        [diagonal] يقعان في القطر نفسه
        [cage] يقعان في القفص نفسه
        [knight] بينهما نقلة حصان
       *[box] يقعان في المربع نفسه
    }.
clash-sum = لا يمكن أن يكون مجموع أرقام القفص الواقع عند { $at } مساويًا للعدد { $sum }.
clash-order = الرقمان في { $first } وفي { $second } لا يتصاعدان بدءًا من مستودع ميزان الحرارة.
clash-clue = الرقم في { $at } يخالف قاعدة «{ $title }». { $rule }

line-length = عدد خلايا اللغز 16 أو 36 أو 81 أو 144 أو 256، لكنه هنا { $cells }.
line-symbol = في الخلية { $cell } الرمز «{ "\u2066" }{ $symbol }{ "\u2069" }»، وهو ليس من قيم لغز بحجم { $size }.

rule-unknown = لا تعرف هذه اللعبة القاعدة «{ "\u2066" }{ $name }{ "\u2069" }».
rule-repeated = القاعدة «{ $rule }» مذكورة مرتين.
rule-unreadable =
    صيغة القاعدة «{ $rule }» غير سليمة. { $shape ->
        [flag] لا يجوز أن يتبع اسمَها شيء.
        [map] تحتاج إلى شرطة ثم رمز لمنطقة كل خلية.
       *[clues] كل دليل شرطة ثم أعداده إن وُجدت ثم خلاياه، مثل «{ "\u2066" }killer-3_0001{ "\u2069" }» أو «{ "\u2066" }thermo-000102{ "\u2069" }».
    }
rule-answer = يجب أن يكون عدد الحروف في حل لغز { $size } هو { $needed }، وأن يدل كل منها على أحد أرقامه.
rule-too-large = الحد الأقصى لعدد الخلايا التي تذكرها أدلة اللغز { $limit }.
rule-too-many = الحد الأقصى لأدلة النوع الواحد ({ $clue }) في لغز { $size } هو { $limit }.
rule-off-the-board = تذكر القاعدة «{ $rule }» الخلية { $cell }، وهي خارج شبكة { $size }.
rule-cell-twice = أحد الأدلة ({ $clue }) يمر مرتين عبر { $at }.
rule-no-cells = أحد الأدلة ({ $clue }) بلا خلايا.
rule-exact-length = عدد خلايا الدليل عند { $at } ({ $clue }) هو { $found } بدلًا من { $needed }.
rule-length = يجب أن يكون عدد خلايا الدليل عند { $at } ({ $clue }) من { $least } إلى { $most }، لكنه { $found }.
rule-gap = أحد الأدلة ({ $clue }) منقطع بين { $from } و{ $to }، وهما غير متلامستين.
rule-misshapen = خلايا الدليل عند { $at } ({ $clue }) ليست مرتبة كما تتطلب القاعدة.
rule-number = لا يمكن أن يحمل الدليل عند { $at } ({ $clue }) العدد { $number }.
rule-zone-labels =
    يحدد اللغز غير المنتظم بحجم { $size } مناطق { $needed ->
        [one] خلية واحدة
        [two] خليتين
        [few] { $needed } خلايا
       *[other] { $needed } خلية
    }، لكن العدد هنا { $found }.
rule-zone-size = يجب أن يكون عدد خلايا المنطقة الواقعة عند { $at } مساويًا للعدد { $needed }، لكنه { $found }.
rule-cages-overlap = يتداخل قفصان عند { $at }.
rule-impossible-sum =
    القفص الواقع عند { $at } مستحيل: { $cells ->
        [one] لا يوجد رقم يساوي
        [two] لا يوجد رقمان مختلفان مجموعهما
        [few] لا توجد { $cells } أرقام مختلفة مجموعها
        [many] لا يوجد { $cells } رقمًا مختلفًا مجموعها
       *[other] لا يوجد { $cells } رقم مختلف مجموعها
    } { $sum }.

variant-not-offered = ليس في النوع «{ $name }» ألغاز بحجم { $size } ومستوى «{ $level }».
