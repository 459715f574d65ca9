// The storage of a pack: a string of bits, read and written as fields or as 32-bit words.
//
// Bit 0 is the lowest bit of the first byte. CUDA's hosts and devices are all little-endian.

#ifndef _XFP_BASE_BIT_STRING_H
#define _XFP_BASE_BIT_STRING_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/base/traits.h>

namespace cuda::__xfp
{
// The lowest __width bits, from 1 to 32 of them.
[[nodiscard]] _XFP_API constexpr unsigned __low_bits(int __width) noexcept
{
  return ~0U >> (32 - __width);
}

// The largest power of two that divides __bytes, up to the GPU's widest access.
[[nodiscard]] _XFP_API constexpr int __natural_alignment(int __bytes) noexcept
{
  return __bytes % 16 == 0 ? 16 : __bytes & -__bytes;
}

template <int _Bytes>
struct alignas(__xfp::__natural_alignment(_Bytes)) __bit_string
{
  static constexpr int __bytes     = _Bytes;
  static constexpr int __unit_bits = _Bytes % 4 == 0 ? 32 : 8 * __xfp::__natural_alignment(_Bytes);
  static constexpr int __words     = (_Bytes + 3) / 4;

  using __unit_t = __uint_least_t<__unit_bits>;

  __unit_t __units[8 * _Bytes / __unit_bits];

  // A field has at most 32 bits, and may span units.
  [[nodiscard]] _XFP_PACK_API constexpr unsigned __field(int __start, int __width) const noexcept
  {
    const int __first = __start / __unit_bits;
    const int __skip  = __start % __unit_bits;
    unsigned __value  = unsigned{__units[__first]} >> __skip;
    _XFP_UNROLL
    for (int __i = 1; __i <= 32 / __unit_bits; ++__i)
    {
      if (const int __done = __i * __unit_bits - __skip; __done < __width)
      {
        __value |= unsigned{__units[__first + __i]} << __done;
      }
    }
    return __value & __xfp::__low_bits(__width);
  }

  // Ignores the bits of __value above __width.
  _XFP_PACK_API constexpr void __set_field(int __start, int __width, unsigned __value) noexcept
  {
    const int __first     = __start / __unit_bits;
    const int __skip      = __start % __unit_bits;
    const unsigned __mask = __xfp::__low_bits(__width);
    __merge(__first, __mask << __skip, __value << __skip);
    _XFP_UNROLL
    for (int __i = 1; __i <= 32 / __unit_bits; ++__i)
    {
      if (const int __done = __i * __unit_bits - __skip; __done < __width)
      {
        __merge(__first + __i, __mask >> __done, __value >> __done);
      }
    }
  }

  // Past the end of the string, the last word reads as zero and ignores what is written.
  [[nodiscard]] _XFP_PACK_API constexpr unsigned __word(int __index) const noexcept
  {
    if constexpr (__is_word_a_unit)
    {
      return __units[__index];
    }
    else
    {
      return __field(32 * __index, __word_width(__index));
    }
  }

  _XFP_PACK_API constexpr void __set_word(int __index, unsigned __value) noexcept
  {
    if constexpr (__is_word_a_unit)
    {
      __units[__index] = static_cast<__unit_t>(__value);
    }
    else
    {
      __set_field(32 * __index, __word_width(__index), __value);
    }
  }

private:
  // All but the short packs of fp6. The fields would give the same code, but take longer to compile.
  static constexpr bool __is_word_a_unit = _Bytes % 3 != 0 || __unit_bits == 32;

  [[nodiscard]] _XFP_PACK_API static constexpr int __word_width(int __index) noexcept
  {
    return __index < _Bytes / 4 ? 32 : 8 * (_Bytes % 4);
  }

  _XFP_PACK_API constexpr void __merge(int __index, unsigned __mask, unsigned __value) noexcept
  {
    __units[__index] = static_cast<__unit_t>((__units[__index] & ~__mask) | (__value & __mask));
  }
};
} // namespace cuda::__xfp

#endif // _XFP_BASE_BIT_STRING_H
