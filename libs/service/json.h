#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "core/error.h"

namespace kibitzer::service {

using Json = nlohmann::ordered_json;

constexpr int kMaxJsonDepth = 32;
/// An ordered object finds a key by looking at each, so reading one takes the square of this.
constexpr int kMaxJsonKeys = 256;

/// Throws InputError for what is not a JSON object or passes the limits above.
Json parseObject(std::string_view text);
/// On one line, and valid UTF-8 whatever the strings hold.
std::string toLine(const Json& json);

/// Any text as a JSON string.
std::string jsonString(std::string_view text);

/// To the six places that JSON is written with.
double rounded(double value);
/// Without a fraction if it is whole, rounded if not, and null if it is not finite.
Json number(double value);

}  // namespace kibitzer::service
