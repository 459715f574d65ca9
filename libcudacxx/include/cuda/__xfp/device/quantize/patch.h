// A thread's patch in the three matrices.

#ifndef _XFP_DEVICE_QUANTIZE_PATCH_H
#define _XFP_DEVICE_QUANTIZE_PATCH_H

#include <cuda/__xfp/device/quantize/grid.h>
#include <cuda/__xfp/device/quantize/window.h>

namespace cuda::__xfp::__blocks
{
// A job, and how a launch goes about it. If _ColumnMajor, the values move as a pack for each column of a patch.
template <class _Policy, bool _ColumnMajor>
struct __plan
{
  using __policy     = _Policy;
  using __job_t      = typename _Policy::__job_t;
  using __run_t      = fp_pack<typename __job_t::__value_t, _Policy::__length>;
  using __column_t   = fp_pack<typename __job_t::__value_t, _Policy::__depth>;
  using __elements_t = fp_pack<typename __job_t::__element_t, _Policy::__length>;

  static constexpr bool __is_column_major = _ColumnMajor;

  __job_t __job;
  __grid __teams;
  __patch_extent<_Policy::__depth> __rows;
  __patch_extent<_Policy::__length> __columns;
  __access __value_access;
  __access __element_access;

  [[nodiscard]] _XFP_HOST_API static __access __access_to_values(const __job_t& __job) noexcept
  {
    return _ColumnMajor ? __blocks::__choose_access<__column_t>(__job.__values.__transposed())
                        : __blocks::__choose_access<__run_t>(__job.__values);
  }

  [[nodiscard]] _XFP_HOST_API static __access __access_to_elements(const __job_t& __job) noexcept
  {
    return __blocks::__choose_access<__elements_t>(__job.__elements);
  }

  [[nodiscard]] _XFP_HOST_API static __plan __with(const __job_t& __job, __team __shape, __index_t __runs)
  {
    return {__job,
            __grid{__shape, __xfp::__ceil_div(__job.__rows, _Policy::__depth), __runs},
            __patch_extent<_Policy::__depth>{__job.__rows},
            __patch_extent<_Policy::__length>{__job.__columns},
            __access_to_values(__job),
            __access_to_elements(__job)};
  }

  [[nodiscard]] _XFP_HOST_API static __plan __with(const __job_t& __job, __team __shape)
  {
    return __with(__job, __shape, __xfp::__ceil_div(__job.__columns, _Policy::__length));
  }
};

// Finding a patch takes many instructions, and stepping down its rows takes few. Its first row is a multiple of its
// depth, which divides the rows of a tile of values or of scales. Beyond the matrix, loads give zeros and stores do
// nothing. All threads of a warp must make each store of values or elements.
template <class _Plan>
class __patch
{
  using _Policy = typename _Plan::__policy;
  using _Job    = typename _Plan::__job_t;
  using _Traits = typename _Job::__traits;

public:
  static constexpr int __length = _Policy::__length;
  static constexpr int __depth  = _Policy::__depth;

  using __values_t = __packs<typename _Plan::__run_t, __depth>;

  // The calling thread's, in this team.
  _XFP_INLINE_DEVICE_API __patch(const _Plan& __plan, __cell __of_team) noexcept
      : __plan_(__plan)
      , __at_(__plan.__teams.__patch_in(__of_team))
      , __rows_(__plan.__rows.__left(__at_.__row))
      , __columns_(__plan.__columns.__left(__at_.__column))
      , __scales_(__job().__scale_offset(__corner()))
  {}

  _XFP_INLINE_DEVICE_API explicit __patch(const _Plan& __plan) noexcept
      : __patch(__plan, __plan.__teams.__locate())
  {}

  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __has_row(int __row) const noexcept
  {
    return __row < __rows_ && __columns_ > 0;
  }

  // The same in all threads, so that a matrix of one long row does not pay for the rows that it lacks.
  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __any_has_row(int __row) const noexcept
  {
    return __row == 0 || __row < __plan_.__rows.__left(0);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __values_t __load_values() const noexcept
  {
    if constexpr (_Plan::__is_column_major)
    {
      return __blocks::__transpose(__value_window().__load());
    }
    else
    {
      return __value_window().__load();
    }
  }

  // __run(i) gives row i.
  template <class _Run>
  _XFP_INLINE_DEVICE_API void __store_values(_Run __run) const noexcept
  {
    const auto __to = __value_window();
    if constexpr (_Plan::__is_column_major)
    {
      __values_t __runs;
      _XFP_UNROLL
      for (int __row = 0; __row < __depth; ++__row)
      {
        __runs.__at[__row] = __run(__row);
      }
      const auto __columns = __blocks::__transpose(__runs);
      _XFP_UNROLL
      for (int __column = 0; __column < __length; ++__column)
      {
        __to.__store(__column, __columns.__at[__column]);
      }
    }
    else
    {
      _XFP_UNROLL
      for (int __row = 0; __row < __depth && __any_has_row(__row); ++__row)
      {
        __to.template __store_in_warp<_Policy::__most_threads>(__width_in_warp(), __row, __run(__row));
      }
    }
  }

  _XFP_INLINE_DEVICE_API auto __load_elements() const noexcept
  {
    return __element_window().__load();
  }

  _XFP_INLINE_DEVICE_API void __store_elements(int __row, const typename _Plan::__elements_t& __elements) const noexcept
  {
    __element_window().template __store_in_warp<_Policy::__most_threads>(__width_in_warp(), __row, __elements);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __scale_offset(int __row) const noexcept
  {
    return __scales_ + (_Traits::__spans_all_rows ? 0 : __row / _Traits::__rows * __job().__scale_strides[0]);
  }

  _XFP_INLINE_DEVICE_API auto __load_scale(int __row) const noexcept
  {
    using _Scale = typename _Job::__scale_t;
    return __has_row(__row) ? __job().__load_scale(__scale_offset(__row)) : __xfp::__from_bits<_Scale>(0);
  }

  // Of the patches that share a scale, the first writes it.
  _XFP_INLINE_DEVICE_API void __store_scale(int __row, typename _Job::__scale_t __scale) const noexcept
  {
    constexpr unsigned __runs = _Traits::__columns / __length;
    constexpr unsigned __down = __xfp::__ceil_div(_Traits::__rows, __depth);
    const bool __is_first =
      (_Traits::__spans_all_columns ? __at_.__column : __at_.__column % __runs) == 0 && __at_.__row % __down == 0;
    if (__has_row(__row) && __is_first)
    {
      __job().__store_scale(__scale_offset(__row), __scale);
    }
  }

  template <class _Rounding>
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Rounding __rounding(int __row, _Rounding __of_matrix) const noexcept
  {
    return __job().__rounding_at({__corner().__row + __row, __corner().__column}, __of_matrix);
  }

private:
  [[nodiscard]] _XFP_INLINE_DEVICE_API const _Job& __job() const noexcept
  {
    return __plan_.__job;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __place __corner() const noexcept
  {
    return {__index_t{__at_.__row} * __depth, __index_t{__at_.__column} * __length};
  }

  // Of a patch that is __width entries wide. The products in parentheses are the same in all threads.
  template <class _Stored>
  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __offset_in(const __plane<_Stored>& __of, int __width) const noexcept
  {
    return __at_.__row * (__depth * __of.__row_stride) + __at_.__column * (__width * __of.__column_stride);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __width_in_warp() const noexcept
  {
    const unsigned __across = __plan_.__teams.__shape().__across;
    return __across < __isa::__warp_size ? __across : __isa::__warp_size;
  }

  _XFP_INLINE_DEVICE_API auto __value_window() const noexcept
  {
    using _Tp                = typename _Job::__value_t;
    const auto& __values     = __job().__values;
    const __index_t __offset = __offset_in(__values, __length);
    if constexpr (_Plan::__is_column_major)
    {
      return __window<typename _Plan::__column_t, __length, _Tp>{
        __values.__transposed(), __plan_.__value_access, __offset, __columns_, __rows_};
    }
    else
    {
      return __window<typename _Plan::__run_t, __depth, _Tp>{
        __values, __plan_.__value_access, __offset, __rows_, __columns_};
    }
  }

  _XFP_INLINE_DEVICE_API auto __element_window() const noexcept
  {
    using _Pack            = typename _Plan::__elements_t;
    const auto& __elements = __job().__elements;
    return __window<_Pack, __depth, unsigned char>{
      __elements, __plan_.__element_access, __offset_in(__elements, sizeof(_Pack)), __rows_, _Job::__bytes(__columns_)};
  }

  const _Plan& __plan_;
  __cell __at_;
  int __rows_;
  int __columns_;
  __index_t __scales_;
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_PATCH_H
