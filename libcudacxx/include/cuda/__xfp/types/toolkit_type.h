// The toolkit's type of a format. Naming it needs no toolkit header.

#ifndef _XFP_TYPES_TOOLKIT_TYPE_H
#define _XFP_TYPES_TOOLKIT_TYPE_H

#include <cuda/__xfp/format/type_list.h>

namespace cuda::__xfp
{
// Stands in for a toolkit type that is missing or switched off, with the same layout and the same name for its member.
template <class _Fmt>
struct __plain_storage
{
  typename _Fmt::__bits_t __x;
};

template <class _Fmt>
struct __toolkit_type
{
  using type = __plain_storage<_Fmt>;
};

#define _XFP_DEFINE_TOOLKIT_TYPE(_Tp, _Fmt) \
  template <>                               \
  struct __toolkit_type<_Fmt>               \
  {                                         \
    using type = _Tp;                       \
  };
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_DEFINE_TOOLKIT_TYPE)
#undef _XFP_DEFINE_TOOLKIT_TYPE

template <class _Fmt>
using __toolkit_type_t = typename __toolkit_type<_Fmt>::type;
} // namespace cuda::__xfp

#endif // _XFP_TYPES_TOOLKIT_TYPE_H
