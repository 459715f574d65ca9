// CUB's radix sorts take -0 for +0 only in a key that they know as floating point. This adds the keys of key_traits.h.

#ifndef _XFP_INTEGRATIONS_CUB_DIGIT_EXTRACTOR_H
#define _XFP_INTEGRATIONS_CUB_DIGIT_EXTRACTOR_H

#include <cuda/__xfp/integrations/cub/key_traits.h>

CUB_NAMESPACE_BEGIN
_XFP_SUPPRESS_DEPRECATED_PUSH

#if _XFP_BASE_AT_LEAST(3, 0)
#  define _XFP_KIND_OF_KEY(_Known, _Category) _Known
#else // ^^^ 3.0 and newer ^^^ / vvv 2.8 vvv
#  define _XFP_KIND_OF_KEY(_Known, _Category) _Category
#endif // base version

template <class _Key>
struct BaseDigitExtractor<_Key, _XFP_KIND_OF_KEY(false, NOT_A_NUMBER)>
{
  using TraitsT      = Traits<_Key>;
  using UnsignedBits = typename TraitsT::UnsignedBits;

  [[nodiscard]] _XFP_INLINE_API static UnsignedBits ProcessFloatMinusZero(UnsignedBits __key)
  {
    if constexpr (::cuda::__xfp::__is_radix_key_v<_Key>)
    {
      return BaseDigitExtractor<_Key, _XFP_KIND_OF_KEY(true, FLOATING_POINT)>::ProcessFloatMinusZero(__key);
    }
    else
    {
      return __key;
    }
  }
};

#undef _XFP_KIND_OF_KEY

_XFP_SUPPRESS_DEPRECATED_POP
CUB_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_CUB_DIGIT_EXTRACTOR_H
