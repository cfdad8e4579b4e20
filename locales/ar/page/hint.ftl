hint-thinking = جارٍ التفكير…
hint-logic-ran-out = نفدت الخطوات المنطقية هنا.
hint-offer-reveal = هل تريد كشف الرقم في { $position }؟

hint-mistake =
    { $others ->
        [0] الرقم في { $position } خاطئ.
        [one] الرقم في { $position } خاطئ، وكذلك رقم آخر.
        [two] الرقم في { $position } خاطئ، وكذلك رقمان آخران.
        [few] الرقم في { $position } خاطئ، وكذلك { $others } أرقام أخرى.
        [many] الرقم في { $position } خاطئ، وكذلك { $others } رقمًا آخر.
       *[other] الرقم في { $position } خاطئ، وكذلك { $others } رقم آخر.
    }
hint-offer-remedies =
    { $count ->
        [1] أزِله
        [two] أزِلهما
       *[other] أزِلها
    }، أو ارجع { $moves ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
       *[other] { $moves } حركة
    } إلى آخر لوحة ليس فيها رقم خاطئ.
hint-cost-of-going-back =
    { $digits ->
        [0] لن تخسر أي رقم صحيح.
        [one] الرجوع يزيل أيضًا رقمًا صحيحًا واحدًا.
        [two] الرجوع يزيل أيضًا رقمين صحيحين.
        [few] الرجوع يزيل أيضًا { $digits } أرقام صحيحة.
        [many] الرجوع يزيل أيضًا { $digits } رقمًا صحيحًا.
       *[other] الرجوع يزيل أيضًا { $digits } رقم صحيح.
    }
hint-struck-out = سقط الرقم الصحيح من الملاحظات في { $position }.

hint-remove = إزالة
hint-go-back = رجوع
hint-put-back = استعادة
hint-reveal = كشف
hint-show-why = لماذا؟
hint-apply = تطبيق
hint-earlier-step = خطوة أسبق

slide-count = { "\u200F" }{ $step } من { $steps }
slide-previous = الخطوة السابقة
slide-next = الخطوة التالية
slide-unfold = اعرض الخطوات
slide-fold = العودة إلى البرهان
why-not = لمَ لا؟
why-not-which = حدّد خلية، ثم اختر الرقم الذي تسأل عنه.
why-not-digit = لمَ لا يصلح { $digit }؟
why-not-offer-verdict = هل تريد أن تعرف إن كان { $digit } يوضع في { $position }؟
why-not-tell = أخبرني
why-not-verdict =
    { $right ->
        [true] نعم، { $digit } صحيح في { $position }.
       *[false] لا، لا يوضع { $digit } في { $position }، لكن المنطق لم يصل إلى السبب.
    }
why-not-leaves-out = أي رقم خاطئ آخر متروك هنا.

hint-named = ابحث عن: { $technique }.
hint-one-of-a-lot = (الخطوة { $step } من { $steps })

plain-nudge = انظر إلى الخلايا الملوّنة.
plain-place = ينقص الخلايا الملوّنة { $digit }، وله مكان واحد فقط.
plain-wrong = ما عليه علامة ليس صحيحًا.
plain-struck-out = تنقص الخلية المعلَّمة ملاحظة تحتاج إليها.
