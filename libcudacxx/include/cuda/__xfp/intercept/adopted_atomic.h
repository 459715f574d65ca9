// cuda::std::atomic and atomic_ref for adopted types.
//
// C++17 cannot specialize a template of one type parameter for a set of types. So the hook renames the base classes of
// the two primary templates to the aliases below, which choose our classes for an adopted type.

#ifndef _XFP_INTERCEPT_ADOPTED_ATOMIC_H
#define _XFP_INTERCEPT_ADOPTED_ATOMIC_H

#include <cuda/std/__atomic/platform.h>

#include <cuda/std/__atomic/api/owned.h>

#include <cuda/__xfp/atomic/owner.h>
#include <cuda/__xfp/atomic/reference.h>

namespace cuda::__xfp
{
template <class _Tp>
struct __adopted_owner : __atomic_owner<::cuda::std::remove_cv_t<_Tp>, __bits_of_t<_Tp>, thread_scope_system>
{
  using __atomic_owner<::cuda::std::remove_cv_t<_Tp>, __bits_of_t<_Tp>, thread_scope_system>::__atomic_owner;
};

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
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp>
using __xfp_atomic_impl =
  conditional_t<::cuda::__xfp::__is_adopted_v<_Tp>, ::cuda::__xfp::__adopted_owner<_Tp>, __atomic_impl<_Tp>>;

template <class _Tp>
using __xfp_atomic_ref_impl =
  conditional_t<::cuda::__xfp::__is_adopted_v<_Tp>, ::cuda::__xfp::__adopted_reference<_Tp>, __atomic_ref_impl<_Tp>>;

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTERCEPT_ADOPTED_ATOMIC_H
