#pragma once

#include "cascadia/rules/tile.h"
#include "text/language.h"

namespace kibitzer::cascadia {

constexpr PerAnimal<text::Phrase> kAnimalWords{
    {{"bear", "beruang"}, {"elk", "rusa"}, {"salmon", "salmon"}, {"hawk", "elang"}, {"fox", "rubah"}}};
constexpr PerAnimal<text::Phrase> kOneAnimalWords{
    {{"a bear", "beruang"}, {"an elk", "rusa"}, {"a salmon", "salmon"}, {"a hawk", "elang"}, {"a fox", "rubah"}}};
constexpr PerTerrain<text::Phrase> kTerrainWords{
    {{"forest", "hutan"}, {"mountain", "gunung"}, {"prairie", "padang"}, {"river", "sungai"}, {"wetland", "rawa"}}};
constexpr text::Phrase kNatureWord{"nature", "alam"};

/// "1.5", or in Indonesian "1,5".
inline std::string tenths(double number, Language language) {
  std::string digits = fmt::format("{:.1f}", number);
  if (language == Language{"id"}) digits[digits.size() - 2] = ',';
  return digits;
}

}  // namespace kibitzer::cascadia
