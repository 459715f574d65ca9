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

[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __low_bits_of(const void* __address) noexcept
{
  return static_cast<unsigned>(reinterpret_cast<::cuda::std::uintptr_t>(__address));
}

template <class _Pack>
inline constexpr bool __can_load_shifted_v = sizeof(_Pack) % 4 == 0;

// Narrower units take more loads, and wider ones more selections.
template <class _Pack>
inline constexpr int __load_unit_v = sizeof(_Pack) >= 64   ? 16
                                     : sizeof(_Pack) >= 16 ? 8
                                                           : 4;

// Reads the aligned units that cover the pack: up to one unit more on either side. __address_bits has the low bits of
// __source.
template <class _Pack>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Pack __load_shifted(const char* __source, unsigned __address_bits) noexcept
{
  constexpr int __unit  = __load_unit_v<_Pack>;
  constexpr int __count = (sizeof(_Pack) + __unit) / 4;

  const unsigned __skipped  = __address_bits % __unit;
  const char* const __first = __source - __skipped;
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
    const unsigned __moves =
      __isa::__permute(__address_bits * (32 / __step), 0, 0x8888); // copies of the bit for 4 * __step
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

// __width adjacent threads copy __bytes from an offset in shared memory, at most a unit for each. A thread takes one
// aligned unit, and single pieces of the ragged ends.
template <class _Unit, class _Piece>
_XFP_INLINE_DEVICE_API void __copy_shifted(int __width, char* __to, unsigned __from, int __bytes) noexcept
{
  constexpr int __unit       = sizeof(_Unit);
  const char* const __memory = __isa::__dynamic_shared_memory();
  const int __rank           = threadIdx.x & (__width - 1);
  const int __to_boundary    = (0U - __blocks::__low_bits_of(__to)) % __unit;
  const int __head           = __to_boundary < __bytes ? __to_boundary : __bytes;
  const int __body           = (__bytes - __head) & -__unit;
  if (const unsigned __at = __head + __rank * __unit; __rank * __unit < __body)
  {
    __xfp::__store_aligned(__to + __at, __blocks::__load_shifted<_Unit>(__memory + (__from + __at), __from + __at));
  }
  _XFP_NO_UNROLL
  for (int __end = __rank * sizeof(_Piece); __end < __bytes - __body; __end += __width * sizeof(_Piece))
  {
    const unsigned __at = __end < __head ? __end : __end + __body;
    __xfp::__store_aligned(__to + __at, __xfp::__load_aligned<_Piece>(__memory + (__from + __at)));
  }
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_MISALIGNED_H
