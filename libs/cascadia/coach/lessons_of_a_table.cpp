// The lessons that are set in games of two.
#include "cascadia/coach/course.h"

namespace kibitzer::cascadia {

void addPairs(Course& course) {
  course.add("pairs", {{R"(game: cascadia
cards: DBCCC
players: 2
turn: 1
market: fr(BE)B m(E)F fp(BE)F r(H)H
player: Player 1
nature: 2
  .         .         m|w(BHF)H
>      f\m(BF)   m(B)B
  .         f/w(EHF)H p\r(BS)S  p\w(HF)H
>      f(E)      .         p/r(BSF)S
  .         .         w(H)H     w\r(BS)
player: Player 2
nature: 1
>      r\w(SH)   .         w(H)H     w/p(SHF)F
  .         f\r(EH)E  r/f(ESH)  m\p(BF)F  p|r(BF)B
>      .         w\f(EH)H  f|p(ES)   m|p(EH)H
)",
                        {Task::Kind::Points, 8}},
                       {R"(game: cascadia
cards: BBBBC
players: 2
turn: 1
market: r(H)H fp(BE)S w(S)E mr(BSH)H
player: Player 1
nature: 0
  r(B)      r\f(BF)B  .         w/r(SH)S  r\w(SF)S
>      p\m(BSF)  p\r(EH)H  r(S)S     r/m(EH)E  m\r(BH)H
  .         f\p(EF)E  p/f(BES)E w\m(HF)F  m/w(BES)E w\m(EH)E
>      m|f(EF)F  r\f(EHF)E f|w(ES)E  r\w(BH)B
  .         .         f(B)
player: Player 2
nature: 6
  .         .         m\p(EH)H  .         m(H)H     m/w(SH)S
>      w|f(HF)   .         f\m(BEH)B m(B)B     m\r(SH)S  r(H)H
  .         p\f(ESF)  f(F)      f/w(EHF)F p\r(BS)B  r(S)S
>      .         .         w(H)H     .         p|r(BHF)H
  .         .         .         .         p/f(BF)B  r(B)B
>      .         .         .         w/r(BSH)H r/m(BE)B
)",
                        {Task::Kind::Sound}}});
}

void addBonuses(Course& course) {
  course.add("bonuses", {{R"(game: cascadia
cards: AAAAA
players: 2
turn: 2
market: fm(EH)B mp(BS)F mw(BES)E mw(BS)E
player: Player 1
nature: 10
  .         .         r(B)B     r\m(BH)B  .         .         m(H)H
>      .         p\r(ES)E  r/p(BSF)F p\r(EH)H  r(S)S     r|m(BS)B
  .         p(E)E     p(S)S     p/f(ESF)F p/f(BES)E w\m(HF)F  m(B)B
>      w|p(ES)   .         m/f(BEF)B f(B)B     p(F)F     w|m(EH)H
  .         .         .         .         f|w(EH)   w(S)S     w(S)S
>      .         .         .         .         f|w(BS)
player: Player 2
nature: 1
>      r|f(BS)B
  m\r(SH)H  r(B)B     r/w(SH)S  .         m\w(EF)F  w\f(ES)E
>      r\p(BF)F  r|w(SF)F  w(H)H     w(F)F     w/p(ESF)E p\w(SH)H
  r/f(EH)H  f\r(BE)E  r/f(ESH)S m\p(BF)F  p(E)E
>      .         f(B)B     f\m(BH)   m|p(ES)E
  .         .         .         f|m(BF)   m\p(HF)
)",
                          {Task::Kind::Total, 10}},
                         {R"(game: cascadia
cards: AAAAA
players: 2
turn: 2
market: mr(BS)E rw(BS)E p(E)H fm(BEF)S
player: Player 1
nature: 8
  .         m(B)B
>      m(E)E     f\m(BH)B
  .         m(E)E     m/f(EF)F  f\m(BF)B
>      f(B)B     f(E)E     f(F)F     f/w(BF)B
  f(F)      m/r(BEH)B p\w(SF)F  w(S)S
>      r\f(BS)   r|p(HF)H  w/p(ESF)F w(S)S
  .         r(S)      p(S)S     p|m(BS)S
>      r(B)B     p/m(BEF)B
player: Player 2
nature: 0
>      .         .         r|w(SH)H  .         p|r(BF)
  .         .         .         w|f(BS)S  w|p(SHF)F
>      .         r(H)H     f\w(ES)S  w(H)H     p|m(ES)E
  m/r(EH)E  r/f(EHF)E f\r(BE)E  r/f(ESH)S m\p(BF)F  p|r(BSF)F
>      .         .         f(B)      r|m(BSH)S m\p(BSF)S p\m(HF)H
  .         .         .         w\f(HF)H  f(E)      m|w(SH)S
>      .         .         .         .         m(H)H
)",
                          {Task::Kind::Total, 7}}});
}

void addLastTurn(Course& course) {
  course.add("last-turn", {{R"(game: cascadia
cards: AAAAA
players: 2
turn: 2
market: fw(ESH)B pw(SH)B fw(ES)S mp(ES)H
player: Player 1
nature: 4
  .         m(H)      w|m(BHF)H
>      p\m(EH)H  f\m(BF)F  m(B)B     m/r(BH)B
  .         f(E)E     f/w(EHF)F p\r(BS)S  r\w(SH)H
>      p|f(BE)   f/w(EH)E  w|p(HF)H  w|r(BS)S
  .         f(F)F     f/p(EF)F  p|f(ESF)S r(H)H
>      .         m|p(HF)H  .         r/m(BSH)S r/m(BS)S  m/w(BES)S
  .         .         p|w(ES)
player: Player 2
nature: 7
  .         .         .         f/w(BS)
>      .         w(H)H     w/r(HF)   w(H)H     w(F)F     w(S)
  .         w/p(SHF)S p|r(BSF)S r/f(ESH)S m\p(BF)F  m(E)E
>      f|p(ES)S  .         r|f(BE)E  .         m(E)E
  .         p/r(BF)B  r/f(EH)E  f|r(BS)S
>      r(B)B     r\f(SF)F  f/r(EHF)F r(B)B
  .         .         r(H)H
)",
                            {Task::Kind::Points, 7}},
                           {R"(game: cascadia
cards: AAAAA
players: 2
turn: 2
market: f(B)S mp(EH)F mw(EF)H r(B)B
player: Player 1
nature: 2
  .         .         .         .         w(F)F     m/w(BS)B
>      .         .         m/w(EH)   w(H)H     w(F)F     r/p(BF)B
  .         .         w/r(BSH)H r/f(ESH)E m\p(BF)F  p(S)S
>      r(H)H     r/f(BS)   r/f(EH)E  f(F)F     m|p(BSF)B
  .         .         f/p(BE)E  f|m(BF)F  m/w(SH)H  f\p(BF)B
>      .         r|m(EH)H  f/m(BEF)B m(B)B
  .         .         m/r(SH)
player: Player 2
nature: 4
  .         .         .         .         .         .         m(H)H
>      m\p(BS)   w/m(BHF)F m(H)H     m(E)E     m(B)B     m/r(BS)S
  .         m/p(ES)S  p|m(BEF)F w|f(ES)E  f/w(EHF)F p\r(BS)B  r|f(SF)S
>      .         p(E)E     m/f(BEH)E f|w(ESH)S f\w(HF)F  p\r(BHF)F
  .         .         p|f(ES)E  f/w(EH)   w(H)H
>      .         .         f|w(BS)
)",
                            {Task::Kind::Points, 4}}});
}

}  // namespace kibitzer::cascadia
