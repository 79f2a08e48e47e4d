#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Requests and answers are plain structs that list their fields with KIBITZER_FIELDS. The code that reads them, writes
// them and makes their schema walks that list at run time, so it is compiled once and not for every struct.
namespace kibitzer::protocol {

struct Type;

/// Any struct of the protocol, or any field of one.
struct Value {
  const Type* type = nullptr;
  void* address = nullptr;

  template <class T>
  T& as() const {
    return *static_cast<T*>(address);
  }
};

struct Member {
  std::string_view name;  ///< empty but in a struct or a map
  Value value;
};

using Words = std::vector<std::string_view>;

enum class Kind : uint8_t {
  Boolean,
  Int,
  Int64,
  UInt64,
  Number,
  Text,      ///< a request may give a number in its place
  FileText,  ///< always a string
  Raw,
  Optional,
  Nullable,
  Flat,
  Any,
  List,
  Map,
  Struct
};

struct Type {
  Kind kind;
  std::string_view name = {};  ///< in the schema; empty for a type that is described where it is used
  /// The fields of a struct, or what a container or a wrapper holds now.
  std::vector<Member> (*members)(void*) = nullptr;
  /// Makes room for one more element, and returns it.
  Value (*add)(void*, std::string_view key) = nullptr;
  Words (*choices)() = nullptr;  ///< of a word, or of a map's keys
  bool hasEveryKey = false;
  bool bounded = false;
  int64_t least = 0;  ///< a Number must be above it
  int64_t most = 0;
};

/// A whole number within bounds.
template <int64_t Least, int64_t Most>
struct Whole {
  Whole(int64_t number = Least) : value(number) {}  // NOLINT(*-explicit-*)
  operator int64_t() const { return value; }        // NOLINT(*-explicit-*)
  int64_t value;
};

/// A number above 0.
template <int64_t Most>
struct Positive {
  Positive(double number = 1) : value(number) {}  // NOLINT(*-explicit-*)
  operator double() const { return value; }       // NOLINT(*-explicit-*)
  double value;
};

/// The text of a file.
struct FileText : std::string {};

/// Any JSON, as its text. A derived type may have a `kName` that the schema defines.
struct Raw {
  static constexpr std::string_view kName = {};
  std::string json;
};

/// Written as null when it is empty, where a std::optional is left out.
template <class T>
struct Nullable : std::optional<T> {
  using std::optional<T>::operator=;
};

/// Its members stand directly in the object that holds it.
template <class T>
struct Flat : T {
  Flat() = default;
  Flat(T inner) : T(std::move(inner)) {}  // NOLINT(*-explicit-*)
};

/// An object whose keys are data. `Key` may be a word, and then `HasEveryKey` promises all of its choices.
template <class T, class Key = std::string, bool HasEveryKey = false>
struct Map : std::vector<std::pair<std::string, T>> {};
template <class T, class Key>
using FullMap = Map<T, Key, true>;

/// A struct whose type only a game's adapter knows, or nothing. A derived type has a `kName` that the schema defines.
struct Any {
  static constexpr std::string_view kName = {};
  std::shared_ptr<void> owner;
  Value value;

  explicit operator bool() const { return owner != nullptr; }
};

template <class T>
Value valueOf(T& object);

namespace detail {

template <class T>
constexpr Words (*choicesOf())() {
  if constexpr (requires { T::choices; }) return T::choices;
  return nullptr;
}

template <Kind OfKind, class T>
Value plain(T& object) {
  static constexpr Type kType{OfKind};
  return {&kType, &object};
}

inline Value describe(bool& value) { return plain<Kind::Boolean>(value); }
inline Value describe(int& value) { return plain<Kind::Int>(value); }
inline Value describe(int64_t& value) { return plain<Kind::Int64>(value); }
inline Value describe(uint64_t& value) { return plain<Kind::UInt64>(value); }
inline Value describe(double& value) { return plain<Kind::Number>(value); }
inline Value describe(std::string& value) { return plain<Kind::Text>(value); }
inline Value describe(FileText& value) { return plain<Kind::FileText, std::string>(value); }

template <int64_t Least, int64_t Most>
Value describe(Whole<Least, Most>& whole) {
  static constexpr Type kType{.kind = Kind::Int64, .bounded = true, .least = Least, .most = Most};
  return {&kType, &whole.value};
}

template <int64_t Most>
Value describe(Positive<Most>& number) {
  static constexpr Type kType{.kind = Kind::Number, .bounded = true, .most = Most};
  return {&kType, &number.value};
}

template <std::derived_from<std::string> T>
  requires requires { T::choices; }
Value describe(T& word) {
  static constexpr Type kType{.kind = Kind::Text, .name = T::kName, .choices = T::choices};
  return {&kType, static_cast<std::string*>(&word)};
}

template <std::derived_from<Raw> T>
Value describe(T& raw) {
  static constexpr Type kType{Kind::Raw, T::kName};
  return {&kType, &raw.json};
}

template <std::derived_from<Any> T>
Value describe(T& any) {
  static constexpr Type kType{Kind::Any, T::kName, [](void* self) {
                                const Any& held = *static_cast<Any*>(self);
                                return held ? std::vector<Member>{{{}, held.value}} : std::vector<Member>{};
                              }};
  return {&kType, static_cast<Any*>(&any)};
}

template <class T>
  requires requires(T& object) { object.fields(); }
Value describe(T& object) {
  static constexpr Type kType{Kind::Struct, T::kName, [](void* self) { return static_cast<T*>(self)->fields(); }};
  return {&kType, &object};
}

template <Kind OfKind, class T>
Value maybe(std::optional<T>& optional) {
  static constexpr Type kType{
      OfKind,
      {},
      [](void* self) {
        auto& held = *static_cast<std::optional<T>*>(self);
        return held ? std::vector<Member>{{{}, valueOf(*held)}} : std::vector<Member>{};
      },
      [](void* self, std::string_view) { return valueOf(static_cast<std::optional<T>*>(self)->emplace()); }};
  return {&kType, &optional};
}

template <class T>
Value describe(std::optional<T>& optional) {
  return maybe<Kind::Optional>(optional);
}

template <class T>
Value describe(Nullable<T>& nullable) {
  return maybe<Kind::Nullable, T>(nullable);
}

template <class T>
Value describe(Flat<T>& flat) {
  static constexpr Type kType{
      Kind::Flat, {}, [](void* self) { return std::vector<Member>{{{}, valueOf(*static_cast<T*>(self))}}; }};
  return {&kType, static_cast<T*>(&flat)};
}

template <class T>
Value describe(std::vector<T>& list) {
  static constexpr Type kType{
      Kind::List,
      {},
      [](void* self) {
        std::vector<Member> members;
        for (T& element : *static_cast<std::vector<T>*>(self)) members.push_back({{}, valueOf(element)});
        return members;
      },
      [](void* self, std::string_view) { return valueOf(static_cast<std::vector<T>*>(self)->emplace_back()); }};
  return {&kType, &list};
}

template <class T, class Key, bool HasEveryKey>
Value describe(Map<T, Key, HasEveryKey>& map) {
  using Entries = std::vector<std::pair<std::string, T>>;
  static constexpr Type kType{Kind::Map,
                              {},
                              [](void* self) {
                                std::vector<Member> members;
                                for (auto& [key, element] : *static_cast<Entries*>(self))
                                  members.push_back({key, valueOf(element)});
                                return members;
                              },
                              [](void* self, std::string_view key) {
                                return valueOf(static_cast<Entries*>(self)->emplace_back(key, T{}).second);
                              },
                              choicesOf<Key>(),
                              HasEveryKey};
  return {&kType, static_cast<Entries*>(&map)};
}

/// "atLeast, default_" gives "at_least" and "default".
std::vector<std::string> keysOf(std::string_view fieldNames);
std::vector<Member> named(const std::vector<std::string>& keys, std::initializer_list<Value> values);

template <class Struct, class... Fields>
std::vector<Member> membersOf(std::string_view fieldNames, Fields&... fields) {
  static_assert(!requires { Struct{fields..., {}}; }, "KIBITZER_FIELDS must list every field");
  static const std::vector<std::string> kKeys = keysOf(fieldNames);
  return named(kKeys, {valueOf(fields)...});
}

}  // namespace detail

template <class T>
Value valueOf(T& object) {
  return detail::describe(const_cast<std::remove_const_t<T>&>(object));  // only the readers write through a Value
}

template <class T>
Any makeAny(T object) {
  const std::shared_ptr<T> owner = std::make_shared<T>(std::move(object));
  return {owner, valueOf(*owner)};
}

/// The fields of a struct or the entries of a map, with those of each Flat member in its place. A flat map whose keys
/// are words stays one member, without a name.
std::vector<Member> flatMembers(Value object);

}  // namespace kibitzer::protocol

/// Ends a struct of the protocol. A field `atLeast` has the key "at_least". The function is a template so that
/// only the files that read or write the struct pay for compiling it.
#define KIBITZER_FIELDS(Name, ...)                                                                 \
  static constexpr std::string_view kName = #Name;                                                 \
  template <class Self = Name>                                                                     \
  std::vector<::kibitzer::protocol::Member> fields() {                                             \
    return ::kibitzer::protocol::detail::membersOf<Self>(#__VA_ARGS__ __VA_OPT__(, ) __VA_ARGS__); \
  }

/// Defines a string that is one of the words of a range.
#define KIBITZER_WORD(Name, ...)                                \
  struct Name : std::string {                                   \
    static constexpr std::string_view kName = #Name;            \
    static ::kibitzer::protocol::Words choices() {              \
      const auto& words = __VA_ARGS__;                          \
      return {words.begin(), words.end()};                      \
    }                                                           \
    Name() = default;                                           \
    explicit Name(std::string_view word) : std::string(word) {} \
  }
