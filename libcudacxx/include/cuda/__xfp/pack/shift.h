// Selections and shifts of whole lanes. With them, a loop that is not unrolled can walk a pack and still keep it in
// registers.

#ifndef _XFP_PACK_SHIFT_H
#define _XFP_PACK_SHIFT_H

#include <cuda/__xfp/pack/lanes.h>

namespace cuda::__xfp
{
// Lane __index, where the index is not a constant. Choosing its word by selections keeps the pack in registers.
template <class _Tp, int _Np>
[[nodiscard]] _XFP_INLINE_API constexpr _Tp __select_lane(const fp_pack<_Tp, _Np>& __pack, int __index) noexcept
{
  constexpr int __width = __format_of_t<_Tp>::__width;
  if constexpr (32 % __width != 0)
  {
    return __pack[__index];
  }
  else
  {
    const auto __start = static_cast<unsigned>(__index * __width);
    unsigned __word    = __pack.__bits.__word(0);
    _XFP_UNROLL
    for (unsigned __i = 1; __i < fp_pack<_Tp, _Np>::__bits_t::__words; ++__i)
    {
      const unsigned __candidate = __pack.__bits.__word(__i);
      __word                     = __i == __start / 32 ? __candidate : __word;
    }
    return __xfp::__from_bits<_Tp>(__word >> __start % 32 & __xfp::__low_bits(__width));
  }
}

// Drops the lowest _Count lanes, moves the others down, and puts __piece on top.
template <class _Tp, int _Np, int _Count>
[[nodiscard]] _XFP_INLINE_API fp_pack<_Tp, _Np> __shift_in(fp_pack<_Tp, _Np> __pack,
                                                           fp_pack<_Tp, _Count> __piece) noexcept
{
  using _Bits           = typename fp_pack<_Tp, _Np>::__bits_t;
  constexpr int __size  = sizeof(_Bits) / sizeof(typename _Bits::__unit_t);
  constexpr int __whole = 8 * sizeof(__piece) / _Bits::__unit_bits;
  constexpr int __shift = 8 * sizeof(__piece) % _Bits::__unit_bits;
  const auto __unit     = [&](int __i) -> unsigned {
    return __i < __size ? __pack.__bits.__units[__i] : __piece.__bits.__units[__i - __size];
  };
  _XFP_UNROLL
  for (int __i = 0; __i < __size; ++__i)
  {
    if constexpr (__shift == 0)
    {
      __pack.__bits.__units[__i] = static_cast<typename _Bits::__unit_t>(__unit(__i + __whole));
    }
    else
    {
      __pack.__bits.__units[__i] = static_cast<typename _Bits::__unit_t>(
        __unit(__i) >> __shift | __unit(__i + 1) << (_Bits::__unit_bits - __shift));
    }
  }
  return __pack;
}

// The pack that starts __bytes into __low, and goes on in __high. __bytes need not be a constant, and is less than the
// size of a pack, which is 4, 8 or 16.
template <class _Pack>
[[nodiscard]] _XFP_INLINE_API _Pack __funnel_shift(_Pack __low, _Pack __high, unsigned __bytes) noexcept
{
  constexpr int __size = _Pack::__bits_t::__words;
  unsigned __words[2 * __size]{};
  _XFP_UNROLL
  for (int __i = 0; __i < __size; ++__i)
  {
    __words[__i]          = __low.__bits.__units[__i];
    __words[__size + __i] = __high.__bits.__units[__i];
  }
  _XFP_UNROLL
  for (int __step = 1; __step < __size; __step *= 2)
  {
    _XFP_UNROLL
    for (int __i = 0; __i + __step < 2 * __size; ++__i)
    {
      __words[__i] = (__bytes / 4 & __step) != 0 ? __words[__i + __step] : __words[__i];
    }
  }
  _XFP_UNROLL
  for (int __i = 0; __i < __size; ++__i)
  {
    const auto __pair         = static_cast<unsigned long long>(__words[__i + 1]) << 32 | __words[__i];
    __low.__bits.__units[__i] = static_cast<unsigned>(__pair >> (__bytes % 4 * 8));
  }
  return __low;
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_SHIFT_H
