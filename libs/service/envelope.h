#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "service/json.h"
#include "service/protocol/fields.h"

// What the engine's protocol shares with that of rooms: the id, the command, and errors.
namespace kibitzer::service {

/// Which of the commands a request names. Throws InputError if none.
size_t commandIndex(const Json& request, std::span<const std::string_view> commands);
/// Throws InputError for a key that is neither `id`, `command`, `language` nor a field of one of the structs.
void refuseUnknownKeys(const Json& request, std::initializer_list<protocol::Value> structs);

Json errorJson(const InputError& fault, Language language);
/// For a failure that is not the request's fault.
InputError requestFailed(const std::exception& failure);
/// An answer on one line, with the id of its request, which is JSON text.
std::string withId(std::string_view id, const Json& answer);

}  // namespace kibitzer::service
