// Rearranges packs: as words, as shorter packs, and as packs of another type of the same format.
//
// On the GPU every index must be a constant once loops are unrolled, or the pack moves to local memory.

#ifndef _XFP_PACK_LANES_H
#define _XFP_PACK_LANES_H

#include <cuda/__xfp/pack/fp_pack.h>

namespace cuda::__xfp
{
template <class _Tp>
inline constexpr bool __is_pack_v = false;

template <class _Tp, int _Np>
inline constexpr bool __is_pack_v<fp_pack<_Tp, _Np>> = true;

// The same bits as a pack of _Up, which has the same width.
template <class _Up, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Up, _Np> __rebind(const fp_pack<_Tp, _Np>& __pack) noexcept
{
  fp_pack<_Up, _Np> __result{};
  __result.__bits = __pack.__bits;
  return __result;
}

// The pack whose word i is __word(i).
template <class _Pack, class _Function>
[[nodiscard]] _XFP_PACK_API constexpr _Pack __from_words(_Function __word) noexcept
{
  _Pack __result{};
  _XFP_UNROLL
  for (int __i = 0; __i < _Pack::__bits_t::__words; ++__i)
  {
    __result.__bits.__set_word(__i, __word(__i));
  }
  return __result;
}

// The pack whose every word is __function of that word of each operand.
template <class _Function, class _Pack, class... _Packs>
[[nodiscard]] _XFP_PACK_API constexpr _Pack
__map_words(_Function __function, const _Pack& __first, const _Packs&... __rest) noexcept
{
  _Pack __result{};
  _XFP_UNROLL
  for (int __i = 0; __i < _Pack::__bits_t::__words; ++__i)
  {
    __result.__bits.__set_word(__i, __function(__first.__bits.__word(__i), __rest.__bits.__word(__i)...));
  }
  return __result;
}

// Lanes __first to __first + _Count - 1.
template <int _Count, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Tp, _Count> __slice(const fp_pack<_Tp, _Np>& __pack,
                                                                   int __first) noexcept
{
  constexpr int __width = __format_of_t<_Tp>::__width;
  return __xfp::__from_words<fp_pack<_Tp, _Count>>([&](int __i) {
    const int __left = _Count * __width - 32 * __i;
    return __pack.__bits.__field(__first * __width + 32 * __i, __left < 32 ? __left : 32);
  });
}

// Overwrites the lanes from __first on with __part.
template <class _Tp, int _Np, int _Count>
_XFP_PACK_API constexpr void
__set_slice(fp_pack<_Tp, _Np>& __pack, int __first, const fp_pack<_Tp, _Count>& __part) noexcept
{
  constexpr int __width = __format_of_t<_Tp>::__width;
  _XFP_UNROLL
  for (int __i = 0; 32 * __i < _Count * __width; ++__i)
  {
    const int __left = _Count * __width - 32 * __i;
    __pack.__bits.__set_field(__first * __width + 32 * __i, __left < 32 ? __left : 32, __part.__bits.__word(__i));
  }
}

template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Tp, 2 * _Np> __join(const fp_pack<_Tp, _Np>& __low,
                                                                   const fp_pack<_Tp, _Np>& __high) noexcept
{
  fp_pack<_Tp, 2 * _Np> __result{};
  __xfp::__set_slice(__result, 0, __low);
  __xfp::__set_slice(__result, _Np, __high);
  return __result;
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_LANES_H
