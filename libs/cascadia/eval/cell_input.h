#pragma once

#include "cascadia/engine/network_inputs.h"
#include "cascadia/eval/wildlife_input.h"

// What the cell network is told of each site and each empty tile: what the cell offers, and what its neighbours do.
namespace kibitzer::cascadia {

/// Fills CellCodes as InputWriter fills slots. A count is a Tally, or an UpTo that is the same for every cell. Those
/// come first, so that the rest make a code of one byte.
class CellWriter {
 public:
  /// Cells beyond CellCodes::kMostCells are left out.
  CellWriter(std::span<const uint8_t> cells, CellCodes& codes) : cells_(cells), out_(codes) {}

  void about(std::string_view /*subject*/) {}

  template <class... Counts>
  void put(std::string_view name, const Counts&... counts) {
    putIn(name, UpTo<0>(0), counts...);
  }
  template <class Kind, class... Counts>
  void putIn(std::string_view /*name*/, Kind kind, const Counts&... counts) {
    constexpr int kRows = (Counts::kCount * ...);
    int weight = kRows;
    int firstRow = nextRow_ + kind.value * kRows;
    const auto add = [&]<class Count>(const Count& count) {
      weight /= Count::kCount;
      if constexpr (requires { count.value; }) {
        firstRow += count.value * weight;
      } else {
        assert(weight * Count::kCount <= 256 && traitCount_ + Count::kCount <= std::ssize(traits_));
#pragma GCC unroll 8
        for (int level = 1; level < Count::kCount; ++level)
          traits_[traitCount_++] = {count.atLeast(level), static_cast<uint8_t>(weight)};
      }
    };
    (add(counts), ...);
    ends_[slot_] = static_cast<uint8_t>(traitCount_);
    out_.firstRows[slot_++] = static_cast<uint16_t>(firstRow);
    nextRow_ += Kind::kCount * kRows;
  }

  void finish() const {
    assert(slot_ == CellCodes::kSlots);
    fillCodes(cells_, traits_.data(), ends_, out_);
  }

 private:
  std::span<const uint8_t> cells_;
  CellCodes& out_;
  std::array<Trait, 208> traits_;
  std::array<uint8_t, CellCodes::kSlots> ends_;
  int traitCount_ = 0;
  int slot_ = 0;
  int nextRow_ = 0;
};

/// `Out` is CellWriter or InputLister.
template <class Out>
class CellEncoder {
 public:
  CellEncoder(const WildlifeFacts& facts, Out& out)
      : facts_(facts), view_(facts.view), rim_(Window::near(facts.tiles) & ~facts.tiles), out_(out) {
    for (const Animal animal : kAnimals) {
      const Pattern& p = view_.patterns[animal];
      steps_[animal] = (p.jump | p.main) & (rim_ | facts.ready[animal]);
      useful_[animal] = (p.jump | p.main | p.other | p.fresh) & (rim_ | facts.ready[animal]);
      besideWaiting_[animal] = Window::near(useful_[animal] & facts.empty);
    }
  }

  void write() {
    writeShape();
#pragma GCC unroll 5
    for (const Animal animal : kAnimals) writeAnimal(animal);
    writeFoxes();
    writeCorridors();
    out_.finish();
  }

 private:
  static Area near(Area cells) { return Window::near(cells); }
  CardOf card(Animal animal) const { return {animal, view_.patterns[animal].features.weights}; }
  Area beside(Animal animal) const { return view_.patterns[animal].neighbours.atLeast(1); }

  void writeShape() {
    out_.about("cell");
    out_.put("shape", Tally(facts_.empty, facts_.empty & facts_.keystones), facts_.growth.touching,
             Tally<2>::ofNeighbours(facts_.empty), Tally(Tally<3>::ofNeighbours(rim_).atLeast(3)));
    const auto neighbours = [&](Animal animal) {
      return Tally(beside(animal) | near(facts_.ready[animal]), beside(animal));
    };
    out_.put("neighbours", neighbours(Bear), neighbours(Elk), neighbours(Salmon), neighbours(Hawk), neighbours(Fox));
  }

  void writeAnimal(Animal animal) {
    out_.about(kAnimalNames[animal]);
    const Pattern& p = view_.patterns[animal];
    const Area steps = p.jump | p.main;
    out_.putIn("offer", card(animal), Tally(steps | p.other | p.fresh, steps | p.other, steps, p.jump),
               view_.feeds[animal], Tally(facts_.empty, facts_.ready[animal]), Tally(p.beyond));
    const Area more = animal == Fox   ? beside(Fox)
                      : animal == Elk ? openElkPlans()
                                      : near(p.lead() & facts_.ready[animal]);
    out_.putIn("follow_up", card(animal), Tally(useful_[animal], steps_[animal]), Tally(besideWaiting_[animal]),
               Tally<2>::ofNeighbours((animal == Fox ? steps : p.beyond) & rim_), Tally(near(p.lead() & rim_)),
               Tally(near(view_.feeds[animal].atLeast(1) & useful_[animal])), Tally(more));
  }

  Area openElkPlans() const {
    const Pattern& elk = view_.patterns[Elk];
    Area cells = 0;
    for (const Area plan : std::span(elk.plans).first(elk.planCount))
      cells |= (plan & facts_.tiles & ~facts_.ready[Elk]) == 0 ? plan : 0;
    return cells;
  }

  /// What a fox on the cell would score, now and once its neighbours are filled, and what the cell can do for foxes.
  void writeFoxes() {
    out_.about("fox");
    const Area goodForFox = view_.foxWorth.atLeast(2) & (rim_ | facts_.ready[Fox]);
    // Each counts animals. The first three count only those that are not yet beside the cell.
    Tally<2> waiting;
    Tally<3> wanted;
    Tally<4> possible;
    Tally<3> improving;
    Tally<3> feeding;
#pragma GCC unroll 5
    for (const Animal animal : kAnimals) {
      const Area missing = ~beside(animal);
      waiting.add(missing & besideWaiting_[animal]);
      wanted.add(missing & near(steps_[animal]));
      possible.add(missing & near(useful_[animal]));
      improving.add(useful_[animal] & near(goodForFox & missing));
      feeding.add(useful_[animal] & view_.feeds[animal].atLeast(1));
    }
    const Tally empty(facts_.empty);
    out_.putIn("worth", card(Fox), UpTo<5>(facts_.turnsLeft / 3), view_.foxWorth, empty);
    out_.putIn("worth_soon", card(Fox), view_.foxWorth, waiting, wanted, Tally(facts_.empty, facts_.ready[Fox]));
    out_.putIn("worth_later", card(Fox), possible, improving, feeding, empty);
    out_.putIn("room", card(Fox), view_.patterns[Fox].neighbours.template upTo<3>(),
               Tally<4>::ofNeighbours(rim_ | facts_.empty), Tally(near(view_.foxWorth.atLeast(3) & goodForFox)));
  }

  void writeCorridors() {
    const Growth& growth = facts_.growth;
    Tally<3> nextOpenings;
    Tally<2> lesserBesideLeading;
    Tally<2> leadingBesideLesser;
    Area behind = 0;
#pragma GCC unroll 5
    for (const Terrain terrain : kTerrains) {
      out_.about(kTerrainNames[terrain]);
      const TerrainFeatures& o = facts_.terrains[terrain];
      const Area besideLeading = near(o.reach);
      const Area besideLesser = near(o.lesserReach);
      out_.put("reach", UpTo<4>(o.openings), UpTo<2>(std::max(o.secondSize - 1, 0)), Tally(o.reach),
               Tally(o.lesserReach), Tally(o.bridgeCells), Tally(besideLeading), Tally(besideLesser));
      nextOpenings.add(besideLeading & ~o.reach);
      lesserBesideLeading.add(o.lesserReach & besideLeading);
      leadingBesideLesser.add(o.reach & besideLesser);
      behind |= o.size < o.largest ? o.reach : 0;
    }
    out_.about("cell");
    out_.put("terrains", Tally(growth.reach[Forest]), Tally(growth.reach[Mountain]), Tally(growth.reach[Prairie]),
             Tally(growth.reach[River]), Tally(growth.reach[Wetland]));
    out_.put("next_openings", nextOpenings, lesserBesideLeading, leadingBesideLesser,
             Tally(near(growth.scarce), near(growth.last)), Tally(behind));
    // A hawk can go almost anywhere, so it competes for no cell.
    Tally<2> leads;
    for (const Animal animal : {Bear, Elk, Salmon, Fox}) leads.add(steps_[animal]);
    out_.put("competition", growth.corridors, Tally<2>::ofNeighbours(growth.corridors.atLeast(1)),
             Tally(near(growth.corridors.atLeast(2))), leads, Tally(near(leads.atLeast(1))));
  }

  const WildlifeFacts& facts_;
  const WildlifeView& view_;
  Area rim_;
  // Of the cells that could still take the animal.
  PerAnimal<Area> steps_;
  PerAnimal<Area> useful_;
  PerAnimal<Area> besideWaiting_;  ///< the cells beside an empty tile on which it would be useful
  Out& out_;
};

}  // namespace kibitzer::cascadia
