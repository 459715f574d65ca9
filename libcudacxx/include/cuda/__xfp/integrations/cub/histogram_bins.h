// HistogramEven puts a sample of a small type into exactly the bin that holds it.
//
// CUB evaluates (sample - lower) * bins / (upper - lower) in the common type of samples and levels. In half that misses
// by several bins, and even in float it can give the bin past the end. The hooks replace that common type with
// __histogram_term, which carries the operands through the expression unrounded and lets the division find the bin.

#ifndef _XFP_INTEGRATIONS_CUB_HISTOGRAM_BINS_H
#define _XFP_INTEGRATIONS_CUB_HISTOGRAM_BINS_H

#include <cuda/std/type_traits>

#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/format/cast.h>
#include <cuda/__xfp/math/two_sum.h>

namespace cuda::__xfp
{
// The bin of a sample, by bisection. Each edge is multiplied by the number of bins, which makes all products exact.
template <class _Float>
[[nodiscard]] _XFP_COLD_API int __search_bin(_Float __sample, _Float __lower, _Float __upper, int __bins) noexcept
{
  int __first = 0;
  for (int __end = __bins; __end - __first > 1;)
  {
    const int __middle = __first + (__end - __first) / 2;
    const __math::__two_sum<double> __edge(static_cast<double>(__upper) * __middle,
                                           static_cast<double>(__lower) * (__bins - __middle));
    (static_cast<double>(__sample) * __bins >= __edge.__to_odd() ? __first : __end) = __middle;
  }
  return __first;
}

// Up to how many bins float holds every edge between these levels, multiplied by the number of bins. That is so if both
// levels are still whole multiples of the last place of four times the largest such product.
[[nodiscard]] _XFP_API int __bins_with_exact_edges(float __lower, float __upper) noexcept
{
  int __bins = 1 << 20;
  for (; __bins > 0; __bins /= 2)
  {
    const float __large = 4 * ::fmaxf(::fabsf(__lower), ::fabsf(__upper)) * static_cast<float>(__bins);
    if (__xfp::__opaque(__xfp::__opaque(__large + __lower) - __large) == __lower
        && __xfp::__opaque(__xfp::__opaque(__large + __upper) - __large) == __upper)
    {
      break;
    }
  }
  return __bins;
}

// Stands for (__value_ - __lower_) * __count_, or, if made from an int, also for that int.
class __histogram_term
{
  float __value_;
  float __lower_;
  int __count_;

  // Used only of upper - lower, which CUB computes once. The reciprocal is 0 near the ends of float's range.
  float __reciprocal_;
  int __exact_bins_;

public:
  __histogram_term() = default;

  template <class _Tp>
  _XFP_API explicit __histogram_term(_Tp __x) noexcept
      : __value_(__xfp::__cast<float>(__x))
      , __lower_(0)
      , __count_(1)
      , __reciprocal_(0)
      , __exact_bins_(0)
  {
    if constexpr (::cuda::std::is_same_v<_Tp, int>)
    {
      __count_ = __x;
    }
  }

  _XFP_API operator int() const noexcept
  {
    return __count_;
  }

  [[nodiscard]] _XFP_API friend bool operator<(__histogram_term __x, __histogram_term __y) noexcept
  {
    return __x.__value_ < __y.__value_;
  }

  [[nodiscard]] _XFP_API friend bool operator>=(__histogram_term __x, __histogram_term __y) noexcept
  {
    return __x.__value_ >= __y.__value_;
  }

  [[nodiscard]] _XFP_API friend __histogram_term operator-(__histogram_term __x, __histogram_term __lower) noexcept
  {
    __x.__lower_        = __lower.__value_;
    const float __width = __x.__value_ - __x.__lower_;
    __x.__reciprocal_   = __width > 0x1p-60F && __width < 0x1p60F ? 1 / __width : 0;
    __x.__exact_bins_   = __xfp::__bins_with_exact_edges(__x.__lower_, __x.__value_);
    return __x;
  }

  [[nodiscard]] _XFP_API friend __histogram_term operator*(__histogram_term __offset, __histogram_term __bins) noexcept
  {
    __offset.__count_ = __bins.__count_;
    return __offset;
  }

  [[nodiscard]] _XFP_API friend int operator/(__histogram_term __x, __histogram_term __width) noexcept
  {
    // The same for all samples. NaN sends every sample to the search.
    const auto __bins        = static_cast<float>(__x.__count_);
    const float __span       = __width.__value_ - __width.__lower_;
    const float __first_edge = __width.__lower_ * __bins;
    const bool __is_usable   = __width.__reciprocal_ > 0 && __x.__count_ <= 1 << 20;
    const float __error      = !__is_usable                            ? __xfp::__quiet_nan<float>()
                               : __x.__count_ <= __width.__exact_bins_ ? 0
                                                                       : 0x1p-22F;

    // The index of the nearest edge. Adding the shift rounds it to an integer, and leaves that in the lowest bits.
    constexpr float __shift = 0x1p23F;
    const float __shifted =
      __xfp::__opaque(::fmaf(__x.__value_ - __x.__lower_, __bins * __width.__reciprocal_, __shift));
    const float __index = __shifted - __shift;

    // How far the sample is above that edge, times the number of bins. Its sign is right unless the edge was rounded.
    const float __excess = ::fmaf(__x.__value_, __bins, -::fmaf(__index, __span, __first_edge));
    const auto __bin =
      static_cast<int>(__xfp::__to_bits(__shifted) - __xfp::__to_bits(__shift)) - (__excess < 0 ? 1 : 0);
    return ::fabsf(__excess) >= ::fmaf(__index, __span * __error, ::fabsf(__first_edge) * __error)
             ? __bin
             : __xfp::__search_bin(__x.__value_, __x.__lower_, __width.__value_, __x.__count_);
  }
};
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_STD

// A double on either side is left to CUB, since float may not hold it.
template <class _Level, class _Sample>
using __xfp_histogram_type = conditional_t<(__xfp::__is_extended_v<_Level> || __xfp::__is_extended_v<_Sample>)
                                             && !is_same_v<_Level, double> && !is_same_v<_Sample, double>,
                                           type_identity<__xfp::__histogram_term>,
                                           common_type<_Level, _Sample>>;

template <class _Level, class _Sample>
using __xfp_histogram_type_t = typename __xfp_histogram_type<_Level, _Sample>::type;

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTEGRATIONS_CUB_HISTOGRAM_BINS_H
