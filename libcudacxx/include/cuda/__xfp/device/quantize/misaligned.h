// Loads and stores of packs at any address, made of aligned ones.

#ifndef _XFP_DEVICE_QUANTIZE_MISALIGNED_H
#define _XFP_DEVICE_QUANTIZE_MISALIGNED_H

#include <cuda/__xfp/isa/integer.h>
#include <cuda/__xfp/isa/threads.h>
#include <cuda/__xfp/pack/lanes.h>

namespace cuda::__xfp::__blocks
{
// Into the range from 0 to __most.
[[nodiscard]] _XFP_INLINE_DEVICE_API int __clamp(int __count, int __most) noexcept
{
  const int __limited = __count < __most ? __count : __most;
  return __limited > 0 ? __limited : 0;
}

template <class _Pack>
inline constexpr bool __can_load_shifted_v = sizeof(_Pack) % 4 == 0;

// Reads the aligned units that cover the pack: up to alignof(_Pack) bytes more on either side.
template <class _Pack>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Pack __load_shifted(const void* __source) noexcept
{
  constexpr int __unit  = alignof(_Pack);
  constexpr int __count = (sizeof(_Pack) + __unit) / 4;

  const unsigned __skipped  = reinterpret_cast<::cuda::std::uintptr_t>(__source) % __unit;
  const char* const __first = static_cast<const char*>(__source) - __skipped;
  unsigned __words[__count];
  _XFP_UNROLL
  for (int __i = 0; __i < __count; __i += __unit / 4)
  {
    const auto __loaded = __xfp::__load_aligned<__bit_string<__unit>>(__first + 4 * __i);
    _XFP_UNROLL
    for (int __k = 0; __k < __unit / 4; ++__k)
    {
      __words[__i + __k] = __loaded.__word(__k);
    }
  }

  // Shifts by constants keep the words in registers, where a run-time subscript would move them to local memory.
  _XFP_UNROLL
  for (int __step = __unit / 8; __step > 0; __step /= 2)
  {
    const unsigned __moves = (__skipped & 4 * __step) != 0 ? ~0U : 0;
    _XFP_UNROLL
    for (int __i = 0; __i < __count; ++__i)
    {
      __words[__i] = __i + __step < __count ? __isa::__blend(__moves, __words[__i + __step], __words[__i]) : 0;
    }
  }
  const unsigned __selector = 0x3210 + 0x1111 * (__skipped % 4); // bytes k to k + 3 of two words
  return __xfp::__from_words<_Pack>(
    [&](int __i) { return __isa::__permute(__words[__i], __words[__i + 1], __selector); });
}

// The first __bytes bytes, and then zeros.
template <class _Pack>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Pack __keep_prefix(const _Pack& __pack, int __bytes) noexcept
{
  return __xfp::__from_words<_Pack>([&](int __i) {
    return __pack.__bits.__word(__i) & ~static_cast<unsigned>(~0ULL << 8 * __blocks::__clamp(__bytes - 4 * __i, 4));
  });
}

// Each __width adjacent threads of a warp store their packs side by side. The row ends __left entries after this
// thread's
// __target, or before it if that is negative. The packs pass through shared memory, from which each thread takes 16
// aligned bytes, or a piece of the ragged ends. The whole warp must make the call, in a thread block of at most
// _Threads.
template <int _Threads, class _Stored, class _Pack>
_XFP_COLD_DEVICE_API void __store_together(unsigned __width, _Stored* __target, int __left, _Pack __pack) noexcept
{
  using _Unit  = fp_pack<float, 4>;
  using _Piece = __uint_least_t<8 * sizeof(_Stored)>;
  static_assert(sizeof(_Pack) <= sizeof(_Unit));
  constexpr int __unit = sizeof(_Unit);
  constexpr int __size = sizeof(_Pack);

  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it has no initializer
  __shared__ _Unit __staging[_Threads / __isa::__warp_size][__isa::__warp_size * __size / __unit + 1];
  const int __rank = threadIdx.x & (__width - 1);
  char* const __own =
    reinterpret_cast<char*>(__staging[threadIdx.x / __isa::__warp_size]) + threadIdx.x % __isa::__warp_size * __size;
  __xfp::__store_aligned(__own, __pack);
  __isa::__synchronize_warp(__isa::__whole_warp);

  const char* const __from = __own - __rank * __size;
  char* const __to         = reinterpret_cast<char*>(__target) - __rank * __size;
  const int __bytes        = __blocks::__clamp(__left * int{sizeof(_Stored)} + __rank * __size, __width * __size);
  const int __to_boundary  = (0U - static_cast<unsigned>(reinterpret_cast<::cuda::std::uintptr_t>(__to))) % __unit;
  const int __head         = __to_boundary < __bytes ? __to_boundary : __bytes;
  const int __body         = (__bytes - __head) & -__unit;
  if (const int __at = __head + __rank * __unit; __rank * __unit < __body)
  {
    __xfp::__store_aligned(__to + __at, __blocks::__load_shifted<_Unit>(__from + __at));
  }
  _XFP_NO_UNROLL
  for (int __end = __rank * sizeof(_Piece); __end < __bytes - __body; __end += __width * sizeof(_Piece))
  {
    const int __at = __end < __head ? __end : __end + __body;
    __xfp::__store_aligned(__to + __at, __xfp::__load_aligned<_Piece>(__from + __at));
  }
  __isa::__synchronize_warp(__isa::__whole_warp); // for the next call
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_MISALIGNED_H
