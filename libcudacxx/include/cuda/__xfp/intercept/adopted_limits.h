// cuda::std::numeric_limits for adopted types.
//
// C++17 cannot specialize a template of one type parameter for a set of types. But the primary template derives from a
// class with a second parameter, the kind of type, and an adopted type is of the kind __other.

#ifndef _XFP_INTERCEPT_ADOPTED_LIMITS_H
#define _XFP_INTERCEPT_ADOPTED_LIMITS_H

#include <cuda/__xfp/format/limits.h>

_XFP_BEGIN_NAMESPACE_STD

// No specialization has the kind -1, so every other type gets the base's own answers.
template <class _Tp>
class __numeric_limits_impl<_Tp, __numeric_limits_type::__other>
    : public conditional_t<::cuda::__xfp::__is_adopted_v<_Tp>,
                           ::cuda::__xfp::__limits<_Tp, float_round_style, float_denorm_style>,
                           __numeric_limits_impl<_Tp, static_cast<__numeric_limits_type>(-1)>>
{};

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTERCEPT_ADOPTED_LIMITS_H
