// What the atomics take from the base: orders, scopes, its checks, and its atomic reference to an integer.

#ifndef _XFP_BASE_ATOMIC_H
#define _XFP_BASE_ATOMIC_H

#include <cuda/__xfp/base/config.h>

#include <cuda/std/__atomic/platform.h>

#include <cuda/std/__atomic/api/reference.h>
#include <cuda/std/__atomic/order.h>
#include <cuda/std/__atomic/scopes.h>
#include <cuda/std/__fwd/span.h>
#include <cuda/std/__type_traits/is_const.h>
#include <cuda/std/__type_traits/is_volatile.h>
#include <cuda/std/__type_traits/type_identity.h>
#include <cuda/std/cstddef>
#include <cuda/std/cstdint>

// Attributes that make clang warn of an illegal constant order.
#define _XFP_CHECK_LOAD_ORDER(_Order)                 _LIBCUDACXX_CHECK_LOAD_MEMORY_ORDER(_Order)
#define _XFP_CHECK_STORE_ORDER(_Order)                _LIBCUDACXX_CHECK_STORE_MEMORY_ORDER(_Order)
#define _XFP_CHECK_EXCHANGE_ORDER(_Success, _Failure) _LIBCUDACXX_CHECK_EXCHANGE_MEMORY_ORDER(_Success, _Failure)

#define _XFP_HAS_CLUSTER_SCOPE() _XFP_BASE_AT_LEAST(3, 6)

namespace cuda::__xfp
{
template <thread_scope _Scope>
inline constexpr bool __is_cluster_scope_v =
#if _XFP_HAS_CLUSTER_SCOPE()
  _Scope == thread_scope_cluster;
#else // ^^^ a cluster scope ^^^ / vvv none vvv
  false;
#endif // _XFP_HAS_CLUSTER_SCOPE()

// cuda::atomic_ref<_Integer, _Scope>, which <cuda/std/atomic> alone does not declare.
template <class _Integer, thread_scope _Scope>
using __integer_atomic_ref = ::cuda::std::__atomic_ref_impl<_Integer, _Scope>;
} // namespace cuda::__xfp

#endif // _XFP_BASE_ATOMIC_H
