// Moves a pack's bits to and from memory.

#ifndef _XFP_PACK_MEMORY_H
#define _XFP_PACK_MEMORY_H

#include <cuda/std/cstddef>
#include <cuda/std/cstdint>

#include <cuda/__xfp/base/bit_string.h>

namespace cuda::__xfp
{
template <class _Tp>
[[nodiscard]] _XFP_PACK_API bool __is_aligned_for(const void* __address) noexcept
{
  return reinterpret_cast<::cuda::std::uintptr_t>(__address) % alignof(_Tp) == 0;
}

// The memory holds objects of another type. memcpy would be the usual way in, but nvcc makes it copy single bytes.
template <class _Tp>
struct _XFP_MAY_ALIAS __aliasing
{
  _Tp __value;
};

template <class _Tp>
[[nodiscard]] _XFP_PACK_API _Tp __load_aligned(const void* __source) noexcept
{
  const __aliasing<_Tp> __copy = *static_cast<const __aliasing<_Tp>*>(__source);
  return __copy.__value;
}

template <class _Tp>
_XFP_PACK_API void __store_aligned(void* __target, const _Tp& __value) noexcept
{
  *static_cast<__aliasing<_Tp>*>(__target) = __aliasing<_Tp>{__value};
}

// The first __width bits at __source, and then the rest of __bits. _Piece is the unsigned type of one access.
template <class _Piece, int _Bytes>
[[nodiscard]] _XFP_PACK_API __bit_string<_Bytes>
__load_prefix(const void* __source, int __width, __bit_string<_Bytes> __bits) noexcept
{
  constexpr int __step = 8 * sizeof(_Piece);
  _XFP_UNROLL
  for (int __start = 0; __start < 8 * _Bytes; __start += __step)
  {
    if (const int __left = __width - __start; __left > 0)
    {
      unsigned __piece = __xfp::__load_aligned<_Piece>(static_cast<const char*>(__source) + __start / 8);
      if (__step == 8 && __left < 8)
      {
        __piece ^= (__piece ^ __bits.__field(__start, __step)) & ~__xfp::__low_bits(__left);
      }
      __bits.__set_field(__start, __step, __piece);
    }
  }
  return __bits;
}

// Writes the first __width bits. If they end inside a byte, the rest of that byte keeps its value.
template <class _Piece, int _Bytes>
_XFP_PACK_API void __store_prefix(void* __target, const __bit_string<_Bytes>& __bits, int __width) noexcept
{
  constexpr int __step = 8 * sizeof(_Piece);
  _XFP_UNROLL
  for (int __start = 0; __start < 8 * _Bytes; __start += __step)
  {
    if (const int __left = __width - __start; __left > 0)
    {
      char* const __address = static_cast<char*>(__target) + __start / 8;
      unsigned __piece      = __bits.__field(__start, __step);
      if (__step == 8 && __left < 8)
      {
        __piece ^= (__piece ^ __xfp::__load_aligned<_Piece>(__address)) & ~__xfp::__low_bits(__left);
      }
      __xfp::__store_aligned(__address, static_cast<_Piece>(__piece));
    }
  }
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_MEMORY_H
