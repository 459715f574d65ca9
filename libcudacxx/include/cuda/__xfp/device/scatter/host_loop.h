// One segment's reduction on the host, some columns at a time, in loops that compilers vectorize.

#ifndef _XFP_DEVICE_SCATTER_HOST_LOOP_H
#define _XFP_DEVICE_SCATTER_HOST_LOOP_H

#include <cuda/__xfp/device/scatter/reductions.h>
#include <cuda/__xfp/sum/estimate.h>

namespace cuda::__xfp::__scatter
{
// __count elements, and then zeros.
template <int _Lanes, class _Tp>
[[nodiscard]] _XFP_HOST_API fp_pack<_Tp, _Lanes> __gather(const _Tp* __first, __index_t __stride, int __count) noexcept
{
  fp_pack<_Tp, _Lanes> __pack{};
  if (__stride == 1 && __count == _Lanes)
  {
    ::memcpy(static_cast<void*>(&__pack), __first, sizeof(__pack));
    return __pack;
  }
  for (int __i = 0; __i < __count; ++__i)
  {
    ::memcpy(reinterpret_cast<char*>(&__pack) + __i * sizeof(_Tp), __first + __i * __stride, sizeof(_Tp));
  }
  return __pack;
}

// What the host keeps of _Lanes lanes, for up to __most_terms packs. It then merges each lane into a column's state.
template <class _Reduction, int _Lanes>
struct __host_lanes;

template <class _Problem, int _Lanes>
struct __host_lanes<__summation<_Problem>, _Lanes>
{
  using __reduction_t = __summation<_Problem>;
  using __state_t     = __sum_estimate;
  using __result_t    = typename _Problem::__result_t;
  using __weight_t    = typename _Problem::__weight_t;
  using __sums_t      = __lane_sums<typename _Problem::__value_t,
                                    __weight_t,
                                    _Lanes,
                               _Problem::__is_weighted ? __format_of_t<__weight_t>::__mantissa_bits : 0>;

  static constexpr int __most_terms = __sums_t::__most_terms;

  __sums_t __sums;

  [[nodiscard]] _XFP_HOST_API static __state_t __start() noexcept
  {
    return {};
  }

  template <class _Pack>
  _XFP_HOST_API void __take(const __reduction_t&, const _Pack& __x, __weight_t __weight, __index_t, __index_t) noexcept
  {
    __sums.__add(__x, __weight);
  }

  _XFP_HOST_API void __merge_into(__state_t& __state, int __lane) const noexcept
  {
    __state.__add(__sums, __lane);
  }

  // The usual end of a short segment. Returns false if its columns must be finished one by one.
  [[nodiscard]] _XFP_HOST_API bool __finish_together(const __reduction_t& __summation,
                                                     const __segment& __of,
                                                     __index_t __column,
                                                     int __count) const noexcept
  {
    const auto& __results = __summation.__results;
    auto* const __first   = __results.__at(__of.__row, __column);
    if (__summation.__divisor(__of) != 1 || __results.__column_stride != 1)
    {
      return false;
    }
    __lane_sums<__result_t, float, _Lanes> __old;
    if (__summation.__takes_old)
    {
      __old.__add(__scatter::__gather<_Lanes>(__first, 1, __count), 1);
    }
    fp_pack<__result_t, _Lanes> __values;
    if (!__xfp::__round_exact_sums(__sums, __old, __values))
    {
      return false;
    }
    ::memcpy(__first, &__values, __count * sizeof(__result_t));
    return true;
  }

  _XFP_HOST_API static void __merge(__state_t& __state, const __state_t& __other) noexcept
  {
    __state.__add(__other);
  }

  _XFP_HOST_API static void
  __finish(const __reduction_t& __summation, __state_t& __state, const __segment& __of, __index_t __column) noexcept
  {
    __result_t __value{};
    if (__summation.__takes_old)
    {
      __lane_sums<__result_t, float, 1> __old;
      __old.__add(__summation.__results.__get(__of.__row, __column), 1);
      __state.__add(__old, 0);
    }
    __sum_bounds __bounds{};
    const bool __is_bounded = __state.__find_bounds(__bounds);
    if (__summation.__is_mean)
    {
      __bounds.__divide(__sum_divisor{__summation.__divisor(__of)});
    }
    if (__is_bounded && __bounds.__round_to(__value))
    {
      __summation.__results.__set(__of.__row, __column, __value);
    }
    else
    {
      __summation.__redo_exactly(__of, __column);
    }
  }
};

template <class _Problem, bool _FindsRows, int _Lanes>
struct __host_lanes<__selection<_Problem, _FindsRows>, _Lanes>
{
  using __reduction_t = __selection<_Problem, _FindsRows>;
  using __state_t     = typename __reduction_t::__state_t;

  static constexpr int __most_terms = 1 << 16;

  __state_t __states[_Lanes];

  _XFP_HOST_API __host_lanes() noexcept
  {
    for (__state_t& __state : __states)
    {
      __state = __start();
    }
  }

  [[nodiscard]] _XFP_HOST_API static __state_t __start() noexcept
  {
    return __reduction_t::__start();
  }

  // Lane i is from row __row + i * __row_step.
  template <class _Pack>
  _XFP_HOST_API void __take(const __reduction_t& __selection,
                            const _Pack& __x,
                            typename _Problem::__weight_t __weight,
                            __index_t __row,
                            __index_t __row_step) noexcept
  {
    const auto __floats = __lane_array<float, _Lanes>::__unpack(__xfp::__convert_pack<float>(__x));
    for (int __i = 0; __i < _Lanes; ++__i)
    {
      __selection.__take(
        __states[__i], __xfp::__from_bits<float>(__floats.__lanes[__i]), __weight, __row + __i * __row_step);
    }
  }

  _XFP_HOST_API void __merge_into(__state_t& __state, int __lane) const noexcept
  {
    __reduction_t::__merge(__state, __states[__lane]);
  }

  _XFP_HOST_API static void __merge(__state_t& __state, const __state_t& __other) noexcept
  {
    __reduction_t::__merge(__state, __other);
  }

  _XFP_HOST_API static void
  __finish(const __reduction_t& __selection, __state_t& __state, const __segment& __of, __index_t __column) noexcept
  {
    __scatter::__finish_column(__selection, __state, __of, __column);
  }
};

// Takes the terms of __part into the states of __count columns. With _IsRun, the lanes are adjacent terms of one
// column. If __is_whole, it may write the results instead, and then returns true.
template <int _Lanes, bool _IsRun, class _Reduction, class _State>
_XFP_HOST_API bool __take_on_host(const _Reduction& __reduction,
                                  const __segment& __part,
                                  __index_t __column,
                                  int __count,
                                  _State* __states,
                                  [[maybe_unused]] bool __is_whole = false) noexcept
{
  using _Host                = __host_lanes<_Reduction, _Lanes>;
  constexpr __index_t __step = _IsRun ? _Lanes : 1;
  const auto& __values       = __reduction.__values;
  const auto* const __top    = __reduction.__column_of(__part, __column);
  for (__index_t __position = __part.__begin; __position < __part.__end;)
  {
    _Host __lanes;
    for (int __i = 0; __i < _Host::__most_terms && __position < __part.__end; ++__i, __position += __step)
    {
      const __index_t __row = __reduction.__row(__position);
      __lanes.__take(__reduction,
                     __scatter::__gather<_Lanes>(
                       __top + __row * __values.__row_stride, _IsRun ? 1 : __values.__column_stride, __count),
                     __reduction.__weight(__position),
                     __row,
                     _IsRun ? 1 : 0);
    }
    if constexpr (_Reduction::__is_sum && _Lanes > 1 && !_IsRun)
    {
      if (__is_whole && __part.__length() <= _Host::__most_terms
          && __lanes.__finish_together(__reduction, __part, __column, __count))
      {
        return true;
      }
    }
    for (int __lane = 0; __lane < __count; ++__lane)
    {
      __lanes.__merge_into(__states[_IsRun ? 0 : __lane], __lane);
    }
  }
  return false;
}

template <class _Reduction>
using __host_t = __host_lanes<_Reduction, __policy::__host_lanes>;

// Reduces the columns from __column up to __end. If __part is only a piece of its segment, __kept receives their
// states.
template <class _Reduction>
_XFP_HOST_API void __reduce_on_host(const _Reduction& __reduction,
                                    const __segment& __part,
                                    __index_t __column,
                                    __index_t __end,
                                    typename __host_t<_Reduction>::__state_t* __kept) noexcept
{
  constexpr int __lanes = __policy::__host_lanes;
  using _Host           = __host_t<_Reduction>;

  while (__column < __end)
  {
    const bool __is_wide = __end - __column >= __policy::__fewest_host_lanes;
    const int __count    = __is_wide ? static_cast<int>(__scatter::__lesser(__end - __column, __lanes)) : 1;
    typename _Host::__state_t __states[__lanes];
    for (int __lane = 0; __lane < __count; ++__lane)
    {
      __states[__lane] = _Host::__start();
    }
    if (__is_wide
        && __scatter::__take_on_host<__lanes, false>(
          __reduction, __part, __column, __count, __states, __kept == nullptr))
    {
      __column += __count;
      continue;
    }
    if (!__is_wide)
    {
      const __index_t __rest = __reduction.__has_runs() ? __part.__end - __part.__length() % __lanes : __part.__begin;
      __scatter::__take_on_host<__lanes, true>(
        __reduction, {__part.__row, __part.__begin, __rest}, __column, __lanes, __states);
      __scatter::__take_on_host<1, false>(__reduction, {__part.__row, __rest, __part.__end}, __column, 1, __states);
    }
    for (int __lane = 0; __lane < __count; ++__lane, ++__column)
    {
      __kept != nullptr ? void(*__kept++ = __states[__lane])
                        : _Host::__finish(__reduction, __states[__lane], __part, __column);
    }
  }
}
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_HOST_LOOP_H
