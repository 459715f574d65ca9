// From the elements of a block, or of any part of one, back to values.

#ifndef _XFP_BLOCK_DECODE_H
#define _XFP_BLOCK_DECODE_H

#include <cuda/__xfp/block/scale.h>
#include <cuda/__xfp/block/scaling.h>

namespace cuda::__xfp::__blocks
{
// Element times scale times tensor scale, rounded once.
template <class _Tp, class _Element, int _Np, class _Scale>
[[nodiscard]] _XFP_PACK_API fp_pack<_Tp, _Np>
__products(const fp_pack<_Element, _Np>& __elements, _Scale __scale, [[maybe_unused]] float __t) noexcept
{
  // The product with an e8m0 or an e4m3 is exact. That with a float has too many digits.
  [[maybe_unused]] const auto __times = [](const fp_pack<float, _Np>& __x, float __factor) {
    return __has_format_v<_Tp, __binary32> ? __blocks::__multiply(__x, __factor)
                                           : __blocks::__multiply_to_odd(__x, __factor);
  };
  const auto __wide    = __xfp::__convert_pack<float>(__elements);
  const float __factor = __blocks::__value_of(__scale);
  if constexpr (__recipe_of_v<_Scale> == __recipe::__mx)
  {
    return __xfp::__convert_pack<_Tp>(__blocks::__multiply(__wide, __factor));
  }
  else if constexpr (__recipe_of_v<_Scale> == __recipe::__two_level)
  {
    return __xfp::__convert_pack<_Tp>(__times(__blocks::__multiply(__wide, __factor), __t));
  }
  else
  {
    return __xfp::__convert_pack<_Tp>(__times(__wide, __factor));
  }
}

// Whether the largest element's product may overflow _Tp. The estimate is within 2 of float's last places.
template <class _Tp, class _Element, class _Scale>
[[nodiscard]] _XFP_PACK_API bool __may_overflow(_Scale __scale, [[maybe_unused]] float __t) noexcept
{
  using _Fmt                   = __format_of_t<_Tp>;
  constexpr unsigned __largest = __xfp::__to_bits(__largest_v<_Fmt>);
  constexpr unsigned __limit   = _Fmt::__width == 32 ? __largest - 2 : __largest + 2;

  float __estimate = __blocks::__product(__blocks::__value_of(__scale), __largest_v<__format_of_t<_Element>>);
  if constexpr (__recipe_of_v<_Scale> == __recipe::__two_level)
  {
    __estimate = __blocks::__product(__estimate, __t);
  }
  return __xfp::__magnitude(__estimate) > __limit;
}

// A finite value may have been rounded up to an element whose product overflows. If the next smaller element's does
// not, the result is the largest finite value. In both formats the next smaller magnitude has the bits less one.
template <class _Tp, class _Element, int _Np, class _Scale>
[[nodiscard]] _XFP_COLD_API fp_pack<_Tp, _Np>
__products_near_overflow(fp_pack<_Element, _Np> __elements, _Scale __scale, float __t) noexcept
{
  const auto __lower = fp_pack<_Element, _Np>{
    [&](int __i) { return __xfp::__from_bits<_Element>(__xfp::__to_bits(__elements[__i]) - 1); }};
  const auto __values = __blocks::__products<_Tp>(__elements, __scale, __t);
  const auto __below  = __blocks::__products<_Tp>(__lower, __scale, __t);
  return fp_pack<_Tp, _Np>{[&](int __i) {
    const bool __only_just =
      __xfp::__is_inf(__values[__i]) && __xfp::__is_finite(__elements[__i]) && __xfp::__is_finite(__below[__i]);
    return __xfp::__from_bits<_Tp>(__xfp::__to_bits(__values[__i]) - (__only_just ? 1 : 0));
  }};
}

template <class _Tp, class _Element, int _Np, class _Scale>
[[nodiscard]] _XFP_PACK_API fp_pack<_Tp, _Np>
__decode(const fp_pack<_Element, _Np>& __elements, _Scale __scale, float __t) noexcept
{
  if (!__blocks::__may_overflow<_Tp, _Element>(__scale, __t))
  {
    return __blocks::__products<_Tp>(__elements, __scale, __t);
  }
  // Short slices keep the call's arguments in registers.
  constexpr int __step = _Np < 4 ? _Np : 4;
  fp_pack<_Tp, _Np> __values{};
  _XFP_UNROLL
  for (int __i = 0; __i < _Np; __i += __step)
  {
    __xfp::__set_slice(
      __values, __i, __blocks::__products_near_overflow<_Tp>(__xfp::__slice<__step>(__elements, __i), __scale, __t));
  }
  return __values;
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_DECODE_H
