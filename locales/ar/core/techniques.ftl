technique-name =
    { $technique ->
       *[last-cell] الخلية الأخيرة
        [hidden-single] الوحيد المخفي
        [direct-pointing] الاحتمالات المُشيرة المباشرة
        [direct-claiming] الحجز المباشر
        [direct-hidden-pair] الزوج المخفي المباشر
        [naked-single] الوحيد المكشوف
        [direct-hidden-triple] الثلاثي المخفي المباشر
        [pointing] الاحتمالات المُشيرة
        [claiming] الحجز
        [naked-pair] الزوج المكشوف
        [x-wing] جناح X
        [hidden-pair] الزوج المخفي
        [naked-triple] الثلاثي المكشوف
        [swordfish] سمكة السيف
        [hidden-triple] الثلاثي المخفي
        [skyscraper] ناطحة السحاب
        [two-string-kite] الطائرة الورقية ذات الخيطين
        [turbot-fish] سمكة الترس
        [xy-wing] جناح XY
        [grouped-turbot-fish] سمكة الترس المجمّعة
        [empty-rectangle] المستطيل الفارغ
        [xyz-wing] جناح XYZ
        [unique-rectangle] المستطيل الفريد
        [unique-loop] الحلقة الفريدة
        [naked-quad] الرباعي المكشوف
        [jellyfish] قنديل البحر
        [hidden-quad] الرباعي المخفي
        [three-strong-links] الروابط القوية الثلاثة
        [wxyz-wing] جناح WXYZ
        [bivalue-universal-grave] مأزق الثنائيات BUG
        [large-wing] الجناح الكبير
        [x-cycle] دورة X
        [xy-cycle] دورة XY
        [x-chain] سلسلة X
        [xy-chain] سلسلة XY
        [alternating-inference-cycle] دورة الاستدلال المتناوب
        [alternating-inference-chain] سلسلة الاستدلال المتناوب
        [nishio] نيشيو
        [cell-forcing-chain] سلسلة الخلية القسرية
        [house-forcing-chain] سلسلة الوحدة القسرية
        [dynamic-forcing-chain] السلسلة القسرية الديناميكية
        [dynamic-forcing-chain-with-patterns] السلسلة القسرية الديناميكية بالأنماط
        [cage-remainder] باقي القفص
        [thermometer-range] مدى ميزان الحرارة
        [unique-sum] المجموع الفريد
        [cage-combinations] تركيبات القفص
        [thermometer-squeeze] تضييق ميزان الحرارة
        [rule-of-45] قاعدة 45
        [needed-digit] الرقم اللازم
        [common-peer] الجار المشترك
        [innies-and-outies] الخلايا الداخلة والخارجة
        [law-of-leftovers] قانون البواقي
        [blocked-combination] التركيبة الممنوعة
        [clue-limits] حدود القاعدة
        [missing-partner] الشريك المفقود
        [sum-bounds] حدّا المجموع
        [clue-combinations] تركيبات القاعدة
        [aligned-pair-exclusion] استبعاد الزوج المتحاذي
        [sue-de-coq] سو دو كوك
        [als-xz] ALS-XZ
        [what-if] ماذا لو
    }
