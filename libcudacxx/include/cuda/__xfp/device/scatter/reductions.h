// The two kinds of reduction, each as the state of one column, and what is done with it.
//
//   __start()                         the state of no terms
//   __take(state, x, weight, row)     one more term
//   __merge(state, other)             the terms of another state
//   __widen(state)                    a __warp_state_t, which holds the terms of one warp, as a __state_t, which holds
//   any
//   __finish(states, segment, values) turns old values into results; returns a mask of those that the states cannot
//   tell

#ifndef _XFP_DEVICE_SCATTER_REDUCTIONS_H
#define _XFP_DEVICE_SCATTER_REDUCTIONS_H

#include <cuda/__xfp/device/scatter/policy.h>
#include <cuda/__xfp/format/ordering.h>
#include <cuda/__xfp/isa/arithmetic.h>
#include <cuda/__xfp/sum/bounds.h>
#include <cuda/__xfp/sum/product_sum.h>

namespace cuda::__xfp::__scatter
{
// Sums and means. The host has no directed rounding, and finds its bounds in host_loop.h.
template <class _Problem>
struct __summation : _Problem
{
  using typename _Problem::__result_t;
  using typename _Problem::__value_t;
  using typename _Problem::__weight_t;

  // Halves are multiples of 2^-24 below 2^16, so one double holds the sum of 2^13 of them.
  static_assert(__policy::__most_terms_of_warp <= 1 << 13);
  static constexpr bool __is_narrow = __format_of_t<__value_t>::__fits_half && !_Problem::__is_weighted;

  using __state_t      = __sum_bounds;
  using __warp_state_t = ::cuda::std::conditional_t<__is_narrow, double, __sum_bounds>;

  static constexpr bool __is_sum     = true;
  static constexpr bool __finds_rows = false;

  bool __is_mean;

  [[nodiscard]] _XFP_INLINE_API __index_t __divisor(const __segment& __of) const noexcept
  {
    return __is_mean ? __scatter::__greater(__of.__length(), 1) : 1;
  }

  // Adds every __step-th term of a column, from the __first on.
  _XFP_INLINE_API void __add_exactly(
    __product_sum& __sum, const __segment& __of, __index_t __column, __index_t __first, __index_t __step) const noexcept
  {
    const __value_t* const __top = this->__column_of(__of, __column);
    __index_t __taken            = 0;
    _XFP_NO_UNROLL
    for (__index_t __position = __of.__begin + __first; __position < __of.__end; __position += __step)
    {
      __sum.__add(__xfp::__load_aligned<__value_t>(__top + this->__row(__position) * this->__values.__row_stride),
                  this->__weight(__position));
      if (++__taken % __product_sum::__terms_between_carries == 0)
      {
        __sum.__carry();
      }
    }
  }

  _XFP_INLINE_API void __store_exactly(__product_sum& __sum, const __segment& __of, __index_t __column) const noexcept
  {
    if (this->__takes_old)
    {
      __sum.__add(this->__results.__get(__of.__row, __column), 1.F);
    }
    this->__results.__set(__of.__row, __column, __sum.template __round<__result_t>(__divisor(__of)));
  }

  // One thread does all of it, for a column whose bounds did not tell.
  _XFP_INLINE_API void __redo_exactly(const __segment& __of, __index_t __column) const noexcept
  {
    __product_sum __sum{};
    __add_exactly(__sum, __of, __column, 0, 1);
    __store_exactly(__sum, __of, __column);
  }

#if _XFP_HAS_GPU()
  [[nodiscard]] _XFP_INLINE_DEVICE_API static __warp_state_t __start() noexcept
  {
    return {};
  }

  _XFP_INLINE_DEVICE_API static void __take(double& __sum, __value_t __x, __weight_t, __index_t) noexcept
  {
    __sum += __xfp::__convert<double>(__x);
  }

  _XFP_INLINE_DEVICE_API static void __take(__sum_bounds& __sum, __value_t __x, __weight_t __weight, __index_t) noexcept
  {
    __sum.__add(__xfp::__convert<double>(__x), _Problem::__is_weighted ? __xfp::__convert<double>(__weight) : 1);
  }

  _XFP_INLINE_DEVICE_API static void __merge(double& __sum, double __other) noexcept
  {
    __sum += __other;
  }

  _XFP_INLINE_DEVICE_API static void __merge(__sum_bounds& __sum, const __sum_bounds& __other) noexcept
  {
    __sum.__add(__other);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API static __sum_bounds __widen(double __sum) noexcept
  {
    return {__sum, __sum};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API static __sum_bounds __widen(const __sum_bounds& __sum) noexcept
  {
    return __sum;
  }

  template <class _State, int _Lanes>
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned
  __finish(const _State (&__sums)[_Lanes], const __segment& __of, __result_t (&__values)[_Lanes]) const noexcept
  {
    // Only a short segment ends in one double, and that has room for one more half.
    constexpr bool __stays_exact = ::cuda::std::is_same_v<_State, double> && __format_of_t<__result_t>::__fits_half;

    __sum_bounds __bounds[_Lanes];
    _XFP_UNROLL
    for (int __lane = 0; __lane < _Lanes; ++__lane)
    {
      __bounds[__lane] = __widen(__sums[__lane]);
    }
    if (__is_mean)
    {
      const __sum_divisor __by{__divisor(__of)};
      _XFP_UNROLL
      for (__sum_bounds& __sum : __bounds)
      {
        __sum.__divide(__by);
      }
    }
    else if (this->__takes_old)
    {
      _XFP_UNROLL
      for (int __lane = 0; __lane < _Lanes; ++__lane)
      {
        const double __old = __xfp::__convert<double>(__values[__lane]);
        __stays_exact ? void(__bounds[__lane].__high += __old) : __bounds[__lane].__add(__old);
      }
    }

    bool __are_points = true;
    _XFP_UNROLL
    for (const __sum_bounds& __sum : __bounds)
    {
      __are_points &= __stays_exact || __sum.__low == __sum.__high;
    }
    unsigned __open = 0;
    if (__are_points)
    {
      _XFP_UNROLL
      for (int __lane = 0; __lane < _Lanes; ++__lane)
      {
        __values[__lane] = __xfp::__convert<__result_t>(__bounds[__lane].__high);
      }
      return __open;
    }
    _XFP_UNROLL
    for (int __lane = 0; __lane < _Lanes; ++__lane)
    {
      __open |= __bounds[__lane].__round_to(__values[__lane]) ? 0 : 1U << __lane;
    }
    return __open;
  }
#endif // _XFP_HAS_GPU()
};

// Maxima, and minima as the maxima of the negated terms. -0 is below +0, and a NaN beats every number.
template <class _Problem, bool _FindsRows>
struct __selection : _Problem
{
  using typename _Problem::__result_t;
  using typename _Problem::__weight_t;
  using __real_t = ::cuda::std::conditional_t<_Problem::__is_weighted, double, float>; // holds any term
  using __bits_t = __bits_of_t<__real_t>;

  struct __value_alone
  {
    __real_t __best;
  };

  struct __value_and_row
  {
    __real_t __best;
    __index_t __row;
  };

  using __state_t      = ::cuda::std::conditional_t<_FindsRows, __value_and_row, __value_alone>;
  using __warp_state_t = __state_t;

  static constexpr bool __is_sum     = false;
  static constexpr bool __finds_rows = _FindsRows;

  bool __is_minimum;

  [[nodiscard]] _XFP_INLINE_API static __state_t __start() noexcept
  {
    return __state(__xfp::__from_magnitude<__real_t>(true, __format_of_t<__real_t>::__infinity), __no_row);
  }

  template <class _Value>
  _XFP_INLINE_API void
  __take(__state_t& __so_far, _Value __x, [[maybe_unused]] __weight_t __weight, __index_t __row) const noexcept
  {
    auto __term = __xfp::__convert<__real_t>(__x);
    if constexpr (_Problem::__is_weighted)
    {
      __term *= __xfp::__convert<__real_t>(__weight);
    }
    __merge(__so_far, __state(__oriented(__term), __row));
  }

  _XFP_INLINE_API static void __merge(__state_t& __so_far, const __state_t& __other) noexcept
  {
    if constexpr (!_FindsRows && sizeof(__real_t) == sizeof(float) && __xfp::__target_has(__feature::__extrema))
    {
      __so_far.__best = __isa::__max_or_nan(__so_far.__best, __other.__best);
    }
    else
    {
      bool __wins = __xfp::__displaces<__extreme::__maximum, __nan_rule::__propagate>(__other.__best, __so_far.__best);
      if constexpr (_FindsRows)
      {
        __wins |=
          __xfp::__to_bits(__other.__best) == __xfp::__to_bits(__so_far.__best) && __other.__row < __so_far.__row;
      }
      __so_far = __wins ? __other : __so_far;
    }
  }

  [[nodiscard]] _XFP_INLINE_API static __state_t __widen(const __state_t& __found) noexcept
  {
    return __found;
  }

  // The states' rows are then the results'.
  template <int _Lanes>
  _XFP_INLINE_API unsigned
  __finish(__state_t (&__found)[_Lanes], const __segment& __of, __result_t (&__values)[_Lanes]) const noexcept
  {
    _XFP_UNROLL
    for (int __lane = 0; __lane < _Lanes; ++__lane)
    {
      if (this->__takes_old)
      {
        __merge(__found[__lane], __state(__oriented(__xfp::__convert<__real_t>(__values[__lane])), __no_row));
      }
      const __real_t __best = __of.__length() > 0 ? __oriented(__found[__lane].__best) : 0;
      __values[__lane]      = __xfp::__canonicalize(__xfp::__convert<__result_t>(__best));
    }
    return 0;
  }

private:
  [[nodiscard]] _XFP_INLINE_API __real_t __oriented(__real_t __x) const noexcept
  {
    return __xfp::__from_bits<__real_t>(__xfp::__to_bits(__x)
                                        ^ (__is_minimum ? __format_of_t<__real_t>::__sign_mask : __bits_t{0}));
  }

  // All NaNs must tie, so that the first row wins.
  [[nodiscard]] _XFP_INLINE_API static __state_t __state(__real_t __x, [[maybe_unused]] __index_t __row) noexcept
  {
    if constexpr (_FindsRows)
    {
      return {__xfp::__canonicalize(__x), __row};
    }
    else
    {
      return {__x};
    }
  }
};

// Finishes one column in memory. Returns false if its state cannot tell the result.
_XFP_EXEC_CHECK_DISABLE
template <class _Reduction, class _State>
_XFP_INLINE_API bool __finish_column(const _Reduction& __reduction,
                                     const _State& __state,
                                     const __segment& __of,
                                     __index_t __column) noexcept
{
  using _Result      = typename _Reduction::__result_t;
  _State __states[]  = {__state};
  _Result __values[] = {__reduction.__takes_old ? __reduction.__results.__get(__of.__row, __column) : _Result{}};
  if (__reduction.__finish(__states, __of, __values) != 0)
  {
    return false;
  }
  __reduction.__results.__set(__of.__row, __column, __values[0]);
  if constexpr (_Reduction::__finds_rows)
  {
    __reduction.__extreme_rows.__set(__of.__row, __column, static_cast<long long>(__states[0].__row));
  }
  return true;
}
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_REDUCTIONS_H
