// What each memory order asks for. Each test names the weaker orders, so one that is not known here is the strongest.

#ifndef _XFP_ATOMIC_ORDER_H
#define _XFP_ATOMIC_ORDER_H

#include <cuda/__xfp/base/atomic.h>

namespace cuda::__xfp
{
[[nodiscard]] _XFP_INLINE_API constexpr bool __acquires(memory_order __order) noexcept
{
  return __order != memory_order_relaxed && __order != memory_order_release;
}

[[nodiscard]] _XFP_INLINE_API constexpr bool __releases(memory_order __order) noexcept
{
  return __order != memory_order_relaxed && __order != memory_order_consume && __order != memory_order_acquire;
}

// Whether the order is sequentially consistent.
[[nodiscard]] _XFP_INLINE_API constexpr bool __is_sequential(memory_order __order) noexcept
{
  return __xfp::__acquires(__order) && __xfp::__releases(__order) && __order != memory_order_acq_rel;
}

[[nodiscard]] _XFP_INLINE_API constexpr bool __is_load_order(memory_order __order) noexcept
{
  return __xfp::__is_sequential(__order) || !__xfp::__releases(__order);
}

[[nodiscard]] _XFP_INLINE_API constexpr bool __is_store_order(memory_order __order) noexcept
{
  return __xfp::__is_sequential(__order) || !__xfp::__acquires(__order);
}

// A compare-and-swap instruction takes one order. This is the weakest that is as strong as both of the caller's.
[[nodiscard]] _XFP_INLINE_API constexpr memory_order __covering_order(memory_order __success_order,
                                                                      memory_order __failure_order) noexcept
{
  _XFP_ASSERT(__xfp::__is_load_order(__failure_order), "memory order argument to atomic operation is invalid");
  if (__xfp::__is_sequential(__success_order) || __xfp::__is_sequential(__failure_order))
  {
    return memory_order_seq_cst;
  }
  if (!__xfp::__acquires(__failure_order))
  {
    return __success_order;
  }
  return __xfp::__releases(__success_order) ? memory_order_acq_rel : memory_order_acquire;
}
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_ORDER_H
