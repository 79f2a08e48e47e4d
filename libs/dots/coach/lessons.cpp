#include "dots/coach/lessons.h"

namespace kibitzer::dots {
namespace {

// tests/dots/coach_test.cpp proves the counts of these texts.

constexpr std::string_view kEmpty2x2 = "game: dots\nsize: 2x2\n";

constexpr std::string_view kBoxOnOffer = R"(game: dots
turn: 1
+-+ +
|
+-+ +
    |
+ + +
)";

constexpr std::string_view kFewSafeLines = R"(game: dots
turn: 1
+-+-+ +
|     |
+ +-+ +
|
+-+ + +
)";

constexpr std::string_view kOpenedFour = R"(game: dots
turn: 1
+-+-+ +
|   | |
+-+ + +
    | |
+-+-+ +
)";

void addRules(Course& course) {
  course.add(
      "rules", {"The rules", "Aturan main"},
      {"Lines, boxes and the extra move.", "Garis, kotak, dan giliran tambahan."},
      {{{"Players take turns to join two neighbouring dots, across or down. Draw any line.",
         "Pemain bergiliran menghubungkan dua titik yang bersebelahan, mendatar atau tegak. Tariklah garis mana saja."},
        kEmpty2x2,
        {Task::AnyLine, 0, {"Then it was the opponent's turn.", "Sesudah itu giliran lawan."}}},
       {{"Whoever draws the fourth side of a box owns it, no matter who drew the other three. Take the box.",
         "Yang menarik sisi keempat sebuah kotak menjadi pemiliknya, siapa pun yang menarik tiga sisi lainnya. Ambil "
         "kotaknya."},
        kBoxOnOffer,
        {Task::TakeABox,
         0,
         {"After a box you must draw another line.", "Sesudah mendapat kotak, kamu harus menarik satu garis lagi."}},
        {"a1"}},
       {{"So the third side of a box is a gift to the opponent. A line that is no box's third side is called safe. "
         "Draw a safe line.",
         "Jadi, sisi ketiga sebuah kotak adalah hadiah untuk lawan. Garis yang bukan sisi ketiga kotak mana pun "
         "disebut "
         "garis aman. Tariklah garis aman."},
        kFewSafeLines,
        {Task::SafeLine, 0, {"Sooner or later the safe lines run out.", "Cepat atau lambat garis aman akan habis."}}},
       {{"Boxes often fall one after another, in a chain. The game ends when every line is drawn, and the most boxes "
         "win. Finish this game, and win it.",
         "Kotak sering jatuh berturut-turut, dalam sebuah rantai. Permainan berakhir ketika semua garis sudah ditarik, "
         "dan pemilik kotak terbanyak menang. Selesaikan permainan ini, dan menangkan."},
        kOpenedFour,
        {Task::PlayOut, 1, {"Those are all the rules.", "Itulah seluruh aturannya."}},
        {"a1", "b1", "b2", "a2"}}});
}

constexpr std::string_view kOneAndFive = R"(game: dots
turn: 1
+ + +-+
  |   |
+-+-+ +
      |
+-+-+-+
)";

constexpr std::string_view kThreeThenSix = R"(game: dots
turn: 1
+-+-+-+
|
+-+-+-+
      |
+-+-+ +
      |
+-+-+-+
)";

constexpr std::string_view kThreeSafeLines = R"(game: dots
turn: 1
+-+-+ +
      |
+ +-+-+
      |
+-+-+ +
      |
+-+-+-+
)";

void addGreedy(Course& course) {
  course.add(
      "greedy", {"Where greedy fails", "Di mana cara serakah gagal"},
      {"Three simple rules, and how each can lose.", "Tiga aturan sederhana, dan bagaimana masing-masing bisa kalah."},
      {{{"The greedy player takes a box if it can, or else draws any safe line, or else draws any line. Each of these "
         "rules can lose a won game. Here no line is safe, and it matters which you draw. Find one that wins.",
         "Pemain serakah mengambil kotak kalau bisa; kalau tidak, menarik sembarang garis aman; kalau tidak ada, "
         "menarik sembarang garis. Tiap aturan ini bisa membuang kemenangan. Di sini tidak ada garis aman, dan "
         "pilihanmu menentukan. Carilah garis yang menang."},
        kOneAndFive,
        {Task::OneTurn, 1, {"Count before you give.", "Hitunglah sebelum memberi."}}},
       {{"Safe lines are not all alike either. Here there are three: one wins 7 to 2, and the others lose all nine "
         "boxes. Find the one that keeps the top row apart from the rest.",
         "Garis aman pun tidak semuanya sama. Di sini ada tiga: satu menang 7 lawan 2, dan dua lainnya kehilangan "
         "kesembilan kotak. Carilah yang memisahkan baris atas dari sisanya."},
        kThreeSafeLines,
        {Task::OneTurn, 1, {"Now there are two chains, not one.", "Sekarang ada dua rantai, bukan satu."}}},
       {{"Even taking a box can be wrong. Play this one greedily: take every box that you can, and see what comes of "
         "it.",
         "Mengambil kotak pun bisa salah. Mainkan yang ini dengan serakah: ambil setiap kotak yang bisa diambil, lalu "
         "lihat akibatnya."},
        kThreeThenSix,
        {Task::PlayGreedily,
         0,
         {"The extra move made you open the chain of six.", "Giliran tambahan memaksamu membuka rantai enam kotak."}},
        {"a1", "b1", "c1"}},
       {{"The same position can be won. Nobody has to take a box: take one, and then draw a line that leaves the "
         "other two to the opponent.",
         "Posisi yang sama bisa dimenangkan. Kotak tidak wajib diambil: ambil satu, lalu tarik garis yang menyisakan "
         "dua lainnya untuk lawan."},
        kThreeThenSix,
        {Task::PlayOut, 1, {"Two boxes bought you six.", "Dua kotak kamu tukar dengan enam."}},
        {"b1", "c1"}}});
}

constexpr std::string_view kTwoCornersLeft = R"(game: dots
turn: 1
+ +-+
|   |
+ + +
|   |
+-+ +
)";

void addSacrifice(Course& course) {
  course.add(
      "sacrifice", {"The sacrifice", "Pengorbanan"},
      {"Give one box, and win a 2x2 board 3 to 1.", "Berikan satu kotak, dan menangkan papan 2x2 dengan 3 lawan 1."},
      {{{"Two safe lines are left. Draw one, and see what the opponent does.",
         "Tersisa dua garis aman. Tariklah salah satunya, lalu lihat jawaban lawan."},
        kTwoCornersLeft,
        {Task::SafeLine,
         0,
         {"The opponent drew the last one, and now any line of yours gives away all four boxes.",
          "Lawan menarik yang terakhir, dan sekarang garis mana pun yang kamu tarik memberikan keempat kotak."}}},
       {{"Start again, and this time give a box away at once. The opponent takes it and must move again. Win 3 to 1.",
         "Ulangi, dan kali ini langsung berikan satu kotak. Lawan mengambilnya, lalu harus jalan lagi. Menangkan "
         "dengan 3 lawan 1."},
        kTwoCornersLeft,
        {Task::PlayOut,
         2,
         {"A sacrifice changes who runs out of safe lines first.",
          "Pengorbanan mengubah siapa yang lebih dulu kehabisan garis aman."}},
        {"b1", "a2"}},
       {{"The first player can always win 2x2 by 3 to 1. Do it from the start: aim for one chain of three or four "
         "boxes, and do not let the board be cut into two halves.",
         "Pemain pertama selalu bisa memenangi 2x2 dengan 3 lawan 1. Lakukan dari awal: usahakan satu rantai berisi "
         "tiga atau empat kotak, dan jangan biarkan papan terbelah dua."},
        kEmpty2x2,
        {Task::PlayOut, 2, {"That was against perfect defence.", "Itu melawan pertahanan yang sempurna."}}}});
}

constexpr std::string_view kThreeFours = R"(game: dots
turn: 1
+-+-+-+-+
|
+-+-+-+-+

+-+-+-+-+

+-+-+-+-+
)";

constexpr std::string_view kFourFours = R"(game: dots
turn: 1
+-+-+-+-+
|   |
+-+ + +-+
    |
+-+-+-+-+
    |
+-+ + +-+
    |
+-+-+-+-+
)";

constexpr std::string_view kTwoAndFour = R"(game: dots
turn: 1
+-+-+ +
    | |
+-+ + +
    | |
+-+-+ +
)";

constexpr std::string_view kThreeThenOneAndFive = R"(game: dots
turn: 1
+-+-+-+
|
+-+-+-+
      |
+-+-+ +
  |   |
+ + +-+
)";

void addDoubleCross(Course& course) {
  course.add(
      "double-cross", {"The double-cross", "Double-cross"},
      {"Decline two boxes, and keep control.", "Tolak dua kotak, dan pegang terus kendali."},
      {{{"A chain of three or more boxes is long. The opponent has opened one, and taking all of it only ties. Take "
         "two boxes, then draw the far end of the chain.",
         "Rantai berisi tiga kotak atau lebih disebut panjang. Lawan telah membuka satu, dan mengambil semuanya hanya "
         "menghasilkan seri. Ambil dua kotak, lalu tarik garis di ujung jauh rantai itu."},
        kThreeFours,
        {Task::OneTurn,
         4,
         {"The opponent took two boxes with one line, a double-cross, and had to open the next chain. You have "
          "control.",
          "Lawan mengambil dua kotak dengan satu garis, itulah double-cross, lalu harus membuka rantai berikutnya. "
          "Kamu memegang kendali."}},
        {"c1", "d1"}},
       {{"Keep control to the end: decline two boxes in every chain but the last. Win 10 to 6.",
         "Pegang kendali sampai akhir: tolak dua kotak di setiap rantai, kecuali yang terakhir. Menangkan dengan 10 "
         "lawan 6."},
        kFourFours,
        {Task::PlayOut, 4, {"Control cost two boxes a chain.", "Harga kendali adalah dua kotak per rantai."}}},
       {{"The opponent can decline too. You must give away the chain of two. Open it so that it cannot be declined: "
         "that is the hard-hearted handout.",
         "Lawan juga bisa menolak. Kamu harus memberikan rantai dua kotak. Bukalah sehingga tidak bisa ditolak: itulah "
         "pemberian tega."},
        kTwoAndFour,
        {Task::OneTurn,
         1,
         {"At either end, the opponent would have declined, and won.",
          "Kalau dibuka di ujung, lawan akan menolak, dan menang."}},
        {"c1", "c2"}},
       {{"Do not decline out of habit. Look at what is left, and ask who wants to move first there. Win this one.",
         "Jangan menolak karena kebiasaan. Lihat sisa papan, dan tanyakan siapa yang ingin jalan lebih dulu di sana. "
         "Menangkan yang ini."},
        kThreeThenOneAndFive,
        {Task::PlayOut, 1, {"The single box passed the turn for you.", "Kotak tunggal itu mengoper giliran untukmu."}},
        {"a3"}}});
}

constexpr std::string_view kLoopThenSix = R"(game: dots
turn: 1
+-+-+-+ +
| |   | |
+ +-+ + +
|     | |
+-+-+-+ +
        |
+-+-+-+-+
)";

constexpr std::string_view kLoopThenTwoThrees = R"(game: dots
turn: 1
+-+-+ +-+-+
| | |
+ + +-+-+-+
|   |
+-+-+ +-+-+
)";

constexpr std::string_view kLoopAndFour = R"(game: dots
turn: 1
+-+-+ +-+
|   |   |
+ + +-+ +
|   |   |
+-+-+ +-+
)";

void addLoops(Course& course) {
  course.add(
      "loops", {"Loops", "Gelang"},
      {"In a loop, control costs four boxes.", "Di dalam gelang, harga kendali empat kotak."},
      {{{"A loop is a chain that closes on itself. Once opened it can be taken from both ends, so to decline you must "
         "leave four boxes and draw the line in their middle. Win 8 to 4.",
         "Gelang adalah rantai yang kedua ujungnya bertemu. Begitu dibuka, ia bisa diambil dari kedua ujung, jadi "
         "untuk "
         "menolak kamu harus menyisakan empat kotak dan menarik garis di tengahnya. Menangkan dengan 8 lawan 4."},
        kLoopThenSix,
        {Task::PlayOut,
         4,
         {"Taking the whole loop would only have tied.", "Mengambil seluruh gelang hanya akan menghasilkan seri."}},
        {"a1", "b1", "c1", "a2", "b2", "c2"}},
       {{"Four boxes is a high price. Count what control would bring in the two chains of three, then choose. Win "
         "this one.",
         "Empat kotak itu mahal. Hitung hasil kendali di kedua rantai tiga kotak, lalu pilih. Menangkan yang ini."},
        kLoopThenTwoThrees,
        {Task::PlayOut,
         1,
         {"Control would have gained 2 boxes for a price of 4.",
          "Kendali hanya akan menghasilkan 2 kotak dengan harga 4."}},
        {"a1", "b1", "a2", "b2"}},
       {{"Now the opponent has control, and you must open a loop or a chain, each of four boxes. Make control dear, "
         "and save a tie.",
         "Sekarang lawan memegang kendali, dan kamu harus membuka gelang atau rantai, masing-masing empat kotak. Buat "
         "kendali itu mahal, dan raih hasil seri."},
        kLoopAndFour,
        {Task::PlayOut,
         0,
         {"A loop that is left until last costs the opponent nothing.",
          "Gelang yang disisakan sampai akhir tidak merugikan lawan sama sekali."}}}});
}

constexpr std::string_view kWalledHalves = R"(game: dots
turn: 1
+-+ + +-+
    |
+ + + + +
| | | |
+ + + + +
)";

constexpr std::string_view kHalfAWall = R"(game: dots
turn: 1
+-+ + +-+
  | | |
+ + + + +
  |   |
+ + + + +
)";

constexpr std::string_view kTwinChains = R"(game: dots
turn: 1
+-+-+-+-+
|   |
+-+ + +-+
    |
+-+-+-+-+
)";

void addMirror(Course& course) {
  course.add(
      "mirror", {"Playing for a tie", "Bermain untuk seri"},
      {"Split the board, and mirror the opponent.", "Belah papan, lalu cerminkan langkah lawan."},
      {{{"A wall splits this board into two equal halves, and the opponent has just drawn a2-a3. Copy each line in the "
         "other half. If boxes are offered, take them first and then copy. Get at least a tie.",
         "Sebuah dinding membelah papan ini menjadi dua bagian yang sama, dan lawan baru saja menarik a2-a3. Tirulah "
         "setiap garis di bagian lainnya. Kalau ada kotak ditawarkan, ambil dulu, baru tiru. Raih setidaknya seri."},
        kWalledHalves,
        {Task::Mirror,
         0,
         {"Whoever must move first in two equal halves cannot win against best play.",
          "Yang harus jalan lebih dulu di dua bagian yang sama tidak bisa menang melawan permainan terbaik."}}},
       {{"So a player in trouble can build the wall. Here one line ties, and every other loses by 4.",
         "Jadi, pemain yang terdesak bisa membangun dindingnya. Di sini satu garis menghasilkan seri, dan semua yang "
         "lain kalah dengan selisih 4."},
        kHalfAWall,
        {Task::OneTurn,
         0,
         {"The halves are equal, and the opponent had to move first.",
          "Kedua bagian sama, dan lawan harus jalan lebih dulu."}}},
       {{"Stop copying when the opponent opens a long chain. Here, taking all and copying ties. Do better.",
         "Berhentilah meniru ketika lawan membuka rantai panjang. Di sini, mengambil semua lalu meniru menghasilkan "
         "seri. Raih yang lebih baik."},
        kTwinChains,
        {Task::PlayOut,
         1,
         {"The mirror was the least that you could get.", "Bercermin hanyalah hasil terendah yang bisa kamu raih."}}},
       {{"Without the wall the mirror is no defence: boxes fall across the middle, and a line in the middle has no "
         "twin. "
         "The empty 2x2 board is as symmetrical as can be, and still the first player wins it.",
         "Tanpa dinding, bercermin bukan pertahanan: kotak jatuh melintasi garis tengah, dan garis di tengah tidak "
         "punya kembaran. Papan 2x2 yang kosong sangat simetris, tetapi pemain pertama tetap menang."},
        kEmpty2x2}});
}

constexpr std::string_view kOneChainOfTwoWanted = R"(game: dots
size: 3x3
moves: d1-d2 b2-c2 a3-a4 a3-b3 c4-d4 c3-c4 c1-c2 c2-c3 b4-c4 a2-a3
)";

constexpr std::string_view kSecondChainGrowing = R"(game: dots
size: 3x3
moves: c3-c4 d2-d3 a3-a4 d1-d2 c4-d4 a2-b2 a3-b3 c1-d1 a1-b1 b2-c2 c2-c3
)";

constexpr std::string_view kGameToCount = R"(game: dots
size: 3x3
moves: a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d2-d3 d3-d4
moves: a1-a2 b1-b2 d1-d2 c1-c2 a2-a3 b2-b3 c2-c3 c3-d3 c3-c4 b3-b4 a3-a4
)";

constexpr std::string_view kDearControl = R"(game: dots
size: 3x5
moves: d3-e3 b3-b4 b1-c1 a3-b3 d4-e4 e1-e2 c2-c3 c1-d1 c3-d3 e1-f1 a1-b1 b2-c2 d1-e1 a2-b2 c3-c4 e2-e3
)";

void addLongChainRule(Course& course) {
  course.add(
      "long-chain-rule", {"The long chain rule", "Aturan rantai panjang"},
      {"Who gets control, why, and when it does not help.",
       "Siapa yang mendapat kendali, mengapa, dan kapan itu tidak menolong."},
      {{{"To get control, the first player wants dots plus long chains to be even, and the second player odd. Loops do "
         "not count. You moved first on this board of 16 dots, and there is one long chain. Make a second.",
         "Untuk mendapat kendali, pemain pertama ingin jumlah titik ditambah rantai panjang genap, dan pemain kedua "
         "ingin ganjil. Gelang tidak dihitung. Kamu jalan pertama di papan 16 titik ini, dan ada satu rantai panjang. "
         "Buatlah yang kedua."},
        kOneChainOfTwoWanted,
        {Task::OneTurn,
         1,
         {"16 dots and 2 long chains make an even number.", "16 titik dan 2 rantai panjang berjumlah genap."}}},
       {{"Now you moved second, so you want one long chain, and a second is growing on the left. Both safe lines lose. "
         "Cut it while it is short.",
         "Sekarang kamu pemain kedua, jadi kamu ingin satu rantai panjang, padahal yang kedua sedang tumbuh di kiri. "
         "Kedua garis aman kalah. Potonglah selagi masih pendek."},
        kSecondChainGrowing,
        {Task::OneTurn, 1, {"Two boxes paid for the right parity.", "Dua kotak membayar ganjil-genap yang tepat."}},
        {"a2", "b2"}},
       {{"Why does it work? Every turn but the last ends with one line that takes nothing. Every other line takes one "
         "box, or two in a double-cross. A board has one dot more than its lines less its boxes. So in every game, "
         "turns = dots + double-crosses. This game had 16 dots, 1 double-cross and 17 turns.",
         "Mengapa begitu? Setiap giliran, kecuali yang terakhir, diakhiri satu garis yang tidak mengambil apa pun. "
         "Garis lainnya mengambil satu kotak, atau dua dalam double-cross. Jumlah titik di papan adalah jumlah garis "
         "dikurangi jumlah kotak, ditambah satu. Jadi dalam setiap permainan, giliran = titik + double-cross. "
         "Permainan ini punya 16 titik, 1 double-cross, dan 17 giliran."},
        kGameToCount},
       {{"Whoever keeps control has the last turn, after one double-cross in every long chain but the last. A loop "
         "adds "
         "two, which changes no parity. So the turns have the parity of dots + long chains - 1, and the first player "
         "has the last turn when that is odd: when dots + long chains is even.",
         "Yang memegang kendali mendapat giliran terakhir, sesudah satu double-cross di setiap rantai panjang kecuali "
         "yang terakhir. Gelang menambah dua, yang tidak mengubah ganjil-genap. Jadi ganjil-genapnya jumlah giliran "
         "sama "
         "dengan titik + rantai panjang - 1, dan pemain pertama mendapat giliran terakhir kalau jumlah itu ganjil, "
         "yaitu kalau titik + rantai panjang genap."},
        kGameToCount},
       {{"The rule predicts control, not the score. You moved first on this board of 24 dots, so it asks for the two "
         "long chains that are there. But chains of three earn little, and every safe line that wins control loses "
         "the game. Break the rule, and win.",
         "Aturan ini meramalkan kendali, bukan skor. Kamu jalan pertama di papan 24 titik ini, jadi aturan itu meminta "
         "dua rantai panjang yang sudah ada. Namun rantai tiga kotak hasilnya kecil, dan setiap garis aman yang "
         "memenangi kendali justru kalah. Langgar aturannya, dan menangkan."},
        kDearControl,
        {Task::OneTurn, 1, {"Count the boxes as well as the chains.", "Hitung kotaknya, bukan hanya rantainya."}}}});
}

}  // namespace

const Course& course() {
  static const Course kCourse = [] {
    Course made;
    for (const auto add : {addRules, addGreedy, addSacrifice, addDoubleCross, addLoops, addMirror, addLongChainRule}) {
      add(made);
    }
    return made;
  }();
  return kCourse;
}

}  // namespace kibitzer::dots
