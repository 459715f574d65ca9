// Which math functions of packs take an integer argument without rounding it first, as function objects for one lane.

#ifndef _XFP_PACK_INTEGER_ARGUMENTS_H
#define _XFP_PACK_INTEGER_ARGUMENTS_H

#include <cuda/__xfp/math/integer_argument.h>
#include <cuda/__xfp/pack/functions.h>

namespace cuda::__xfp
{
template <class _Function, class _Lane>
struct __with_integer
{
  static constexpr bool __exists = false;
};

#define _XFP_WITH_INTEGER(_Name)                                            \
  template <class _Lane>                                                    \
  struct __with_integer<__##_Name##_function, _Lane>                        \
  {                                                                         \
    static constexpr bool __exists = true;                                  \
                                                                            \
    template <class... _Args>                                               \
    _XFP_PACK_API constexpr auto operator()(_Args... __args) const noexcept \
    {                                                                       \
      return __math::__with_integer::_Name<_Lane>(__args...);               \
    }                                                                       \
  };
_XFP_WITH_INTEGER(atan2)
_XFP_WITH_INTEGER(atan2pi)
_XFP_WITH_INTEGER(fdim)
_XFP_WITH_INTEGER(fma)
_XFP_WITH_INTEGER(fmod)
_XFP_WITH_INTEGER(hypot)
_XFP_WITH_INTEGER(isgreater)
_XFP_WITH_INTEGER(isgreaterequal)
_XFP_WITH_INTEGER(isless)
_XFP_WITH_INTEGER(islessequal)
_XFP_WITH_INTEGER(islessgreater)
_XFP_WITH_INTEGER(isunordered)
_XFP_WITH_INTEGER(lerp)
_XFP_WITH_INTEGER(nextafter)
_XFP_WITH_INTEGER(pow)
_XFP_WITH_INTEGER(remainder)
#undef _XFP_WITH_INTEGER
} // namespace cuda::__xfp

#endif // _XFP_PACK_INTEGER_ARGUMENTS_H
