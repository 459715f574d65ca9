// The same few columns of a few consecutive rows of a plane, which a thread moves as one pack a row.

#ifndef _XFP_DEVICE_QUANTIZE_WINDOW_H
#define _XFP_DEVICE_QUANTIZE_WINDOW_H

#include <cuda/__xfp/device/quantize/gather.h>
#include <cuda/__xfp/device/quantize/misaligned.h>
#include <cuda/__xfp/device/quantize/policy.h>

namespace cuda::__xfp::__blocks
{
template <class _Pack, int _Count>
struct __packs
{
  _Pack __at[_Count];
};

enum class __access : unsigned char
{
  __aligned, // every row starts where a pack may
  __shifted, // the rows are dense
  __strided,
};

template <class _Pack, class _Stored>
[[nodiscard]] _XFP_HOST_API __access __choose_access(const __plane<_Stored>& __of) noexcept
{
  const bool __is_aligned =
    __xfp::__is_aligned_for<_Pack>(__of.__data) && __of.__row_stride * sizeof(_Stored) % alignof(_Pack) == 0;
  return __of.__column_stride != 1 ? __access::__strided : __is_aligned ? __access::__aligned : __access::__shifted;
}

// A plane, as packs in windows of so many rows. The host works out the steps, in bytes.
template <class _Pack, int _Rows, class _Stored>
struct __windows
{
  static constexpr int __full = _Pack::__bits_t::__bytes / sizeof(_Stored);

  __plane<_Stored> __of;
  __access __how;
  __index_t __to_next_row;
  __index_t __down;
  __index_t __across;

  _XFP_HOST_API explicit __windows(const __plane<_Stored>& __given) noexcept
      : __of(__given)
      , __how(__blocks::__choose_access<_Pack>(__of))
      , __to_next_row(__of.__row_stride * sizeof(_Stored))
      , __down(_Rows * __to_next_row)
      , __across(__full * __of.__column_stride * sizeof(_Stored))
  {}

  // The rows of a window are now parts of one row of the plane, __count packs apart.
  [[nodiscard]] _XFP_HOST_API __windows __along_rows(unsigned __count) const noexcept
  {
    __windows __result     = *this;
    __result.__down        = __to_next_row;
    __result.__to_next_row = __count * __across;
    return __result;
  }
};

// A misaligned store passes through shared memory, so many rows at a time.
template <class _Pack, int _Rows, int _Threads>
struct __staging
{
  using __unit_t = fp_pack<float, (sizeof(_Pack) > 8 ? 4 : 2)>;
  static_assert(sizeof(_Pack) <= sizeof(__unit_t));

  static constexpr int __rows       = _Rows * _Threads * sizeof(_Pack) > __most_shared_bytes ? _Rows / 2 : _Rows;
  static constexpr int __row_bytes  = __isa::__warp_size * sizeof(_Pack);
  static constexpr int __warp_bytes = __rows * __row_bytes + 16; // a shifted load reads beyond the last row

  [[nodiscard]] _XFP_HOST_API static unsigned __shared_bytes(__access __how, unsigned __count) noexcept
  {
    return __how == __access::__shifted ? __count / __isa::__warp_size * __warp_bytes : 0;
  }
};

// Beyond the plane, loads give zeros and stores do nothing.
template <class _Pack, int _Rows, class _Stored>
class __window
{
  using __packs_t = __packs<_Pack, _Rows>;

  static constexpr int __full = __windows<_Pack, _Rows, _Stored>::__full;

public:
  // The rows and columns count to the plane's end: negative beyond it, and exact only near it. Each row has __taper
  // columns fewer than the last, if they are parts of one.
  _XFP_INLINE_DEVICE_API __window(
    const __windows<_Pack, _Rows, _Stored>& __all, __cell __at, int __rows, int __columns, int __taper = 0) noexcept
      : __all_(__all)
      , __first_(reinterpret_cast<char*>(__all.__of.__data) + __at.__row * __all.__down
                 + __at.__column * __all.__across)
      , __rows_(__rows)
      , __columns_(__columns)
      , __taper_(__taper)
  {}

  [[nodiscard]] _XFP_INLINE_DEVICE_API __packs_t __load() const noexcept
  {
    __packs_t __result{};
    if (__all_.__how == __access::__aligned && !__is_ragged())
    {
      __for_each_row([&](int __i, char* __row) { __result.__at[__i] = __xfp::__load_aligned<_Pack>(__row); });
      return __result;
    }
    if constexpr (__can_load_shifted_v<_Pack>)
    {
      if (__all_.__how != __access::__strided && __has_row(0) && __has_margins())
      {
        return __load_shifted_rows();
      }
    }
    __for_each_row([&](int __i, char* __row) {
      __result.__at[__i] =
        __blocks::__gather<_Pack>(reinterpret_cast<_Stored*>(__row), __all_.__of.__column_stride, __columns_in(__i));
    });
    return __result;
  }

  // All threads of a warp must make the call, of which each __width have adjacent windows.
  template <int _Threads>
  _XFP_INLINE_DEVICE_API void __store(int __width, const __packs_t& __given) const noexcept
  {
    if (__all_.__how == __access::__aligned && !__is_ragged())
    {
      __for_each_row([&](int __i, char* __row) { __xfp::__store_aligned(__row, __given.__at[__i]); });
    }
    else if (__all_.__how == __access::__shifted)
    {
      __store_shifted<__staging<_Pack, _Rows, _Threads>>(__width, __given);
    }
    else
    {
      __for_each_row([&](int __i, char* __row) {
        __blocks::__scatter(
          reinterpret_cast<_Stored*>(__row), __all_.__of.__column_stride, __columns_in(__i), __given.__at[__i]);
      });
    }
  }

private:
  [[nodiscard]] _XFP_INLINE_DEVICE_API int __columns_in(int __i) const noexcept
  {
    return __columns_ - __i * __taper_;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __has_row(int __i) const noexcept
  {
    return __i < __rows_ && __columns_in(__i) > 0;
  }

  template <class _Visitor>
  _XFP_INLINE_DEVICE_API void __for_each_row(_Visitor __visit) const noexcept
  {
    char* __row = __first_;
    _XFP_UNROLL
    for (int __i = 0; __i < _Rows; ++__i, __row += __all_.__to_next_row)
    {
      if (__has_row(__i))
      {
        __visit(__i, __row);
      }
    }
  }

  // Whether a row ends inside its pack.
  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __is_ragged() const noexcept
  {
    bool __result = false;
    _XFP_UNROLL
    for (int __i = 0; __i < _Rows; ++__i)
    {
      __result = __result || (__columns_in(__i) > 0 && __columns_in(__i) < __full);
    }
    return __result;
  }

  // Whether a shifted load stays between the plane's first entry and its last.
  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __has_margins() const noexcept
  {
    constexpr int __margin   = __load_unit_v<_Pack>;
    const __index_t __before = __first_ - reinterpret_cast<char*>(__all_.__of.__data);
    const unsigned __below   = (__rows_ < _Rows ? __rows_ : _Rows) - 1;
    return __before >= __margin
           && __before + __below * __all_.__to_next_row + sizeof(_Pack) + __margin
                <= __all_.__of.__span * sizeof(_Stored);
  }

  // A missing row reads the one before again, so that no branch separates the loads.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __packs_t __load_shifted_rows() const noexcept
  {
    __packs_t __result;
    const char* __row = __first_;
    _XFP_UNROLL
    for (int __i = 0; __i < _Rows; ++__i)
    {
      __result.__at[__i] = __blocks::__load_shifted<_Pack>(__row, __blocks::__low_bits_of(__row));
      __row += __has_row(__i + 1) ? __all_.__to_next_row : 0;
    }
    if (__rows_ < _Rows || __columns_in(_Rows - 1) < __full)
    {
      _XFP_UNROLL
      for (int __i = 0; __i < _Rows; ++__i)
      {
        const _Pack __kept = __blocks::__keep_prefix(__result.__at[__i], __columns_in(__i) * int{sizeof(_Stored)});
        __result.__at[__i] = __xfp::__map_words([&](unsigned __word) { return __i < __rows_ ? __word : 0; }, __kept);
      }
    }
    return __result;
  }

  template <class _Staging>
  _XFP_INLINE_DEVICE_API void __store_shifted(int __width, const __packs_t& __given) const noexcept
  {
    constexpr int __size = _Pack::__bits_t::__bytes;
    const int __before   = (threadIdx.x & (__width - 1)) * __size;
    const unsigned __own =
      threadIdx.x / __isa::__warp_size * _Staging::__warp_bytes + threadIdx.x % __isa::__warp_size * __size;
    char* __to = __first_ - __before;
    _XFP_UNROLL
    for (int __first = 0; __first < _Rows; __first += _Staging::__rows)
    {
      _XFP_UNROLL
      for (int __i = 0; __i < _Staging::__rows; ++__i)
      {
        __xfp::__store_aligned(__isa::__dynamic_shared_memory() + __own + __i * _Staging::__row_bytes,
                               __given.__at[__first + __i]);
      }
      __isa::__synchronize_warp(__isa::__whole_warp);
      const int __count = __blocks::__clamp(__rows_ - __first, _Staging::__rows);
      _XFP_NO_UNROLL
      for (int __i = 0; __i < __count; ++__i, __to += __all_.__to_next_row)
      {
        __blocks::__copy_shifted<typename _Staging::__unit_t, __uint_least_t<8 * sizeof(_Stored)>>(
          __width,
          __to,
          __own - __before + __i * _Staging::__row_bytes,
          __blocks::__clamp(__columns_in(__first + __i) * int{sizeof(_Stored)} + __before, __width * __size));
      }
      __isa::__synchronize_warp(__isa::__whole_warp); // for the next rows
    }
  }

  const __windows<_Pack, _Rows, _Stored>& __all_;
  char* __first_;
  int __rows_;
  int __columns_;
  int __taper_;
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_WINDOW_H
