// Passes a value of any size between the threads of a warp. Every one of __members must make the same call.

#ifndef _XFP_GROUP_SHUFFLE_H
#define _XFP_GROUP_SHUFFLE_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/base/bit_cast.h>
#include <cuda/__xfp/base/bit_string.h>
#include <cuda/__xfp/isa/threads.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp::__group
{
// The value whose every 32-bit word is __exchange of that word of __value.
template <class _Tp, class _Exchange>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Tp __exchange_words(const _Tp& __value, _Exchange __exchange) noexcept
{
  using _Bits = __bit_string<sizeof(_Tp)>;
  auto __bits = ::cuda::std::bit_cast<_Bits>(__value);
  _XFP_UNROLL
  for (int __i = 0; __i < _Bits::__words; ++__i)
  {
    __bits.__set_word(__i, __exchange(__bits.__word(__i)));
  }
  return ::cuda::std::bit_cast<_Tp>(__bits);
}

// The __value of the thread of rank __source.
template <class _Tp>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Tp __shuffle(unsigned __members, const _Tp& __value, int __source) noexcept
{
  return __group::__exchange_words(__value,
                                   [=](unsigned __word) { return __isa::__shuffle(__members, __word, __source); });
}

// The __value of the thread whose rank differs in the bits of __distance.
template <class _Tp>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Tp __shuffle_xor(unsigned __members, const _Tp& __value, int __distance) noexcept
{
  return __group::__exchange_words(
    __value, [=](unsigned __word) { return __isa::__shuffle_xor(__members, __word, __distance); });
}
} // namespace cuda::__xfp::__group

#endif // _XFP_HAS_GPU()

#endif // _XFP_GROUP_SHUFFLE_H
