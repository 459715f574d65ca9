// The bodies of our specializations of the four public atomic templates.

#ifndef _XFP_ATOMIC_SPECIALIZE_H
#define _XFP_ATOMIC_SPECIALIZE_H

#include <cuda/__xfp/atomic/owner.h>
#include <cuda/__xfp/atomic/reference.h>
#include <cuda/__xfp/atomic/value_types.h>

// Partial specializations cost nothing until they are used, so they cover all that a pattern can match. These expand
// _Do(pattern, the type without qualifiers, template parameters...).
#define _XFP_FOR_EACH_QUALIFIED_PATTERN(_Do, _If)                                                          \
  _Do(const ::cuda::__xfp::_If<_Tp>, _Tp, class _Tp) _Do(volatile ::cuda::__xfp::_If<_Tp>, _Tp, class _Tp) \
    _Do(const volatile ::cuda::__xfp::_If<_Tp>, _Tp, class _Tp)

// The portable types and the complex numbers.
#define _XFP_FOR_TEMPLATE_PATTERN(_Do) \
  _Do(::cuda::__xfp::__if_atomic_value_t<_Class<_Tp>>, _Class<_Tp>, template <class> class _Class, class _Tp)

// Expands _Do(type, descriptor) for the types that no pattern matches.
#define _XFP_FOR_EACH_NAMED_TYPE(_Do) \
  _XFP_TOOLKIT_ROWS(_XFP_ANY_ROW, _Do) _XFP_FOR_EACH_BUILTIN_TYPE(_Do) _XFP_FOR_EACH_STANDARD_TYPE(_Do)

// What follows `struct atomic<...>` or `struct atomic_ref<...>`. The arguments name the class that does the work.
#define _XFP_ATOMIC_BODY(_Qualified, _DefaultConstructor, ...) \
  : __VA_ARGS__                                                \
  {                                                            \
    using __base_t   = __VA_ARGS__;                            \
    using value_type = _Qualified;                             \
    using __base_t::__base_t;                                  \
    using __base_t::operator=;                                 \
    _DefaultConstructor atomic(const atomic&) = delete;        \
    atomic& operator=(const atomic&)          = delete;        \
    atomic& operator=(const atomic&) volatile = delete;        \
  };

#define _XFP_ATOMIC_REF_BODY(...)                             \
  : __VA_ARGS__                                               \
  {                                                           \
    using __base_t = __VA_ARGS__;                             \
    using __base_t::__base_t;                                 \
    using __base_t::operator=;                                \
    atomic_ref(const atomic_ref&)                  = default; \
    atomic_ref& operator=(const atomic_ref&)       = delete;  \
    atomic_ref& operator=(const atomic_ref&) const = delete;  \
  };

#endif // _XFP_ATOMIC_SPECIALIZE_H
