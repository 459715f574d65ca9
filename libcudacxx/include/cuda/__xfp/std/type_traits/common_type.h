// The common type of a toolkit type and float or double. Stock has it only for half and bf16, and only while their
// conversions are switched on.

#ifndef _XFP_STD_TYPE_TRAITS_COMMON_TYPE_H
#define _XFP_STD_TYPE_TRAITS_COMMON_TYPE_H

#include <cuda/__xfp/format/type_list.h>

#if !defined(XFP_NO_STD_TRAITS)

_XFP_BEGIN_NAMESPACE_STD

#  define _XFP_SPECIALIZE_PAIR(_Tp, _Wide)                   \
    template <>                                              \
    struct common_type<_Tp, _Wide>                           \
    {                                                        \
      using type = _Wide;                                    \
    };                                                       \
    template <>                                              \
    struct common_type<_Wide, _Tp> : common_type<_Tp, _Wide> \
    {};
#  define _XFP_SPECIALIZE(_Tp, _Fmt) _XFP_SPECIALIZE_PAIR(_Tp, float) _XFP_SPECIALIZE_PAIR(_Tp, double)
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_SPECIALIZE)
#  undef _XFP_SPECIALIZE
#  undef _XFP_SPECIALIZE_PAIR

_XFP_END_NAMESPACE_STD

#endif // !XFP_NO_STD_TRAITS

#endif // _XFP_STD_TYPE_TRAITS_COMMON_TYPE_H
