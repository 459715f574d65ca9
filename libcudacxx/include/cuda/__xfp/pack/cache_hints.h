// cuda::fp_cache, the hints that a pack's load and store take. They change no result.

#ifndef _XFP_PACK_CACHE_HINTS_H
#define _XFP_PACK_CACHE_HINTS_H

#include <cuda/__xfp/isa/cached.h>
#include <cuda/__xfp/pack/memory.h>

namespace cuda::__xfp
{
template <__isa::__cache _Cache>
struct __cache_hint
{
  using __enable = int;
};

template <class _Hint>
using __if_cache_hint_t = typename _Hint::__enable;

using __no_cache_hint = __cache_hint<__isa::__cache::__standard>;

// Only global memory takes a hint. The test folds away if the compiler knows where the address is.
template <class _Bits, __isa::__cache _Cache>
[[nodiscard]] _XFP_PACK_API _Bits __load_hinted(const void* __source, __cache_hint<_Cache>) noexcept
{
  if constexpr (__target_is_gpu && _Cache != __isa::__cache::__standard)
  {
    if (__isa::__takes_cache_operators(__source))
    {
      constexpr int __step = alignof(_Bits);
      _Bits __bits{};
      _XFP_UNROLL
      for (int __start = 0; __start < _Bits::__bytes; __start += __step)
      {
        unsigned __words[4]{};
        __isa::__load_global<_Cache, __step>(static_cast<const char*>(__source) + __start, __words);
        _XFP_UNROLL
        for (int __i = 0; 4 * __i < __step; ++__i)
        {
          __bits.__set_field(8 * __start + 32 * __i, __step < 4 ? 8 * __step : 32, __words[__i]);
        }
      }
      return __bits;
    }
  }
  return __xfp::__load_aligned<_Bits>(__source);
}

template <class _Bits, __isa::__cache _Cache>
_XFP_PACK_API void __store_hinted(void* __target, const _Bits& __bits, __cache_hint<_Cache>) noexcept
{
  static_assert(_Cache != __isa::__cache::__read_only,
                "cuda::fp_cache::read_only is a hint for loads. A store takes streaming or l2_only.");
  if constexpr (__target_is_gpu && _Cache != __isa::__cache::__standard)
  {
    if (__isa::__takes_cache_operators(__target))
    {
      constexpr int __step = alignof(_Bits);
      _XFP_UNROLL
      for (int __start = 0; __start < _Bits::__bytes; __start += __step)
      {
        unsigned __words[4]{};
        _XFP_UNROLL
        for (int __i = 0; 4 * __i < __step; ++__i)
        {
          __words[__i] = __bits.__field(8 * __start + 32 * __i, __step < 4 ? 8 * __step : 32);
        }
        __isa::__store_global<_Cache, __step>(static_cast<char*>(__target) + __start, __words);
      }
      return;
    }
  }
  __xfp::__store_aligned(__target, __bits);
}
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

namespace fp_cache
{
// Nothing writes the data while the kernel runs, as for __ldg.
_XFP_GLOBAL_CONSTANT __xfp::__cache_hint<__xfp::__isa::__cache::__read_only> read_only{};

// The data is used once, so it leaves the caches first, as for __ldcs and __stcs.
_XFP_GLOBAL_CONSTANT __xfp::__cache_hint<__xfp::__isa::__cache::__streaming> streaming{};

// The data bypasses L1, as for __ldcg and __stcg.
_XFP_GLOBAL_CONSTANT __xfp::__cache_hint<__xfp::__isa::__cache::__l2_only> l2_only{};
} // namespace fp_cache

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_PACK_CACHE_HINTS_H
