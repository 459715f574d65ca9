// Four lanes, the unit of the packed conversions, and the form in which those see a format of at most 8 bits.
//
// In that form each lane has a byte of one word, with its sign in the byte's top bit. The bits below fp6 and fp4 are
// unspecified.

#ifndef _XFP_PACK_QUAD_H
#define _XFP_PACK_QUAD_H

#include <cuda/__xfp/pack/lanes.h>
#include <cuda/__xfp/pack/word.h>

namespace cuda::__xfp
{
template <class _Fmt>
using __quad = fp_pack<__encoded<_Fmt>, 4>;

// The pack whose every four lanes are __function of those lanes of __x. A pair is padded with zeros.
template <class _To, class _Function, class _From, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<_To, _Np> __map_quads(_Function __function, const fp_pack<_From, _Np>& __x) noexcept
{
  if constexpr (_Np == 2)
  {
    return __xfp::__slice<2>(__function(__xfp::__join(__x, fp_pack<_From, 2>{})), 0);
  }
  else if constexpr (_Np == 4)
  {
    return __function(__x);
  }
  else
  {
    fp_pack<_To, _Np> __result{};
    _XFP_UNROLL
    for (int __first = 0; __first < _Np; __first += 4)
    {
      __xfp::__set_slice(__result, __first, __function(__xfp::__slice<4>(__x, __first)));
    }
    return __result;
  }
}

// The top 8 bits of each lane.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __top_bytes(const __quad<_Fmt>& __x) noexcept
{
  // Digit i of a selector, from the right, names the source of byte i: 3 and 7 are the top bytes of the two words.
  const auto& __bits = __x.__bits;
  if constexpr (_Fmt::__width == 32)
  {
    return __xfp::__permute(__xfp::__permute(__bits.__word(0), __bits.__word(1), 0x73),
                            __xfp::__permute(__bits.__word(2), __bits.__word(3), 0x73),
                            0x5410);
  }
  else if constexpr (_Fmt::__width == 16)
  {
    return __xfp::__permute(__bits.__word(0), __bits.__word(1), 0x7531);
  }
  else if constexpr (_Fmt::__width == 8)
  {
    return __bits.__word(0);
  }
  else
  {
    // Lane k moves up by (k + 1) * gap: first the two pairs move apart, and then the two lanes of each.
    constexpr int __gap    = 8 - _Fmt::__width;
    const unsigned __dense = __bits.__word(0);
    const unsigned __pairs = __xfp::__blend(0x0000ffff, __dense << __gap, __dense << 3 * __gap);
    return __xfp::__blend(0x00ff00ff, __pairs, __pairs << __gap);
  }
}

// The inverse of __top_bytes, for a format of at most 8 bits.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API __quad<_Fmt> __from_top_bytes(unsigned __bytes) noexcept
{
  if constexpr (constexpr int __gap = 8 - _Fmt::__width; __gap > 0)
  {
    // The lanes close up toward the top, because a GPU has more units that shift left than right.
    const unsigned __pairs = __xfp::__blend(0x01000100U * (0xff >> __gap << __gap), __bytes, __bytes << __gap);
    __bytes = __xfp::__blend(~0U << (32 - 2 * _Fmt::__width), __pairs, __pairs << 2 * __gap) >> 4 * __gap;
  }
  __quad<_Fmt> __result{};
  __result.__bits.__set_word(0, __bytes);
  return __result;
}

// Each byte, extended by its top bit to a lane of _Wide. A selector's digit 8 + k gives copies of byte k's top bit.
template <class _Wide>
[[nodiscard]] _XFP_PACK_API __quad<_Wide> __sign_extend_bytes(unsigned __bytes) noexcept
{
  return __xfp::__from_words<__quad<_Wide>>([&](int __i) {
    return __xfp::__permute(__bytes, 0, _Wide::__width == 32 ? 0x8880 + 0x1111 * __i : 0x9180 + 0x2222 * __i);
  });
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_QUAD_H
