// The base's lerp asks for the promotion of its arguments before it checks their types. Its answer comes from overload
// resolution, which for some of our types is ambiguous, and that is an error even if our lerp would be chosen.

#ifndef _XFP_INTERCEPT_PROMOTE_H
#define _XFP_INTERCEPT_PROMOTE_H

#include <cuda/__xfp/format/type_list.h>

_XFP_BEGIN_NAMESPACE_STD

#define _XFP_SPECIALIZE(_Tp, _Fmt)       \
  template <>                            \
  struct __numeric_type<_Tp>             \
  {                                      \
    using type                  = float; \
    static constexpr bool value = true;  \
  };
_XFP_FOR_EACH_EXTENDED_TYPE(_XFP_SPECIALIZE)
#undef _XFP_SPECIALIZE

// The base's partial specializations for half beside bf16 are ambiguous if the third is one of the two.
#define _XFP_SPECIALIZE(...)                                                   \
  template <>                                                                  \
  struct __is_mixed_extended_floating_point<__VA_ARGS__> : bool_constant<true> \
  {};
#define _XFP_SPECIALIZE_EACH_ORDER(_Twice, _Once) \
  _XFP_SPECIALIZE(_Once, _Twice, _Twice) _XFP_SPECIALIZE(_Twice, _Once, _Twice) _XFP_SPECIALIZE(_Twice, _Twice, _Once)
_XFP_SPECIALIZE_EACH_ORDER(::__half, ::__nv_bfloat16)
_XFP_SPECIALIZE_EACH_ORDER(::__nv_bfloat16, ::__half)
#undef _XFP_SPECIALIZE_EACH_ORDER
#undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTERCEPT_PROMOTE_H
