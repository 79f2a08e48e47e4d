#include "match/digest.h"

#include <fmt/core.h>

#include <boost/uuid/name_generator_sha1.hpp>
#include <fstream>
#include <span>

#include "core/container.h"
#include "core/hash.h"

namespace kibitzer::match {

std::string digestOf(std::string_view text) {
  const boost::uuids::uuid sha1 = boost::uuids::name_generator_sha1(boost::uuids::uuid{})(text.data(), text.size());
  std::string digits;
  for (const uint8_t byte : std::span(sha1.begin(), 8)) digits += fmt::format("{:02x}", byte);
  return digits;
}

std::string digestOfFile(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string block(size_t{1} << 16, '\0');
  ByteWriter sums;  // SHA-1 of every byte would take long for a large model
  while (const std::streamsize got = file.read(block.data(), std::ssize(block)).gcount())
    sums.put(stableHash(std::string_view(block).substr(0, got)));
  return digestOf(sums.bytes());
}

}  // namespace kibitzer::match
