#include "core/container.h"

#include <cassert>

#include "core/hash.h"

namespace kibitzer {
namespace {

enum class Checksum : uint32_t { StableHash, XxHash };

}  // namespace

std::string seal(const FileKind& kind, std::string_view payload) {
  assert(kind.magic.size() == 8 && kind.version >= 1);
  ByteWriter header;
  header.putAll(std::span(kind.magic));
  header.put(kind.version);
  header.put(Checksum::XxHash);
  header.put(uint64_t{payload.size()});
  header.put(xxHash(payload));
  return header.bytes() + std::string(payload);
}

Unsealed unseal(const FileKind& kind, std::string_view bytes) {
  const Message name(kind.nameCode);
  if (!bytes.starts_with(kind.magic)) throw InputError(Message("binary.wrong_kind", {{"kind", name}}));
  ByteReader header(bytes.substr(kind.magic.size()));
  const auto version = header.get<uint32_t>();
  const auto algorithm = header.get<Checksum>();
  const auto length = header.get<uint64_t>();
  const auto sum = header.get<uint64_t>();
  const std::string_view payload = header.rest();
  if (version > kind.version) {
    throw InputError(Message("binary.too_new", {{"kind", name}, {"version", version}, {"newest", kind.version}}));
  }
  if (payload.size() < length) throw InputError(Message("binary.cut_short", {{"kind", name}}));
  const bool matches = algorithm == Checksum::XxHash ? sum == xxHash(payload)
                                                     : algorithm == Checksum::StableHash && sum == stableHash(payload);
  if (version == 0 || payload.size() != length || !matches) {
    throw InputError(Message("binary.damaged", {{"kind", name}}));
  }
  return {version, payload};
}

void ByteReader::throwEndsEarly() { throw InputError(Message("binary.ends_early")); }

}  // namespace kibitzer
