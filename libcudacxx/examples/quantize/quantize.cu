// fp8 quantization with a per-tensor scale: find the largest magnitude, then scale it to the format's largest value.

#include <cuda/atomic>
#include <cuda/floating_point>
#include <cuda/std/cmath>
#include <cuda/std/limits>

#include <cmath>

#include "example.h"

constexpr int size  = 1 << 16;
constexpr int block = 256;

template <class T>
__host__ __device__ void update_amax(T& amax, T x)
{
  cuda::atomic_ref<T, cuda::thread_scope_device>(amax).fetch_max(abs(x), cuda::memory_order_relaxed);
}

// A divisor, since its reciprocal would overflow for a tiny tensor.
template <class Fp8, class T>
__host__ __device__ float scale_for(T amax)
{
  return amax == 0 ? 1 : float{amax} / cuda::std::numeric_limits<Fp8>::max();
}

// `saturate` keeps a quotient that rounds just past the largest value from becoming e5m2's infinity.
template <class Fp8, class T>
__host__ __device__ Fp8 quantize(T x, T amax)
{
  return cuda::fp_cast<Fp8, cuda::fp_overflow::saturate>(x / scale_for<Fp8>(amax));
}

template <class T>
__global__ void amax_kernel(const T* input, T* amax)
{
  update_amax(*amax, input[blockIdx.x * block + threadIdx.x]);
}

template <class Fp8, class T>
__global__ void quantize_kernel(const T* input, const T* amax, Fp8* output)
{
  const unsigned i = blockIdx.x * block + threadIdx.x;
  output[i]        = quantize<Fp8>(input[i], *amax);
}

template <class Fp8, class T>
void demonstrate(const char* name)
{
  using limits      = cuda::std::numeric_limits<Fp8>;
  const auto input  = example::shared_array<T>(size);
  const auto output = example::shared_array<Fp8>(size);
  const auto amax   = example::shared_array<T>(2); // a 16-bit atomic needs its whole 32-bit word allocated
  for (int i = 0; i < size; ++i)
  {
    input[i] = T(3 * std::sin(i * 0.37 * i));
  }
  input[1234] = -40; // an outlier
  amax[0]     = 0;

  if (example::has_gpu())
  {
    amax_kernel<<<size / block, block>>>(input.get(), amax.get());
    quantize_kernel<<<size / block, block>>>(input.get(), amax.get(), output.get());
    example::wait_for_gpu();
  }
  else
  {
    for (int i = 0; i < size; ++i)
    {
      update_amax(amax[0], input[i]);
    }
    for (int i = 0; i < size; ++i)
    {
      output[i] = quantize<Fp8>(input[i], amax[0]);
    }
  }

  example::require(amax[0] == 40 && output[1234] == limits::lowest(), "the outlier does not set the scale");
  for (int i = 0; i < size; ++i)
  {
    const double exact     = input[i] * (limits::max() / 40.0);
    const double tolerance = std::abs(exact) * (limits::epsilon() * 0.5 + 1e-6) + limits::denorm_min() * 0.5;
    example::require(std::abs(output[i] - exact) <= tolerance, "a quantized value is wrong");
  }
  std::printf("%s: scale %g, all values within half a unit\n", name, scale_for<Fp8>(amax[0]));
}

int main()
{
  demonstrate<cuda::float8_e4m3, cuda::bfloat16>("bfloat16 to e4m3");
  demonstrate<cuda::float8_e5m2, cuda::float16>("float16 to e5m2");
  if (!example::has_gpu())
  {
    std::puts("No GPU: the device half did not run.");
  }
}
