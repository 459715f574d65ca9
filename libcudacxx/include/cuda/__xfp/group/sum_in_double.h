// The definition of a sum, for any terms. The host runs this. A GPU does where float has too small a range.
//
// A term is a value, or the exact product of two. With the largest magnitude rounded up to float's precision, let 2^e
// be its leading bit. Each term is rounded to the nearest even multiple of 2^(e - __grid_bits). Those multiples add up
// exactly, as integers and so in any order, and the total is rounded once to float.

#ifndef _XFP_GROUP_SUM_IN_DOUBLE_H
#define _XFP_GROUP_SUM_IN_DOUBLE_H

#include <cuda/__xfp/group/terms.h>

namespace cuda::__xfp::__group
{
inline constexpr int __grid_bits = 35;

// A term is at most 2^(__grid_bits + 1) steps of the grid, so this many add up to at most 2^62.
inline constexpr int __most_terms = 1 << (61 - __grid_bits);

// A thread's own terms in memory, so that all sums of a kernel share one rare path, which needs few registers.
template <class _Terms>
[[nodiscard]] _XFP_PACK_API auto __spill(const _Terms& __x) noexcept
{
  using _Shape = __terms<_Terms>;
  ::cuda::std::array<float, ::cuda::std::size_t{_Shape::__packs} * _Shape::__lanes> __values{};
  _XFP_UNROLL
  for (int __i = 0; __i != _Shape::__packs * _Shape::__lanes; ++__i)
  {
    __values[__i] = __xfp::__convert<float>(_Shape::__pack(__x, __i / _Shape::__lanes)[__i % _Shape::__lanes]);
  }
  return __values;
}

// On the host it goes by opaque bits, whose tests -ffinite-math-only cannot fold.
template <class _Tp>
[[nodiscard]] _XFP_PACK_API double __widen(_Tp __x) noexcept
{
  if constexpr (__target_is_gpu)
  {
    return __xfp::__convert<double>(__x);
  }
  else
  {
    const auto __narrow = __xfp::__from_bits<__encoded<__format_of_t<_Tp>>>(__xfp::__opaque(__xfp::__to_bits(__x)));
    return __xfp::__from_bits<double>(__xfp::__opaque(__xfp::__convert<__encoded<__binary64>>(__narrow).__bits));
  }
}

// Calls __visit with each of this thread's terms, as a double. The spans hold their factors.
template <class _Visit, class _First, class... _Rest>
_XFP_PACK_API void
__for_each_term(__place __own, _Visit __visit, const _First& __first, const _Rest&... __rest) noexcept
{
  _XFP_NO_UNROLL
  for (::cuda::std::size_t __i = __own.__rank; __i < __terms<_First>::__memory(__first).size(); __i += __own.__size)
  {
    __visit((__group::__widen(__terms<_First>::template __load<1>(__first, __i)[0]) * ...
             * __group::__widen(__terms<_Rest>::template __load<1>(__rest, __i)[0])));
  }
}

// __steps * 2^__exponent. Rounded to odd at 52 bits or more, the integer is a double that rounds to float as it does.
[[nodiscard]] _XFP_API float __round_steps(long long __steps, int __exponent) noexcept
{
  constexpr long long __tail = (1 << 10) - 1;
  const long long __size     = __steps < 0 ? -__steps : __steps;
  const long long __odd      = __size >> 52 == 0 ? __size : (__size | ((__size & __tail) + __tail)) & ~__tail;
  const auto __step          = __xfp::__from_bits<double>(__xfp::__power_of_two_bits<__binary64>(__exponent));
  const auto __rounded       = __xfp::__convert<__encoded<__binary32>>(static_cast<double>(__odd) * __step);
  return __xfp::__from_magnitude<float>(__steps < 0, __xfp::__opaque(__rounded.__bits));
}

// Opaque, because under -ffinite-math-only clang deletes code that returns such a constant.
[[nodiscard]] _XFP_API float __nan_sum() noexcept
{
  return __xfp::__from_bits<float>(__xfp::__opaque(__binary32::__magnitude_mask));
}

// __own says which of the spans' values are this thread's.
template <class _Group, class... _Spans>
[[nodiscard]] _XFP_COLD_API float __sum_spans(_Group __threads, __place __own, _Spans... __spans) noexcept
{
  using _Fmt = __binary64;

  // A host compiler that assumes finite values would fold the tests of these bits.
  const auto __size_of = [](double __term) -> unsigned long long {
    NV_IF_ELSE_TARGET(
      _XFP_IS_GPU, (return __xfp::__magnitude(__term);), (return __xfp::__opaque(__xfp::__magnitude(__term));))
  };

  unsigned __field = 0;
  __group::__for_each_term(
    __own,
    [&](double __term) {
      constexpr unsigned __beyond_float = (1U << (_Fmt::__digits - __binary32::__digits)) - 1;
      const auto __rounded_up = static_cast<unsigned>((__size_of(__term) + __beyond_float) >> _Fmt::__mantissa_bits);
      __field                 = __rounded_up > __field ? __rounded_up : __field;
    },
    __spans...);
  __field = __group::__greatest(__threads, __field);

  // The last place of __shift is the grid's step, so adding it leaves a term's steps in the low bits. If a term is not
  // finite, the total counts the positive infinities in its low half and the negative ones above. A NaN is both.
  const int __exponent           = __field == 0 ? 0 : static_cast<int>(__field) - _Fmt::__bias;
  const bool __is_finite         = __exponent <= _Fmt::__max_exponent;
  const int __step               = __is_finite ? __exponent - __grid_bits : 0;
  const auto __shift             = __xfp::__power_of_two_bits<_Fmt>(__step + _Fmt::__mantissa_bits) | _Fmt::__quiet_bit;
  constexpr long long __negative = 1LL << 32;

  long long __steps = 0;
  __group::__for_each_term(
    __own,
    [&](double __term) {
      if (__is_finite)
      {
        __steps += static_cast<long long>(__xfp::__to_bits(__term + __xfp::__from_bits<double>(__shift)) - __shift);
      }
      else if (__size_of(__term) >= _Fmt::__infinity)
      {
        __steps += __size_of(__term) > _Fmt::__infinity ? __negative + 1 : __xfp::__sign_bit(__term) ? __negative : 1;
      }
    },
    __spans...);
  __steps = __group::__total<62>(__threads, __steps);

  if (__is_finite)
  {
    return __group::__round_steps(__steps, __step);
  }
  if (__steps >= __negative && __steps % __negative != 0)
  {
    return __group::__nan_sum();
  }
  return __xfp::__from_bits<float>(
    __xfp::__opaque((__steps >= __negative ? __binary32::__sign_mask : 0) | __binary32::__infinity));
}

template <class _Group, class... _Terms>
[[nodiscard]] _XFP_PACK_API float __sum_in_double(const _Group& __threads, const _Terms&... __factors) noexcept
{
  if constexpr ((__terms<_Terms>::__is_shared && ...))
  {
    return __group::__sum_spans(__threads, __group::__place_in(__threads), __factors...);
  }
  else
  {
    using _Span = ::cuda::std::span<const float>;
    return __group::__sum_spans(__threads, __place{}, _Span(__group::__spill(__factors))...);
  }
}
} // namespace cuda::__xfp::__group

#endif // _XFP_GROUP_SUM_IN_DOUBLE_H
