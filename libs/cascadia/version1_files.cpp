#include "cascadia/version1_files.h"

#include <fmt/core.h>

#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

using learning::Version1Layout;

constexpr std::string_view kEachAnimal = "bear elk salmon hawk fox";
constexpr std::string_view kEachCard = "A B C D family intermediate";
constexpr std::string_view kOwnCards = "own";

/// Each of the subjects in turn has all the inputs.
struct InputGroup {
  struct Entry {
    std::string_view name;
    learning::Shape shape;
    std::string_view cardsOf = {};  ///< if set, it repeats for each card of this animal, or of the subject
  };

  std::string_view subjects;
  std::vector<Entry> inputs;
};

learning::Inputs expanded(const std::vector<InputGroup>& groups) {
  learning::Inputs all;
  for (const auto& [subjects, inputs] : groups) {
    for (const std::string_view subject : text::split(subjects)) {
      for (const auto& [name, shape, cardsOf] : inputs) {
        const std::string fullName = fmt::format("{}.{}", subject, name);
        if (cardsOf.empty()) all.push_back({fullName, shape});
        for (const std::string_view card : text::split(cardsOf.empty() ? "" : kEachCard))
          all.push_back({fullName, shape, fmt::format("{}-{}", cardsOf == kOwnCards ? subject : cardsOf, card)});
      }
    }
  }
  return all;
}

// clang-format off
std::map<std::string, learning::Inputs> version1Inputs() {
  return {
      {"habitat", expanded({
          {"game", {{"turns_left", {21}}, {"rules", {3, 2, 4, 4}}, {"shared_openings", {10}}, {"openings", {24}}}},
          {"forest mountain prairie river wetland",
           {{"size", {12, 8}}, {"shortfall", {4, 4, 5}}, {"second", {5, 5, 5}}, {"bridges", {6, 3, 4, 3}},
            {"supply", {9, 5}}, {"market", {3, 3, 2, 3, 2}}, {"openings", {4, 3, 4}}, {"bonus_lead", {3, 12, 5}},
            {"bonus_openings", {2, 8, 3, 3}}}},
          {"mountain_forest prairie_forest prairie_mountain river_forest river_mountain river_prairie "
           "wetland_forest wetland_mountain wetland_prairie wetland_river", {{"shared", {4, 3, 3}}}},
          {"rim", {{"sites", {12, 72}}}}})},
      {"wildlife", expanded({
          {"game",
           {{"turns_left", {21}}, {"nature", {8, 5}}, {"rules", {3, 2, 4, 2}}, {"readings", {2, 2, 2}},
            {"ready_animals", {6, 6}}, {"empty_tiles", {10, 4}}, {"rim", {32}}, {"contested_cells", {6, 4}}}},
          {kEachAnimal,
           {{"built", {161}, kOwnCards}, {"lead_cells", {8, 3, 6}, kOwnCards}, {"other_cells", {2, 3, 2, 4}, kOwnCards},
            {"fresh_cells", {4, 8}, kOwnCards}, {"second_step", {4, 5, 3}, kOwnCards}, {"surroundings", {4, 8}, kOwnCards},
            {"feeds", {3, 3, 3}, kOwnCards}, {"feeds_two", {3, 3, 5}, "fox"}, {"lead_corridors", {2, 4, 3, 2}, kOwnCards},
            {"lesser_corridors", {3, 3, 3, 3}}, {"terrains", {32}}, {"keystones", {4, 2, 3, 3}},
            {"tokens_gone", {21}}, {"tile_supply", {6, 4}}, {"rivals_want", {10}, kOwnCards},
            {"market_tokens", {3, 4, 3, 4}}, {"market_tiles", {3, 3, 3, 2, 2}}}},
          {"elk", {{"plans", {6, 4, 3}, kOwnCards}}},
          {"each_fox", {{"room", {6, 4, 3, 3}, "fox"}, {"wants", {32, 4}, "fox"}}},
          {"rim", {{"animals", {243, 3}}, {"terrains", {32, 36}}}},
          {"each_empty_tile", {{"uses", {243}}, {"feeds", {32, 3}}, {"holds", {32, 5}}, {"fox", {7, 2, 5}, "fox"}}}})},
      {"prior", expanded({
          {"tile", {{"halves", {7, 60}}, {"neighbours", {7}}, {"keystone", {1}}}},
          {"token", {{"earns_nature", {1}}, {"spends_nature", {1}}, {"declined", {1}}, {"any_animal", {15}, "fox"}}},
          {kEachAnimal, {{"opens", {15}, kOwnCards}}},
          {kEachAnimal, {{"opens_another", {15}, kOwnCards}}},
          {kEachAnimal, {{"blocked", {15}, kOwnCards}}},
          {kEachAnimal, {{"covered", {15}, kOwnCards}}},
          {kEachAnimal, {{"placed_at_stage_0", {15}, kOwnCards}}},
          {kEachAnimal, {{"placed_at_stage_1", {15}, kOwnCards}}},
          {kEachAnimal, {{"placed_at_stage_2", {15}, kOwnCards}}},
          {kEachAnimal, {{"placed_at_stage_3", {15}, kOwnCards}}},
          {kEachAnimal, {{"placed_at_stage_4", {15}, kOwnCards}}},
          {kEachAnimal, {{"placed_at_stage_5", {15}, kOwnCards}}},
          {kEachAnimal, {{"placed_at_stage_6", {15}, kOwnCards}}},
          {kEachAnimal, {{"placed_at_stage_7", {15}, kOwnCards}}}})}};
}
// clang-format on

Version1Layout::Part array(std::string name, std::string element, learning::Shape shape = {}) {
  return {{{std::move(name), {std::move(element), std::move(shape)}}}};
}

Version1Layout::Part skipped(int64_t bytes) { return array("", "U8", {bytes}); }

}  // namespace

Version1Layout version1Model() {
  return {{array("habitat.rows", "I16", {6585, 64}),
           array("habitat.second", "I16", {32, 32}),
           array("habitat.second_bias", "F32", {16}),
           {{{"habitat.head_first", {"I16", {64}}}, {"habitat.head_second", {"F32", {16}}}}, {20, 2}},
           array("habitat.head_bias", "F32", {20, 2}),
           skipped(32),
           array("wildlife.rows", "I16", {26165, 128}),
           array("wildlife.second", "I16", {64, 32}),
           array("wildlife.second_bias", "F32", {16}),
           {{{"wildlife.head_first", {"I16", {128}}}, {"wildlife.head_second", {"F32", {16}}}}, {20, 1}},
           array("wildlife.head_bias", "F32", {20, 1}),
           skipped(48),
           array("prior.phase_0", "F32", {5921}),
           array("prior.phase_1", "F32", {5921}),
           array("prior.phase_2", "F32", {5921}),
           array("prior.phase_3", "F32", {5921}),
           skipped(48)},
          version1Inputs()};
}

Version1Layout version1Checkpoint() {
  std::vector<Version1Layout::Part> parts{
      array("plan.games", "I64"),
      array("plan.seed", "U64"),
      array("games", "I64"),
      skipped(8),
      {{{"curve.games", {"I64", {2}}}, {"curve.scores", {"F64", {2}}}}, {Version1Layout::kRest}},
      array("random", "U64"),
      array("steps", "U64"),
      array("prior.phase_0", "F32", {5921}),
      array("prior.phase_1", "F32", {5921}),
      array("prior.phase_2", "F32", {5921}),
      array("prior.phase_3", "F32", {5921})};
  const auto addNetwork = [&](const std::string& name, int64_t rows, int64_t width, int64_t outputs) {
    for (const char* role : {".live", ".average", ".squares"}) {
      parts.insert(parts.end(), {array(name + role + ".rows", "F32", {rows, width}),
                                 array(name + role + ".second", "F32", {16, width}),
                                 array(name + role + ".second_bias", "F32", {16}),
                                 array(name + role + ".heads", "F32", {21, outputs, width + 24})});
    }
    parts.push_back(array(name + ".bias_correction", "F32"));
  };
  addNetwork("habitat", 6585, 64, 2);
  addNetwork("wildlife", 26165, 128, 1);
  return {parts, version1Inputs()};
}

Version1Layout version1Shard() {
  return {{array("plan.games", "I64"),
           array("plan.seed", "U64"),
           array("first_game", "I64"),
           array("games", "I64"),
           {{{"records", {"U8"}}}, {Version1Layout::kRest}}},
          version1Inputs()};
}

}  // namespace kibitzer::cascadia
