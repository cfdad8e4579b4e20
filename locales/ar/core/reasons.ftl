look-at-outside-clue = انظر إلى { $line } ({ $noun }).
look-at-line = انظر إلى ما يصل بين { $first } و{ $last } ({ $noun }).
sandwich-apart =
    { $most ->
        [0] فهما إذن متجاوران.
        [1] يلزم لذلك خلية واحدة بينهما.
       *[other] يلزم لذلك أن يكون عدد الخلايا بينهما { $counts }.
    }
sandwich-no-room = انطلاقًا من { $places } لا متسع لذلك في أي من الجهتين.
sandwich-no-crust = لو وُضع { $digits } في { $places } لما وجد الآخر موضعًا على ذلك البعد.
sandwich-unfilled = لو وُضع { $digits } في { $cell } والآخر في { $places } لما أمكن أن يكون مجموع ما بينهما { $sum }.
sandwich-spans = لكي يتحقق المجموع بينهما، لا يصلح الرقمان إلا في { $spans }.
sandwich-not-outside = أينما وُضع الرقمان، فلن يقع خارجهما ما في { $places }.
sandwich-sets = لا يمكن أن تكون الأرقام بينهما إلا { $sets }.
sandwich-unused = لا توجد حشوة ممكنة تضع { $digits } في { $places }.
between-bounds = رقم الدائرة الصغرى { $least } على الأقل، ورقم الكبرى { $most } على الأكثر.
between-order = الدائرة الصغرى في { $cell }. ولو انعكس الأمر لما صلح رقم في { $other }.
between-nothing = لا يصلح في { $cell } أي رقم بين { $low } و{ $high }.
between-unfit =
    { $is_lower ->
        [true] إذن { $digits } في { $cell } أكبر من أن يصلح للدائرة الصغرى.
       *[false] إذن { $digits } في { $cell } أصغر من أن يصلح للدائرة الكبرى.
    }
skyscrapers-too-few = لو وُضع { $digits } في { $cell } لكان ذلك العدد { $most } على الأكثر.
quadruple-full = ما زال يلزم { $digits }، فلا تبقى خلية لرقم آخر.
quadruple-places = حول الدائرة، لا يصلح { $digit } إلا في { $cells }.
clue-never-a-partner = فلا يبقى شريك للرقم { $digits }.
