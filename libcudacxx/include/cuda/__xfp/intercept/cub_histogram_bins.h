// HistogramEven puts a sample of a small type into exactly the bin that holds it.
//
// CUB evaluates (sample - lower) * bins / (upper - lower) in the common type of samples and levels. In half that misses
// by several bins, and even in float it can give the bin past the end. The hooks replace that common type with
// __histogram_term, which carries the operands through the expression unrounded and lets the division find the bin.

#ifndef _XFP_INTERCEPT_CUB_HISTOGRAM_BINS_H
#define _XFP_INTERCEPT_CUB_HISTOGRAM_BINS_H

#include <cuda/std/type_traits>

#include <cuda/__xfp/format/cast.h>
#include <cuda/__xfp/math/two_sum.h>

namespace cuda::__xfp
{
// Stands for (__value_ - __lower_) * __count_, or, if made from an int, also for that int.
class __histogram_term
{
  float __value_;
  float __lower_;
  int __count_;

  // Whether a sample lies at or above the lower edge of a bin. All three products are exact.
  [[nodiscard]] _XFP_API bool __reaches(int __bin, float __upper) const noexcept
  {
    const __math::__two_sum<double> __edge(static_cast<double>(__upper) * __bin,
                                           static_cast<double>(__lower_) * (__count_ - __bin));
    return static_cast<double>(__value_) * __count_ >= __edge.__to_odd();
  }

public:
  __histogram_term() = default;

  template <class _Tp>
  _XFP_API explicit __histogram_term(_Tp __x) noexcept
      : __value_(__xfp::__cast<float>(__x))
      , __lower_(0)
      , __count_(1)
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
    __x.__lower_ = __lower.__value_;
    return __x;
  }

  [[nodiscard]] _XFP_API friend __histogram_term operator*(__histogram_term __offset, __histogram_term __bins) noexcept
  {
    __offset.__count_ = __bins.__count_;
    return __offset;
  }

  [[nodiscard]] _XFP_API friend int operator/(__histogram_term __x, __histogram_term __width) noexcept
  {
    // The scale is the same for all samples, so the compiler takes its division out of the loop.
    const float __scale    = static_cast<float>(__x.__count_) / (__width.__value_ - __width.__lower_);
    const float __estimate = (__x.__value_ - __x.__lower_) * __scale;

    // The estimate has five roundings, if nothing overflowed or underflowed. Within their error it allows one bin, or
    // two near an edge. Exact comparisons choose among the bins that remain.
    constexpr float __error = 0x1p-20F;
    const bool __is_sound   = __scale >= 0x1p-100F && __scale <= 0x1p100F;
    int __first             = __is_sound ? static_cast<int>(__estimate * (1 - __error)) : 0;
    int __last              = __is_sound ? static_cast<int>(__estimate * (1 + __error)) : __x.__count_ - 1;
    while (__first < __last)
    {
      const int __middle = __last - (__last - __first) / 2;
      if (__x.__reaches(__middle, __width.__value_))
      {
        __first = __middle;
      }
      else
      {
        __last = __middle - 1;
      }
    }
    return __first;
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

#endif // _XFP_INTERCEPT_CUB_HISTOGRAM_BINS_H
