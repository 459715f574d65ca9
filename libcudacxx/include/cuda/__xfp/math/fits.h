// Generated from libcudacxx/codegen/math/fits.cpp by generate_math.py.
// Each kernel's coefficients, then its hard cases.

#ifndef _XFP_MATH_FITS_H
#define _XFP_MATH_FITS_H

#include <cuda/__xfp/math/kernels/cube_root.h>
#include <cuda/__xfp/math/kernels/error_functions.h>
#include <cuda/__xfp/math/kernels/exponential.h>
#include <cuda/__xfp/math/kernels/gamma.h>
#include <cuda/__xfp/math/kernels/inverse_trigonometric.h>
#include <cuda/__xfp/math/kernels/logarithm.h>
#include <cuda/__xfp/math/kernels/trigonometric.h>

// clang-format off
namespace cuda::__xfp::__math
{
template <class _Kernel, class _Fmt>
inline constexpr auto __fit_v = nullptr;

template <>
inline constexpr auto __fit_v<__exp_kernel, __binary16> = __fit<1, 0>{
  {{0x0p+0F}},
  {}};

template <>
inline constexpr auto __fit_v<__exp_kernel, __bfloat16> = __fit<2, 0>{
  {{0x1.ff4eeep-1F, 0x1.469b9ep-18F}},
  {}};

template <>
inline constexpr auto __fit_v<__exp2_kernel, __binary16> = __fit<1, 0>{
  {{0x0p+0F}},
  {}};

template <>
inline constexpr auto __fit_v<__exp2_kernel, __bfloat16> = __fit<1, 0>{
  {{0x0p+0F}},
  {}};

template <>
inline constexpr auto __fit_v<__expm1_kernel, __binary16> = __fit<4, 1>{
  {{0x1.fffef4p-2F, 0x1.555b48p-3F, 0x1.56d132p-5F, 0x1.0d51ccp-7F}},
  {{0x1.6ap-11F, 0x1.6a2002p-11F}}};

template <>
inline constexpr auto __fit_v<__expm1_kernel, __bfloat16> = __fit<4, 0>{
  {{0x1.000184p-1F, 0x1.55058ap-3F, 0x1.554eb4p-5F, 0x1.481a8ap-7F}},
  {}};

template <>
inline constexpr auto __fit_v<__sinh_kernel, __binary16> = __fit<4, 0>{
  {{0x1.000018p-1F, 0x1.557f6ep-3F, 0x1.563156p-5F, 0x1.e3867p-8F}},
  {}};

template <>
inline constexpr auto __fit_v<__sinh_kernel, __bfloat16> = __fit<3, 0>{
  {{0x1.ffeb1ap-2F, 0x1.569e16p-3F, 0x1.5dfd7ap-5F}},
  {}};

template <>
inline constexpr auto __fit_v<__cosh_kernel, __binary16> = __fit<4, 1>{
  {{0x1.fffd2cp-2F, 0x1.553bb4p-3F, 0x1.581d22p-5F, 0x1.20f8d6p-7F}},
  {{0x1p-5F, 0x1.002002p+0F}}};

template <>
inline constexpr auto __fit_v<__cosh_kernel, __bfloat16> = __fit<3, 0>{
  {{0x1.00026ap-1F, 0x1.566e4ep-3F, 0x1.55796ep-5F}},
  {}};

template <>
inline constexpr auto __fit_v<__tanh_kernel, __binary16> = __fit<4, 0>{
  {{0x1.fffeeep-2F, 0x1.555e7cp-3F, 0x1.566c5cp-5F, 0x1.06c54cp-7F}},
  {}};

template <>
inline constexpr auto __fit_v<__tanh_kernel, __bfloat16> = __fit<3, 0>{
  {{0x1.ffcap-2F, 0x1.56847cp-3F, 0x1.650fdep-5F}},
  {}};

template <>
inline constexpr auto __fit_v<__log_kernel, __binary16> = __fit<7, 0>{
  {{0x1.000022p+0F, -0x1.0001b6p-1F, 0x1.551eccp-2F, -0x1.fe0b78p-3F, 0x1.a3532ap-3F, -0x1.7f3844p-3F,
    0x1.f50feap-4F}},
  {}};

template <>
inline constexpr auto __fit_v<__log_kernel, __bfloat16> = __fit<5, 0>{
  {{0x1.0007d6p+0F, -0x1.fee7d8p-2F, 0x1.52e9c2p-2F, -0x1.1dc74ep-2F, 0x1.b619ecp-3F}},
  {}};

template <>
inline constexpr auto __fit_v<__log2_kernel, __binary16> = __fit<7, 0>{
  {{0x1.715478p+0F, -0x1.7154bp-1F, 0x1.ec537cp-2F, -0x1.70d73ap-2F, 0x1.2bfb78p-2F, -0x1.0a7c8ap-2F, 0x1.686ddep-3F}},
  {}};

template <>
inline constexpr auto __fit_v<__log2_kernel, __bfloat16> = __fit<1, 1>{
  {{0x0p+0F}},
  {{0x1p+0F, 0x0p+0F}}};

template <>
inline constexpr auto __fit_v<__log10_kernel, __binary16> = __fit<7, 1>{
  {{0x1.bcb76cp-2F, -0x1.bcb556p-3F, 0x1.288624p-3F, -0x1.bd8844p-4F, 0x1.6a4f36p-4F, -0x1.2ed7e8p-4F, 0x1.5649fp-5F}},
  {{0x1.f84p+6F, 0x1.0cdffep+1F}}};

template <>
inline constexpr auto __fit_v<__log10_kernel, __bfloat16> = __fit<1, 1>{
  {{0x0p+0F}},
  {{0x1p+0F, 0x0p+0F}}};

template <>
inline constexpr auto __fit_v<__log1p_kernel, __binary16> = __fit<7, 0>{
  {{-0x1.fffe06p-2F, 0x1.55788ep-2F, -0x1.0062b4p-2F, 0x1.90a75ap-3F, -0x1.47cd24p-3F, 0x1.7b2e42p-3F,
    -0x1.5e8c4ap-3F}},
  {}};

template <>
inline constexpr auto __fit_v<__log1p_kernel, __bfloat16> = __fit<5, 0>{
  {{-0x1.fff54ep-2F, 0x1.54a7fep-2F, -0x1.01e53ep-2F, 0x1.c356c6p-3F, -0x1.40d75p-3F}},
  {}};

template <>
inline constexpr auto __fit_v<__asinh_kernel, __binary16> = __fit<7, 1>{
  {{-0x1.000114p-1F, 0x1.557636p-2F, -0x1.001336p-2F, 0x1.93f26ep-3F, -0x1.501d8p-3F, 0x1.50f014p-3F,
    -0x1.0aaaaep-3F}},
  {{0x1.028p+8F, 0x1.8fdffep+2F}}};

template <>
inline constexpr auto __fit_v<__asinh_kernel, __bfloat16> = __fit<4, 0>{
  {{-0x1.001cf6p-1F, 0x1.581c2p-2F, -0x1.037bd2p-2F, 0x1.2d7f78p-3F}},
  {}};

template <>
inline constexpr auto __fit_v<__acosh_kernel, __binary16> = __fit<6, 0>{
  {{-0x1.fff358p-2F, 0x1.55ac1p-2F, -0x1.01218cp-2F, 0x1.94d4d4p-3F, -0x1.57e268p-3F, 0x1.fa8fc4p-4F}},
  {}};

template <>
inline constexpr auto __fit_v<__acosh_kernel, __bfloat16> = __fit<4, 0>{
  {{-0x1.ff07f4p-2F, 0x1.53d3f6p-2F, -0x1.1a0cf4p-2F, 0x1.a9629ep-3F}},
  {}};

template <>
inline constexpr auto __fit_v<__atanh_kernel, __binary16> = __fit<6, 0>{
  {{-0x1.fffe4ep-2F, 0x1.553afcp-2F, -0x1.ffb6dap-3F, 0x1.a25292p-3F, -0x1.708d32p-3F, 0x1.d42cd8p-4F}},
  {}};

template <>
inline constexpr auto __fit_v<__atanh_kernel, __bfloat16> = __fit<4, 0>{
  {{-0x1.ff0152p-2F, 0x1.5514ap-2F, -0x1.210d0ap-2F, 0x1.c1fbb8p-3F}},
  {}};

template <>
inline constexpr auto __fit_v<__sin_kernel, __binary16> = __fit<6, 0>{
  {{-0x1.555498p-3F, 0x1.10bbb6p-7F, -0x1.6fee4ap-13F, -0x1.4561e8p-16F, 0x1.3dd752p-17F, -0x1.8efe9cp-20F}},
  {}};

template <>
inline constexpr auto __fit_v<__sin_kernel, __bfloat16> = __fit<4, 0>{
  {{-0x1.555636p-3F, 0x1.112ffep-7F, -0x1.a4cbc4p-13F, 0x1.9c20aap-19F}},
  {}};

template <>
inline constexpr auto __fit_v<__cos_kernel, __binary16> = __fit<4, 0>{
  {{-0x1.555584p-3F, 0x1.1115bp-7F, -0x1.a08706p-13F, 0x1.6c554ep-19F}},
  {}};

template <>
inline constexpr auto __fit_v<__cos_kernel, __bfloat16> = __fit<3, 0>{
  {{-0x1.55545ap-3F, 0x1.10bcf6p-7F, -0x1.8ac69p-13F}},
  {}};

template <>
inline constexpr auto __fit_v<__tan_kernel, __binary16> = __fit<5, 1>{
  {{0x1.5555fep-2F, 0x1.10e90cp-3F, 0x1.c10b44p-5F, 0x1.255fdap-6F, 0x1.0a1ffcp-6F}},
  {{0x1.25p-5F, 0x1.252002p-5F}}};

template <>
inline constexpr auto __fit_v<__tan_kernel, __bfloat16> = __fit<5, 0>{
  {{0x1.555a18p-2F, 0x1.10664p-3F, 0x1.c6b9f2p-5F, 0x1.2776d2p-6F, 0x1.eb5868p-7F}},
  {}};

template <>
inline constexpr auto __fit_v<__asin_kernel, __binary16> = __fit<4, 0>{
  {{0x1.553f48p-3F, 0x1.37c024p-4F, 0x1.22571cp-5F, 0x1.e3e7fcp-5F}},
  {}};

template <>
inline constexpr auto __fit_v<__asin_kernel, __bfloat16> = __fit<2, 0>{
  {{0x1.54ecap-3F, 0x1.60a38p-4F}},
  {}};

template <>
inline constexpr auto __fit_v<__acos_kernel, __binary16> = __fit<5, 1>{
  {{0x1.54b12p-3F, 0x1.640538p-4F, -0x1.8492b8p-4F, 0x1.5e2218p-1F, -0x1.0c1caep+0F}},
  {{-0x1.2cp-18F, 0x1.922002p+0F}}};

template <>
inline constexpr auto __fit_v<__acos_kernel, __bfloat16> = __fit<3, 0>{
  {{0x1.563494p-3F, 0x1.053ca4p-4F, 0x1.b1d4dp-4F}},
  {}};

template <>
inline constexpr auto __fit_v<__atan_kernel, __binary16> = __fit<6, 2>{
  {{-0x1.554a26p-2F, 0x1.97cda4p-3F, -0x1.173f48p-3F, 0x1.647ed8p-4F, -0x1.47fc9p-5F, 0x1.2434dap-7F}},
  {{0x1.f58p-5F, 0x1.f4dffap-5F}, {0x1.9b8p+2F, 0x1.6aa002p+0F}}};

template <>
inline constexpr auto __fit_v<__atan_kernel, __bfloat16> = __fit<4, 0>{
  {{-0x1.5643ap-2F, 0x1.a23e52p-3F, -0x1.0ae66ap-3F, 0x1.7b2dc8p-5F}},
  {}};

template <>
inline constexpr auto __fit_v<__cbrt_kernel, __binary16> = __fit<4, 0>{
  {{0x1.55553p-1F, 0x1.1c799p-1F, 0x1.fda90cp-2F, 0x1.cdf864p-2F}},
  {}};

template <>
inline constexpr auto __fit_v<__cbrt_kernel, __bfloat16> = __fit<3, 0>{
  {{0x1.558baap-1F, 0x1.206798p-1F, 0x1.cec4p-2F}},
  {}};

template <>
inline constexpr auto __fit_v<__erf_kernel, __binary16> = __fit<9, 0>{
  {{0x1.06ebap-3F, -0x1.81261p-2F, 0x1.cdfe1cp-4F, -0x1.b5dcecp-6F, 0x1.4adf48p-8F, -0x1.85385ep-11F,
    0x1.49ae02p-14F, -0x1.5bf234p-18F, 0x1.4f5322p-23F}},
  {}};

template <>
inline constexpr auto __fit_v<__erf_kernel, __bfloat16> = __fit<7, 0>{
  {{0x1.06eb9ep-3F, -0x1.8101dcp-2F, 0x1.cb0586p-4F, -0x1.a0b4ccp-6F, 0x1.0cfebap-8F, -0x1.aa897p-12F,
    0x1.2e2134p-16F}},
  {}};

template <>
inline constexpr auto __fit_v<__erfc_kernel, __binary16> = __fit<9, 2>{
  {{-0x1.a0be64p+0F, -0x1.d643eep-1F, -0x1.2f5704p-3F, 0x1.c05424p-6F, 0x1.b8e506p-12F, -0x1.3e32f6p-9F,
    0x1.c9df1ap-11F, -0x1.3aba7cp-13F, 0x1.63e034p-17F}},
  {{0x1.c5cp-13F, 0x1.ffdffep-1F}, {-0x1.c5cp-12F, 0x1.002002p+0F}}};

template <>
inline constexpr auto __fit_v<__erfc_kernel, __bfloat16> = __fit<9, 0>{
  {{-0x1.a0cf4p+0F, -0x1.d575f8p-1F, -0x1.3863bep-3F, 0x1.177a68p-5F, -0x1.644528p-8F, 0x1.2de054p-11F,
    -0x1.37c354p-15F, 0x1.50b902p-20F, -0x1.015ea8p-26F}},
  {}};

template <>
inline constexpr auto __fit_v<__tgamma_kernel, __binary16> = __fit<11, 2>{
  {{0x1.b92ab6p-1F, 0x1.4473aep+1F, 0x1.24e22cp-3F, 0x1.b05d2cp-1F, 0x1.33582ap-4F, 0x1.096f9ep-1F, 0x1.d8bd38p-7F,
    0x1.5bf6b4p-2F, 0x1.9571b4p-3F, 0x1.cebf6cp-2F, -0x1.47ab6ep-2F}},
  {{0x1.3fp-15F, 0x1.9adffep+14F}, {0x1.308p-9F, 0x1.addffep+8F}}};

template <>
inline constexpr auto __fit_v<__tgamma_kernel, __bfloat16> = __fit<14, 0>{
  {{0x1.b92cb8p-1F, 0x1.446daap+1F, 0x1.1dbb2ep-3F, 0x1.bcf30ap-1F, 0x1.003278p-3F, 0x1.7400a6p-12F, 0x1.528e3ap-3F,
    0x1.0eeb36p+2F, -0x1.2e61b8p+2F, -0x1.4ab3dep+3F, 0x1.672cd2p+4F, 0x1.a4c69ap+1F, -0x1.f3b682p+4F,
    0x1.2a503cp+4F}},
  {}};

template <>
inline constexpr auto __fit_v<__lgamma_kernel, __binary16> = __fit<8, 3>{
  {{0x1.992de8p-2F, -0x1.8bbd76p-2F, 0x1.0086a4p-3F, -0x1.132296p-3F, 0x1.49d9b2p-4F, -0x1.597b38p-4F,
    0x1.35f654p-4F, -0x1.277b82p-4F}},
  {{0x1.198p-12F, 0x1.072002p+3F}, {-0x1.47cp-14F, 0x1.2ea002p+3F}, {-0x1.c4cp+5F, -0x1.5b2002p+7F}}};

template <>
inline constexpr auto __fit_v<__lgamma_kernel, __bfloat16> = __fit<6, 1>{
  {{0x1.992e3ap-2F, -0x1.8bb9ecp-2F, 0x1.0040f8p-3F, -0x1.158e9ep-3F, 0x1.6886dap-4F, -0x1.3e26ecp-4F}},
  {{0x1p+1F, 0x0p+0F}}};

template <>
inline constexpr auto __fit_v<__sinpi_kernel, __binary16> = __fit<4, 0>{
  {{0x1.921fb4p+1F, -0x1.4abb2ep+2F, 0x1.461b56p+1F, -0x1.24db3ap-1F}},
  {}};

template <>
inline constexpr auto __fit_v<__sinpi_kernel, __bfloat16> = __fit<4, 0>{
  {{0x1.921f62p+1F, -0x1.4ab716p+2F, 0x1.464eb4p+1F, -0x1.28ccfcp-1F}},
  {}};

template <>
inline constexpr auto __fit_v<__cospi_kernel, __binary16> = __fit<5, 0>{
  {{0x1.921fb2p+1F, -0x1.4abd04p+2F, 0x1.46958cp+1F, -0x1.3621ccp-1F, 0x1.7301aap-4F}},
  {}};

template <>
inline constexpr auto __fit_v<__cospi_kernel, __bfloat16> = __fit<4, 0>{
  {{0x1.920a64p+1F, -0x1.496b24p+2F, 0x1.30de7ep+1F, -0x1.73821cp-3F}},
  {}};

template <>
inline constexpr auto __fit_v<__tanpi_kernel, __binary16> = __fit<6, 1>{
  {{0x1.921fb6p+1F, 0x1.4ac846p+3F, 0x1.44090ep+5F, 0x1.6bb5a4p+7F, 0x1.51c1f4p+7F, 0x1.d5993p+12F}},
  {{0x1.fc8p-14F, 0x1.8f5ffep-12F}}};

template <>
inline constexpr auto __fit_v<__tanpi_kernel, __bfloat16> = __fit<5, 0>{
  {{0x1.921fb4p+1F, 0x1.4b2d86p+3F, 0x1.36dc66p+5F, 0x1.de712ep+7F, 0x1.114cecp+3F}},
  {}};

template <>
inline constexpr auto __fit_v<__asinpi_kernel, __binary16> = __fit<5, 0>{
  {{0x1.45f304p-2F, 0x1.b2a22p-5F, 0x1.874cb6p-6F, 0x1.bd6f8p-7F, 0x1.c62982p-7F}},
  {}};

template <>
inline constexpr auto __fit_v<__asinpi_kernel, __bfloat16> = __fit<4, 0>{
  {{0x1.45f29p-2F, 0x1.b3635ap-5F, 0x1.69ea32p-6F, 0x1.64d56ap-6F}},
  {}};

template <>
inline constexpr auto __fit_v<__acospi_kernel, __binary16> = __fit<5, 0>{
  {{0x1.45f3p-2F, 0x1.b22478p-5F, 0x1.9e7624p-6F, 0x1.eb6512p-9F, 0x1.1d6a3ep-5F}},
  {}};

template <>
inline constexpr auto __fit_v<__acospi_kernel, __bfloat16> = __fit<3, 0>{
  {{0x1.45fb1ep-2F, 0x1.a5b8d4p-5F, 0x1.178bfp-5F}},
  {}};

template <>
inline constexpr auto __fit_v<__atanpi_kernel, __binary16> = __fit<7, 0>{
  {{0x1.45f306p-2F, -0x1.b28d14p-4F, 0x1.03baf6p-4F, -0x1.64aafep-5F, 0x1.ca8f6p-6F, -0x1.aa6166p-7F, 0x1.8087cp-9F}},
  {}};

template <>
inline constexpr auto __fit_v<__atanpi_kernel, __bfloat16> = __fit<5, 0>{
  {{0x1.45f2eap-2F, -0x1.b24d8p-4F, 0x1.fb7f0ep-5F, -0x1.1d6652p-5F, 0x1.5e5676p-7F}},
  {}};

template <>
inline constexpr auto __fit_v<__exp10_kernel, __binary16> = __fit<5, 0>{
  {{0x1.26bb16p+1F, 0x1.535174p+1F, 0x1.0472bp+1F, 0x1.2d326cp+0F, 0x1.165478p-1F}},
  {}};

template <>
inline constexpr auto __fit_v<__exp10_kernel, __bfloat16> = __fit<2, 0>{
  {{0x1.ff4eap-1F, 0x1.51adecp-16F}},
  {}};

template <>
inline constexpr auto __fit_v<__exp2m1_kernel, __binary16> = __fit<6, 1>{
  {{0x1.62e43p-1F, 0x1.ebfa8p-3F, 0x1.c6a3dep-5F, 0x1.3bfc6p-7F, 0x1.6bf34ep-10F, 0x1.17efc6p-13F}},
  {{0x1.cf4p-13F, 0x1.412002p-13F}}};

template <>
inline constexpr auto __fit_v<__exp2m1_kernel, __bfloat16> = __fit<4, 0>{
  {{0x1.62e43ep-1F, 0x1.ec0ac4p-3F, 0x1.c8697ep-5F, 0x1.33791cp-7F}},
  {}};

template <>
inline constexpr auto __fit_v<__exp10m1_kernel, __binary16> = __fit<5, 1>{
  {{0x1.26bb1ap+1F, 0x1.5351fp+1F, 0x1.0471fcp+1F, 0x1.2cd114p+0F, 0x1.0fb142p-1F}},
  {{0x1.4e8p-15F, 0x1.812002p-14F}}};

template <>
inline constexpr auto __fit_v<__exp10m1_kernel, __bfloat16> = __fit<5, 0>{
  {{0x1.26bb6ap+1F, 0x1.536a3cp+1F, 0x1.03ba6cp+1F, 0x1.19d54ep+0F, 0x1.006fcp+0F}},
  {}};

template <>
inline constexpr auto __fit_v<__log2p1_kernel, __binary16> = __fit<8, 0>{
  {{0x1.715476p+0F, -0x1.71543ep-1F, 0x1.ec7ccp-2F, -0x1.7192bcp-2F, 0x1.239ebp-2F, -0x1.df5956p-3F, 0x1.05f39p-2F,
    -0x1.e8168cp-3F}},
  {}};

template <>
inline constexpr auto __fit_v<__log2p1_kernel, __bfloat16> = __fit<6, 0>{
  {{0x1.71548ap+0F, -0x1.715a7cp-1F, 0x1.eb99e6p-2F, -0x1.6e5832p-2F, 0x1.449396p-2F, -0x1.1c820cp-2F}},
  {}};

template <>
inline constexpr auto __fit_v<__log10p1_kernel, __binary16> = __fit<8, 3>{
  {{0x1.bcb7aep-2F, -0x1.bcb618p-3F, 0x1.287c72p-3F, -0x1.bd4b4cp-4F, 0x1.648e9cp-4F, -0x1.272f4p-4F, 0x1.f98488p-5F,
    -0x1.4ceb98p-5F}},
  {{0x1.f48p-12F, 0x1.b2a002p-13F}, {0x1.f44p+6F, 0x1.0cdffep+1F}, {-0x1.49p-9F, -0x1.1e2002p-10F}}};

template <>
inline constexpr auto __fit_v<__log10p1_kernel, __bfloat16> = __fit<6, 0>{
  {{0x1.bcb7bp-2F, -0x1.bcabbep-3F, 0x1.287478p-3F, -0x1.d134c2p-4F, 0x1.830f0cp-4F, -0x1.29b41ep-5F}},
  {}};
} // namespace cuda::__xfp::__math
// clang-format on

#endif // _XFP_MATH_FITS_H
