#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/error.h"

// The envelope of every binary file (models, books, checkpoints), all little-endian:
// 8 bytes that name the kind, a 32-bit version, the 32-bit number of the checksum's algorithm (1 for xxHash; 0 for
// stableHash in release 0.1.0), the payload's 64-bit length and checksum, and the payload.
namespace kibitzer {

static_assert(std::endian::native == std::endian::little, "binary files are read and written as they lie in memory");

struct FileKind {
  std::string_view magic;     ///< exactly 8 characters
  uint32_t version;           ///< the newest, which is the one written
  std::string_view nameCode;  ///< of the message that names the kind
};

struct Unsealed {
  uint32_t version;
  std::string_view payload;
};

std::string seal(const FileKind& kind, std::string_view payload);
/// Throws InputError if the bytes are of another kind, from a newer release, cut short or damaged.
Unsealed unseal(const FileKind& kind, std::string_view bytes);

class ByteWriter {
 public:
  template <class T>
  void put(const T& value) {
    putAll(std::span<const T>(&value, 1));
  }
  template <class T>
  void putAll(std::span<T> values) {
    static_assert(std::is_trivially_copyable_v<T>);
    bytes_.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
  }
  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  template <class T>
  T get() {
    T value;
    getAll(std::span<T>(&value, 1));
    return value;
  }
  template <class T>
  void getAll(std::span<T> values) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (values.size_bytes() > rest_.size()) throwEndsEarly();
    if (!values.empty()) std::memcpy(values.data(), rest_.data(), values.size_bytes());
    rest_.remove_prefix(values.size_bytes());
  }
  std::string_view rest() const { return rest_; }

 private:
  [[noreturn]] static void throwEndsEarly();

  std::string_view rest_;
};

}  // namespace kibitzer
