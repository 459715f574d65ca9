// The host's shortcut for packs of float: arithmetic and exp on eight lanes at once, with the bits of single lanes.

#ifndef _XFP_PACK_HOST_VECTORS_H
#define _XFP_PACK_HOST_VECTORS_H

#include <cuda/__xfp/isa/host_vector.h>
#include <cuda/__xfp/math/float/exponential.h>
#include <cuda/__xfp/pack/lanes.h>

#if _XFP_HAS_HOST_VECTORS()

namespace cuda::__xfp::__avx
{
using namespace __isa::__avx;

template <class _Fmt, int _Np>
inline constexpr bool __fills_vectors_v = !__target_is_gpu && _Fmt::__width == 32 && _Np % __lanes == 0;

[[nodiscard]] _XFP_INLINE_API __vector __splat(float __x) noexcept
{
  return __vector{} + __xfp::__to_bits(__x);
}

// The __index-th eight lanes, with zeros beyond the pack's end.
template <class _Tp, int _Np>
[[nodiscard]] _XFP_INLINE_API __vector __vector_of(const fp_pack<_Tp, _Np>& __pack, int __index = 0) noexcept
{
  __vector __bits{};
  ::memcpy(&__bits, __pack.__bits.__units + __index * __lanes, _Np < __lanes ? sizeof(__pack) : sizeof(__bits));
  return __bits;
}

// A NaN becomes the one that a GPU gives.
template <class _Function, class _Pack, class... _Packs>
[[nodiscard]] _XFP_INLINE_API _Pack __map(_Function __function, const _Pack& __first, const _Packs&... __rest) noexcept
{
  _Pack __result;
  for (int __i = 0; __i < _Pack::size() / __lanes; ++__i)
  {
    const __vector __bits      = __function(__avx::__vector_of(__first, __i), __avx::__vector_of(__rest, __i)...);
    const __vector __is_nan    = __avx::__unordered(__bits, __bits);
    const __vector __canonical = (__bits | __is_nan) ^ __is_nan << 31;
    ::memcpy(__result.__bits.__units + __i * __lanes, &__canonical, sizeof(__canonical));
  }
  return __result;
}

template <__operation _Op>
struct __calculate
{
  _XFP_INLINE_API __vector operator()(__vector __x, __vector __y) const noexcept
  {
    return _Op == __operation::__add        ? __avx::__add(__x, __y)
           : _Op == __operation::__subtract ? __avx::__subtract(__x, __y)
           : _Op == __operation::__multiply ? __avx::__multiply(__x, __y)
                                            : __avx::__divide(__x, __y);
  }
};

struct __fused
{
  _XFP_INLINE_API __vector operator()(__vector __x, __vector __y, __vector __z) const noexcept
  {
    return __avx::__fma(__x, __y, __z);
  }
};

// The steps of __float_exp::__common. It notes the lanes for which those do not serve.
struct __exponential
{
  using _Scalar = __math::__float_exp;

  __vector& __rare;

  _XFP_INLINE_API __vector operator()(__vector __argument) const noexcept
  {
    constexpr int __offset = _Scalar::__common_offset;
    constexpr float __one  = __math::__pinned::__power_of_two(-__offset).__value;
    constexpr auto __p     = __math::__scaled(__math::__float_exp_polynomial, __one);
    const __vector __shift = __avx::__splat(__math::__nearest_integer::__shift);

    __rare |= __avx::__not_less(__argument, __avx::__splat(_Scalar::__first_rare));
    const __vector __x       = __avx::__max_number(__argument, __avx::__splat(_Scalar::__floor));
    const __vector __shifted = __avx::__fma(__x, __avx::__splat(__math::__log2_e), __shift);
    const __vector __k       = __avx::__subtract(__shifted, __shift);
    const __vector __r =
      __avx::__fma(__k, __avx::__splat(-__math::__ln2_tail), __avx::__fma(__k, __avx::__splat(-__math::__ln2), __x));

    constexpr int __terms = sizeof(__p) / sizeof(float);
    __vector __sum        = __avx::__splat(__p.__coefficients[__terms - 1]);
    _Pragma("GCC unroll 8") for (int __i = __terms - 2; __i >= 0; --__i)
    {
      __sum = __avx::__fma(__sum, __r, __avx::__splat(__p.__coefficients[__i]));
    }
    return __avx::__multiply(__avx::__fma(__r, __sum, __avx::__splat(__one)),
                             (__shifted + (__offset + __binary32::__bias)) << __binary32::__mantissa_bits);
  }
};

[[nodiscard]] _XFP_INLINE_API unsigned __greatest(__vector __words) noexcept
{
  unsigned __result = 0;
  for (int __i = 0; __i < __lanes; ++__i)
  {
    __result = __words[__i] > __result ? __words[__i] : __result;
  }
  return __result;
}
} // namespace cuda::__xfp::__avx

#endif // _XFP_HAS_HOST_VECTORS()

#endif // _XFP_PACK_HOST_VECTORS_H
