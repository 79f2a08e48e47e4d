#include "api/bridge.h"

#include <fmt/core.h>

#include "text/words.h"

namespace kibitzer::api {

const service::GameFile& Position::State::playable() const {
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
  for (const auto& [key, value] : settings) lines.emplace_back(text::lower(key), text::trim(text::decode(value)));
  return lines;
}

}  // namespace kibitzer::api
