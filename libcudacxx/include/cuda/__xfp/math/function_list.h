// The list of math functions. Their overloads, argument-dependent lookup and the generator of the fits all read it.
//
// Each row is _Do(name, operands, needs, kind), and __math::name is its implementation.
//
//   needs   __storage     every format has the function
//           __arithmetic  only half, bf16, e4m3 and e5m2 have it
//
//   kind    __libm        in cuda::std. Mixed operands meet in a standard type, and go to the C library.
//           __std         in cuda::std. Mixed operands, if there can be any, go to __math::name too.
//           __c23         in cuda::std, where the base lacks it. __math::name serves float and double too.
//           __cuda        in cuda::, for operands of one small type.

#ifndef _XFP_MATH_FUNCTION_LIST_H
#define _XFP_MATH_FUNCTION_LIST_H

#include <cuda/__xfp/base/config.h>

// clang-format off

// Each has a kernel in kernels/, for which generate_math.py fits a polynomial.
#define _XFP_FOR_EACH_FITTED_FUNCTION(_Do) \
  _Do(exp,     1, __arithmetic, __std)     \
  _Do(exp2,    1, __arithmetic, __std)     \
  _Do(expm1,   1, __arithmetic, __std)     \
  _Do(sinh,    1, __arithmetic, __std)     \
  _Do(cosh,    1, __arithmetic, __std)     \
  _Do(tanh,    1, __arithmetic, __std)     \
  _Do(log,     1, __arithmetic, __std)     \
  _Do(log2,    1, __arithmetic, __std)     \
  _Do(log10,   1, __arithmetic, __std)     \
  _Do(log1p,   1, __arithmetic, __std)     \
  _Do(asinh,   1, __arithmetic, __std)     \
  _Do(acosh,   1, __arithmetic, __std)     \
  _Do(atanh,   1, __arithmetic, __std)     \
  _Do(sin,     1, __arithmetic, __std)     \
  _Do(cos,     1, __arithmetic, __std)     \
  _Do(tan,     1, __arithmetic, __std)     \
  _Do(asin,    1, __arithmetic, __std)     \
  _Do(acos,    1, __arithmetic, __std)     \
  _Do(atan,    1, __arithmetic, __std)     \
  _Do(cbrt,    1, __arithmetic, __std)     \
  _Do(erf,     1, __arithmetic, __std)     \
  _Do(erfc,    1, __arithmetic, __std)     \
  _Do(tgamma,  1, __arithmetic, __std)     \
  _Do(lgamma,  1, __arithmetic, __std)     \
  _Do(sinpi,   1, __arithmetic, __cuda)    \
  _Do(cospi,   1, __arithmetic, __cuda)    \
  _Do(tanpi,   1, __arithmetic, __cuda)    \
  _Do(asinpi,  1, __arithmetic, __cuda)    \
  _Do(acospi,  1, __arithmetic, __cuda)    \
  _Do(atanpi,  1, __arithmetic, __cuda)    \
  _Do(exp10,   1, __arithmetic, __cuda)    \
  _Do(exp2m1,  1, __arithmetic, __cuda)    \
  _Do(exp10m1, 1, __arithmetic, __cuda)    \
  _Do(log2p1,  1, __arithmetic, __cuda)    \
  _Do(log10p1, 1, __arithmetic, __cuda)

#define _XFP_FOR_EACH_TRANSCENDENTAL_FUNCTION(_Do) \
  _XFP_FOR_EACH_FITTED_FUNCTION(_Do)               \
  _Do(sqrt,    1, __arithmetic, __std)             \
  _Do(rsqrt,   1, __arithmetic, __cuda)            \
  _Do(pow,     2, __arithmetic, __libm)            \
  _Do(atan2,   2, __arithmetic, __libm)            \
  _Do(atan2pi, 2, __arithmetic, __cuda)            \
  _Do(hypot,   2, __arithmetic, __libm)            \
  _Do(hypot,   3, __arithmetic, __std)

#define _XFP_FOR_EACH_EXACT_FUNCTION(_Do) \
  _Do(ceil,      1, __arithmetic, __std)  \
  _Do(floor,     1, __arithmetic, __std)  \
  _Do(trunc,     1, __arithmetic, __std)  \
  _Do(round,     1, __arithmetic, __std)  \
  _Do(nearbyint, 1, __arithmetic, __std)  \
  _Do(rint,      1, __arithmetic, __std)  \
  _Do(fmod,      2, __arithmetic, __libm) \
  _Do(remainder, 2, __arithmetic, __libm) \
  _Do(fdim,      2, __arithmetic, __libm) \
  _Do(fma,       3, __arithmetic, __libm) \
  _Do(logb,      1, __storage,    __std)  \
  _Do(nextafter, 2, __storage,    __libm) \
  _Do(nextup,    1, __storage,    __c23)  \
  _Do(nextdown,  1, __storage,    __c23)

#define _XFP_FOR_EACH_LERP_FUNCTION(_Do) \
  _Do(lerp, 3, __arithmetic, __std)

#define _XFP_FOR_EACH_MIN_MAX_FUNCTION(_Do) \
  _Do(fmin,         2, __storage, __libm)   \
  _Do(fmax,         2, __storage, __libm)   \
  _Do(fminimum,     2, __storage, __c23)    \
  _Do(fmaximum,     2, __storage, __c23)    \
  _Do(fminimum_num, 2, __storage, __c23)    \
  _Do(fmaximum_num, 2, __storage, __c23)

#define _XFP_FOR_EACH_SIGN_FUNCTION(_Do) \
  _Do(abs,      1, __storage, __std)     \
  _Do(fabs,     1, __storage, __std)     \
  _Do(copysign, 2, __storage, __libm)

// These return bool, but for fpclassify's int.
#define _XFP_FOR_EACH_CLASSIFYING_FUNCTION(_Do) \
  _Do(fpclassify,     1, __storage, __std)      \
  _Do(isfinite,       1, __storage, __std)      \
  _Do(isinf,          1, __storage, __std)      \
  _Do(isnan,          1, __storage, __std)      \
  _Do(isnormal,       1, __storage, __std)      \
  _Do(signbit,        1, __storage, __std)      \
  _Do(isgreater,      2, __storage, __std)      \
  _Do(isgreaterequal, 2, __storage, __std)      \
  _Do(isless,         2, __storage, __std)      \
  _Do(islessequal,    2, __storage, __std)      \
  _Do(islessgreater,  2, __storage, __std)      \
  _Do(isunordered,    2, __storage, __std)

#define _XFP_FOR_EACH_INTEGER_VALUED_FUNCTION(_Do) \
  _Do(lround,  1, __arithmetic, __std)             \
  _Do(llround, 1, __arithmetic, __std)             \
  _Do(lrint,   1, __arithmetic, __std)             \
  _Do(llrint,  1, __arithmetic, __std)             \
  _Do(ilogb,   1, __storage,    __std)

// After their operands these take an integer, a pointer or a direction, so std/cmath/exact.h declares each by itself.
#define _XFP_FOR_EACH_FUNCTION_WITH_EXTRA(_Do) \
  _Do(frexp,      1, __arithmetic, __std)      \
  _Do(ldexp,      1, __arithmetic, __std)      \
  _Do(scalbn,     1, __arithmetic, __std)      \
  _Do(scalbln,    1, __arithmetic, __std)      \
  _Do(modf,       1, __arithmetic, __std)      \
  _Do(nexttoward, 1, __storage,    __std)      \
  _Do(remquo,     2, __arithmetic, __libm)

// The functions whose operands and result all have one type.
#define _XFP_FOR_EACH_LANEWISE_FUNCTION(_Do) \
  _XFP_FOR_EACH_TRANSCENDENTAL_FUNCTION(_Do) \
  _XFP_FOR_EACH_EXACT_FUNCTION(_Do)          \
  _XFP_FOR_EACH_LERP_FUNCTION(_Do)           \
  _XFP_FOR_EACH_MIN_MAX_FUNCTION(_Do)        \
  _XFP_FOR_EACH_SIGN_FUNCTION(_Do)

#define _XFP_FOR_EACH_MATH_FUNCTION(_Do)     \
  _XFP_FOR_EACH_LANEWISE_FUNCTION(_Do)       \
  _XFP_FOR_EACH_CLASSIFYING_FUNCTION(_Do)    \
  _XFP_FOR_EACH_INTEGER_VALUED_FUNCTION(_Do) \
  _XFP_FOR_EACH_FUNCTION_WITH_EXTRA(_Do)

// In <cuda/fp_pack> alone. Many programs have functions of these names, so argument-dependent lookup does not find them.
// Each is fitted for the small types, and has a version for float in float/activations.h.
#define _XFP_FOR_EACH_ACTIVATION(_Do)     \
  _Do(sigmoid,   1, __arithmetic, __cuda) \
  _Do(silu,      1, __arithmetic, __cuda) \
  _Do(gelu,      1, __arithmetic, __cuda) \
  _Do(gelu_tanh, 1, __arithmetic, __cuda) \
  _Do(softplus,  1, __arithmetic, __cuda)

// Of the functions above, those that have a version in float/ for packs of float. The rest call stock's for each lane.
#define _XFP_FOR_EACH_FUNCTION_OF_FLOAT(_Do) \
  _Do(exp) _Do(exp2) _Do(log) _Do(log2) _Do(tanh) _Do(erf) _Do(sin) _Do(cos) _Do(sqrt) _Do(rsqrt)

// The namespace in which to call a function of each kind, and the one in which to declare its overloads.
#define _XFP_NAMESPACE_OF(_Kind)       _XFP_HOME_OF##_Kind(::cuda::std, ::cuda)
#define _XFP_BEGIN_NAMESPACE_OF(_Kind) _XFP_HOME_OF##_Kind(_XFP_BEGIN_NAMESPACE_STD, namespace __xfp_cuda_math {)
#define _XFP_END_NAMESPACE_OF(_Kind)   _XFP_HOME_OF##_Kind(_XFP_END_NAMESPACE_STD, })

#define _XFP_HOME_OF__libm(_Std, _Cuda) _Std
#define _XFP_HOME_OF__std(_Std, _Cuda)  _Std
#define _XFP_HOME_OF__c23(_Std, _Cuda)  _Std
#define _XFP_HOME_OF__cuda(_Std, _Cuda) _Cuda

// clang-format on

// The toolkit has global functions named rsqrt, sinpi, cospi and exp10. Declared in cuda::, ours would hide them from
// code in that namespace. Through this directive, cuda::rsqrt finds ours, and a plain rsqrt there finds both.
namespace __xfp_cuda_math
{
}

namespace cuda
{
using namespace ::__xfp_cuda_math;
} // namespace cuda

#endif // _XFP_MATH_FUNCTION_LIST_H
