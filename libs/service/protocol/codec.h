#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "service/json.h"
#include "service/options.h"
#include "service/protocol/fields.h"

// The ways into and out of the protocol's structs. The readers throw InputError, which names the key.
namespace kibitzer::protocol {

service::Json toJson(Value value);

/// On one line.
std::string toLine(Value value);
template <class T>
std::string toLine(const T& object) {
  return toLine(valueOf(object));
}

/// Fills a struct from a JSON object. A null counts as absent, and a number may be given as text. Keys that the struct
/// does not have are passed over.
void readJson(const service::Json& object, Value target);
/// Reads the value of the key `key`, which was kept as text.
void readRaw(const Raw& raw, std::string_view key, Value target);

/// Fills a struct from the flags of a command or the options of a bot.
void readOptions(const service::Options& options, Value target);
template <class T>
T fromOptions(const service::Options& options) {
  T target{};
  readOptions(options, valueOf(target));
  return target;
}

/// Holds a struct that a program has filled to the bounds and choices that the readers keep, and spells its words.
void check(Value target);

}  // namespace kibitzer::protocol
