// The qualifiers of a PTX memory instruction: its semantics, scope and state space.

#ifndef _XFP_ISA_ATOMIC_QUALIFIERS_H
#define _XFP_ISA_ATOMIC_QUALIFIERS_H

#include <cuda/__xfp/base/atomic.h>
#include <cuda/__xfp/isa/target.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp
{
enum class __space
{
  __global,
  __shared,
  __generic, // no qualifier: how the shared memory of another block of the cluster is reached
};

// clang-format off
struct __ptx_nothing { static constexpr char __text[] = ""; };
struct __ptx_relaxed { static constexpr char __text[] = ".relaxed"; };
struct __ptx_acquire { static constexpr char __text[] = ".acquire"; };
struct __ptx_release { static constexpr char __text[] = ".release"; };
struct __ptx_acq_rel { static constexpr char __text[] = ".acq_rel"; };
struct __ptx_cta     { static constexpr char __text[] = ".cta"; };
struct __ptx_gpu     { static constexpr char __text[] = ".gpu"; };
struct __ptx_sys     { static constexpr char __text[] = ".sys"; };
struct __ptx_global  { static constexpr char __text[] = ".global"; };
struct __ptx_shared  { static constexpr char __text[] = ".shared"; };
// clang-format on

// PTX has no thread scope. Like the base, we use the block's.
template <class _Semantics, thread_scope _Scope, __space _Space>
struct __qualifiers
{
  static constexpr thread_scope __scope_value = _Scope;

  using __semantics = _Semantics;
  using __scope =
    ::cuda::std::conditional_t<_Scope == thread_scope_system,
                               __ptx_sys,
                               ::cuda::std::conditional_t<_Scope == thread_scope_device, __ptx_gpu, __ptx_cta>>;
  using __state_space =
    ::cuda::std::conditional_t<_Space == __space::__global,
                               __ptx_global,
                               ::cuda::std::conditional_t<_Space == __space::__shared, __ptx_shared, __ptx_nothing>>;
};
} // namespace cuda::__xfp

#endif // _XFP_HAS_GPU()

#endif // _XFP_ISA_ATOMIC_QUALIFIERS_H
