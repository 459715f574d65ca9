// Updates consecutive elements of an atomic_span with a pack: by vectors where it can, else one by one.

#ifndef _XFP_ATOMIC_PACK_UPDATE_H
#define _XFP_ATOMIC_PACK_UPDATE_H

#include <cuda/__xfp/atomic/cell.h>
#include <cuda/__xfp/atomic/gpu/pack.h>

namespace cuda::__xfp
{
// The __gpu_pack for a cell's back end, or void. The host and local memory have no vectors, and in another thread
// block's shared memory only a compare-and-swap is atomic.
template <class _Op, __form _Form, class _Pack, class _BackEnd>
struct __vector_back_end
{
  using type = void;
};

#if _XFP_IS_GPU_PASS()
template <class _Op, __form _Form, class _Pack, class _Bits, thread_scope _Scope, __space _Space>
struct __vector_back_end<_Op, _Form, _Pack, __gpu_cell<_Bits, _Scope, __ownership::__array, _Space>>
    : ::cuda::std::conditional<_Space != __space::__generic && sizeof(_Pack) >= 4,
                               __gpu_pack<_Op, _Form, _Pack, _Scope, _Space>,
                               void>
{};
#endif // _XFP_IS_GPU_PASS()

// _Negates turns an addition into a subtraction.
template <class _Op, bool _Negates, __form _Form>
class __pack_update
{
  template <class _Pack, class _BackEnd>
  using _Vectors = typename __vector_back_end<_Op, _Form, _Pack, _BackEnd>::type;

  // Two visitors of the first element's cell. As one that could fail, they would keep the registers of the
  // element-by-element path alive throughout.
  template <class _Pack>
  struct __vectors_fit
  {
    ::cuda::std::size_t __before;
    ::cuda::std::size_t __after;

    _XFP_EXEC_CHECK_DISABLE
    template <class _BackEnd>
    _XFP_INLINE_API bool operator()([[maybe_unused]] _BackEnd __first) const noexcept
    {
      if constexpr (::cuda::std::is_same_v<_Vectors<_Pack, _BackEnd>, void>)
      {
        return false;
      }
      else
      {
        return _Vectors<_Pack, _BackEnd>{static_cast<char*>(__first.__address)}.__fits(__before, __after);
      }
    }
  };

  template <class _Pack>
  struct __update_vectors
  {
    _Pack __operands;
    memory_order __order;

    _XFP_EXEC_CHECK_DISABLE
    template <class _BackEnd>
    _XFP_INLINE_API _Pack operator()([[maybe_unused]] _BackEnd __first) const noexcept
    {
      if constexpr (::cuda::std::is_same_v<_Vectors<_Pack, _BackEnd>, void>)
      {
        return __operands;
      }
      else
      {
        return _Vectors<_Pack, _BackEnd>{static_cast<char*>(__first.__address)}.__update(__operands, __order);
      }
    }
  };

public:
  // Returns the old values, unless the form is red.
  template <class _Span, class _Tp, int _Np>
  _XFP_INLINE_API static fp_pack<_Tp, _Np>
  __run(_Span __span, ::cuda::std::size_t __index, const fp_pack<_Tp, _Np>& __operands, memory_order __order) noexcept
  {
    _XFP_ASSERT(__index <= __span.size() && _Np <= __span.size() - __index,
                "cuda::atomic_span: the pack reaches past the end");
    _XFP_ASSERT(_Form == __form::__atom || __xfp::__is_store_order(__order),
                "memory order argument to atomic operation is invalid");

    using _Lane = __encoded<__format_of_t<_Tp>>;
    auto __pack = ::cuda::std::bit_cast<fp_pack<_Lane, _Np>>(__operands);
    if constexpr (_Negates)
    {
      __pack = __xfp::__negate_lanes(__pack);
    }

    const auto __first = __span[__index].__get_cell();
    if (__first.__visit(__vectors_fit<decltype(__pack)>{__index, __span.size() - __index - _Np}))
    {
      return ::cuda::std::bit_cast<fp_pack<_Tp, _Np>>(
        __first.__visit(__update_vectors<decltype(__pack)>{__pack, __order}));
    }

    // Each turn shifts an operand out of __pack, and an old value in.
    _XFP_NO_UNROLL
    for (int __lane = 0; __lane < _Np; ++__lane)
    {
      const _Lane __old = __span[__index + __lane].__get_cell().template __update<_Op, _Form>(__pack[0], __order);
      __pack            = __xfp::__shift_in(__pack, fp_pack<_Lane, 1>(__old));
    }
    return ::cuda::std::bit_cast<fp_pack<_Tp, _Np>>(__pack);
  }
};
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_PACK_UPDATE_H
