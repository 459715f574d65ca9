// Compiles only with the overlay in front, and names none of its headers.

#include <cuda/std/limits>
#include <cuda/std/type_traits>

struct __half;
static_assert(cuda::std::is_floating_point_v<__half>);

#if defined(EXPECTED_BASE)
static_assert(CCCL_VERSION / 1000 == EXPECTED_BASE);
#endif
