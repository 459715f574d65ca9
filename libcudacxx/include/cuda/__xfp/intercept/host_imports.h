// The older bases say `using ::erfc` and `using ::fma`. In C++23 that would import the host library's overloads for
// _Float16 and __bf16, which round twice and which no template of ours can beat. While <cmath> is read, its hook
// renames the two to the functions below, which leave our types alone.

#ifndef _XFP_INTERCEPT_HOST_IMPORTS_H
#define _XFP_INTERCEPT_HOST_IMPORTS_H

#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/std/cmath/call_type.h>

#if defined(__STDCPP_FLOAT16_T__) && !_XFP_BASE_AT_LEAST(3, 2)

namespace cuda::__xfp::__host_imports
{
#  define _XFP_IMPORT(_Name)                                                                              \
    template <class... _Args>                                                                             \
      requires(!(__math::__is_our_operand_v<_Args> || ...))                                               \
    [[nodiscard]] _XFP_API constexpr auto _Name(_Args... __args) noexcept -> decltype(::_Name(__args...)) \
    {                                                                                                     \
      return ::_Name(__args...);                                                                          \
    }
_XFP_IMPORT(erfc)
_XFP_IMPORT(fma)
#  undef _XFP_IMPORT
} // namespace cuda::__xfp::__host_imports

#endif // C++23's types, and a base before 3.2

#endif // _XFP_INTERCEPT_HOST_IMPORTS_H
