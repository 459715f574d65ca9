// The base class of each portable type: the toolkit's type of the same format.
//
// A mere conversion would not do. With one conversion to float and another to __half, `half_pointer[i] = x` and
// `__half(x)` are ambiguous, whereas derived-to-base beats both.

#ifndef _XFP_TYPES_STORAGE_H
#define _XFP_TYPES_STORAGE_H

#include <cuda/__xfp/format/type_list.h>

#if _XFP_HAS_NVFP16()
#  include <cuda_fp16.h>
#endif // _XFP_HAS_NVFP16()
#if _XFP_HAS_NVBF16()
#  include <cuda_bf16.h>
#endif // _XFP_HAS_NVBF16()
#if _XFP_HAS_NVFP8()
#  include <cuda_fp8.h>
#endif // _XFP_HAS_NVFP8()

namespace cuda::__xfp
{
// Stands in for a toolkit type that is missing or switched off, with the same layout and the same name for its member.
template <class _Fmt>
struct __plain_storage
{
  typename _Fmt::__bits_t __x;
};

template <class _Fmt>
struct __storage
{
  using type = __plain_storage<_Fmt>;
};

#define _XFP_DEFINE_STORAGE(_Tp, _Fmt) \
  template <>                          \
  struct __storage<_Fmt>               \
  {                                    \
    using type = _Tp;                  \
  };
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_DEFINE_STORAGE)
#undef _XFP_DEFINE_STORAGE

template <class _Fmt>
using __storage_t = typename __storage<_Fmt>::type;
} // namespace cuda::__xfp

#endif // _XFP_TYPES_STORAGE_H
