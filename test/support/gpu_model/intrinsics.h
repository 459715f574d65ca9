// The model's versions of CUDA's intrinsic functions.

#ifndef XFP_TEST_GPU_MODEL_INTRINSICS_H
#define XFP_TEST_GPU_MODEL_INTRINSICS_H

#include "memory.h"

#include <cfenv>
#include <limits>

inline unsigned __activemask()
{
  return gpu_model::scheduler::get().active_mask();
}

inline void __syncwarp(unsigned mask)
{
  gpu_model::scheduler::get().exchange("bar.warp.sync", mask, 0);
}

inline void __syncthreads()
{
  gpu_model::scheduler::get().barrier();
}

namespace gpu_model
{
template <class T>
T shuffle(unsigned mask, T value, int source)
{
  CHECK(source >= 0 && source < 32 && (mask >> source & 1) != 0 && "a shuffle reads from an absent thread");
  return test::from_bits<T>(scheduler::get().exchange("shfl.sync", mask, test::bits(value))[source]);
}

inline int rank()
{
  return static_cast<int>(scheduler::get().thread() % warp_size);
}

// redux.sync of the whole warp, with the operation "add" or "max".
inline unsigned redux(const char* operation, unsigned value)
{
  CHECK(architecture >= 80);
  const warp_values values = scheduler::get().exchange(operation, ~0U, value);
  return static_cast<unsigned>(std::strcmp(operation, "add") == 0 ? std::accumulate(values.begin(), values.end(), 0ULL)
                                                                  : *std::max_element(values.begin(), values.end()));
}

// It saturates. A NaN gives 0 only from float to 32 bits, and otherwise the top bit.
template <class Integer, class Real>
Integer convert_to(Real x, direction how)
{
  using limits = std::numeric_limits<Integer>;
  if (std::isnan(x))
  {
    return sizeof(Integer) == 4 && sizeof(Real) == 4 ? 0 : static_cast<Integer>(1ULL << (8 * sizeof(Integer) - 1));
  }
  const double whole = to_integer(x, how);
  return whole >= std::ldexp(1, limits::digits) ? limits::max()
         : whole < limits::min()                ? limits::min()
                                                : static_cast<Integer>(whole);
}
} // namespace gpu_model

template <class T>
using if_built_in = std::enable_if_t<std::is_arithmetic_v<T>, T>;

template <class T>
if_built_in<T> __shfl_sync(unsigned mask, T value, int source, int width = 32)
{
  return gpu_model::shuffle(mask, value, (gpu_model::rank() & -width) | (source & (width - 1)));
}

template <class T>
if_built_in<T> __shfl_xor_sync(unsigned mask, T value, int distance, int width = 32)
{
  const int source = gpu_model::rank() ^ distance;
  return gpu_model::shuffle(mask, value, source / width > gpu_model::rank() / width ? gpu_model::rank() : source);
}

template <class T>
if_built_in<T> __shfl_up_sync(unsigned mask, T value, int distance, int width = 32)
{
  return gpu_model::shuffle(mask, value, gpu_model::rank() - (gpu_model::rank() % width >= distance ? distance : 0));
}

template <class T>
if_built_in<T> __shfl_down_sync(unsigned mask, T value, int distance, int width = 32)
{
  return gpu_model::shuffle(
    mask, value, gpu_model::rank() + (gpu_model::rank() % width + distance < width ? distance : 0));
}

namespace gpu_model
{
// The threads of the mask that have passed the value `wanted`.
inline unsigned threads_with(const warp_values& values, unsigned mask, unsigned long long wanted)
{
  unsigned threads = 0;
  for (unsigned rank = 0; rank < warp_size; ++rank)
  {
    threads |= values[rank] == wanted ? 1U << rank : 0;
  }
  return threads & mask;
}
} // namespace gpu_model

inline unsigned __ballot_sync(unsigned mask, bool vote)
{
  return gpu_model::threads_with(gpu_model::scheduler::get().exchange("vote.sync", mask, vote ? 1 : 0), mask, 1);
}

inline int __any_sync(unsigned mask, bool vote)
{
  return __ballot_sync(mask, vote) != 0 ? 1 : 0;
}

inline unsigned __match_any_sync(unsigned mask, unsigned long long value)
{
  CHECK(gpu_model::architecture >= 70);
  return gpu_model::threads_with(gpu_model::scheduler::get().exchange("match.any.sync", mask, value), mask, value);
}

template <class T>
std::enable_if_t<std::is_unsigned_v<T>, T> atomicMax(T* cell, T value)
{
  gpu_model::scheduler::get().yield();
  return std::exchange(*cell, std::max(*cell, value));
}

template <class T>
std::enable_if_t<std::is_unsigned_v<T>, T> atomicAdd(T* cell, T value)
{
  gpu_model::scheduler::get().yield();
  return std::exchange(*cell, *cell + value);
}

template <class T>
std::enable_if_t<std::is_unsigned_v<T>, T> atomicExch(T* cell, T value)
{
  gpu_model::scheduler::get().yield();
  return std::exchange(*cell, value);
}

namespace gpu_model
{
// The host's own fma under another rounding. The volatile accesses keep it between the two changes of mode.
inline double directed_fma(int mode, double x, double y, double z)
{
  volatile double value = x;
  std::fesetround(mode);
  value = std::fma(value, y, z);
  std::fesetround(FE_TONEAREST);
  return value;
}
} // namespace gpu_model

inline double __fma_rd(double x, double y, double z)
{
  return gpu_model::directed_fma(FE_DOWNWARD, x, y, z);
}

inline double __fma_ru(double x, double y, double z)
{
  return gpu_model::directed_fma(FE_UPWARD, x, y, z);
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

inline unsigned long long __umul64hi(unsigned long long x, unsigned long long y)
{
  return static_cast<unsigned long long>(__uint128_t{x} * y >> 64);
}

using std::max, std::min;

inline float __saturatef(float x)
{
  return x > 0 ? std::min(x, 1.F) : 0;
}

#define TEST_DEFINE_CONVERSION(name, Integer, Real, how)                 \
  inline Integer name(Real x)                                            \
  {                                                                      \
    return gpu_model::convert_to<Integer>(x, gpu_model::direction::how); \
  }
TEST_DEFINE_CONVERSION(__float2int_rn, int, float, nearest)
TEST_DEFINE_CONVERSION(__float2ll_rn, long long, float, nearest)
TEST_DEFINE_CONVERSION(__float2int_rz, int, float, toward_zero)
TEST_DEFINE_CONVERSION(__float2uint_rz, unsigned, float, toward_zero)
TEST_DEFINE_CONVERSION(__float2ll_rz, long long, float, toward_zero)
TEST_DEFINE_CONVERSION(__float2ull_rz, unsigned long long, float, toward_zero)
TEST_DEFINE_CONVERSION(__double2int_rz, int, double, toward_zero)
TEST_DEFINE_CONVERSION(__double2uint_rz, unsigned, double, toward_zero)
TEST_DEFINE_CONVERSION(__double2ll_rz, long long, double, toward_zero)
TEST_DEFINE_CONVERSION(__double2ull_rz, unsigned long long, double, toward_zero)
#undef TEST_DEFINE_CONVERSION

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

inline bool __isClusterShared(const void* address)
{
  return __isShared(address) || gpu_model::current_space() == gpu_model::space::remote;
}

inline void __nanosleep(unsigned)
{
  CHECK(gpu_model::architecture >= 70);
  gpu_model::scheduler::get().yield();
}

#endif // XFP_TEST_GPU_MODEL_INTRINSICS_H
