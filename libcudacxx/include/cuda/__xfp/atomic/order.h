// What each memory order asks for.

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
  return __order == memory_order_release || __order == memory_order_acq_rel || __order == memory_order_seq_cst;
}

[[nodiscard]] _XFP_INLINE_API constexpr bool __is_load_order(memory_order __order) noexcept
{
  return __order == memory_order_seq_cst || !__xfp::__releases(__order);
}

[[nodiscard]] _XFP_INLINE_API constexpr bool __is_store_order(memory_order __order) noexcept
{
  return __order == memory_order_seq_cst || !__xfp::__acquires(__order);
}

// A compare-and-swap instruction takes one order. This is the weakest that is as strong as both of the caller's.
[[nodiscard]] _XFP_INLINE_API constexpr memory_order __covering_order(memory_order __success_order,
                                                                      memory_order __failure_order) noexcept
{
  _XFP_ASSERT(__xfp::__is_load_order(__failure_order), "memory order argument to atomic operation is invalid");
  if (__success_order == memory_order_seq_cst || __failure_order == memory_order_seq_cst)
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
