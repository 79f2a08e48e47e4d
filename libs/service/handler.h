#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <string_view>

#include "service/advise.h"
#include "service/protocol/answers.h"
#include "service/protocol/requests.h"

namespace kibitzer::service {

class Engine;

/// What the answer to a request may draw on, beside the command's own keys.
struct RequestContext {
  Engine& engine;
  const protocol::RequestOptions& options;
  Language language;
  const std::atomic<bool>& stop;
  const std::atomic<bool>* abandoned;
  std::function<void(protocol::Value)> sendInterim = nullptr;  ///< unset unless asked for

  /// The bot and its effort, within what the engine's owner admits.
  Question question() const;
  /// Makes the answer from some advice, and the effort that its reasons may go by.
  using Present = std::function<protocol::Advice(TimedAdvice, const Effort&)>;
  /// Runs the question's bot, and gives what `present` makes of its advice, and of any interim advice.
  protocol::Advice search(const GameFile& file, const Question& question, Effort effort, const Present& present) const;

  /// A legal move's parts, if the request asked for them.
  protocol::MoveParts partsOf(const Position& position, std::string_view move) const;
};

/// The text of a move that was given as text or as parts. It may not be legal.
std::string moveText(const Position& position, const protocol::Move& move);

/// One command of the protocol.
struct Handler {
  std::string_view command;
  protocol::Any (*makeKeys)();
  protocol::Any (*makeAnswer)();  ///< a blank one, for the schema
  std::function<protocol::Any(protocol::Value keys, const RequestContext&)> answer;
  bool makesOwnTables = false;  ///< so the engine must free those of its bot first
  bool takesPhoto = false;      ///< so its request may be larger than the others
  bool searches = false;        ///< or does other long work, which a server rations

  Handler searching() && {
    searches = true;
    return std::move(*this);
  }
  Handler withOwnTables() && {
    searches = makesOwnTables = true;
    return std::move(*this);
  }
  Handler withPhoto() && {
    searches = takesPhoto = true;
    return std::move(*this);
  }
};

template <class Keys, class Answer>
Handler handler(std::string_view command, Answer (*answer)(const Keys&, const RequestContext&)) {
  return {command, [] { return protocol::makeAny(Keys{}); }, [] { return protocol::makeAny(Answer{}); },
          [answer](protocol::Value keys, const RequestContext& context) {
            return protocol::makeAny(answer(keys.as<Keys>(), context));
          }};
}

/// Every command: those that all games share, and then each game's own.
const std::vector<Handler>& handlers();

}  // namespace kibitzer::service
