#pragma once

#include <concepts>
#include <nlohmann/json.hpp>
#include <utility>

#include "service/json.h"
#include "text/words.h"

namespace kibitzer::service {

/// For stored JSON. The library's own conversion would cut a fraction off, and wrap a number that does not fit.
template <std::integral Whole>
Whole whole(const Json& json) {
  const bool fits = json.is_number_unsigned() ? std::in_range<Whole>(json.get<uint64_t>())
                                              : json.is_number_integer() && std::in_range<Whole>(json.get<int64_t>());
  if (!fits) throw InputError(Message("stored.damaged_number", {{"text", text::excerpt(toLine(json))}}));
  return json.get<Whole>();
}

template <std::integral Whole>
void readWhole(const Json& json, Whole& field) {
  field = whole<Whole>(json);
}

}  // namespace kibitzer::service
