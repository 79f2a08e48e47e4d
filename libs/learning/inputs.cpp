#include "learning/inputs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <unordered_map>

#include "core/error.h"
#include "text/words.h"

namespace kibitzer::learning {
namespace {

bool hasVariant(const Inputs& inputs, std::string_view inBrackets) {
  return std::ranges::any_of(inputs, [&](const Input& input) { return input.label().ends_with(inBrackets); });
}

/// Whether it is for a variant that the program lacks, and so could never have been used.
bool isOfOtherVariant(const std::string& label, const Inputs& wanted) {
  return label.find('[') != std::string::npos && !hasVariant(wanted, label.substr(label.find('[')));
}

}  // namespace

int64_t elementsIn(const Shape& shape) {
  return std::accumulate(shape.begin(), shape.end(), int64_t{1}, std::multiplies{});
}

std::string textOf(const Shape& shape) { return fmt::format("[{}]", fmt::join(shape, ", ")); }

int rowsIn(std::span<const Input> inputs) {
  int64_t rows = 0;
  for (const Input& input : inputs) rows += elementsIn(input.shape);
  return static_cast<int>(rows);
}

RowMap::RowMap(const Inputs& stored, const Inputs& wanted) {
  std::unordered_map<std::string, size_t> numbers;
  for (const Input& input : stored) {
    if (!numbers.emplace(input.label(), numbers.size()).second)
      throw InputError(Message("model.repeated_input", {{"input", text::excerpt(input.label())}}));
  }

  std::vector<std::optional<size_t>> sources;
  std::vector<int> firstWanted(stored.size(), -1);
  int row = 0;
  for (const Input& input : wanted) {
    auto found = numbers.find(input.label());
    if (found != numbers.end()) {
      firstWanted[found->second] = row;
    } else if (!input.fallback.empty() && !hasVariant(stored, '[' + input.variant + ']')) {
      found = numbers.find(Input{input.name, {}, input.fallback}.label());
    }
    row += static_cast<int>(elementsIn(input.shape));
    if (found == numbers.end() && input.optional) {
      sources.emplace_back();
      continue;
    }
    if (found == numbers.end()) throw InputError(Message("model.missing_input", {{"input", input.label()}}));
    if (const Shape& shape = stored[found->second].shape; shape != input.shape) {
      throw InputError(Message("model.input_shape",
                               {{"input", input.label()}, {"found", textOf(shape)}, {"wanted", textOf(input.shape)}}));
    }
    sources.emplace_back(found->second);
  }

  std::vector<int> firstStored;
  for (size_t number = 0; number < stored.size(); ++number) {
    if (firstWanted[number] < 0 && !isOfOtherVariant(stored[number].label(), wanted))
      throw InputError(Message("model.unknown_input", {{"input", text::excerpt(stored[number].label())}}));
    firstStored.push_back(static_cast<int>(wantedOf.size()));
    wantedOf.resize(wantedOf.size() + elementsIn(stored[number].shape));
    if (firstWanted[number] >= 0) std::iota(wantedOf.begin() + firstStored.back(), wantedOf.end(), firstWanted[number]);
  }
  for (size_t number = 0; number < wanted.size(); ++number) {
    const int64_t rows = elementsIn(wanted[number].shape);
    storedOf.resize(storedOf.size() + rows, -1);
    if (sources[number]) std::iota(storedOf.end() - rows, storedOf.end(), firstStored[*sources[number]]);
  }
}

}  // namespace kibitzer::learning
