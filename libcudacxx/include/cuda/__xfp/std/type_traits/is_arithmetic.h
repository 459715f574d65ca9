// cuda::std::is_arithmetic stays false: Thrust and stock read it as "built-in type".

#ifndef _XFP_STD_TYPE_TRAITS_IS_ARITHMETIC_H
#define _XFP_STD_TYPE_TRAITS_IS_ARITHMETIC_H

#include <cuda/__xfp/std/type_traits/specialize.h>

_XFP_BEGIN_NAMESPACE_STD

#define _XFP_SPECIALIZE(_Tp, _Fmt) _XFP_SPECIALIZE_TRAIT(is_arithmetic, _Tp, false)
_XFP_FOR_EACH_TYPE_WITH_TRAITS(_XFP_SPECIALIZE)
#undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_TYPE_TRAITS_IS_ARITHMETIC_H
