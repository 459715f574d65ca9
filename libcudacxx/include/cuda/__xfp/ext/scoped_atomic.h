// cuda::atomic and atomic_ref for the floating-point types.

#ifndef _XFP_EXT_SCOPED_ATOMIC_H
#define _XFP_EXT_SCOPED_ATOMIC_H

#include <cuda/__xfp/std/atomic/specialize.h>

namespace cuda::__xfp
{
// The _Tag of the classes behind the templates in cuda::.
struct __scoped;
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

// clang-format off
#define _XFP_SPECIALIZE_SCOPED_ATOMIC(_Qualified, _Tp, _Bits)                                     \
  template <thread_scope _Scope>                                                                  \
  struct atomic<_Qualified, _Scope> _XFP_ATOMIC_BODY(                                             \
    _Qualified, atomic() = default;, __xfp::__atomic_owner<_Tp, _Bits, _Scope, __xfp::__scoped>)  \
  template <thread_scope _Scope>                                                                  \
  struct atomic_ref<_Qualified, _Scope> _XFP_ATOMIC_REF_BODY(                                     \
    __xfp::__object_reference<_Qualified, _Bits, _Scope, __xfp::__scoped>)
// clang-format on

#define _XFP_SPECIALIZE(_Tp, _Fmt) _XFP_FOR_EACH_CV(_XFP_SPECIALIZE_SCOPED_ATOMIC, _Tp, _Fmt::__bits_t)
_XFP_FOR_EACH_KNOWN_TYPE(_XFP_SPECIALIZE)
#undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_EXT_SCOPED_ATOMIC_H
