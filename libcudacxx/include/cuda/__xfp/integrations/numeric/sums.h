// std::reduce and std::transform_reduce into a sum. libstdc++'s add the terms in pairs, in their own type, so that they
// round and overflow before they reach the sum. These overloads are more specialized, and add each term to the sum.

#ifndef _XFP_INTEGRATIONS_NUMERIC_SUMS_H
#define _XFP_INTEGRATIONS_NUMERIC_SUMS_H

#include <cuda/__xfp/sum/basic_sum.h>

#if _XFP_HAS_HOST()

namespace std
{
template <class _Iterator, class _Grid, class _Add, class _Transform>
[[nodiscard]] _XFP_HOST_API constexpr ::cuda::__xfp::__basic_sum<_Grid> transform_reduce(
  _Iterator __first, _Iterator __last, ::cuda::__xfp::__basic_sum<_Grid> __sum, _Add __add, _Transform __transform)
{
  for (; __first != __last; ++__first)
  {
    __sum = __add(__sum, __transform(*__first));
  }
  return __sum;
}

template <class _Iterator, class _Other, class _Grid, class _Add, class _Multiply>
[[nodiscard]] _XFP_HOST_API constexpr ::cuda::__xfp::__basic_sum<_Grid>
transform_reduce(_Iterator __first,
                 _Iterator __last,
                 _Other __other,
                 ::cuda::__xfp::__basic_sum<_Grid> __sum,
                 _Add __add,
                 _Multiply __multiply)
{
  for (; __first != __last; ++__first, static_cast<void>(++__other))
  {
    __sum = __add(__sum, __multiply(*__first, *__other));
  }
  return __sum;
}

template <class _Iterator, class _Other, class _Grid>
[[nodiscard]] _XFP_HOST_API constexpr ::cuda::__xfp::__basic_sum<_Grid>
transform_reduce(_Iterator __first, _Iterator __last, _Other __other, ::cuda::__xfp::__basic_sum<_Grid> __sum)
{
  for (; __first != __last; ++__first, static_cast<void>(++__other))
  {
    __sum += *__first * *__other;
  }
  return __sum;
}

template <class _Iterator, class _Grid, class _Add>
[[nodiscard]] _XFP_HOST_API constexpr ::cuda::__xfp::__basic_sum<_Grid>
reduce(_Iterator __first, _Iterator __last, ::cuda::__xfp::__basic_sum<_Grid> __sum, _Add __add)
{
  for (; __first != __last; ++__first)
  {
    __sum = __add(__sum, *__first);
  }
  return __sum;
}

template <class _Iterator, class _Grid>
[[nodiscard]] _XFP_HOST_API constexpr ::cuda::__xfp::__basic_sum<_Grid>
reduce(_Iterator __first, _Iterator __last, ::cuda::__xfp::__basic_sum<_Grid> __sum)
{
  for (; __first != __last; ++__first)
  {
    __sum += *__first;
  }
  return __sum;
}
} // namespace std

#endif // _XFP_HAS_HOST()

#endif // _XFP_INTEGRATIONS_NUMERIC_SUMS_H
