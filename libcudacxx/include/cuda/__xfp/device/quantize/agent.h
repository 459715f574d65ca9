// What a thread block does. policy.h explains runs, patches and teams.

#ifndef _XFP_DEVICE_QUANTIZE_AGENT_H
#define _XFP_DEVICE_QUANTIZE_AGENT_H

#include <cuda/__xfp/block/decode.h>
#include <cuda/__xfp/block/options.h>
#include <cuda/__xfp/block/quantize.h>
#include <cuda/__xfp/device/launch.h>
#include <cuda/__xfp/device/quantize/patch.h>
#include <cuda/__xfp/group/strided.h>

namespace cuda::__xfp::__blocks
{
// The threads that share one row of a block.
template <class _Plan>
using __block_threads_t = __group::__adjacent_threads<_Plan::__policy::__sharing_across>;

template <scale_rule _Rule, class _Plan, class _Options>
_XFP_INLINE_DEVICE_API void __quantize_patch(const _Plan& __plan, __cell __of_team, const _Options& __given) noexcept
{
  using _Block  = typename _Plan::__job_t::__block_t;
  using _Policy = typename _Plan::__policy;

  const __patch<_Plan> __at{__plan, __of_team};
  const auto __loaded                       = __at.__load_values();
  const __tensor_scale_t<_Block, _Rule> __t = __given.__tensor.__get();
  const __block_threads_t<_Plan> __sharing{};
  const auto __run = [&](int __row) { return __blocks::__rotate(__loaded.__at[__row], __given.__rotation, __sharing); };
  if constexpr (__is_plain_block_v<_Block>)
  {
    _XFP_UNROLL
    for (int __row = 0; __row < _Policy::__depth && __at.__any_has_row(__row); ++__row)
    {
      const auto __part =
        __blocks::__quantize<_Block, _Rule>(__run(__row), __t, __at.__rounding(__row, __given.__rounding), __sharing);
      __at.__store_scale(__row, __part.scale);
      __at.__store_elements(__row, __part.elements);
    }
  }
  else
  {
    // A tile stays in registers between finding its scale and applying it.
    decltype(__run(0)) __runs[_Policy::__depth];
    float __largest = 0;
    _XFP_UNROLL
    for (int __row = 0; __row < _Policy::__depth; ++__row)
    {
      __runs[__row] = __run(__row);
      __largest     = __blocks::__greater(__largest, __blocks::__largest_magnitude(__runs[__row]));
    }
    const __team __shape  = __plan.__teams.__shape();
    const unsigned __down = __shape.__down < _Policy::__sharing_down ? __shape.__down : _Policy::__sharing_down;
    __largest = __group::__strided_threads<__threads>{__shape.__across, __shape.__across * __down}.__all_reduce(
      __sharing.__all_reduce(__largest, __keep_greater{}), __keep_greater{});

    const auto __scale = __blocks::__scale<_Block, _Rule, typename _Options::__rounding_t>(__largest, __t);
    __at.__store_scale(0, __scale);
    _XFP_UNROLL
    for (int __row = 0; __row < _Policy::__depth && __at.__any_has_row(__row); ++__row)
    {
      const auto __rounding = __at.__rounding(__row, __given.__rounding);
      __at.__store_elements(__row, __blocks::__with_scale<_Block>(__runs[__row], __scale, __t, __rounding).elements);
    }
  }
}

template <scale_rule _Rule, class _Plan, class _Options>
_XFP_KERNEL(__threads, __resident_v<_Plan, _Options, _Rule>)
__quantize_kernel(const _Plan __plan, const _Options __given)
{
  __blocks::__quantize_patch<_Rule>(__plan, __plan.__teams.__locate(), __given);
}

// A team is a thread block and covers a square, which the second plan finds in the cache.
template <scale_rule _Rule, class _ByRows, class _ByColumns, class _Options>
_XFP_KERNEL(__threads, __resident_v<_ByColumns, _Options, _Rule>)
__quantize_both_kernel(const _ByRows __by_rows, const _ByColumns __by_columns, const _Options __given)
{
  const __cell __of_team = __by_rows.__teams.__locate();
  __blocks::__quantize_patch<_Rule>(__by_rows, __of_team, __given);
  __blocks::__quantize_patch<_Rule>(__by_columns, {__of_team.__column, __of_team.__row}, __given);
}

// A scale a row. A team takes the cells of its row one beside the other.
template <scale_rule _Rule, class _Plan, class _Options>
_XFP_KERNEL(_Plan::__policy::__most_threads)
__quantize_rows_kernel(const _Plan __plan, const _Options __given)
{
  using _Block  = typename _Plan::__job_t::__block_t;
  using _Policy = typename _Plan::__policy;

  const unsigned __row    = __plan.__teams.__locate().__row;
  const unsigned __across = __plan.__teams.__shape().__across;
  const auto __patch_at   = [&](int __i) { return __patch<_Plan>{__plan, {__row, static_cast<unsigned>(__i)}}; };
  typename _Plan::__run_t __runs[_Policy::__patches];
  _XFP_UNROLL
  for (int __i = 0; __i < _Policy::__patches; ++__i)
  {
    __runs[__i] = __patch_at(__i).__load_values().__at[0];
  }
  float __largest = 0;
  _XFP_UNROLL
  for (const auto& __run : __runs)
  {
    __largest = __blocks::__greater(__largest, __blocks::__largest_magnitude(__run));
  }
  __largest =
    __group::__strided_threads<_Policy::__most_threads>{1, __across}.__all_reduce(__largest, __keep_greater{});

  const auto __scale = __blocks::__scale<_Block, _Rule, typename _Options::__rounding_t>(__largest, 1);
  __patch_at(0).__store_scale(0, __scale);
  _XFP_UNROLL
  for (int __i = 0; __i < _Policy::__patches && __i * __across * _Policy::__length < __plan.__job.__columns; ++__i)
  {
    const auto __at = __patch_at(__i);
    __at.__store_elements(
      0, __blocks::__with_scale<_Block>(__runs[__i], __scale, 1, __at.__rounding(0, __given.__rounding)).elements);
  }
}

// With the scales that are stored already.
template <__origin _Origin, class _Plan, class _Options>
_XFP_KERNEL(__threads, __resident_v<_Plan, _Options>)
__encode_kernel(const _Plan __plan, const _Options __given)
{
  using _Job = typename _Plan::__job_t;
  const __patch<_Plan> __at{__plan};
  const auto __loaded = __at.__load_values();
  typename _Job::__scale_t __scales[_Plan::__policy::__depth];
  _XFP_UNROLL
  for (int __row = 0; __row < _Plan::__policy::__depth; ++__row)
  {
    __scales[__row] = __at.__load_scale(__row);
  }
  const __tensor_scale_t<typename _Job::__block_t> __t = __given.__tensor.__get();
  _XFP_UNROLL
  for (int __row = 0; __row < _Plan::__policy::__depth && __at.__any_has_row(__row); ++__row)
  {
    __at.__store_elements(__row,
                          __blocks::__encode<typename _Job::__element_t, _Origin>(
                            __loaded.__at[__row], __scales[__row], __t, __at.__rounding(__row, __given.__rounding)));
  }
}

template <class _Plan>
_XFP_KERNEL(__threads)
__dequantize_kernel(const _Plan __plan, const __tensor_scale_source __tensor)
{
  using _Job = typename _Plan::__job_t;
  const __patch<_Plan> __at{__plan};
  typename _Job::__scale_t __scales[_Plan::__policy::__depth];
  _XFP_UNROLL
  for (int __row = 0; __row < _Plan::__policy::__depth; ++__row)
  {
    __scales[__row] = __at.__load_scale(__row);
  }
  const auto __elements = __at.__load_elements();
  const float __t       = __tensor.__get();
  __at.__store_values([&](int __row) {
    return __blocks::__decode<typename _Job::__value_t>(__elements.__at[__row], __scales[__row], __t);
  });
}

// The greatest of one magnitude from each thread, as a lower bound of *__cell. The bits grow with the magnitude.
template <class _Function>
_XFP_INLINE_DEVICE_API void __raise_together(void* __cell, float __largest, _Function __growing) noexcept
{
  __largest = __group::__whole_thread_block<__threads>::__all_reduce(__largest, __keep_greater{});
  if (threadIdx.x == 0)
  {
    __isa::__atomic_max(static_cast<unsigned*>(__cell), __xfp::__to_bits(__growing(__largest)));
  }
}

// *__result starts as zero.
template <class _Plan, class _Rotation>
_XFP_KERNEL(__threads)
__tensor_scale_kernel(const _Plan __plan, const _Rotation __rotation, float* __result)
{
  const auto __loaded = __patch<_Plan>{__plan}.__load_values();
  float __largest     = 0;
  _XFP_UNROLL
  for (const auto& __run : __loaded.__at)
  {
    const auto __rotated = __blocks::__rotate(__run, __rotation, __block_threads_t<_Plan>{});
    __largest            = __blocks::__greater(__largest, __blocks::__largest_finite_magnitude(__rotated));
  }
  __blocks::__raise_together(__result, __largest, [](float __size) {
    return __blocks::__tensor_scale<typename _Plan::__job_t::__traits::__format>(__size);
  });
}

// The scale of a row or a tensor that no team can hold takes three kernels: the first sets it to zero, the second
// raises it to the largest magnitude, and the third turns that into the scale.
template <class _Job, class _Function>
_XFP_KERNEL(__threads)
__map_scales_kernel(const _Job __job, const _Function __function)
{
  if (const __index_t __row = __index_t{blockIdx.x} * __threads + threadIdx.x; __row < __job.__scale_rows())
  {
    const __index_t __offset = __job.__scale_offset({__row, 0});
    __job.__store_scale(__offset, __function(__job, __offset));
  }
}

struct __zero_scale
{
  template <class _Job>
  [[nodiscard]] _XFP_INLINE_DEVICE_API float operator()(const _Job&, __index_t) const noexcept
  {
    return 0;
  }
};

template <scale_rule _Rule, class _Rounding>
struct __scale_of_largest
{
  template <class _Job>
  [[nodiscard]] _XFP_INLINE_DEVICE_API float operator()(const _Job& __job, __index_t __offset) const noexcept
  {
    return __blocks::__scale<typename _Job::__block_t, _Rule, _Rounding>(__job.__load_scale(__offset), 1);
  }
};

template <class _Plan>
_XFP_KERNEL(__threads)
__raise_scales_kernel(const _Plan __plan)
{
  const __patch<_Plan> __at{__plan};
  const auto __loaded     = __at.__load_values();
  const unsigned __across = __plan.__teams.__shape().__across;
  float __of_patch        = 0;
  _XFP_UNROLL
  for (int __row = 0; __row < _Plan::__policy::__depth && __at.__any_has_row(__row); ++__row)
  {
    const float __of_run = __blocks::__largest_magnitude(__loaded.__at[__row]);
    __of_patch           = __blocks::__greater(__of_patch, __of_run);
    if constexpr (!_Plan::__job_t::__traits::__spans_all_rows)
    {
      const float __of_team =
        __group::__strided_threads<__threads>{1, __across}.__all_reduce(__of_run, __keep_greater{});
      if ((threadIdx.x & (__across - 1)) == 0 && __at.__has_row(__row))
      {
        __isa::__atomic_max(__plan.__job.__scales + __at.__scale_offset(__row), __xfp::__to_bits(__of_team));
      }
    }
  }
  if constexpr (_Plan::__job_t::__traits::__spans_all_rows)
  {
    __blocks::__raise_together(__plan.__job.__scales, __of_patch, [](float __size) { return __size; });
  }
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_AGENT_H
