help-title = طريقة اللعب
help-goal = املأ الشبكة بحيث يظهر كل رقم مرة واحدة في كل صف وكل عمود وكل مربع. في الشبكات الأكبر تأتي بعد 9 الحروف من A إلى G. لكل لغز حل واحد فقط.
help-colours = الأرقام الحمراء العريضة معطيات لا تتغير. آخر رقم وضعته أزرق، وفي زاويته مثلث صغير. يُرفض الرقم الذي يخالف قاعدة، وتُميَّز الخلية التي تمنعه. تُحفظ لعبتك أثناء اللعب.
help-settings = توفّر عليك الإعدادات بعض النقرات: اختر الرقم أولًا، أو دع اللعبة تملأ الاحتمالات عنك.
help-reading-hints = قراءة التلميح
help-legend = الاحتمال رقم ما زال يمكن وضعه في خلية. في التلميح، الدائرة الممتلئة احتمال مهم أو صحيح، والدائرة المتقطعة احتمال خاطئ، والمشطوب مستبعد. السهم المتصل يعني «إن كان هذا خاطئًا فذاك صحيح». والسهم المتقطع يعني «إن كان هذا صحيحًا فذاك خاطئ».
help-techniques = التقنيات، بدءًا بالأسهل

help-keys = المفاتيح
help-key-digit = { "\u2066" }1–9{ "\u2069" }، { "\u2066" }A–G{ "\u2069" }
help-does-digit = وضع رقم
help-key-clear = { "\u2066" }0{ "\u2069" }، { "\u2066" }Delete{ "\u2069" }، { "\u2066" }Backspace{ "\u2069" }
help-does-clear = مسح
help-key-move = الأسهم
help-does-move = التنقل. ينقلك Home وEnd إلى طرفي الصف، وPage Up وPage Down إلى طرفي العمود
help-key-select = { "\u2066" }Shift{ "\u2069" } + الأسهم، أو السحب
help-does-select = تحديد عدة خلايا لكتابة الملاحظات
help-key-note = { "\u2066" }Shift + 1–9{ "\u2069" }، أو النقر على مفتاح بالزر الأيمن
help-does-note = إضافة ملاحظة أو إزالتها
help-key-notes-mode = N
help-does-notes-mode = وضع الملاحظات، وفيه يُكتب كل رقم ملاحظةً
help-key-fill = M
help-does-fill = تدوين كل الاحتمالات في الملاحظات
help-key-undo = { "\u2066" }Ctrl + Z{ "\u2069" }، { "\u2066" }Ctrl + Y{ "\u2069" }
help-does-undo = التراجع والإعادة (Cmd على أجهزة ماك)
help-key-expert = المسافة، { "\u2066" }Ctrl + A{ "\u2069" }، نقرة مزدوجة
help-does-expert = مع أدوات الخبراء: الوضع التالي، تحديد الكل، تحديد خلايا رقم
help-key-hint = H
help-does-hint = تلميح: أين تنظر، وعمّ تبحث، ولماذا، ثم التنفيذ
help-key-pause = P
help-does-pause = إيقاف مؤقت
help-key-dismiss = Escape
help-does-dismiss = إخفاء تلميح أو رسالة
help-key-help = ?
help-does-help = هذه المساعدة

help-taps = اللمس
help-tap-digit =
    { $digit_first ->
        [true] رقم، ثم خلايا
       *[false] خلية، ثم رقم
    }
help-tap-does-digit =
    { $digit_first ->
        [true] وضع الرقم في كل منها. والنقر على الخلية نفسها ثانيةً يمسحه
       *[false] وضع الرقم. والنقر على الرقم نفسه ثانيةً يمسحه
    }
help-tap-hold = ضغطة مطوّلة على رقم
help-tap-drag = السحب عبر الخلايا
help-tap-twice =
    { $digit_first ->
        [true] نقرة مزدوجة على خلية، دون اختيار رقم
       *[false] نقرة مزدوجة على خلية
    }
help-tap-does-twice = وضع رقم ملاحظتها، إن كانت فيها ملاحظة واحدة فقط
help-key-hint-back = Shift + H
help-key-why-not = W
help-proofs = يفترض البرهان رقمًا يظهر في حلقة متصلة، ثم يواصل حتى يظهر تناقض. الأرقام في الحلقات المتقطعة تنتج عنه. لا يدخل أي منها في لعبتك.
