// cuda::reduce_add, dot, reduce_max, reduce_min and reduce_absmax, with the checks of their arguments.

#ifndef _XFP_GROUP_REDUCE_H
#define _XFP_GROUP_REDUCE_H

#include <cuda/__xfp/group/host_vectors.h>
#include <cuda/__xfp/group/sum_in_float.h>

namespace cuda::__xfp::__group
{
template <class _Group, class _First, class... _Rest>
[[nodiscard]] _XFP_API constexpr bool __check_reduction() noexcept
{
  using _Shape = __terms<_First>;
  constexpr bool __are_terms =
    (__is_lane_v<typename _Shape::__lane> && ... && __is_lane_v<typename __terms<_Rest>::__lane>);
  constexpr bool __are_alike =
    ((__terms<_Rest>::__packs == _Shape::__packs && __terms<_Rest>::__lanes == _Shape::__lanes) && ...);

  static_assert(__is_group_v<_Group>,
                "The first argument must be a thread_block, a thread_block_tile or a coalesced_group. For a tile, give "
                "its size at compile time, as in tiled_partition<4>(block).");
  static_assert(!__is_group_v<_Group> || __are_terms,
                "The terms must be a value, a cuda::fp_pack, a cuda::std::array of either, or a cuda::std::span, of "
                "float or a narrower floating-point type. Convert a double or an integer with cuda::fp_cast.");
  static_assert(!__is_group_v<_Group> || !__are_terms || __are_alike,
                "The operands of cuda::dot must have one shape: two spans, or as many packs of the same length.");
  return __is_group_v<_Group> && __are_terms && __are_alike;
}

template <class _Group, class _First, class... _Rest>
[[nodiscard]] _XFP_PACK_API float __sum([[maybe_unused]] const _Group& __threads,
                                        [[maybe_unused]] const _First& __first,
                                        [[maybe_unused]] const _Rest&... __rest) noexcept
{
  if constexpr (__group::__check_reduction<_Group, _First, _Rest...>())
  {
    if constexpr (__terms<_First>::__is_shared)
    {
      const auto __count   = __terms<_First>::__memory(__first).size();
      const bool __are_fit = __count <= __most_terms && ((__terms<_Rest>::__memory(__rest).size() == __count) && ...);
      _XFP_ASSERT(__are_fit, "A sum takes at most 2^26 terms, and the spans of cuda::dot must have one size.");
      if (!__are_fit)
      {
        return __group::__nan_sum();
      }
#if _XFP_HAS_HOST_VECTORS()
      if constexpr (!__target_is_gpu && __is_alone_v<_Group>)
      {
        if (__count >= 2 * __avx::__lanes)
        {
          return __group::__sum_in_vectors(__first, __rest...);
        }
      }
#endif // _XFP_HAS_HOST_VECTORS()
    }
    if constexpr (__target_is_gpu)
    {
      return __group::__sum_in_float(__threads, __first, __rest...);
    }
    else
    {
      return __group::__sum_in_double(__threads, __first, __rest...);
    }
  }
  else
  {
    return 0;
  }
}

template <__extreme _Extreme, bool _OfMagnitudes, class _Group, class _Terms>
[[nodiscard]] _XFP_PACK_API auto __reduce([[maybe_unused]] const _Group& __threads,
                                          [[maybe_unused]] const _Terms& __x) noexcept
{
  if constexpr (!__group::__check_reduction<_Group, _Terms>())
  {
    return 0.F;
  }
  else
  {
#if _XFP_HAS_HOST_VECTORS()
    if constexpr (!__target_is_gpu && __is_alone_v<_Group> && __terms<_Terms>::__is_shared)
    {
      if (!__terms<_Terms>::__memory(__x).empty())
      {
        return __group::__extreme_of_vectors<_Extreme, _OfMagnitudes>(__x);
      }
    }
#endif // _XFP_HAS_HOST_VECTORS()
    if constexpr (_OfMagnitudes)
    {
      return __group::__largest_magnitude(__threads, __x);
    }
    else
    {
      return __group::__extreme_of<_Extreme>(__threads, __x);
    }
  }
}
} // namespace cuda::__xfp::__group

_XFP_BEGIN_NAMESPACE_CUDA

// Terms that are computed from a span. __function maps a pack of floats of any length to another, lane by lane.
template <class _Tp, ::cuda::std::size_t _Extent, class _Function>
[[nodiscard]] _XFP_PACK_API __xfp::__group::__transformed<::cuda::std::remove_cv_t<_Tp>, _Function>
transform_terms(::cuda::std::span<_Tp, _Extent> __values, _Function __function) noexcept
{
  static_cast<void>(__xfp::__group::__check_reduction<__xfp::__group::__one_thread, decltype(__values)>());
  return {__values, __function};
}

// Every thread of the group must make the same call, and gets the result. Without a group, the caller is alone.

template <class _Group, class _Terms>
[[nodiscard]] _XFP_PACK_API float reduce_add(const _Group& __threads, const _Terms& __x) noexcept
{
  return __xfp::__group::__sum(__threads, __x);
}

template <class _Terms>
[[nodiscard]] _XFP_PACK_API float reduce_add(const _Terms& __x) noexcept
{
  return ::cuda::reduce_add(__xfp::__group::__one_thread{}, __x);
}

template <class _Group, class _Left, class _Right>
[[nodiscard]] _XFP_PACK_API float dot(const _Group& __threads, const _Left& __x, const _Right& __y) noexcept
{
  return __xfp::__group::__sum(__threads, __x, __y);
}

template <class _Left, class _Right>
[[nodiscard]] _XFP_PACK_API float dot(const _Left& __x, const _Right& __y) noexcept
{
  return ::cuda::dot(__xfp::__group::__one_thread{}, __x, __y);
}

template <class _Group, class _Terms>
[[nodiscard]] _XFP_PACK_API auto reduce_min(const _Group& __threads, const _Terms& __x) noexcept
{
  return __xfp::__group::__reduce<__xfp::__extreme::__minimum, false>(__threads, __x);
}

template <class _Terms>
[[nodiscard]] _XFP_PACK_API auto reduce_min(const _Terms& __x) noexcept
{
  return ::cuda::reduce_min(__xfp::__group::__one_thread{}, __x);
}

template <class _Group, class _Terms>
[[nodiscard]] _XFP_PACK_API auto reduce_max(const _Group& __threads, const _Terms& __x) noexcept
{
  return __xfp::__group::__reduce<__xfp::__extreme::__maximum, false>(__threads, __x);
}

template <class _Terms>
[[nodiscard]] _XFP_PACK_API auto reduce_max(const _Terms& __x) noexcept
{
  return ::cuda::reduce_max(__xfp::__group::__one_thread{}, __x);
}

template <class _Group, class _Terms>
[[nodiscard]] _XFP_PACK_API auto reduce_absmax(const _Group& __threads, const _Terms& __x) noexcept
{
  return __xfp::__group::__reduce<__xfp::__extreme::__maximum, true>(__threads, __x);
}

template <class _Terms>
[[nodiscard]] _XFP_PACK_API auto reduce_absmax(const _Terms& __x) noexcept
{
  return ::cuda::reduce_absmax(__xfp::__group::__one_thread{}, __x);
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_GROUP_REDUCE_H
