// A pack's worth of elements in global or shared memory: cuts them into aligned vectors.

#ifndef _XFP_ATOMIC_GPU_PACK_H
#define _XFP_ATOMIC_GPU_PACK_H

#include <cuda/__xfp/atomic/gpu/equal_rows.h>
#include <cuda/__xfp/atomic/gpu/vector_update.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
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

// _Pack has at least 4 bytes.
template <class _Op, __form _Form, class _Pack, thread_scope _Scope, __space _Space>
class __gpu_pack
{
  using _Lane = typename _Pack::value_type;
  using _Fmt  = __format_of_t<_Lane>;

  static constexpr unsigned __widest = __widest_vector_v<_Op, _Fmt, _Space>;
  static constexpr unsigned __bytes  = sizeof(_Pack) < __widest ? sizeof(_Pack) : __widest;
  static constexpr int __lanes       = __bytes / sizeof(_Lane);

  // No operand of the vector addition leaves every float as it is: see float_sum.h.
  static constexpr bool __can_straddle = sizeof(_Lane) < 4;

  using _Piece = fp_pack<_Lane, __lanes>;

  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __misalignment() const noexcept
  {
    return static_cast<unsigned>(reinterpret_cast<::cuda::std::uintptr_t>(__address) % __bytes);
  }

  _XFP_INLINE_DEVICE_API static _Piece __update_piece(char* __at, _Piece __operands, memory_order __order) noexcept
  {
    return __xfp::__update_vector<_Op, _Form>(__gpu_vector<_Piece, _Scope, _Space>{{__at}}, __operands, __order);
  }

  _XFP_INLINE_DEVICE_API _Pack __update_aligned(_Pack __pack, memory_order __order) const noexcept
  {
    _XFP_UNROLL
    for (int __first = 0; __first < _Pack::size(); __first += __lanes)
    {
      const _Piece __operands = __xfp::__slice<__lanes>(__pack, __first);
      __xfp::__set_slice(__pack, __first, __update_piece(__address + __first * sizeof(_Lane), __operands, __order));
    }
    return __pack;
  }

  // A misaligned pack straddles one vector more than it fills. The neighbors at both ends get the identity operand.
  // Each turn shifts one piece of operands out of __pack, and the old values of the piece before it in.
  _XFP_INLINE_DEVICE_API _Pack __update_straddled(_Pack __pack, memory_order __order) const noexcept
  {
    const _Piece __identity(__xfp::__identity_operand<_Op, _Fmt>());
    const unsigned __offset = __misalignment();
    _Piece __earlier        = __identity;
    _Piece __earlier_old{};
    _XFP_NO_UNROLL
    for (unsigned __done = 0; __done <= sizeof(_Pack); __done += __bytes)
    {
      const _Piece __next     = __done < sizeof(_Pack) ? __xfp::__slice<__lanes>(__pack, 0) : __identity;
      const _Piece __operands = __xfp::__funnel_shift(__earlier, __next, __bytes - __offset);
      const _Piece __old      = __update_piece(__address - __offset + __done, __operands, __order);
      __pack                  = __xfp::__shift_in(__pack, __xfp::__funnel_shift(__earlier_old, __old, __offset));
      __earlier               = __next;
      __earlier_old           = __old;
    }
    return __pack;
  }

  _XFP_INLINE_DEVICE_API _Pack __update_alone(_Pack __operands, memory_order __order) const noexcept
  {
    if constexpr (__can_straddle)
    {
      if (__misalignment() != 0)
      {
        return __update_straddled(__operands, __order);
      }
    }
    return __update_aligned(__operands, __order);
  }

public:
  char* __address;

  // Whether the vectors stay inside an array that has this many elements before and after the pack.
  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __fits(::cuda::std::size_t __before,
                                                   ::cuda::std::size_t __after) const noexcept
  {
    const unsigned __offset = __misalignment() / sizeof(_Lane);
    return __misalignment() == 0 || (__can_straddle && __offset <= __before && __lanes - __offset <= __after);
  }

  // Returns the old values, unless the form is red.
  _XFP_INLINE_DEVICE_API _Pack __update(_Pack __operands, memory_order __order) const noexcept
  {
    if constexpr (_Form == __form::__red && _Space == __space::__global && __xfp::__target_has(__feature::__match_any))
    {
      __xfp::__combine_equal_rows<_Op>(
        __address, __operands, __order, [&](_Pack __combined) { __update_alone(__combined, __order); });
      return {};
    }
    else
    {
      return __update_alone(__operands, __order);
    }
  }
};
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_PACK_H
