// Chooses the kernels for a job, and puts them on a stream. Nothing here allocates or waits.

#ifndef _XFP_DEVICE_QUANTIZE_DISPATCH_H
#define _XFP_DEVICE_QUANTIZE_DISPATCH_H

#include <cuda/__xfp/device/quantize/agent.h>

namespace cuda::__xfp::__blocks
{
template <__written _Output, class _Plan, class... _Parameters, class... _Arguments>
_XFP_HOST_API void __launch_plan(const __launcher& __on,
                                 void (*__kernel)(_Plan, _Parameters...),
                                 const typename _Plan::__job_t& __job,
                                 const _Arguments&... __arguments)
{
  const auto __plan = _Plan::__choose(__job, _Output);
  __on.__launch(__kernel, __plan.template __launch_size<_Output>(), __plan, __arguments...);
}

template <class _Job>
using __quantize_plan_t = __plan<__quantize_policy<_Job>>;

template <__origin _Origin, class _Job, class _Options>
_XFP_HOST_API void __encode_on(const __launcher& __on, const _Job& __job, _Options __given)
{
  __blocks::__launch_plan<__written::__elements>(
    __on, &__encode_kernel<_Origin, __quantize_plan_t<_Job>, _Options>, __job, __given);
}

template <class _Job, class _Function>
_XFP_HOST_API void __map_scales_on(const __launcher& __on, const _Job& __job, _Function __function)
{
  __on.__launch(&__map_scales_kernel<_Job, _Function>,
                {__xfp::__ceil_div(__job.__scale_rows(), __threads), __threads},
                __job,
                __function);
}

template <scale_rule _Rule, class _Rounding, class _Job>
_XFP_HOST_API void __find_wide_scales_on(const __launcher& __on, const _Job& __job)
{
  __blocks::__map_scales_on(__on, __job, __zero_scale{});
  __blocks::__launch_plan<__written::__scales>(__on, &__raise_scales_kernel<__quantize_plan_t<_Job>>, __job);
  __blocks::__map_scales_on(__on, __job, __scale_of_largest<_Rule, _Rounding>{});
}

// A scale for each row, or one for all.
template <scale_rule _Rule, class _Job, class _Options>
_XFP_HOST_API void __quantize_wide_on(const __launcher& __on, const _Job& __job, _Options __given)
{
  if constexpr (!_Job::__traits::__spans_all_rows)
  {
    using _Policy = __row_policy<_Job>;
    if (__job.__columns > 0 && __job.__columns <= _Policy::__longest_row && !__job.__values.__is_column_major())
    {
      const __row_plan<_Policy> __plan{__job};
      __on.__launch(
        &__quantize_rows_kernel<_Rule, __row_plan<_Policy>, _Options>, __plan.__launch_size(), __plan, __given);
      return;
    }
  }
  __blocks::__find_wide_scales_on<_Rule, typename _Options::__rounding_t>(__on, __job);
  __blocks::__encode_on<__origin::__these_values>(__on, __job, __given);
}

template <scale_rule _Rule, class _Job, class _Options>
_XFP_HOST_API void __quantize_on(const __launcher& __on, const _Job& __job, _Options __given)
{
  __on.__fill(__job.__scales, 0, __job.__padded_scale_bytes());
  if constexpr (_Job::__traits::__spans_all_columns)
  {
    __blocks::__quantize_wide_on<_Rule>(__on, __job, __given);
  }
  else
  {
    __blocks::__launch_plan<__written::__elements>(
      __on, &__quantize_kernel<_Rule, __quantize_plan_t<_Job>, _Options>, __job, __given);
  }
}

// The second job has the transpose of the first one's values. One kernel serves both if a thread block covers a square.
template <scale_rule _Rule, class _Job, class _Options>
_XFP_HOST_API void
__quantize_both_on(const __launcher& __on, const _Job& __first, const _Job& __second, _Options __given)
{
  using _Policy = __quantize_policy<_Job>;
  using _Plan   = __plan<_Policy>;
  constexpr __team __shape{__least_team_width, __threads / __least_team_width};
  constexpr __index_t __side      = __shape.__across() * _Policy::__length;
  constexpr bool __has_row_scales = _Job::__traits::__spans_all_columns && !_Job::__traits::__spans_all_rows;
  if constexpr (__shape.__down() * _Policy::__depth == __side && !__has_row_scales)
  {
    if (2 * __first.__rows > __side && 2 * __first.__columns > __side)
    {
      const bool __swaps = __first.__values.__is_column_major();
      const _Plan __by_rows{__swaps ? __second : __first, __shape};
      const _Plan __by_columns{__swaps ? __first : __second, __shape, true};
      __on.__fill(__first.__scales, 0, __first.__padded_scale_bytes());
      __on.__fill(__second.__scales, 0, __second.__padded_scale_bytes());
      if constexpr (_Job::__traits::__spans_all_rows)
      {
        __blocks::__find_wide_scales_on<_Rule, typename _Options::__rounding_t>(__on, __by_rows.__job);
        __blocks::__map_scales_on(__on, __by_columns.__job, __copied_scale{__by_rows.__job.__scales});
      }
      // The memory for transposing is more than either store needs.
      __on.__launch(
        &__quantize_both_kernel<_Rule, _Plan, _Options>,
        {__by_rows.__teams.__thread_blocks(__threads), __threads, __transposer<_Policy>::__shared_bytes(__shape)},
        __by_rows,
        __by_columns,
        __given);
      return;
    }
  }
  __blocks::__quantize_on<_Rule>(__on, __first, __given);
  __blocks::__quantize_on<_Rule>(__on, __second, __given);
}

template <class _Job>
_XFP_HOST_API void __dequantize_on(const __launcher& __on, const _Job& __job, __tensor_scale_source __tensor)
{
  using _Policy       = __dequantize_policy<_Job>;
  const auto __launch = [&](const _Job& __part) {
    __blocks::__launch_plan<__written::__values>(__on, &__dequantize_kernel<__plan<_Policy>>, __part, __tensor);
  };
  const __index_t __rest = __job.__columns % (_Policy::__depth * _Job::__traits::__columns);
  if (__job.__rows == 1 && __job.__is_flat() && __job.__columns >= __values_for_two_launches && __rest > 0)
  {
    __launch(__job.__part(0, __job.__columns - __rest));
    __launch(__job.__part(__job.__columns - __rest, __rest));
  }
  else
  {
    __launch(__job);
  }
}

template <class _Job, class _Rotation>
_XFP_HOST_API void __tensor_scale_on(const __launcher& __on, const _Job& __job, _Rotation __rotation, float* __result)
{
  __on.__fill(__result, 0, sizeof(float));
  __blocks::__launch_plan<__written::__tensor_scale>(
    __on, &__tensor_scale_kernel<__quantize_plan_t<_Job>, _Rotation>, __job, __rotation, __result);
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_DISPATCH_H
