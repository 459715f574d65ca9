// Correct, unless its argument names a fault to commit.

#include <cuda/std/atomic>

#include <cstring>

int main(int argc, char** argv)
{
  const auto commits = [&](const char* fault) { return argc > 1 && std::strcmp(argv[1], fault) == 0; };

  alignas(float) char bytes[2 * sizeof(float)] = {};
  const cuda::std::atomic_ref<float> sum(*reinterpret_cast<float*>(bytes + (commits("misaligned") ? 2 : 0)));
#if defined(CONSTANT)
  sum.store_add(1, cuda::memory_order_acquire);
#endif
  sum.store_add(1, commits("acquire") ? cuda::memory_order_acquire : cuda::memory_order_release);
  return sum.load() == 1 ? 0 : 1;
}
