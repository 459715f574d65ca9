// Adds a pack of 4 to a span. The arguments are the span's size, the index, and the order's number.

#include <cuda/atomic>
#include <cuda/fp_pack>

#include <cstdlib>

int main(int, char** arguments)
{
  const auto number = [&](int i) { return std::strtol(arguments[i], nullptr, 10); };
  float array[16]{};
  cuda::atomic_span{array, number(1)}.store_add(number(2), cuda::fp_pack<float, 4>(1), cuda::memory_order(number(3)));
}
