pile = ढेरी { $number }।
ask-pile = कौन सी ढेरी?
    .braille = ढेरी?
no-such-pile = ढेरियाँ { $low } से { $high } तक हैं।
    .braille = केवल { $low } से { $high }।
pile-empty = ढेरी { $number } खाली है।
pile-cards = ढेरी { $number }, ऊपर से: { $ranks }।
    .brief = ढेरी { $number } में { $ranks }।
    .braille = { $number }, ऊपर से: { $ranks }
pile-hidden = ढेरी { $number } में सबसे ऊपर { RANK($rank) } है। छिपे पत्ते: { $count }।
tops = ऊपरी पत्ते: { $ranks }।
no-card = खाली
    .braille = { mark-gap }
no-more-cards = और पत्ते नहीं हैं।
piles-face-down = जो पत्ते उठाए नहीं जा सकते, वे छिपे हैं।
    .brief = छिपे हैं।
already-clear = सारे पत्ते अभी निकल सकते हैं, इसलिए करने को कुछ नहीं। नई बाज़ी के लिए, { $new }।
onto-card =
    { RANK($rank) }, { RANK($top, form: "obl") } पर { RANK($rank, form: "gender") ->
        [f] जाएगी
       *[m] जाएगा
    }
    .brief = { RANK($rank) }, { RANK($top, form: "obl") } पर
one-leaves = { RANK($rank) } बाहर।
two-leave = { RANK($first) } और { RANK($last) } बाहर।
run-leaves = { RANK($first, form: "obl") } से { RANK($last, form: "obl") } तक बाहर।

place-top = { RANK($rank) } ढेरी { $number } में सबसे ऊपर है।
    .braille = { RANK($rank, form: "braille") } ढेरी { $number } में ऊपर।
place-under = { RANK($rank) } ढेरी { $number } में है। उसके ऊपर: { $ranks }।
    .braille = { RANK($rank, form: "braille") } पर { $ranks }, ढेरी { $number }।
place-deep = { RANK($rank) } ढेरी { $number } में है। उसके ऊपर पत्ते: { $count }।
    .brief = { RANK($rank) } ढेरी { $number } में।
place-hidden = { RANK($rank) } छिपे पत्तों में है।

step = { $step }।
pile-detour = चाल { $turn } में चूक हुई: { $made }। बेहतर था: { $better }।
why-frees = फिर { $run }

help-next = अगला पत्ता कहाँ है
help-later = उसके बाद के तीन पत्ते कहाँ हैं
help-pile = एक ढेरी, ऊपर से
help-tops = हर ढेरी का ऊपरी पत्ता
help-piles-order = सारे पत्ते, संक्षेप में
help-tutorial = ट्यूटोरियल
