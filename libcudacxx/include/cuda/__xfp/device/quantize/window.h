// The same few columns of a few consecutive rows of a plane, which a thread moves as one pack a row.

#ifndef _XFP_DEVICE_QUANTIZE_WINDOW_H
#define _XFP_DEVICE_QUANTIZE_WINDOW_H

#include <cuda/__xfp/device/quantize/gather.h>
#include <cuda/__xfp/device/quantize/misaligned.h>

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

// Beyond the plane, loads give zeros and stores do nothing.
template <class _Pack, int _Rows, class _Stored>
struct __window
{
  static constexpr int __full = _Pack::__bits_t::__bytes / sizeof(_Stored);

  __plane<_Stored> __of;
  __access __how;
  __index_t __offset;
  int __rows; // from here to the plane's end: negative beyond it, and exact only near it
  int __columns;

  [[nodiscard]] _XFP_INLINE_DEVICE_API __packs<_Pack, _Rows> __load() const noexcept
  {
    __packs<_Pack, _Rows> __result{};
    if (__how == __access::__aligned && __columns >= __full)
    {
      _XFP_UNROLL
      for (int __i = 0; __i < _Rows; ++__i)
      {
        if (__i < __rows)
        {
          __result.__at[__i] = __xfp::__load_aligned<_Pack>(__row(__i));
        }
      }
      return __result;
    }
    if (__rows <= 0 || __columns <= 0)
    {
      return __result;
    }
    if constexpr (__can_load_shifted_v<_Pack>)
    {
      if (__how != __access::__strided && __has_margins())
      {
        return __load_shifted_rows();
      }
    }
    _XFP_UNROLL
    for (int __i = 0; __i < _Rows; ++__i)
    {
      if (__i < __rows)
      {
        __result.__at[__i] = __blocks::__gather<_Pack>(__row(__i), __of.__column_stride, __columns);
      }
    }
    return __result;
  }

  _XFP_INLINE_DEVICE_API void __store(int __i, const _Pack& __pack) const noexcept
  {
    if (__i < __rows)
    {
      if (__how == __access::__aligned && __columns >= __full)
      {
        __xfp::__store_aligned(__row(__i), __pack);
      }
      else if (__columns > 0)
      {
        __blocks::__scatter(__row(__i), __of.__column_stride, __columns, __pack);
      }
    }
  }

  // The same by all threads of a warp, of which each __width have adjacent windows.
  template <int _Threads>
  _XFP_INLINE_DEVICE_API void __store_in_warp(unsigned __width, int __i, const _Pack& __pack) const noexcept
  {
    if (__how == __access::__shifted)
    {
      constexpr int __nothing = -__full * __isa::__warp_size;
      __blocks::__store_together<_Threads>(__width, __row(__i), __i < __rows ? __columns : __nothing, __pack);
    }
    else
    {
      __store(__i, __pack);
    }
  }

private:
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Stored* __row(int __i) const noexcept
  {
    return __of.__data + __offset + __i * __of.__row_stride;
  }

  // Whether a shifted load stays between the plane's first entry and its last.
  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __has_margins() const noexcept
  {
    constexpr int __margin = alignof(_Pack) / sizeof(_Stored);
    return __offset >= __margin
           && __offset + (__blocks::__clamp(__rows, _Rows) - 1) * __of.__row_stride + __full + __margin <= __of.__span;
  }

  // A missing row reads the first again, so that no branch separates the loads.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __packs<_Pack, _Rows> __load_shifted_rows() const noexcept
  {
    __packs<_Pack, _Rows> __result;
    _XFP_UNROLL
    for (int __i = 0; __i < _Rows; ++__i)
    {
      __result.__at[__i] = __blocks::__load_shifted<_Pack>(__i < __rows ? __row(__i) : __row(0));
    }
    if (__rows < _Rows || __columns < __full)
    {
      _XFP_UNROLL
      for (int __i = 0; __i < _Rows; ++__i)
      {
        const _Pack __kept = __blocks::__keep_prefix(__result.__at[__i], __columns * int{sizeof(_Stored)});
        __result.__at[__i] = __xfp::__map_words([&](unsigned __word) { return __i < __rows ? __word : 0; }, __kept);
      }
    }
    return __result;
  }
};

// Lane j of pack i becomes lane i of pack j.
template <class _Tp, int _Np, int _Count>
[[nodiscard]] _XFP_INLINE_DEVICE_API __packs<fp_pack<_Tp, _Count>, _Np>
__transpose(const __packs<fp_pack<_Tp, _Np>, _Count>& __given) noexcept
{
  __packs<fp_pack<_Tp, _Count>, _Np> __result;
  _XFP_UNROLL
  for (int __j = 0; __j < _Np; ++__j)
  {
    if constexpr (sizeof(_Tp) == 2 && _Count > 1)
    {
      __result.__at[__j] = __xfp::__from_words<fp_pack<_Tp, _Count>>([&](int __i) {
        return __isa::__permute(__given.__at[2 * __i].__bits.__word(__j / 2),
                                __given.__at[2 * __i + 1].__bits.__word(__j / 2),
                                __j % 2 == 0 ? 0x5410 : 0x7632);
      });
    }
    else
    {
      __result.__at[__j] = fp_pack<_Tp, _Count>{[&](int __i) { return __given.__at[__i][__j]; }};
    }
  }
  return __result;
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_WINDOW_H
