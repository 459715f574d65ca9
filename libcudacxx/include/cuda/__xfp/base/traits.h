// The base's elementary traits. <cuda/std/type_traits> itself goes through our hooks, so they cannot include it.

#ifndef _XFP_BASE_TRAITS_H
#define _XFP_BASE_TRAITS_H

#include <cuda/__xfp/base/config.h>

#include <cuda/std/__type_traits/conditional.h>
#include <cuda/std/__type_traits/enable_if.h>
#include <cuda/std/__type_traits/integral_constant.h>
#include <cuda/std/__type_traits/is_convertible.h>
#include <cuda/std/__type_traits/is_integral.h>
#include <cuda/std/__type_traits/is_same.h>
#include <cuda/std/__type_traits/remove_cv.h>

namespace cuda::__xfp
{
template <class...>
inline constexpr bool __always_false_v = false;

// The narrowest unsigned type of at least _Width bits.
template <int _Width>
using __uint_least_t = ::cuda::std::conditional_t<
  _Width <= 8,
  unsigned char,
  ::cuda::std::conditional_t<_Width <= 16,
                             unsigned short,
                             ::cuda::std::conditional_t<_Width <= 32, unsigned, unsigned long long>>>;
} // namespace cuda::__xfp

#endif // _XFP_BASE_TRAITS_H
