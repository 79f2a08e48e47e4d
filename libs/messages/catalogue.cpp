#include "messages/catalogue.h"

#include <map>
#include <mutex>
#include <nlohmann/json.hpp>

namespace kibitzer {
namespace {

using Entries = nlohmann::json::object_t;

/// A language is parsed when it is first wanted, since most commands need one or none.
const Entries& entriesOf(Language language) {
  static std::mutex mutex;
  static std::map<std::string, Entries, std::less<>> parsed;
  const std::scoped_lock lock(mutex);
  const auto [found, isNew] = parsed.try_emplace(std::string(language.code));
  if (isNew) {
    for (const CatalogueFile& file : catalogueFiles()) {
      if (file.language != language) continue;
      nlohmann::json entries = nlohmann::json::parse(file.json);
      found->second.merge(entries.get_ref<Entries&>());
    }
  }
  return found->second;
}

}  // namespace

std::optional<std::string_view> findPattern(std::string_view code, Language language, int64_t count) {
  const Entries& entries = entriesOf(language);
  const auto found = entries.find(code);
  if (found == entries.end()) return language == kEnglish ? std::nullopt : findPattern(code, kEnglish, count);
  const nlohmann::json& entry = found->second;
  const std::string_view category = pluralCategory(language, count);
  const nlohmann::json& form = entry.is_string() ? entry : entry.at(entry.contains(category) ? category : "other");
  return form.get_ref<const std::string&>();
}

}  // namespace kibitzer
