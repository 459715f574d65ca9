// The read-modify-write instructions that the atomics use, and the fence.

#ifndef _XFP_ISA_ATOMIC_INSTRUCTIONS_H
#define _XFP_ISA_ATOMIC_INSTRUCTIONS_H

#include <cuda/__xfp/isa/atomic.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp::__isa
{
// clang-format off
_XFP_PTX_SCALAR(__exch_b32,   32, "r", ".exch.b32")
_XFP_PTX_SCALAR(__exch_b64,   64, "l", ".exch.b64")
_XFP_PTX_SCALAR(__or_b32,     32, "r", ".or.b32")
_XFP_PTX_SCALAR(__or_b64,     64, "l", ".or.b64")
_XFP_PTX_SCALAR(__min_s32,    32, "r", ".min.s32")
_XFP_PTX_SCALAR(__min_s64,    64, "l", ".min.s64")
_XFP_PTX_SCALAR(__min_u32,    32, "r", ".min.u32")
_XFP_PTX_SCALAR(__min_u64,    64, "l", ".min.u64")
_XFP_PTX_SCALAR(__max_s32,    32, "r", ".max.s32")
_XFP_PTX_SCALAR(__max_s64,    64, "l", ".max.s64")
_XFP_PTX_SCALAR(__max_u32,    32, "r", ".max.u32")
_XFP_PTX_SCALAR(__max_u64,    64, "l", ".max.u64")
_XFP_PTX_SCALAR(__add_u32,    32, "r", ".add.u32")
_XFP_PTX_SCALAR(__add_u64,    64, "l", ".add.u64")
_XFP_PTX_SCALAR(__add_f32,    32, "r", ".add.f32")
_XFP_PTX_SCALAR(__add_f64,    64, "l", ".add.f64")
_XFP_PTX_SCALAR(__add_f16,    16, "h", ".add.noftz.f16")
_XFP_PTX_SCALAR(__add_bf16,   16, "h", ".add.noftz.bf16")
_XFP_PTX_SCALAR(__add_f16x2,  32, "r", ".add.noftz.f16x2")
_XFP_PTX_SCALAR(__add_bf16x2, 32, "r", ".add.noftz.bf16x2")

_XFP_PTX_PAIR(__min_f16x2,  ".min.noftz.v2.f16")
_XFP_PTX_PAIR(__max_f16x2,  ".max.noftz.v2.f16")
_XFP_PTX_PAIR(__min_bf16x2, ".min.noftz.v2.bf16")
_XFP_PTX_PAIR(__max_bf16x2, ".max.noftz.v2.bf16")
// clang-format on

// A sequentially consistent fence: membar, which is spelt fence.sc from sm_70 on.
template <thread_scope _Scope>
_XFP_INLINE_DEVICE_API void __fence() noexcept
{
  using ::cuda::std::is_same_v;
  if constexpr (is_same_v<__scope_t<_Scope>, __cta_scope>)
  {
    ::__threadfence_block();
  }
  else if constexpr (is_same_v<__scope_t<_Scope>, __cluster_scope>)
  {
    __isa::__fence_cluster();
  }
  else if constexpr (is_same_v<__scope_t<_Scope>, __gpu_scope>)
  {
    ::__threadfence();
  }
  else
  {
    ::__threadfence_system();
  }
}
} // namespace cuda::__xfp::__isa

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ISA_ATOMIC_INSTRUCTIONS_H
