about-rank-sort = पत्तों को छोटे से बड़े के क्रम में लगाएं। पलटी कतार को शुरू से कर्सर तक उलट देती है।
    .braille = पलटकर क्रम बनाएं।
help-card-here = कर्सर वाला पत्ता
help-flip = कर्सर तक कतार पलटें
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = अब { $ranks }।
flips-needed = पलटियाँ चाहिए: { $count }
    .brief = चाहिए { $count }
count-flips = पलटियाँ चाहिए: { $count }
    .braille = { $count }
flip-detour = चाल { $turn } में स्थान { $place } पर चूक हुई; काम की चाल स्थान { $better } पर थी।
    .braille = चाल { $turn }: स्थान { $place }, बेहतर { $better }।
step-flip = स्थान { $place } पर पलटें।
why-flip-home = इससे { RANK($rank, form: "obl") } को अपना स्थान मिल जाता है।
why-flip-joins = इससे { RANK($left, form: "obl") } को { RANK($right, form: "obl") } का साथ मिल जाता है, जैसे सही क्रम में।
why-flip-front =
    इससे अगली पलटी के लिए { RANK($rank) } सबसे आगे आ { RANK($rank, form: "gender") ->
        [f] जाती
       *[m] जाता
    } है।
flip-compared = कार्ड सॉर्ट में इस कतार को { $count } अदला-बदली की ज़रूरत होती।
    .brief = कार्ड सॉर्ट में अदला-बदली: { $count }।
