// The host library's numeric_limits, hash and formatter. The compiler's own types are the library's business.

#ifndef _XFP_STD_HOST_H
#define _XFP_STD_HOST_H

#include <cuda/__xfp/format/classify.h>
#include <cuda/__xfp/format/limits.h>
#include <cuda/__xfp/types/basic_float.h>

#if _XFP_HAS_HOST()

#  include <limits>
#  include <typeindex> // the lightest header that declares std::hash

#  if _XFP_STD_VER >= 2020
#    include <version>
#  endif // _XFP_STD_VER >= 2020
#  if defined(__cpp_lib_format)
#    include <cuda/__xfp/types/shortest.h>

#    include <format>
#  endif // __cpp_lib_format

namespace cuda::__xfp
{
template <class _Tp>
struct __hash
{
  // The two zeros are equal, so they must hash alike.
  [[nodiscard]] _XFP_API constexpr ::std::size_t operator()(const _Tp& __x) const noexcept
  {
    return __xfp::__is_zero(__x) ? 0 : __xfp::__to_bits(__x);
  }
};
} // namespace cuda::__xfp

namespace std
{
#  define _XFP_SPECIALIZE(_Tp, _Fmt)                                                                       \
    template <>                                                                                            \
    class numeric_limits<_Tp> : public ::cuda::__xfp::__limits<_Tp, float_round_style, float_denorm_style> \
    {};                                                                                                    \
    template <>                                                                                            \
    struct hash<_Tp> : ::cuda::__xfp::__hash<_Tp>                                                          \
    {};
_XFP_FOR_EACH_PORTABLE_TYPE(_XFP_SPECIALIZE)
#  if !defined(XFP_NO_HOST_STD)
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_SPECIALIZE)
#  endif // !XFP_NO_HOST_STD
#  undef _XFP_SPECIALIZE

#  if defined(__cpp_lib_format)
#    define _XFP_DEFINE_STD_FORMATTER(_Tp, _Fmt)                                                 \
      template <class _CharT>                                                                    \
      struct formatter<_Tp, _CharT> : ::cuda::__xfp::__formatter<_Tp, formatter<double, _CharT>> \
      {};
_XFP_FOR_EACH_PORTABLE_TYPE(_XFP_DEFINE_STD_FORMATTER)
#  endif // __cpp_lib_format
} // namespace std

#endif // _XFP_HAS_HOST()

#endif // _XFP_STD_HOST_H
