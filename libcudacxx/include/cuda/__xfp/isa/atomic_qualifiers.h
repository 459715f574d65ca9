// The qualifiers of a PTX memory instruction: its semantics, scope and state space.

#ifndef _XFP_ISA_ATOMIC_QUALIFIERS_H
#define _XFP_ISA_ATOMIC_QUALIFIERS_H

#include <cuda/__xfp/base/atomic.h>
#include <cuda/__xfp/isa/target.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
enum class __space
{
  __global,
  __shared,
  __generic, // no qualifier: how the shared memory of another thread block of the cluster is reached
};
} // namespace cuda::__xfp

namespace cuda::__xfp::__isa
{
// clang-format off
struct __no_qualifier  { static constexpr char __text[] = ""; };
struct __relaxed       { static constexpr char __text[] = ".relaxed"; };
struct __acquiring     { static constexpr char __text[] = ".acquire"; };
struct __releasing     { static constexpr char __text[] = ".release"; };
struct __acq_rel       { static constexpr char __text[] = ".acq_rel"; };
struct __cta_scope     { static constexpr char __text[] = ".cta"; };
struct __cluster_scope { static constexpr char __text[] = ".cluster"; };
struct __gpu_scope     { static constexpr char __text[] = ".gpu"; };
struct __sys_scope     { static constexpr char __text[] = ".sys"; };
struct __global_space  { static constexpr char __text[] = ".global"; };
struct __shared_space  { static constexpr char __text[] = ".shared"; };
// clang-format on

// The narrowest PTX scope that covers _Scope. One that is not known here gets the widest.
template <thread_scope _Scope>
_XFP_API constexpr auto __covering_scope() noexcept
{
  if constexpr (_Scope == thread_scope_thread || _Scope == thread_scope_block)
  {
    return __cta_scope{};
  }
  else if constexpr (__is_cluster_scope_v<_Scope> && __xfp::__target_has(__feature::__clusters))
  {
    return __cluster_scope{};
  }
  else if constexpr (__is_cluster_scope_v<_Scope> || _Scope == thread_scope_device)
  {
    return __gpu_scope{};
  }
  else
  {
    return __sys_scope{};
  }
}

template <thread_scope _Scope>
using __scope_t = decltype(__isa::__covering_scope<_Scope>());

template <class _Semantics, thread_scope _Scope, __space _Space>
struct __qualifiers
{
  using __semantics = _Semantics;
  using __scope     = __scope_t<_Scope>;
  using __state_space =
    ::cuda::std::conditional_t<_Space == __space::__global,
                               __global_space,
                               ::cuda::std::conditional_t<_Space == __space::__shared, __shared_space, __no_qualifier>>;
};
} // namespace cuda::__xfp::__isa

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ISA_ATOMIC_QUALIFIERS_H
