// A lesson for each animal, with a step for each of its cards.
#include "cascadia/coach/course.h"
#include "cascadia/rules/tile.h"

namespace kibitzer::cascadia {
namespace {

void addBear(Course& course) {
  course.add("bear", {{R"(game: cascadia
cards: AAAAA
players: 1
market: fm(EF)E fm(BEF)B f(B)S f(F)F
  .         .         .         m(E)
>      .         r/m(BS)B  m(B)B     m|r(EH)E
  .         m/w(EF)F  f/w(EHF)H p\r(BS)   r(B)B
>      w(H)
)",
                       {Task::Kind::Wildlife, 7, Bear}},
                      {R"(game: cascadia
cards: BBBBB
players: 1
market: fp(BF)S fm(BH)S rw(BS)B pw(ESF)F
  .         p(F)
>      m|p(BEF)E p\r(EH)E  r(S)S
  m(H)      f\p(EF)   p/f(BES)B w\m(HF)H
>      .         f(B)B
  .         .         r\f(EHF)H
)",
                       {Task::Kind::Wildlife, 10, Bear}},
                      {R"(game: cascadia
cards: CCCCC
players: 1
market: fw(BS)B r(S)E rw(HF)S fm(BH)S
  .         r(H)
>      p(F)      r/f(BE)B
  w/r(SHF)H m\f(BE)E  m|w(EH)
)",
                       {Task::Kind::Wildlife, 3, Bear}},
                      {R"(game: cascadia
cards: DDDDD
players: 1
market: fm(BH)S mr(BS)B mp(BSF)E fr(EHF)S
>      .         m(B)
  w\m(EF)   f/w(EHF)E p\r(BS)S  r(B)B
>      w(H)
)",
                       {Task::Kind::Wildlife, 5, Bear}}});
}

void addElk(Course& course) {
  course.add("elk", {{R"(game: cascadia
cards: AAAAA
players: 1
market: fm(BEH)E m(E)F r(S)B fw(ESH)B
>      .         r(S)
  .         p/f(BES)B w\m(HF)
>      p|f(EF)E  f|w(BF)
  .         f(E)E
>      f(B)B
)",
                      {Task::Kind::Wildlife, 4, Elk}},
                     {R"(game: cascadia
cards: BBBBB
players: 1
market: fp(ES)H mw(BES)E fr(EH)S rw(SH)H
>      .         f(E)E     f/w(EH)
  .         m/r(BEH)E p\w(SF)
>      r(H)      .         p(S)S
)",
                      {Task::Kind::Wildlife, 4, Elk}},
                     {R"(game: cascadia
cards: CCCCC
players: 1
market: fm(EH)E mp(BSF)F r(B)S r(B)F
  r(H)H     .         f|w(ESH)H
>      f(E)E     f(E)E     f|w(BS)S  w/p(ESF)
  .         m/r(BEH)H p\w(SF)S  w|r(SH)H
>      m|r(BE)   p(E)      p(S)S
  .         .         r\p(HF)H
)",
                      {Task::Kind::Wildlife, 3, Elk}},
                     {R"(game: cascadia
cards: DDDDD
players: 1
market: f(E)E fr(EHF)F mr(BSH)B r(S)H
>      .         r(S)S
  f\p(ES)   p/f(BES)  w\m(HF)F  m(E)E
>      f(F)
)",
                      {Task::Kind::Wildlife, 3, Elk}}});
}

void addSalmon(Course& course) {
  course.add("salmon", {{R"(game: cascadia
cards: AAAAA
players: 1
market: m(H)H fw(BS)S mw(BES)E fr(BE)E
>      m\f(EH)   f(E)E     f|w(HF)
  .         m/r(BEH)B p\w(SF)   w(S)S
>      .         r|p(ES)S  p|w(ESF)S
)",
                         {Task::Kind::Wildlife, 4, Salmon}},
                        {R"(game: cascadia
cards: BBBBB
players: 1
market: fw(BS)F fp(SF)S w(F)F mw(EF)E
>      .         r(S)S     r/m(SH)H
  p(F)      p/f(BES)S w\m(HF)F
>      .         w/r(BH)   w|m(BS)
)",
                         {Task::Kind::Wildlife, 5, Salmon}},
                        {R"(game: cascadia
cards: CCCCC
players: 1
cleared: yes
market: r(S)E mw(BES)B mp(BS)B fr(BS)S
>      .         f(E)E
  .         m/r(BEH)H p\w(SF)S  w\r(BSH)H
>      r(B)      p(S)S     p(E)
  .         .         p/m(HF)
)",
                         {Task::Kind::Wildlife, 10, Salmon}},
                        {R"(game: cascadia
cards: DDDDD
players: 1
market: mr(BS)F rw(BS)S pr(HF)B mr(BH)B
>      f(E)      f/w(BS)S
  m/r(BEH)  p\w(SF)S  w(F)F
>      .         m\p(BEF)B p\w(SHF)
)",
                         {Task::Kind::Wildlife, 5, Salmon}}});
}

void addHawk(Course& course) {
  course.add("hawk", {{R"(game: cascadia
cards: AAAAA
players: 1
market: pw(SHF)F rw(BH)H m(H)B fw(EH)F
>      r\w(SF)   w(H)H
  .         r/f(ESH)  m\p(BF)
)",
                       {Task::Kind::Wildlife, 3, Hawk}},
                      {R"(game: cascadia
cards: BBBBB
players: 1
market: pw(SHF)F rw(BH)H m(H)B fw(EH)F
>      r\w(SF)   w(H)H
  .         r/f(ESH)  m\p(BF)
)",
                       {Task::Kind::Wildlife, 5, Hawk}},
                      {R"(game: cascadia
cards: CCCCC
players: 1
market: f(B)S pr(HF)H w(F)B fp(BF)E
>      m(B)B     m/r(BS)
  f/w(EHF)H p\r(BS)   f\r(EHF)H
>      w|p(ESF)
)",
                       {Task::Kind::Wildlife, 6, Hawk}},
                      {R"(game: cascadia
cards: DDDDD
players: 1
market: fp(BE)S fw(HF)B mw(BHF)H rw(BS)B
>      r(H)H     r(S)      m|p(BEF)
  r/f(BF)   p/f(BES)E w\m(HF)F  m\p(EH)H
)",
                       {Task::Kind::Wildlife, 7, Hawk}}});
}

void addFox(Course& course) {
  course.add("fox", {{R"(game: cascadia
cards: AAAAA
players: 1
market: f(F)F w(S)H r(H)H mr(BS)E
>      f\m(BEF)  m(B)B     m/r(BE)B
  f(E)      f/w(EHF)F p\r(BS)S
>      f|w(ES)E  .         w\p(ES)
  .         w(H)H
)",
                      {Task::Kind::Wildlife, 5, Fox}},
                     {R"(game: cascadia
cards: BBBBB
players: 1
market: rw(BS)B pr(EH)E pw(ESF)F fm(EH)B
  .         p(F)
>      m|p(BEF)E .         r(S)S
  m(H)      f\p(EF)   p/f(BES)B w\m(HF)H
>      .         f(B)B
  .         .         r\f(EHF)H
)",
                      {Task::Kind::Wildlife, 5, Fox}},
                     {R"(game: cascadia
cards: CCCCC
players: 1
market: mw(BHF)F rw(BS)E fp(EF)B mp(BEF)S
  m(H)      m(E)E     m/p(EH)H  p(F)
>      m/w(BES)E p(F)
  .         w/r(SHF)H m\f(BE)E
)",
                      {Task::Kind::Wildlife, 3, Fox}},
                     {R"(game: cascadia
cards: DDDDD
players: 1
market: mw(SH)S fw(BS)B pw(HF)F fw(ESH)H
>      .         r(S)S     r|m(BE)E
  .         p/f(BES)  w\m(HF)F  m(E)E
>      p|f(ESF)
  .         f(B)
)",
                      {Task::Kind::Wildlife, 5, Fox}}});
}

}  // namespace

void addCards(Course& course) {
  for (const auto add : {addBear, addElk, addSalmon, addHawk, addFox}) add(course);
}

}  // namespace kibitzer::cascadia
