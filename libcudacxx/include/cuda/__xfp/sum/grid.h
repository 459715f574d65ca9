// What a sum counts: its unit, its number of words, and the addends that it takes.

#ifndef _XFP_SUM_GRID_H
#define _XFP_SUM_GRID_H

#include <cuda/__xfp/sum/words.h>

namespace cuda::__xfp
{
// The grid of fixed_sum.
template <int _Exponent>
struct __multiples_of
{
  static_assert(-1074 <= _Exponent && _Exponent <= 1023,
                "cuda::fixed_sum<E> counts multiples of 2^E, which must be a double. Choose E from -1074 to 1023.");

  static constexpr int __unit_exponent = _Exponent;
  static constexpr int __size          = 1;

  template <class _Addend>
  static constexpr bool __takes = true;
};

// The grid of exact_sum: the unit is _Tp's smallest value.
template <class _Tp>
struct __values_of
{
  static constexpr bool __is_supported = __is_extended_v<_Tp> || __has_format_v<_Tp, __binary32>;
  static_assert(__is_supported,
                "cuda::exact_sum<T> needs float or one of xfp's 16-, 8-, 6- and 4-bit types, with its support switched "
                "on. For double, use cuda::fixed_sum<E>.");

  using _Fmt = __format_of_t<::cuda::std::conditional_t<__is_supported, _Tp, float>>;

  static constexpr int __unit_exponent = _Fmt::__min_exponent - _Fmt::__mantissa_bits;

  // The fewest words that hold 2^20 of the largest value.
  static constexpr int __digits_needed = _Fmt::__max_exponent + 1 - __unit_exponent + 20;
  static constexpr int __size          = 1 + (__digits_needed - __sum_words<1>::__digits + 63) / 64;

  template <class _Addend>
  static constexpr bool __takes = __contains_v<_Fmt, __format_of_t<_Addend>>;
};

template <class _Grid>
using __words_of_t = __sum_words<_Grid::__size>;
} // namespace cuda::__xfp

#endif // _XFP_SUM_GRID_H
