// The three ways in which a thread holds its columns, and the loop in which it takes its terms.

#ifndef _XFP_DEVICE_SCATTER_COLUMNS_H
#define _XFP_DEVICE_SCATTER_COLUMNS_H

#include <cuda/__xfp/device/scatter/policy.h>
#include <cuda/__xfp/pack/fp_pack.h>

namespace cuda::__xfp::__scatter
{
template <class _Tp>
inline constexpr int __pack_lanes_v = sizeof(_Tp) == sizeof(float) ? 4 : 8;

template <class _Tp>
using __run_pack_t = fp_pack<_Tp, 16 / sizeof(_Tp)>;

// Adjacent columns, which move as one pack. All rows must be aligned for that, and be made of whole packs.
template <int _Lanes>
struct __packed_columns
{
  static constexpr int __lanes          = _Lanes;
  static constexpr int __rows_in_flight = __policy::__packs_in_flight;

  __index_t __first;
  int __count;

  _XFP_INLINE_DEVICE_API
  __packed_columns(__index_t __tile, unsigned __place, int __log_across, __index_t __width) noexcept
      : __first(((__tile << __log_across) + __place) * _Lanes)
      , __count(__first < __width ? _Lanes : 0)
  {}

  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t operator[](int __lane) const noexcept
  {
    return __first + __lane;
  }

  template <class _Tp>
  using __lanes_t = fp_pack<_Tp, _Lanes>;

  template <class _Tp>
  [[nodiscard]] _XFP_INLINE_DEVICE_API __lanes_t<_Tp> __load(const _Tp* __at, __index_t) const noexcept
  {
    return __xfp::__load_aligned<__lanes_t<_Tp>>(__at);
  }

  template <class _Tp>
  _XFP_INLINE_DEVICE_API void __store(_Tp* __at, __index_t, const __lanes_t<_Tp>& __values) const noexcept
  {
    __xfp::__store_aligned(__at, __values);
  }
};

// Columns of any stride and alignment. Adjacent threads have adjacent ones, so that their accesses still merge.
// With one lane, this is the third way, for rows of one element.
template <int _Lanes>
struct __spread_columns
{
  static constexpr int __lanes          = _Lanes;
  static constexpr int __rows_in_flight = __policy::__spread_rows_in_flight;

  __index_t __first;
  int __count;
  int __log_step;

  _XFP_INLINE_DEVICE_API
  __spread_columns(__index_t __tile, unsigned __place, int __log_across, __index_t __width) noexcept
      : __first((__tile << __log_across) * _Lanes + __place)
      , __count(__first < __width
                  ? static_cast<int>(__scatter::__lesser(((__width - __first - 1) >> __log_across) + 1, _Lanes))
                  : 0)
      , __log_step(__log_across)
  {}

  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t operator[](int __lane) const noexcept
  {
    return __first + (static_cast<unsigned>(__lane) << __log_step);
  }

  // Unlike a pack, it spends no instruction on joining what was loaded apart.
  template <class _Tp>
  struct __lanes_t
  {
    _Tp __values[_Lanes];

    [[nodiscard]] _XFP_INLINE_DEVICE_API _Tp operator[](int __lane) const noexcept
    {
      return __values[__lane];
    }

    _XFP_INLINE_DEVICE_API void set(int __lane, _Tp __value) noexcept
    {
      __values[__lane] = __value;
    }
  };

  template <class _Tp>
  [[nodiscard]] _XFP_INLINE_DEVICE_API __lanes_t<_Tp> __load(const _Tp* __at, __index_t __stride) const noexcept
  {
    __lanes_t<_Tp> __loaded{};
    _XFP_UNROLL
    for (int __lane = 0; __lane < _Lanes; ++__lane)
    {
      if (__lane == 0 || __lane < __count)
      {
        __loaded.set(__lane, __xfp::__load_aligned<_Tp>(__at + __lane * (__stride << __log_step)));
      }
    }
    return __loaded;
  }

  template <class _Tp>
  _XFP_INLINE_DEVICE_API void __store(_Tp* __at, __index_t __stride, const __lanes_t<_Tp>& __values) const noexcept
  {
    _XFP_UNROLL
    for (int __lane = 0; __lane < _Lanes; ++__lane)
    {
      if (__lane < __count)
      {
        __xfp::__store_aligned(__at + __lane * (__stride << __log_step), __values[__lane]);
      }
    }
  }
};

// A thread's share of some positions: every 2^__log_turns-th, from its __turn on.
struct __share
{
  unsigned __turn;
  int __log_turns;

  [[nodiscard]] _XFP_INLINE_DEVICE_API int __count(__index_t __length) const noexcept
  {
    return static_cast<int>((static_cast<unsigned>(__length) + (1U << __log_turns) - 1 - __turn) >> __log_turns);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned operator[](int __i) const noexcept
  {
    return (static_cast<unsigned>(__i) << __log_turns) + __turn;
  }
};

// Several rows are on their way at once, and behind them the numbers of the next ones.
template <class _Reduction, class _Columns, class _State>
_XFP_INLINE_DEVICE_API void __take_rows(const _Reduction& __reduction,
                                        const __segment& __part,
                                        __share __own,
                                        const _Columns& __columns,
                                        _State (&__states)[_Columns::__lanes]) noexcept
{
  using _Value          = typename _Reduction::__value_t;
  constexpr int __batch = _Columns::__rows_in_flight;

  const _Value* const __top = __reduction.__column_of(__part, __columns[0]);
  const int __count         = __own.__count(__part.__length());

  __index_t __next_rows[__batch] = {};
  const auto __look_up           = [&](int __from) {
    _XFP_UNROLL
    for (int __j = 0; __j < __batch; ++__j)
    {
      __next_rows[__j] = __from + __j < __count ? __reduction.__row(__part.__begin + __own[__from + __j]) : 0;
    }
  };
  __look_up(0);

  _XFP_NO_UNROLL
  for (int __i = 0; __i < __count; __i += __batch)
  {
    __index_t __rows[__batch];
    typename _Columns::template __lanes_t<_Value> __values[__batch] = {};
    typename _Reduction::__weight_t __weights[__batch]              = {};
    _XFP_UNROLL
    for (int __j = 0; __j < __batch; ++__j)
    {
      __rows[__j] = __next_rows[__j];
      if (__i + __j < __count)
      {
        __values[__j]  = __columns.__load(__top + __rows[__j] * __reduction.__values.__row_stride,
                                         __reduction.__values.__column_stride);
        __weights[__j] = __reduction.__weight(__part.__begin + __own[__i + __j]);
      }
    }
    __look_up(__i + __batch);
    _XFP_UNROLL
    for (int __j = 0; __j < __batch; ++__j)
    {
      if (__i + __j < __count)
      {
        _XFP_UNROLL
        for (int __lane = 0; __lane < _Columns::__lanes; ++__lane)
        {
          __reduction.__take(__states[__lane], __values[__j][__lane], __weights[__j], __rows[__j]);
        }
      }
    }
  }
}

// The same for terms that are adjacent elements: the aligned packs among them, and the elements before and after those.
template <class _Reduction, class _State>
_XFP_INLINE_DEVICE_API void
__take_run(const _Reduction& __reduction, const __segment& __part, __share __own, _State& __state) noexcept
{
  using _Value          = typename _Reduction::__value_t;
  using _Pack           = __run_pack_t<_Value>;
  constexpr int __batch = __policy::__packs_in_flight;

  const _Value* const __run = __reduction.__column_of(__part, 0) + __part.__begin;
  const auto __to_boundary  = (0 - reinterpret_cast<::cuda::std::uintptr_t>(__run)) % sizeof(_Pack) / sizeof(_Value);
  const auto __head         = static_cast<unsigned>(__scatter::__lesser(__to_boundary, __part.__length()));
  const auto __packs        = static_cast<unsigned>(__part.__length() - __head) / _Pack::size();
  const int __count         = __own.__count(__packs);

  _XFP_NO_UNROLL
  for (int __i = 0; __i < __count; __i += __batch)
  {
    _Pack __values[__batch] = {};
    _XFP_UNROLL
    for (int __j = 0; __j < __batch; ++__j)
    {
      if (__i + __j < __count)
      {
        __values[__j] = __xfp::__load_aligned<_Pack>(__run + (__head + __own[__i + __j] * _Pack::size()));
      }
    }
    _XFP_UNROLL
    for (int __j = 0; __j < __batch; ++__j)
    {
      if (__i + __j < __count)
      {
        const __index_t __row = __part.__begin + __head + __own[__i + __j] * _Pack::size();
        _XFP_UNROLL
        for (int __lane = 0; __lane < _Pack::size(); ++__lane)
        {
          __reduction.__take(__state, __values[__j][__lane], {}, __row + __lane);
        }
      }
    }
  }

  const unsigned __in_packs = __packs * _Pack::size();
  _XFP_NO_UNROLL
  for (int __i = 0; __i < __own.__count(__part.__length() - __in_packs); ++__i)
  {
    const unsigned __place = __own[__i] + (__own[__i] < __head ? 0 : __in_packs);
    __reduction.__take(__state, __xfp::__load_aligned<_Value>(__run + __place), {}, __part.__begin + __place);
  }
}
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_COLUMNS_H
