// cuda::std::atomic and atomic_ref for the floating-point types. The toolkit's types need only be declared.

#ifndef _XFP_STD_ATOMIC_ATOMIC_H
#define _XFP_STD_ATOMIC_ATOMIC_H

#include <cuda/__xfp/std/atomic/functions.h>
#include <cuda/__xfp/std/atomic/specialize.h>

_XFP_BEGIN_NAMESPACE_STD

// clang-format off
#define _XFP_SPECIALIZE_STD_ATOMIC(_Qualified, _Tp, _Bits)                                           \
  template <>                                                                                        \
  struct atomic<_Qualified> _XFP_ATOMIC_BODY(                                                        \
    _Qualified, _XFP_API constexpr atomic() noexcept : __base_t(::cuda::__xfp::__zeroed{}) {},       \
    ::cuda::__xfp::__atomic_owner<_Tp, _Bits, thread_scope_system>)                                  \
  template <>                                                                                        \
  struct atomic_ref<_Qualified> _XFP_ATOMIC_REF_BODY(                                                \
    ::cuda::__xfp::__object_reference<_Qualified, _Bits, thread_scope_system>)
// clang-format on

#define _XFP_SPECIALIZE(_Tp, _Fmt) \
  _XFP_FOR_EACH_CV(_XFP_SPECIALIZE_STD_ATOMIC, _Tp, _Fmt::__bits_t) _XFP_OVERLOAD_ATOMIC_INIT(_Tp)
_XFP_FOR_EACH_KNOWN_TYPE(_XFP_SPECIALIZE)
#undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_ATOMIC_ATOMIC_H
