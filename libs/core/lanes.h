#pragma once

#include <cstdint>

// Eight numbers worked on at once. The compiler uses whatever vectors the processor has, and the results are the same
// on all. Pass them by reference only: how they are passed by value depends on the processor.
namespace kibitzer {

constexpr int kFloatLanes = 8;
using Lanes = float __attribute__((vector_size(kFloatLanes * sizeof(float))));
using IntLanes = int32_t __attribute__((vector_size(sizeof(Lanes))));
// Not `using`, in which Clang ignores the alignment.
typedef float LooseLanes __attribute__((vector_size(sizeof(Lanes)), aligned(alignof(float)), may_alias));

/// The eight numbers from here on, however they are aligned.
inline const LooseLanes& lanesAt(const float* numbers) { return *reinterpret_cast<const LooseLanes*>(numbers); }
inline LooseLanes& lanesAt(float* numbers) { return *reinterpret_cast<LooseLanes*>(numbers); }

}  // namespace kibitzer
