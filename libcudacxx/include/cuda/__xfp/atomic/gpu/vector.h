// An aligned pack of 4, 8 or 16 bytes in a GPU's memory, with each PTX instruction available in every C++ memory order.

#ifndef _XFP_ATOMIC_GPU_VECTOR_H
#define _XFP_ATOMIC_GPU_VECTOR_H

#include <cuda/__xfp/atomic/field.h>
#include <cuda/__xfp/atomic/gpu/word.h>
#include <cuda/__xfp/atomic/pack_fwd.h>
#include <cuda/__xfp/group/warp.h>
#include <cuda/__xfp/isa/atomic_vector.h>

// NVRTC 12.9 and 13.0 accept generic lambdas only in system headers, which for them takes the 3 of a line marker.
#if defined(__CUDACC_RTC__)
#   15 "cuda/__xfp/atomic/gpu/vector.h" 3
#endif // __CUDACC_RTC__

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
template <class _Pack, thread_scope _Scope, __space _Space>
struct __gpu_vector
{
  using __pack_t        = _Pack;
  using __lane_t        = typename _Pack::value_type;
  using __float_field_t = __field<unsigned, __gpu_word<unsigned, _Scope, _Space>>;

  // The word has the loads and compare-and-swaps of every width. It knows a 16-byte one as a string of bits.
  using __bits_t =
    ::cuda::std::conditional_t<sizeof(_Pack) == 16, typename _Pack::__bits_t, __uint_least_t<8 * sizeof(_Pack)>>;
  using __word_t = __gpu_word<__bits_t, _Scope, _Space>;

  static constexpr __space __state_space = _Space;

  __word_t __word;

  [[nodiscard]] _XFP_INLINE_DEVICE_API __lane_t* __elements() const noexcept
  {
    return static_cast<__lane_t*>(__word.__pointer);
  }

  // _Count lanes of this vector, from lane __first on.
  template <int _Count>
  [[nodiscard]] _XFP_INLINE_DEVICE_API __gpu_vector<fp_pack<__lane_t, _Count>, _Scope, _Space>
  __part(int __first) const noexcept
  {
    return {{__elements() + __first}};
  }

  // A float in this vector's memory, as a value of its own.
  [[nodiscard]] _XFP_INLINE_DEVICE_API static __float_field_t __float_at(void* __element) noexcept
  {
    return {{__element}, 0};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __float_field_t __lane(int __index) const noexcept
  {
    return __float_at(__elements() + __index);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Pack __load(memory_order __order) const noexcept
  {
    return ::cuda::std::bit_cast<_Pack>(__word.__load(__order));
  }

  // Returns what was stored.
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Pack __cas(_Pack __expected,
                                                   _Pack __desired,
                                                   memory_order __order) const noexcept
  {
    using ::cuda::std::bit_cast;
    return bit_cast<_Pack>(__word.__cas(bit_cast<__bits_t>(__expected), bit_cast<__bits_t>(__desired), __order));
  }

  // One atom or red, which does to each word what _Instruction does to one. A red returns zeros.
  template <class _Instruction, __form _Form>
  _XFP_INLINE_DEVICE_API _Pack __update(_Pack __operands, memory_order __order) const noexcept
  {
    _Pack __old{};
    if constexpr (sizeof(_Pack) == 4)
    {
      __old.__bits.__units[0] = __word.template __update<_Instruction, _Form>(__operands.__bits.__units[0], __order);
    }
    else
    {
      const __isa::__address_t __at = __isa::__address_in<_Space>(__word.__pointer);
      __word_t::template __ordered<_Form == __form::__atom, true>(__order, [&](auto __how) {
        if constexpr (_Form == __form::__atom)
        {
          __isa::__vector_of<_Instruction>::template __atom<decltype(__how)>(__at, __operands.__bits, __old.__bits);
        }
        else
        {
          __isa::__vector_of<_Instruction>::template __red<decltype(__how)>(__at, __operands.__bits);
        }
      });
    }
    return __old;
  }
};

// Whether a warp should deal out its lanes, because a thread __must_split its vector into single instructions. Only
// relaxed updates can be dealt, because a thread's fence does not release for another.
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __pays_to_deal(bool __must_split, memory_order __order) noexcept
{
  return __order == memory_order_relaxed && __group::__warp::__whole_is_active()
         && __group::__warp::__whole().__any(__must_split);
}
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_VECTOR_H
