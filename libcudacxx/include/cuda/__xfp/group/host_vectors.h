// The host's shortcut for reductions, eight terms at once. Its sum takes the steps of sum_in_float.h.

#ifndef _XFP_GROUP_HOST_VECTORS_H
#define _XFP_GROUP_HOST_VECTORS_H

#include <cuda/__xfp/group/sum_in_float.h>
#include <cuda/__xfp/pack/host_vectors.h>

#if _XFP_HAS_HOST_VECTORS()

namespace cuda::__xfp::__group
{
// Of terms, or of products rounded to nearest. A pack has at most eight lanes.
struct __largest_in_vectors
{
  __avx::__vector __sizes{};

  template <class _First, class... _Rest>
  _XFP_INLINE_API void operator()(const _First& __first, const _Rest&... __rest) noexcept
  {
    __avx::__vector __terms = __avx::__vector_of(__xfp::__convert_pack<float>(__first));
    ((__terms = __avx::__multiply(__terms, __avx::__vector_of(__xfp::__convert_pack<float>(__rest)))), ...);
    __sizes = __avx::__max_unsigned(__sizes, __terms & __binary32::__magnitude_mask);
  }
};

class __grid_of_vectors
{
  // A term has at most 2^18 coarse steps and 2^17 fine ones, so this many fit into a signed word.
  static constexpr int __most_pending = 1 << 12;

  __avx::__vector __fine_shift_;
  __avx::__vector __coarse_shift_;
  __avx::__vector __both_ = __avx::__add(__coarse_shift_, __fine_shift_);
  __avx::__vector __coarse_{};
  __avx::__vector __fine_{};
  int __pending_     = 0;
  long long __steps_ = 0;

  [[nodiscard]] _XFP_INLINE_API static __avx::__vector
  __plus(__avx::__vector __shift, __avx::__vector __x, __avx::__vector __y = __avx::__splat(1)) noexcept
  {
    return __avx::__fma(__x, __y, __shift);
  }

  template <class... _Vectors>
  _XFP_INLINE_API void __add(_Vectors... __factors) noexcept
  {
    const __avx::__vector __shifted = __plus(__coarse_shift_, __factors...);
    __coarse_ += __shifted - __coarse_shift_;
    __fine_ += __plus(__avx::__subtract(__both_, __shifted), __factors...) - __fine_shift_;
  }

public:
  _XFP_INLINE_API explicit __grid_of_vectors(int __e) noexcept
      : __fine_shift_(__avx::__splat(__grid::__shift_for(__e - __grid_bits)))
      , __coarse_shift_(__avx::__splat(__grid::__shift_for(__e - __grid_bits + __grid::__fine_bits)))
  {}

  template <class... _Packs>
  _XFP_INLINE_API void operator()(const _Packs&... __factors) noexcept
  {
    __add(__avx::__vector_of(__xfp::__convert_pack<float>(__factors))...);
    if (++__pending_ == __most_pending)
    {
      __total();
    }
  }

  _XFP_INLINE_API long long __total() noexcept
  {
    const __avx::__vector __coarse = __coarse_;
    const __avx::__vector __fine   = __fine_;
    for (int __i = 0; __i < __avx::__lanes; ++__i)
    {
      __steps_ += static_cast<int>(__coarse[__i]) * (1LL << __grid::__fine_bits) + static_cast<int>(__fine[__i]);
    }
    __coarse_ = __fine_ = __avx::__vector{};
    __pending_          = 0;
    return __steps_;
  }
};

// Of spans.
template <class... _Terms>
[[nodiscard]] _XFP_API float __sum_in_vectors(const _Terms&... __factors) noexcept
{
  constexpr __one_thread __alone{};
  if (__avx::__is_ieee())
  {
    __largest_in_vectors __best;
    __group::__for_each_pack(__alone, __best, __factors...);
    const unsigned __largest = __avx::__greatest(__best.__sizes);
    const int __e            = static_cast<int>(__largest >> __binary32::__mantissa_bits) - __binary32::__bias;

    // Rounded up, a product just below a power of two may have the next exponent.
    const bool __is_sure = (~__largest & __binary32::__mantissa_mask) != 0;
    if (__is_sure && __e >= __grid::__lowest && __e <= __grid::__highest)
    {
      __grid_of_vectors __on(__e);
      __group::__for_each_pack(__alone, __on, __factors...);
      return __group::__round_steps(__on.__total(), __e - __grid_bits);
    }
  }
  return __group::__sum_in_double(__alone, __factors...);
}

// Keeps the greatest key, as __extreme_of makes them.
template <__extreme _Extreme, bool _OfMagnitudes>
struct __extreme_in_vectors
{
  static constexpr unsigned __flip = _Extreme == __extreme::__maximum ? 0 : ~0U;

  __avx::__vector __keys{};

  template <class _Tp, int _Np>
  _XFP_INLINE_API void operator()(const fp_pack<_Tp, _Np>& __pack) noexcept
  {
    __avx::__vector __bits = __avx::__vector_of(__xfp::__convert_pack<float>(__pack));
    __bits                 = _Np == 1 ? __avx::__vector{} + __bits[0] : __bits;
    __bits &= _OfMagnitudes ? __binary32::__magnitude_mask : ~0U;
    const __avx::__vector __rising = __bits ^ ((0 - (__bits >> 31)) | __binary32::__sign_mask);
    __keys = __avx::__max_unsigned(__keys, (__rising ^ __flip) | __avx::__unordered(__bits, __bits));
  }
};

// Of a span that is not empty.
template <__extreme _Extreme, bool _OfMagnitudes, class _Terms>
[[nodiscard]] _XFP_API auto __extreme_of_vectors(const _Terms& __x) noexcept
{
  __extreme_in_vectors<_Extreme, _OfMagnitudes> __best;
  __group::__for_each_pack(__one_thread{}, __best, __x);
  return __group::__extreme_of_key<_Extreme, typename __terms<_Terms>::__lane>(__avx::__greatest(__best.__keys));
}
} // namespace cuda::__xfp::__group

#endif // _XFP_HAS_HOST_VECTORS()

#endif // _XFP_GROUP_HOST_VECTORS_H
