#include "rooms/settings.h"

#include <algorithm>

#include "service/games.h"
#include "text/words.h"

namespace kibitzer::rooms {

service::Settings settingsOf(const RoomRecord& record) {
  constexpr std::string_view kPlayers = "players";
  const std::vector<service::Setting> offered = service::adapterOf(service::gameNamed(record.game)).settings();
  std::vector<std::string_view> keys;
  for (const service::Setting& setting : offered) keys.push_back(setting.about.key);

  service::Settings settings{{std::string(kPlayers), std::to_string(record.seats.size())}};
  for (const auto& [key, value] : record.settings) {
    if (std::ranges::count(keys, key) == 0)
      throw InputError(
          Message("value.unknown_key", {{"key", text::excerpt(key)}, {"fix", text::likelyFix(key, keys)}}));
    if (key != kPlayers) {
      settings.emplace_back(key, value);
    } else if (text::toInteger(value) != std::ssize(record.seats)) {
      throw InputError(Message("room.players_differ", {{"seats", record.seats.size()}}));
    }
  }
  return settings;
}

}  // namespace kibitzer::rooms
