#include "service/protocol/fields.h"

#include <cassert>

#include "text/words.h"

namespace kibitzer::protocol {

std::vector<std::string> detail::keysOf(std::string_view fieldNames) {
  std::vector<std::string> keys;
  for (const std::string_view name : text::split(fieldNames, ", _")) {
    std::string key;
    for (const char letter : name)
      key += letter >= 'A' && letter <= 'Z' ? std::string{'_', letter} : std::string{letter};
    keys.push_back(text::lower(key));
  }
  return keys;
}

std::vector<Member> detail::named(const std::vector<std::string>& keys, std::initializer_list<Value> values) {
  assert(keys.size() == values.size());
  std::vector<Member> members;
  members.reserve(keys.size());
  for (const Value value : values) members.push_back({keys[members.size()], value});
  return members;
}

std::vector<Member> flatMembers(Value object) {
  std::vector<Member> members;
  for (const Member& member : object.type->members(object.address)) {
    const bool spliced = member.value.type->kind == Kind::Flat || member.name.data() == nullptr;
    if (!spliced) {
      members.push_back(member);
    } else if (member.value.type->kind == Kind::Map) {
      assert(member.value.type->choices != nullptr);
      members.push_back({{}, member.value});
    } else {
      for (const Member& inner : flatMembers(member.value)) members.push_back(inner);
    }
  }
  return members;
}

}  // namespace kibitzer::protocol
