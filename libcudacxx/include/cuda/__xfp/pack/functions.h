// Which math functions have a packed version on this target. The others go lane by lane, and need no entry here.

#ifndef _XFP_PACK_FUNCTIONS_H
#define _XFP_PACK_FUNCTIONS_H

#include <cuda/__xfp/math/function_list.h>
#include <cuda/__xfp/pack/arithmetic.h>
#include <cuda/__xfp/pack/float_functions.h>
#include <cuda/__xfp/pack/kernels.h>
#include <cuda/__xfp/pack/min_max.h>
#include <cuda/__xfp/pack/sign.h>

namespace cuda::__xfp
{
// A tag for each function.
#define _XFP_DECLARE_TAG(_Name, _Arity, _Needs, _Kind) struct __##_Name##_function;
_XFP_FOR_EACH_MATH_FUNCTION(_XFP_DECLARE_TAG)
#undef _XFP_DECLARE_TAG

// Where __exists is true, __evaluate gives each lane the bits of the scalar function, outside constant expressions.
template <class _Function, class _Fmt>
struct __packed
{
  static constexpr bool __exists = false;
};

#define _XFP_PACKED(_Name, _Exists, ...)                                                     \
  template <class _Fmt>                                                                      \
  struct __packed<__##_Name##_function, _Fmt>                                                \
  {                                                                                          \
    static constexpr bool __exists = _Exists;                                                \
                                                                                             \
    template <class... _Packs>                                                               \
    [[nodiscard]] _XFP_PACK_API static auto __evaluate(const _Packs&... __operands) noexcept \
    {                                                                                        \
      return __xfp::__VA_ARGS__(__operands...);                                              \
    }                                                                                        \
  };

_XFP_PACKED(abs, true, __abs_pack)
_XFP_PACKED(fabs, true, __abs_pack)
_XFP_PACKED(copysign, true, __copysign_pack)
_XFP_PACKED(fma,
            (__target_is_gpu ? _Fmt::__has_arithmetic : _XFP_HAS_HOST_VECTORS() && _Fmt::__width == 32),
            __fma_pack)

// For float, fmin and fmax are the base's, which may order the zeros differently.
_XFP_PACKED(fmin, _Fmt::__width < 32, __extremum_pack<__extreme::__minimum, __nan_rule::__prefer_number>)
_XFP_PACKED(fmax, _Fmt::__width < 32, __extremum_pack<__extreme::__maximum, __nan_rule::__prefer_number>)
_XFP_PACKED(fminimum_num, true, __extremum_pack<__extreme::__minimum, __nan_rule::__prefer_number>)
_XFP_PACKED(fmaximum_num, true, __extremum_pack<__extreme::__maximum, __nan_rule::__prefer_number>)
_XFP_PACKED(fminimum, true, __extremum_pack<__extreme::__minimum, __nan_rule::__propagate>)
_XFP_PACKED(fmaximum, true, __extremum_pack<__extreme::__maximum, __nan_rule::__propagate>)

#define _XFP_PACKED_KERNEL(_Name, _Arity, _Needs, _Kind) \
  _XFP_PACKED(_Name, __target_is_gpu&& __is_core_v<__encoded<_Fmt>>, __evaluate_kernel_pack<__math::__##_Name##_kernel>)
_XFP_FOR_EACH_FITTED_FUNCTION(_XFP_PACKED_KERNEL)
#undef _XFP_PACKED_KERNEL
#undef _XFP_PACKED

// These have no scalar function to match: stock's differ between the host and the GPU.
#define _XFP_PACKED_FLOAT(_Name)                                                   \
  template <>                                                                      \
  struct __packed<__##_Name##_function, __binary32>                                \
  {                                                                                \
    static constexpr bool __exists = true;                                         \
                                                                                   \
    template <class _Pack>                                                         \
    [[nodiscard]] _XFP_PACK_API static _Pack __evaluate(const _Pack& __x) noexcept \
    {                                                                              \
      return __xfp::__evaluate_float_pack<__math::__float_##_Name>(__x);           \
    }                                                                              \
  };
_XFP_FOR_EACH_FUNCTION_OF_FLOAT(_XFP_PACKED_FLOAT)
#undef _XFP_PACKED_FLOAT
} // namespace cuda::__xfp

#endif // _XFP_PACK_FUNCTIONS_H
