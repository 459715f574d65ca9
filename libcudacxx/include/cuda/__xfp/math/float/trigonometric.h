// sin and cos of float. The angle is k quarter turns and a residue r.

#ifndef _XFP_MATH_FLOAT_TRIGONOMETRIC_H
#define _XFP_MATH_FLOAT_TRIGONOMETRIC_H

#include <cuda/__xfp/math/float/function.h>
#include <cuda/__xfp/math/series.h>

namespace cuda::__xfp::__math
{
// cos x = sin(x + pi/2), so it is the sine with one more quarter turn.
template <unsigned _Quarters>
struct __float_sine
{
  // The function of __x, where |__x| = __k pi/2 + __r.
  [[nodiscard]] _XFP_INLINE_API static __pinned __from_residue(__pinned __x, unsigned __k, __pinned __r) noexcept
  {
    constexpr auto __odd  = __float_sin_polynomial;
    constexpr auto __even = __float_cos_polynomial;
    const unsigned __turn = __k + _Quarters;
    const __pinned __z    = __r * __r;
    const __pinned __size = __math::__select(
      __turn % 2 == 0, __math::__fused(__r * __z, __odd(__z), __r), __math::__fused(__z, __even(__z), 1));
    return __size.__xor_sign(__turn << 30 ^ (_Quarters == 0 ? __x.__bits() : 0));
  }

  [[nodiscard]] _XFP_INLINE_API static bool __is_common(__pinned __x) noexcept
  {
    return __x.__abs() < 0x1p20F;
  }

  // Three floats of pi leave r an error of 2^-56, and no float comes nearer than 2^-30 to a quarter turn.
  [[nodiscard]] _XFP_INLINE_API static __pinned __common(__pinned __x) noexcept
  {
    const __nearest_integer __k(__x.__abs(), 2 * __inverse_pi);
    const __pinned __steps = __k.__value();
    const __pinned __rough = __math::__fused(__steps, -__pi_tail / 2, __math::__fused(__steps, -__pi / 2, __x.__abs()));
    return __from_residue(__x, __k.__low_bits(), __math::__fused(__steps, -__pi_end / 2, __rough));
  }

  // Payne and Hanek's reduction. With |x| = m 2^e, the angle in whole turns is m 2^(e - 1) / pi. Only its fraction
  // matters, which takes 96 bits of 1/pi from the e-th on.
  [[nodiscard]] _XFP_INLINE_API static __pinned __rare(__pinned __x) noexcept
  {
    using _Word = unsigned long long;
    if (!__xfp::__is_finite(__x.__value))
    {
      return __math::__computed_nan();
    }
    const auto __exact  = __xfp::__decompose(__x.__value);
    const int __skip    = __exact.__exponent + 63; // counted from a word of zeros before 1/pi
    const auto __window = [&](_Word __high, _Word __low) {
      return __high << (__skip & 63) | __low >> 1 >> (~__skip & 63);
    };
    const auto __choose = [&](_Word __a, _Word __b, _Word __c) { return __skip < 64 ? __a : __skip < 128 ? __b : __c; };
    const _Word __first = __choose(0, __inverse_pi_word0, __inverse_pi_word1);
    const _Word __second = __choose(__inverse_pi_word0, __inverse_pi_word1, __inverse_pi_word2);
    const _Word __third  = __choose(__inverse_pi_word1, __inverse_pi_word2, 0);

    const _Word __m     = __exact.__significand;
    const _Word __turns = __m * __window(__first, __second) + (__m * (__window(__second, __third) >> 32) >> 32);
    const double __rest = __xfp::__opaque(static_cast<double>(static_cast<long long>(__turns << 2)));
    const auto __k      = static_cast<unsigned>((__turns + (_Word{1} << 61)) >> 62);
    return __from_residue(__x, __k, static_cast<float>(__xfp::__opaque(__rest * (__pi_in_double * 0x1p-65))));
  }
};

using __float_sin = __float_sine<0>;
using __float_cos = __float_sine<1>;
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_FLOAT_TRIGONOMETRIC_H
