#include "dots/coach/reasons.h"

#include <algorithm>
#include <cstdlib>

#include "dots/engine/nimstring.h"
#include "dots/graph/from_board.h"
#include "dots/notation/notation.h"
#include "dots/view/chains.h"

namespace kibitzer::dots {
namespace {

using text::Phrase;

constexpr size_t kTableBytes = size_t{4} << 20;
constexpr uint64_t kSearchWork = 30'000;

/// In the order of Idea.
constexpr std::array<std::string_view, 15> kIdeaKeys{
    "take",         "double-cross", "take-all",     "give-up-control", "decline-two",
    "decline-four", "leave-boxes",  "safe",         "sacrifice",       "parity-sacrifice",
    "short-chain",  "hard-hearted", "half-hearted", "open-chain",      "open-loop"};

constexpr Phrase kOneBox{"1 box", "1 kotak"};
constexpr Phrase kBoxes{"{0} boxes", "{0} kotak"};
constexpr Phrase kWins{"wins by {0}", "menang dengan selisih {0}"};
constexpr Phrase kTies{"ties", "seri"};
constexpr Phrase kLoses{"loses by {0}", "kalah dengan selisih {0}"};
constexpr Phrase kExactly{"With best play it {0}.", "Dengan permainan terbaik, hasilnya {0}."};
constexpr Phrase kAtWorst{"At worst it {0}.", "Seburuk-buruknya, hasilnya {0}."};
constexpr Phrase kAtBest{"At best it {0}.", "Sebaik-baiknya, hasilnya {0}."};

constexpr Phrase kTakes{"Takes 1 box and moves again.", "Mengambil 1 kotak, lalu jalan lagi."};
constexpr Phrase kDoubleCross{"A double-cross: it takes 2 boxes with one line, and moves again.",
                              "Double-cross: mengambil 2 kotak dengan satu garis, lalu jalan lagi."};
constexpr Phrase kTakesLast{"Takes {0} and ends the game.", "Mengambil {0} dan mengakhiri permainan."};
constexpr Phrase kKeepsChoice{"Of the {0} boxes on offer, the last {1} can still be declined.",
                              "Dari {0} kotak yang ditawarkan, {1} yang terakhir masih bisa ditolak."};
constexpr Phrase kTakesAll{"Takes every box on offer rather than decline {0}.",
                           "Mengambil semua kotak yang ditawarkan, alih-alih menolak {0}."};
constexpr Phrase kDeclines{
    "Declines {0} boxes to keep control: the opponent takes them and must then move first in the rest.",
    "Menolak {0} kotak demi memegang kendali: lawan mengambilnya, lalu harus jalan lebih dulu di sisa papan."};
constexpr Phrase kDeclinesLast{"Declines the last {0} boxes of the game.", "Menolak {0} kotak terakhir permainan."};
constexpr Phrase kNothingToControl{"Nothing is left to control.", "Tidak ada lagi yang perlu dikendalikan."};
constexpr Phrase kControlPays{"Control is worth {0}, more than its price of {1}.",
                              "Kendali bernilai {0}, lebih besar daripada harganya, yaitu {1}."};
constexpr Phrase kControlBreaksEven{"Control is worth {0}, exactly its price.",
                                    "Kendali bernilai {0}, sama dengan harganya."};
constexpr Phrase kControlTooDear{"Control is worth only {0}, less than its price of {1}.",
                                 "Kendali hanya bernilai {0}, lebih kecil daripada harganya, yaitu {1}."};
constexpr Phrase kControlWorthless{
    "Control is not worth its price of {1}: whoever moves first in the rest gains {0} there.",
    "Kendali tidak sepadan dengan harganya, yaitu {1}: yang jalan lebih dulu di sisa papan justru unggul {0} di sana."};
constexpr Phrase kLeaves{"Takes nothing, and leaves {0} to the next player.",
                         "Tidak mengambil apa pun, dan menyisakan {0} untuk pemain berikutnya."};

constexpr Phrase kSafe{"A safe line: it is no box's third side.", "Garis aman: bukan sisi ketiga kotak mana pun."};
constexpr Phrase kNoSafeLeft{"It leaves no safe line.", "Sesudahnya tidak ada garis aman lagi."};
constexpr Phrase kOneSafeLeft{"It leaves 1 safe line.", "Sesudahnya tersisa 1 garis aman."};
constexpr Phrase kSafeLeft{"It leaves {0} safe lines.", "Sesudahnya tersisa {0} garis aman."};
constexpr Phrase kWantsOdd{
    "Long chains so far: {0}; the long chain rule tells this player to end with an odd number.",
    "Rantai panjang sejauh ini: {0}; menurut aturan rantai panjang, pemain ini perlu jumlah akhir ganjil."};
constexpr Phrase kWantsEven{
    "Long chains so far: {0}; the long chain rule tells this player to end with an even number.",
    "Rantai panjang sejauh ini: {0}; menurut aturan rantai panjang, pemain ini perlu jumlah akhir genap."};
constexpr Phrase kWinsControl{"It wins the fight for control.", "Langkah ini memenangi perebutan kendali."};
constexpr Phrase kLosesControl{"It lets the opponent win the fight for control.",
                               "Langkah ini membuat lawan bisa memenangi perebutan kendali."};

constexpr Phrase kSacrifices{"Sacrifices {0}, though a safe line is left.",
                             "Mengorbankan {0}, padahal masih ada garis aman."};
constexpr Phrase kSacrificesForParity{
    "Sacrifices {0} to change the parity of long chains: it wins the fight for control, and no safe line does.",
    "Mengorbankan {0} untuk mengubah ganjil-genapnya rantai panjang: langkah ini memenangi perebutan kendali, dan "
    "tidak ada garis aman yang bisa begitu."};
constexpr Phrase kGivesOne{"Gives away 1 box, as no safe line is left.",
                           "Memberikan 1 kotak, karena tidak ada garis aman lagi."};
constexpr Phrase kHardHearted{
    "A hard-hearted handout: it opens a chain of 2 in the middle, so the boxes cannot be declined.",
    "Pemberian tega: membuka rantai 2 kotak di tengahnya, sehingga kotaknya tidak bisa ditolak."};
constexpr Phrase kHalfHearted{
    "A half-hearted handout: it opens a chain of 2 at its end, so the opponent may take the boxes or decline them.",
    "Pemberian setengah hati: membuka rantai 2 kotak di ujungnya, sehingga lawan boleh mengambil atau menolaknya."};
constexpr Phrase kOpensChain{
    "Opens a long chain of {0} boxes: the opponent may take all, or decline 2 to keep control.",
    "Membuka rantai panjang berisi {0} kotak: lawan boleh mengambil semuanya, atau menolak 2 "
    "demi memegang kendali."};
constexpr Phrase kOpensLoop{"Opens a loop of {0} boxes: the opponent may take all, or decline 4 to keep control.",
                            "Membuka gelang berisi {0} kotak: lawan boleh mengambil semuanya, atau menolak 4 demi "
                            "memegang kendali."};
constexpr Phrase kGives{"Offers {0} to the next player.", "Menawarkan {0} kepada pemain berikutnya."};
constexpr Phrase kSmallest{"No line gives away less.", "Tidak ada garis yang memberikan lebih sedikit."};
constexpr Phrase kSmaller{"Another line gives away only {0}.", "Ada garis lain yang hanya memberikan {0}."};
constexpr Phrase kCouldBeSafe{"A safe line was still left.", "Padahal masih ada garis aman."};

std::string boxes(int count, Language language) { return count == 1 ? kOneBox(language) : kBoxes(language, count); }

std::string result(int margin, Language language) {
  return (margin > 0 ? kWins : margin < 0 ? kLoses : kTies)(language, std::abs(margin));
}

/// Of bounds that have not met it gives the one that settles the result, or else the only one that is known.
std::string verdict(Bounds margin, Language language) {
  if (margin.exact()) return kExactly(language, result(margin.low, language));
  if (margin.low >= 0 || margin.high == kUnbounded) return kAtWorst(language, result(margin.low, language));
  return kAtBest(language, result(margin.high, language));
}

Idea ideaOf(const Board& board, Capturable standing, const AfterLine& sequel) {
  const bool duel = board.players() == 2;
  const Capturable capturable = sequel.capturable;
  if (sequel.closed > 0) {
    if (duel && standing.declinable > 0 && capturable.declinable == 0) return Idea::TakeAll;
    return sequel.closed == 2 ? Idea::DoubleCross : Idea::Take;
  }
  if (standing.boxes > 0) {
    // Only a line among the boxes on offer can take away the choice of declining them.
    const bool declines = duel && standing.boxes == standing.declinable && capturable.declinable == 0;
    return !declines ? Idea::LeaveBoxes : standing.boxes == 2 ? Idea::DeclineTwo : Idea::DeclineFour;
  }
  if (capturable.boxes == 0) return Idea::Safe;
  if (capturable.boxes > 2) return capturable.declinable == 4 ? Idea::OpenLoop : Idea::OpenChain;
  if (capturable.declinable > 0) return Idea::HalfHearted;
  if (board.lineKinds().safe.size() > 0) return Idea::Sacrifice;
  return capturable.boxes == 2 ? Idea::HardHearted : Idea::ShortChain;
}

}  // namespace

Idea plainIdea(const Board& board, Line line) {
  Board settled = board;
  return ideaOf(board, takeAll(settled), AfterLine(board, line));
}

/// A reason while it is put together.
struct Explainer::Draft : AfterLine {
  Draft(const Board& board, Line line) : AfterLine(board, line) {}

  Idea idea = Idea::Safe;
  std::optional<int> margin;  ///< if it is proved
  std::string text;
  std::vector<int> places;

  void say(const std::string& sentence) { text += text.empty() ? sentence : ' ' + sentence; }
};

Explainer::Explainer(const Board& board, Language language)
    : board_(board),
      language_(language),
      settled_(board),
      capturable_(takeAll(settled_)),
      safeLines_(board.lineKinds().safe.size()) {}

Explainer::~Explainer() = default;

Reason Explainer::reason(Line line, std::optional<Bounds> margin) {
  Draft draft(board_, line);
  draft.idea = ideaOf(board_, capturable_, draft);
  if (margin && margin->exact()) draft.margin = margin->low;
  for (int box = 0; box < board_.grid().dots(); ++box) {
    if (draft.rest.owner(box) != board_.owner(box)) draft.places.push_back(box);
  }
  if (draft.closed > 0) {
    tellCapture(draft);
  } else if (capturable_.boxes > 0) {
    tellRefusal(draft);
  } else if (draft.capturable.boxes == 0) {
    tellSafe(draft);
  } else {
    tellGift(draft);
  }
  if (margin) draft.say(verdict(*margin, language_));
  Reason reason{std::string(kIdeaKeys[static_cast<int>(draft.idea)]), std::move(draft.text)};
  for (const int box : draft.places) reason.places.add(dotName(board_.grid(), box));
  return reason;
}

void Explainer::tellCapture(Draft& draft) {
  if (draft.idea == Idea::TakeAll) {
    draft.say(kTakesAll(language_, capturable_.declinable));
    if (controlsWorth(draft) > capturable_.declinable) draft.idea = Idea::GiveUpControl;
    return tellControl(draft);
  }
  if (board_.linesLeft() == 1) return draft.say(kTakesLast(language_, boxes(draft.closed, language_)));
  draft.say((draft.closed == 2 ? kDoubleCross : kTakes)(language_));
  if (board_.players() > 2 || draft.capturable.declinable == 0 || settled_.over()) return;
  draft.say(kKeepsChoice(language_, capturable_.boxes, draft.capturable.declinable));
  if (draft.capturable.declinable == capturable_.declinable) tellControl(draft);
}

void Explainer::tellRefusal(Draft& draft) {
  if (draft.idea == Idea::LeaveBoxes) return draft.say(kLeaves(language_, boxes(draft.capturable.boxes, language_)));
  draft.say((settled_.over() ? kDeclinesLast : kDeclines)(language_, capturable_.boxes));
  tellControl(draft);
}

void Explainer::tellSafe(Draft& draft) {
  const int left = draft.rest.lineKinds().safe.size();
  draft.say(kSafe(language_));
  draft.say((left == 0 ? kNoSafeLeft : left == 1 ? kOneSafeLeft : kSafeLeft)(language_, left));
  if (board_.players() > 2) return;
  tellLongChains(draft);
  tellFight(draft, fightForControl(draft.rest));
}

void Explainer::tellGift(Draft& draft) {
  const int given = draft.capturable.boxes;
  const bool duel = board_.players() == 2;
  const bool choiceless = duel && draft.capturable.declinable == 0;
  const Fight fight = choiceless ? fightForControl(draft.rest) : Fight::Unknown;
  if (!duel) {
    draft.say(kGives(language_, boxes(given, language_)));
  } else if (draft.idea == Idea::Sacrifice) {
    if (fight == Fight::Won && noSafeLineWinsControl()) draft.idea = Idea::ParitySacrifice;
    draft.say((draft.idea == Idea::Sacrifice ? kSacrifices : kSacrificesForParity)(language_, boxes(given, language_)));
    if (given == 2) draft.say(kHardHearted(language_));
    tellLongChains(draft);
  } else if (given > 2) {
    draft.say((draft.idea == Idea::OpenLoop ? kOpensLoop : kOpensChain)(language_, given));
  } else {
    draft.say((given == 1 ? kGivesOne : choiceless ? kHardHearted : kHalfHearted)(language_));
  }
  if (safeLines_ > 0 && !choiceless) draft.say(kCouldBeSafe(language_));
  if (safeLines_ == 0 && given > 1 && !draft.rest.over()) {
    draft.say((smallestGift() == given ? kSmallest : kSmaller)(language_, boxes(smallestGift(), language_)));
  }
  if (draft.idea != Idea::ParitySacrifice) tellFight(draft, fight);
}

void Explainer::tellFight(Draft& draft, Fight fight) const {
  if (fight != Fight::Unknown) draft.say((fight == Fight::Won ? kWinsControl : kLosesControl)(language_));
}

void Explainer::tellControl(Draft& draft) {
  if (settled_.over()) return draft.say(kNothingToControl(language_));
  const auto worth = controlsWorth(draft);
  if (!worth) return;
  const int price = capturable_.declinable;
  const Phrase& phrase = *worth > price    ? kControlPays
                         : *worth == price ? kControlBreaksEven
                         : *worth >= 0     ? kControlTooDear
                                           : kControlWorthless;
  draft.say(phrase(language_, boxes(std::abs(*worth), language_), price));
}

/// Control takes the last turn, and the turns to come have the parity of lines less boxes plus long chains.
void Explainer::tellLongChains(Draft& draft) const {
  int count = 0;
  for (const Chain& chain : findChains(draft.rest)) {
    if (!chain.isLong() || chain.loop) continue;
    ++count;
    if (draft.idea == Idea::Safe) draft.places.insert(draft.places.end(), chain.boxes.begin(), chain.boxes.end());
  }
  if (count == 0 && draft.idea != Idea::ParitySacrifice) return;
  draft.say(((board_.linesLeft() - board_.boxesLeft()) % 2 == 0 ? kWantsOdd : kWantsEven)(language_, count));
}

/// The margin, in what is left after the boxes on offer, of the player who need not move first there.
std::optional<int> Explainer::controlsWorth(const Draft& draft) {
  if (draft.margin && draft.capturable.declinable == 0) {
    return (draft.closed > 0 ? draft.marginSoFar - *draft.margin : *draft.margin - draft.marginSoFar) +
           draft.capturable.boxes;
  }
  if (!restValue_) {
    restValue_ = Bounds{-kMaxBoxes, kMaxBoxes};
    if (fitsGraph(settled_)) {
      restValue_ = Solver(kTableBytes, builtInModel()).value(graphOf<Graph>(settled_), {.examined = kSearchWork});
    }
  }
  return restValue_->exact() ? std::optional(-restValue_->low) : std::nullopt;
}

/// Won if the opponent, moving first in `rest`, can be made to offer boxes that may be declined before the mover has
/// to. Unknown if that is too hard to tell, or while there is no long chain or loop to fight over.
Explainer::Fight Explainer::fightForControl(const Board& rest) {
  if (!std::ranges::any_of(findChains(rest), &Chain::isLong)) return Fight::Unknown;
  if (!nimstring_) {
    nimstring_ = std::make_unique<Nimstring>(kTableBytes);
    controlKnown_ = nimstring_->value(graphOf<LargeGraph>(board_), {.examined = kSearchWork}).has_value();
  }
  // The position's own value took those of all that follow it, so they need no search.
  const auto value = controlKnown_ ? nimstring_->value(graphOf<LargeGraph>(rest), {}) : std::nullopt;
  return !value ? Fight::Unknown : *value == 0 ? Fight::Won : Fight::Lost;
}

bool Explainer::noSafeLineWinsControl() {
  if (!noSafeLineWinsControl_) {
    LineList lines;
    board_.lineKinds().safe.appendTo(lines);
    noSafeLineWinsControl_ = std::ranges::all_of(lines, [&](Line line) {
      return nimstring_->value(graphOf<LargeGraph>(AfterLine(board_, line).rest), {}).value_or(0) != 0;
    });
  }
  return *noSafeLineWinsControl_;
}

int Explainer::smallestGift() {
  if (!smallestGift_) {
    smallestGift_ = kMaxBoxes;
    for (const Run& run : runsOf(board_)) {
      smallestGift_ = std::min(*smallestGift_, AfterLine(board_, run.opening()).capturable.boxes);
    }
  }
  return *smallestGift_;
}

}  // namespace kibitzer::dots
