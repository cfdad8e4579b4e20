name-lines =
    { $kind ->
        [row] { $count ->
            [one] الصف{ "\u00A0" }{ $numbers }
            [two] الصفين{ "\u00A0" }{ $numbers }
           *[other] الصفوف{ "\u00A0" }{ $numbers }
        }
       *[column] { $count ->
            [one] العمود{ "\u00A0" }{ $numbers }
            [two] العمودين{ "\u00A0" }{ $numbers }
           *[other] الأعمدة{ "\u00A0" }{ $numbers }
        }
    }
name-some-line =
    { $kind ->
        [row] الصف{ "\u00A0" }{ $numbers }
       *[column] العمود{ "\u00A0" }{ $numbers }
    }
name-cells-of-line = { $line }، { $crossing }
name-more-cells = { $others }؛ { $next }
name-all-cells =
    { $count ->
        [2] { $others } و{ $last }
       *[other] { $others }؛ و{ $last }
    }
name-some-cell =
    { $count ->
        [2] { $others } أو { $last }
       *[other] { $others }؛ أو { $last }
    }
name-group = المجموعة الواقعة في { $cells }
name-box =
    { $place ->
        [top-left] المربع العلوي الأيسر
        [top-middle] المربع العلوي الأوسط
        [top-right] المربع العلوي الأيمن
        [middle-left] المربع الأوسط الأيسر
        [middle-right] المربع الأوسط الأيمن
        [bottom-left] المربع السفلي الأيسر
        [bottom-middle] المربع السفلي الأوسط
        [bottom-right] المربع السفلي الأيمن
       *[middle-middle] المربع المركزي
    }
name-inner-box = مربع الصفوف من { $top } إلى { $bottom } والأعمدة من { $left } إلى { $right }
name-zone = المنطقة التي تبدأ عند { $cell }
name-diagonal =
    { $falling ->
        [true] القطر النازل من اليسار
       *[false] القطر الصاعد من اليسار
    }
name-candidates = { $digits } في { $cells }
name-more-candidates = { $others }؛ وكذلك { $next }

look-at = انظر إلى { $place }.
look-at-cells =
    انظر إلى { $count ->
        [one] الخلية المظللة
        [two] الخليتين المظللتين
       *[other] الخلايا المظللة، وعددها { $count }
    }.

lead-last-cell = بقيت خلية واحدة
lead-one-place = مكان واحد فقط للرقم { $digit }
lead-one-digit = لا يصلح إلا رقم واحد
lead-last-in-cage = بقيت خلية واحدة في القفص
lead-one-over = المجاميع تُبقي خلية واحدة
lead-one-set = طريقة واحدة لتكوين { $sum }
lead-room-to-rise = الأرقام تحتاج مجالًا لتتصاعد

last-cell = لم يبقَ في { $house } إلا خلية فارغة واحدة، والرقم الناقص هو { $digit }. { single-goes }
single-needed = لا بد من الرقم { $digit } في { $house }.
single-blocked =
    { $count ->
        [one] وهو موجود بالفعل في { $houses }.
       *[other] وهو موجود بالفعل في كلٍّ من { $houses }.
    }
single-blocked-widely =
    { $wholly ->
        [true] مواضع الرقم { $digit } الحالية على اللوحة تستبعد بقية الخلايا الفارغة هناك.
       *[false] مواضع الرقم { $digit } الحالية على اللوحة تستبعد بعض الخلايا هناك.
    }
single-cells-gone =
    { $count ->
        [one] استبعدته خطوة سابقة من { $cells }.
       *[other] استبعدته خطوات سابقة من { $cells }.
    }
single-goes = إذن يوضع { $digit } في { $cell }.
single-fits = لا يصلح في { $cell } إلا الرقم { $digit }.
single-sees =
    { $standard ->
        [true] في صف هذه الخلية وعمودها ومربعها نجد { $digits }.
       *[false] في الخلايا التي يجب أن تختلف عنها هذه الخلية نجد { $digits }.
    }
single-digits-gone =
    { $count ->
        [one] استبعدت خطوة سابقة الرقم { $digits }.
        [two] استبعدت خطوات سابقة الرقمين { $digits }.
       *[other] استبعدت خطوات سابقة الأرقام { $digits }.
    }
single-left =
    { $alone ->
        [true] فيبقى للرقم { $digit } مكان واحد في { $house }: { $cell }.
       *[false] ومع الخطوات السابقة، يبقى للرقم { $digit } مكان واحد في { $house }: { $cell }.
    }

rules-out = وهذا يستبعد { $candidates }.
locked =
    الرقم { $digit } في { $base } لا بد أن يقع ضمن { $cover }، فلا مكان له في بقية خلايا { $kind ->
        [box] ذلك المربع
        [zone] تلك المنطقة
        [diagonal] ذلك القطر
       *[other] { $cover }
    }.
naked-set = لا يصلح في { $cells } إلا { $digits }، فلا تقبل بقية خلايا { $house } أيًّا من هذه الأرقام.
hidden-set = لا يمكن وضع { $digits } ضمن { $house } إلا في { $cells }، فلا يصلح هناك أي رقم آخر.
fish =
    الرقم { $digit } في { $bases } لا بد أن يقع ضمن { $covers }، مرة في كل { $kind ->
        [row] صف
       *[column] عمود
    }، فلا مكان له في بقية خلايا { $covers }.

cell-choices = لا بد أن يكون الرقم في { $cell } هو { $digits }.
wing-case = إن كان { $link }، فالرقم في { $pincer } هو { $digit }.
wing-set-case = إن كان { $link }، فلا بد أن يوضع كلٌّ من { $digits } في { $cells }.
wing-closed = لا يصلح في { $cells } إلا { $digits }، ولا يتكرر أي منها.
wing-holds-all = إذن يوضع كل رقم من هذه الأرقام في واحدة من تلك الخلايا.
so-one-holds = إذن يوضع { $digits } في { $places }.

deadly-loop = لو لم يكن في { $cells } إلا { $digits }، لأمكن تبديل مواضع الأرقام ولظهر حل ثانٍ.
deadly-grave = لولا { $candidates }، لصار كل اختيار متبقٍّ بين احتمالين، وهذا لا يعطي حلًا وحيدًا أبدًا.
escape-by-set = وتلك الخلية، مع ما في { $cells }، تستنفد { $digits } في { $house }.
escape-by-lock = والخلية الأخرى من الاثنتين تأخذ الرقم { $digit }، إذ لا مكان له خارجهما في { $house }.

chain-start =
    { $count ->
        [1] لنفترض أن الرقم في { $node } ليس { $digit }.
       *[other] لنفترض أن الرقم { $digit } ليس في { $node }.
    }
then-last-in-house =
    { $count ->
        [1] عندئذٍ يوضع { $digit } في { $node }، إذ لا مكان آخر له في { $house }.
       *[other] عندئذٍ يقع { $digit } ضمن { $node }، إذ لا مكان آخر له في { $house }.
    }
then-digit-taken =
    { $count ->
        [1] عندئذٍ لا يوضع { $digit } في { $node }، لأن { $digit } صار موجودًا في { $house }.
       *[other] عندئذٍ لا يقع { $digit } ضمن { $node }، لأن { $digit } صار موجودًا في { $house }.
    }
then-last-in-cell = عندئذٍ يوضع { $digit } في { $node }، لأن الخلية لا تقبل { LIST($others, between: " ولا ") }.
then-cell-taken = عندئذٍ لا يوضع { $digit } في { $node }، لأن في الخلية الرقم { $other }.
chain-closes = وبهذا تنغلق الحلقة. فإما أن يصح هذا كله، وإما أن ينعكس كله.
chain-ends = إذن يوضع { $first_digit } في { $first }، وإلا فيوضع { $second_digit } في { $second }. وفي الحالتين نستبعد { $candidates }.

house-choices = الرقم { $digit } في { $house } لا بد أن يقع في { $places }.
one-to-spare = لا يصلح في { $cells } إلا { $digits }، أي بزيادة رقم واحد عن الحاجة.
sets-linked = كل مكان للرقم { $link } في إحدى المجموعتين يرى كل أماكنه في الأخرى. إذن تخلو إحداهما من { $link }، وتستعمل جميع أرقامها الأخرى.
crossing-holds = عند تقاطع { $houses }، لا يصلح في { $cells } إلا { $digits }.
crossing-closed = وبهذا تكون لدينا خلية واحدة بالضبط لكلٍّ من { $digits }، ولا يمكن أن يتكرر أي منها.
pair-of-twins = لا يمكن أن تحمل الخليتان كلتاهما { $digit }، لأن كلًّا منهما ترى الأخرى.
pair-has-no-partner = إذن لا يتوافق أي رقم هناك مع { $digit }.
pair-starves = لو وُضع { $digit } و{ $other } في هاتين الخليتين، لما بقيت أرقام كافية في { $cells }.
