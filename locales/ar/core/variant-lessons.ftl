name-cage = القفص الواقع عند { $cell }
sum-of-digits = { "\u2066" }{ $first }+{ $second }{ "\u2069" }
sum-of-numbers = { "\u2066" }{ $first } +{ "\u00A0" }{ $second }{ "\u2069" }
sum-of-cage =
    { $cage } يضم { $count ->
        [one] خلية واحدة مجموعها
        [two] خليتين مجموعهما
        [few] { $count } خلايا مجموعها
       *[other] { $count } خلية مجموعها
    } { $sum }.
sum-left-in-cage =
    مجموع { $cage } هو { $sum }، وقد تحقق منه { $placed } حتى الآن. فيبقى { "\u2066" }{ $sum }{ "\u00A0" }−{ "\u00A0" }{ $placed }{ "\u00A0" }={ "\u00A0" }{ $left }{ "\u2069" } { $count ->
        [one] لخليته الأخيرة
        [two] لخليتيه الباقيتين
       *[other] لخلاياه الباقية، وعددها { $count }
    }.
sum-one-set =
    { $is_whole ->
        [true] الطريقة الوحيدة لتكوين ذلك هي { $set }.
       *[false] وبما أن الأرقام لا تتكرر في القفص، فالطريقة الوحيدة هي { $set }.
    }
sum-one-fits = ومن هذه الأرقام لا يصلح في { $cell } إلا الرقم { $digit }.
sum-ways = لا يمكن تكوين { $sum } من الاحتمالات المتبقية إلا هكذا: { $sets }.
sum-needs-partner = وضع { $digits } في { $cell } يتطلب { $partners } في { $other } لتكوين { $sum }، والخلية الثانية لا تقبل { $partners }.
sum-needs-twin = وضع { $digit } في { $cell } يتطلب { $digit } أيضًا في { $other } لتكوين { $sum }، ولا بد أن يختلف الرقمان.
sum-needs-rest =
    لتكوين { $sum } مع وضع { $digits } في { $cell }، { $count ->
        [two] تحتاج الخليتان الأخريان إلى { $rests }، وهذا ما لا تتيحه احتمالاتهما
       *[other] تحتاج الخلايا الأخرى، وعددها { $count }، إلى { $rests }، وهذا ما لا تتيحه احتمالاتها
    } دون تعارض.
sum-used-up =
    إن وُضع { $digits } في { $cell }، فلن يبقى من المجموع { $sum } شيء { $count ->
        [one] للخلية الأخرى
        [two] للخليتين الأخريين
       *[other] للخلايا الأخرى، وعددها { $count }
    }.
sum-always-uses = كل طريقة لتكوين { $sum } تستخدم الرقم { $digit }.
sum-empties-cell = لكن التركيبة { $set } لا تترك رقمًا للخلية الواقعة في { $cell }، فهي لا تقبل إلا { $digits }.
sum-starves-cage = لكن التركيبة { $set } تأخذ { $digits } من { $cage }، فلا تبقى له طريقة لتكوين { $sum }.
sum-starves-house = لكن التركيبة { $set } تخلو من { $digit }، والرقم { $digit } في { $house } لا بد أن يقع في هذا القفص.
sum-other-ways = إذن يُملأ القفص بطريقة أخرى.

sum-of-houses =
    { $count ->
        [one] يظهر كل رقم مرة واحدة في { $houses }، فالمجموع { $sum }.
       *[other] مجموع الأرقام في { $houses } هو { "\u2066" }{ $count }{ "\u00A0" }×{ "\u00A0" }{ $each }{ "\u00A0" }={ "\u00A0" }{ $sum }{ "\u2069" }.
    }
sum-left-in-houses = مجموع الأرقام الموضوعة حتى الآن { $placed }، فتحتاج الخلايا الفارغة إلى { "\u2066" }{ $sum }{ "\u00A0" }−{ "\u00A0" }{ $placed }{ "\u00A0" }={ "\u00A0" }{ $left }{ "\u2069" }.
sum-of-inner-cages =
    { $count ->
        [one] قفص واحد تقع كل خلاياه الفارغة هناك، وما زال يحتاج إلى { $sum }.
        [two] القفصان اللذان تقع كل خلاياهما الفارغة هناك ما زالا يحتاجان إلى { "\u2066" }{ $terms }{ "\u00A0" }={ "\u00A0" }{ $sum }{ "\u2069" }.
       *[other] الأقفاص التي تقع كل خلاياها الفارغة هناك، وعددها { $count }، ما زالت تحتاج إلى { "\u2066" }{ $terms }{ "\u00A0" }={ "\u00A0" }{ $sum }{ "\u2069" }.
    }
sum-of-reaching-cages =
    { $count ->
        [one] قفص واحد يغطي تلك الخلايا الفارغة ويمتد خارجها، وما زال يحتاج إلى { $sum }.
        [two] القفصان اللذان يغطيان تلك الخلايا الفارغة ما زالا يحتاجان إلى { "\u2066" }{ $terms }{ "\u00A0" }={ "\u00A0" }{ $sum }{ "\u2069" }.
       *[other] الأقفاص التي تغطي تلك الخلايا الفارغة، وعددها { $count }، ما زالت تحتاج إلى { "\u2066" }{ $terms }{ "\u00A0" }={ "\u00A0" }{ $sum }{ "\u2069" }.
    }
sum-of-innies = فيبقى { "\u2066" }{ $of_houses }{ "\u00A0" }−{ "\u00A0" }{ $of_cages }{ "\u00A0" }={ "\u00A0" }{ $sum }{ "\u2069" } لما في { $cells }.
sum-of-outies = وفي هذا زيادة قدرها { "\u2066" }{ $of_cages }{ "\u00A0" }−{ "\u00A0" }{ $of_houses }{ "\u00A0" }={ "\u00A0" }{ $sum }{ "\u2069" }، وهي نصيب الجزء الخارج، في { $cells }.
sum-of-overlapping = تقع مجموعات من الخلايا معروفة المجموع هناك كليًا أو جزئيًا، وما زالت تحتاج إلى { $needs }.
sum-innies-more = إذن يزيد مجموع ما بقي في الداخل ({ $innies }) بمقدار { $gap } على مجموع الجزء الخارج ({ $outies }).
sum-outies-more = إذن يزيد مجموع الجزء الخارج ({ $outies }) بمقدار { $gap } على مجموع ما بقي في الداخل ({ $innies }).
sum-sides-equal = إذن مجموع ما بقي في الداخل ({ $innies }) يساوي مجموع الجزء الخارج ({ $outies }).
sum-out-of-balance = لو وُضع { $digits } في { $cell } لما استقام الحساب.

look-at-thermometer = انظر إلى ميزان الحرارة المارّ عبر { $cell }.
range-whole =
    لا بد أن تتصاعد أرقام ميزان الحرارة الواقع عند { $from } عبر { $count ->
        [one] خلية واحدة
        [two] خليتين
        [few] { $count } خلايا
       *[other] { $count } خلية
    }.
range-after =
    بعد الرقم { $below }، لا بد أن تتصاعد أرقام ميزان الحرارة عبر { $count ->
        [one] الخلية الواقعة في
        [two] خليتين أخريين، بدءًا من
        [few] { $count } خلايا أخرى، بدءًا من
       *[other] { $count } خلية أخرى، بدءًا من
    } { $from }.
range-before =
    قبل الرقم { $above }، لا بد أن تتصاعد أرقام ميزان الحرارة عبر { $count ->
        [one] الخلية الواقعة في
        [two] خليتين، بدءًا من
        [few] { $count } خلايا، بدءًا من
       *[other] { $count } خلية، بدءًا من
    } { $from }.
range-between =
    بين الرقمين { $below } و{ $above }، لا بد أن تتصاعد أرقام ميزان الحرارة عبر { $count ->
        [one] الخلية الواقعة في
        [two] خليتين، بدءًا من
        [few] { $count } خلايا، بدءًا من
       *[other] { $count } خلية، بدءًا من
    } { $from }.
range-span = { "\u2066" }{ $least }{ "\u2060" }–{ "\u2060" }{ $most }{ "\u2069" }
range-in-turn =
    { $count ->
        [one] إذن لا يصلح في تلك الخلية إلا { $spans }.
        [two] إذن لا يصلح فيهما إلا { $spans }، على الترتيب.
       *[other] إذن لا يصلح فيها إلا { $spans }، على الترتيب.
    }
range-one-fits =
    { $count ->
        [one] إذن يوضع { $digit } في { $cell }.
       *[other] فيبقى { $span } للخلية الواقعة في { $cell }، ولا يصلح من ذلك إلا الرقم { $digit }.
    }
squeeze =
    { $is_from_below ->
        [true] على ميزان الحرارة، الرقم في { $upper } أكبر من الرقم في { $lower }، وهذا الأخير لا يقل عن { $digit }.
       *[false] على ميزان الحرارة، الرقم في { $lower } أصغر من الرقم في { $upper }، وهذا الأخير لا يزيد على { $digit }.
    }

leftovers-same =
    { $count ->
        [one] أرقام { $lines } هي نفسها أرقام المنطقة التي يقع معظمها فيه.
        [two] أرقام { $lines } هي نفسها أرقام المنطقتين اللتين يقع معظمهما فيهما.
       *[other] أرقام { $lines } هي نفسها أرقام المناطق التي يقع معظمها فيها، وعددها { $count }.
    }
leftovers-match = إذن يتطابق الباقيان: ما في { $inside } موجود أيضًا في { $outside }.
leftovers-lack = لا يمكن أن يوجد { $digits } في { $cells }، فلا وجود لذلك في الباقي الآخر.
differs-from = يجب أن يختلف الرقم في { $cell } عما في { $places }.
name-seen-cells =
    { $cells } ({ $bond ->
        [row] الصف نفسه
        [column] العمود نفسه
        [box] المربع نفسه
        [zone] المنطقة نفسها
        [diagonal] القطر نفسه
        [antiknight] على بُعد نقلة حصان
        [antiking] على بُعد نقلة ملك
        [killer] القفص نفسه
        [thermo] ميزان الحرارة نفسه
        [region] المنطقة الإضافية نفسها
        [group] الموضع نفسه في المربع
       *[other] قاعدة «{ $title }»
    })

common-peer = أينما وقع الرقم { $digit } من هذه الأماكن، فلن يصلح في خلية يجب أن تختلف عنها كلها.
single-blocked-by-rule =
    ووجود { $digit } في { $holder } يستبعده من { $cells }، { $rule ->
        [antiknight] على بُعد نقلة حصان
        [antiking] على بُعد نقلة ملك
        [killer] في القفص نفسه
        [thermo] على ميزان الحرارة نفسه
       *[other] بحكم قاعدة «{ $title }»
    }.
then-twin-by-rule =
    عندئذٍ لا يوضع { $digit } في { $cell }، لأن الرقم { $digit } في { $place } يقع { $rule ->
        [antiknight] على بُعد نقلة حصان
        [antiking] على بُعد نقلة ملك
        [killer] في القفص نفسه
        [thermo] على ميزان الحرارة نفسه
       *[other] ضمن قاعدة «{ $title }» نفسها
    }.
then-seen =
    { $count ->
        [1] عندئذٍ لا يوضع { $digit } في { $node }، لأن الخلية يجب أن تختلف عما في { $place }.
       *[other] عندئذٍ لا يقع { $digit } ضمن { $node }، لأنها يجب أن تختلف عما في { $place }.
    }
then-sum-missed = عندئذٍ لا يوضع { $digit } في { $cell }، إذ لا يتحقق مجموع القفص به مع الرقم { $other } في { $place }.
then-out-of-range =
    عندئذٍ لا يوضع { $digit } في { $cell }، لأن ميزان الحرارة يجعل رقم الخلية { $is_higher ->
        [true] أكبر
       *[false] أصغر
    } من الرقم { $other } في { $place } بفارق لا يقل عن { $count }.

look-at-clue = انظر إلى { $cell } ({ $noun }).
lead-clue-limits = ما تسمح به القاعدة
clue-leaves = فلا يبقى إلا { $digits } لما في { $cells }.
clue-no-partner = فلا يبقى شريك للرقم { $digits } في { $places }.
clue-shared-partner = لو وُضع { $digit } في { $cell } لوجب وضع { $partner } في { $cells }، والخليتان يجب أن تختلفا.
clue-ways = لا تقبل الخلايا الفارغة، من أعلى اليسار صفًا فصفًا، إلا { $ways }.
clue-sets = لا تكون الأرقام إلا { $sets }، بترتيب ما.
clue-no-way = لو وُضع { $digits } في { $places } لما استطاعت بقية الخلايا تحقيق القاعدة.
clue-always-uses = كل طريقة باقية لتحقيق القاعدة تستخدم الرقم { $digit }.
clue-side =
    { $form ->
        [single] الرقم في { $cells } هو { $amount }.
        [several] مجموع ما في { $cells } هو { $amount }.
        [rest] مجموع بقية الخلايا هو { $amount }.
       *[weighted] قيمة ما في { $cells } هي { $amount }.
    }
amount-least = { $least } على الأقل
amount-most = { $most } على الأكثر
amount-between = بين { $least } و{ $most }
clue-some-differ = الخلايا التي يرى بعضها بعضًا يجب أن تختلف.
arrow-bound = مجموع بقية خلايا السهم هو { $amount }، فلا تقبل دائرته { $digits }.
then-clue-broken = عندئذٍ لا يوضع { $digit } في { $cell }، إذ يخالف مع الرقم { $other } في { $place } قاعدة «{ $title }».
sum-of-clues =
    { $is_outies ->
        [true] ما عُرف مجموعه يغطي كل الخلايا الفارغة هناك ويتجاوزها، وما زال يحتاج إلى { $needs }.
       *[false] ما عُرف مجموعه وتقع كل خلاياه الفارغة هناك ما زال يحتاج إلى { $needs }.
    }
sum-equals = { "\u2066" }{ $terms }{ "\u00A0" }={ "\u00A0" }{ $sum }{ "\u2069" }
name-many-cells = الخلايا المظللة (وعددها { $count })
name-region = المنطقة الإضافية التي تبدأ عند { $cell }
name-disjoint-group = المجموعة المنفصلة التي تبدأ عند { $cell }
