// How pow, hypot, atan2 and atan2pi round correctly, by Ziv's method. They have too many inputs for a fit.
//
// The device first tries a float estimate with a known error bound. If all values within the bound round alike, that is
// the answer. Otherwise, and always on the host, double decides: trying all pairs has shown that no result lies so near
// a tie that a C library's error could matter, except the exact ties that each function provides for.

#ifndef _XFP_MATH_ROUNDING_TEST_H
#define _XFP_MATH_ROUNDING_TEST_H

#include <cuda/__xfp/format/compare.h>
#include <cuda/__xfp/math/estimates.h>

namespace cuda::__xfp::__math
{
template <class _Tp>
struct __rounded_estimate
{
  _Tp __result;
  bool __is_certain;
};

// Rounds both ends of the estimate's error bound. The estimate is not negative, and a NaN is never certain.
template <class _Tp>
[[nodiscard]] _XFP_API __rounded_estimate<_Tp> __try_rounding(__pinned __estimate, __pinned __relative_error) noexcept
{
  constexpr float __underflow =
    __has_float_range_v<__format_of_t<_Tp>> ? 0x1p-147F : 0; // the absolute error of a subnormal
  const auto __low  = __math::__fused(__estimate, 1 - __relative_error, -__underflow).__narrow<_Tp>();
  const auto __high = __math::__fused(__estimate, 1 + __relative_error, __underflow).__narrow<_Tp>();
  return {__high, __xfp::__compare<__relation::__equal>(__low, __high)};
}

// __estimate, or NaN if __size is so near an end of float's range that a step may have flushed or overflowed.
template <class _Tp>
[[nodiscard]] _XFP_API __pinned __nan_if_extreme(__pinned __estimate, [[maybe_unused]] __pinned __size) noexcept
{
  if constexpr (__has_float_range_v<__format_of_t<_Tp>>)
  {
    constexpr unsigned __least = __pinned{0x1p-120F}.__bits();
    constexpr unsigned __most  = __pinned{0x1p120F}.__bits();
    return __math::__select(__size.__bits() - __least < __most - __least, __estimate, __pinned::__nan());
  }
  else
  {
    return __estimate;
  }
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_ROUNDING_TEST_H
