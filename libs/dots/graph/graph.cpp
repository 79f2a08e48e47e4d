#include "dots/graph/graph.h"

#include <algorithm>
#include <cassert>

namespace kibitzer::dots {

int Graph::addJunction() {
  constexpr size_t kUsualJunctions = 16;
  slots_.reserve(kUsualJunctions);
  slots_.emplace_back();
  ++junctions_;
  return numbers() - 1;
}

void Graph::addLink(int junction, int far, int length, int name) {
  Slots& slots = slots_[junction];
  assert(slots.count < 4);
  const Link end{static_cast<uint16_t>(far), static_cast<uint16_t>(length), static_cast<uint8_t>(name)};
  slots.links[slots.count++] = end;
  count(end, 1);
}

void Graph::count(const Link& end, int sign) {
  const int times = end.to == kBorder ? 2 * sign : sign;
  linkEnds_ += times;
  boxEnds_ += times * end.length;
}

bool Graph::isValid() const {
  const auto alike = [&](int junction, int far, int length) {
    return std::ranges::count_if(linksOf(junction),
                                 [&](const Link& link) { return link.to == far && link.length == length; });
  };
  int sound = 0;
  forEachJunction([&](int junction) {
    const auto hasBothEnds = [&](const Link& link) {
      if (link.to >= numbers()) return link.to == kBorder;
      const auto ends = alike(link.to, junction, link.length);
      return link.to == junction ? ends % 2 == 0 : ends == alike(junction, link.to, link.length);
    };
    sound += linksOf(junction).size() >= 3 && std::ranges::all_of(linksOf(junction), hasBothEnds) ? 1 : 0;
  });
  return sound == junctions_;
}

Capturable Graph::play(Cut cut) {
  if (cut.kind == Cut::Link) return cutLink(cut.junction, cut.slot);
  if (cut.kind == Cut::ShortChain) return independent.openShortChain();
  return cut.kind == Cut::Chain ? independent.openChain() : independent.openLoop();
}

Capturable Graph::cutLink(int junction, int slot) {
  Link cut = removeLink(junction, slot);
  int boxes = cut.length;
  if (slots_[junction].count == 1) {
    // The link led back to its junction, which can now be taken, and so can its last link.
    cut = removeLink(junction, 0);
    boxes += 1 + cut.length;
    --junctions_;
  }
  dissolveIfDue(junction);
  if (cut.to != kBorder) dissolveIfDue(cut.to);
  return openedChain(boxes);
}

Graph::Link Graph::removeEnd(int junction, int slot) {
  Slots& slots = slots_[junction];
  assert(slot < slots.count);
  const Link end = slots.links[slot];
  slots.links[slot] = slots.links[--slots.count];
  count(end, -1);
  return end;
}

Graph::Link Graph::removeLink(int junction, int slot) {
  const Link end = removeEnd(junction, slot);
  if (end.to != kBorder) removeEnd(end.to, slotTo(end.to, junction, end.length));
  return end;
}

/// A junction that is left with two links is one no more, and they are joined through it.
void Graph::dissolveIfDue(int junction) {
  if (slots_[junction].count != 2) return;
  --junctions_;
  const Link a = removeLink(junction, 0);
  if (a.to == junction) return independent.addLoop(a.length + 1);
  const Link b = removeLink(junction, 0);
  const int joined = a.length + b.length + 1;
  if (a.to == kBorder && b.to == kBorder) return independent.addChain(joined);
  if (a.to != kBorder) addLink(a.to, b.to, joined, std::min(a.name, b.name));
  if (b.to != kBorder) addLink(b.to, a.to, joined, std::min(a.name, b.name));
}

}  // namespace kibitzer::dots
