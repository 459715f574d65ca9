// The functions that a read-modify-write applies to the stored value.

#ifndef _XFP_ATOMIC_OPERATIONS_H
#define _XFP_ATOMIC_OPERATIONS_H

#include <cuda/__xfp/format/ordering.h>
#include <cuda/__xfp/isa/arithmetic.h>
#include <cuda/__xfp/math/arithmetic.h>

namespace cuda::__xfp
{
// The two forms of a read-modify-write, named after their PTX instructions.
enum class __form
{
  __atom, // returns the old value: fetch_*
  __red, // returns nothing: store_*
};

// Each operation has __apply(stored, operand), which gives the new value.
struct __sum_op
{
  static constexpr bool __is_extremum    = false;
  static constexpr bool __prefers_number = false;

  // No compiler flag may flush this, or fuse it with the caller's multiplication.
  template <class _Builtin>
  [[nodiscard]] _XFP_API static _Builtin __add_unfused(_Builtin __x, _Builtin __y) noexcept
  {
    NV_IF_ELSE_TARGET(
      NV_IS_HOST,
      (const volatile _Builtin __rounded = __y; return __x + __rounded;),
      (if constexpr (sizeof(_Builtin) == 4) { return __isa::__add(__x, __y); } else { return ::__dadd_rn(__x, __y); }))
  }

  template <class _Value>
  [[nodiscard]] _XFP_API static _Value __apply(_Value __stored, _Value __operand) noexcept
  {
    if constexpr (__is_core_v<_Value>)
    {
      return __xfp::__add(__stored, __operand);
    }
    else
    {
      using _Builtin = ::cuda::std::conditional_t<sizeof(_Value) == 4, float, double>;
      return ::cuda::std::bit_cast<_Value>(
        __add_unfused(::cuda::std::bit_cast<_Builtin>(__stored), ::cuda::std::bit_cast<_Builtin>(__operand)));
    }
  }
};

// A minimum or maximum.
template <__extreme _Extreme, __nan_rule _Rule>
struct __extremum_op
{
  static constexpr bool __is_extremum    = true;
  static constexpr bool __is_maximum     = _Extreme == __extreme::__maximum;
  static constexpr bool __prefers_number = _Rule == __nan_rule::__prefer_number;

  template <class _Value>
  [[nodiscard]] _XFP_API static bool __changes(_Value __stored, _Value __operand) noexcept
  {
    return __xfp::__displaces<_Extreme, _Rule>(__operand, __stored);
  }

  template <class _Value>
  [[nodiscard]] _XFP_API static _Value __apply(_Value __stored, _Value __operand) noexcept
  {
    return __xfp::__extremum<_Extreme, _Rule>(__stored, __operand);
  }
};

using __fminimum_op     = __extremum_op<__extreme::__minimum, __nan_rule::__propagate>;
using __fmaximum_op     = __extremum_op<__extreme::__maximum, __nan_rule::__propagate>;
using __fminimum_num_op = __extremum_op<__extreme::__minimum, __nan_rule::__prefer_number>;
using __fmaximum_num_op = __extremum_op<__extreme::__maximum, __nan_rule::__prefer_number>;

// An exchange, for a word that has no such instruction.
struct __replace_op
{
  template <class _Value>
  [[nodiscard]] _XFP_API static _Value __apply(_Value, _Value __operand) noexcept
  {
    return __operand;
  }
};
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_OPERATIONS_H
