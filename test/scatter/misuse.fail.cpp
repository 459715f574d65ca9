// CASE: OTHER_FORMAT Convert it with cuda::fp_cast
// CASE: CONSTANT of const elements cannot modify them
// CASE: SWITCHED_OFF Support for this type is switched off, so cuda::atomic_span

#if defined(SWITCHED_OFF)
#  define CCCL_DISABLE_BF16_SUPPORT
#endif

#include <cuda/fp_pack>
// The other tests include <cuda/atomic> first.
#include <cuda/atomic>

void use(cuda::atomic_span<cuda::float16> span, [[maybe_unused]] cuda::fp_pack<__half, 2> pack)
{
#if defined(OTHER_FORMAT)
  span.store_add(0, cuda::fp_pack<float, 2>{});
#elif defined(CONSTANT)
  cuda::atomic_span<const cuda::float16>(span).store_max(0, pack);
#elif defined(SWITCHED_OFF)
  cuda::atomic_span<__nv_bfloat16>().size();
#else
  span.store_add(0, pack);
#endif
}
