// cuda::atomic and atomic_ref for adopted types.

#ifndef _XFP_ATOMIC_ADOPTED_H
#define _XFP_ATOMIC_ADOPTED_H

#include <cuda/__xfp/atomic/scoped.h>

_XFP_BEGIN_NAMESPACE_CUDA

// The templates have no parameter to spare for a constraint, so it goes into the scope.
#define _XFP_IF_ADOPTED(_Scope) \
  static_cast<thread_scope>(::cuda::std::enable_if_t<__xfp::__is_adopted_v<_Tp>, thread_scope>{_Scope})

// clang-format off
#define _XFP_SPECIALIZE(_Scope)                                                                 \
  template <class _Tp>                                                                          \
  struct atomic<_Tp, _XFP_IF_ADOPTED(_Scope)> _XFP_ATOMIC_BODY(                                 \
    _Tp, atomic() = default;,                                                                   \
    __xfp::__atomic_owner<::cuda::std::remove_cv_t<_Tp>, __xfp::__bits_of_t<_Tp>, _Scope, __xfp::__scoped>)      \
  template <class _Tp>                                                                          \
  struct atomic_ref<_Tp, _XFP_IF_ADOPTED(_Scope)> _XFP_ATOMIC_REF_BODY(                         \
    __xfp::__object_reference<_Tp, __xfp::__bits_of_t<_Tp>, _Scope, __xfp::__scoped>)
// clang-format on

_XFP_SPECIALIZE(thread_scope_system)
_XFP_SPECIALIZE(thread_scope_device)
#if _XFP_HAS_CLUSTER_SCOPE()
_XFP_SPECIALIZE(thread_scope_cluster)
#endif // _XFP_HAS_CLUSTER_SCOPE()
_XFP_SPECIALIZE(thread_scope_block)
_XFP_SPECIALIZE(thread_scope_thread)
#undef _XFP_SPECIALIZE
#undef _XFP_IF_ADOPTED

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_ATOMIC_ADOPTED_H
