// The body of the four .fail.cpp files here: fetch_min and fetch_max where they do not exist, in one thread scope.

#ifndef XFP_TEST_ATOMIC_SCOPES_MISUSE_H
#define XFP_TEST_ATOMIC_SCOPES_MISUSE_H

#include <cuda/atomic>

#include <cuda_fp8.h>

// Each case changes only a type, so that nothing else can be what fails.
#if defined(NO_ARITHMETIC)
#  include <cuda_fp4.h>
using owned_type = __nv_fp4_e2m1;
#else
using owned_type = __nv_fp8_e4m3;
#endif

#if defined(CONSTANT)
using referenced_type = const float;
#else
using referenced_type = float;
#endif

template <cuda::thread_scope Scope>
void use(cuda::atomic<owned_type, Scope>& owned, cuda::atomic_ref<referenced_type, Scope> reference)
{
  owned.fetch_max({});
  reference.fetch_min({});
}

#endif // XFP_TEST_ATOMIC_SCOPES_MISUSE_H
