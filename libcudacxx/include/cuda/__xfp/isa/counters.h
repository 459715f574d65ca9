// Relaxed atomics on the integers with which a kernel keeps its books, in shared or global memory.

#ifndef _XFP_ISA_COUNTERS_H
#define _XFP_ISA_COUNTERS_H

#include <cuda/__xfp/isa/target.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp::__isa
{
// Returns the count before the addition.
template <class _Uint>
_XFP_INLINE_DEVICE_API _Uint __count(_Uint& __counter, _Uint __amount) noexcept
{
  return ::atomicAdd(&__counter, __amount);
}

template <class _Uint>
_XFP_INLINE_DEVICE_API void __replace(_Uint& __target, _Uint __value) noexcept
{
  ::atomicExch(&__target, __value);
}

// Whether this is the last of __expected arrivals. The last one sees what the others wrote before theirs.
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __arrives_last(unsigned& __arrivals, unsigned __expected) noexcept
{
  ::__threadfence();
  const bool __is_last = __isa::__count(__arrivals, 1U) + 1 == __expected;
  if (__is_last)
  {
    ::__threadfence();
  }
  return __is_last;
}
} // namespace cuda::__xfp::__isa

#endif // _XFP_HAS_GPU()

#endif // _XFP_ISA_COUNTERS_H
