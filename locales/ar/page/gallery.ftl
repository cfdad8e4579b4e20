kropki-rule = الفرق بين رقمي النقطة البيضاء 1، وأحد رقمي النقطة السوداء ضعف الآخر. لا تظهر كل النقاط.
mix-rule = قاعدتان أو ثلاث في لوحة واحدة.
gallery-option = المعرض…
gallery-title = أنواع السودوكو
gallery-about = اختر نوعًا لتبدأ لعبة جديدة.
variant-try = جرّب لغزًا سهلًا بحجم { $size }
variant-ideas-title = أفكار أولى لشبكة { $size }
variant-group =
    { $group ->
        [grid] الشبكة كلها
        [sums] المجاميع
        [lines] الخطوط
        [marks] العلامات
       *[several] عدة قواعد
    }
mix-advice = ابدأ بالقيد الأضيق. ثم انظر أين يشترك نوعان في صف أو عمود أو مربع.
