#include "messages/language.h"

#include <algorithm>

#include "messages/catalogue.h"

namespace kibitzer {

std::vector<Language> languages() {
  std::vector<Language> all{kEnglish};
  for (const CatalogueFile& file : catalogueFiles()) {
    if (std::ranges::count(all, file.language) == 0) all.push_back(file.language);
  }
  return all;
}

std::string_view pluralCategory(Language language, int64_t count) {
  // A language that has plural forms needs its rule here. Indonesian has none.
  if (language == kEnglish) return count == 1 || count == -1 ? "one" : "other";
  return "other";
}

}  // namespace kibitzer
