#include "api/bridge.h"

#include <fmt/core.h>

#include <set>

#include "text/words.h"

namespace kibitzer::api {

const service::GameFile& PositionState::playable() const {
  if (unplayable) throw InputError(unplayable->what(), unplayable->line());
  return file;
}

service::Options flagsOf(const Options& options) {
  service::Options flags(service::Options::Spelling::Key);
  const auto add = [&](std::string_view name, const auto& value) {
    if (value) flags.set(name, fmt::format("{}", *value));
  };
  add("time", options.time);
  add("work", options.work);
  add("threads", options.threads);
  add("memory", options.memory);
  add("seed", options.seed);
  add("goal", options.goal);
  add("language", options.language);
  add("top", options.top);
  if (options.all) flags.set("all", "true");
  if (!options.book) flags.set("no-book", "true");
  return flags;
}

service::Settings fileSettings(const Settings& settings) {
  service::Settings lines;
  std::set<std::string> keys;
  for (const auto& [typed, value] : settings) {
    const std::string key = text::lower(typed);
    if (!keys.insert(key).second) throw InputError(text::quote(key) + " is given twice");
    lines.emplace_back(key, text::trim(text::decode(value)));
  }
  return lines;
}

}  // namespace kibitzer::api
