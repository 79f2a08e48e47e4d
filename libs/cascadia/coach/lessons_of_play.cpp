// The lessons that are about no one animal.
// tests/cascadia/lessons_test.cpp checks that every target is the most that can be had.
#include "cascadia/coach/course.h"
#include "cascadia/rules/tile.h"

namespace kibitzer::cascadia {
namespace {

using Kind = Task::Kind;

constexpr std::string_view kFirstTurn = R"(game: cascadia
cards: AAAAA
players: 1
market: mw(EF)H fm(BEH)E pr(HF)F f(F)S
>      m(B)
  f/w(EHF)  p\r(BS)
)";

}  // namespace

void addTurn(Course& course) {
  course.add(
      "turn", {"A turn", "Satu giliran"},
      {"A tile, a token, and what they score.", "Satu ubin, satu token, dan poinnya."},
      {{{"You start with three tiles, and add one in each of 20 turns. The market offers four pairs of a tile and an "
         "animal token. Animals score for the patterns on their cards, and each terrain for its largest corridor.",
         "Kamu mulai dengan tiga ubin, dan menambah satu di setiap giliran, sampai 20 kali. Pasar menawarkan empat "
         "pasang ubin dan token satwa. Satwa mendapat poin dari pola di kartunya, dan tiap medan dari koridor "
         "terbesarnya."},
        kFirstTurn,
        {Kind::Read}},
       {{"Take a pair. Lay its tile beside your board, turned any way. Then put its token on a free tile that shows "
         "that animal: an old one, or the new one.",
         "Ambil satu pasangan. Letakkan ubinnya di sisi papanmu, diputar sesukamu. Lalu taruh tokennya di ubin kosong "
         "yang bergambar satwa itu: ubin lama, atau yang baru."},
        kFirstTurn,
        {Kind::PlaceToken}},
       {{"A tile with one terrain is a keystone. A token on it earns a nature token, which is worth a point if you do "
         "not spend it. Earn 1.",
         "Ubin dengan satu medan disebut ubin kunci. Token di atasnya menghasilkan token alam, yang bernilai satu poin "
         "kalau tidak dipakai. Dapatkan 1."},
        R"(game: cascadia
cards: AAAAA
players: 1
market: w(H)E fp(ES)H pw(SH)B fr(BS)F
  .         f(E)
>      f(E)E
  m/r(BEH)  p\w(SF)
)",
        {Kind::Nature, 1}},
       {{"A good draft scores in several ways at once: for its animal, for a corridor, and for a keystone. Find one "
         "that makes 7 points.",
         "Pilihan yang baik mendapat poin dari beberapa sumber sekaligus: satwanya, koridor, dan ubin kunci. Carilah "
         "yang menghasilkan 7 poin."},
        R"(game: cascadia
cards: AAAAA
players: 1
market: f(B)B pw(HF)F fm(BEF)H w(H)H
>      w(H)H     p(F)
  r/f(ESH)  m\p(BF)F  p/m(ES)E
>      .         m(E)
)",
        {Kind::Points, 7}},
       {{"Three turns are left in this solo game. Play them, and the engine comments on each.",
         "Permainan solo ini tinggal tiga giliran. Mainkan, dan mesin akan mengomentari setiap langkahmu."},
        R"(game: cascadia
cards: AAAAA
players: 1
discarded: pr(EH) mp(HF) fp(BF) mp(BEF) f(F) fr(BE) pw(SH) rw(SF) pr(HF) m(B) pw(SHF) fp(SF) fr(EH) p(E) mr(BS) f(E) mp(BS) B B E E E E S S S H H H H F F F F
market: m(E)S mp(BSF)B fw(BS)E f(B)B
nature: 2
>      .         .         .         w|m(BS)B
  .         f|m(BEH)  .         .         m|r(BH)B
>      w|f(BF)B  f\m(EH)E  m(B)B     m/r(SH)S  r(H)      f/r(BF)B
  m\w(BES)B w\f(HF)F  f/w(EHF)F p\r(BS)B  r/p(ES)S  r/p(BHF)B
>      .         w(H)H     w\p(EF)F  w\p(HF)F  p(F)F
  .         .         .         w/m(SH)
)",
        {Kind::PlayOut}}});
}

void addCorridors(Course& course) {
  course.add("corridors", {"Corridors", "Koridor"},
             {"Match edges, join areas, and win the bonus.", "Cocokkan sisi, sambungkan wilayah, dan raih bonusnya."},
             {{{"Each terrain scores a point for every tile in its largest corridor. Tiles join only across an edge "
                "where both show that terrain, so the turning matters. Add 1 to the forest.",
                "Tiap medan mendapat satu poin per ubin di koridor terbesarnya. Ubin hanya tersambung lewat sisi yang "
                "sama-sama bermedan itu, jadi arah putarnya penting. Tambahkan 1 pada hutan."},
               R"(game: cascadia
cards: AAAAA
players: 1
market: fp(BF)F mp(HF)S w(H)B pr(EH)F
>      m(B)
  f/w(EHF)  p\r(BS)
)",
               {Kind::Corridor, 1, Forest}},
              {{"Only the largest corridor counts, so a second area scores nothing until it is joined. Add 3 to the "
                "prairie with one tile.",
                "Hanya koridor terbesar yang dihitung, jadi wilayah kedua tidak bernilai sebelum disambung. Tambahkan "
                "3 pada padang dengan satu ubin."},
               R"(game: cascadia
cards: AAAAA
players: 1
market: rw(BSH)F pr(BHF)S fp(ES)H pr(HF)E
  .         .         r(S)S
>      p\r(BF)   r(S)S
  .         p/f(BES)S w\m(HF)F  m(H)
>      p|w(ES)S  w(H)H
  p/w(SHF)
)",
               {Kind::Corridor, 3, Prairie}},
              {{"At the end, each terrain's largest corridor at the table earns a bonus: with two players 2 points, or "
                "1 each if they are level. This is the game's last move, and the draft with the most base points does "
                "not win. Find one that does.",
                "Di akhir, koridor terbesar tiap medan di meja mendapat bonus: untuk dua pemain 2 poin, atau "
                "masing-masing 1 kalau sama. Ini langkah terakhir permainan, dan pilihan dengan poin dasar terbanyak "
                "tidak menang. Carilah yang menang."},
               R"(game: cascadia
cards: AAAAA
players: 2
turn: 2
market: p(F)B p(S)H mw(BS)H w(F)S
player: Player 1
>      .         w\p(ES)   p|r(HF)H  .         f/r(BS)S
  .         .         w|p(SH)S  p\r(ES)S  r(S)S
>      w(H)H     w/p(SHF)S p/r(EH)H  r/m(BS)B  r|f(BF)B
  r/f(ESH)E m\p(BF)F  p/m(BSF)F
>      p\f(ESF)E f\m(BH)B  m\r(BE)B
  f(E)      f/m(BEF)F f/m(EH)   m(H)H
>      f(F)F     m/w(BES)B
player: Player 2
>      .         .         m\r(SH)
  .         .         .         f\m(EF)F  m|p(EH)H
>      r(B)B     r/f(EH)E  f(E)E     w|m(EF)F  m/p(BS)B  m|w(SH)H
  f|r(SF)S  r\f(EHF)F m/r(BEH)H p\w(SF)F  w\m(BHF)B m/w(EH)
>      .         r(B)B     r|p(BHF)B p\w(EF)F  w(H)H
  .         .         r(H)H     r\w(SF)   w(S)S
)",
               {Kind::Win}}});
}

void addNature(Course& course) {
  course.add("nature", {"Nature tokens", "Token alam"},
             {"Mix a pair, and replace tokens.", "Campur pasangan, dan ganti token."},
             {{{"A nature token lets you take any tile with any token. Here the best pair as it lies makes 4 points. "
                "Spend the token, which costs its point, and still make 7.",
                "Token alam membolehkanmu mengambil ubin mana pun dengan token mana pun. Di sini pasangan terbaik "
                "hanya menghasilkan 4 poin. Pakai token itu, relakan satu poinnya, dan tetap raih 7."},
               R"(game: cascadia
cards: AAAAA
players: 1
market: fp(EF)B f(B)E f(E)H fm(BF)S
nature: 1
>      .         m(E)E     m(B)B     m(H)H
  .         m/f(BH)   f/w(EHF)F p\r(BS)B
>      f/r(SF)   f|w(EH)H  w(F)
  r(H)H     r(B)B
)",
               {Kind::Points, 7}},
              {{"When three tokens in the market are the same, you may clear them once in your turn, for free. A third "
                "bear beside your pair would spoil it, so ask for others.",
                "Kalau tiga token di pasar sama, kamu boleh menggantinya sekali dalam giliranmu, gratis. Beruang "
                "ketiga di sebelah pasanganmu akan merusaknya, jadi mintalah yang lain."},
               R"(game: cascadia
cards: AAAAA
players: 1
market: mr(BE)B pw(ES)B fm(EF)B w(H)S
>      .         p(F)      p|f(BE)E
  .         w/r(SHF)  m\f(BE)B  f(B)B
>      r(H)
)",
               {Kind::Clear}},
              {{"A nature token can also wipe as many of the market's tokens as you like. Your free keystones want an "
                "elk or a bear, and neither is there. Give yourself the best chance of one.",
                "Token alam juga bisa mengganti token pasar sebanyak yang kamu mau. Ubin kuncimu yang kosong menunggu "
                "rusa atau beruang, dan keduanya tidak ada. Beri dirimu peluang terbesar untuk mendapatkannya."},
               R"(game: cascadia
cards: AAAAA
players: 1
market: mr(BH)F r(H)S mw(SH)F p(E)S
nature: 1
>      m(E)      m(B)B
  .         f/w(EHF)F p\r(BS)B
>      f|w(EH)
  r(B)
)",
               {Kind::Wipe, 4}}});
}

void addPatience(Course& course) {
  course.add(
      "patience", {"Points now, or later", "Poin sekarang, atau nanti"},
      {"Where the highest score now is the wrong move.", "Ketika poin terbanyak saat ini adalah langkah yang salah."},
      {{{"Taking the most points in every turn is a poor way to play: it fills the places that later tokens need. Here "
         "the salmon has two homes. The one that scores more at once leaves no free tile for the run to grow well. "
         "Choose for the whole game.",
         "Mengambil poin terbanyak di setiap giliran bukan cara yang baik: tempat yang diperlukan token berikutnya "
         "jadi terisi. Di sini salmon punya dua tempat. Yang langsung mendapat lebih tidak menyisakan ubin kosong yang "
         "baik untuk deretannya. Pilihlah demi seluruh permainan."},
        R"(game: cascadia
cards: AAAAA
players: 1
market: pw(SH)B m(E)S r(S)S rw(BS)H
>      .         p/m(EH)   m(B)B
  .         m/f(BEF)E f/w(EHF)F p\r(BS)B
>      f/p(BF)F  f|w(HF)F  p(S)S     p\r(ES)
  .         f(B)B     f\w(BS)S  w(S)
)",
        {Kind::Sound}},
       {{"The bear would complete a pair, and that scores most. But a place that waits for a bear keeps its worth, and "
         "there are many turns to come. Find a move that leaves it waiting.",
         "Beruang itu bisa melengkapi satu pasang, dan poinnya paling banyak. Namun tempat yang menunggu beruang tetap "
         "bernilai, dan masih banyak giliran. Carilah langkah yang membiarkannya menunggu."},
        R"(game: cascadia
cards: AAAAA
players: 1
market: m(B)H rw(BSH)F pw(ES)B fr(SF)S
>      .         r(H)
  r(H)      r/w(BS)   r|m(BS)B
>      .         r(S)S     m(H)H
  .         p/f(BES)B w\m(HF)F  m(E)E
>      p/f(EF)F  f/w(ES)E  w|m(SH)H
)",
        {Kind::Sound}},
       {{"One place for this bear scores 7 more at once than another, and is the worse of the two: that pair can still "
         "be finished later. Start another, where it earns a nature token.",
         "Satu tempat untuk beruang ini langsung mendapat 7 lebih banyak, padahal lebih buruk: pasangan itu masih bisa "
         "dilengkapi nanti. Mulailah pasangan baru, di tempat yang menghasilkan token alam."},
        R"(game: cascadia
cards: AAAAA
players: 1
market: r(B)B fr(BS)E m(B)H p(E)S
>      .         .         r(B)B     r(S)S
  .         p(E)E     p\r(BSF)B r/p(BF)F  r|f(BE)
>      w(H)H     .         p(F)F     .         f(B)
  .         .         w/r(SHF)H m\f(BE)B  f/m(BEF)  m\f(EH)H
)",
        {Kind::Sound}}});
}

}  // namespace kibitzer::cascadia
