// Keeps our types from the base's comparisons, fmin and fmax, until withhold_off.h. Those are templates, so beating
// them instead would take several overloads for each type and function, which every program would pay to parse.

#ifndef _XFP_STD_CMATH_WITHHOLD_ON_H
#  define _XFP_STD_CMATH_WITHHOLD_ON_H

#  include <cuda/__xfp/base/comparison_prerequisites.h>
#  include <cuda/__xfp/format/type_list.h>

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp>
inline constexpr bool __xfp_base_arithmetic_v =
  (is_arithmetic_v<_Tp> || __is_extended_floating_point_v<_Tp>) && !::cuda::__xfp::__is_extended_v<_Tp>;

template <class _Tp>
inline constexpr bool __xfp_base_float_v = is_floating_point_v<_Tp> && !::cuda::__xfp::__is_extended_v<_Tp>;

_XFP_END_NAMESPACE_STD

#  if _XFP_BASE_AT_LEAST(3, 0)
_XFP_BEGIN_NAMESPACE_CUDA

template <class _Tp>
inline constexpr bool __xfp_base_float_v = is_floating_point_v<_Tp> && !__xfp::__is_extended_v<_Tp>;

_XFP_END_NAMESPACE_CUDA
#  endif // _XFP_BASE_AT_LEAST(3, 0)

#endif // _XFP_STD_CMATH_WITHHOLD_ON_H

// Outside the guard: each hook includes the pair.
#if _XFP_BASE_AT_LEAST(3, 0)
#  define __is_extended_arithmetic_v __xfp_base_arithmetic_v
#  define is_floating_point_v        __xfp_base_float_v
#else // ^^^ 3.0 and newer ^^^ / vvv 2.8, which defines __is_extended_arithmetic_v in the file itself vvv
#  define __is_extended_floating_point_v __xfp_base_arithmetic_v
#endif // base version
