// The largest magnitude of a pack.

#ifndef _XFP_BLOCK_LARGEST_H
#define _XFP_BLOCK_LARGEST_H

#include <cuda/__xfp/block/arithmetic.h>
#include <cuda/__xfp/pack/convert.h>

namespace cuda::__xfp::__blocks
{
// The largest magnitude, or a NaN if there is one. It has no sign bit.
template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API float __largest_magnitude(const fp_pack<_Tp, _Np>& __values) noexcept
{
  using _Fmt  = __format_of_t<_Tp>;
  using _Size = ::cuda::std::conditional_t<sizeof(_Tp) == 2, short, int>; // SSE2 compares only signed integers

  _Size __largest = 0;
  if constexpr (__xfp::__target_has(__feature::__max_magnitude))
  {
    unsigned __word = __values.__bits.__word(0);
    _XFP_UNROLL
    for (int __i = 1; __i < fp_pack<_Tp, _Np>::__bits_t::__words; ++__i)
    {
      __word = __isa::__max_magnitude<__packed_type_v<_Fmt>>(__word, __values.__bits.__word(__i));
    }
    if constexpr (sizeof(_Tp) == 2)
    {
      __word = __isa::__max_magnitude<__packed_type_v<_Fmt>>(__word, __isa::__permute(__word, 0, 0x1032));
    }
    __largest = __word & _Fmt::__magnitude_mask;
  }
  else
  {
    const auto __array = __lane_array<_Tp, _Np>::__unpack(__values);
    _XFP_UNROLL
    for (const auto __lane : __array.__lanes)
    {
      const _Size __size = __lane & _Fmt::__magnitude_mask;
      __largest          = __size > __largest ? __size : __largest;
    }
  }
  return __blocks::__size_of(__xfp::__convert<float>(__xfp::__from_bits<_Tp>(__largest)));
}

template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API float __largest_finite_magnitude(const fp_pack<_Tp, _Np>& __values) noexcept
{
  const float __largest = __blocks::__largest_magnitude(__values);
  if (__xfp::__is_finite(__largest))
  {
    return __largest;
  }
  return __blocks::__largest_magnitude(fp_pack<_Tp, _Np>{[&](int __i) {
    return __xfp::__from_bits<_Tp>(__xfp::__is_finite(__values[__i]) ? __xfp::__to_bits(__values[__i]) : 0);
  }});
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_LARGEST_H
