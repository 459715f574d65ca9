// IEEE operations on float for a host that may be compiled with -ffast-math, and may flush subnormals to zero.

#ifndef _XFP_MATH_HOST_FLOAT_H
#define _XFP_MATH_HOST_FLOAT_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/math/arithmetic.h>
#include <cuda/__xfp/math/two_sum.h>

#if _XFP_HAS_HOST()

namespace cuda::__xfp::__math
{
// Without the barrier, clang turns a test of the bits into a comparison, which flushing fools.
template <int = 0>
[[nodiscard]] _XFP_API unsigned __opaque_magnitude(float __x) noexcept
{
  return __xfp::__opaque(__xfp::__magnitude(__x));
}

// The two conversions between float and double. A subnormal float goes by way of an integer, its count of 2^-149.
template <int = 0>
[[nodiscard]] _XFP_API double __widen_unflushed(float __x) noexcept
{
  const unsigned __size = __math::__opaque_magnitude(__x);
  const double __wide   = __size < __binary32::__min_normal ? __size * 0x1p-149 : __x;
  return __xfp::__opaque(__xfp::__from_magnitude<double>(__xfp::__sign_bit(__x), __xfp::__magnitude(__wide)));
}

template <int = 0>
[[nodiscard]] _XFP_API float __narrow_unflushed(double __x) noexcept
{
  constexpr double __shift = 0x1p-97; // its last place is 2^-149
  return __xfp::__magnitude(__x) < __xfp::__to_bits(0x1p-126)
           ? __xfp::__from_magnitude<float>(__xfp::__sign_bit(__x), __xfp::__to_bits(::fabs(__x) + __shift))
           : static_cast<float>(__x);
}

// __x * __y + __z, rounded once. In double the product is exact, and nothing is subnormal.
template <class _Float>
[[nodiscard]] _XFP_HOST_API _Float __fma_in_double(_Float __x, _Float __y, _Float __z) noexcept
{
  const double __product = __xfp::__opaque(__math::__widen_unflushed(__x) * __math::__widen_unflushed(__y));
  return __math::__narrow_unflushed(__two_sum<double>(__product, __math::__widen_unflushed(__z)).__to_odd());
}

// The same, given the result of a processor that flushes. If a subnormal may have played a part,
// it is computed again in double.
template <class _Float>
[[nodiscard]] _XFP_PURE_HOST_API _Float __undo_flushing(_Float __result, _Float __x, _Float __y, _Float __z) noexcept
{
  const auto __is_tiny = [](_Float __operand) {
    return __math::__opaque_magnitude(__operand) - 1 < __binary32::__mantissa_mask;
  };
  if (__math::__opaque_magnitude(__result) != 0 && !__is_tiny(__x) && !__is_tiny(__y) && !__is_tiny(__z))
  {
    return __result;
  }
  return __math::__fma_in_double(__x, __y, __z);
}

// Flushing is a mode of the thread, which any library in the program can have switched on.
// Whatever switches it counts as a write to memory, so between such writes one test serves all operations.
template <class _Float = float>
[[nodiscard]] _XFP_PURE_HOST_API bool __host_flushes() noexcept
{
  const _Float __tiny = __xfp::__opaque(__xfp::__from_bits<_Float>(1));
  return __xfp::__is_zero(__xfp::__opaque(__tiny + __tiny));
}

// __undo_flushing, from any processor.
template <class _Float>
[[nodiscard]] _XFP_HOST_API _Float __unflushed(_Float __native, _Float __x, _Float __y, _Float __z) noexcept
{
  const _Float __result = __xfp::__opaque(__native);
  return _XFP_UNLIKELY(__math::__host_flushes()) ? __math::__undo_flushing(__result, __x, __y, __z) : __result;
}

// Double has more than twice float's digits, so rounding to it first does not change the result.
template <__operation _Op>
[[nodiscard]] _XFP_COLD_API float __calculate_unflushed(float __x, float __y) noexcept
{
  const double __wide = __xfp::__built_in_result<_Op>(__math::__widen_unflushed(__x), __math::__widen_unflushed(__y));
  return __xfp::__canonicalize(__math::__narrow_unflushed(__xfp::__opaque(__wide)));
}

// Without the instruction, it goes through a pointer: under -ffast-math, clang would make a product and a sum of it.
template <class _Float>
[[nodiscard]] _XFP_HOST_API _Float __host_fma(_Float __x, _Float __y, _Float __z) noexcept
{
#  if defined(__GNUC__) && defined(__FMA__)
  return __math::__unflushed(
    __builtin_fmaf(__xfp::__opaque(__x), __xfp::__opaque(__y), __xfp::__opaque(__z)), __x, __y, __z);
#  elif defined(__MINGW32__)
  return __math::__fma_in_double(__x, __y, __z); // its fmaf rounds more than once
#  else // ^^^ MinGW ^^^ / vvv the library vvv
  _Float (*const __from_library)(_Float, _Float, _Float) = ::fmaf;
  return __math::__unflushed(__xfp::__opaque(__from_library)(__x, __y, __z), __x, __y, __z);
#  endif // __FMA__
}

// Rises with the value, and is 0 for both zeros.
template <class _Float>
[[nodiscard]] _XFP_HOST_API int __signed_magnitude(_Float __x) noexcept
{
  const auto __size = static_cast<int>(__xfp::__magnitude(__x));
  return __xfp::__sign_bit(__x) ? -__size : __size;
}
} // namespace cuda::__xfp::__math

#endif // _XFP_HAS_HOST()

#endif // _XFP_MATH_HOST_FLOAT_H
