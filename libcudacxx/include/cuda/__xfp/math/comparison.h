// isless and its kin, for every format and for the standard types, in which mixed operands meet.

#ifndef _XFP_MATH_COMPARISON_H
#define _XFP_MATH_COMPARISON_H

#include <cuda/__xfp/format/compare.h>
#include <cuda/__xfp/math/opaque.h>

namespace cuda::__xfp::__math
{
template <__relation _Relation, class _Tp>
[[nodiscard]] _XFP_API constexpr bool __holds(_Tp __x, _Tp __y) noexcept
{
  if constexpr (::cuda::std::is_same_v<_Tp, float> && !__target_is_gpu)
  {
    // Without the barriers, clang turns the tests of the bits into comparisons, which flushing fools.
    using _Bits = __encoded<__binary32>;
    return __xfp::__compare<_Relation>(_Bits{__xfp::__opaque(__xfp::__to_bits(__x))},
                                       _Bits{__xfp::__opaque(__xfp::__to_bits(__y))});
  }
  else if constexpr (__is_core_v<_Tp> || ::cuda::std::is_same_v<_Tp, float>)
  {
    return __xfp::__compare<_Relation>(__x, __y);
  }
  else if constexpr (__is_extended_v<_Tp>)
  {
    using _Wide = __encoded<__bfloat16>; // holds every storage format
    return __xfp::__compare<_Relation>(__xfp::__convert<_Wide>(__x), __xfp::__convert<_Wide>(__y));
  }
  else
  {
    return _Relation == __relation::__less ? __x < __y : __x <= __y;
  }
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool isless(_Tp __x, _Tp __y) noexcept
{
  return __math::__holds<__relation::__less>(__x, __y);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool islessequal(_Tp __x, _Tp __y) noexcept
{
  return __math::__holds<__relation::__less_equal>(__x, __y);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool isgreater(_Tp __x, _Tp __y) noexcept
{
  return __math::isless(__y, __x);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool isgreaterequal(_Tp __x, _Tp __y) noexcept
{
  return __math::islessequal(__y, __x);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool islessgreater(_Tp __x, _Tp __y) noexcept
{
  return __math::isless(__x, __y) || __math::isless(__y, __x);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool isunordered(_Tp __x, _Tp __y) noexcept
{
  return !__math::islessequal(__x, __y) && !__math::islessequal(__y, __x);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_COMPARISON_H
