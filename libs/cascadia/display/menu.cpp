#include "cascadia/display/menu.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

#include "cascadia/display/picture.h"
#include "cascadia/display/wording.h"
#include "cascadia/engine/brute.h"
#include "cascadia/notation/moves.h"
#include "cascadia/notation/tiles.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

constexpr std::string_view kSplit = "split";
constexpr std::string_view kWipe = "wipe";

/// How much of a draft is chosen. These are spelled "1", "1 @0,2", "1 f/m@0,2", "1 f/m@0,2 +fI" or "1 f/m@0,2 +", and
/// "1 f/m@0,2 S@2,2".
enum class Stage : uint8_t { Slots, Cell, Turning, Landmark, Token };

class MenuMaker {
 public:
  MenuMaker(const Scene& scene, const render::Style& style)
      : scene_(scene),
        state_(scene.state),
        style_(style),
        before_(scoreSeat(state_.rules, state_.mover())),
        ranking_(bruteRanking(state_, 0)) {}

  Menu make(std::string_view soFar) const {
    if (soFar.empty()) return firstMenu();
    if (soFar == kSplit && state_.affordable() > 0) return splitMenu();
    if (soFar == kWipe && state_.affordable() > 0) return wipeMenu();
    for (const ScoredMove& entry : ranking_) {
      if (!entry.move.laysTile()) continue;
      if (!soFar.starts_with(slotsOf(entry.move))) continue;
      if (soFar == spell(entry.move, Stage::Slots)) return cellMenu(entry.move);
      if (soFar == spell(entry.move, Stage::Cell)) return turningMenu(entry.move);
      if (soFar == spell(entry.move, Stage::Turning))
        return choices(Stage::Landmark, entry.move).size() > 1 ? landmarkMenu(entry.move) : tokenMenu(entry.move);
      if (soFar == spell(entry.move, Stage::Landmark)) return tokenMenu(entry.move);
    }
    throw InputError(Message("cascadia_move.no_such_start", {{"text", text::excerpt(soFar)}}));
  }

 private:
  LaidTile laid(const Move& move) const { return state_.laidBy(move); }
  Animal token(const Move& move) const { return state_.offerOf(move).token; }

  std::string slotsOf(const Move& move) const {
    const std::string whole = spellMove(move, scene_);
    return whole.substr(0, whole.rfind(' ', whole.find('@')));
  }

  std::string spell(const Move& move, Stage stage) const {
    if (stage == Stage::Slots) return slotsOf(move);
    if (stage == Stage::Cell) return slotsOf(move) + " @" + scene_.moverCells().spell(move.cell);
    const std::string whole = spellMove(move, scene_);
    const std::string placed = whole.substr(0, whole.find(' ', whole.find('@')));
    return stage == Stage::Turning ? placed
                                   : placed + ' ' + kLandmarkMark + (move.landmark ? spellCard(*move.landmark) : "");
  }

  static bool agree(const Move& a, const Move& b, Stage stage) {
    return a.kind == b.kind && a.tileSlot == b.tileSlot && a.tokenSlot == b.tokenSlot &&
           (stage < Stage::Cell || a.cell == b.cell) && (stage < Stage::Turning || a.rotation == b.rotation) &&
           (stage < Stage::Landmark || a.landmark == b.landmark) && (stage < Stage::Token || a.spot == b.spot);
  }

  /// The best draft for each choice at a stage, among those that agree with `chosen` before it, in reading order.
  std::vector<ScoredMove> choices(Stage stage, const Move& chosen = {}) const {
    std::vector<ScoredMove> found;
    for (const ScoredMove& entry : ranking_) {
      if (!entry.move.laysTile()) continue;
      if (stage != Stage::Slots && !agree(entry.move, chosen, static_cast<Stage>(static_cast<int>(stage) - 1)))
        continue;
      if (std::ranges::none_of(found, [&](const ScoredMove& other) { return agree(other.move, entry.move, stage); }))
        found.push_back(entry);
    }
    std::ranges::sort(found, {}, [](const ScoredMove& entry) {
      const Move& move = entry.move;
      const Hex spot = move.spot.value_or(Hex{});
      return std::tuple(move.kind, move.tileSlot, move.tokenSlot, move.cell.r, move.cell.q, move.rotation,
                        move.landmark ? spellCard(*move.landmark) : "", !move.spot, spot.r, spot.q);
    });
    return found;
  }

  std::string upTo(const ScoredMove& best) const { return fmt::format("up to {:+}", best.score - before_.base()); }
  std::string board(const Overlay& overlay) const {
    return drawBoard(state_.mover().board, scene_.moverCells(), overlay, style_);
  }

  MenuOption slotsOption(const ScoredMove& best) const {
    const Move& move = best.move;
    const std::string with = move.kind == Move::Kind::Open ? "" : ", with " + oneAnimal(token(move)).text(kEnglish);
    const std::string_view own = move.kind == Move::Kind::Own ? "your own " : "";
    return {fmt::format("{}{}{}: {}", own, tileInWords(laid(move).tile), with, upTo(best)), spell(move, Stage::Slots)};
  }
  MenuOption wholeOption(const Move& move) const { return {moveInWords(move, scene_), spellMove(move, scene_), true}; }

  Menu firstMenu() const {
    Menu menu{state_.opening() ? "Which tile do you take?" : "Which pair do you take?", "", {}};
    bool canSplit = false;
    for (const ScoredMove& best : choices(Stage::Slots)) {
      canSplit |= best.move.split();
      if (!best.move.split()) menu.options.push_back(slotsOption(best));
    }
    for (const ScoredMove& entry : ranking_) {
      if (entry.move.kind == Move::Kind::Pass) menu.options.push_back(wholeOption(entry.move));
    }
    std::ranges::sort(menu.options, {}, &MenuOption::move);
    if (state_.opening()) return menu;
    const std::string spend = fmt::format("Spend {} to ", priceInWords(state_.table));
    if (canSplit) menu.options.push_back({spend + "take any tile with any token.", std::string(kSplit)});
    if (!state_.cleared && state_.table.threeOfAKind() != 0) menu.options.push_back(wholeOption(Move::clear()));
    if (state_.affordable() > 0) menu.options.push_back({spend + "replace some tokens.", std::string(kWipe)});
    return menu;
  }

  Menu splitMenu() const {
    Menu menu{"Which tile with which token?", "", {}};
    for (const ScoredMove& best : choices(Stage::Slots)) {
      if (!best.move.split()) continue;
      menu.options.push_back(slotsOption(best));
      menu.options.back().label.insert(0, menu.options.back().move + "  ");
    }
    return menu;
  }

  Menu wipeMenu() const {
    Menu menu{"Which tokens do you replace?", "", {}};
    for (int count = 1; count <= kSlots; ++count) {
      for (unsigned slots = 1; slots <= state_.table.allSlots(); ++slots) {
        if (countBits(slots) != count) continue;
        std::vector<std::string> tokens;
        for (const int slot : EachBit(slots))
          tokens.push_back(fmt::format("{} in slot {}", kAnimalNames[state_.table.tokens[slot]], slot + 1));
        menu.options.push_back(
            {fmt::format("{}", fmt::join(tokens, ", ")), spellMove(Move::wipe(slots), scene_), true});
      }
    }
    return menu;
  }

  Menu cellMenu(const Move& chosen) const {
    Menu menu{fmt::format("Where does {} go?", spellLoose(laid(chosen).tile)), "", {}};
    Overlay overlay;
    for (const ScoredMove& best : choices(Stage::Cell, chosen)) {
      overlay.numbered.push_back(best.move.cell);
      const bool oneWay = choices(Stage::Turning, best.move).size() == 1;
      menu.options.push_back({fmt::format("at {}: {}", scene_.moverCells().spell(best.move.cell), upTo(best)),
                              spell(best.move, oneWay ? Stage::Turning : Stage::Cell), oneWay && state_.opening()});
    }
    menu.picture = board(overlay);
    return menu;
  }

  Menu turningMenu(const Move& chosen) const {
    const std::vector<ScoredMove> turnings = choices(Stage::Turning, chosen);
    Overlay overlay = overlayOf(turnings[0].move, state_);
    overlay.token.reset();
    overlay.tile->landmark.reset();
    Menu menu{"Which way round? The picture shows the first.", board(overlay), {}};
    for (const ScoredMove& best : turnings) {
      const Score tileAlone = scoreOfTileAlone(state_, best.move);
      menu.options.push_back({fmt::format("{}  {}: {}", spellTerrains(laid(best.move)), turningInWords(laid(best.move)),
                                          gainsInWords(before_, tileAlone)),
                              spell(best.move, Stage::Turning), state_.opening()});
    }
    return menu;
  }

  Menu landmarkMenu(const Move& chosen) const {
    Overlay overlay;
    overlay.tile = {chosen.cell, laid(chosen)};
    Menu menu{"Does a landmark go on it? The tile then holds no token.", board(overlay), {}};
    for (const ScoredMove& best : choices(Stage::Landmark, chosen)) {
      const std::optional<LandmarkCard> card = best.move.landmark;
      const std::string words =
          card ? fmt::format("{}, {}", spellCard(*card), landmarkInWords(*card).text(kEnglish)) : "no landmark";
      menu.options.push_back({words + ": " + upTo(best), spell(best.move, Stage::Landmark)});
    }
    return menu;
  }

  Menu tokenMenu(const Move& chosen) const {
    Menu menu{fmt::format("Where does the {} go?", kAnimalNames[token(chosen)]), "", {}};
    Overlay overlay = overlayOf(chosen, state_);
    overlay.token.reset();
    for (const ScoredMove& entry : choices(Stage::Token, chosen)) {
      const std::optional<Hex> spot = entry.move.spot;
      if (spot) overlay.numbered.push_back(*spot);
      const std::string place = !spot                  ? "back to the bag"
                                : *spot == chosen.cell ? "on the new tile"
                                                       : "at " + scene_.moverCells().spell(*spot);
      menu.options.push_back(
          {place + ": " + gainsInWords(before_, scoreAfter(state_, entry.move)), spellMove(entry.move, scene_), true});
    }
    menu.picture = board(overlay);
    return menu;
  }

  const Scene& scene_;
  const State& state_;
  const render::Style& style_;
  Score before_;
  std::vector<ScoredMove> ranking_;
};

}  // namespace

Menu nextMenu(const Scene& scene, std::string_view moveSoFar, const render::Style& style) {
  return MenuMaker(scene, style).make(moveSoFar);
}

}  // namespace kibitzer::cascadia
