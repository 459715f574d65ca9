// The loops in which a thread takes its terms.

#ifndef _XFP_DEVICE_SCATTER_READER_H
#define _XFP_DEVICE_SCATTER_READER_H

#include <cuda/__xfp/device/scatter/columns.h>
#include <cuda/__xfp/isa/cached.h>

namespace cuda::__xfp::__scatter
{
// A thread's share of some things: every 2^__log_turns-th, from its __turn on.
struct __share
{
  unsigned __turn;
  int __log_turns;
};

// Some adjacent positions of one result row.
template <class _Number>
struct __stretch
{
  _Number __row;
  _Number __begin;
  int __length;

  [[nodiscard]] _XFP_INLINE_DEVICE_API __segment __as_segment() const noexcept
  {
    return {__row, __begin, __begin + static_cast<__index_t>(__length)};
  }
};

// Takes terms that are adjacent elements: the aligned packs among them, and the elements before and after those.
template <class _Reduction, class _State>
_XFP_INLINE_DEVICE_API void
__take_run(const _Reduction& __reduction, const __stretch<__index_t>& __part, __share __own, _State& __state) noexcept
{
  using _Value          = typename _Reduction::__value_t;
  using _Pack           = __run_pack_t<_Value>;
  constexpr int __batch = __policy::__run_packs_in_flight;
  constexpr int __size  = _Pack::size();

  const _Value* const __run = __reduction.__column_of(__part.__as_segment(), 0) + __part.__begin;
  const auto __to_boundary  = (0 - reinterpret_cast<::cuda::std::uintptr_t>(__run)) % sizeof(_Pack) / sizeof(_Value);
  const auto __head         = static_cast<int>(__scatter::__lesser(__to_boundary, __part.__length));
  const int __in_packs      = (__part.__length - __head) & -__size;
  const auto __turn         = static_cast<int>(__own.__turn);

  _XFP_NO_UNROLL
  for (int __i = __turn; __i < __part.__length - __in_packs; __i += 1 << __own.__log_turns)
  {
    const int __place = __i + (__i < __head ? 0 : __in_packs);
    __reduction.__take(__state, __xfp::__load_aligned<_Value>(__run + __place), {}, __part.__begin + __place);
  }

  const int __step = __size << __own.__log_turns;
  const int __end  = __head + __in_packs;
  _XFP_NO_UNROLL
  for (int __place = __head + __turn * __size; __place < __end; __place += __batch * __step)
  {
    _Pack __values[__batch];
    _XFP_UNROLL
    for (int __j = 0; __j < __batch; ++__j)
    {
      if (__place + __j * __step < __end)
      {
        __values[__j] = __xfp::__load_aligned<_Pack>(__run + (__place + __j * __step));
      }
    }
    _XFP_UNROLL
    for (int __j = 0; __j < __batch; ++__j)
    {
      if (__place + __j * __step < __end)
      {
        _XFP_UNROLL
        for (int __lane = 0; __lane < __size; ++__lane)
        {
          __reduction.__take(__state, __values[__j][__lane], {}, __part.__begin + (__place + __j * __step + __lane));
        }
      }
    }
  }
}

// Takes a thread's terms of one stretch after another. Its turn is a batch of adjacent positions, whose rows are on
// their way at once. Behind them come the numbers of the next batch's rows, even if that is in the next stretch.
//
// A warp that waits for one load waits for most of those that it has issued. So all loads of a step go out together,
// and none of them needs the result of another.
template <class _Reduction, class _Columns>
class __reader
{
  using __number_t  = typename _Columns::__number_t;
  using __value_t   = typename _Reduction::__value_t;
  using __stretch_t = __stretch<__number_t>;

  static constexpr int __size = _Columns::__rows_in_flight;

  struct __batch
  {
    __number_t __rows[__size];
    typename _Columns::template __lanes_t<__value_t> __values[__size];
    typename _Reduction::__weight_t __weights[__size];
  };

  const _Reduction& __reduction_;
  const _Columns& __columns_;
  __share __own_;
  __number_t __rows_[__size];
  __number_t __terms_[__size];

  [[nodiscard]] _XFP_INLINE_DEVICE_API int __skipped() const noexcept
  {
    return static_cast<int>(__own_.__turn) * __size;
  }

  _XFP_INLINE_DEVICE_API static void
  __look_up(const __index_t* __table, __number_t __position, int __left, __number_t (&__found)[__size]) noexcept
  {
    const int __listed = __table != nullptr ? __left : 0;
    _XFP_UNROLL
    for (int __j = 0; __j < __size; ++__j)
    {
      __found[__j] = __position + __j;
      if (__j < __listed)
      {
        __found[__j] = static_cast<__number_t>((__table + __position)[__j]);
      }
    }
  }

  _XFP_INLINE_DEVICE_API void __look_up(__number_t __position, int __left) noexcept
  {
    __look_up(__reduction_.__row_at, __position, __left, __rows_);
    if constexpr (_Reduction::__is_weighted)
    {
      __look_up(__reduction_.__term_at, __position, __left, __terms_);
    }
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API const __value_t* __address(const char* __top, int __j) const noexcept
  {
    const auto __row_bytes = static_cast<__number_t>(__reduction_.__values.__row_stride * sizeof(__value_t));
    return reinterpret_cast<const __value_t*>(__top + __index_t{__rows_[__j]} * __row_bytes);
  }

  // Loads the batch that was looked up last, and looks up the one after it.
  _XFP_INLINE_DEVICE_API void
  __load(__batch& __into, const char* __top, __number_t __position, int __left, const __stretch_t& __next) noexcept
  {
    const auto& __all = __reduction_.__values;

    _XFP_UNROLL
    for (int __j = 0; __j < __size; ++__j)
    {
      __into.__rows[__j] = __rows_[__j];
      if (__j < __left)
      {
        __into.__values[__j] = __columns_.__load(__address(__top, __j), static_cast<__number_t>(__all.__column_stride));
        if constexpr (_Reduction::__is_weighted)
        {
          __into.__weights[__j] = __reduction_.__weights.__get(__terms_[__j], 0);
        }
      }
    }
    const int __step = __size << __own_.__log_turns;
    __look_up(__left > __step ? __position + __step : __next.__begin + __skipped(),
              __left > __step ? __left - __step : __next.__length - __skipped());
  }

public:
  _XFP_INLINE_DEVICE_API
  __reader(const _Reduction& __reduction, const _Columns& __columns, __share __own, const __stretch_t& __first) noexcept
      : __reduction_(__reduction)
      , __columns_(__columns)
      , __own_(__own)
  {
    __look_up(__first.__begin + __skipped(), __first.__length - __skipped());
  }

  // __part is the first stretch, or the last call's __next. __meanwhile() issues the caller's own loads.
  template <class _State, class _Meanwhile>
  _XFP_INLINE_DEVICE_API void __take(const __stretch_t& __part,
                                     const __stretch_t& __next,
                                     _State (&__states)[_Columns::__lanes],
                                     _Meanwhile __meanwhile) noexcept
  {
    // Only rows of one element have values of their own.
    const char* const __top = reinterpret_cast<const char*>(
      _Columns::__lanes == 1 ? __reduction_.__column_of(__part.__as_segment(), __columns_[0])
                             : __reduction_.__values.__at(0, __columns_[0]));
    const int __step      = __size << __own_.__log_turns;
    __number_t __position = __part.__begin + __skipped();
    int __left            = __part.__length - __skipped();

    __batch __loaded;
    __load(__loaded, __top, __position, __left, __next);
    __meanwhile();
    _XFP_NO_UNROLL
    for (;;)
    {
      if constexpr (_Columns::__lanes > 1 && !_Columns::__is_spread)
      {
        // The next batch can be on its way while this one is added up.
        const int __coming = __left > __step ? __left - __step : __next.__length - __skipped();
        _XFP_UNROLL
        for (int __j = 0; __j < __size; ++__j)
        {
          if (__j < __coming)
          {
            __isa::__prefetch(__address(__top, __j));
          }
        }
      }
      _XFP_UNROLL
      for (int __j = 0; __j < __size; ++__j)
      {
        if (__j < __left)
        {
          const auto __weight = _Reduction::__is_weighted ? __loaded.__weights[__j] : typename _Reduction::__weight_t{};
          _XFP_UNROLL
          for (int __lane = 0; __lane < _Columns::__lanes; ++__lane)
          {
            __reduction_.__take(__states[__lane], __loaded.__values[__j][__lane], __weight, __loaded.__rows[__j]);
          }
        }
      }
      __position += __step;
      __left -= __step;
      if (__left <= 0)
      {
        return;
      }
      __load(__loaded, __top, __position, __left, __next);
    }
  }
};

// The same for runs, which need nothing looked up.
template <class _Reduction>
class __reader<_Reduction, __run_column>
{
  const _Reduction& __reduction_;
  __share __own_;

public:
  _XFP_INLINE_DEVICE_API
  __reader(const _Reduction& __reduction, const __run_column&, __share __own, const __stretch<__index_t>&) noexcept
      : __reduction_(__reduction)
      , __own_(__own)
  {}

  template <class _State, class _Meanwhile>
  _XFP_INLINE_DEVICE_API void __take(const __stretch<__index_t>& __part,
                                     const __stretch<__index_t>&,
                                     _State (&__states)[1],
                                     _Meanwhile __meanwhile) noexcept
  {
    __meanwhile();
    __scatter::__take_run(__reduction_, __part, __own_, __states[0]);
  }
};
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_READER_H
