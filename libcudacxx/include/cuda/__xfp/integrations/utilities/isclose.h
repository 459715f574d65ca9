// cuda::isclose compares complex numbers of the toolkit's types in float, where no magnitude overflows. Its hook
// renames the trait that selects them to this, which adds cuda::float16 and its family.

#ifndef _XFP_INTEGRATIONS_UTILITIES_ISCLOSE_H
#define _XFP_INTEGRATIONS_UTILITIES_ISCLOSE_H

#include <cuda/std/__type_traits/is_extended_floating_point.h>

#include <cuda/__xfp/format/type_list.h>

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp>
inline constexpr bool __xfp_compares_as_float_v = __is_extended_floating_point_v<_Tp> || __xfp::__is_extended_v<_Tp>;

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTEGRATIONS_UTILITIES_ISCLOSE_H
