// fetch_min, fetch_max and store_add at system scope.

#include "min_max.h"

// It is the default scope.
static_assert(scope_of<cuda::std::atomic<__half>>::value == cuda::thread_scope_system);
static_assert(scope_of<cuda::std::atomic_ref<float>>::value == cuda::thread_scope_system);
static_assert(scope_of<cuda::atomic<double>>::value == cuda::thread_scope_system);
static_assert(scope_of<cuda::atomic_span<__half>::reference>::value == cuda::thread_scope_system);

int main()
{
  check_scope<cuda::thread_scope_system>();
}
