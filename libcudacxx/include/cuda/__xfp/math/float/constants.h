// Generated from libcudacxx/codegen/math/float_constants.cpp by generate_math.py.
// Numbers and polynomials of the functions of float.

#ifndef _XFP_MATH_FLOAT_CONSTANTS_H
#define _XFP_MATH_FLOAT_CONSTANTS_H

#include <cuda/__xfp/math/constants.h>

// clang-format off
namespace cuda::__xfp::__math
{
inline constexpr float __ln2_tail = -0x1.05c61p-29F;
inline constexpr float __pi_end = -0x1.ee59dap-49F;
inline constexpr double __pi_in_double = 0x1.921fb54442d18p+1;
inline constexpr float __gauss_step = 0x1.62e4p+0F;
inline constexpr float __gelu_pole = 0x1p+2F;
inline constexpr float __gelu_center = 0x1.4p+0F;
inline constexpr float __gelu_tanh_offset = 0x1.65d26p+4F;
inline constexpr float __gelu_tanh_offset_tail = -0x1.226128p-20F;
inline constexpr float __gelu_tanh_step = 0x1.36dap+3F;
inline constexpr float __gelu_tanh_step_tail = -0x1.549446p-16F;

// e^x = 1 + x p(x) from -0.347 to 0.347, with a relative error of 2^-22.9.
inline constexpr __polynomial<5> __float_exp_polynomial{
  {0x1.ffffeep-1F, 0x1.fffdc2p-2F, 0x1.555d4p-3F, 0x1.573b8ap-5F, 0x1.0ebdb6p-7F}};

// 2^x = 1 + x p(x) from -0.5 to 0.5, with a relative error of 2^-22.9.
inline constexpr __polynomial<5> __float_exp2_polynomial{
  {0x1.62e424p-1F, 0x1.ebf9b8p-3F, 0x1.c6babep-5F, 0x1.3ceb94p-7F, 0x1.5aa994p-10F}};

// e^x = 1 + x p(x) from -0.347 to 0.347, with a relative error of 2^-23.4.
inline constexpr __polynomial<5> __relative_exp_polynomial{
  {0x1.fffff6p-1F, 0x1.fffdc6p-2F, 0x1.555a7ap-3F, 0x1.573a2cp-5F, 0x1.0fa34cp-7F}};

// e^x - 1 = x + x^2 p(x) from -0.347 to 0.347, with a relative error of 2^-26.1.
inline constexpr __polynomial<5> __float_expm1_polynomial{
  {0x1.fffffep-2F, 0x1.5554b4p-3F, 0x1.5556f4p-5F, 0x1.122544p-7F, 0x1.6b998p-10F}};

// -ln erfc x = x + x p(x) from 0 to 4, with a relative error of 2^-27.8.
inline constexpr __polynomial<9> __float_erf_polynomial{
  {0x1.06eba8p-3F, 0x1.45f3p-1F, 0x1.a4f8c4p-4F, -0x1.39b7ccp-6F, -0x1.6374c6p-13F, 0x1.b7439ap-10F,
   -0x1.4e27b2p-11F, 0x1.f2857ep-14F, -0x1.3afd52p-17F}};

// ln(1 + x) = x + x^2 p(x) from -0.293 to 0.414, with a relative error of 2^-25.0.
inline constexpr __polynomial<8> __float_log_polynomial{
  {-0x1.fffffap-2F, 0x1.5556fp-2F, -0x1.0004aap-2F, 0x1.98d3d6p-3F, -0x1.535c32p-3F, 0x1.31796ap-3F, -0x1.2501ccp-3F,
   0x1.65fa28p-4F}};

// log2(1 + x) = x + x p(x) from -0.293 to 0.414, with a relative error of 2^-24.8.
inline constexpr __polynomial<9> __float_log2_polynomial{
  {0x1.c551d6p-2F, -0x1.715476p-1F, 0x1.ec74a4p-2F, -0x1.71586ep-2F, 0x1.26b2cap-2F, -0x1.e9f9fp-3F, 0x1.bd2f78p-3F,
   -0x1.a526e8p-3F, 0x1.e705p-4F}};

// sin x = x + x^3 p(x^2) from 0 to 0.835, with a relative error of 2^-27.2.
inline constexpr __polynomial<3> __float_sin_polynomial{
  {-0x1.55553ep-3F, 0x1.110482p-7F, -0x1.9860cap-13F}};

// cos x = 1 + x^2 p(x^2) from 0 to 0.835, with a relative error of 2^-32.0.
inline constexpr __polynomial<4> __float_cos_polynomial{
  {-0x1p-1F, 0x1.555544p-5F, -0x1.6c08b6p-10F, 0x1.98fa2p-16F}};

// ln(1 + x) = x p(x) from 0 to 1, with a relative error of 2^-27.5.
inline constexpr __polynomial<10> __softplus_polynomial{
  {0x1p+0F, -0x1.ffffd2p-2F, 0x1.554ddp-2F, -0x1.ff23e6p-3F, 0x1.934b54p-3F, -0x1.3a435ep-3F, 0x1.b4ae08p-4F,
   -0x1.d6b08cp-5F, 0x1.4917cep-6F, -0x1.af49cep-9F}};

// 2^(-x / step) = 1 + x p(x) from -0.694 to 0.694, with a relative error of 2^-27.6.
inline constexpr __polynomial<6> __gauss_polynomial{
  {-0x1.000024p-1F, 0x1.000048p-3F, -0x1.55539ap-6F, 0x1.554f94p-9F, -0x1.12dfdep-12F, 0x1.72586p-16F}};

// x Phi(-x) 2^(x^2 / step) = u p(u - center), for u = pole x / (x + pole), from 0 to 14.5, with a relative error of 2^-25.0.
inline constexpr __polynomial<9> __gelu_polynomial{
  {0x1.0c7bf2p-2F, -0x1.fafee8p-4F, 0x1.4d2384p-5F, -0x1.21ce9ap-7F, 0x1.0885b4p-10F, 0x1.1442ap-15F,
   -0x1.9b7d78p-16F, 0x1.01e9d4p-21F, 0x1.33b0dcp-21F}};

// e^(factor x) = 1 + x p(x) from -4.86 to 4.86, with a relative error of 2^-27.9.
inline constexpr __polynomial<6> __gelu_tanh_polynomial{
  {0x1.2444f4p-4F, 0x1.4dad5ep-9F, 0x1.fbec7ap-15F, 0x1.21ef88p-20F, 0x1.0a77acp-26F, 0x1.980f9ep-33F}};
} // namespace cuda::__xfp::__math
// clang-format on

#endif // _XFP_MATH_FLOAT_CONSTANTS_H
