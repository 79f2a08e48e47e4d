#include "game/places.h"

#include "text/words.h"

namespace kibitzer {

Places::Places(std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) add(name);
}

void Places::add(std::string_view name) { spaced_.append(empty() ? " " : "").append(name).append(" "); }

bool Places::has(std::string_view name) const {
  return spaced_.find(std::string(" ").append(name).append(" ")) != std::string::npos;
}

std::vector<std::string> Places::names() const {
  const std::vector<std::string_view> words = text::split(spaced_, " ");
  return {words.begin(), words.end()};
}

}  // namespace kibitzer
