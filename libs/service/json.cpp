#include "service/json.h"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "text/words.h"

namespace kibitzer::service {
namespace {

void checkLimits(std::string_view text) {
  std::vector<int> keysAtDepth;
  bool inString = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (inString) {
      if (c == '\\') ++at;
      inString = c != '"';
    } else if (c == '"') {
      inString = true;
    } else if (c == '{' || c == '[') {
      keysAtDepth.push_back(0);
      if (keysAtDepth.size() > kMaxJsonDepth) {
        throw InputError(fmt::format("the JSON is nested deeper than the limit of {}", kMaxJsonDepth));
      }
    } else if (keysAtDepth.empty()) {
      continue;
    } else if (c == '}' || c == ']') {
      keysAtDepth.pop_back();
    } else if (c == ':' && ++keysAtDepth.back() > kMaxJsonKeys) {
      throw InputError(fmt::format("a JSON object has more keys than the limit of {}", kMaxJsonKeys));
    }
  }
}

}  // namespace

Json parseObject(std::string_view text) {
  checkLimits(text);
  Json json;
  try {
    json = Json::parse(text);
  } catch (const Json::parse_error& error) {
    throw InputError(fmt::format("{} is not valid JSON: see byte {}", text::quote(text), error.byte));
  } catch (const Json::out_of_range&) {
    throw InputError("the JSON has a number that is too large");
  }
  if (!json.is_object()) throw InputError(text::quote(text) + " is not a JSON object");
  return json;
}

std::string toLine(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string jsonString(std::string_view text) { return toLine(Json(text)); }

Json number(double value) {
  if (!std::isfinite(value)) return nullptr;
  if (value == std::round(value) && std::abs(value) < 0x1p53) return static_cast<int64_t>(value);
  return std::round(value * 1e6) / 1e6;
}

Json toJson(const std::vector<Warning>& warnings) {
  Json list = Json::array();
  for (const Warning& warning : warnings) {
    const std::string words = warning.message.text(kEnglish);
    list.push_back(warning.line == 0 ? words : fmt::format("line {}: {}", warning.line, words));
  }
  return list;
}

}  // namespace kibitzer::service
