// Adds to sums in global and shared memory, and lets the lanes of a warp do each other's additions.
//
// __syncwarp on both sides keeps an addition in order with the other accesses of the lane that asked for it.

#ifndef _XFP_ATOMIC_SUM_GPU_H
#define _XFP_ATOMIC_SUM_GPU_H

#include <cuda/__xfp/atomic/sum/update.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp
{
_XFP_PTX_SCALAR(__add_u32, 32, "r", ".add.u32")
_XFP_PTX_SCALAR(__add_u64, 64, "l", ".add.u64")

// Shared memory has no 64-bit addition: ptxas would make a compare-and-swap loop of it.
template <thread_scope _Scope, __space _Space>
struct __gpu_limbs
{
  static constexpr bool __is_wide = _Space == __space::__global;

  using __limb_t = __uint_least_t<__is_wide ? 64 : 32>;
  using _Word    = __gpu_word<__limb_t, _Scope, _Space>;

  void* __sum;

  template <__form _Form>
  _XFP_INLINE_DEVICE_API __limb_t __add(int __index, __limb_t __step) const noexcept
  {
    using _Add = ::cuda::std::conditional_t<__is_wide, __add_u64, __add_u32>;
    return _Word{static_cast<__limb_t*>(__sum) + __index}.template __update<_Add, _Form>(__step, memory_order_relaxed);
  }

  _XFP_INLINE_DEVICE_API void __set_flags(unsigned __flags) const noexcept
  {
    using _Or = ::cuda::std::conditional_t<__is_wide, __or_b64, __or_b32>;
    _Word{__sum}.template __update<_Or, __form::__red>(__flags, memory_order_relaxed);
  }
};

template <thread_scope _Scope, __space _Space>
struct __adder<__gpu_cell<unsigned long long, _Scope, __ownership::__object, _Space>>
{
  using _Limbs = __gpu_limbs<_Scope, _Space>;

  // Shared memory is too quick for merging to pay.
  static constexpr bool __merges = _Space == __space::__global && __xfp::__target_has(__feature::__match_any);

  template <int _Size>
  _XFP_INLINE_DEVICE_API static void __add(__sum_words<_Size>& __sum, __sum_words<_Size> __addend) noexcept
  {
    if constexpr (__merges)
    {
      using _Words = __sum_words<_Size>;
      __warp_group __warp;
      const unsigned __peers = __warp.__find_peers(&__sum, memory_order_relaxed);
      if (__peers != 0)
      {
        __addend = __xfp::__scan_peers(
          __warp, __peers, __addend, [](_Words __x, _Words __y) { return __xfp::__merge(__x, __y); });
      }
      __xfp::__update_in_leaders(__warp, __peers, [&] { __xfp::__add_by_limbs(_Limbs{&__sum}, __addend); });
    }
    else
    {
      __xfp::__add_by_limbs(_Limbs{&__sum}, __addend);
    }
  }

  template <class _Sum, class _Tp, int _Np, class _ToWords>
  _XFP_INLINE_DEVICE_API static void
  __add_lanes(_Sum* __sums, const fp_pack<_Tp, _Np>& __pack, _ToWords __to_words) noexcept
  {
    if constexpr (_Np > 1 && sizeof(_Sum) == sizeof(unsigned long long))
    {
      if (::__activemask() == __full_warp && !(__merges && __pairs_collide(__sums)))
      {
        // A longer piece would cost more shuffles for each value.
        constexpr int __piece = _Np < 8 ? _Np : 8;
        ::__syncwarp(__full_warp);
        _XFP_UNROLL
        for (int __first = 0; __first < _Np; __first += __piece)
        {
          __add_transposed(__sums + __first, __xfp::__slice<__piece>(__pack, __first), __to_words);
        }
        ::__syncwarp(__full_warp);
        return;
      }
    }
    __xfp::__add_lanes_in_turn<__adder>(__sums, __pack, __to_words);
  }

private:
  static constexpr unsigned __full_warp = ~0U;

  // Whether an even lane has the same sums as the next. Merging is then likely to save more than transposing.
  [[nodiscard]] _XFP_INLINE_DEVICE_API static bool __pairs_collide(const void* __sums) noexcept
  {
    const auto __key = static_cast<unsigned>(reinterpret_cast<__address_t>(__sums));
    return ::__any_sync(__full_warp, ::__shfl_sync(__full_warp, __key, __xfp::__ptx_lane_id() ^ 1) == __key) != 0;
  }

  // Integer atomics have no vector form, and cost by the 32-byte sectors that a warp touches. So in each step _Np
  // adjacent threads add the _Np values of one thread, which fill whole sectors.
  template <class _Sum, class _Tp, int _Np, class _ToWords>
  _XFP_INLINE_DEVICE_API static void
  __add_transposed(_Sum* __sums, const fp_pack<_Tp, _Np>& __pack, _ToWords __to_words) noexcept
  {
    const auto __lane   = static_cast<unsigned>(__xfp::__ptx_lane_id());
    const auto __column = static_cast<int>(__lane % _Np);
    _XFP_UNROLL
    for (int __step = 0; __step < _Np; ++__step)
    {
      const int __source = __step * (32 / _Np) + static_cast<int>(__lane / _Np);
      const auto __row   = ::__shfl_sync(__full_warp, reinterpret_cast<__address_t>(__sums), __source);
      fp_pack<_Tp, _Np> __values{};
      _XFP_UNROLL
      for (int __i = 0; __i < fp_pack<_Tp, _Np>::__bits_t::__words; ++__i)
      {
        __values.__bits.__set_word(__i, ::__shfl_sync(__full_warp, __pack.__bits.__word(__i), __source));
      }
      __xfp::__add_by_limbs(_Limbs{reinterpret_cast<_Sum*>(__row) + __column},
                            __to_words(__xfp::__select_lane(__values, __column)));
    }
  }
};
} // namespace cuda::__xfp

#endif // _XFP_HAS_GPU()

#endif // _XFP_ATOMIC_SUM_GPU_H
