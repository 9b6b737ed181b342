about-card-sort = Tukar kartu yang bersebelahan hingga urut dari rendah ke tinggi, as terendah, sebelum langkah Anda habis.

# Not "berkurang" and "bertambah", which share their first syllable.
cost-fewer = kurang satu
    .brief = kurang
cost-more = tambah satu
    .brief = tambah
cost-same = sama saja
    .brief = sama

swap-focus = { RANK($left) } dan { RANK($right) }
    .brief = { RANK($left) }, { RANK($right) }
    .braille = { RANK($left, form: "braille") } { RANK($right, form: "braille") }
focus-with-cost = { $cards }: { $cost }.
    .brief = { $cost }: { $cards }.
focus-alone = { $cards }.
nothing-helps =
    { $side ->
        [left] Di kiri tak ada yang membantu.
        [right] Di kanan tak ada yang membantu.
       *[either] Tak ada yang perlu diperbaiki.
    }
no-jumps = Tak bisa melompat di tingkat ini. Bergeraklah ke kiri atau kanan.
    .brief = Tak bisa melompat di tingkat ini.

card-alone = { $card }.
# "Pas" says only that the place is correct; "selesai" would suggest leaving the card alone.
card-finished = { $card }, sudah pas.
card-unfinished = { $card }, belum pas.
    .braille = { $card }.
order = { $ranks }.
face-down = Kartu tertutup. Untuk melihatnya lagi, dengan biaya satu langkah, { $look }.
    .brief = Tertutup. Lihat: { $look }.
nothing-to-look-at = Tak ada kartu yang tertutup.
memory-notice = Hafalkan deret ini: kartu ditutup pada langkah pertama Anda. Untuk melihatnya lagi, dengan biaya satu langkah, { $look }.
    .brief = Ditutup setelah satu langkah.
memory-notice-piles = Hafalkan susunan ini: setelah langkah pertama, hanya kartu yang terjangkau yang terbuka.
    .brief = Ditutup setelah satu langkah.
ear-notice = Tiap kartu berupa nada. Makin tinggi nilainya, makin tinggi nadanya, jadi deret yang urut adalah tangga nada naik. Kursor membunyikan kartu yang didatanginya. Untuk mendengar seluruh deret, { $melody }.
    .brief = Nada tinggi, nilai tinggi.
tones = { $count } nada.

swaps-needed = perlu pertukaran: { $count }
    .brief = perlu { $count }
moves-left = Sisa langkah: { $count }
    .brief = sisa { $count }
counts = { $needed }. { $left }.
    .brief = { $needed }, { $left }.
count-alone = { $needed }.

count-swaps = Perlu pertukaran: { $count }
    .braille = { $count }
count-moves-left = Sisa langkah: { $count }
    .braille = /{ $count }

legend = Pada baris ini:
legend-costs = { mark-fewer } langkah yang membantu, { mark-more } yang tidak, { mark-finished } kartu yang sudah pas.
legend-flips = Tanda sebelum kartu berlaku untuk pembalikan di situ; { mark-boundary } berarti sama saja.
legend-boundary = { mark-boundary } memisahkan dua kartu.
legend-hidden = { mark-hidden } kartu tertutup.
legend-budget = Di akhir: perlu langkah/sisa langkah.

effect = { $cost }.
swap-made = Kini { RANK($left) }, lalu { RANK($right) }.
now-finished = Kartu { RANK($rank) } sudah pas.
won-perfect = Sudah urut! Anda menang dalam { $moves } langkah, tepat minimum.
    .brief = Menang, { $moves } langkah. Sempurna!
won = Sudah urut! Anda menang dalam { $moves } langkah. Minimumnya { $minimum }.
    .brief = Menang, { $moves } langkah. Minimum { $minimum }.
lost = Anda kalah: langkah habis.
    .brief = Kalah: langkah habis.
already-sorted = Deret ini sudah urut: tak perlu pertukaran. Untuk susunan baru, { $new }.

swap-detour = Langkah { $turn } keliru di batas { $place }; sebaiknya batas { $better }.
    .braille = Langkah { $turn }: batas { $place }, sebaiknya { $better }.
look-detour = Langkah { $turn } terpakai untuk melihat.
undo-detour = Langkah { $turn } terpakai untuk membatalkan.
no-detours = Tak ada yang keliru: semua langkah membantu.
review-later = Ulasan tersedia setelah babak selesai.
replay-row = Deretnya tadi, dalam angka: { $numbers }.
    .braille = Deret: { $numbers }
for-solution = Untuk rute terpendek, { $solution }.

now-aided = Dengan petunjuk, babak ini tak masuk rekor.
    .brief = Tak masuk rekor.
solution = Rute terpendek. Jumlah langkah: { $count }.
solution-later = Solusi tersedia setelah babak selesai. Untuk satu langkah, { $hint }.
    .brief = Belum. Satu langkah: { $hint }.
step-swap = Tukar di batas { $place }.
why-swap = Kartu { RANK($left) } dan { RANK($right) } salah urutan.
why-swap-hidden = Kedua kartu itu salah urutan.
why-shortest = Itu awal rute terpendek.

help-swap = Tukar dua kartu di kursor
help-find = Lompat ke langkah terdekat yang membantu
help-up = Lompat ke kiri, ke langkah yang membantu
help-down = Lompat ke kanan, ke langkah yang membantu
help-look = Lihat kartu lagi, dengan biaya satu langkah
help-cards = Semua kartu
help-card = Kartu di kiri kursor
help-neighbour = Kartu di kanan kursor
help-melody = Deret sebagai nada
help-review = Ulas babak ini
help-hint = Langkah yang membantu, dan alasannya; babak jadi tak masuk rekor
help-solution = Rute terpendek, setelah babak selesai

daily-streak = Hari berturut-turut: { $count }.
daily-played-before = Tanggal ini sudah pernah Anda mainkan, jadi tadi hanya latihan.
daily-not-yet = Tanggal itu belum tiba, jadi ini latihan.
one-deal-a-day = Tantangan harian hanya satu per hari, jadi kini { $game }.
daily-unfinished-now = Tantangan tanggal { $date } belum selesai. Untuk melanjutkannya, { $new }.
daily-unfinished = Tantangan tanggal { $date } juga belum selesai. Untuk melanjutkannya setelah ini, { $new }.

guide-place = Tugas { $number } dari { $count }.
guide-not-yet = Belum.
guide-again = Mari coba lagi.
yes-or-no = Jika ya, { $yes }. Jika tidak, { $no }.
    .braille = 1 ya 2 tidak
answer-right = Benar.
answer-wrong = Belum tepat.
help-yes = Jawab ya
help-no = Jawab tidak
help-task = Dengar tugas lagi
help-skip = Lewati tugas ini

about-tutorial = Belajar Urut Kartu sambil bermain, dalam beberapa menit.
tutorial-order = Tiga kartu berderet: empat, sembilan, enam. Seharusnya urut dari rendah ke tinggi. Apakah kartu sembilan dan enam salah urutan?
    .braille = 4 9 6: apa 9 dan 6 salah urutan?
tutorial-order-moral = Kartu yang lebih tinggi ada di kiri, jadi pasangan itu salah urutan.
tutorial-boundary = Tempat di antara dua kartu bersebelahan disebut batas, dan kursor selalu berada di batas. Untuk ke batas antara kartu sembilan dan enam, { $right }.
tutorial-boundary-moral = "Kurang satu" berarti menukar di sini mengurangi satu pertukaran yang masih diperlukan. Di tempat lain bunyinya "tambah satu".
    .braille = Kursor di { mark-fewer }, jadi menukar di sini mengurangi satu pertukaran.
tutorial-swap = Untuk menukarnya, { $swap }.
tutorial-count = Deret baru: sembilan, enam, empat. Bisakah diurutkan dengan dua pertukaran kartu bersebelahan?
tutorial-count-moral = Tiga pasang salah urutan: sembilan dan enam, sembilan dan empat, enam dan empat. Satu pertukaran hanya memperbaiki satu pasang, jadi perlu tepat tiga.
tutorial-finished = Kartu enam sudah pas: di situlah tempat akhirnya nanti. Bisakah deret ini diurutkan tanpa memindahkannya?
tutorial-finished-moral = Kartu sembilan dan empat sama-sama harus melewatinya. Kartu yang sudah pas mungkin masih harus pindah.
tutorial-sort = Urutkan deret ini. Untuk bergerak, { $left } atau { $right }. Untuk menukar, { $swap }.
tutorial-mistake = Kembali ke empat, sembilan, enam. Misalkan Anda keliru menukar kartu empat dan sembilan. Apakah ruginya lebih dari satu langkah?
tutorial-mistake-moral = Ruginya dua langkah: satu untuk kekeliruan itu, satu untuk memperbaikinya.
tutorial-undo = Kini kekeliruan itu sudah terjadi. Untuk membatalkannya, { $undo }.
tutorial-undo-moral = Membatalkan juga memakai satu langkah. Tiap babak punya tiga langkah cadangan: cukup untuk satu kekeliruan, tetapi tidak untuk dua.
tutorial-cards = Kini empat kartu. Untuk mendengar semuanya secara lengkap, { $cards }.
tutorial-suits = Apakah deret ini perlu lebih banyak pertukaran jika semua kartunya hati?
tutorial-suits-moral = Jenis kartu tak pernah berpengaruh. Yang penting hanya nilainya, dan as yang terendah.
tutorial-status = Bertanya selalu gratis. Untuk hitungan langkah, { $status }.
tutorial-status-moral = Untuk nilai kartu saja, { $order }. Untuk letak kursor, { $where }. Untuk mengulang pesan, { $repeat }, dan untuk pesan sebelumnya, { $older }.
tutorial-find = Untuk melompat ke pertukaran terdekat yang membantu, { $find }.
tutorial-find-moral = Kalau sudah terbiasa, pesan bisa dibuat lebih ringkas: { $brief }. Untuk mempercepat suara permainan, { $faster }, atau memperlambatnya, { $slower }.
    .braille = Ucapan ringkas: { $brief }. Cepat: { $faster }. Lambat: { $slower }.
tutorial-last = Sekarang urutkan deretnya. Untuk menukar, { $swap }.
tutorial-last-moral = Begitulah cara mainnya. Untuk semua tombol, { $help }. Untuk tingkat dan permainan lain, { $menu }. Inilah babak sungguhan pertama Anda.
