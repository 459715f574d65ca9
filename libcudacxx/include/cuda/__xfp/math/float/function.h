// The shape of a function of float.
//
// It is a fixed sequence of pinned operations, so it has the same bits everywhere. __common is right wherever
// __is_common holds, and harmless elsewhere. __rare serves the other arguments but NaN, at any cost. A pack runs
// __common on all its lanes and then branches once.

#ifndef _XFP_MATH_FLOAT_FUNCTION_H
#define _XFP_MATH_FLOAT_FUNCTION_H

#include <cuda/__xfp/math/float/constants.h>

namespace cuda::__xfp::__math
{
// The base of a function whose __common serves every argument, and ends in an operation that passes on a NaN.
struct __without_rare_arguments
{};

template <class _Function>
inline constexpr bool __has_rare_arguments_v = !__is_base_of(__without_rare_arguments, _Function);

// The NaN that a GPU's instructions give.
template <int = 0>
[[nodiscard]] _XFP_API __pinned __computed_nan() noexcept
{
  return __pinned::__with_bits(__xfp::__opaque(__binary32::__magnitude_mask));
}

template <class _Function>
[[nodiscard]] _XFP_COLD_API float __evaluate_rare(float __x) noexcept
{
  return (__xfp::__is_nan(__x) ? __math::__computed_nan() : _Function::__rare(__x)).__value;
}

template <class _Function>
[[nodiscard]] _XFP_INLINE_API float __evaluate_float(float __x) noexcept
{
  if constexpr (__has_rare_arguments_v<_Function>)
  {
    if (!_Function::__is_common(__x))
    {
      return __math::__evaluate_rare<_Function>(__x);
    }
  }
  else if constexpr (!__target_is_gpu)
  {
    // A host's instructions pass on a NaN's sign and payload. The barrier keeps the test under -ffinite-math-only.
    if (__xfp::__opaque(__xfp::__magnitude(__x)) > __binary32::__infinity)
    {
      return __math::__computed_nan().__value;
    }
  }
  return _Function::__common(__x).__value;
}

// Whether __x is finite and at least __least, which is positive.
[[nodiscard]] _XFP_API constexpr bool __is_finite_from(__pinned __least, __pinned __x) noexcept
{
  return __x.__bits() - __least.__bits() < __binary32::__infinity - __least.__bits();
}

// __p times a power of two, which then costs no operation.
template <int _Terms>
[[nodiscard]] _XFP_API constexpr __polynomial<_Terms> __scaled(__polynomial<_Terms> __p, float __factor) noexcept
{
  for (float& __coefficient : __p.__coefficients)
  {
    __coefficient *= __factor;
  }
  return __p;
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_FLOAT_FUNCTION_H
