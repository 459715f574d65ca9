// What the kernels of one family differ in, and the forms in which they use their polynomial.

#ifndef _XFP_MATH_SERIES_H
#define _XFP_MATH_SERIES_H

#include <cuda/__xfp/math/constants.h>

namespace cuda::__xfp::__math
{
// The base of a logarithm or an exponential.
enum class __base
{
  __two,
  __e,
  __ten,
};

template <__base _Base>
inline constexpr float __log_of_two_v = _Base == __base::__two ? 1
                                        : _Base == __base::__e ? __ln2
                                                               : __log10_2;

// b^x - 1 or log_b(1 + x), for a small x. In base e the first term is x itself, which needs no coefficient.
template <__base _Base, class _Polynomial>
[[nodiscard]] _XFP_API __pinned __series_from_zero(__pinned __x, _Polynomial __p) noexcept
{
  return _Base == __base::__e ? __math::__fused(__x * __x, __p(__x), __x) : __x * __p(__x);
}

// The unit of an angle. A half turn is pi radians, as in sinpi and asinpi.
enum class __angle_unit
{
  __radians,
  __half_turns,
};

template <__angle_unit _Unit>
inline constexpr float __half_turn_v = _Unit == __angle_unit::__radians ? __pi : 1;

// An odd function of a small x. In radians the first term is x itself. In half turns, either zero gives +0.
template <__angle_unit _Unit = __angle_unit::__radians, class _Polynomial>
[[nodiscard]] _XFP_API __pinned __odd_series(__pinned __x, _Polynomial __p) noexcept
{
  const __pinned __square = __x * __x;
  return _Unit == __angle_unit::__radians ? __math::__fused(__x * __square, __p(__square), __x)
                                          : __math::__fused(__x, __p(__square), 0);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_SERIES_H
