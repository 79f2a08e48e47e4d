#pragma once

#include "learning/tensor_file.h"

// The layouts of the released files of version 1. They describe files that exist, so they never change.
namespace kibitzer::cascadia {

learning::Version1Layout version1Model();
learning::Version1Layout version1Checkpoint();
learning::Version1Layout version1Shard();

}  // namespace kibitzer::cascadia
