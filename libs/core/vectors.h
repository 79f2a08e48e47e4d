#pragma once

#include <type_traits>

#include "core/cpu.h"

// For loops that do the same to every number of a long row, and so give the same results with vectors of any width.
namespace kibitzer {

/// `Bytes` bytes of numbers, however they are aligned. Use only arithmetic and shifts on them, since GCC compares wide
/// vectors one number at a time.
template <class Number, int Bytes>
struct VectorOf {
  static constexpr int kLanes = Bytes / sizeof(Number);
  // Not `using`, in which Clang ignores the alignment.
  typedef Number Type __attribute__((vector_size(Bytes), aligned(alignof(Number)), may_alias));

  static const Type& at(const Number* numbers) { return *reinterpret_cast<const Type*>(numbers); }
  static Type& at(Number* numbers) { return *reinterpret_cast<Type*>(numbers); }
};

namespace detail {
#ifdef KIBITZER_X86
template <class Work>
[[gnu::target("avx512f,avx512bw,avx2,bmi,bmi2,popcnt,lzcnt"), gnu::flatten,
  gnu::noinline]] void runWithAvx512(Work& work) {
  work(std::integral_constant<int, 64>());
}
#endif
}  // namespace detail

/// As withBestCpu, for `work(bytes)`, where `bytes` is the width of the processor's vectors as a constant.
template <class Work>
void withWidestVectors(Work work) {
#ifdef KIBITZER_X86
  if (usesAvx512()) return detail::runWithAvx512(work);
  const auto withAvx2 = [&] { work(std::integral_constant<int, 32>()); };
  if (usesAvx2()) return detail::runWithAvx2(withAvx2);
#endif
  work(std::integral_constant<int, 16>());
}

}  // namespace kibitzer
