// The model's versions of CUDA's intrinsic functions.

#ifndef XFP_TEST_GPU_MODEL_INTRINSICS_H
#define XFP_TEST_GPU_MODEL_INTRINSICS_H

#include "memory.h"

inline unsigned __activemask()
{
  return gpu_model::scheduler::get().active_mask();
}

inline void __syncwarp(unsigned mask)
{
  gpu_model::scheduler::get().exchange("bar.warp.sync", mask, 0);
}

inline unsigned long long __shfl_sync(unsigned mask, unsigned long long value, int source)
{
  CHECK(source >= 0 && source < 32 && (mask >> source & 1) != 0 && "a shuffle reads from an absent lane");
  return gpu_model::scheduler::get().exchange("shfl.sync", mask, value)[source];
}

namespace gpu_model
{
// The lanes of the mask that have passed the value `wanted`.
inline unsigned lanes_with(const warp_values& values, unsigned mask, unsigned long long wanted)
{
  unsigned lanes = 0;
  for (unsigned lane = 0; lane < warp_size; ++lane)
  {
    lanes |= values[lane] == wanted ? 1U << lane : 0;
  }
  return lanes & mask;
}
} // namespace gpu_model

inline unsigned __ballot_sync(unsigned mask, bool vote)
{
  return gpu_model::lanes_with(gpu_model::scheduler::get().exchange("vote.sync", mask, vote ? 1 : 0), mask, 1);
}

inline int __any_sync(unsigned mask, bool vote)
{
  return __ballot_sync(mask, vote) != 0 ? 1 : 0;
}

inline unsigned __match_any_sync(unsigned mask, unsigned long long value)
{
  CHECK(gpu_model::architecture >= 70);
  return gpu_model::lanes_with(gpu_model::scheduler::get().exchange("match.any.sync", mask, value), mask, value);
}

inline int __clz(int x)
{
  return x == 0 ? 32 : __builtin_clz(static_cast<unsigned>(x));
}

inline int __ffs(int x)
{
  return __builtin_ffs(x);
}

inline int __popc(unsigned x)
{
  return __builtin_popcount(x);
}

inline unsigned __umulhi(unsigned x, unsigned y)
{
  return static_cast<unsigned>(1ULL * x * y >> 32);
}

// Time passes quickly, and unevenly, so that pauses are short and an operation seems now slow and now fast.
inline long long clock64()
{
  static unsigned long long now = 0;
  return static_cast<long long>(now += 1ULL << test::random(now) % 18);
}

inline void __threadfence_block() {}
inline void __threadfence() {}
inline void __threadfence_system() {}

inline bool __isGlobal(const void*)
{
  return gpu_model::current_space() == gpu_model::space::global;
}

inline bool __isShared(const void*)
{
  return gpu_model::current_space() == gpu_model::space::shared;
}

#endif // XFP_TEST_GPU_MODEL_INTRINSICS_H
