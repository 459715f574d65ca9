// The operations that act on each part alone: addition, subtraction, and scaling by a real number.

#ifndef _XFP_COMPLEX_ADDITION_H
#define _XFP_COMPLEX_ADDITION_H

#include <cuda/__xfp/complex/parts.h>
#include <cuda/__xfp/math/arithmetic.h>

namespace cuda::__xfp::__cplx
{
// Stores __z * __scale + __w, part by part, and returns true if the target does that in one instruction.
template <class _Tp>
[[nodiscard]] _XFP_API bool __packed_fma([[maybe_unused]] __parts<_Tp> __z,
                                         [[maybe_unused]] _Tp __scale,
                                         [[maybe_unused]] __parts<_Tp> __w,
                                         [[maybe_unused]] __parts<_Tp>& __result) noexcept
{
  using _Fmt                       = __format_of_t<_Tp>;
  constexpr bool __has_instruction = _Fmt::__width == 16 && __has_fma_v<_Fmt>;
  if constexpr (__has_instruction)
  {
    __result = ::cuda::std::bit_cast<__parts<_Tp>>(__isa::__fma<__packed_type_v<_Fmt>>(
      __cplx::__to_word(__z), __cplx::__to_word(__parts<_Tp>{__scale, __scale}), __cplx::__to_word(__w)));
  }
  return __has_instruction;
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __parts<_Tp> __sum(__parts<_Tp> __z, __parts<_Tp> __w) noexcept
{
  constexpr auto __one = __xfp::__from_magnitude<_Tp>(false, __format_of_t<_Tp>::__one);
  if (__parts<_Tp> __result{}; !_XFP_IS_CONSTANT_EVALUATED() && __cplx::__packed_fma(__w, __one, __z, __result))
  {
    return __result;
  }
  return {__xfp::__add(__z.__re, __w.__re), __xfp::__add(__z.__im, __w.__im)};
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __parts<_Tp> __difference(__parts<_Tp> __z, __parts<_Tp> __w) noexcept
{
  constexpr auto __minus_one = __xfp::__from_magnitude<_Tp>(true, __format_of_t<_Tp>::__one);
  if (__parts<_Tp> __result{}; !_XFP_IS_CONSTANT_EVALUATED() && __cplx::__packed_fma(__w, __minus_one, __z, __result))
  {
    return __result;
  }
  return {__xfp::__subtract(__z.__re, __w.__re), __xfp::__subtract(__z.__im, __w.__im)};
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __parts<_Tp> __scaled(__parts<_Tp> __z, _Tp __x) noexcept
{
  constexpr auto __identity = __xfp::__from_magnitude<_Tp>(true, 0); // adding +0 would lose a product of -0
  if (__parts<_Tp> __result{};
      !_XFP_IS_CONSTANT_EVALUATED() && __cplx::__packed_fma(__z, __x, {__identity, __identity}, __result))
  {
    return __result;
  }
  return {__xfp::__multiply(__z.__re, __x), __xfp::__multiply(__z.__im, __x)};
}
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_ADDITION_H
