// A matrix on the host, one block after the other.

#ifndef _XFP_DEVICE_QUANTIZE_HOST_LOOP_H
#define _XFP_DEVICE_QUANTIZE_HOST_LOOP_H

#include <cuda/__xfp/block/decode.h>
#include <cuda/__xfp/block/options.h>
#include <cuda/__xfp/block/quantize.h>
#include <cuda/__xfp/device/quantize/gather.h>

#include <cstring>

namespace cuda::__xfp::__blocks
{
// Takes the place of the launcher: each function here overloads one of dispatch.h.
struct __this_thread
{};

// One block of a job. A row with one scale is taken in blocks too.
template <class _Job>
class __host_block
{
  static constexpr int __length = _Job::__traits::__columns;

  using __values_t   = fp_pack<typename _Job::__value_t, __length>;
  using __elements_t = fp_pack<typename _Job::__element_t, __length>;

public:
  _XFP_HOST_API __host_block(const _Job& __job, __place __at) noexcept
      : __job_(__job)
      , __at_(__at)
      , __count_(__job.__columns - __at.__column < __length ? static_cast<int>(__job.__columns - __at.__column)
                                                            : __length)
  {}

  template <class _Rotation>
  [[nodiscard]] _XFP_HOST_API auto __load_values(_Rotation __rotation) const noexcept
  {
    return __blocks::__rotate(
      __load<__values_t>(__job_.__values, __at_.__column, __count_), __rotation, __group::__one_thread{});
  }

  _XFP_HOST_API void __store_values(const __values_t& __values) const noexcept
  {
    __store(__job_.__values, __at_.__column, __count_, __values);
  }

  [[nodiscard]] _XFP_HOST_API __elements_t __load_elements() const noexcept
  {
    return __load<__elements_t>(__job_.__elements, _Job::__bytes(__at_.__column), _Job::__bytes(__count_));
  }

  _XFP_HOST_API void __store_elements(const __elements_t& __elements) const noexcept
  {
    __store(__job_.__elements, _Job::__bytes(__at_.__column), _Job::__bytes(__count_), __elements);
  }

  [[nodiscard]] _XFP_HOST_API auto __load_scale() const noexcept
  {
    return __job_.__load_scale(__job_.__scale_offset(__at_));
  }

  template <class _Rounding>
  [[nodiscard]] _XFP_HOST_API _Rounding __here(_Rounding __rounding) const noexcept
  {
    return __job_.__rounding_at(__at_, __rounding);
  }

private:
  template <class _Pack, class _Stored>
  [[nodiscard]] _XFP_HOST_API _Pack __load(const __plane<_Stored>& __from,
                                           __index_t __column,
                                           int __count) const noexcept
  {
    const _Stored* const __source = __from.__data + __from.__offset(__at_.__row, __column);
    if (__from.__column_stride != 1 || __count_ < __length)
    {
      return __blocks::__gather<_Pack>(__source, __from.__column_stride, __count);
    }
    // g++ copies a whole pack 16 bytes at a time, and a wider load of that copy then stalls.
    _Pack __pack;
    const auto* __bytes = reinterpret_cast<const unsigned char*>(__source);
    for (auto& __unit : __pack.__bits.__units)
    {
      ::std::memcpy(&__unit, __bytes, sizeof(__unit));
      __bytes += sizeof(__unit);
    }
    return __pack;
  }

  template <class _Stored, class _Pack>
  _XFP_HOST_API void
  __store(const __plane<_Stored>& __to, __index_t __column, int __count, const _Pack& __pack) const noexcept
  {
    _Stored* const __target = __to.__data + __to.__offset(__at_.__row, __column);
    if (__to.__column_stride != 1 || __count_ < __length)
    {
      __blocks::__scatter(__target, __to.__column_stride, __count, __pack);
    }
    else
    {
      ::std::memcpy(static_cast<void*>(__target), &__pack.__bits, sizeof(__pack));
    }
  }

  const _Job& __job_;
  __place __at_;
  int __count_;
};

// Visits the blocks from __first up to __last in both directions.
template <class _Job, class _Visitor>
_XFP_HOST_API void __for_each_block(const _Job& __job, __place __first, __place __last, _Visitor __visit)
{
  for (__index_t __row = __first.__row; __row < __last.__row && __row < __job.__rows && __job.__columns > 0; ++__row)
  {
    for (__index_t __column = __first.__column; __column < __last.__column; __column += _Job::__traits::__columns)
    {
      __visit(__host_block<_Job>{__job, {__row, __column}});
    }
  }
}

template <class _Job, class _Visitor>
_XFP_HOST_API void __for_each_block(const _Job& __job, _Visitor __visit)
{
  __blocks::__for_each_block(__job, {0, 0}, {__job.__rows, __job.__columns}, __visit);
}

// Quantizes the values from __first up to __last, which share a scale, and returns that.
template <scale_rule _Rule, class _Job, class _Options>
[[nodiscard]] _XFP_HOST_API auto __quantize_region(const _Job& __job,
                                                   __place __first,
                                                   __place __last,
                                                   const __tensor_scale_t<typename _Job::__block_t, _Rule>& __t,
                                                   _Options __given)
{
  using _Block = typename _Job::__block_t;
  if constexpr (__is_plain_block_v<_Block>)
  {
    const __host_block<_Job> __at{__job, __first};
    const auto __block =
      __blocks::__quantize<_Block, _Rule>(__at.__load_values(__given.__rotation), __t, __at.__here(__given.__rounding));
    __at.__store_elements(__block.elements);
    return __block.scale;
  }
  else
  {
    float __largest = 0;
    __blocks::__for_each_block(__job, __first, __last, [&](const auto& __at) {
      __largest = __blocks::__greater(__largest, __blocks::__largest_magnitude(__at.__load_values(__given.__rotation)));
    });
    const auto __scale = __blocks::__scale<_Block, _Rule, typename _Options::__rounding_t>(__largest, __t);
    __blocks::__for_each_block(__job, __first, __last, [&](const auto& __at) {
      const auto __values = __at.__load_values(__given.__rotation);
      __at.__store_elements(
        __blocks::__with_scale<_Block>(__values, __scale, __t, __at.__here(__given.__rounding)).elements);
    });
    return __scale;
  }
}

template <scale_rule _Rule, class _Job, class _Options>
_XFP_HOST_API void __quantize_on(__this_thread, const _Job& __job, _Options __given)
{
  using _Traits            = typename _Job::__traits;
  const __index_t __height = _Traits::__spans_all_rows ? __job.__rows : _Traits::__rows;
  const __index_t __width  = _Traits::__spans_all_columns ? __job.__columns : _Traits::__columns;
  const __tensor_scale_t<typename _Job::__block_t, _Rule> __t = __given.__tensor.__get();
  if (const __index_t __bytes = __job.__padded_scale_bytes(); __bytes > 0)
  {
    ::std::memset(__job.__scales, 0, __bytes);
  }
  for (__index_t __i = 0; __i < __job.__scale_rows() && __job.__scale_columns() > 0; ++__i)
  {
    for (__index_t __j = 0; __j < __job.__scale_columns(); ++__j)
    {
      const __place __first{__i * __height, __j * __width};
      const __place __last{__first.__row + __height, __first.__column + __width};
      __job.__store_scale(__job.__scale_offset(__first),
                          __blocks::__quantize_region<_Rule>(__job, __first, __last, __t, __given));
    }
  }
}

template <scale_rule _Rule, class _Job, class _Options>
_XFP_HOST_API void __quantize_both_on(__this_thread __on, const _Job& __first, const _Job& __second, _Options __given)
{
  __blocks::__quantize_on<_Rule>(__on, __first, __given);
  __blocks::__quantize_on<_Rule>(__on, __second, __given);
}

template <__origin _Origin, class _Job, class _Options>
_XFP_HOST_API void __encode_on(__this_thread, const _Job& __job, _Options __given)
{
  const __tensor_scale_t<typename _Job::__block_t> __t = __given.__tensor.__get();
  __blocks::__for_each_block(__job, [&](const auto& __at) {
    __at.__store_elements(__blocks::__encode<typename _Job::__element_t, _Origin>(
      __at.__load_values(__no_rotation{}), __at.__load_scale(), __t, __at.__here(__given.__rounding)));
  });
}

template <class _Job>
_XFP_HOST_API void __dequantize_on(__this_thread, const _Job& __job, __tensor_scale_source __tensor)
{
  const float __t = __tensor.__get();
  __blocks::__for_each_block(__job, [&](const auto& __at) {
    __at.__store_values(__blocks::__decode<typename _Job::__value_t>(__at.__load_elements(), __at.__load_scale(), __t));
  });
}

template <class _Job, class _Rotation>
_XFP_HOST_API void __tensor_scale_on(__this_thread, const _Job& __job, _Rotation __rotation, float* __result)
{
  float __largest = 0;
  __blocks::__for_each_block(__job, [&](const auto& __at) {
    __largest = __blocks::__greater(__largest, __blocks::__largest_finite_magnitude(__at.__load_values(__rotation)));
  });
  *__result = __blocks::__tensor_scale<typename _Job::__traits::__format>(__largest);
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_HOST_LOOP_H
