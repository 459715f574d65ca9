// The bodies of our specializations of the four public atomic templates.

#ifndef _XFP_STD_ATOMIC_SPECIALIZE_H
#define _XFP_STD_ATOMIC_SPECIALIZE_H

#include <cuda/__xfp/atomic/owner.h>
#include <cuda/__xfp/atomic/reference.h>

// Expands _Do(qualified type, type, bits) for the four cv forms of a type.
#define _XFP_FOR_EACH_CV(_Do, _Tp, _Bits) \
  _Do(_Tp, _Tp, _Bits) _Do(const _Tp, _Tp, _Bits) _Do(volatile _Tp, _Tp, _Bits) _Do(const volatile _Tp, _Tp, _Bits)

// The same for the complex numbers of a type.
#define _XFP_FOR_EACH_COMPLEX_CV(_Do, _Tp, _Fmt) \
  _XFP_FOR_EACH_CV(_Do, ::cuda::std::complex<_Tp>, ::cuda::__xfp::__pair_of<_Fmt>::__bits_t)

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

#endif // _XFP_STD_ATOMIC_SPECIALIZE_H
