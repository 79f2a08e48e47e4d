#include "service/protocol/codec.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <nlohmann/json.hpp>

#include "messages/catalogue.h"
#include "text/words.h"

namespace kibitzer::protocol {
namespace {

using service::Json;
using service::OptionText;

std::string quotedKey(std::string_view key) { return service::spelled(key, service::Options::Spelling::Key); }

std::string chosenWord(const Words& choices, const OptionText& given) {
  const auto found = std::ranges::find(choices, text::lower(given.text), text::lower);
  if (found == choices.end()) throw given.mustBe(anyOf(choices));
  return std::string(*found);
}

void assign(const OptionText& given, Value target) {
  const Type& type = *target.type;
  if (type.kind == Kind::Optional) {
    assign(given, type.add(target.address, {}));
  } else if (type.kind == Kind::Boolean) {
    target.as<bool>() = given.boolean();
  } else if (type.kind == Kind::Int) {
    target.as<int>() = static_cast<int>(given.integer(INT_MIN, INT_MAX));
  } else if (type.kind == Kind::Int64) {
    target.as<int64_t>() = type.bounded ? given.integer(type.least, type.most) : given.integer();
  } else if (type.kind == Kind::UInt64) {
    target.as<uint64_t>() = given.seed();
  } else if (type.kind == Kind::Number) {
    target.as<double>() = type.bounded ? given.positive(static_cast<double>(type.most)) : given.number();
  } else {
    target.as<std::string>() = type.choices == nullptr ? given.text : chosenWord(type.choices(), given);
  }
}

/// A value as it would be typed after a flag.
std::string textOf(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  const bool whole = value.is_number_float() && value.get<double>() == std::round(value.get<double>());
  return service::toLine(whole ? service::number(value.get<double>()) : value);
}

InputError missingKey(std::string_view key) {
  const std::string wanted = "wanted.key." + std::string(key);
  if (!findPattern(wanted, kEnglish)) return InputError(Message("request.missing_key", {{"key", key}}));
  return InputError(Message("request.missing_key_with_hint", {{"key", key}, {"wanted", Message(wanted)}}));
}

bool mayBeMissing(Kind kind) { return kind == Kind::Optional || kind == Kind::Nullable || kind == Kind::Any; }

void read(const Json& json, std::string_view key, Value target);

void readList(const Json& json, std::string_view key, Value target) {
  if (!json.is_array()) throw OptionText{quotedKey(key), textOf(json)}.mustBe(Message("wanted.json_array"));
  for (const Json& element : json) {
    const Value added = target.type->add(target.address, {});
    if (added.type->kind == Kind::Struct && !element.is_object()) {
      throw InputError(Message("request.element_not_object", {{"text", text::excerpt(textOf(element))}, {"key", key}}));
    }
    if (added.type->kind == Kind::Text && !element.is_string())
      throw OptionText{quotedKey(key), textOf(json)}.mustBe(Message("wanted.json_strings"));
    read(element, key, added);
  }
}

void readMap(const Json& json, std::string_view key, Value target) {
  for (const auto& [name, element] : json.get_ref<const Json::object_t&>()) {
    const std::string entry =
        target.type->choices == nullptr ? name : chosenWord(target.type->choices(), {quotedKey(key), name});
    read(element, entry, target.type->add(target.address, entry));
  }
}

void read(const Json& json, std::string_view key, Value target) {
  const Kind kind = target.type->kind;
  if (kind == Kind::Any) return;  // only an answer that is sent back has one, and nothing in it is needed
  if (kind == Kind::Optional || kind == Kind::Nullable) return read(json, key, target.type->add(target.address, {}));
  if (kind == Kind::List) return readList(json, key, target);
  if (kind == Kind::Raw) {
    target.as<std::string>() = service::toLine(json);
  } else if (kind == Kind::Struct || kind == Kind::Map) {
    if (!json.is_object()) throw OptionText{quotedKey(key), textOf(json)}.mustBe(Message("wanted.json_object"));
    kind == Kind::Map ? readMap(json, key, target) : readJson(json, target);
  } else if (json.is_structured() || (kind == Kind::FileText && !json.is_string())) {
    throw InputError(Message("request.wrong_type", {{"key", text::excerpt(key)}, {"type", json.type_name()}}));
  } else {
    assign({quotedKey(key), textOf(json)}, target);
  }
}

}  // namespace

Json toJson(Value value) {
  switch (value.type->kind) {
    case Kind::Boolean:
      return value.as<bool>();
    case Kind::Int:
      return value.as<int>();
    case Kind::Int64:
      return value.as<int64_t>();
    case Kind::UInt64:
      return value.as<uint64_t>();
    case Kind::Number:
      return service::number(value.as<double>());
    case Kind::Text:
    case Kind::FileText:
      return value.as<std::string>();
    case Kind::Raw:
      return Json::parse(value.as<std::string>());
    case Kind::Optional:
    case Kind::Nullable:
    case Kind::Flat:
    case Kind::Any: {
      const std::vector<Member> held = value.type->members(value.address);
      return held.empty() ? Json() : toJson(held.front().value);
    }
    case Kind::List: {
      Json list = Json::array();
      for (const Member& element : value.type->members(value.address)) list.push_back(toJson(element.value));
      return list;
    }
    case Kind::Map:
    case Kind::Struct:
      break;
  }
  Json object = Json::object();
  for (const auto& [name, member] : flatMembers(value)) {
    Json json = toJson(member);
    if (name.data() == nullptr) {
      object.update(json);
    } else if (!json.is_null() || (member.type->kind != Kind::Optional && member.type->kind != Kind::Any)) {
      object[std::string(name)] = std::move(json);
    }
  }
  return object;
}

std::string toLine(Value value) { return service::toLine(toJson(value)); }

void readJson(const Json& object, Value target) {
  const auto given = [&](std::string_view key) {
    const auto found = object.find(std::string(key));
    return found == object.end() || found->is_null() ? nullptr : &*found;
  };
  for (const auto& [name, member] : flatMembers(target)) {
    if (name.empty()) {
      for (const std::string_view key : member.type->choices()) {
        if (const Json* value = given(key)) read(*value, key, member.type->add(member.address, key));
      }
    } else if (const Json* value = given(name)) {
      read(*value, name, member);
    } else if (!mayBeMissing(member.type->kind)) {
      throw missingKey(name);
    }
  }
}

void readRaw(const Raw& raw, std::string_view key, Value target) { read(Json::parse(raw.json), key, target); }

void readOptions(const service::Options& options, Value target) {
  for (const auto& [key, member] : flatMembers(target)) {
    std::string name(key);
    std::ranges::replace(name, '_', '-');
    if (options.has(name)) assign(options.at(name), member);
  }
}

void check(Value target) {
  for (auto [key, member] : flatMembers(target)) {
    if (member.type->kind == Kind::Optional) {
      const std::vector<Member> held = member.type->members(member.address);
      if (held.empty()) continue;
      member = held.front().value;
    }
    const Type& type = *member.type;
    if (type.kind == Kind::Text && type.choices != nullptr) {
      member.as<std::string>() = chosenWord(type.choices(), {quotedKey(key), member.as<std::string>()});
    } else if (type.bounded && type.kind == Kind::Int64) {
      service::checkedInteger(quotedKey(key), member.as<int64_t>(), type.least, type.most);
    } else if (type.bounded) {
      service::checkPositive(quotedKey(key), member.as<double>(), static_cast<double>(type.most));
    }
  }
}

}  // namespace kibitzer::protocol
