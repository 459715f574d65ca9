// The float operations on scales. Each is one IEEE operation, whatever the compiler's flags.

#ifndef _XFP_BLOCK_ARITHMETIC_H
#define _XFP_BLOCK_ARITHMETIC_H

#include <cuda/__xfp/format/cast_rounded.h>
#include <cuda/__xfp/math/opaque.h>
#include <cuda/__xfp/math/pinned_float.h>

namespace cuda::__xfp::__blocks
{
using __math::__pinned;

template <class _Fmt>
inline constexpr float __largest_v = __xfp::__convert<float>(__encoded<_Fmt>{_Fmt::__max_finite});

// The host computes in double, where no float is subnormal, so that a mode that flushes them changes nothing.
[[nodiscard]] _XFP_API double __as_double(float __x) noexcept
{
  return __xfp::__opaque(__xfp::__convert<double>(__x));
}

[[nodiscard]] _XFP_API float __product(float __x, float __y) noexcept
{
  NV_IF_ELSE_TARGET(_XFP_IS_GPU,
                    (return (__pinned{__x} * __y).__value;),
                    (return __xfp::__convert<float>(__blocks::__as_double(__x) * __blocks::__as_double(__y));))
}

// A double has enough digits for the two roundings of a quotient to act as one.
[[nodiscard]] _XFP_API float __quotient(float __x, float __y) noexcept
{
  NV_IF_ELSE_TARGET(_XFP_IS_GPU,
                    (return __isa::__divide(__x, __y);),
                    (return __xfp::__convert<float>(__blocks::__as_double(__x) / __blocks::__as_double(__y));))
}

// The product rounded to odd, which rounds to half or bf16 as the exact product does.
[[nodiscard]] _XFP_API float __odd_product(float __x, float __y) noexcept
{
  NV_IF_ELSE_TARGET(_XFP_IS_GPU,
                    ({
                      const float __below = __isa::__multiply_down(__x, __y);
                      const float __above = __isa::__multiply_up(__x, __y);
                      // Opaque, the test is one instruction instead of two.
                      return __isa::__opaque(__xfp::__to_bits(__below) % 2) != 0 ? __below : __above;
                    }),
                    ({
                      const double __wide = __blocks::__as_double(__x) * __blocks::__as_double(__y);
                      return __xfp::__cast_rounded<float, fp_overflow::standard>(__wide,
                                                                                 __deterministic<__direction::__odd>{});
                    }))
}

// The order of floats without sign bits, which is that of their bits. NaN is the greatest.
[[nodiscard]] _XFP_API bool __is_less(float __x, float __y) noexcept
{
  return __xfp::__to_bits(__x) < __xfp::__to_bits(__y);
}

[[nodiscard]] _XFP_API float __lesser(float __x, float __y) noexcept
{
  const unsigned __a = __xfp::__to_bits(__x);
  const unsigned __b = __xfp::__to_bits(__y);
  return __xfp::__from_bits<float>(__a < __b ? __a : __b);
}

[[nodiscard]] _XFP_API float __greater(float __x, float __y) noexcept
{
  const unsigned __a = __xfp::__to_bits(__x);
  const unsigned __b = __xfp::__to_bits(__y);
  return __xfp::__from_bits<float>(__a < __b ? __b : __a);
}

struct __keep_greater
{
  [[nodiscard]] _XFP_API float operator()(float __x, float __y) const noexcept
  {
    return __blocks::__greater(__x, __y);
  }
};

[[nodiscard]] _XFP_API float __size_of(float __x) noexcept
{
  return __xfp::__from_bits<float>(__xfp::__magnitude(__x));
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_ARITHMETIC_H
