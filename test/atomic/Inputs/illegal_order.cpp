#include <cuda/std/atomic>

int main(int argc, char**)
{
  cuda::std::atomic<float> sum{0};
#if defined(CONSTANT)
  sum.store_add(1, cuda::memory_order_acquire);
#endif
  sum.store_add(1, argc > 1 ? cuda::memory_order_acquire : cuda::memory_order_release);
  return sum.load() == 1 ? 0 : 1;
}
