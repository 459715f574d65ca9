// The functions of operations.h, on every lane of a pack.

#ifndef _XFP_ATOMIC_PACK_OPERATIONS_H
#define _XFP_ATOMIC_PACK_OPERATIONS_H

#include <cuda/__xfp/atomic/operations.h>
#include <cuda/__xfp/pack/arithmetic.h>
#include <cuda/__xfp/pack/min_max.h>

namespace cuda::__xfp
{
template <class _Op>
inline constexpr bool __prefers_number_v = _Op::__prefers_number;

template <>
inline constexpr bool __prefers_number_v<__sum_op> = false;

template <class _Op, class _Pack>
[[nodiscard]] _XFP_INLINE_API _Pack __apply_to_lanes(const _Pack& __stored, const _Pack& __operands) noexcept
{
  if constexpr (_Op::__is_extremum)
  {
    constexpr auto __toward = _Op::__is_maximum ? __extreme::__maximum : __extreme::__minimum;
    constexpr auto __rule   = _Op::__prefers_number ? __nan_rule::__prefer_number : __nan_rule::__propagate;
    return __xfp::__extremum_pack<__toward, __rule>(__stored, __operands);
  }
  else
  {
    return __xfp::__calculate_pack<__operation::__add>(__stored, __operands);
  }
}

// The operand that changes no value, but for a NaN's payload.
template <class _Op, class _Fmt>
[[nodiscard]] _XFP_API constexpr __encoded<_Fmt> __identity_operand() noexcept
{
  if constexpr (!_Op::__is_extremum)
  {
    return {_Fmt::__sign_mask};
  }
  else if constexpr (_Op::__prefers_number)
  {
    return {_Fmt::__quiet_nan};
  }
  else
  {
    return __xfp::__from_magnitude<__encoded<_Fmt>>(_Op::__is_maximum,
                                                    _Fmt::__has_infinity ? _Fmt::__infinity : _Fmt::__max_finite);
  }
}

template <class _Pack>
[[nodiscard]] _XFP_INLINE_API bool __same_bits(const _Pack& __a, const _Pack& __b) noexcept
{
  unsigned __difference = 0;
  _XFP_UNROLL
  for (int __i = 0; __i < _Pack::__bits_t::__words; ++__i)
  {
    __difference |= __a.__bits.__units[__i] ^ __b.__bits.__units[__i];
  }
  return __difference == 0;
}
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_PACK_OPERATIONS_H
