about-card-ring = بَدِّلِ الْأَوْرَاقَ الْمُتَجَاوِرَةَ لِتُرَتِّبَهَا تَصَاعُدِيًّا مِنَ الْيَسَارْ. الطَّرَفَانِ مَوْصُولَانْ، فَالْأَخِيرَةُ وَالْأُولَى جَارَتَانِ أَيْضًا.
    .braille = بدل لترتب. الطرفان موصولان.
join-focus = { RANK($left) }، وَعَبْرَ الْوَصْلَةِ { RANK($right) }
    .braille = { RANK($left, form: "braille") } وصلة { RANK($right, form: "braille") }
join-made = الْآنَ { RANK($right, form: "def") } فِي الْأَوَّلْ، وَ{ RANK($left, form: "def") } فِي الْآخِرْ.
join = الْوَصْلَة.
legend-join = الْعَلَامَةُ بَعْدَ آخِرِ وَرَقَةٍ تَصِلُهَا بِالْأُولَى.
ring-compared = التَّبْدِيلَاتُ اللَّازِمَةُ دُونَ الْوَصْلَة: { $count }.

why-along-row =
    طَرِيقُ { RANK($rank, form: "def") } إِلَى { $side ->
        [left] الْيَسَارْ
       *[right] الْيَمِينْ
    }، دُونَ عُبُورِ الْوَصْلَة.
why-by-join =
    طَرِيقُ { RANK($rank, form: "def") } إِلَى { $side ->
        [left] الْيَسَارْ
       *[right] الْيَمِينْ
    }، عَبْرَ الْوَصْلَة.
why-long-way =
    طَرِيقُ { RANK($rank, form: "def") } إِلَى { $side ->
        [left] الْيَسَارْ
       *[right] الْيَمِينْ
    }، مَعَ أَنَّهُ الطَّرِيقُ الْأَطْوَلْ.
