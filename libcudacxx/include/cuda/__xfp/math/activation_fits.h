// Generated from libcudacxx/codegen/math/activation_fits.cpp by generate_math.py.
// As fits.h, for the activations.

#ifndef _XFP_MATH_ACTIVATION_FITS_H
#define _XFP_MATH_ACTIVATION_FITS_H

#include <cuda/__xfp/math/fits.h>
#include <cuda/__xfp/math/kernels/activations.h>

// clang-format off
namespace cuda::__xfp::__math
{

template <>
inline constexpr auto __fit_v<__sigmoid_kernel, __binary16> = __fit<3, 1>{
  {{-0x1.715484p+0F, 0x1.80233ep-22F, -0x1.04e43cp-25F}},
  {{-0x1.8e4p-3F, 0x1.ce6002p-2F}}};

template <>
inline constexpr auto __fit_v<__sigmoid_kernel, __bfloat16> = __fit<3, 0>{
  {{-0x1.715418p-1F, -0x1.89dc98p-23F, 0x1.15e8dp-29F}},
  {}};

template <>
inline constexpr auto __fit_v<__silu_kernel, __binary16> = __fit<3, 4>{
  {{-0x1.715462p+0F, -0x1.1418c8p-22F, 0x1.6f6eecp-27F}},
  {{0x1.efcp-8F, 0x1.f1a002p-9F}, {-0x1.efcp-8F, -0x1.eddffep-9F}, {-0x1.b64p-2F, -0x1.59dffap-3F},
   {-0x1.5ccp+1F, -0x1.575ffep-3F}}};

template <>
inline constexpr auto __fit_v<__silu_kernel, __bfloat16> = __fit<2, 0>{
  {{-0x1.71547ep-1F, 0x1.5b4f32p-27F}},
  {}};

template <>
inline constexpr auto __fit_v<__gelu_kernel, __binary16> = __fit<9, 6>{
  {{-0x1.26ae78p+0F, -0x1.d648aap-2F, -0x1.acd9c6p-5F, 0x1.c1cd7cp-8F, 0x1.cf0454p-16F, -0x1.1d5caap-12F,
    0x1.1976b2p-14F, -0x1.05c3dep-17F, 0x1.9027b4p-22F}},
  {{0x1.954p-12F, 0x1.955ffep-13F}, {0x1.5fp-10F, 0x1.5f5ffep-11F}, {0x1.664p-7F, 0x1.696002p-8F},
   {-0x1.954p-12F, -0x1.952002p-13F}, {-0x1.5fp-10F, -0x1.5ea002p-11F}, {-0x1.664p-7F, -0x1.631ffep-8F}}};

template <>
inline constexpr auto __fit_v<__gelu_kernel, __bfloat16> = __fit<9, 0>{
  {{-0x1.26b0d2p-1F, -0x1.d5ed52p-3F, -0x1.b677p-6F, 0x1.11ef8ap-8F, -0x1.e382f6p-12F, 0x1.182c76p-15F,
    -0x1.832756p-20F, 0x1.094f0cp-25F, -0x1.9e207cp-33F}},
  {}};

template <>
inline constexpr auto __fit_v<__gelu_tanh_kernel, __binary16> = __fit<6, 9>{
  {{-0x1.26aedcp+1F, -0x1.a5a3fep-4F, -0x1.63afeep-20F, 0x1.9ff306p-23F, -0x1.98186cp-27F, 0x1.1915dap-32F}},
  {{0x1.954p-12F, 0x1.955ffep-13F}, {0x1.5fp-10F, 0x1.5f5ffep-11F}, {0x1.c8p-6F, 0x1.d21ffep-7F},
   {0x1.7c4p-4F, 0x1.985ffep-5F}, {-0x1.954p-12F, -0x1.952002p-13F}, {-0x1.5fp-10F, -0x1.5ea002p-11F},
   {-0x1.c8p-6F, -0x1.bde002p-7F}, {-0x1.7c4p-4F, -0x1.602002p-5F}, {-0x1.ff8p-3F, -0x1.9aa002p-4F}}};

template <>
inline constexpr auto __fit_v<__gelu_tanh_kernel, __bfloat16> = __fit<2, 0>{
  {{-0x1.26aec2p+0F, -0x1.a5a7ep-5F}},
  {}};

template <>
inline constexpr auto __fit_v<__softplus_kernel, __binary16> = __fit<10, 7>{
  {{0x1.000004p+0F, -0x1.000e04p-1F, 0x1.5725c8p-2F, -0x1.0bfb96p-2F, 0x1.ecf78cp-3F, -0x1.fb00ecp-3F,
    0x1.d8ff48p-3F, -0x1.40e098p-3F, 0x1.0624aep-4F, -0x1.7b35cp-7F}},
  {{0x1.efp-10F, 0x1.635ffep-1F}, {0x1.db8p-6F, 0x1.6a5ffep-1F}, {-0x1.0bcp-14F, 0x1.62e002p-1F},
   {-0x1.0cp-14F, 0x1.62dffep-1F}, {-0x1.0c4p-14F, 0x1.62dffep-1F}, {-0x1.0c8p-14F, 0x1.62dffep-1F},
   {-0x1.088p-9F, 0x1.626002p-1F}}};

template <>
inline constexpr auto __fit_v<__softplus_kernel, __bfloat16> = __fit<6, 0>{
  {{0x1.00006p+0F, -0x1.0048c6p-1F, 0x1.5427d2p-2F, -0x1.cc5884p-3F, 0x1.d4d7a4p-4F, -0x1.cd91aap-6F}},
  {}};
} // namespace cuda::__xfp::__math
// clang-format on

#endif // _XFP_MATH_ACTIVATION_FITS_H
