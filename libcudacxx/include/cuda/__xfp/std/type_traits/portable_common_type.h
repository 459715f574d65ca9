// The common type of a portable type and another number is the type of their sum. The conditional operator cannot
// find it where both convert to each other.

#ifndef _XFP_STD_TYPE_TRAITS_PORTABLE_COMMON_TYPE_H
#define _XFP_STD_TYPE_TRAITS_PORTABLE_COMMON_TYPE_H

#include <cuda/std/type_traits>

#include <cuda/__xfp/format/rank.h>

#if _XFP_HAS_HOST()
#  include <type_traits>
#endif // _XFP_HAS_HOST()

namespace cuda::__xfp
{
template <class _Lhs, class _Rhs>
using __portable_common_type =
  ::cuda::std::enable_if<!::cuda::std::is_same_v<__usual_type_t<_Lhs, _Rhs>, void>, __usual_type_t<_Lhs, _Rhs>>;
} // namespace cuda::__xfp

// One pair of specializations for each other type leaves every further pair to the primary template and to the user.
#define _XFP_SPECIALIZE_WITH(_Other, ...)                                                 \
  template <class _Fmt>                                                                   \
  struct common_type<::cuda::__xfp::__basic_float<_Fmt>, _Other>                          \
      : ::cuda::__xfp::__portable_common_type<::cuda::__xfp::__basic_float<_Fmt>, _Other> \
  {};                                                                                     \
  template <class _Fmt>                                                                   \
  struct common_type<_Other, ::cuda::__xfp::__basic_float<_Fmt>>                          \
      : ::cuda::__xfp::__portable_common_type<::cuda::__xfp::__basic_float<_Fmt>, _Other> \
  {};

#define _XFP_SPECIALIZE_WITH_INTEGER(_Size) _XFP_SPECIALIZE_WITH(signed _Size, ) _XFP_SPECIALIZE_WITH(unsigned _Size, )

#define _XFP_SPECIALIZE_ALL()                                                                                         \
  template <class _Lhs, class _Rhs>                                                                                   \
  struct common_type<::cuda::__xfp::__basic_float<_Lhs>, ::cuda::__xfp::__basic_float<_Rhs>>                          \
      : ::cuda::__xfp::__portable_common_type<::cuda::__xfp::__basic_float<_Lhs>, ::cuda::__xfp::__basic_float<_Rhs>> \
  {};                                                                                                                 \
  _XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_SPECIALIZE_WITH)                                                                    \
  _XFP_FOR_EACH_BUILTIN_TYPE(_XFP_SPECIALIZE_WITH)                                                                    \
  _XFP_FOR_EACH_STANDARD_TYPE(_XFP_SPECIALIZE_WITH)                                                                   \
  _XFP_SPECIALIZE_WITH(long double, )                                                                                 \
  _XFP_SPECIALIZE_WITH(bool, )                                                                                        \
  _XFP_SPECIALIZE_WITH(char, )                                                                                        \
  _XFP_SPECIALIZE_WITH_INTEGER(char)                                                                                  \
  _XFP_SPECIALIZE_WITH_INTEGER(short)                                                                                 \
  _XFP_SPECIALIZE_WITH_INTEGER(int)                                                                                   \
  _XFP_SPECIALIZE_WITH_INTEGER(long)                                                                                  \
  _XFP_SPECIALIZE_WITH_INTEGER(long long)

_XFP_BEGIN_NAMESPACE_STD
_XFP_SPECIALIZE_ALL()
_XFP_END_NAMESPACE_STD

#if _XFP_HAS_HOST()
namespace std
{
_XFP_SPECIALIZE_ALL()
} // namespace std
#endif // _XFP_HAS_HOST()

#undef _XFP_SPECIALIZE_ALL
#undef _XFP_SPECIALIZE_WITH_INTEGER
#undef _XFP_SPECIALIZE_WITH

#endif // _XFP_STD_TYPE_TRAITS_PORTABLE_COMMON_TYPE_H
