// The ways in which a thread holds its columns.
//
// Registers are scarce, so the ways with several lanes number rows, columns, positions and strides with 31 bits.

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
  using __number_t = unsigned;

  static constexpr int __lanes          = _Lanes;
  static constexpr int __rows_in_flight = __policy::__packs_in_flight;
  static constexpr bool __is_spread     = false;

  __number_t __first;
  int __count;

  _XFP_INLINE_DEVICE_API
  __packed_columns(__number_t __tile, unsigned __place, int __log_across, __number_t __width) noexcept
      : __first(((__tile << __log_across) + __place) * _Lanes)
      , __count(__first < __width ? _Lanes : 0)
  {}

  [[nodiscard]] _XFP_INLINE_DEVICE_API __number_t operator[](int __lane) const noexcept
  {
    return __first + __lane;
  }

  template <class _Tp>
  using __lanes_t = fp_pack<_Tp, _Lanes>;

  template <class _Tp>
  [[nodiscard]] _XFP_INLINE_DEVICE_API __lanes_t<_Tp> __load(const _Tp* __at, __number_t) const noexcept
  {
    return __xfp::__load_aligned<__lanes_t<_Tp>>(__at);
  }

  template <class _Tp>
  _XFP_INLINE_DEVICE_API void __store(_Tp* __at, __number_t, const __lanes_t<_Tp>& __values) const noexcept
  {
    __xfp::__store_aligned(__at, __values);
  }
};

// Columns of any stride and alignment. Adjacent threads have adjacent ones, so that their accesses still merge.
// With one lane, this is for rows of one element, and for what the others cannot number.
template <int _Lanes>
struct __spread_columns
{
  using __number_t = ::cuda::std::conditional_t<_Lanes == 1, __index_t, unsigned>;

  static constexpr int __lanes = _Lanes;
  static constexpr int __rows_in_flight =
    _Lanes == 1 ? __policy::__single_rows_in_flight : __policy::__spread_rows_in_flight;
  static constexpr bool __is_spread = _Lanes > 1;

  __number_t __first;
  int __count;
  int __log_step;

  _XFP_INLINE_DEVICE_API
  __spread_columns(__number_t __tile, unsigned __place, int __log_across, __number_t __width) noexcept
      : __first((__tile << __log_across) * _Lanes + __place)
      , __count(__first < __width
                  ? static_cast<int>(__scatter::__lesser(((__width - __first - 1) >> __log_across) + 1, _Lanes))
                  : 0)
      , __log_step(__log_across)
  {}

  [[nodiscard]] _XFP_INLINE_DEVICE_API __number_t operator[](int __lane) const noexcept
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
  [[nodiscard]] _XFP_INLINE_DEVICE_API __lanes_t<_Tp> __load(const _Tp* __at, __number_t __stride) const noexcept
  {
    __lanes_t<_Tp> __loaded{};
    _XFP_UNROLL
    for (int __lane = 0; __lane < _Lanes; ++__lane)
    {
      if (__lane == 0 || __lane < __count)
      {
        __loaded.set(__lane, __xfp::__load_aligned<_Tp>(__at + __index_t{__stride << __log_step} * __lane));
      }
    }
    return __loaded;
  }

  template <class _Tp>
  _XFP_INLINE_DEVICE_API void __store(_Tp* __at, __number_t __stride, const __lanes_t<_Tp>& __values) const noexcept
  {
    _XFP_UNROLL
    for (int __lane = 0; __lane < _Lanes; ++__lane)
    {
      if (__lane < __count)
      {
        __xfp::__store_aligned(__at + __index_t{__stride << __log_step} * __lane, __values[__lane]);
      }
    }
  }
};

// One column whose terms are adjacent elements.
struct __run_column : __spread_columns<1>
{
  using __spread_columns::__spread_columns;
};
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_COLUMNS_H
