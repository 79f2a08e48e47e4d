#pragma once

#include "core/container.h"
#include "dots/graph/transposition_table.h"

// The body of a checkpoint is one record for each graph: 32 bits that are not read, 32 with the bounds and the cost,
// and its Key after the number of its words.
namespace kibitzer::dots {

/// Writes the entries that cost most, up to about `maxBytes`.
void saveTable(const TranspositionTable& table, ByteWriter& writer, size_t maxBytes);
/// Throws InputError for a damaged record.
void loadTable(TranspositionTable& table, ByteReader& reader);

}  // namespace kibitzer::dots
