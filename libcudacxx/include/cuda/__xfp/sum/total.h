// Adds up the lanes of a pack, with one test for the whole pack in place of one for each lane.

#ifndef _XFP_SUM_TOTAL_H
#define _XFP_SUM_TOTAL_H

#include <cuda/__xfp/pack/lanes.h>
#include <cuda/__xfp/sum/addend.h>

namespace cuda::__xfp
{
#if _XFP_HAS_GPU()
// For a sum of one word. False if a lane is not finite, or the count could wrap.
template <class _Grid, class _Tp, int _Np>
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __total_as_floats(const fp_pack<_Tp, _Np>& __pack,
                                                            __sum_words<1>& __total) noexcept
{
  __math::__pinned __sizes   = 0.0F;
  unsigned long long __count = 0;
  _XFP_UNROLL
  for (int __i = 0; __i < _Np; ++__i)
  {
    const auto __units = __xfp::__in_units<_Grid>(__pack[__i]);
    __sizes            = __sizes + __units.__abs();
    __count += ::__float2ll_rn(__units.__value);
  }
  __total = __sum_words<1>::__of_count(static_cast<long long>(__count));
  return __sizes < __count_limit / 2; // the margin covers the roundings of __sizes
}
#endif // _XFP_HAS_GPU()

// For a sum of several words. Lanes of like magnitude add up in one 64-bit integer, and only that is spread over the
// words. False if they are too far apart, or not finite.
template <class _Grid, class _Tp, int _Np>
[[nodiscard]] _XFP_INLINE_API constexpr bool __total_in_window(const fp_pack<_Tp, _Np>& __pack,
                                                               __words_of_t<_Grid>& __total) noexcept
{
  using _Fmt                  = __format_of_t<_Tp>;
  constexpr int __carry_bits  = 31 - ::cuda::std::countl_zero(unsigned{_Np});
  constexpr int __window      = 63 - _Fmt::__digits - __carry_bits;
  constexpr unsigned __offset = _Fmt::__has_zero ? 1 : 0; // wraps a zero around, so that it is not the smallest

  unsigned __largest  = 0;
  unsigned __smallest = ~0U;
  _XFP_UNROLL
  for (int __i = 0; __i < _Np; ++__i)
  {
    const unsigned __size = __xfp::__magnitude(__pack[__i]);
    __largest             = __size > __largest ? __size : __largest;
    __smallest            = __size - __offset < __smallest ? __size - __offset : __smallest;
  }
  const int __lowest  = __xfp::__decompose(__xfp::__from_bits<_Tp>(__smallest + __offset)).__exponent;
  const int __highest = __xfp::__decompose(__xfp::__from_bits<_Tp>(__largest)).__exponent;
  if (__largest > _Fmt::__max_finite || __highest - __lowest > __window)
  {
    return false;
  }

  unsigned long long __count = 0;
  _XFP_UNROLL
  for (int __i = 0; __i < _Np; ++__i)
  {
    // Only a zero lies below the window, and any shift will do for it.
    const auto __lane  = __xfp::__decompose(__pack[__i]);
    const auto __shift = static_cast<unsigned>(__lane.__exponent - __lowest) % 64;
    __count += static_cast<unsigned long long>(__xfp::__with_sign(__lane.__negative, __lane.__significand)) << __shift;
  }
  __total = __xfp::__scaled_count<_Grid, _Tp>(static_cast<long long>(__count), __lowest);
  return true;
}

template <class _Grid, class _Tp, int _Np>
[[nodiscard]] _XFP_INLINE_API constexpr __words_of_t<_Grid> __total(const fp_pack<_Tp, _Np>& __pack) noexcept
{
  __words_of_t<_Grid> __result{};
  bool __done = false;
  if constexpr (_Grid::__size > 1)
  {
    __done = __xfp::__total_in_window<_Grid>(__pack, __result);
  }
  else if constexpr (__scales_as_float_v<_Grid, _Tp>)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      NV_IF_TARGET(_XFP_IS_GPU, (__done = __xfp::__total_as_floats<_Grid>(__pack, __result);))
    }
  }
  if (!__done)
  {
    __result = {};
    _XFP_UNROLL
    for (int __i = 0; __i < _Np; ++__i)
    {
      __result = __xfp::__merge(__result, __xfp::__addend<_Grid>(__pack[__i]));
    }
  }
  return __result;
}
} // namespace cuda::__xfp

#endif // _XFP_SUM_TOTAL_H
