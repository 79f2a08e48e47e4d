// Takes the most points at once, in either game. Build it with `g++ -std=c++20 -O2 brute.cpp -o brute`; it needs the
// package nlohmann-json3-dev.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>
#include <string>
#include <vector>

namespace {

using Json = nlohmann::json;

Json answerTo(const Json& request) {
  if (request.value("command", "") != "advise" || !request.contains("legal"))
    return {{"error", {{"message", "I only answer advise requests that list the legal moves"}}}};
  // The request then comes again, with what each move gains.
  if (!request.contains("gains")) return {{"wants", Json::array({"data"})}};

  const auto gains = request["gains"].get<std::vector<int>>();
  const int most = std::ranges::max(gains);
  std::vector<std::string> best;
  for (size_t at = 0; at < gains.size(); ++at) {
    if (gains[at] == most) best.push_back(request["legal"][at]);
  }
  std::mt19937_64 random(request["seed"].get<uint64_t>());
  return {{"moves", Json::array({{{"move", best[random() % best.size()]}, {"value", most}}})}};
}

}  // namespace

int main() try {
  for (std::string line; std::getline(std::cin, line);) {
    const Json request = Json::parse(line);
    Json answer = answerTo(request);
    answer["id"] = request.value("id", Json());
    std::cout << answer << '\n' << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
