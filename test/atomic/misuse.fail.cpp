// REQUIRES: fp6
// CASE: FP6 not available for the fp6, fp4 and e8m0 types
// CASE: FP4_IN_THREAD not available for the fp6, fp4 and e8m0 types
// CASE: FP4_IN_DEVICE not available for the fp6, fp4 and e8m0 types
// CASE: E8M0 not available for the fp6, fp4 and e8m0 types
// CASE: SWITCHED_OFF Support for this type is switched off
// CASE: SPAN_OF_INT Use cuda::atomic_ref for any other type
// CASE: UNORDERED (no member|has no member).*fetch_max

#if defined(SWITCHED_OFF)
#  define CCCL_DISABLE_BF16_SUPPORT
#endif

#include <cuda/atomic>

#include <cuda_fp4.h>

struct unordered
{
  short x, y;
};

// What stock offers for these types stays.
template <class T>
T use(cuda::atomic<T>& scoped, cuda::std::atomic<T>& standard, T x)
{
  scoped.compare_exchange_strong(x, standard.exchange(x));
  return cuda::atomic_ref<T>(x).load();
}

template __nv_fp6_e2m3 use(cuda::atomic<__nv_fp6_e2m3>&, cuda::std::atomic<__nv_fp6_e2m3>&, __nv_fp6_e2m3);
template __nv_fp8_e8m0 use(cuda::atomic<__nv_fp8_e8m0>&, cuda::std::atomic<__nv_fp8_e8m0>&, __nv_fp8_e8m0);
template unordered use(cuda::atomic<unordered>&, cuda::std::atomic<unordered>&, unordered);

template <class T>
T& object();

void misuse()
{
#if defined(FP6)
  object<cuda::atomic_ref<__nv_fp6_e3m2, cuda::thread_scope_block>>().fetch_min({});
#elif defined(FP4_IN_THREAD)
  object<cuda::atomic<__nv_fp4_e2m1, cuda::thread_scope_thread>>().fetch_max({});
#elif defined(FP4_IN_DEVICE)
  object<cuda::atomic<__nv_fp4_e2m1, cuda::thread_scope_device>>().fetch_max({});
#elif defined(E8M0)
  object<cuda::std::atomic<__nv_fp8_e8m0>>().store_max({});
#elif defined(SWITCHED_OFF)
  object<cuda::atomic<__nv_bfloat16>>().fetch_max({});
#elif defined(SPAN_OF_INT)
  object<cuda::atomic_span<int>>().size();
#elif defined(UNORDERED)
  object<cuda::std::atomic<unordered>>().fetch_max({});
#endif
}
