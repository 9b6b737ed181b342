about-card-sort = চাল ফুরোনোর আগে পাশাপাশি তাস অদলবদল করে ছোট থেকে বড় সাজান। টেক্কা সবচেয়ে ছোট।

cost-fewer = এক কম
    .brief = কম
cost-more = এক বেশি
    .brief = বেশি
cost-same = সমান থাকে
    .brief = সমান

swap-focus = { RANK($left) } আর { RANK($right) }
    .brief = { RANK($left) }, { RANK($right) }
    .braille = { RANK($left, form: "braille") } { RANK($right, form: "braille") }
focus-with-cost = { $cards }: { $cost }।
    .brief = { $cost }: { $cards }।
focus-alone = { $cards }।
nothing-helps =
    { $side ->
        [left] বাঁয়ে কাজের চাল নেই।
        [right] ডানে কাজের চাল নেই।
       *[either] শোধরানোর কিছু নেই।
    }
no-jumps = এই স্তরে লাফানো যায় না। বাঁয়ে বা ডানে যান।
    .brief = এই স্তরে লাফ নেই।

card-alone = { $card }।
card-finished = { $card }, জায়গায় আছে।
card-unfinished = { $card }, জায়গায় নেই।
    .braille = { $card }।
order = { $ranks }।
face-down = তাসগুলো উপুড় করা। এক চাল খরচ করে আবার দেখতে { $look }।
    .brief = উপুড় করা। দেখতে { $look }।
nothing-to-look-at = কোনো তাস উপুড় করা নেই।
memory-notice = সারিটা মনে রাখুন: প্রথম চাল দিলেই তাস উপুড় হয়ে যাবে। এক চাল খরচ করে আবার দেখতে { $look }।
    .brief = এক চাল পরেই উপুড়।
memory-notice-piles = তাসগুলো মনে রাখুন: প্রথম চালের পর শুধু নাগালের তাসই দেখা যাবে।
    .brief = এক চাল পরেই উপুড়।
ear-notice = প্রতিটি তাস একটা সুর। তাস যত বড়, সুর তত চড়া, তাই সাজানো সারিতে সুর ধাপে ধাপে ওঠে। কার্সর সরালে সেখানকার তাস বাজে। পুরো সারি শুনতে { $melody }।
    .brief = চড়া সুর মানে বড় তাস।
tones = { $count }টি সুর।

swaps-needed = বদল দরকার: { $count }
    .brief = দরকার { $count }
moves-left = চাল বাকি: { $count }
    .brief = বাকি { $count }
counts = { $needed }। { $left }।
    .brief = { $needed }, { $left }।
count-alone = { $needed }।

count-swaps = বদল দরকার: { $count }
    .braille = { $count }
count-moves-left = চাল বাকি: { $count }
    .braille = { " " }{ $count }

legend = লাইনে:
legend-costs = { mark-fewer } মানে কাজের চাল, { mark-more } মানে বাজে চাল, { mark-finished } মানে তাস জায়গায় আছে।
legend-flips = তাসের আগের চিহ্ন সেখানে উল্টানোর ফল। { mark-boundary } মানে সমান থাকে।
legend-boundary = { mark-boundary } থাকে দুই তাসের মাঝে।
legend-hidden = { mark-hidden } মানে লুকোনো তাস।
legend-budget = শেষে থাকে চাল দরকার, চাল বাকি।

effect = { $cost }।
swap-made = এখন { RANK($left) }, তারপর { RANK($right) }।
now-finished = { RANK($rank) } জায়গায় এসেছে।
won-perfect = সাজানো হয়ে গেছে! আপনি { $moves } চালে জিতেছেন, এর কমে হয় না।
    .brief = জিতলেন { $moves } চালে। নিখুঁত!
won = সাজানো হয়ে গেছে! আপনি { $moves } চালে জিতেছেন। সর্বনিম্ন ছিল { $minimum }।
    .brief = জিতলেন { $moves } চালে। সর্বনিম্ন { $minimum }।
lost = আপনি হেরে গেছেন: আর চাল নেই।
    .brief = হারলেন: চাল শেষ।
already-sorted = এই সারি সাজানোই আছে: বদলের দরকার নেই। নতুন দানের জন্য { $new }।

swap-detour = { $turn } নম্বর চালে { $place } নম্বর সীমানায় বদল ছিল ঘুরপথ; কাজ হতো { $better } নম্বর সীমানায়।
    .braille = চাল { $turn }: সীমানা { $place }, ভালো { $better }।
look-detour = { $turn } নম্বর চাল গেছে তাস দেখতে।
undo-detour = { $turn } নম্বর চাল গেছে আগের চাল ফেরত নিতে।
no-detours = কোনো ঘুরপথ নেই: প্রতিটি চালই কাজে লেগেছে।
review-later = পর্যালোচনা পাবেন রাউন্ড শেষ হলে।
replay-row = সারিটা ছিল, সংখ্যায়: { $numbers }।
    .braille = সারি: { $numbers }
for-solution = সবচেয়ে ছোট পথ জানতে { $solution }।

now-aided = ইঙ্গিত নেওয়ায় এই রাউন্ডে রেকর্ড হবে না।
    .brief = আর রেকর্ড হবে না।
solution = সবচেয়ে ছোট একটা পথ। ধাপ: { $count }।
solution-later = সমাধান পাবেন রাউন্ড শেষ হলে। একটা চাল জানতে { $hint }।
    .brief = এখন না। একটা চাল জানতে { $hint }।
step-swap = { $place } নম্বর সীমানায় বদল করুন।
why-swap = { RANK($left) } আর { RANK($right) } উল্টো ক্রমে আছে।
why-swap-hidden = ওই দুটো তাস উল্টো ক্রমে আছে।
why-shortest = সবচেয়ে ছোট একটা পথ এভাবেই শুরু হয়।

help-swap = কার্সরের দুই তাস অদলবদল করুন
help-find = সবচেয়ে কাছের কাজের চালে যান
help-up = বাঁ দিকের কাজের চালে যান
help-down = ডান দিকের কাজের চালে যান
help-look = এক চাল খরচ করে তাস আবার দেখুন
help-cards = সব তাস
help-card = কার্সরের বাঁয়ের তাস
help-neighbour = কার্সরের ডানের তাস
help-melody = সারিটা সুরে শুনুন
help-review = রাউন্ডের পর্যালোচনা
help-hint = একটা কাজের চাল আর তার কারণ; নিলে রাউন্ডে রেকর্ড হয় না
help-solution = সবচেয়ে ছোট পথ, রাউন্ডের শেষে

daily-streak = টানা { $count } দিন।
daily-played-before = এই তারিখের খেলা আগেই খেলেছেন, তাই এটা ছিল অনুশীলন।
daily-not-yet = ওই তারিখ এখনো আসেনি, তাই এটা অনুশীলন।
one-deal-a-day = দৈনিক খেলা দিনে একটাই, তাই এবার { $game }।
daily-unfinished-now = আপনার { $date } তারিখের খেলা শেষ হয়নি। সেটা চালিয়ে যেতে { $new }।
daily-unfinished = আপনার { $date } তারিখের খেলাও শেষ হয়নি। এটার পরে সেটা চালিয়ে যেতে { $new }।

guide-place = কাজ { $number }, মোট { $count }।
guide-not-yet = এখনো হয়নি।
guide-again = আরেকবার চেষ্টা করা যাক।
yes-or-no = হ্যাঁ হলে { $yes }। না হলে { $no }।
    .braille = 1 হ্যাঁ 2 না
answer-right = সঠিক।
answer-wrong = হলো না।
help-yes = উত্তরে হ্যাঁ বলুন
help-no = উত্তরে না বলুন
help-task = কাজটা আবার শুনুন
help-skip = এই কাজ বাদ দিন

about-tutorial = খেলতে খেলতে কয়েক মিনিটে তাস সাজানো শিখুন।
tutorial-order = এক সারিতে তিনটে তাস: চৌকা, নহলা, ছক্কা। এগুলো ছোট থেকে বড় সাজাতে হবে। নহলা আর ছক্কা কি উল্টো ক্রমে আছে?
    .braille = 4 9 6: 9 আর 6 কি উল্টো ক্রমে?
tutorial-order-moral = বড় তাসটা বাঁয়ে, তাই ওই জোড়া উল্টো ক্রমে আছে।
tutorial-boundary = পাশাপাশি দুই তাসের মাঝের জায়গাকে বলে সীমানা। কার্সর থাকে সীমানায়। নহলা আর ছক্কার মাঝের সীমানায় যেতে { $right }।
tutorial-boundary-moral = "এক কম" মানে, এখানে বদল করলে দরকারি বদলের সংখ্যা এক কমবে। অন্য জায়গায় হতো "এক বেশি"।
    .braille = কার্সর { mark-fewer } চিহ্নে, তাই এখানে বদল করলে দরকার এক কমে।
tutorial-swap = তাস দুটো অদলবদল করতে { $swap }।
tutorial-count = নতুন সারি: নহলা, ছক্কা, চৌকা। পাশাপাশি তাস দুবার বদল করে কি এটা সাজানো যায়?
tutorial-count-moral = তিনটে জোড়া উল্টো ক্রমে আছে: নহলা আর ছক্কা, নহলা আর চৌকা, ছক্কা আর চৌকা। এক বদলে একটাই জোড়া ঠিক হয়, তাই ঠিক তিনটে বদল দরকার।
tutorial-finished = ছক্কা জায়গায় আছে: সাজানোর শেষে এটা এখানেই থাকবে। এটাকে না সরিয়ে কি সারিটা সাজানো যায়?
tutorial-finished-moral = নহলা আর চৌকা, দুটোকেই ছক্কা পেরিয়ে যেতে হবে। জায়গায় থাকা তাসকেও সরতে হতে পারে।
tutorial-sort = সারিটা সাজান। কার্সর সরাতে { $left } অথবা { $right }। তাস অদলবদল করতে { $swap }।
tutorial-mistake = আবার চৌকা, নহলা, ছক্কা। ধরুন, ভুল করে চৌকা আর নহলা বদল করে ফেললেন। তাতে কি একটার বেশি চাল নষ্ট হয়?
tutorial-mistake-moral = দুটো চাল নষ্ট হয়: একটা ভুল করতে, আরেকটা শোধরাতে।
tutorial-undo = সেই ভুলটাই এখন করা হয়েছে। চালটা ফিরিয়ে নিতে { $undo }।
tutorial-undo-moral = ফেরত নিতেও একটা চাল লেগেছে। প্রতি রাউন্ডে তিনটে বাড়তি চাল থাকে: তাতে একটা ভুল সামলানো যায়, দুটো যায় না।
tutorial-cards = এবার চারটে তাস। সবগুলোর পুরো বিবরণ পেতে { $cards }।
tutorial-suits = সব তাস হরতনের হলে কি এই সারিতে বেশি বদল লাগত?
tutorial-suits-moral = রঙে কিছু যায় আসে না। মানই আসল, আর টেক্কা সবচেয়ে ছোট।
tutorial-status = কিছু জানতে চাইলে চাল খরচ হয় না। চালের হিসাব জানতে { $status }।
tutorial-status-moral = শুধু মানগুলো জানতে { $order }। কার্সরের জায়গা জানতে { $where }। শেষ কথাটা আবার শুনতে { $repeat }, আর তার আগেরগুলো শুনতে { $older }।
tutorial-find = এক লাফে সবচেয়ে কাছের কাজের চালে যেতে { $find }।
tutorial-find-moral = খেলা রপ্ত হলে ছোট উত্তর পেতে { $brief }। খেলার নিজের কণ্ঠের গতি বাড়াতে { $faster }, আর কমাতে { $slower }।
    .braille = কম কথা: { $brief }। দ্রুত: { $faster }। ধীরে: { $slower }।
tutorial-last = এবার সারিটা সাজান। তাস অদলবদল করতে { $swap }।
tutorial-last-moral = খেলা এটুকুই। সব বোতাম জানতে { $help }। স্তর আর অন্য খেলার জন্য { $menu }। এবার আপনার প্রথম আসল রাউন্ড।
