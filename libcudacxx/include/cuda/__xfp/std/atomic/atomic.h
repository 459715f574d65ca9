// cuda::std::atomic and atomic_ref for the floating-point types and their complex numbers, which need only be declared.
//
// An atomic of an unqualified type is the primary template, to which intercept/atomic_bases.h gives our class.

#ifndef _XFP_STD_ATOMIC_ATOMIC_H
#define _XFP_STD_ATOMIC_ATOMIC_H

#include <cuda/__xfp/atomic/specialize.h>
#include <cuda/__xfp/std/atomic/functions.h>

_XFP_BEGIN_NAMESPACE_STD

// clang-format off
#define _XFP_SPECIALIZE_ATOMIC(_Pattern, _Value, ...)                                                \
  template <__VA_ARGS__>                                                                             \
  struct atomic<_Pattern> _XFP_ATOMIC_BODY(                                                          \
    _Pattern, _XFP_API constexpr atomic() noexcept : __base_t(::cuda::__xfp::__zeroed{}) {},         \
    ::cuda::__xfp::__atomic_owner<_Value, ::cuda::__xfp::__atomic_bits_t<_Value>, thread_scope_system>)

#define _XFP_SPECIALIZE_REF(_Pattern, _Value, ...)                                                   \
  template <__VA_ARGS__>                                                                             \
  struct atomic_ref<_Pattern> _XFP_ATOMIC_REF_BODY(                                                  \
    ::cuda::__xfp::__object_reference<                                                               \
      _Pattern, typename ::cuda::__xfp::__atomic_or_adopted_value<_Value>::__bits_t, thread_scope_system>)
// clang-format on

#define _XFP_SPECIALIZE_NAMED_REF(_Tp, _Fmt) _XFP_SPECIALIZE_REF(_Tp, _Tp, )

_XFP_FOR_EACH_QUALIFIED_PATTERN(_XFP_SPECIALIZE_ATOMIC, __if_atomic_value_t)

// For a const adopted type, the primary template would bind a temporary.
_XFP_FOR_EACH_QUALIFIED_PATTERN(_XFP_SPECIALIZE_REF, __if_atomic_or_adopted_t)
_XFP_FOR_TEMPLATE_PATTERN(_XFP_SPECIALIZE_REF)
_XFP_FOR_EACH_NAMED_TYPE(_XFP_SPECIALIZE_NAMED_REF)

#undef _XFP_SPECIALIZE_NAMED_REF
#undef _XFP_SPECIALIZE_REF
#undef _XFP_SPECIALIZE_ATOMIC

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_ATOMIC_ATOMIC_H
