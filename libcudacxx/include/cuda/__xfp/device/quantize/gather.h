// Moves a pack to and from memory of any stride, one value or byte at a time. The code is long, so all call one copy.

#ifndef _XFP_DEVICE_QUANTIZE_GATHER_H
#define _XFP_DEVICE_QUANTIZE_GATHER_H

#include <cuda/__xfp/device/quantize/job.h>

namespace cuda::__xfp::__blocks
{
// The first __count entries, and then zeros.
template <class _Pack, class _Stored>
[[nodiscard]] _XFP_COLD_API _Pack __gather(const _Stored* __source, __index_t __stride, int __count) noexcept
{
  constexpr int __width = 8 * sizeof(_Stored);
  _Pack __result{};
  _XFP_UNROLL
  for (int __i = 0; __i < _Pack::__bits_t::__bytes * 8 / __width; ++__i)
  {
    if (__i < __count)
    {
      __result.__bits.__set_field(
        __i * __width, __width, __xfp::__load_aligned<__uint_least_t<__width>>(__source + __i * __stride));
    }
  }
  return __result;
}

template <class _Stored, class _Pack>
_XFP_COLD_API void __scatter(_Stored* __target, __index_t __stride, int __count, _Pack __pack) noexcept
{
  constexpr int __width = 8 * sizeof(_Stored);
  _XFP_UNROLL
  for (int __i = 0; __i < _Pack::__bits_t::__bytes * 8 / __width; ++__i)
  {
    if (__i < __count)
    {
      __xfp::__store_aligned(__target + __i * __stride,
                             static_cast<__uint_least_t<__width>>(__pack.__bits.__field(__i * __width, __width)));
    }
  }
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_GATHER_H
