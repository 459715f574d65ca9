// The terms of a reduction, and a walk through one thread's share of them.
//
// A value, a pack and an array of packs are a thread's own. A span is the whole group's, whose threads take turns.

#ifndef _XFP_GROUP_TERMS_H
#define _XFP_GROUP_TERMS_H

#include <cuda/std/span>

#include <cuda/__xfp/group/cooperative.h>
#include <cuda/__xfp/pack/convert.h>

namespace cuda::__xfp::__group
{
// The values of a span, as floats, after a function that works lane by lane.
template <class _Tp, class _Function>
struct __transformed
{
  ::cuda::std::span<const _Tp> __values;
  _Function __function;
};

template <class _Terms>
inline constexpr bool __is_transformed_v = false;

template <class _Tp, class _Function>
inline constexpr bool __is_transformed_v<__transformed<_Tp, _Function>> = true;

// One value as a pack. fp6 and fp4 do not fill a byte, so they are widened.
template <class _Tp>
[[nodiscard]] _XFP_PACK_API auto __pack_of(_Tp __x) noexcept
{
  using _Lane = ::cuda::std::conditional_t < __format_of_t<_Tp>::__width<8, float, _Tp>;
  return fp_pack<_Lane, 1>(__xfp::__convert<_Lane>(__x));
}

// __lane is the type of a term. Own terms are __packs packs of __lanes lanes. A span has neither.
template <class _Tp, int _Packs = 0, int _Lanes = 0>
struct __shape
{
  using __lane = _Tp;

  static constexpr int __packs      = _Packs;
  static constexpr int __lanes      = _Lanes;
  static constexpr bool __is_shared = _Lanes == 0;
};

template <class _Tp>
struct __terms : __shape<_Tp, 1, 1>
{
  [[nodiscard]] _XFP_PACK_API static auto __pack(_Tp __x, int) noexcept
  {
    return __group::__pack_of(__x);
  }
};

template <class _Tp, int _Np>
struct __terms<fp_pack<_Tp, _Np>> : __shape<_Tp, 1, _Np>
{
  [[nodiscard]] _XFP_PACK_API static fp_pack<_Tp, _Np> __pack(const fp_pack<_Tp, _Np>& __x, int) noexcept
  {
    return __x;
  }
};

// An array of values or of packs. One of anything else has that for its lane, and is refused.
template <class _Element, ::cuda::std::size_t _Count>
struct __terms<::cuda::std::array<_Element, _Count>>
    : __shape<::cuda::std::conditional_t<__is_pack_v<_Element>, typename __terms<_Element>::__lane, _Element>,
              static_cast<int>(_Count),
              __terms<_Element>::__lanes>
{
  [[nodiscard]] _XFP_PACK_API static auto __pack(const ::cuda::std::array<_Element, _Count>& __x, int __i) noexcept
  {
    return __terms<_Element>::__pack(__x[__i], 0);
  }
};

template <class _Tp, ::cuda::std::size_t _Extent>
struct __terms<::cuda::std::span<_Tp, _Extent>> : __shape<::cuda::std::remove_cv_t<_Tp>>
{
  using __span = ::cuda::std::span<_Tp, _Extent>;

  [[nodiscard]] _XFP_PACK_API static __span __memory(__span __x) noexcept
  {
    return __x;
  }

  template <int _Np>
  [[nodiscard]] _XFP_PACK_API static auto __load(__span __x, ::cuda::std::size_t __first) noexcept
  {
    if constexpr (_Np == 1)
    {
      return __group::__pack_of(__x[__first]);
    }
    else if constexpr (__format_of_t<typename __terms::__lane>::__width < 8)
    {
      return fp_pack<float, _Np>([&](int __i) { return __x[__first + __i]; }); // a byte holds one value
    }
    else
    {
      return fp_pack<typename __terms::__lane, _Np>::load(__x.data() + __first);
    }
  }
};

template <class _Tp, class _Function>
struct __terms<__transformed<_Tp, _Function>> : __shape<float>
{
  using __span = ::cuda::std::span<const _Tp>;

  [[nodiscard]] _XFP_PACK_API static __span __memory(const __transformed<_Tp, _Function>& __x) noexcept
  {
    return __x.__values;
  }

  _XFP_EXEC_CHECK_DISABLE
  template <int _Np>
  [[nodiscard]] _XFP_PACK_API static fp_pack<float, _Np> __load(const __transformed<_Tp, _Function>& __x,
                                                                ::cuda::std::size_t __first) noexcept
  {
    return __x.__function(__xfp::__convert_pack<float>(__terms<__span>::template __load<_Np>(__x.__values, __first)));
  }
};

inline constexpr int __lanes_of_a_load = 8;

// How many values of a span come before the first address at which a pack of them can be loaded.
template <class _Terms>
[[nodiscard]] _XFP_PACK_API unsigned __misaligned_head(const _Terms& __x) noexcept
{
  const auto* const __data = __terms<_Terms>::__memory(__x).data();
  const auto __address     = static_cast<unsigned>(reinterpret_cast<::cuda::std::uintptr_t>(__data));
  return (0 - __address) / unsigned{sizeof(*__data)} % __lanes_of_a_load;
}

// Calls __visit with a pack from each of the terms, which have one shape, until this thread has seen its share.
// The visitors are classes, since NVRTC rejects generic lambdas.
template <class _Group, class _Visit, class _First, class... _Rest>
_XFP_PACK_API void __for_each_pack([[maybe_unused]] const _Group& __threads,
                                   _Visit& __visit,
                                   const _First& __first,
                                   const _Rest&... __rest) noexcept
{
  using _Terms = __terms<_First>;
  if constexpr (!_Terms::__is_shared)
  {
    _XFP_UNROLL
    for (int __i = 0; __i != _Terms::__packs; ++__i)
    {
      __visit(_Terms::__pack(__first, __i), __terms<_Rest>::__pack(__rest, __i)...);
    }
  }
  else
  {
    // Packs cover the middle, and single values the two ends. Spans that are aligned differently have no middle.
    using ::cuda::std::size_t;
    constexpr int __lanes = __lanes_of_a_load;
    const __place __own   = __group::__place_in(__threads);
    const size_t __count  = _Terms::__memory(__first).size();
    const size_t __head   = __group::__misaligned_head(__first);
    const bool __in_step  = __head < __count && ((__group::__misaligned_head(__rest) == __head) && ...);
    const size_t __middle = __in_step ? (__count - __head) / __lanes * __lanes : 0;

    const auto __visit_pack = [&](size_t __i) {
      __visit(_Terms::template __load<__lanes>(__first, __i), __terms<_Rest>::template __load<__lanes>(__rest, __i)...);
    };
    const size_t __stride = size_t{__own.__size} * __lanes;
    size_t __next         = __head + size_t{__own.__rank} * __lanes;

    // Four loads are in flight at once. A transform has enough work to cover one, and would be long four times over.
    if constexpr (__target_is_gpu && !__is_transformed_v<_First> && !(__is_transformed_v<_Rest> || ...))
    {
      _XFP_NO_UNROLL
      for (; __next + 3 * __stride < __head + __middle; __next += 4 * __stride)
      {
        _XFP_UNROLL
        for (int __k = 0; __k < 4; ++__k)
        {
          __visit_pack(__next + __k * __stride);
        }
      }
    }
    _XFP_NO_UNROLL
    for (; __next < __head + __middle; __next += __stride)
    {
      __visit_pack(__next);
    }
    _XFP_NO_UNROLL
    for (size_t __k = __own.__rank; __k < __count - __middle; __k += __own.__size)
    {
      const size_t __i = __k < __head ? __k : __k + __middle;
      __visit(_Terms::template __load<1>(__first, __i), __terms<_Rest>::template __load<1>(__rest, __i)...);
    }
  }
}
} // namespace cuda::__xfp::__group

#endif // _XFP_GROUP_TERMS_H
