#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "service/protocol/fields.h"

namespace kibitzer::protocol {

/// Makes a blank of a command's keys and of its answer.
struct CommandTypes {
  std::string_view name;
  Any (*makeKeys)();
  Any (*makeAnswer)();
};

/// A protocol of a higher layer, which uses the engine's types.
struct OtherProtocol {
  std::string_view name;
  std::vector<CommandTypes> commands;
  std::vector<Any> events;
};

/// The JSON Schema of every request and answer, as protocol.schema.json has it.
std::string schemaText(const OtherProtocol& other);

}  // namespace kibitzer::protocol
