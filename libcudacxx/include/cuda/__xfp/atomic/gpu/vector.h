// An aligned pack of 4, 8 or 16 bytes in a GPU's memory, with each PTX instruction available in every C++ memory order.

#ifndef _XFP_ATOMIC_GPU_VECTOR_H
#define _XFP_ATOMIC_GPU_VECTOR_H

#include <cuda/__xfp/atomic/gpu/word.h>
#include <cuda/__xfp/isa/atomic_vector.h>
#include <cuda/__xfp/pack/lanes.h>

// NVRTC 12.9 and 13.0 accept generic lambdas only in system headers, which for them takes the 3 of a line marker.
#if defined(__CUDACC_RTC__)
#   13 "cuda/__xfp/atomic/gpu/vector.h" 3
#endif // __CUDACC_RTC__

#if _XFP_HAS_GPU()

namespace cuda::__xfp
{
template <class _Pack, thread_scope _Scope, __space _Space>
struct __gpu_vector
{
  using __pack_t = _Pack;

  // The word has the loads and compare-and-swaps of every width. It knows a 16-byte one as a string of bits.
  using __bits_t =
    ::cuda::std::conditional_t<sizeof(_Pack) == 16, typename _Pack::__bits_t, __uint_least_t<8 * sizeof(_Pack)>>;
  using __word_t = __gpu_word<__bits_t, _Scope, _Space>;

  static constexpr __space __state_space = _Space;

  __word_t __word;

  // _Count lanes of this vector, from lane __first on.
  template <int _Count>
  [[nodiscard]] _XFP_INLINE_DEVICE_API auto __part(int __first) const noexcept
  {
    using _Lane = typename _Pack::value_type;
    return __gpu_vector<fp_pack<_Lane, _Count>, _Scope, _Space>{{static_cast<_Lane*>(__word.__pointer) + __first}};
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
      const __address_t __at = __xfp::__ptx_address<_Space>(__word.__pointer);
      __word_t::template __ordered<_Form == __form::__atom, true>(__order, [&](auto __how) {
        if constexpr (_Form == __form::__atom)
        {
          __vector_of<_Instruction>::template __atom<decltype(__how)>(__at, __operands.__bits, __old.__bits);
        }
        else
        {
          __vector_of<_Instruction>::template __red<decltype(__how)>(__at, __operands.__bits);
        }
      });
    }
    return __old;
  }
};
} // namespace cuda::__xfp

#endif // _XFP_HAS_GPU()

#endif // _XFP_ATOMIC_GPU_VECTOR_H
