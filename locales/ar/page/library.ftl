library-title = ألعابي
library-empty = لا توجد ألعاب غير مكتملة. تُحفظ هنا كل لعبة تلعب فيها حركة.
library-list = الألعاب المحفوظة
library-solved = المحلولة
library-clear-solved = مسح المحلولة
library-view = عرض
library-safekeeping = تُحفظ الألعاب في هذا المتصفح وحده. ويحذفها Safari بعد سبعة أيام بلا زيارة، ما لم تكن اللعبة على شاشتك الرئيسية. ولها هناك مساحة تخزين مستقلة، فأنشئ نسخة احتياطية هنا ثم استعدها هناك.
library-unclear = استرجاع المحلولة
library-checking = ما زالت بعض الألعاب قيد الفحص.
library-newer =
    { $count ->
        [one] حُفظت لعبة واحدة بإصدار أحدث، وتُفتح فيه.
        [two] حُفظت لعبتان بإصدار أحدث، وتُفتحان فيه.
        [few] حُفظت { $count } ألعاب بإصدار أحدث، وتُفتح فيه.
       *[other] حُفظت { $count } لعبة بإصدار أحدث، وتُفتح فيه.
    }
library-more = عرض المزيد
library-aside =
    ما وُضع جانبًا وتشمله كل نسخة احتياطية: { $count ->
        [one] لعبة محفوظة واحدة تعذّر فتحها
        [two] لعبتان محفوظتان تعذّر فتحهما
        [few] { $count } ألعاب محفوظة تعذّر فتحها
       *[other] { $count } لعبة محفوظة تعذّر فتحها
    }.
library-back-up = نسخ احتياطي
library-restore = استعادة من ملف
library-delete = حذف
library-bring-back = استرجاع
library-vanished = لم تعد هذه اللعبة موجودة.
library-deleted = حُذفت اللعبة. يمكنك استرجاعها ما لم تغلق هذه القائمة.
library-brought-back = استُرجعت اللعبة.
library-begun-again = بُدئ هذا اللغز من جديد بعد الحذف، لذا تبقى اللعبة المحذوفة محذوفة.
library-open-stays = تبقى اللعبة التي على اللوحة، لأنها مفتوحة.
library-cleared =
    تم مسح { $count ->
        [one] لعبة محلولة واحدة
        [two] لعبتين محلولتين
        [few] { $count } ألعاب محلولة
       *[other] { $count } لعبة محلولة
    }. إحصائياتك باقية.

library-about = { $progress } · { $time } · { $when }
library-about-untimed = { $progress } · { $when }
library-when-deleted = محذوفة
library-when-open = مفتوحة الآن
minutes-ago =
    { $minutes ->
        [0] الآن
        [one] قبل دقيقة
        [two] قبل دقيقتين
        [few] قبل { $minutes } دقائق
       *[other] قبل { $minutes } دقيقة
    }
hours-ago =
    { $hours ->
        [one] قبل ساعة
        [two] قبل ساعتين
        [few] قبل { $hours } ساعات
       *[other] قبل { $hours } ساعة
    }
days-ago =
    { $days ->
        [one] قبل يوم
        [two] قبل يومين
        [few] قبل { $days } أيام
        [many] قبل { $days } يومًا
       *[other] قبل { $days } يوم
    }

backup-made = يجري تنزيل نسخة احتياطية فيها إحصائياتك وإعداداتك وألعابك، وعددها { $games }.
backup-foreign = هذا الملف ليس نسخة احتياطية من هذه اللعبة.
backup-newer = هذه النسخة الاحتياطية من إصدار أحدث من اللعبة.
backup-restored =
    { $games ->
        [zero] لم تُستعد أي لعبة.
        [one] تمت استعادة لعبة واحدة.
        [two] تمت استعادة لعبتين.
        [few] تمت استعادة { $games } ألعاب.
       *[other] تمت استعادة { $games } لعبة.
    }
backup-kept =
    { $games ->
        [one] لعبة واحدة كانت موجودة
        [two] لعبتان كانتا موجودتين
        [few] { $games } ألعاب كانت موجودة
       *[other] { $games } لعبة كانت موجودة
    } من قبل.
backup-begun-again = ألعاب لم تُستعد لأن ألغازها بُدئت من جديد: { $games }. احذف الألعاب الجديدة لاستعادتها.
backup-unstored =
    لم تقبل مساحة التخزين { $games ->
        [one] لعبة أخرى، وستزول
        [two] لعبتين أخريين، وستزولان
        [few] { $games } ألعاب أخرى، وستزول
       *[other] { $games } لعبة أخرى، وستزول
    } عند مغادرتك هذه الصفحة.
backup-statistics = أُضيفت مرات الفوز في النسخة إلى إحصائياتك.
backup-collections = تجد مجموعات النسخة في «استيراد».
backup-settings = طُبّقت إعدادات النسخة.
backup-aid = أصبح خيار «إظهار الأخطاء فورًا» مفعّلًا، وهو يُحتسب مساعدة.
backup-rest = استُعيدت بيانات أخرى أيضًا، كتقدّمك في «تحدي اليوم» أو «تعلّم» أو «استيراد» أو «طباعة».
backup-partly-unstored = لم تقبل مساحة التخزين بعض البيانات الأخرى، كالإحصائيات.
backup-skipped =
    تم تخطي { $lines ->
        [one] سطر واحد تالف
        [two] سطرين تالفين
        [few] { $lines } أسطر تالفة
        [many] { $lines } سطرًا تالفًا
       *[other] { $lines } سطر تالف
    } أو من إصدار أحدث.
backup-truncated = الملف مبتور.
