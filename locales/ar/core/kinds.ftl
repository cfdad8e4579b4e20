standard-title = عادي
marks-left-out = قد توجد أزواج كهذه بلا علامة.

allratios-title = كل النقاط السوداء
allratios-noun = غياب النقطة
allratios-rule = المتجاورتان بضلع بلا نقطة ليست بينهما أي نسبة تدل عليها نقطة سوداء، كالضعف.

allxv-title = XV الكامل
allxv-noun = غياب X وV
allxv-rule = المتجاورتان بضلع بلا X ولا V ليس مجموعهما 10 ولا 5.

antiking-title = ضد الملك
antiking-noun = نقلة ملك
antiking-rule = كل خليتين بينهما نقلة ملك تحملان رقمين مختلفين.

antiknight-title = ضد الحصان
antiknight-noun = نقلة حصان
antiknight-rule = كل خليتين بينهما نقلة حصان تحملان رقمين مختلفين.

arrow-title = الأسهم
arrow-noun = سهم
arrow-rule = مجموع أرقام السهم هو العدد الذي في دائرته.
arrow-asks = مجموع أرقام السهم هو العدد الذي في كبسولته، مقروءًا من اليسار أو من الأعلى.

between-title = الخط البيني
between-noun = خط بيني
between-rule = أرقام الخط الواصل بين دائرتين تقع بين رقمي الدائرتين ولا تساوي أيًّا منهما.

boxindexer-title = فهرس المربع
boxindexer-noun = فهرس مربع
boxindexer-rule = رقم الخلية المعلَّمة بمربع صغير يدل على الموضع، بترتيب الصفوف، الذي يحمل فيه مربعها رقم موضع تلك الخلية.

cage-title = الأقفاص
cage-noun = قفص
cage-rule = أرقام القفص مختلفة، وتساوي مجموعه إن كان مكتوبًا.
cage-asks = أرقام القفص مختلفة.

clone-title = النسخ
clone-noun = نسخة
clone-rule = الشكلان المعلَّمان بعلامة = يحملان الأرقام نفسها في المواضع نفسها.

columnindexer-title = فهرس العمود
columnindexer-noun = فهرس عمود
columnindexer-rule = رقم الخلية المعلَّمة بعلامة ↔ يدل على العمود الذي يحمل فيه صفها رقم عمود تلك الخلية.

diagonal-title = قطري
diagonal-noun = قطر
diagonal-rule = يظهر كل رقم مرة واحدة في كلٍّ من القطرين الرئيسيين أيضًا.

difference-title = النقاط البيضاء
difference-noun = نقطة بيضاء
difference-rule = الفرق بين رقمي النقطة البيضاء 1.
difference-numbered = الفرق بين رقمي النقطة البيضاء 1، أو العدد المكتوب فيها.
difference-asks = الفرق بين رقمي النقطة البيضاء { $gap }.

disjointgroups-title = المجموعات المنفصلة
disjointgroups-noun = مجموعة منفصلة
disjointgroups-rule = الخلايا التي تشغل الموضع نفسه في مربعاتها تحمل أرقامًا مختلفة.

doublearrow-title = السهم المزدوج
doublearrow-noun = سهم مزدوج
doublearrow-rule = مجموع أرقام الخط المزدوج يساوي مجموع الدائرتين في طرفيه.

entropic-title = الإنتروبي
entropic-noun = خط إنتروبي
entropic-rule = كل ثلاث خلايا متتالية على خط متقطع تحمل رقمًا صغيرًا (حتى { $low }) وكبيرًا (من { $high }) ومتوسطًا.

even-title = الزوجي
even-noun = مربع زوجي
even-rule = المربع الرمادي يحمل رقمًا زوجيًا.

extraregion-title = منطقة إضافية
extraregion-noun = منطقة إضافية
extraregion-rule = أرقام المنطقة المظللة مختلفة.

falling-title = القطر النازل
falling-noun = قطر نازل
falling-rule = يظهر كل رقم مرة واحدة في القطر الذي يبدأ من أعلى اليسار أيضًا.

jigsaw-title = غير منتظم
jigsaw-noun = منطقة
jigsaw-rule = يظهر كل رقم مرة واحدة في كل منطقة محاطة بإطار.

killer-title = القاتل
killer-noun = قفص قاتل
killer-rule = أرقام القفص مختلفة، ومجموعها في زاويته.
killer-asks = أرقام القفص مختلفة، ومجموعها { $sum }.

kropki-title = كروبكي

littlekiller-title = القاتل الصغير
littlekiller-noun = قاتل صغير
littlekiller-rule = العدد ذو السهم خارج الشبكة هو مجموع ذلك القطر، وقد تتكرر أرقامه.
littlekiller-asks = مجموع القطر { $sum }.

lockout-title = الإقصاء
lockout-noun = خط إقصاء
lockout-rule = الفرق بين معيَّني الخط لا يقل عن { $gap }، وبقية أرقامه تقع خارج مداهما.

maximum-title = القمم
maximum-noun = قمة
maximum-rule = الخلية ذات الرؤوس المتجهة للخارج أكبر من كل مجاورة بضلع ليست لها العلامة نفسها.

minimum-title = القيعان
minimum-noun = قاع
minimum-rule = الخلية ذات الرؤوس المتجهة للداخل أصغر من كل مجاورة بضلع ليست لها العلامة نفسها.

mix-title = مزيج

modular-title = البواقي
modular-noun = خط بواقٍ
modular-rule = كل ثلاث خلايا متتالية على خط من شرطات ونقاط تختلف بواقي قسمتها على 3.

nabner-title = نابنر
nabner-noun = خط نابنر
nabner-rule = لا يوجد على الخط المنقط رقمان متساويان أو متتاليان.

nonconsecutive-title = غير المتتالي
nonconsecutive-noun = زوج غير متتالٍ
nonconsecutive-rule = المتجاورتان بضلع لا تحملان رقمين متتاليين.
nonconsecutive-dotted = المتجاورتان بضلع لا تحملان رقمين متتاليين، إلا إذا كانت بينهما نقطة.

odd-title = الفردي
odd-noun = دائرة فردية
odd-rule = الدائرة الرمادية تحمل رقمًا فرديًا.

oddeven-title = الفردي والزوجي

palindrome-title = المتناظر
palindrome-noun = خط متناظر
palindrome-rule = الخط الرمادي الرفيع يُقرأ من طرفيه قراءة واحدة.

pencilmark-title = الاحتمالات المطبوعة
pencilmark-noun = احتمالات مطبوعة
pencilmark-rule = الخلية ذات الأرقام الصغيرة المطبوعة تحمل واحدًا منها.
pencilmark-asks = تحمل الخلية { $digits }.

quadruple-title = الرباعي
quadruple-noun = رباعي
quadruple-rule = أرقام الدائرة الواقعة على زاوية تظهر كلها في الخلايا الأربع حولها.
quadruple-asks = في الخلايا الأربع حول الدائرة { $digits }.

ratio-title = النقاط السوداء
ratio-noun = نقطة سوداء
ratio-rule = أحد رقمي النقطة السوداء ضعف الآخر.
ratio-numbered = أحد رقمي النقطة السوداء ضعف الآخر، أو المضاعف المكتوب فيها.
ratio-asks = أحد رقمي النقطة السوداء يساوي الآخر مضروبًا في { $times }.

regionsum-title = مجموع المناطق
regionsum-noun = خط مجموع المناطق
regionsum-rule = للخط الأزرق المزدوج المجموع نفسه في كل مربع يمر به.

renban-title = رينبان
renban-noun = خط رينبان
renban-rule = الخط البنفسجي العريض يحمل أرقامًا متتالية بأي ترتيب.

rising-title = القطر الصاعد
rising-noun = قطر صاعد
rising-rule = يظهر كل رقم مرة واحدة في القطر الذي يبدأ من أسفل اليسار أيضًا.

rowindexer-title = فهرس الصف
rowindexer-noun = فهرس صف
rowindexer-rule = رقم الخلية المعلَّمة بعلامة ↕ يدل على الصف الذي يحمل فيه عمودها رقم صف تلك الخلية.

sandwich-title = الشطيرة
sandwich-noun = شطيرة
sandwich-rule = العدد المجرد خارج الشبكة هو مجموع الأرقام الواقعة بين 1 و{ $top } في صفه أو عموده.
sandwich-asks = مجموع الأرقام الواقعة بين 1 و{ $top } هو { $sum }.

skyscrapers-title = ناطحات السحاب
skyscrapers-noun = دليل ناطحات السحاب
skyscrapers-rule = العدد داخل مربع خارج الشبكة يعدّ الأرقام التي تفوق كل ما قبلها عند النظر من جهته.
skyscrapers-asks = من جهة الدليل، عدد الأرقام التي تفوق كل ما قبلها { $count }.

slowthermo-title = حراري بطيء
slowthermo-noun = ميزان حرارة بطيء
slowthermo-rule = لا تتناقص أرقام ميزان الحرارة المتقطع بدءًا من مستودعه المستدير.

thermo-title = حراري
thermo-noun = ميزان حرارة
thermo-rule = تتصاعد أرقام ميزان الحرارة بدءًا من مستودعه المستدير.

whispers-title = الهمس
whispers-noun = خط همس
whispers-rule = الفرق بين كل متجاورتين على الخط الأخضر الرفيع لا يقل عن { $gap }.
whispers-numbered = الفرق بين كل متجاورتين على خط الهمس لا يقل عن { $gap }، أو عن العدد المكتوب عليه.
whispers-asks = الفرق بين كل متجاورتين على الخط لا يقل عن { $gap }.

windoku-title = ويندوكو

xsum-title = مجاميع X
xsum-noun = مجموع X
xsum-rule = العدد داخل دائرة خارج الشبكة هو مجموع أول X من الأرقام من جهته، حيث X هو الرقم الأول.
xsum-asks = مجموع أول X من الأرقام من جهة الدليل { $sum }، حيث X هو الرقم الأول.

xv-title = XV
xv-noun = X أو V
xv-rule = مجموع الرقمين عند X هو 10، وعند V هو 5.
xv-asks =
    { $sum ->
        [5] مجموع الرقمين عند V هو 5.
       *[other] مجموع الرقمين عند X هو { $sum }.
    }

zipper-title = السحّاب
zipper-noun = خط سحّاب
zipper-rule = على خط السحّاب، لكل زوجين على بعد واحد من الوسط المجموع نفسه، وهو الرقم الأوسط إن وُجد.

zones-title = مناطق خاصة
zones-noun = منطقة
zones-rule = لا تسري المربعات المعتادة. أرقام كل منطقة محاطة بإطار مختلفة.
