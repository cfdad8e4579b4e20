import-title = استيراد لغز
import-paste = الصق سطرًا أو شبكة أو جدولًا أو رابطًا
import-file = اختر ملفًا أو أفلته هنا
import-empty-grid = شبكة فارغة
import-start-empty = البدء بشبكة فارغة
import-givens = المعطيات
import-leave-blank = ترك الخلية فارغة
import-clear-cell = مسح الخلية
import-previous = اللغز السابق
import-next = اللغز التالي
import-number = رقم اللغز
import-count = من { $count }
import-play = العب
import-undo = التراجع عن آخر تغيير
import-wide = مربعات أفقية
import-upright = مربعات رأسية
import-name = الاسم الذي تُحفظ به

import-invitation = الصق لغزًا، أو اكتب معطياته صفًا صفًا، مع نقطة أو 0 لكل خلية فارغة.
import-reading = جارٍ القراءة…
import-checking = جارٍ الفحص…
import-draft-stays = بقيت الشبكة كما كانت.
import-no-givens = ليس في شبكة هذا النص أي معطيات.
import-rest-lost = لم يُحفظ من آخر ما استوردته إلا هذه المعطيات. استورده مرة أخرى لتحصل على الباقي.
import-no-such-number = اختر لغزًا من 1 إلى { $count }.
import-missing = اللغز { $number } غير موجود: تعذّرت قراءته أو لم يُحفظ. اختر لغزًا آخر.
import-no-solution =
    { $count ->
        [0] ليس لهذا اللغز حل. لا بد أن أحد المعطيات على الأقل خاطئ.
        [1] ليس لهذا اللغز حل. لو حُذف المعطى المميَّز لصار له حل.
        [two] ليس لهذا اللغز حل. لو حُذف أيٌّ من المعطيين المميَّزين لصار له حل.
       *[other] ليس لهذا اللغز حل. لو حُذف أي واحد من المعطيات المميَّزة لصار له حل.
    }
import-several-solutions =
    { $count ->
        [0] لهذا اللغز أكثر من حل. يحتاج إلى مزيد من المعطيات.
       *[other] لهذا اللغز أكثر من حل. يختلف اثنان من حلوله في الخلايا المميَّزة، فهو يحتاج إلى معطى هناك.
    }
import-solved = هذه الشبكة محلولة بالفعل: ليس فيها خلية فارغة.
import-playable = حل واحد. المستوى: { $level }. أصعب خطوة: { $technique }.
import-turned = ليس له حل وحيد إلا بمربعات رأسية، لذا يُلعب لغزًا غير منتظم.
import-either-shape = تكوّن هذه المعطيات لغزًا بمربعات أفقية، وآخر بمربعات رأسية. أيهما لغزك؟
import-has-progress = تأتي معه أرقامه المُدخلة وملاحظاته.
import-was-won = سبق أن حللته.
import-skipped =
    تم تخطي { $count ->
        [one] جزء واحد
        [two] جزأين
        [few] { $count } أجزاء
        [many] { $count } جزءًا
       *[other] { $count } جزء
    } من النص.

import-skipped-heading = ما تم تخطيه
import-skipped-more = و{ $count } غير ذلك.

import-shelf = مجموعاتك
import-unnamed = ألغاز ملصقة
import-shelf-solved = المحلول { $solved } من { $count }
import-shelf-open = فتح
import-shelf-open-named = فتح { $name }
import-shelf-remove = إزالة { $name }
import-shelf-put-back = استعادة
import-shelf-limit =
    يمكن حفظ { $most ->
        [one] مجموعة واحدة
        [two] مجموعتين
        [few] { $most } مجموعات
       *[other] { $most } مجموعة
    } على الأكثر، في كل منها حتى 1000 لغز بحجم 9{ "\u00A0" }×{ "\u00A0" }9، أو عدد أقل من الألغاز الأكبر.

import-done = تم استيراد اللغز.
import-moves-back = عادت حركاتك فيه.
import-kept = مجموعته محفوظة في «استيراد».
import-kept-part = مجموعته أكبر من أن تُحفظ كاملة. الألغاز من { $first } إلى { $last } محفوظة في «استيراد».
import-shelf-full = لم تُحفظ مجموعته، لأن عدد مجموعاتك بلغ { $most }. أزِل إحداها من «استيراد» لإفساح المجال.
import-onward = اللغز { $number } من { $count } في «{ "\u2068" }{ $name }{ "\u2069" }».
