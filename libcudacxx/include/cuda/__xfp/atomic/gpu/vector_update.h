// Chooses the fastest legal instructions for an addition, minimum or maximum on an aligned pack of 4, 8 or 16 bytes
// in global or shared memory.

#ifndef _XFP_ATOMIC_GPU_VECTOR_UPDATE_H
#define _XFP_ATOMIC_GPU_VECTOR_UPDATE_H

#include <cuda/__xfp/atomic/gpu/float_extrema.h>
#include <cuda/__xfp/atomic/gpu/float_sum.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
// The instruction that applies _Op to the lanes of a 32-bit word in _Space, or void.
template <class _Op, class _Fmt, __space _Space>
_XFP_API constexpr auto __find_word_instruction() noexcept
{
  using _Native         = __native<_Fmt>;
  constexpr bool __adds = !_Op::__is_extremum;
  if constexpr (_Op::__prefers_number && _Native::__has_min_max_pair && _Space == __space::__global)
  {
    return ::cuda::std::conditional<_Op::__is_maximum, typename _Native::__max_pair, typename _Native::__min_pair>{};
  }
  else if constexpr (__adds && _Native::__has_add_pair)
  {
    return ::cuda::std::type_identity<typename _Native::__add_pair>{};
  }
  else
  {
    return ::cuda::std::conditional<__adds && _Fmt::__width == 32, __isa::__add_f32, void>{};
  }
}

template <class _Op, class _Fmt, __space _Space>
using __word_instruction_t = typename decltype(__xfp::__find_word_instruction<_Op, _Fmt, _Space>())::type;

// The size in bytes of the widest vector that __update_vector takes.
template <class _Op, class _Fmt, __space _Space>
inline constexpr int __widest_vector_v =
  ::cuda::std::is_same_v<__word_instruction_t<_Op, _Fmt, _Space>, void>
      || (_Space == __space::__global && __xfp::__target_has(__feature::__vector_atomics))
    ? 16
    : 4;

// atomic_span's relaxation: with nothing to release, a minimum or maximum that changes nothing is only a load.
template <class _Op>
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __may_skip(memory_order __order) noexcept
{
  return _Op::__is_extremum && !__xfp::__releases(__order);
}

template <class _Pack>
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __same_bits(const _Pack& __a, const _Pack& __b) noexcept
{
  unsigned __difference = 0;
  _XFP_UNROLL
  for (int __i = 0; __i < _Pack::__bits_t::__words; ++__i)
  {
    __difference |= __a.__bits.__units[__i] ^ __b.__bits.__units[__i];
  }
  return __difference == 0;
}

// A compare-and-swap loop on all lanes at once, starting from __seen. If it may skip, __seen was loaded in __order.
template <class _Op, class _Vector, class _Pack>
_XFP_INLINE_DEVICE_API _Pack
__vector_cas_loop(_Vector __vector, _Pack __seen, _Pack __operands, memory_order __order) noexcept
{
  if constexpr (sizeof(_Pack) == 16 && !__xfp::__target_has(__feature::__cas_b128))
  {
    constexpr int __half = _Pack::size() / 2;
    const auto __update  = [&](int __first) {
      return __xfp::__vector_cas_loop<_Op>(__vector.template __part<__half>(__first),
                                           __xfp::__slice<__half>(__seen, __first),
                                           __xfp::__slice<__half>(__operands, __first),
                                           __order);
    };
    __xfp::__set_slice(__seen, 0, __update(0));
    __xfp::__set_slice(__seen, __half, __update(__half));
    return __seen;
  }
  else
  {
    const bool __skips = __xfp::__may_skip<_Op>(__order);
    for ([[maybe_unused]] __backoff __wait;; __order = _Vector::__word_t::__retry_order(__order))
    {
      const _Pack __desired = __xfp::__apply_to_lanes<_Op>(__seen, __operands);
      if (__skips && __xfp::__same_bits(__desired, __seen))
      {
        return __seen;
      }
      const _Pack __expected = __seen;
      __seen                 = __vector.__cas(__expected, __desired, __order);
      if (__xfp::__same_bits(__seen, __expected))
      {
        return __seen;
      }

      // Losers that may skip drop out as the stored values rise, and a pause would only delay the others.
      if constexpr (_Vector::__state_space == __space::__global && __xfp::__target_has(__feature::__nanosleep))
      {
        if (!__skips)
        {
          __wait.__pause();
          __seen = __vector.__load(memory_order_relaxed);
        }
      }
    }
  }
}

// Returns the old values, unless the form is red.
template <class _Op, __form _Form, class _Vector, class _Fmt, int _Np>
_XFP_INLINE_DEVICE_API fp_pack<__encoded<_Fmt>, _Np>
__update_vector(_Vector __vector, fp_pack<__encoded<_Fmt>, _Np> __operands, memory_order __order) noexcept
{
  using _Pack                         = fp_pack<__encoded<_Fmt>, _Np>;
  using _Instruction                  = __word_instruction_t<_Op, _Fmt, _Vector::__state_space>;
  [[maybe_unused]] const bool __skips = __xfp::__may_skip<_Op>(__order);

  if constexpr (::cuda::std::is_same_v<_Instruction, __isa::__add_f32> && _Vector::__state_space == __space::__global)
  {
    return __float_vector_sum<_Form, _Vector>{__vector, __operands}.__run(__order);
  }
  else if constexpr (!::cuda::std::is_same_v<_Instruction, void>)
  {
    if (__skips)
    {
      const _Pack __seen = __vector.__load(__order);
      if (__xfp::__same_bits(__xfp::__apply_to_lanes<_Op>(__seen, __operands), __seen))
      {
        return __seen;
      }
    }
    return __vector.template __update<_Instruction, _Form>(__operands, __order);
  }
  else if constexpr (_Op::__prefers_number && _Fmt::__width == 32)
  {
    return __float_vector_extremum<_Op, _Form, _Vector>::__run(__vector, __operands, __skips, __order);
  }
  else
  {
    const _Pack __seen = __vector.__load(__skips ? __order : memory_order_relaxed);
    return __xfp::__vector_cas_loop<_Op>(__vector, __seen, __operands, __order);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_VECTOR_UPDATE_H
