// Chooses the fastest legal instructions for an addition, minimum or maximum in global or shared memory.

#ifndef _XFP_ATOMIC_GPU_UPDATE_H
#define _XFP_ATOMIC_GPU_UPDATE_H

#include <cuda/__xfp/atomic/gpu/contention.h>
#include <cuda/__xfp/atomic/gpu/word.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
// The atomic instructions that compute in a 16-bit format, on one value or on the pair in a 32-bit word.
template <class _Fmt>
struct __native
{
  static constexpr bool __has_add          = false;
  static constexpr bool __has_add_pair     = false;
  static constexpr bool __has_min_max_pair = false;
};

template <>
struct __native<__binary16>
{
  static constexpr bool __has_add          = __xfp::__target_has(__feature::__add_f16);
  static constexpr bool __has_add_pair     = __xfp::__target_has(__feature::__add_f16x2);
  static constexpr bool __has_min_max_pair = __xfp::__target_has(__feature::__min_max_16x2);

  using __add      = __isa::__add_f16;
  using __add_pair = __isa::__add_f16x2;
  using __min_pair = __isa::__min_f16x2;
  using __max_pair = __isa::__max_f16x2;
};

template <>
struct __native<__bfloat16>
{
  static constexpr bool __has_add          = __xfp::__target_has(__feature::__add_bf16);
  static constexpr bool __has_add_pair     = __xfp::__target_has(__feature::__add_bf16x2);
  static constexpr bool __has_min_max_pair = __xfp::__target_has(__feature::__min_max_16x2);

  using __add      = __isa::__add_bf16;
  using __add_pair = __isa::__add_bf16x2;
  using __min_pair = __isa::__min_bf16x2;
  using __max_pair = __isa::__max_bf16x2;
};

template <class _Field>
inline constexpr bool __is_global_v = _Field::__word_t::__state_space == __space::__global;

// Whether a packed instruction may be used. It computes on both halves of the word, so we must know the other half.
template <class _Field>
inline constexpr bool __may_pair_v = sizeof(typename _Field::__uint_t) == 4 && _Field::__rest != __neighbors::__unknown;

// Updates one half of a word with a packed instruction. The other half needs an operand that leaves it as it is. For
// an element of an array that is __identity. For padding, which is +0, it is +0: their sum, min and max are all +0.
template <class _Instruction, __form _Form, class _Field, class _Value>
_XFP_INLINE_DEVICE_API _Value
__update_pair(_Field __field, _Value __operand, unsigned __identity, memory_order __order) noexcept
{
  // x * 0x10001 has the 16 bits of x in both halves.
  const unsigned __pair =
    __field.__insert(_Field::__rest == __neighbors::__elements ? __identity * 0x10001U : 0, __operand.__bits);
  return {__field.__extract(__field.__word.template __update<_Instruction, _Form>(__pair, __order))};
}

// A sum for which the GPU has no instruction.
template <class _Op, class _Field, class _Value>
_XFP_INLINE_DEVICE_API _Value __gpu_cas_loop(_Field __field, _Value __operand, memory_order __order) noexcept
{
  // Shared memory is so quick that pauses and help from the warp would only slow it down.
  if constexpr (__is_global_v<_Field> && __xfp::__target_has(__feature::__match_any)
                && __xfp::__target_has(__feature::__nanosleep))
  {
    return __xfp::__contended_cas_loop<_Op>(__field, __operand, __order);
  }
  else
  {
    return __field.template __update<_Op>(__operand, __order);
  }
}

// In global memory the instruction that adds floats flushes subnormal inputs and results. That changes nothing if
// |__operand| >= 2^-101. Its neighbors are then at least 2^-125 away, so a subnormal, which is below 2^-126, is rounded
// off anyway. And what a cancellation leaves is a multiple of 2^-125.
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __add_never_flushes(__encoded<__binary32> __operand) noexcept
{
  return __xfp::__magnitude(__operand) >= (__binary32::__bias - 101U) << __binary32::__mantissa_bits;
}

// The only value that adding a zero can change is -0, which becomes that zero.
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __zero_changes(__encoded<__binary32> __stored,
                                                         __encoded<__binary32> __zero) noexcept
{
  return __stored.__bits == __binary32::__sign_mask && __zero.__bits == 0;
}

// So an identity update adds a zero, unless it finds -0. A compare-and-swap then does, whatever it finds.
template <class _Field>
_XFP_INLINE_DEVICE_API __encoded<__binary32>
__add_zero(_Field __field, __encoded<__binary32> __zero, memory_order __order) noexcept
{
  const __encoded<__binary32> __seen{__field.__word.__identity_update(__order)};
  return {__xfp::__zero_changes(__seen, __zero) ? __field.__word.__cas(__seen.__bits, __zero.__bits, __order)
                                                : __seen.__bits};
}

template <__form _Form, class _Field, class _Fmt>
_XFP_INLINE_DEVICE_API __encoded<_Fmt>
__gpu_update(__sum_op, _Field __field, __encoded<_Fmt> __operand, memory_order __order) noexcept
{
  using _Native = __native<_Fmt>;
  if constexpr (_Fmt::__width >= 32)
  {
    if constexpr (_Fmt::__width == 32 && __is_global_v<_Field>)
    {
      if (!__xfp::__add_never_flushes(__operand))
      {
        return __xfp::__is_zero(__operand) ? __xfp::__add_zero(__field, __operand, __order)
                                           : __xfp::__gpu_cas_loop<__sum_op>(__field, __operand, __order);
      }
    }
    using _Instruction = ::cuda::std::conditional_t<_Fmt::__width == 32, __isa::__add_f32, __isa::__add_f64>;
    return {__field.__word.template __update<_Instruction, _Form>(__operand.__bits, __order)};
  }
  else if constexpr (_Native::__has_add_pair && __may_pair_v<_Field>)
  {
    // The identity of addition is -0. Adding +0 would turn a neighbor's -0 into +0.
    return __xfp::__update_pair<typename _Native::__add_pair, _Form>(__field, __operand, _Fmt::__sign_mask, __order);
  }
  else if constexpr (_Native::__has_add && sizeof(typename _Field::__uint_t) == 2 && !__is_global_v<_Field>)
  {
    // ptxas makes a plain compare-and-swap loop of this, which is always good in shared memory. See also cell.h.
    return {__field.__word.template __update<typename _Native::__add, _Form>(__operand.__bits, __order)};
  }
  else
  {
    return __xfp::__gpu_cas_loop<__sum_op>(__field, __operand, __order);
  }
}

// A minimum or maximum must write even if it changes nothing, and under contention most change nothing. Those write
// with an identity update, which cannot fail. A compare-and-swap that fails serves too, since PTX defines it to store
// the value that it found. So a thread is done once any of its atomic instructions has met a value that its operand
// leaves.
template <class _Op, class _Field, class _Value>
_XFP_INLINE_DEVICE_API _Value __extremum_by_identity_or_cas(_Field __field,
                                                            _Value __operand,
                                                            memory_order __order) noexcept
{
  // A relaxed operation reads with an identity update from the start, in the hope that it needs no other access. That
  // would cost the other orders a second fence, and make fp8's scattered updates slower than a plain loop.
  bool __written = __order == memory_order_relaxed && sizeof(_Value) > 1;
  auto __seen    = __written ? __field.__word.__identity_update(__order) : __field.__word.__load(memory_order_relaxed);
  for (;; __order = _Field::__word_t::__retry_order(__order), __written = true)
  {
    const _Value __old{__field.__extract(__seen)};
    const bool __changes = _Op::__changes(__old, __operand);
    if (__changes ? __field.__try_replace(__seen, __operand.__bits, __order) : __written)
    {
      return __old;
    }
    if (!__changes)
    {
      __seen = __field.__word.__identity_update(__order);
    }
  }
}

// The minimum or maximum of a float or double, by one integer atomic. The bits of positive floats order like signed
// integers, and those of negative ones like unsigned integers in reverse, so the operand's sign picks the instruction.
// Returns the old value, which must go to __replace_nan.
template <class _Op, class _Field, class _Value>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Value __extremum_by_sign(_Field __field,
                                                               _Value __operand,
                                                               memory_order __order) noexcept
{
  using ::cuda::std::conditional_t;
  constexpr bool __is_float = sizeof(_Value) == 4;
  using _ForPositive        = conditional_t<_Op::__is_maximum,
                                            conditional_t<__is_float, __isa::__max_s32, __isa::__max_s64>,
                                            conditional_t<__is_float, __isa::__min_s32, __isa::__min_s64>>;
  using _ForNegative        = conditional_t<_Op::__is_maximum,
                                            conditional_t<__is_float, __isa::__min_u32, __isa::__min_u64>,
                                            conditional_t<__is_float, __isa::__max_u32, __isa::__max_u64>>;

  if (__xfp::__is_nan(__operand))
  {
    return {__field.__word.__identity_update(__order)};
  }
  return {__xfp::__sign_bit(__operand) ? __field.__word.template __update<_ForNegative>(__operand.__bits, __order)
                                       : __field.__word.template __update<_ForPositive>(__operand.__bits, __order)};
}

// As an integer, a positive NaN is above every number and a negative NaN below. So __extremum_by_sign leaves a positive
// NaN in place of a maximum, and a negative one in place of a minimum. A compare-and-swap loop then does the update.
template <class _Op, class _Field, class _Value>
_XFP_INLINE_DEVICE_API _Value
__replace_nan(_Field __field, _Value __old, _Value __operand, memory_order __order) noexcept
{
  const bool __stayed = __xfp::__is_nan(__old) && __xfp::__sign_bit(__old) != _Op::__is_maximum;
  return __stayed ? __field.template __update<_Op>(__operand, __order) : __old;
}

template <__form _Form, class _Op, class _Field, class _Fmt, ::cuda::std::enable_if_t<_Op::__is_extremum, int> = 0>
_XFP_INLINE_DEVICE_API __encoded<_Fmt>
__gpu_update(_Op, _Field __field, __encoded<_Fmt> __operand, memory_order __order) noexcept
{
  using _Native = __native<_Fmt>;
  if constexpr (_Op::__prefers_number && _Fmt::__width >= 32)
  {
    const auto __old = __xfp::__extremum_by_sign<_Op>(__field, __operand, __order);
    return __xfp::__replace_nan<_Op>(__field, __old, __operand, __order);
  }
  else if constexpr (_Op::__prefers_number && _Native::__has_min_max_pair
                     && __may_pair_v<_Field> && __is_global_v<_Field>)
  {
    // The ISA leaves it open, but the hardware prefers a number to a NaN and orders -0 below +0. A test checks both.
    // So the identity is a NaN.
    using _Instruction =
      ::cuda::std::conditional_t<_Op::__is_maximum, typename _Native::__max_pair, typename _Native::__min_pair>;
    return __xfp::__update_pair<_Instruction, _Form>(__field, __operand, _Fmt::__quiet_nan, __order);
  }
  else if constexpr (__is_global_v<_Field>
                     || (sizeof(typename _Field::__uint_t) >= 4 && _Field::__rest == __neighbors::__padding))
  {
    return __xfp::__extremum_by_identity_or_cas<_Op>(__field, __operand, __order);
  }
  else
  {
    // Narrow values that share a word in shared memory collide so often that a load is much cheaper than a write.
    return __field.template __update<_Op>(__operand, __order);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_UPDATE_H
