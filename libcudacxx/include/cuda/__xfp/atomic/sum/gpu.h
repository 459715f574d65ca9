// Adds to sums in global and shared memory, and lets the threads of a warp do each other's additions.

#ifndef _XFP_ATOMIC_SUM_GPU_H
#define _XFP_ATOMIC_SUM_GPU_H

#include <cuda/__xfp/atomic/sum/update.h>
#include <cuda/__xfp/group/deal.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
// Shared memory has no 64-bit addition: ptxas would make a compare-and-swap loop of it.
template <thread_scope _Scope, __space _Space>
struct __gpu_limbs
{
  static constexpr bool __is_wide = _Space == __space::__global;

  using __limb_t = __uint_least_t<__is_wide ? 64 : 32>;
  using _Word    = __gpu_word<__limb_t, _Scope, _Space>;

  void* __sum;

  [[nodiscard]] _XFP_INLINE_DEVICE_API __limb_t __add(int __index, __limb_t __step) const noexcept
  {
    using _Add = ::cuda::std::conditional_t<__is_wide, __isa::__add_u64, __isa::__add_u32>;
    return _Word{static_cast<__limb_t*>(__sum) + __index}.template __update<_Add>(__step, memory_order_relaxed);
  }

  _XFP_INLINE_DEVICE_API void __set_flags(unsigned __flags) const noexcept
  {
    using _Or = ::cuda::std::conditional_t<__is_wide, __isa::__or_b64, __isa::__or_b32>;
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
  _XFP_INLINE_DEVICE_API static void
  __add(__sum_words<_Size>& __sum, __sum_words<_Size> __addend, memory_order __order) noexcept
  {
    // One fence releases for all limbs.
    const auto __add_alone = [&] {
      if (__xfp::__releases(__order))
      {
        _Limbs::_Word::__fence();
      }
      __xfp::__add_by_limbs(_Limbs{&__sum}, __addend);
    };
    if constexpr (__merges)
    {
      using _Words           = __sum_words<_Size>;
      auto __warp            = __group::__warp::__active();
      const unsigned __peers = __group::__find_peers(__warp, &__sum, __order);
      if (__peers != 0)
      {
        __addend = __group::__scan_peers(
          __warp, __peers, __addend, [](_Words __x, _Words __y) { return __xfp::__merge(__x, __y); });
      }
      __group::__act_in_leaders(__warp, __peers, __add_alone);
    }
    else
    {
      __add_alone();
    }
  }

  template <class _Sum, class _Tp, int _Np, class _ToWords>
  _XFP_INLINE_DEVICE_API static void
  __add_lanes(_Sum* __sums, const fp_pack<_Tp, _Np>& __pack, _ToWords __to_words, memory_order __order) noexcept
  {
    if constexpr (_Np > 1 && sizeof(_Sum) == sizeof(unsigned long long))
    {
      // Integer atomics have no vector form, so a whole warp deals out its lanes. But a thread's fence does not release
      // for another.
      if (__order == memory_order_relaxed && __group::__warp::__whole_is_active()
          && !(__merges && __pairs_collide(__sums)))
      {
        // A longer piece would cost more shuffles for each value.
        constexpr int __piece = _Np < 8 ? _Np : 8;
        __group::__act_for_each_other([&] {
          _XFP_UNROLL
          for (int __first = 0; __first < _Np; __first += __piece)
          {
            __add_dealt(__sums + __first, __xfp::__slice<__piece>(__pack, __first), __to_words);
          }
        });
        return;
      }
    }
    __xfp::__add_lanes_in_turn<__adder>(__sums, __pack, __to_words, __order);
  }

private:
  // Whether an even rank has the same sums as the next. Merging is then likely to save more than dealing.
  [[nodiscard]] _XFP_INLINE_DEVICE_API static bool __pairs_collide(const void* __sums) noexcept
  {
    const auto __warp = __group::__warp::__whole();
    const auto __key  = static_cast<unsigned>(reinterpret_cast<__isa::__address_t>(__sums));
    return __warp.__any(__warp.__read(__key, __warp.__rank() ^ 1) == __key);
  }

  // Flags are rare, so they get a loop of their own.
  template <class _Sum, class _Tp, int _Np, class _ToWords>
  _XFP_INLINE_DEVICE_API static void
  __add_dealt(_Sum* __sums, const fp_pack<_Tp, _Np>& __pack, _ToWords __to_words) noexcept
  {
    unsigned __flags = 0; // those of each step, side by side
    _XFP_UNROLL
    for (int __step = 0; __step < _Np; ++__step)
    {
      const auto __dealt = __group::__deal_lane(__step, __sums, __pack);
      __flags |= __xfp::__add_count(_Limbs{__dealt.__element}, __to_words(__dealt.__value))
                 << __sum_flags::__width * __step;
    }
    _XFP_NO_UNROLL
    for (int __step = 0; __group::__warp::__whole().__any(__flags != 0); ++__step, __flags >>= __sum_flags::__width)
    {
      const _Limbs __target{__group::__deal_lane(__step, __sums, __pack).__element};
      if ((__flags & __sum_flags::__nan) != 0)
      {
        __target.__set_flags(__flags & __sum_flags::__nan);
      }
    }
  }
};
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_SUM_GPU_H
