about-card-sort = पड़ोसी पत्तों की अदला-बदली करके, चालें खत्म होने से पहले उन्हें छोटे से बड़े के क्रम में लगाएं। इक्का सबसे छोटा है।

cost-fewer = एक कम
    .brief = कम
cost-more = एक ज़्यादा
    .brief = ज़्यादा
cost-same = बराबर
    .brief = बराबर

swap-focus = { RANK($left) } और { RANK($right) }
    .brief = { RANK($left) }, { RANK($right) }
    .braille = { RANK($left, form: "braille") } { RANK($right, form: "braille") }
focus-with-cost = { $cards }: { $cost }।
    .brief = { $cost }: { $cards }।
focus-alone = { $cards }।
nothing-helps =
    { $side ->
        [left] बायीं ओर कोई काम की चाल नहीं।
        [right] दायीं ओर कोई काम की चाल नहीं।
       *[either] सुधारने को कुछ नहीं है।
    }
no-jumps = इस स्तर पर छलांग नहीं लगती। बाएं या दाएं जाएं।
    .brief = इस स्तर पर छलांग नहीं।

card-alone = { $card }।
card-finished = { $card }, सही जगह।
card-unfinished = { $card }, गलत जगह।
    .braille = { $card }।
order = { $ranks }।
face-down = पत्ते छिपे हैं। एक चाल देकर उन्हें फिर देखने के लिए, { $look }।
    .brief = छिपे हैं। देखना हो तो { $look }।
nothing-to-look-at = कोई पत्ता छिपा नहीं है।
memory-notice = यह कतार याद कर लें: पहली चाल पर पत्ते छिप जाएंगे। एक चाल देकर उन्हें फिर देखने के लिए, { $look }।
    .brief = पहली चाल पर पत्ते छिपेंगे।
memory-notice-piles = ये पत्ते याद कर लें: पहली चाल के बाद वही पत्ते खुले रहेंगे जो उठाए जा सकते हैं।
    .brief = पहली चाल पर पत्ते छिपेंगे।
ear-notice = हर पत्ता एक सुर है: जितना बड़ा पत्ता, उतना ऊंचा सुर। यानी सही क्रम चढ़ती सरगम जैसा है। कर्सर जहाँ जाता है, वहाँ के पत्ते बजते हैं। पूरी कतार सुनने के लिए, { $melody }।
    .brief = ऊंचा सुर, बड़ा पत्ता।
tones = { $count } सुर।

swaps-needed = अदला-बदली चाहिए: { $count }
    .brief = चाहिए { $count }
moves-left = बाकी चालें: { $count }
    .brief = बाकी { $count }
counts = { $needed }। { $left }।
    .brief = { $needed }, { $left }।
count-alone = { $needed }।

count-swaps = अदला-बदली चाहिए: { $count }
    .braille = { $count }
count-moves-left = बाकी चालें: { $count }
    .braille = { " " }{ $count }

legend = लाइन पर:
legend-costs = { mark-fewer } यानी काम की चाल, { mark-more } यानी बेकार चाल, { mark-finished } यानी पत्ता सही जगह है।
legend-flips = पत्ते से पहले का चिह्न वहाँ की पलटी का है। { mark-boundary } यानी बराबर।
legend-boundary = दो पत्तों के बीच { mark-boundary } है।
legend-hidden = { mark-hidden } यानी छिपा पत्ता।
legend-budget = अंत में: कितनी चालें चाहिए, कितनी बाकी।

effect = { $cost }।
swap-made = अब { RANK($left) }, फिर { RANK($right) }।
now-finished = { RANK($rank) } सही जगह पर है।
won-perfect =
    { $moves ->
        [one] क्रम बन गया! आपकी जीत { $moves } चाल में हुई, जो न्यूनतम है।
       *[other] क्रम बन गया! आपकी जीत { $moves } चालों में हुई, जो न्यूनतम है।
    }
    .brief = जीत, { $moves } चाल में। अचूक!
won = क्रम बन गया! आपकी जीत { $moves } चालों में हुई। न्यूनतम: { $minimum }।
    .brief = जीत, { $moves } चाल में। न्यूनतम { $minimum }।
lost = आपकी हार हुई: कोई चाल बाकी नहीं।
    .brief = हार: चालें खत्म।
already-sorted = यह कतार पहले से क्रम में है: कोई अदला-बदली नहीं चाहिए। नई बाज़ी के लिए, { $new }।

swap-detour = चाल { $turn } में सीमा { $place } पर चूक हुई; काम की चाल सीमा { $better } पर थी।
    .braille = चाल { $turn }: सीमा { $place }, बेहतर { $better }।
look-detour = चाल { $turn } पत्ते देखने में खर्च हुई।
undo-detour = चाल { $turn } पिछली चाल वापस लेने में खर्च हुई।
no-detours = कोई चूक नहीं: हर चाल काम की थी।
review-later = समीक्षा बाज़ी खत्म होने पर मिलेगी।
replay-row = संख्याओं में, कतार यह थी: { $numbers }।
    .braille = कतार: { $numbers }
for-solution = सबसे छोटे रास्ते के लिए, { $solution }।

now-aided = संकेत लिया है, इसलिए इस बाज़ी से रिकॉर्ड नहीं बनेगा।
    .brief = अब रिकॉर्ड नहीं बनेगा।
solution = सबसे छोटा रास्ता। कदम: { $count }।
solution-later = हल बाज़ी खत्म होने पर मिलेगा। एक चाल जानने के लिए, { $hint }।
    .brief = अभी नहीं। एक चाल: { $hint }।
step-swap = सीमा { $place } पर अदला-बदली करें।
why-swap = { RANK($left) } और { RANK($right) } उल्टे क्रम में हैं।
why-swap-hidden = ये दोनों पत्ते उल्टे क्रम में हैं।
why-shortest = इससे सबसे छोटा रास्ता शुरू होता है।

help-swap = कर्सर के दोनों पत्तों की अदला-बदली करें
help-find = सबसे पास की काम की चाल पर जाएं
help-up = बायीं ओर किसी काम की चाल पर जाएं
help-down = दायीं ओर किसी काम की चाल पर जाएं
help-look = एक चाल देकर पत्ते फिर देखें
help-cards = सारे पत्ते
help-card = कर्सर के बाएं का पत्ता
help-neighbour = कर्सर के दाएं का पत्ता
help-melody = कतार, सुरों में
help-review = बाज़ी की समीक्षा
help-hint = एक काम की चाल और उसका कारण; फिर इस बाज़ी से रिकॉर्ड नहीं बनता
help-solution = सबसे छोटा रास्ता, बाज़ी के बाद

daily-streak = लगातार दिन: { $count }।
daily-played-before = इस तारीख की बाज़ी आपने पहले भी खेली है, इसलिए यह अभ्यास था।
daily-not-yet = वह तारीख अभी आई नहीं, इसलिए यह अभ्यास है।
one-deal-a-day = आज की बाज़ी एक ही होती है, इसलिए अब खेलें: { $game }।
daily-unfinished-now = आपकी { $date } की बाज़ी अधूरी है। उसे जारी रखने के लिए, { $new }।
daily-unfinished = आपकी { $date } की बाज़ी भी अधूरी है। इसके बाद उसे जारी रखने के लिए, { $new }।

guide-place = काम { $number }, कुल { $count }।
guide-not-yet = अभी नहीं।
guide-again = चलिए, फिर से करते हैं।
yes-or-no = हाँ के लिए, { $yes }। नहीं के लिए, { $no }।
    .braille = 1 हाँ 2 नहीं
answer-right = सही जवाब।
answer-wrong = यह सही नहीं है।
help-yes = हाँ में जवाब दें
help-no = नहीं में जवाब दें
help-task = काम फिर सुनें
help-skip = यह काम छोड़ें

about-tutorial = कुछ ही मिनटों में, खेलते खेलते कार्ड सॉर्ट सीखें।
tutorial-order = कतार में तीन पत्ते हैं: चौका, नहला, छक्का। इन्हें छोटे से बड़े के क्रम में होना चाहिए। क्या नहला और छक्का उल्टे क्रम में हैं?
    .braille = 4 9 6: क्या 9 और 6 उल्टे हैं?
tutorial-order-moral = बड़ा पत्ता बायीं ओर है, इसलिए यह जोड़ी उल्टे क्रम में है।
tutorial-boundary = दो पड़ोसी पत्तों के बीच की जगह सीमा कहलाती है, और कर्सर किसी सीमा पर रहता है। नहले और छक्के के बीच की सीमा पर जाने के लिए, { $right }।
tutorial-boundary-moral = "एक कम" का मतलब है कि यहाँ अदला-बदली करने पर आगे एक अदला-बदली कम करनी होगी। दूसरी जगह "एक ज़्यादा" होता।
    .braille = कर्सर { mark-fewer } पर है: यहाँ बदलने से आगे एक अदला-बदली कम होगी।
tutorial-swap = इनकी अदला-बदली के लिए, { $swap }।
tutorial-count = नई कतार: नहला, छक्का, चौका। क्या पड़ोसियों की दो अदला-बदली से इसका क्रम बन सकता है?
tutorial-count-moral = तीन जोड़ियाँ उल्टे क्रम में हैं: नहला और छक्का, नहला और चौका, छक्का और चौका। एक अदला-बदली एक ही जोड़ी सुधारती है, इसलिए ठीक तीन चाहिए।
tutorial-finished = छक्का सही जगह पर है: अंत में भी वह यहीं होगा। क्या उसे हिलाए बिना क्रम बन सकता है?
tutorial-finished-moral = नहले और चौके, दोनों को उसे पार करना है। सही जगह वाले पत्ते को भी हिलना पड़ सकता है।
tutorial-sort = इस कतार को क्रम में लगाएं। कर्सर चलाने के लिए, { $left } या { $right }। अदला-बदली के लिए, { $swap }।
tutorial-mistake = फिर वही कतार: चौका, नहला, छक्का। मान लें कि गलती से चौके और नहले की अदला-बदली हो गई। क्या इसमें एक से ज़्यादा चाल का नुकसान है?
tutorial-mistake-moral = नुकसान दो चालों का है: एक गलती करने में, और एक उसे सुधारने में।
tutorial-undo = अब वही गलती हो गई है। चाल वापस लेने के लिए, { $undo }।
tutorial-undo-moral = वापस लेने में भी एक चाल लगी। हर बाज़ी में तीन अतिरिक्त चालें मिलती हैं: एक गलती के लिए काफ़ी, दो के लिए नहीं।
tutorial-cards = अब चार पत्ते हैं। सबके पूरे नाम के लिए, { $cards }।
tutorial-suits = अगर सारे पत्ते पान के होते, तो क्या इस कतार में ज़्यादा अदला-बदली लगती?
tutorial-suits-moral = रंग से कभी फ़र्क नहीं पड़ता। बस पत्ते का मान देखें, और इक्का सबसे छोटा है।
tutorial-status = पूछने में कभी चाल नहीं लगती। गिनती के लिए, { $status }।
tutorial-status-moral = सिर्फ़ पत्तों के मान के लिए, { $order }। कर्सर की जगह के लिए, { $where }। संदेश फिर सुनने के लिए, { $repeat }, और पुराने संदेशों के लिए, { $older }।
tutorial-find = सबसे पास की काम की चाल पर छलांग लगाने के लिए, { $find }।
tutorial-find-moral = खेल समझ में आ जाए, तो छोटे संदेशों के लिए, { $brief }। खेल की अपनी आवाज़ तेज़ करने के लिए, { $faster }, और धीमी करने के लिए, { $slower }।
    .braille = छोटे संदेश: { $brief }। तेज़: { $faster }। धीरे: { $slower }।
tutorial-last = अब कतार को क्रम में लगाएं। अदला-बदली के लिए, { $swap }।
tutorial-last-moral = बस, यही पूरा खेल है। सारी कुंजियों के लिए, { $help }। स्तरों और दूसरे खेलों के लिए, { $menu }। यह रही आपकी पहली असली बाज़ी।
