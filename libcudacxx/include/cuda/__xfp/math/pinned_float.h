// A float whose every operation is one IEEE operation, whatever the compiler's flags.
//
// The functions are proved by trying every input on the host. The proof carries over to another host or a GPU only if
// that rounds in the same places and keeps subnormals, so nothing here may be fused, approximated or flushed.
//
// Here and in the kernels, `template <int = 0>` spares a program the compilation of a function that it does not call.

#ifndef _XFP_MATH_PINNED_FLOAT_H
#define _XFP_MATH_PINNED_FLOAT_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/isa/arithmetic.h>
#include <cuda/__xfp/isa/float.h>
#include <cuda/__xfp/math/host_float.h>

namespace cuda::__xfp::__math
{
struct __pinned
{
  float __value;

  _XFP_API constexpr __pinned(float __x) noexcept
      : __value(__x)
  {}

  template <class _Tp>
  [[nodiscard]] _XFP_API static constexpr __pinned __widen(_Tp __x) noexcept
  {
    return __xfp::__convert<float>(__x);
  }

  [[nodiscard]] _XFP_API static constexpr __pinned __with_bits(unsigned __pattern) noexcept
  {
    return __xfp::__from_bits<float>(__pattern);
  }

  // Opaque, because under -ffinite-math-only clang deletes code that uses such a constant.
  template <int = 0>
  [[nodiscard]] _XFP_API static __pinned __infinity() noexcept
  {
    return __with_bits(__xfp::__opaque(__binary32::__infinity));
  }

  template <int = 0>
  [[nodiscard]] _XFP_API static __pinned __nan() noexcept
  {
    return __with_bits(__xfp::__opaque(__binary32::__quiet_nan));
  }

  // 2^__exponent, which must be normal.
  [[nodiscard]] _XFP_API static constexpr __pinned __power_of_two(int __exponent) noexcept
  {
    return __with_bits(static_cast<unsigned>(__exponent + __binary32::__bias) << __binary32::__mantissa_bits);
  }

  [[nodiscard]] _XFP_API constexpr unsigned __bits() const noexcept
  {
    return __xfp::__to_bits(__value);
  }

  template <class _Tp>
  [[nodiscard]] _XFP_API constexpr _Tp __narrow() const noexcept
  {
    return __xfp::__convert<_Tp>(__value);
  }

// The last arguments write the operation as an fma.
#define _XFP_PINNED_OPERATOR(_Operator, _Instruction, ...)                                                             \
  template <int = 0>                                                                                                   \
  [[nodiscard]] _XFP_API friend __pinned operator _Operator(__pinned __lhs, __pinned __rhs) noexcept                   \
  {                                                                                                                    \
    const float __x = __lhs.__value;                                                                                   \
    const float __y = __rhs.__value;                                                                                   \
    NV_IF_ELSE_TARGET(_XFP_IS_GPU,                                                                                     \
                      (return __isa::_Instruction(__x, __y);),                                                         \
                      (return __math::__unflushed(__xfp::__opaque(__x) _Operator __xfp::__opaque(__y), __VA_ARGS__);)) \
  }
  _XFP_PINNED_OPERATOR(+, __add, __y, 1.F, __x)
  _XFP_PINNED_OPERATOR(-, __subtract, __y, -1.F, __x)
  _XFP_PINNED_OPERATOR(*, __multiply, __x, __y, -0.F)
#undef _XFP_PINNED_OPERATOR

#define _XFP_PINNED_COMPARISON(_Operator, _Relation)                                         \
  template <int = 0>                                                                         \
  [[nodiscard]] _XFP_API friend bool operator _Operator(__pinned __x, __pinned __y) noexcept \
  {                                                                                          \
    NV_IF_ELSE_TARGET(_XFP_IS_GPU,                                                           \
                      (return __isa::_Relation(__x.__value, __y.__value);),                  \
                      (return !__xfp::__is_nan(__x.__value) && !__xfp::__is_nan(__y.__value) \
                                && __math::__signed_magnitude(__x.__value)                   \
                                  _Operator __math::__signed_magnitude(__y.__value);))       \
  }
  _XFP_PINNED_COMPARISON(==, __equal)
  _XFP_PINNED_COMPARISON(<, __less)
  _XFP_PINNED_COMPARISON(>, __greater)
  _XFP_PINNED_COMPARISON(>=, __at_least)
#undef _XFP_PINNED_COMPARISON

  // ptxas folds these two into the instruction that uses them.
  template <int = 0>
  [[nodiscard]] _XFP_API __pinned operator-() const noexcept
  {
    NV_IF_ELSE_TARGET(_XFP_IS_GPU, (return __isa::__negate(__value);), (return __xfp::__negate(__value);))
  }

  template <int = 0>
  [[nodiscard]] _XFP_API __pinned __abs() const noexcept
  {
    NV_IF_ELSE_TARGET(_XFP_IS_GPU, (return __isa::__abs(__value);), (return __with_bits(__xfp::__magnitude(__value));))
  }

  // The lesser and the greater of the two. A NaN in *this stays.
  template <int = 0>
  [[nodiscard]] _XFP_API __pinned __at_most(__pinned __limit) const noexcept
  {
    if constexpr (__has_extrema_v<__binary32>)
    {
      return __isa::__min_or_nan(__value, __limit.__value);
    }
    else
    {
      return *this > __limit ? __limit : *this;
    }
  }

  template <int = 0>
  [[nodiscard]] _XFP_API __pinned __at_least(__pinned __limit) const noexcept
  {
    if constexpr (__has_extrema_v<__binary32>)
    {
      return __isa::__max_or_nan(__value, __limit.__value);
    }
    else
    {
      return *this < __limit ? __limit : *this;
    }
  }

  // Clamped to the range from 0 to 1, with 0 for a NaN. ptxas folds this into the instruction before it.
  template <int = 0>
  [[nodiscard]] _XFP_API __pinned __saturate() const noexcept
  {
    NV_IF_ELSE_TARGET(_XFP_IS_GPU, (return __isa::__saturate(__value);), (return *this > 0 ? __at_most(1) : 0;))
  }

  // Negated if the top bit of __pattern is set.
  [[nodiscard]] _XFP_API constexpr __pinned __xor_sign(unsigned __pattern) const noexcept
  {
    return __with_bits(__bits() ^ (__pattern & __binary32::__sign_mask));
  }

  [[nodiscard]] _XFP_API constexpr __pinned __with_sign_of(__pinned __other) const noexcept
  {
    return __with_bits(__bits() & __binary32::__magnitude_mask).__xor_sign(__other.__bits());
  }
};

// __x * __y + __z, rounded once.
template <int = 0>
[[nodiscard]] _XFP_API __pinned __fused(__pinned __x, __pinned __y, __pinned __z) noexcept
{
  NV_IF_ELSE_TARGET(_XFP_IS_GPU,
                    (return __isa::__fma(__x.__value, __y.__value, __z.__value);),
                    (return __math::__host_fma(__x.__value, __y.__value, __z.__value);))
}

// The same rounded to odd, which then rounds to a narrow format as the exact result does. Only for a GPU. Of an inexact
// result's two neighbours, one is odd. An exact zero has the same sign rounded up as to nearest.
template <int = 0>
[[nodiscard]] _XFP_API float __fused_to_odd(float __x, float __y, float __z) noexcept
{
  const float __down = __isa::__fma_down(__x, __y, __z);
  const float __up   = __isa::__fma_up(__x, __y, __z);
  return (__xfp::__to_bits(__down) & 1) != 0 ? __down : __up;
}

// As `?:`, but both sides are already computed, so the device needs no branch.
[[nodiscard]] _XFP_API constexpr __pinned __select(bool __condition, __pinned __if_true, __pinned __if_false) noexcept
{
  return __condition ? __if_true.__value : __if_false.__value;
}

// An integer below 2^22 in magnitude, found by adding a number so large that the sum has no fraction bits.
struct __nearest_integer
{
  static constexpr float __shift = 0x1.8p23F;

  __pinned __shifted;

  template <int = 0>
  _XFP_API explicit __nearest_integer(__pinned __x) noexcept
      : __shifted(__x + __shift)
  {}

  // The integer nearest to the product.
  template <int = 0>
  _XFP_API __nearest_integer(__pinned __x, __pinned __y) noexcept
      : __shifted(__math::__fused(__x, __y, __shift))
  {}

  template <int = 0>
  [[nodiscard]] _XFP_API __pinned __value() const noexcept
  {
    return __shifted - __shift;
  }

  // The low 22 bits are the integer's.
  [[nodiscard]] _XFP_API unsigned __low_bits() const noexcept
  {
    return __shifted.__bits();
  }

  // The top bit is set if the integer is odd.
  [[nodiscard]] _XFP_API unsigned __parity() const noexcept
  {
    return __low_bits() << 31;
  }
};

// Whether a format has float's exponent range, as bf16 does. Intermediate floats can then overflow or be subnormal.
template <class _Fmt>
inline constexpr bool __has_float_range_v = _Fmt::__exponent_bits == __binary32::__exponent_bits;

inline constexpr int __subnormal_shift = 24; // divisible by 2 and 3, for the roots

// A value of a format as a normal float: a subnormal one is multiplied by 2^__subnormal_shift.
template <class _Fmt>
struct __normalized
{
  bool __was_subnormal;
  __pinned __value;

  _XFP_API explicit __normalized(__pinned __x) noexcept
      : __was_subnormal(__has_float_range_v<_Fmt> && __x.__abs() < 0x1p-126F)
      , __value(__scale_if_subnormal(__x, __subnormal_shift))
  {}

  [[nodiscard]] _XFP_API __pinned __scale_if_subnormal(__pinned __x, int __exponent) const noexcept
  {
    return __math::__select(__was_subnormal, __x * __pinned::__power_of_two(__exponent), __x);
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_PINNED_FLOAT_H
