// Traits that are false for our types. The hooks put them in the constraints of the base's templates, such as fmin,
// which then leave our types to our overloads. Outranking those templates instead would take several overloads for each
// type and function, which every program would pay to parse.

#ifndef _XFP_INTERCEPT_BASE_ARITHMETIC_H
#define _XFP_INTERCEPT_BASE_ARITHMETIC_H

#include <cuda/__xfp/format/type_list.h>

// The base's files that name the original traits, which must be read before a hook renames them.
#include <cuda/std/__type_traits/is_arithmetic.h>
#include <cuda/std/__type_traits/is_extended_floating_point.h>
#include <cuda/std/__type_traits/is_signed.h>

#if _XFP_BASE_AT_LEAST(3, 0)
#  include <cuda/__type_traits/is_floating_point.h>
#  include <cuda/std/__type_traits/is_extended_arithmetic.h>
#else // ^^^ 3.0 and newer ^^^ / vvv 2.8 vvv
#  include <cuda/std/__cmath/fpclassify.h>
#endif // base version

#if _XFP_BASE_AT_LEAST(3, 2)
#  include <cuda/std/__floating_point/fp.h>
#  include <cuda/std/limits>
#endif // _XFP_BASE_AT_LEAST(3, 2)

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp>
inline constexpr bool __xfp_base_arithmetic_v =
  (is_arithmetic_v<_Tp> || __is_extended_floating_point_v<_Tp>) && !::cuda::__xfp::__is_extended_v<_Tp>;

template <class _Tp>
inline constexpr bool __xfp_base_float_v = is_floating_point_v<_Tp> && !::cuda::__xfp::__is_extended_v<_Tp>;

#if _XFP_BASE_AT_LEAST(3, 2)
template <class _Tp>
inline constexpr bool __xfp_base_fp_v = __is_fp_v<_Tp> && !::cuda::__xfp::__is_extended_v<_Tp>;
#endif // _XFP_BASE_AT_LEAST(3, 2)

_XFP_END_NAMESPACE_STD

#if _XFP_BASE_AT_LEAST(3, 0)
_XFP_BEGIN_NAMESPACE_CUDA

template <class _Tp>
inline constexpr bool __xfp_base_float_v = is_floating_point_v<_Tp> && !__xfp::__is_extended_v<_Tp>;

_XFP_END_NAMESPACE_CUDA
#endif // _XFP_BASE_AT_LEAST(3, 0)

#endif // _XFP_INTERCEPT_BASE_ARITHMETIC_H
