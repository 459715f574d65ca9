// Between a value and its bit pattern. Nothing else may look inside a type: builds switch its operators off.

#ifndef _XFP_FORMAT_BITS_H
#define _XFP_FORMAT_BITS_H

#include <cuda/__xfp/base/bit_cast.h>
#include <cuda/__xfp/format/type_list.h>

namespace cuda::__xfp
{
// Turns a crash of the compiler into a message.
template <class _Tp>
struct __usable
{
  static_assert(
    _XFP_CAN_COMPILE_BUILTINS() || !__is_builtin_v<_Tp>,
    "nvcc cannot compile _Float16 or __bf16 for the device, not even in a function that only the host calls. "
    "Convert to cuda::float16 or cuda::bfloat16, or put this code under #ifndef __CUDA_ARCH__.");
  using type = _Tp;
};

// The unused upper bits of an fp6 or fp4 byte read as zero.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr __bits_of_t<_Tp> __to_bits(_Tp __x) noexcept
{
  using _Fmt = __format_of_t<typename __usable<_Tp>::type>;
  return ::cuda::std::bit_cast<__bits_of_t<_Tp>>(__x) & (_Fmt::__sign_mask | _Fmt::__magnitude_mask);
}

#if defined(__clang__) && !defined(__CUDA_ARCH__) && _XFP_HAS_BFLOAT16()
[[nodiscard]] _XFP_API unsigned short __hide_origin(unsigned short __bits) noexcept
{
  asm("" : "+r"(__bits));
  return __bits;
}

// clang would turn a mask of these bits into a call of fabs. clang 20 crashes on that, and clang 22 can lose the sign.
template <>
[[nodiscard]] _XFP_API constexpr unsigned short __to_bits(__bf16 __x) noexcept
{
  const auto __bits = __builtin_bit_cast(unsigned short, __x);
  return _XFP_IS_CONSTANT_EVALUATED() ? __bits : __xfp::__hide_origin(__bits);
}
#endif // clang, on the host

// Takes any integer, because arithmetic promotes 8- and 16-bit patterns to int.
template <class _Tp, class _Integer>
[[nodiscard]] _XFP_API constexpr _Tp __from_bits(_Integer __bits) noexcept
{
  return ::cuda::std::bit_cast<typename __usable<_Tp>::type>(static_cast<__bits_of_t<_Tp>>(__bits));
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __bits_of_t<_Tp> __magnitude(_Tp __x) noexcept
{
  return __xfp::__to_bits(__x) & __format_of_t<_Tp>::__magnitude_mask;
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __sign_bit(_Tp __x) noexcept
{
  return (__xfp::__to_bits(__x) & __format_of_t<_Tp>::__sign_mask) != 0;
}

template <class _Tp, class _Integer>
[[nodiscard]] _XFP_API constexpr _Tp __from_magnitude(bool __negative, _Integer __magnitude_bits) noexcept
{
  using _Bits = __bits_of_t<_Tp>;
  return __xfp::__from_bits<_Tp>(static_cast<_Bits>(__magnitude_bits)
                                 | (__negative ? __format_of_t<_Tp>::__sign_mask : _Bits{0}));
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __negate(_Tp __x) noexcept
{
  return __xfp::__from_bits<_Tp>(__xfp::__to_bits(__x) ^ __format_of_t<_Tp>::__sign_mask);
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_BITS_H
