#pragma once

#include <istream>

namespace kibitzer::match {

/// Where the stored parts of a shard's --json report start, in bytes.
struct ShardReportLayout {
  std::streamoff heading = 0;      ///< its opening brace
  std::streamoff firstRecord = 0;  ///< just inside the array
};

/// Reads a report of any size to its end, in constant memory. Throws InputError unless it is valid JSON with both
/// parts, and the heading and each record are within 1 MiB.
ShardReportLayout scanShardReport(std::istream& report);

}  // namespace kibitzer::match
