// Adopted types, fp6 and fp4 as keys of CUB's radix sorts.

#ifndef _XFP_INTEGRATIONS_CUB_KEY_TRAITS_H
#define _XFP_INTEGRATIONS_CUB_KEY_TRAITS_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/integrations/utilities/radix_key.h>

namespace cuda::__xfp
{
template <class _Tp>
using __if_radix_key_t = ::cuda::std::enable_if_t<__is_radix_key_v<_Tp>, _Tp>;

// As for CUB's floats, the order of the integers is that of the values, and -0 is the complement of +0. So fp6 and fp4
// move to the top of their byte.
template <class _Tp>
struct __radix_key_traits
{
  using __format     = __format_of_t<_Tp>;
  using UnsignedBits = typename __format::__bits_t;

  static constexpr int __gap = 8 * sizeof(UnsignedBits) - __format::__width;

  static constexpr UnsignedBits HIGH_BIT   = __format::__sign_mask << __gap;
  static constexpr UnsignedBits MAX_KEY    = __format::__magnitude_mask;
  static constexpr UnsignedBits LOWEST_KEY = __format::__magnitude_mask | __format::__sign_mask;

  // CUB pads with MAX_KEY and LOWEST_KEY, which must give all ones and all zeros. It asks for -0 by the top bit alone.
  [[nodiscard]] _XFP_API static constexpr UnsignedBits TwiddleIn(UnsignedBits __key) noexcept
  {
    const bool __negative = (__key & __format::__sign_mask) != 0 || __key == HIGH_BIT;
    const unsigned __size = __key & MAX_KEY;
    const unsigned __rank = HIGH_BIT | (__size == MAX_KEY ? HIGH_BIT - 1U : __size << __gap);
    return static_cast<UnsignedBits>(__negative ? ~__rank : __rank);
  }

  [[nodiscard]] _XFP_API static constexpr UnsignedBits TwiddleOut(UnsignedBits __rank) noexcept
  {
    return static_cast<UnsignedBits>(__rank >> __gap ^ ((__rank & HIGH_BIT) != 0 ? __format::__sign_mask : LOWEST_KEY));
  }
};
} // namespace cuda::__xfp

CUB_NAMESPACE_BEGIN

// CUB looks here for a type that has no NumericTraits of its own. The first base is the primary template.
#if _XFP_BASE_AT_LEAST(3, 0)
namespace detail
{
template <class _Tp>
struct BaseTraits<NOT_A_NUMBER, false, ::cuda::__xfp::__if_radix_key_t<_Tp>, _Tp>
    : BaseTraits<NOT_A_NUMBER, false, int, void>
    , ::cuda::__xfp::__radix_key_traits<_Tp>
{};
} // namespace detail
#else // ^^^ 3.0 and newer ^^^ / vvv 2.8 vvv
_XFP_SUPPRESS_DEPRECATED_PUSH
template <class _Tp>
struct BaseTraits<NOT_A_NUMBER, false, false, ::cuda::__xfp::__if_radix_key_t<_Tp>, _Tp>
    : BaseTraits<NOT_A_NUMBER, false, false, int, void>
    , ::cuda::__xfp::__radix_key_traits<_Tp>
{};
_XFP_SUPPRESS_DEPRECATED_POP
#endif // base version

CUB_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_CUB_KEY_TRAITS_H
