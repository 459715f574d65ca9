// What a thread block does. policy.h explains runs, patches and teams.

#ifndef _XFP_DEVICE_QUANTIZE_AGENT_H
#define _XFP_DEVICE_QUANTIZE_AGENT_H

#include <cuda/__xfp/block/decode.h>
#include <cuda/__xfp/block/options.h>
#include <cuda/__xfp/block/quantize.h>
#include <cuda/__xfp/device/quantize/patch.h>
#include <cuda/__xfp/group/strided.h>

namespace cuda::__xfp::__blocks
{
// The threads that share one row of a block.
template <class _Plan>
using __block_threads_t = __group::__adjacent_threads<_Plan::__policy::__sharing_across>;

// Stores the scales, and returns the elements. The scale of a tensor is stored already.
template <scale_rule _Rule, class _Plan, class _Tensor, class _Options>
[[nodiscard]] _XFP_INLINE_DEVICE_API typename __patch<_Plan>::__elements_t
__quantize_patch(const __patch<_Plan>& __at,
                 const typename __patch<_Plan>::__values_t& __loaded,
                 const _Tensor& __t,
                 const _Options& __given) noexcept
{
  using _Block  = typename _Plan::__job_t::__block_t;
  using _Policy = typename _Plan::__policy;

  const __block_threads_t<_Plan> __sharing{};
  const auto __run = [&](int __row) { return __blocks::__rotate(__loaded.__at[__row], __given.__rotation, __sharing); };
  if constexpr (__block_traits<_Block>::__spans_all_rows)
  {
    const auto __scale = __at.__load_scales()[0];
    return __at.__map_rows([&](int __row) {
      return __blocks::__with_scale<_Block>(__run(__row), __scale, __t, __at.__rounding(__row, __given.__rounding))
        .elements;
    });
  }
  else if constexpr (__is_plain_block_v<_Block>)
  {
    typename __patch<_Plan>::__scales_t __scales{};
    const auto __elements = __at.__map_rows([&](int __row) {
      const auto __part =
        __blocks::__quantize<_Block, _Rule>(__run(__row), __t, __at.__rounding(__row, __given.__rounding), __sharing);
      __scales.__at[__row] = __xfp::__to_bits(__part.scale);
      return __part.elements;
    });
    __at.__store_scales(__scales);
    return __elements;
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
    const unsigned __across = __at.__shape().__across();
    const unsigned __down =
      __at.__shape().__down() < _Policy::__sharing_down ? __at.__shape().__down() : _Policy::__sharing_down;
    __largest = __group::__strided_threads<__threads>{__across, __across * __down}.__all_reduce(
      __sharing.__all_reduce(__largest, __keep_greater{}), __keep_greater{});

    const auto __scale = __blocks::__scale<_Block, _Rule, typename _Options::__rounding_t>(__largest, __t);
    __at.__store_scales({{__xfp::__to_bits(__scale)}});
    return __at.__map_rows([&](int __row) {
      return __blocks::__with_scale<_Block>(__runs[__row], __scale, __t, __at.__rounding(__row, __given.__rounding))
        .elements;
    });
  }
}

template <scale_rule _Rule, class _Plan, class _Options>
_XFP_KERNEL(__threads, __resident_v<_Plan, _Options, _Rule>)
__quantize_kernel(const _Plan __plan, const _Options __given)
{
  const __patch<_Plan> __at{__plan};
  const float __tensor = __given.__tensor.__get(); // on its way together with the values
  const auto __loaded  = __at.__load_values();
  const __tensor_scale_t<typename _Plan::__job_t::__block_t, _Rule> __t = __tensor;
  __at.__store_elements(__blocks::__quantize_patch<_Rule>(__at, __loaded, __t, __given));
}

// A team is a thread block and covers a square, which it transposes for the second plan.
template <scale_rule _Rule, class _Plan, class _Options>
_XFP_KERNEL(__threads, __resident_v<_Plan, _Options, _Rule, 2>)
__quantize_both_kernel(const _Plan __by_rows, const _Plan __by_columns, const _Options __given)
{
  const __cell __of_team = __by_rows.__locate();
  const __patch<_Plan> __first{__by_rows, __of_team};
  const float __tensor                                                  = __given.__tensor.__get();
  const auto __loaded                                                   = __first.__load_rows();
  const __tensor_scale_t<typename _Plan::__job_t::__block_t, _Rule> __t = __tensor;

  typename __patch<_Plan>::__elements_t __elements;
  const __access __next =
    __by_rows.__elements.__how == __access::__shifted ? __access::__shifted : __by_columns.__elements.__how;
  const auto __transposed = __transposer<typename _Plan::__policy>::__apply(
    __loaded, __first.__shape(), __by_columns.__of_job.__shape, __next, [&] {
      __elements = __blocks::__quantize_patch<_Rule>(__first, __loaded, __t, __given);
    });
  __first.__store_elements(__elements);

  const __patch<_Plan> __second{__by_columns, {__of_team.__column, __of_team.__row}};
  __second.__store_elements(__blocks::__quantize_patch<_Rule>(__second, __transposed, __t, __given));
}

template <scale_rule _Rule, class _Plan, class _Options>
_XFP_KERNEL(_Plan::__policy::__most_threads)
__quantize_rows_kernel(const _Plan __plan, const _Options __given)
{
  using _Policy = typename _Plan::__policy;
  using _Job    = typename _Plan::__job_t;
  using _Block  = typename _Job::__block_t;

  const _Job& __job    = __plan.__job;
  const __team __shape = __plan.__shape;
  const __cell __at    = __shape.__patch_in({__shape.__index(), 0});
  const int __step     = __shape.__across() * _Policy::__length;
  const int __first    = __at.__column * _Policy::__length;
  const int __columns  = static_cast<int>(__job.__columns);
  const int __parts    = __at.__row < __job.__rows ? _Policy::__parts : 0;

  const auto __loaded = __window{__plan.__values, __at, __parts, __columns - __first, __step}.__load();
  float __largest     = 0;
  _XFP_UNROLL
  for (const auto& __run : __loaded.__at)
  {
    __largest = __blocks::__greater(__largest, __blocks::__largest_magnitude(__run));
  }
  __largest = __group::__strided_threads<_Policy::__most_threads>{1, __shape.__across()}.__all_reduce(__largest,
                                                                                                      __keep_greater{});

  const auto __scale = __blocks::__scale<_Block, _Rule, typename _Options::__rounding_t>(__largest, 1);
  if (__first == 0 && __parts > 0)
  {
    __job.__store_scale(__job.__scale_offset({__at.__row, 0}), __scale);
  }
  __packs<typename _Policy::__elements_t, _Policy::__parts> __elements{};
  _XFP_UNROLL
  for (int __i = 0; __i < _Policy::__parts && __i * __step < __columns; ++__i)
  {
    const auto __rounding =
      __job.__rounding_at({__at.__row, static_cast<unsigned>(__first + __i * __step)}, __given.__rounding);
    __elements.__at[__i] = __blocks::__with_scale<_Block>(__loaded.__at[__i], __scale, 1, __rounding).elements;
  }
  __window{__plan.__elements, __at, __parts, _Job::__bytes(__columns - __first), _Job::__bytes(__step)}
    .template __store<_Policy::__most_threads>(__shape.__across_in_warp(), __elements);
}

// With the scales that are stored already.
template <__origin _Origin, class _Plan, class _Options>
_XFP_KERNEL(__threads, __resident_v<_Plan, _Options>)
__encode_kernel(const _Plan __plan, const _Options __given)
{
  using _Job = typename _Plan::__job_t;
  const __patch<_Plan> __at{__plan};
  const float __tensor                                 = __given.__tensor.__get();
  const auto __scales                                  = __at.__load_scales();
  const auto __loaded                                  = __at.__load_values();
  const __tensor_scale_t<typename _Job::__block_t> __t = __tensor;
  __at.__store_elements(__at.__map_rows([&](int __row) {
    return __blocks::__encode<typename _Job::__element_t, _Origin>(
      __loaded.__at[__row], __scales[__row], __t, __at.__rounding(__row, __given.__rounding));
  }));
}

template <class _Plan>
_XFP_KERNEL(__threads, __most_resident)
__dequantize_kernel(const _Plan __plan, const __tensor_scale_source __tensor)
{
  using _Job = typename _Plan::__job_t;
  const __patch<_Plan> __at{__plan};
  const auto __scales   = __at.__load_scales();
  const auto __elements = __at.__load_elements();
  const float __t       = __tensor.__get();
  __at.__store_values(__at.__map_own_rows([&](int __row) {
    return __blocks::__decode<typename _Job::__value_t>(__elements.__at[__row], __scales[__row], __t);
  }));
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

struct __copied_scale
{
  const void* __source;

  template <class _Job>
  [[nodiscard]] _XFP_INLINE_DEVICE_API float operator()(const _Job&, __index_t) const noexcept
  {
    return __xfp::__load_aligned<float>(__source);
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
  const auto __loaded = __at.__load_values();
  const auto __largest =
    __at.__map_rows([&](int __row) { return __blocks::__largest_magnitude(__loaded.__at[__row]); });
  if (__plan.__job.__has_one_scale())
  {
    float __of_patch = 0;
    _XFP_UNROLL
    for (const float __of_run : __largest.__at)
    {
      __of_patch = __blocks::__greater(__of_patch, __of_run);
    }
    __blocks::__raise_together(__plan.__job.__scales, __of_patch, [](float __size) { return __size; });
    return;
  }
  const unsigned __across = __at.__shape().__across();
  const auto __of_team    = __at.__map_rows([&](int __row) {
    return __group::__strided_threads<__threads>{1, __across}.__all_reduce(__largest.__at[__row], __keep_greater{});
  });
  if ((threadIdx.x & (__across - 1)) == 0)
  {
    __at.__for_each_scale(
      [&](int __row, unsigned* __address) { __isa::__atomic_max(__address, __xfp::__to_bits(__of_team.__at[__row])); });
  }
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_AGENT_H
