// Gives the primary templates of cuda::std::atomic and atomic_ref our classes as their bases.
//
// C++17 cannot specialize a template of one type parameter for an open set of types, and each explicit specialization
// costs compile time even if unused. So the hook renames the two base classes to the aliases below.

#ifndef _XFP_INTERCEPT_ATOMIC_BASES_H
#define _XFP_INTERCEPT_ATOMIC_BASES_H

#include <cuda/std/__atomic/platform.h>

#include <cuda/std/__atomic/api/owned.h>

#include <cuda/__xfp/atomic/owner.h>
#include <cuda/__xfp/atomic/reference.h>
#include <cuda/__xfp/atomic/value_types.h>

namespace cuda::__xfp
{
template <class _Tp, bool = __is_adopted_v<_Tp>, class = void>
struct __std_atomic_base
{
  using type = ::cuda::std::__atomic_impl<_Tp>;
};

template <class _Tp>
struct __std_atomic_base<_Tp, false, ::cuda::std::void_t<__atomic_bits_t<_Tp>>>
{
  using type = __atomic_owner<_Tp, __atomic_bits_t<_Tp>, thread_scope_system>;
};

template <class _Tp>
struct __std_atomic_base<_Tp, true>
{
  using type = __atomic_owner<::cuda::std::remove_cv_t<_Tp>, __bits_of_t<_Tp>, thread_scope_system>;
};

// The primary atomic_ref has no constexpr or converting constructor, so only the adopted types make do with it.
template <class _Tp>
struct __adopted_reference : __object_reference<_Tp, __bits_of_t<_Tp>, thread_scope_system>
{
  // Newer bases define address() in the primary template, by this member.
  ::cuda::std::__atomic_ref_storage<_Tp> __a;

  _XFP_API constexpr explicit __adopted_reference(_Tp& __object) noexcept
      : __object_reference<_Tp, __bits_of_t<_Tp>, thread_scope_system>(__object)
      , __a(&__object)
  {}
};

// The base's atomic_init calls this, unqualified, on the member __a.
template <class _Bits, class _Tp>
_XFP_API void __atomic_init_dispatch(volatile __owned_word<_Bits>* __storage, _Tp __value) noexcept
{
  __storage->__word = ::cuda::std::bit_cast<_Bits>(__value);
}
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp>
using __xfp_atomic_impl = typename ::cuda::__xfp::__std_atomic_base<_Tp>::type;

template <class _Tp>
using __xfp_atomic_ref_impl =
  conditional_t<::cuda::__xfp::__is_adopted_v<_Tp>, ::cuda::__xfp::__adopted_reference<_Tp>, __atomic_ref_impl<_Tp>>;

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTERCEPT_ATOMIC_BASES_H
