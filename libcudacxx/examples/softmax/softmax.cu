// One softmax for float and every portable type, with no overload or special case for any of them.

#include <cuda/floating_point>
#include <cuda/std/cmath>
#include <cuda/std/limits>

#include <cmath>

#include "example.h"

constexpr int rows    = 64;
constexpr int columns = 100;

// The lanes of a warp share a row. On the host, one lane has it all.
template <class T, class Combine>
__host__ __device__ T across_lanes(T x, [[maybe_unused]] Combine combine)
{
  NV_IF_TARGET(NV_IS_DEVICE,
               (for (int step = 16; step > 0; step /= 2) { x = combine(x, __shfl_xor_sync(~0U, x, step)); }))
  return x;
}

template <class T>
__host__ __device__ void softmax_row(const T* input, T* output, int lane, int lanes)
{
  const auto larger = [](T a, T b) { return a < b ? b : a; };
  T peak            = cuda::std::numeric_limits<T>::lowest();
  for (int i = lane; i < columns; i += lanes)
  {
    peak = larger(peak, input[i]);
  }
  peak = across_lanes(peak, larger);

  // T widens to float by itself, and `T - float` is float. Only the way back needs a cast.
  const float shift = peak;
  float sum         = 0;
  for (int i = lane; i < columns; i += lanes)
  {
    sum += cuda::std::exp(input[i] - shift);
  }
  sum = across_lanes(sum, [](float a, float b) { return a + b; });

  for (int i = lane; i < columns; i += lanes)
  {
    output[i] = T(cuda::std::exp(input[i] - shift) / sum);
  }
}

template <class T>
__global__ void softmax(const T* input, T* output)
{
  softmax_row(input + blockIdx.x * columns, output + blockIdx.x * columns, threadIdx.x, blockDim.x);
}

// Each output is within half a unit of T, and a little for float's own error, of the answer in double.
template <class T>
void check(const T* input, const T* output)
{
  using limits = cuda::std::numeric_limits<T>;
  for (int row = 0; row < rows * columns; row += columns)
  {
    double sum = 0;
    for (int i = row; i < row + columns; ++i)
    {
      sum += std::exp(double{input[i]});
    }
    for (int i = row; i < row + columns; ++i)
    {
      const double exact     = std::exp(double{input[i]}) / sum;
      const double tolerance = exact * (limits::epsilon() * 0.5 + 1e-5) + limits::denorm_min() * 0.5;
      example::require(std::abs(output[i] - exact) <= tolerance, "the softmax is wrong");
    }
  }
}

template <class T>
void demonstrate(const char* name)
{
  const auto input  = example::shared_array<T>(rows * columns);
  const auto output = example::shared_array<T>(rows * columns);
  for (int i = 0; i < rows * columns; ++i)
  {
    input[i] = T(20 * std::sin(i * 0.37 * i)); // exp(20) would overflow all but bfloat16
  }

  if (example::has_gpu())
  {
    softmax<<<rows, 32>>>(input.get(), output.get());
    example::wait_for_gpu();
  }
  else
  {
    for (int row = 0; row < rows * columns; row += columns)
    {
      softmax_row(&input[row], &output[row], 0, 1);
    }
  }
  check(input.get(), output.get());
  std::printf("softmax in %s: correct\n", name);
}

int main()
{
  demonstrate<float>("float");
  demonstrate<cuda::float16>("float16");
  demonstrate<cuda::bfloat16>("bfloat16");
  demonstrate<cuda::float8_e4m3>("float8_e4m3");
  demonstrate<cuda::float8_e5m2>("float8_e5m2");
  if (!example::has_gpu())
  {
    std::puts("No GPU: the device half did not run.");
  }
}
