// A thread's patch in the three matrices.

#ifndef _XFP_DEVICE_QUANTIZE_PATCH_H
#define _XFP_DEVICE_QUANTIZE_PATCH_H

#include <cuda/__xfp/device/quantize/plan.h>
#include <cuda/__xfp/isa/moves.h>

namespace cuda::__xfp::__blocks
{
// Finding a patch takes many instructions, and stepping down its rows takes few. Its first row is a multiple of its
// depth, which divides the rows of a tile of values or of scales. Beyond the matrix, loads give zeros and stores do
// nothing. All threads of a thread block must make each load or store of values or elements.
template <class _Plan>
class __patch
{
  using _Policy        = typename _Plan::__policy;
  using _Job           = typename _Plan::__job_t;
  using _Traits        = typename _Job::__traits;
  using __scale_bits_t = __bits_of_t<typename _Job::__scale_t>;

public:
  static constexpr int __length = _Policy::__length;
  static constexpr int __depth  = _Policy::__depth;

  using __values_t   = __packs<typename _Plan::__run_t, __depth>;
  using __elements_t = __packs<typename _Plan::__elements_t, __depth>;

  // One for each row, or one for all, as their bits.
  struct __scales_t
  {
    static constexpr int __count = _Traits::__rows > 1 || _Traits::__spans_all_rows ? 1 : __depth;

    unsigned __at[__count];

    [[nodiscard]] _XFP_INLINE_DEVICE_API typename _Job::__scale_t operator[](int __row) const noexcept
    {
      return __xfp::__from_bits<typename _Job::__scale_t>(__at[__row % __count]);
    }
  };

  // The calling thread's, in this team.
  _XFP_INLINE_DEVICE_API __patch(const _Plan& __plan, __cell __of_team) noexcept
      : __plan_(__plan)
      , __own_(__plan.__of_job.__spot_in(__of_team))
  {}

  _XFP_INLINE_DEVICE_API explicit __patch(const _Plan& __plan) noexcept
      : __patch(__plan, __plan.__locate())
  {}

  [[nodiscard]] _XFP_INLINE_DEVICE_API __team __shape() const noexcept
  {
    return __plan_.__of_job.__shape;
  }

  // __pack(i) for each row i that any thread has, so that one long row does not pay for the rows that it lacks.
  template <class _Function>
  _XFP_INLINE_DEVICE_API auto __map_rows(_Function __pack) const noexcept
  {
    return __map_first(__plan_.__filled_rows, __pack);
  }

  // The same for the rows that this thread has, if __pack involves no other thread.
  template <class _Function>
  _XFP_INLINE_DEVICE_API auto __map_own_rows(_Function __pack) const noexcept
  {
    return __map_first(__own_.__rows, __pack);
  }

  // For a plan that does not transpose, this is less code than __load_values.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __values_t __load_rows() const noexcept
  {
    return __value_window(__own_).__load();
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __values_t __load_values() const noexcept
  {
    const __values_t __loaded = __value_window(__moved_spot()).__load();
    return __plan_.__transposes
             ? __transposer<_Policy>::__apply(__loaded, __plan_.__of_moved.__shape, __shape(), __plan_.__elements.__how)
             : __loaded;
  }

  _XFP_INLINE_DEVICE_API void __store_values(const __values_t& __values) const noexcept
  {
    const __team __movers    = __plan_.__of_moved.__shape;
    const __values_t __moved = __plan_.__transposes
                                 ? __transposer<_Policy>::__apply(__values, __shape(), __movers, __plan_.__values.__how)
                                 : __values;
    __value_window(__moved_spot()).template __store<__threads>(__movers.__across_in_warp(), __moved);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __elements_t __load_elements() const noexcept
  {
    return __element_window().__load();
  }

  _XFP_INLINE_DEVICE_API void __store_elements(const __elements_t& __elements) const noexcept
  {
    __element_window().template __store<__threads>(__shape().__across_in_warp(), __elements);
  }

  // __visit(i, address) for each row i that the matrix has. Adding up the addresses is far shorter than multiplying.
  template <class _Visitor>
  _XFP_INLINE_DEVICE_API void __for_each_scale(_Visitor __visit) const noexcept
  {
    auto* __address = __job().__scales + __job().__scale_offset(__corner());
    _XFP_UNROLL
    for (int __row = 0; __row < __scales_t::__count; ++__row, __address += __job().__scale_strides[0])
    {
      if (__has_row(__row))
      {
        __visit(__row, __address);
      }
    }
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __scales_t __load_scales() const noexcept
  {
    __scales_t __result{};
    __for_each_scale([&](int __row, const void* __address) {
      __result.__at[__row] = __xfp::__load_aligned<__scale_bits_t>(__address);
    });
    return __result;
  }

  // Of the patches that share a scale, the first writes it.
  _XFP_INLINE_DEVICE_API void __store_scales(const __scales_t& __scales) const noexcept
  {
    constexpr unsigned __runs = _Traits::__columns / __length;
    constexpr unsigned __down = __xfp::__ceil_div(_Traits::__rows, __depth);
    if (__own_.__at.__column % __runs == 0 && __own_.__at.__row % __down == 0)
    {
      __for_each_scale([&](int __row, void* __address) {
        __xfp::__store_aligned(__address, static_cast<__scale_bits_t>(__scales.__at[__row]));
      });
    }
  }

  template <class _Rounding>
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Rounding __rounding(int __row, _Rounding __of_matrix) const noexcept
  {
    _Rounding __first = __job().__rounding_at(__corner(), __of_matrix);
    if constexpr (__is_seeded_v<_Rounding>)
    {
      __first.index = __isa::__move(__first.index); // or the compiler multiplies again for each row
    }
    return __job().__rounding_at({static_cast<unsigned>(__row), 0}, __first);
  }

private:
  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __has_row(int __row) const noexcept
  {
    return __row < __own_.__rows && __own_.__columns > 0;
  }

  // __pack(i) for the first __count rows, and at least one. The others are zero.
  template <class _Function>
  _XFP_INLINE_DEVICE_API static auto __map_first(int __count, _Function __pack) noexcept
  {
    __packs<decltype(__pack(0)), __depth> __result{};
    _XFP_UNROLL
    for (int __row = 0; __row < __depth; ++__row)
    {
      if (__row == 0 || __row < __count)
      {
        __result.__at[__row] = __pack(__row);
      }
    }
    return __result;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API const _Job& __job() const noexcept
  {
    return __plan_.__job;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __place __corner() const noexcept
  {
    return {__index_t{__own_.__at.__row} * __depth, __index_t{__own_.__at.__column} * __length};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __spot __moved_spot() const noexcept
  {
    if (!__plan_.__transposes)
    {
      return __own_;
    }
    const __cell __of_team = __shape().__team_of(__own_.__at);
    return __plan_.__of_moved.__spot_in({__of_team.__column, __of_team.__row});
  }

  _XFP_INLINE_DEVICE_API auto __value_window(__spot __where) const noexcept
  {
    return __window{__plan_.__values, __where.__at, __where.__rows, __where.__columns};
  }

  _XFP_INLINE_DEVICE_API auto __element_window() const noexcept
  {
    return __window{__plan_.__elements, __own_.__at, __own_.__rows, _Job::__bytes(__own_.__columns)};
  }

  const _Plan& __plan_;
  __spot __own_;
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_PATCH_H
