// One softmax for float and every portable type, with no overload or special case for any of them.

#include <cuda/fp_pack>
#include <cuda/fp_reduce>
#include <cuda/std/limits>

#include <cooperative_groups.h>

#include <cmath>

#include "example.h"

constexpr int rows    = 64;
constexpr int columns = 100;

// A group of threads shares a row. With no group the caller has it all, and gets the same bits.
template <class T, class... Group>
__host__ __device__ void softmax_row(const T* input, T* output, int rank, int threads, const Group&... group)
{
  const cuda::std::span row(input, columns);

  // T widens to float by itself. Only the way back needs a cast.
  const float peak = cuda::reduce_max(group..., row);
  const auto power = [=](auto lanes) { return cuda::std::exp(lanes - peak); };
  const float sum  = cuda::reduce_add(group..., cuda::transform_terms(row, power));
  for (int i = rank; i < columns; i += threads)
  {
    output[i] = T(power(cuda::fp_pack<float, 1>(input[i]))[0] / sum);
  }
}

template <class T>
__global__ void softmax(const T* input, T* output)
{
  const auto block = cooperative_groups::this_thread_block();
  softmax_row(input + blockIdx.x * columns, output + blockIdx.x * columns, threadIdx.x, blockDim.x, block);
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
