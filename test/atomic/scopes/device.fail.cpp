// REQUIRES: fp6
// CASE: NO_ARITHMETIC not available for the fp6, fp4 and e8m0 types
// CASE: CONSTANT (no member|has no member).*fetch_min

#include "misuse.h"

constexpr auto scope = cuda::thread_scope_device;

template void use(cuda::atomic<owned_type, scope>&, cuda::atomic_ref<referenced_type, scope>);
