// Gives a unary trait of stock and its _v form a value for one type, in all four cv forms.

#ifndef _XFP_STD_TYPE_TRAITS_SPECIALIZE_H
#define _XFP_STD_TYPE_TRAITS_SPECIALIZE_H

#include <cuda/__xfp/format/type_list.h>

#define _XFP_SPECIALIZE_TRAIT_EXACTLY(_Trait, _Tp, _Value) \
  template <>                                              \
  struct _Trait<_Tp> : bool_constant<_Value>               \
  {};                                                      \
  template <>                                              \
  inline constexpr bool _Trait##_v<_Tp> = _Value;

#define _XFP_SPECIALIZE_TRAIT(_Trait, _Tp, _Value)            \
  _XFP_SPECIALIZE_TRAIT_EXACTLY(_Trait, _Tp, _Value)          \
  _XFP_SPECIALIZE_TRAIT_EXACTLY(_Trait, const _Tp, _Value)    \
  _XFP_SPECIALIZE_TRAIT_EXACTLY(_Trait, volatile _Tp, _Value) \
  _XFP_SPECIALIZE_TRAIT_EXACTLY(_Trait, const volatile _Tp, _Value)

#endif // _XFP_STD_TYPE_TRAITS_SPECIALIZE_H
