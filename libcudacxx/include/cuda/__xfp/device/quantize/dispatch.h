// Chooses the kernels for a job, and puts them on a stream. Nothing here allocates or waits.
//
// _MayBeColumnMajor spares a program the second set of kernels where the layout rules it out.

#ifndef _XFP_DEVICE_QUANTIZE_DISPATCH_H
#define _XFP_DEVICE_QUANTIZE_DISPATCH_H

#include <cuda/__xfp/device/quantize/agent.h>

namespace cuda::__xfp::__blocks
{
enum class __written
{
  __values,
  __elements,
  __scales,
};

template <class _Policy, bool _ColumnMajor, __written _Written>
[[nodiscard]] _XFP_HOST_API auto __make_plan(const typename _Policy::__job_t& __job)
{
  using _Plan = __plan<_Policy, _ColumnMajor>;
  const __access __how =
    _Written == __written::__values ? _Plan::__access_to_values(__job) : _Plan::__access_to_elements(__job);
  const unsigned __wide = _Written == __written::__scales ? __threads
                          : __how == __access::__shifted  ? __isa::__warp_size
                                                          : 1;
  return _Plan::__with(__job, __blocks::__choose_team<_Policy>(__job, _ColumnMajor, __wide));
}

// Launches __kernel_for(plan), with the plan and the arguments. A flat array is folded, so that its patches are full.
template <class _Policy, bool _MayBeColumnMajor, __written _Written, class _Choose, class... _Arguments>
_XFP_HOST_API void __launch_plan(const __launcher& __on,
                                 const typename _Policy::__job_t& __job,
                                 _Choose __kernel_for,
                                 const _Arguments&... __arguments)
{
  const auto __launch = [&](const auto& __plan) {
    __on.__launch(__kernel_for(__plan), {__plan.__teams.__thread_blocks(__threads), __threads}, __plan, __arguments...);
  };
  if (__job.__values.__is_column_major())
  {
    __launch(__blocks::__make_plan<_Policy, _MayBeColumnMajor, _Written>(__job));
  }
  else
  {
    __launch(__blocks::__make_plan<_Policy, false, _Written>(__job.__folded(_Policy::__depth)));
  }
}

template <__origin _Origin, bool _MayBeColumnMajor, class _Job, class _Options>
_XFP_HOST_API void __encode_on(const __launcher& __on, const _Job& __job, _Options __given)
{
  __blocks::__launch_plan<__quantize_policy<_Job>, _MayBeColumnMajor, __written::__elements>(
    __on, __job, [](auto __plan) { return &__encode_kernel<_Origin, decltype(__plan), _Options>; }, __given);
}

// A scale for each row, or one for all.
template <scale_rule _Rule, bool _MayBeColumnMajor, class _Job, class _Options>
_XFP_HOST_API void __quantize_wide_on(const __launcher& __on, const _Job& __job, _Options __given)
{
  if constexpr (!_Job::__traits::__spans_all_rows)
  {
    using _Policy = __row_policy<_Job>;
    using _Plan   = __plan<_Policy, false>;
    if (__job.__columns > 0 && __job.__columns <= _Policy::__longest_row && !__job.__values.__is_column_major())
    {
      const unsigned __across = __blocks::__threads_for(
        __xfp::__ceil_div(__job.__columns, _Policy::__patches * _Policy::__length), _Policy::__most_threads);
      const unsigned __count = __across > __threads ? __across : __threads;
      const auto __plan      = _Plan::__with(__job, {__across, 1}, __across);
      __on.__launch(&__quantize_rows_kernel<_Rule, _Plan, _Options>,
                    {__plan.__teams.__thread_blocks(__count), __count},
                    __plan,
                    __given);
      return;
    }
  }
  using _Finish = __scale_of_largest<_Rule, typename _Options::__rounding_t>;
  const __launch_shape __each_scale{__xfp::__ceil_div(__job.__scale_rows(), __threads), __threads};
  __on.__launch(&__map_scales_kernel<_Job, __zero_scale>, __each_scale, __job, __zero_scale{});
  __blocks::__launch_plan<__quantize_policy<_Job>, _MayBeColumnMajor, __written::__scales>(
    __on, __job, [](auto __plan) { return &__raise_scales_kernel<decltype(__plan)>; });
  __on.__launch(&__map_scales_kernel<_Job, _Finish>, __each_scale, __job, _Finish{});
  __blocks::__encode_on<__origin::__these_values, _MayBeColumnMajor>(__on, __job, __given);
}

template <scale_rule _Rule, bool _MayBeColumnMajor, class _Job, class _Options>
_XFP_HOST_API void __quantize_on(const __launcher& __on, const _Job& __job, _Options __given)
{
  __on.__fill(__job.__scales, 0, __job.__padded_scale_bytes());
  if constexpr (_Job::__traits::__spans_all_columns)
  {
    __blocks::__quantize_wide_on<_Rule, _MayBeColumnMajor>(__on, __job, __given);
  }
  else
  {
    __blocks::__launch_plan<__quantize_policy<_Job>, _MayBeColumnMajor, __written::__elements>(
      __on, __job, [](auto __plan) { return &__quantize_kernel<_Rule, decltype(__plan), _Options>; }, __given);
  }
}

// The second job has the transpose of the first one's values. One kernel serves both if a thread block covers a square.
template <scale_rule _Rule, class _Job, class _Options>
_XFP_HOST_API void
__quantize_both_on(const __launcher& __on, const _Job& __first, const _Job& __second, _Options __given)
{
  using _Policy = __quantize_policy<_Job>;
  constexpr __team __shape{__least_team_width, __threads / __least_team_width};
  constexpr __index_t __side = __shape.__across * _Policy::__length;
  if constexpr (__shape.__down * _Policy::__depth == __side && !_Job::__traits::__spans_all_columns)
  {
    if (2 * __first.__rows > __side && 2 * __first.__columns > __side)
    {
      const bool __swaps      = __first.__values.__is_column_major();
      const auto __by_rows    = __plan<_Policy, false>::__with(__swaps ? __second : __first, __shape);
      const auto __by_columns = __plan<_Policy, true>::__with(__swaps ? __first : __second, __shape);
      __on.__fill(__first.__scales, 0, __first.__padded_scale_bytes());
      __on.__fill(__second.__scales, 0, __second.__padded_scale_bytes());
      __on.__launch(&__quantize_both_kernel<_Rule, __plan<_Policy, false>, __plan<_Policy, true>, _Options>,
                    {__by_rows.__teams.__thread_blocks(__threads), __threads},
                    __by_rows,
                    __by_columns,
                    __given);
      return;
    }
  }
  __blocks::__quantize_on<_Rule, true>(__on, __first, __given);
  __blocks::__quantize_on<_Rule, true>(__on, __second, __given);
}

template <bool _MayBeColumnMajor, class _Job>
_XFP_HOST_API void __dequantize_on(const __launcher& __on, const _Job& __job, __tensor_scale_source __tensor)
{
  using _Policy       = __dequantize_policy<_Job>;
  const auto __launch = [&](const _Job& __part) {
    __blocks::__launch_plan<_Policy, _MayBeColumnMajor, __written::__values>(
      __on, __part, [](auto __plan) { return &__dequantize_kernel<decltype(__plan)>; }, __tensor);
  };
  const __index_t __rest = __job.__columns % (_Policy::__depth * _Job::__traits::__columns);
  if (__job.__is_flat() && __job.__columns >= __values_for_two_launches && __rest > 0)
  {
    __launch(__job.__part(0, __job.__columns - __rest));
    __launch(__job.__part(__job.__columns - __rest, __rest));
  }
  else
  {
    __launch(__job);
  }
}

template <bool _MayBeColumnMajor, class _Job, class _Rotation>
_XFP_HOST_API void __tensor_scale_on(const __launcher& __on, const _Job& __job, _Rotation __rotation, float* __result)
{
  __on.__fill(__result, 0, sizeof(float));
  __blocks::__launch_plan<__quantize_policy<_Job>, _MayBeColumnMajor, __written::__elements>(
    __on, __job, [](auto __plan) { return &__tensor_scale_kernel<decltype(__plan), _Rotation>; }, __rotation, __result);
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_DISPATCH_H
