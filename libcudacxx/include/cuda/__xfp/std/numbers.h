// cuda::std::numbers for the core formats, and for the standard types where stock lacks the header.

#ifndef _XFP_STD_NUMBERS_H
#define _XFP_STD_NUMBERS_H

#include <cuda/std/type_traits>

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/base/numbers.h>
#include <cuda/__xfp/format/round.h>
#include <cuda/__xfp/types/storage.h>

// clang-format off
#define _XFP_FOR_EACH_CONSTANT(_Do, _Tp)                        \
  _Do(e,          2.718281828459045235360287471352662498, _Tp) \
  _Do(log2e,      1.442695040888963407359924681001892137, _Tp) \
  _Do(log10e,     0.434294481903251827651128918916605082, _Tp) \
  _Do(pi,         3.141592653589793238462643383279502884, _Tp) \
  _Do(inv_pi,     0.318309886183790671537767526745028724, _Tp) \
  _Do(inv_sqrtpi, 0.564189583547756286948079451560772586, _Tp) \
  _Do(ln2,        0.693147180559945309417232121458176568, _Tp) \
  _Do(ln10,       2.302585092994045684017991454684364208, _Tp) \
  _Do(sqrt2,      1.414213562373095048801688724209698079, _Tp) \
  _Do(sqrt3,      1.732050807568877293527446341505872367, _Tp) \
  _Do(inv_sqrt3,  0.577350269189625764509148780501957456, _Tp) \
  _Do(egamma,     0.577215664901532860606512090082402431, _Tp) \
  _Do(phi,        1.618033988749894848204586834365638118, _Tp)
// clang-format on

_XFP_BEGIN_NAMESPACE_STD

namespace numbers
{
#if !_XFP_BASE_HAS_NUMBERS()
#  define _XFP_DEFINE_PRIMARY(_Name, _Value, _Tp)                                                        \
    template <class _Tp>                                                                                 \
    inline constexpr _Tp _Name##_v = static_cast<enable_if_t<is_floating_point_v<_Tp>, _Tp>>(_Value##L); \
    inline constexpr double _Name  = _Value;
_XFP_FOR_EACH_CONSTANT(_XFP_DEFINE_PRIMARY, _Tp)
#  undef _XFP_DEFINE_PRIMARY
#endif // !_XFP_BASE_HAS_NUMBERS()

// No constant is so near a tie that going through double matters.
#define _XFP_ROUNDED(_Tp, _Value) ::cuda::__xfp::__round<_Tp>(::cuda::__xfp::__decompose(_Value))

#define _XFP_DEFINE_PORTABLE(_Name, _Value, _Tp) \
  template <class _Fmt>                          \
  _XFP_GLOBAL_CONSTANT _Tp _Name##_v<_Tp> = _XFP_ROUNDED(_Tp, _Value);
#define _XFP_DEFINE_TOOLKIT(_Name, _Value, _Tp) \
  template <>                                   \
  _XFP_GLOBAL_CONSTANT _Tp _Name##_v<_Tp> = _XFP_ROUNDED(_Tp, _Value);
#define _XFP_DEFINE_BUILTIN(_Name, _Value, _Tp) \
  template <>                                   \
  inline constexpr _Tp _Name##_v<_Tp> =         \
    __builtin_bit_cast(_Tp, _XFP_ROUNDED(::cuda::__xfp::__encoded<::cuda::__xfp::__format_of_t<_Tp>>, _Value).__bits);

_XFP_FOR_EACH_CONSTANT(_XFP_DEFINE_PORTABLE, ::cuda::__xfp::__basic_float<_Fmt>)

// NOLINTBEGIN(misc-definitions-in-headers): nvcc allows no inline __device__ variable, and links these without it.
#if _XFP_HAS_NVFP16() && !_XFP_BASE_HAS_NVFP16_NUMBERS()
_XFP_FOR_EACH_CONSTANT(_XFP_DEFINE_TOOLKIT, ::__half)
#endif // __half
#if _XFP_HAS_NVBF16() && !_XFP_BASE_HAS_NVBF16_NUMBERS()
_XFP_FOR_EACH_CONSTANT(_XFP_DEFINE_TOOLKIT, ::__nv_bfloat16)
#endif // __nv_bfloat16
#if _XFP_HAS_NVFP8()
_XFP_FOR_EACH_CONSTANT(_XFP_DEFINE_TOOLKIT, ::__nv_fp8_e4m3)
_XFP_FOR_EACH_CONSTANT(_XFP_DEFINE_TOOLKIT, ::__nv_fp8_e5m2)
#endif // _XFP_HAS_NVFP8()
// NOLINTEND(misc-definitions-in-headers)

#define _XFP_DEFINE_ALL_BUILTIN(_Tp, _Fmt) _XFP_FOR_EACH_CONSTANT(_XFP_DEFINE_BUILTIN, _Tp)
#if _XFP_CAN_COMPILE_BUILTINS()
_XFP_FOR_EACH_BUILTIN_TYPE(_XFP_DEFINE_ALL_BUILTIN)
#endif // _XFP_CAN_COMPILE_BUILTINS()

#undef _XFP_DEFINE_ALL_BUILTIN
#undef _XFP_DEFINE_BUILTIN
#undef _XFP_DEFINE_TOOLKIT
#undef _XFP_DEFINE_PORTABLE
#undef _XFP_ROUNDED
#undef _XFP_FOR_EACH_CONSTANT
} // namespace numbers

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_NUMBERS_H
