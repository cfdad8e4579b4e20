learn = تعلّم
learn-contents = كل الدروس
learn-continue = التالي: { $topic }
learn-next = الدرس التالي
learn-done = تم
learn-not-found = لا يشير الرابط إلى أي درس. إليك الدروس كلها.
learn-board = لوحة الدرس
learn-example = مثال
learn-sees =
    { $rule ->
        [standard] ترى الخليةُ بقية خلايا صفها وعمودها ومربعها.
        [diagonal] ترى الخليةُ بقية خلايا صفها وعمودها ومربعها، وخلايا أي قطر رئيسي يمر بها.
        [jigsaw] ترى الخليةُ بقية خلايا صفها وعمودها ومنطقتها.
        [antiknight] ترى الخليةُ بقية خلايا صفها وعمودها ومربعها، والخلايا التي على بُعد نقلة حصان منها.
        [killer] ترى الخليةُ بقية خلايا صفها وعمودها ومربعها وقفصها.
        [thermo] ترى الخليةُ بقية خلايا صفها وعمودها ومربعها، وخلايا ميزان الحرارة الذي تقع عليه.
       *[other] ترى الخليةُ كل خلية توجب القواعد أن تختلف عنها، كخلايا صفها وعمودها.
    }
learn-band = يربط الشريط خلايا تُعدّ مكانًا واحدًا.
chapter-title =
    { $chapter ->
        [rules] القواعد
        [singles] الرقم الوحيد
        [sets] الخطوط والمربعات والمجموعات
        [one-digit] أنماط الرقم الواحد
        [wings] الأجنحة والمستطيلات
        [almost-locked] المجموعات شبه المقفلة
        [chains] السلاسل
        [forcing] السلاسل القسرية
       *[variants] ألغاز بقواعد إضافية
    }
chapter-progress = اكتمل { $done }{ "\u00A0" }من{ "\u00A0" }{ $count }

first-moves-title = الخطوات الأولى
first-moves-rule =
    { $kind ->
        [row] في كل صف: 1 و2 و3 و4.
        [column] في كل عمود: 1 و2 و3 و4.
       *[box] في كل مربع: 1 و2 و3 و4.
    }
first-moves-question = ما الرقم الناقص؟
first-moves-taken =
    { $kind ->
        [row] الرقم { $digit } موجود في هذا الصف. حاول مرة أخرى!
        [column] الرقم { $digit } موجود في هذا العمود. حاول مرة أخرى!
       *[box] الرقم { $digit } موجود في هذا المربع. حاول مرة أخرى!
    }
first-moves-done = أحسنت!
first-moves-all = كل رقم مرة واحدة في كل صف وعمود ومربع. هذه هي السودوكو.
first-moves-play = العب لغزًا

practise = تدرّب
practice-task =
    { $places ->
        [true] أي رقم تضعه هذه التقنية؟ اختر خليته، ثم الرقم.
       *[false] أي احتمال تستبعده هذه التقنية؟ اختر خليته، ثم الرقم.
    }
practice-nudge = أين أنظر؟
practice-give-up = أرِني
practice-again = تمرين آخر
practice-right = صحيح!
practice-wrong = ليس هذا.
practice-answer = إحدى الإجابات

walk-title = الحل خطوة بخطوة
walk-start = اشرح لغزي خطوة بخطوة
walk-cost = يُحسب الحل خطوة بخطوة تلميحًا. أما الدروس فلا تؤثر في لعبتك ولا في مؤقتها.
walk-place = الخطوة { $step } من { $steps }
walk-leaves-out =
    على لوحتك { $count ->
        [one] رقم خاطئ، وقد أُهمل
        [two] رقمان خاطئان، وقد أُهملا
        [few] { $count } أرقام خاطئة، وقد أُهملت
        [many] { $count } رقمًا خاطئًا، وقد أُهملت
       *[other] { $count } رقم خاطئ، وقد أُهملت
    } هنا.
walk-stops-short =
    تنفد الخطوات المنطقية مع بقاء { $blanks ->
        [one] خلية فارغة واحدة
        [two] خليتين فارغتين
        [few] { $blanks } خلايا فارغة
       *[other] { $blanks } خلية فارغة
    }.
outcome-places = وضع { $digit } في { $cell }
outcome-rules-out = استبعاد { $candidates }

learn-deal = لغز للتعلّم
learn-dealt = أصعب خطوة في هذا اللغز: { $technique }.
learn-no-puzzle = لم يُعثر على لغز كهذا. حاول مرة أخرى.
learn-direct = دون ملاحظات: { $topic }
