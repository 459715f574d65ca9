// Atomic addition of complex numbers of the core types. It works on their bits, so it needs no <cuda/std/complex>.

#ifndef _XFP_ATOMIC_COMPLEX_H
#define _XFP_ATOMIC_COMPLEX_H

#include <cuda/__xfp/atomic/gpu/update.h>
#include <cuda/__xfp/base/complex.h>

namespace cuda::__xfp
{
// Two values of a format in one word.
template <class _Fmt>
struct __pair_of
{
  using __bits_t = __uint_least_t<2 * _Fmt::__width>;
};

template <class _Tp>
using __complex_bits_t = __encoded<__pair_of<__format_of_t<_Tp>>>;

struct __pair_sum_op
{
  static constexpr bool __is_extremum = false;

  template <class _Fmt>
  [[nodiscard]] _XFP_API static __encoded<__pair_of<_Fmt>> __apply(__encoded<__pair_of<_Fmt>> __stored,
                                                                   __encoded<__pair_of<_Fmt>> __operand) noexcept
  {
    const auto __sum_at = [&](int __shift) {
      const auto __sum = __xfp::__add(__xfp::__from_bits<__encoded<_Fmt>>(__stored.__bits >> __shift),
                                      __xfp::__from_bits<__encoded<_Fmt>>(__operand.__bits >> __shift));
      return unsigned{__sum.__bits} << __shift;
    };
    return {static_cast<typename __pair_of<_Fmt>::__bits_t>(__sum_at(0) | __sum_at(_Fmt::__width))};
  }
};

#if _XFP_IS_GPU_PASS()
// The packed instruction updates the real and the imaginary part atomically, but not the two together. So the old value
// that it returns may never have been stored, and only store_add, which returns nothing, can use it.
template <__form _Form, class _Field, class _Fmt>
_XFP_INLINE_DEVICE_API __encoded<__pair_of<_Fmt>>
__gpu_update(__pair_sum_op, _Field __field, __encoded<__pair_of<_Fmt>> __operand, memory_order __order) noexcept
{
  if constexpr (_Form == __form::__red && __native<_Fmt>::__has_add_pair)
  {
    return {__field.__word.template __update<typename __native<_Fmt>::__add_pair, _Form>(__operand.__bits, __order)};
  }
  else
  {
    return __xfp::__gpu_cas_loop<__pair_sum_op>(__field, __operand, __order);
  }
}
#endif // _XFP_IS_GPU_PASS()

// These overload the functions of members.h for complex numbers.

template <class _Op, __form _Form, class _Cell, class _Tp>
_XFP_INLINE_API ::cuda::std::complex<_Tp>
__update_value(_Cell __target, ::cuda::std::complex<_Tp> __operand, memory_order __order) noexcept
{
  static_assert(!_Op::__is_extremum,
                "Complex numbers have no order, so their atomics have no min or max. Take the extreme of abs(z), or of "
                "one part, in an atomic of the real type.");
  const auto __value = ::cuda::std::bit_cast<__complex_bits_t<_Tp>>(__operand);
  return ::cuda::std::bit_cast<::cuda::std::complex<_Tp>>(
    __target.template __update<__pair_sum_op, _Form>(__value, __order));
}

template <class _Tp>
[[nodiscard]] _XFP_API ::cuda::std::complex<_Tp> __as_addend(::cuda::std::complex<_Tp> __subtrahend) noexcept
{
  return -__subtrahend;
}

template <class _Tp>
[[nodiscard]] _XFP_API ::cuda::std::complex<_Tp> __new_value(::cuda::std::complex<_Tp> __old,
                                                             ::cuda::std::complex<_Tp> __addend) noexcept
{
  return __old + __addend;
}
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_COMPLEX_H
