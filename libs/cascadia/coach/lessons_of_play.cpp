// The lessons that are about no one animal.
// tests/cascadia/lessons_test.cpp checks that every target is the most that can be had.
#include "cascadia/coach/course.h"
#include "cascadia/rules/tile.h"

namespace kibitzer::cascadia {
namespace {

constexpr std::string_view kFirstTurn = R"(game: cascadia
cards: AAAAA
players: 1
market: mw(EF)H fm(BEH)E pr(HF)F f(F)S
>      m(B)
  f/w(EHF)  p\r(BS)
)";

}  // namespace

void addTurn(Course& course) {
  course.add("turn", {{kFirstTurn, {Task::Kind::Read}},
                      {kFirstTurn, {Task::Kind::PlaceToken}},
                      {R"(game: cascadia
cards: AAAAA
players: 1
market: w(H)E fp(ES)H pw(SH)B fr(BS)F
  .         f(E)
>      f(E)E
  m/r(BEH)  p\w(SF)
)",
                       {Task::Kind::Nature, 1}},
                      {R"(game: cascadia
cards: AAAAA
players: 1
market: f(B)B pw(HF)F fm(BEF)H w(H)H
>      w(H)H     p(F)
  r/f(ESH)  m\p(BF)F  p/m(ES)E
>      .         m(E)
)",
                       {Task::Kind::Points, 7}},
                      {R"(game: cascadia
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
                       {Task::Kind::PlayOut}}});
}

void addCorridors(Course& course) {
  course.add("corridors", {{R"(game: cascadia
cards: AAAAA
players: 1
market: fp(BF)F mp(HF)S w(H)B pr(EH)F
>      m(B)
  f/w(EHF)  p\r(BS)
)",
                            {Task::Kind::Corridor, 1, Forest}},
                           {R"(game: cascadia
cards: AAAAA
players: 1
market: rw(BSH)F pr(BHF)S fp(ES)H pr(HF)E
  .         .         r(S)S
>      p\r(BF)   r(S)S
  .         p/f(BES)S w\m(HF)F  m(H)
>      p|w(ES)S  w(H)H
  p/w(SHF)
)",
                            {Task::Kind::Corridor, 3, Prairie}},
                           {R"(game: cascadia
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
                            {Task::Kind::Win}}});
}

void addNature(Course& course) {
  course.add("nature", {{R"(game: cascadia
cards: AAAAA
players: 1
market: fp(EF)B f(B)E f(E)H fm(BF)S
nature: 1
>      .         m(E)E     m(B)B     m(H)H
  .         m/f(BH)   f/w(EHF)F p\r(BS)B
>      f/r(SF)   f|w(EH)H  w(F)
  r(H)H     r(B)B
)",
                         {Task::Kind::Points, 7}},
                        {R"(game: cascadia
cards: AAAAA
players: 1
market: mr(BE)B pw(ES)B fm(EF)B w(H)S
>      .         p(F)      p|f(BE)E
  .         w/r(SHF)  m\f(BE)B  f(B)B
>      r(H)
)",
                         {Task::Kind::Clear}},
                        {R"(game: cascadia
cards: AAAAA
players: 1
market: mr(BH)F r(H)S mw(SH)F p(E)S
nature: 1
>      m(E)      m(B)B
  .         f/w(EHF)F p\r(BS)B
>      f|w(EH)
  r(B)
)",
                         {Task::Kind::Wipe, 4}}});
}

void addPatience(Course& course) {
  course.add("patience", {{R"(game: cascadia
cards: AAAAA
players: 1
market: pw(SH)B m(E)S r(S)S rw(BS)H
>      .         p/m(EH)   m(B)B
  .         m/f(BEF)E f/w(EHF)F p\r(BS)B
>      f/p(BF)F  f|w(HF)F  p(S)S     p\r(ES)
  .         f(B)B     f\w(BS)S  w(S)
)",
                           {Task::Kind::Sound}},
                          {R"(game: cascadia
cards: AAAAA
players: 1
market: m(B)H rw(BSH)F pw(ES)B fr(SF)S
>      .         r(H)
  r(H)      r/w(BS)   r|m(BS)B
>      .         r(S)S     m(H)H
  .         p/f(BES)B w\m(HF)F  m(E)E
>      p/f(EF)F  f/w(ES)E  w|m(SH)H
)",
                           {Task::Kind::Sound}},
                          {R"(game: cascadia
cards: AAAAA
players: 1
market: r(B)B fr(BS)E m(B)H p(E)S
>      .         .         r(B)B     r(S)S
  .         p(E)E     p\r(BSF)B r/p(BF)F  r|f(BE)
>      w(H)H     .         p(F)F     .         f(B)
  .         .         w/r(SHF)H m\f(BE)B  f/m(BEF)  m\f(EH)H
)",
                           {Task::Kind::Sound}}});
}

}  // namespace kibitzer::cascadia
