// cuda::chunk and cuda::cat, which cut a pack into shorter ones and join those again.

#ifndef _XFP_PACK_CHUNK_H
#define _XFP_PACK_CHUNK_H

#include <cuda/__xfp/pack/lanewise.h>

_XFP_BEGIN_NAMESPACE_CUDA

// Element k of the result has the lanes from k * _Mp on.
template <int _Mp, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr auto chunk([[maybe_unused]] const fp_pack<_Tp, _Np>& __x) noexcept
{
  constexpr bool __divides = _Mp >= 1 && _Np % (_Mp >= 1 ? _Mp : 1) == 0;
  static_assert(__divides,
                "In cuda::chunk<M>(p), M must divide the length of p. Choose a power of two up to p.size().");

  constexpr int __length = __divides ? _Mp : _Np;
  ::cuda::std::array<fp_pack<_Tp, __length>, _Np / __length> __chunks{};
  _XFP_UNROLL
  for (int __i = 0; __i < _Np / __length; ++__i)
  {
    __chunks[__i] = __xfp::__slice<__length>(__x, __i * __length);
  }
  return __chunks;
}

// The lanes of all the packs, in order.
template <class _Tp, int _Np, class... _Up, int... _Mp>
[[nodiscard]] _XFP_PACK_API constexpr auto cat(const fp_pack<_Tp, _Np>& __first,
                                               const fp_pack<_Up, _Mp>&... __rest) noexcept
{
  constexpr int __length   = (_Np + ... + _Mp);
  constexpr bool __is_pack = __length <= 128 && (__length & (__length - 1)) == 0;
  constexpr bool __alike   = (__xfp::__has_format_v<_Up, __xfp::__format_of_t<_Tp>> && ...);
  static_assert(__alike, "cuda::cat joins packs of one format. Convert them with cuda::fp_cast first.");
  static_assert(!__alike || __is_pack,
                "The lengths of the packs in cuda::cat must add up to a power of two, at most 128.");

  fp_pack<_Tp, __is_pack ? __length : _Np> __result{};
  if constexpr (__alike && __is_pack)
  {
    __xfp::__set_slice(__result, 0, __first);
    [[maybe_unused]] int __end = _Np;
    ((__xfp::__set_slice(__result, __end, __xfp::__rebind<_Tp>(__rest)), __end += _Mp), ...);
  }
  return __result;
}

// The inverse of chunk.
template <class _Tp, int _Np, ::cuda::std::size_t _Count>
[[nodiscard]] _XFP_PACK_API constexpr auto cat(const ::cuda::std::array<fp_pack<_Tp, _Np>, _Count>& __chunks) noexcept
{
  fp_pack<_Tp, _Np* static_cast<int>(_Count)> __result{};
  _XFP_UNROLL
  for (int __i = 0; __i < static_cast<int>(_Count); ++__i)
  {
    __xfp::__set_slice(__result, __i * _Np, __chunks[__i]);
  }
  return __result;
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_PACK_CHUNK_H
