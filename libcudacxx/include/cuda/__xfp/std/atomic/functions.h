// C++26's free functions for floating-point atomics. Beyond the standard, they take a cuda::atomic as well.

#ifndef _XFP_STD_ATOMIC_FUNCTIONS_H
#define _XFP_STD_ATOMIC_FUNCTIONS_H

#include <cuda/__xfp/atomic/owner.h>

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp, class _Bits, thread_scope _Scope>
using __float_atomic = volatile ::cuda::__xfp::__owner_members<_Tp, ::cuda::__xfp::__owned_storage<_Tp, _Bits, _Scope>>;

// For a value that must be converted. One of the atomic's own type goes to the base's function.
template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_API void atomic_init(__float_atomic<_Tp, _Bits, _Scope>* __object, type_identity_t<_Tp> __value) noexcept
{
  __object->store(__value, memory_order_relaxed);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API _Tp atomic_fetch_add(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                     type_identity_t<_Tp> __operand) noexcept
{
  return __object->fetch_add(__operand);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API _Tp atomic_fetch_add_explicit(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                              type_identity_t<_Tp> __operand,
                                              memory_order __order) noexcept
{
  return __object->fetch_add(__operand, __order);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API _Tp atomic_fetch_sub(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                     type_identity_t<_Tp> __operand) noexcept
{
  return __object->fetch_sub(__operand);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API _Tp atomic_fetch_sub_explicit(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                              type_identity_t<_Tp> __operand,
                                              memory_order __order) noexcept
{
  return __object->fetch_sub(__operand, __order);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API _Tp atomic_fetch_min(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                     type_identity_t<_Tp> __operand) noexcept
{
  return __object->fetch_min(__operand);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API _Tp atomic_fetch_min_explicit(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                              type_identity_t<_Tp> __operand,
                                              memory_order __order) noexcept
{
  return __object->fetch_min(__operand, __order);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API _Tp atomic_fetch_max(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                     type_identity_t<_Tp> __operand) noexcept
{
  return __object->fetch_max(__operand);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API _Tp atomic_fetch_max_explicit(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                              type_identity_t<_Tp> __operand,
                                              memory_order __order) noexcept
{
  return __object->fetch_max(__operand, __order);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API void atomic_store_add(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                      type_identity_t<_Tp> __operand) noexcept
{
  __object->store_add(__operand);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API void atomic_store_add_explicit(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                               type_identity_t<_Tp> __operand,
                                               memory_order __order) noexcept _XFP_CHECK_STORE_ORDER(__order)
{
  __object->store_add(__operand, __order);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API void atomic_store_sub(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                      type_identity_t<_Tp> __operand) noexcept
{
  __object->store_sub(__operand);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API void atomic_store_sub_explicit(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                               type_identity_t<_Tp> __operand,
                                               memory_order __order) noexcept _XFP_CHECK_STORE_ORDER(__order)
{
  __object->store_sub(__operand, __order);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API void atomic_store_min(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                      type_identity_t<_Tp> __operand) noexcept
{
  __object->store_min(__operand);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API void atomic_store_min_explicit(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                               type_identity_t<_Tp> __operand,
                                               memory_order __order) noexcept _XFP_CHECK_STORE_ORDER(__order)
{
  __object->store_min(__operand, __order);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API void atomic_store_max(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                      type_identity_t<_Tp> __operand) noexcept
{
  __object->store_max(__operand);
}

template <class _Tp, class _Bits, thread_scope _Scope>
_XFP_INLINE_API void atomic_store_max_explicit(__float_atomic<_Tp, _Bits, _Scope>* __object,
                                               type_identity_t<_Tp> __operand,
                                               memory_order __order) noexcept _XFP_CHECK_STORE_ORDER(__order)
{
  __object->store_max(__operand, __order);
}

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_ATOMIC_FUNCTIONS_H
