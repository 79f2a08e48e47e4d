#include "match/game_clock.h"

#include "service/bots.h"

namespace kibitzer::match {

GameClock GameClock::parse(const service::OptionText& given) try {
  const size_t plus = given.text.find('+');
  const service::OptionText increment{given.name, plus == std::string::npos ? "0" : given.text.substr(plus + 1)};
  return {service::OptionText{given.name, given.text.substr(0, plus)}.positive(service::kMaxSeconds),
          increment.number() == 0 ? 0 : increment.positive(service::kMaxSeconds)};
} catch (const InputError&) {
  throw given.mustBe(Message("wanted.clock"));
}

}  // namespace kibitzer::match
