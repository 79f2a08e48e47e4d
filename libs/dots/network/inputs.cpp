#include "dots/network/inputs.h"

#include <algorithm>

namespace kibitzer::dots {
namespace {

using Inputs = NetworkInputs;
constexpr int kUnknown = -1;

enum End : uint8_t { Border, Plain, LoopOfFour, LoopOfSix, LongerLoop };
enum IndependentKind : uint8_t {
  ChainOfOne = 5 * Inputs::kLengths,
  ChainOfThree = ChainOfOne + 2,
  Loop = ChainOfOne + 4
};

/// The boxes of the smallest loop that a link is on, among those through up to four junctions. Passing messages cannot
/// tell a loop from a chain, though they are worth very different amounts.
int smallestLoop(const Graph& graph, int start, int slot) {
  const int first = graph.linksOf(start)[slot].to;
  const int opening = graph.linksOf(start)[slot].length + 1;
  if (first == start) return opening;
  int smallest = kMaxBoxes;
  const auto forEachStep = [&](int from, int boxes, auto step) {
    for (int way = 0; const Graph::Link& link : graph.linksOf(from)) {
      if (link.to != Graph::kBorder && link.to != from) step(link.to, boxes + link.length + 1, way);
      ++way;
    }
  };
  forEachStep(start, opening, [&](int last, int boxes, int way) {
    if (way == slot) return;
    if (last == first) {
      smallest = std::min(smallest, boxes);
      return;
    }
    forEachStep(last, boxes, [&](int between, int more, int /*way*/) {
      if (between == first) smallest = std::min(smallest, more);
      if (between == first || between == start || more > 5) return;
      forEachStep(between, more, [&](int end, int all, int /*way*/) {
        if (end == first && all <= 6) smallest = std::min(smallest, all);
      });
    });
  });
  return smallest;
}

uint8_t kindOf(const Graph& graph, int junction, int slot) {
  const Graph::Link& link = graph.linksOf(junction)[slot];
  End end = Border;
  if (link.to != Graph::kBorder) {
    const int loop = smallestLoop(graph, junction, slot);
    end = loop <= 4 ? LoopOfFour : loop <= 6 ? LoopOfSix : loop < kMaxBoxes ? LongerLoop : Plain;
  }
  return static_cast<uint8_t>(end * Inputs::kLengths + std::min<int>(link.length, Inputs::kLengths - 1));
}

uint16_t typeOf(const Graph& graph, int junction) {
  std::array<uint16_t, 4> kinds{};
  for (int slot = 0; const Graph::Link& link : graph.linksOf(junction)) {
    kinds[slot++] = static_cast<uint16_t>((link.to == Graph::kBorder ? 1 : 5) + std::min<int>(link.length, kLongChain));
  }
  std::ranges::sort(kinds);
  return junctionType(kinds[0], kinds[1], kinds[2], kinds[3]);
}

/// The nimstring values that are known, and the parity of the turns in the other parts.
struct Control {
  int nimSum = 0;
  int parity = 0;
  bool allKnown = true;

  uint8_t after(int change) const {
    const int sum = nimSum ^ change;
    return static_cast<uint8_t>(((sum ^ parity) & 1) | (sum > 1 ? 2 : 0) | (allKnown ? 4 : 0));
  }
};

class InputFinder {
 public:
  InputFinder(const Graph& graph, Inputs& inputs) : graph_(graph), inputs_(inputs) {}

  void run(Nimstring& nimstring) {
    addJunctions();
    control_.nimSum = Nimstring::valueOf(graph_.independent);
    for (const NimPart& part : nimPartsOf(graph_)) addPart(part, nimstring);
    addControl();
    inputs_.moves.clear();
    graph_.forEachCut([&](Cut cut) { inputs_.moves.push_back(moveOf(cut)); });
    addCounts();
  }

 private:
  Inputs::Junction& inputsOf(int junction) { return inputs_.junctions[numbers_[junction]]; }
  bool inKnownPart(int junction) { return inputsOf(junction).part < 4; }

  void addJunctions() {
    inputs_.junctions.assign(graph_.junctions(), {});
    uint8_t next = 0;
    graph_.forEachJunction([&](int junction) { numbers_[junction] = next++; });
    numbers_[Graph::kBorder] = Inputs::kNoJunction;
    graph_.forEachJunction([&](int junction) {
      Inputs::Junction& own = inputsOf(junction);
      own.type = typeOf(graph_, junction);
      own.links = static_cast<uint8_t>(graph_.linksOf(junction).size());
      for (int slot = 0; slot < own.links; ++slot) {
        own.far[slot] = numbers_[graph_.linksOf(junction)[slot].to];
        own.kind[slot] = kindOf(graph_, junction, slot);
      }
    });
  }

  void addPart(const NimPart& part, Nimstring& nimstring) {
    const auto value = nimstring.knownValue(part);
    control_.nimSum ^= value.value_or(0);
    control_.allKnown &= value.has_value();
    for (int number = 0; number < part.graph.junctions(); ++number) {
      Inputs::Junction& own = inputsOf(part.members[number]);
      own.part = static_cast<uint8_t>(value ? std::min(*value, 3) : 4 + std::clamp(part.shortLinks / 4 - 2, 0, 7));
      auto& changes = changes_[numbers_[part.members[number]]];
      changes.fill(kUnknown);
      for (int slot = 0; value && slot < own.links; ++slot) {
        if (part.graph.linksOf(number)[slot].isLong()) continue;
        if (const auto after = nimstring.knownValueAfter(part, number, slot)) changes[slot] = *value ^ *after;
      }
    }
  }

  void addControl() {
    graph_.forEachJunction([&](int junction) {
      if (inKnownPart(junction)) return;
      ++control_.parity;
      int ends = 0;
      for (int slot = 0; slot < inputsOf(junction).links; ++slot) {
        const int far = graph_.linksOf(junction)[slot].to;
        ends += far == junction ? 1 : far > junction || inKnownPart(far) ? 2 : 0;
      }
      control_.parity += ends / 2;
    });
    for (size_t number = 0; number < inputs_.junctions.size(); ++number) {
      for (int slot = 0; slot < 4; ++slot) {
        const int change = changes_[number][slot];
        inputs_.junctions[number].controlAfter[slot] = change == kUnknown ? Inputs::kControls : control_.after(change);
      }
    }
  }

  Inputs::Move moveOf(Cut cut) {
    if (cut.kind == Cut::Link) {
      const Inputs::Junction& own = inputsOf(cut.junction);
      return {numbers_[cut.junction], own.far[cut.slot], own.kind[cut.slot], own.controlAfter[cut.slot]};
    }
    const IndependentChains& independent = graph_.independent;
    const auto opening = [](int kind, bool longer, uint8_t control) {
      return Inputs::Move{Inputs::kNoJunction, Inputs::kNoJunction, static_cast<uint8_t>(kind + (longer ? 1 : 0)),
                          control};
    };
    if (cut.kind == Cut::ShortChain) return opening(ChainOfOne, independent.shortChains() == 2, control_.after(1));
    return cut.kind == Cut::Chain ? opening(ChainOfThree, independent.chains().back() > 3, Inputs::kControls)
                                  : opening(Loop, independent.loops().back() > 4, Inputs::kControls);
  }

  void addCounts() {
    const IndependentChains& independent = graph_.independent;
    const int chains = static_cast<int>(independent.chains().size());
    const int loops = static_cast<int>(independent.loops().size());
    const int worthOfControl = independent.longBoxes() - 4 * chains - 8 * loops;
    const int shortestChain = chains == 0 ? 0 : std::min<int>(independent.chains().back(), 5) - 2;
    const int shortestLoop = loops == 0 ? 0 : independent.loops().back() == 4 ? 1 : 2;
    const int inLinks = graph_.linkedBoxes() - graph_.junctions();
    const std::array<int, Inputs::kCounts.size()> counts{
        control_.after(0),
        (std::min(chains, 4) * 3 + std::min(loops, 2)) * 4 + independent.shortChains(),
        (shortestChain * 3 + shortestLoop) * 2 + graph_.boxes() % 2,
        worthOfControl + 10,
        inLinks,
        graph_.junctions()};
    for (size_t index = 0; index < counts.size(); ++index) {
      inputs_.counts[index] = static_cast<uint8_t>(std::clamp(counts[index], 0, Inputs::kCounts[index].range - 1));
    }
    inputs_.amounts = {static_cast<float>(worthOfControl) / 8, static_cast<float>(inLinks) / 16,
                       static_cast<float>(graph_.junctions()) / 16};
    inputs_.boxes = graph_.boxes();
  }

  const Graph& graph_;
  Inputs& inputs_;
  std::array<uint8_t, Graph::kBorder + 1> numbers_;
  std::array<std::array<int, 4>, Inputs::kMostBoxes> changes_;  ///< to the nimstring sum, by cutting each link
  Control control_;
};

}  // namespace

void findInputs(const Graph& graph, Nimstring& nimstring, NetworkInputs& inputs) {
  assert(graph.boxes() <= Inputs::kMostBoxes);
  InputFinder(graph, inputs).run(nimstring);
}

}  // namespace kibitzer::dots
