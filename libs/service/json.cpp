#include "service/json.h"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "service/json_limits.h"
#include "text/words.h"

namespace kibitzer::service {

namespace {

bool hasMoreThan(int most, char sign, std::string_view text) {
  for (size_t at = text.find(sign); at != std::string_view::npos && most >= 0; at = text.find(sign, at + 1)) --most;
  return most < 0;
}

/// Most requests have too few brackets and colons for that, which saves reading a photo's megabytes twice.
bool couldExceedLimits(std::string_view text) {
  return hasMoreThan(kMaxJsonDepth / 2, '{', text) || hasMoreThan(kMaxJsonDepth / 2, '[', text) ||
         hasMoreThan(kMaxJsonKeys, ':', text);
}

}  // namespace

Json parseObject(std::string_view text) {
  if (JsonLimits limits; couldExceedLimits(text)) Json::sax_parse(text, &limits);
  Json json;
  try {
    json = Json::parse(text);
  } catch (const Json::parse_error& error) {
    throw InputError(Message("json.invalid", {{"text", text::excerpt(text)}, {"byte", error.byte}}));
  } catch (const Json::out_of_range&) {
    throw InputError(Message("json.number_too_large"));
  }
  if (!json.is_object()) throw InputError(Message("json.not_an_object", {{"text", text::excerpt(text)}}));
  return json;
}

std::string toLine(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string jsonString(std::string_view text) { return toLine(Json(text)); }

double rounded(double value) { return std::round(value * 1e6) / 1e6; }

Json number(double value) {
  if (!std::isfinite(value)) return nullptr;
  if (value == std::round(value) && std::abs(value) < 0x1p53) return static_cast<int64_t>(value);
  return rounded(value);
}

}  // namespace kibitzer::service
