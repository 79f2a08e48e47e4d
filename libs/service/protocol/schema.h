#pragma once

#include <string>

namespace kibitzer::protocol {

/// The JSON Schema of every request and answer, as protocol.schema.json has it.
std::string schemaText();

}  // namespace kibitzer::protocol
