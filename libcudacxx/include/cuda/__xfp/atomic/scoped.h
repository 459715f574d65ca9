// cuda::atomic and atomic_ref for the floating-point types and their complex numbers.

#ifndef _XFP_ATOMIC_SCOPED_H
#define _XFP_ATOMIC_SCOPED_H

#include <cuda/__xfp/atomic/specialize.h>

namespace cuda::__xfp
{
// The _Tag of the classes behind the templates in cuda::.
struct __scoped;
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

// clang-format off
#define _XFP_SPECIALIZE(_Pattern, _Value, ...)                                                 \
  template <__VA_ARGS__>                                                                       \
  struct atomic<_Pattern, _Scope> _XFP_ATOMIC_BODY(                                            \
    _Pattern, atomic() = default;,                                                             \
    __xfp::__atomic_owner<_Value, __xfp::__atomic_bits_t<_Value>, _Scope, __xfp::__scoped>)    \
  template <__VA_ARGS__>                                                                       \
  struct atomic_ref<_Pattern, _Scope> _XFP_ATOMIC_REF_BODY(                                    \
    __xfp::__object_reference<_Pattern, __xfp::__atomic_bits_t<_Value>, _Scope, __xfp::__scoped>)
// clang-format on

#define _XFP_SPECIALIZE_PATTERN(...)     _XFP_SPECIALIZE(__VA_ARGS__, thread_scope _Scope)
#define _XFP_SPECIALIZE_NAMED(_Tp, _Fmt) _XFP_SPECIALIZE(_Tp, _Tp, thread_scope _Scope)

_XFP_FOR_EACH_QUALIFIED_PATTERN(_XFP_SPECIALIZE_PATTERN, __if_atomic_value_t)
_XFP_FOR_TEMPLATE_PATTERN(_XFP_SPECIALIZE_PATTERN)
_XFP_FOR_EACH_NAMED_TYPE(_XFP_SPECIALIZE_NAMED)

#undef _XFP_SPECIALIZE_NAMED
#undef _XFP_SPECIALIZE_PATTERN
#undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_ATOMIC_SCOPED_H
