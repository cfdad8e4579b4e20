settings-title = الإعدادات
setting-digit-first = الرقم أولًا
setting-digit-first-about = اختر رقمًا، ثم انقر على الخلايا التي يوضع فيها.
setting-automatic = الاحتمالات التلقائية
setting-automatic-about = تعرض كل خلية ما يصلح فيها، وما عليك إلا الشطب.
setting-mistakes = إظهار الأخطاء فورًا
setting-mistakes-about = يُعدّ مساعدة، فلا يُحتسب وقت اللعبة رقمًا قياسيًا.
setting-expert = أدوات الخبراء
setting-expert-about = علامات الزاوية وألوان للخلايا والملاحظات وإشارة مرجعية.
setting-centred = توسيط الملاحظات
setting-theme = المظهر
theme-name =
    { $theme ->
        [light] فاتح
        [dark] داكن
       *[system] حسب النظام
    }
setting-timer = إظهار المؤقت
setting-language = اللغة
setting-language-automatic = تلقائية
language-not-loaded = تعذّر تحميل اللغة { $name }. تحقق من اتصالك، ثم أعد تحميل الصفحة.
setting-shapes = أشكال بدل الأرقام
setting-shapes-about = في ألواح 4 × 4 و6 × 6 وأوراق عملها، إلا إذا احتاجت قاعدة إلى الأعداد.
