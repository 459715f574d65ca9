// Generated from libcudacxx/codegen/math/constants.cpp by generate_math.py.
// Numbers and polynomials that the kernels share.

#ifndef _XFP_MATH_CONSTANTS_H
#define _XFP_MATH_CONSTANTS_H

#include <cuda/__xfp/math/polynomial.h>

// clang-format off
namespace cuda::__xfp::__math
{
inline constexpr float __ln2 = 0x1.62e43p-1F;
inline constexpr float __log2_e = 0x1.715476p+0F;
inline constexpr float __log2_10 = 0x1.a934fp+1F;
inline constexpr float __log10_2 = 0x1.344136p-2F;
inline constexpr float __log10_2_tail = -0x1.ec10cp-27F;
inline constexpr float __sqrt_half = 0x1.6a09e6p-1F;
inline constexpr float __ln_sqrt_two_pi = 0x1.d67f1cp-1F;
inline constexpr float __pi = 0x1.921fb6p+1F;
inline constexpr float __pi_tail = -0x1.777a5cp-24F;
inline constexpr float __inverse_pi = 0x1.45f306p-2F;
inline constexpr double __inverse_pi_in_double = 0x1.45f306dc9c883p-2;

// The first 192 bits of 1/pi.
inline constexpr unsigned long long __inverse_pi_word0 = 0x517cc1b727220a94;
inline constexpr unsigned long long __inverse_pi_word1 = 0xfe13abe8fa9a6ee0;
inline constexpr unsigned long long __inverse_pi_word2 = 0x6db14acc9e21c820;

// 2^x = 1 + x p(x) from -0.5 to 0.5, with a relative error of 2^-28.3.
inline constexpr __polynomial<6> __exp2_polynomial{
  {0x1.62e43p-1F, 0x1.ebfbdcp-3F, 0x1.c6af7cp-5F, 0x1.3b2ddep-7F, 0x1.5f0816p-10F, 0x1.416d0ep-13F}};

// ln(1 + x) = x p(x) from -0.293 to 0.414, with a relative error of 2^-25.0.
inline constexpr __polynomial<9> __log_polynomial{
  {0x1p+0F, -0x1.fffffap-2F, 0x1.5556fp-2F, -0x1.0004aap-2F, 0x1.98d3d6p-3F, -0x1.535c32p-3F, 0x1.31796ap-3F,
   -0x1.2501ccp-3F, 0x1.65fa28p-4F}};

// sin(pi x) / pi = x + x^3 p(x^2) from 0 to 0.5, with a relative error of 2^-27.2.
inline constexpr __polynomial<4> __sinpi_polynomial{
  {-0x1.a51a5ap+0F, 0x1.9f9938p-1F, -0x1.86071ep-3F, 0x1.94f392p-6F}};

// atan x = x + x^3 p(x^2) from 0 to 1, with a relative error of 2^-23.1.
inline constexpr __polynomial<7> __atan_polynomial{
  {-0x1.5552dep-2F, 0x1.991286p-3F, -0x1.1f91dcp-3F, 0x1.9854dcp-4F, -0x1.ed42e6p-5F, 0x1.955ed6p-6F,
   -0x1.3c368ep-8F}};
} // namespace cuda::__xfp::__math
// clang-format on

#endif // _XFP_MATH_CONSTANTS_H
