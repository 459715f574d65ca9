// The least term, the greatest term and the greatest magnitude. Between threads each travels as an unsigned key.

#ifndef _XFP_GROUP_EXTREMES_H
#define _XFP_GROUP_EXTREMES_H

#include <cuda/__xfp/group/terms.h>
#include <cuda/__xfp/pack/min_max.h>

namespace cuda::__xfp::__group
{
// Under -ffinite-math-only a compiler would take a float for finite.
using __float_bits = __encoded<__binary32>;

// An extreme of packs of one format, as a float. Where the target compares whole words, it keeps one until the end.
template <__extreme _Extreme, bool _OfMagnitudes, class _Lane>
class __running_extreme
{
  using _Fmt = __format_of_t<::cuda::std::conditional_t<sizeof(_Lane) == 2, _Lane, float>>;

  static constexpr int __per_word     = __has_extrema_v<_Fmt> ? 32 / _Fmt::__width : 1;
  static constexpr unsigned __weakest = _OfMagnitudes                      ? 0
                                        : _Extreme == __extreme::__maximum ? _Fmt::__sign_mask | _Fmt::__infinity
                                                                           : _Fmt::__infinity;
  fp_pack<__encoded<_Fmt>, __per_word> __best_{__xfp::__from_bits<__encoded<_Fmt>>(__weakest)};

public:
  template <class _Tp, int _Np>
  _XFP_PACK_API void operator()(const fp_pack<_Tp, _Np>& __pack) noexcept
  {
    const auto __lanes = __xfp::__convert_pack<__encoded<_Fmt>>(__pack);
    _XFP_UNROLL
    for (int __i = 0; __i < _Np; __i += __per_word)
    {
      const unsigned __best = __best_.__bits.__word(0);
      if constexpr (__has_extrema_v<_Fmt>)
      {
        const unsigned __word =
          _Np == 1 ? __xfp::__splat<_Fmt>(__lanes[0].__bits) : __lanes.__bits.__word(__i / __per_word);
        __best_.__bits.__set_word(0,
                                  __xfp::__word_extremum<_Extreme, __nan_rule::__propagate, _Fmt>(
                                    __best, _OfMagnitudes ? __xfp::__word_abs<_Fmt>(__word) : __word));
      }
      else if constexpr (_OfMagnitudes)
      {
        const unsigned __size = __xfp::__magnitude(__lanes[__i]);
        __best_.__bits.__set_word(0, __size > __best ? __size : __best);
      }
      else
      {
        __best_.set(0, __xfp::__extremum<_Extreme, __nan_rule::__propagate>(__best_[0], __lanes[__i]));
      }
    }
  }

  [[nodiscard]] _XFP_PACK_API __float_bits __get() const noexcept
  {
    return __xfp::__convert<__float_bits>(__xfp::__reduce_extremum<_Extreme>(__best_));
  }
};

template <__extreme _Extreme, bool _OfMagnitudes, class _Group, class _Terms>
[[nodiscard]] _XFP_PACK_API __float_bits __own_extreme(const _Group& __threads, const _Terms& __x) noexcept
{
  __running_extreme<_Extreme, _OfMagnitudes, typename __terms<_Terms>::__lane> __best;
  __group::__for_each_pack(__threads, __best, __x);
  return __best.__get();
}

// The bits of a magnitude rise with it, and a NaN's are the greatest.
template <class _Group, class _Terms>
[[nodiscard]] _XFP_PACK_API unsigned __own_largest_magnitude(const _Group& __threads, const _Terms& __x) noexcept
{
  return __xfp::__to_bits(__group::__own_extreme<__extreme::__maximum, true>(__threads, __x));
}

// With no terms an extreme is infinite, and a format without infinity gives its largest value.
template <class _Tp>
[[nodiscard]] _XFP_PACK_API _Tp __extreme_as(unsigned __bits) noexcept
{
  constexpr auto __policy = __format_of_t<_Tp>::__has_infinity ? fp_overflow::standard : fp_overflow::saturate;
  const auto __result     = __xfp::__convert<__encoded<__format_of_t<_Tp>>, __policy>(__float_bits{__bits});
  return __xfp::__from_bits<_Tp>(__xfp::__opaque(unsigned{__xfp::__canonicalize(__result).__bits}));
}

template <class _Group, class _Terms>
[[nodiscard]] _XFP_PACK_API auto __largest_magnitude(const _Group& __threads, const _Terms& __x) noexcept
{
  const unsigned __bits = __group::__greatest(__threads, __group::__own_largest_magnitude(__threads, __x));
  __group::__release_first_buffer(__threads);
  return __group::__extreme_as<typename __terms<_Terms>::__lane>(__bits);
}

// The inverse of __key_toward. The greatest key is a NaN in both directions.
template <__extreme _Extreme, class _Tp>
[[nodiscard]] _XFP_PACK_API _Tp __extreme_of_key(unsigned __key) noexcept
{
  const unsigned __rising = _Extreme == __extreme::__maximum ? __key : ~__key;
  const unsigned __bits   = (__rising & __binary32::__sign_mask) != 0 ? __rising ^ __binary32::__sign_mask : ~__rising;
  return __group::__extreme_as<_Tp>(__bits);
}

template <__extreme _Extreme, class _Group, class _Terms>
[[nodiscard]] _XFP_PACK_API auto __extreme_of(const _Group& __threads, const _Terms& __x) noexcept
{
  const auto __own = __group::__own_extreme<_Extreme, false>(__threads, __x);
  const unsigned __key =
    __group::__greatest(__threads, __xfp::__is_nan(__own) ? ~0U : __xfp::__key_toward<_Extreme>(__own));
  __group::__release_first_buffer(__threads);
  return __group::__extreme_of_key<_Extreme, typename __terms<_Terms>::__lane>(__key);
}
} // namespace cuda::__xfp::__group

#endif // _XFP_GROUP_EXTREMES_H
