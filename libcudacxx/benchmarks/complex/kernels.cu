// Built twice: with the overlay, and with stock libcu++ alone.

#include <cuda/std/complex>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "bench.h"
#include "timings.h"

namespace
{
using cuda::std::complex;

constexpr unsigned elements = 1U << 27;
constexpr unsigned block    = 256;
constexpr unsigned repeats  = 64;

template <class T, int Size>
struct alignas(Size * sizeof(T)) pack
{
  T items[Size];
};

// Each part is uniform in [-4, 4).
template <class T>
__global__ void fill(complex<T>* data)
{
  const unsigned i = blockIdx.x * block + threadIdx.x;
  data[i]          = complex<float>(bench::random(2ULL * i) * 0x1p-29F - 4, bench::random(2ULL * i + 1) * 0x1p-29F - 4);
}

template <class Operation, int Size, class Z, class Result>
__global__ void elementwise(const Z* first, const Z* second, Result* results)
{
  const unsigned i = blockIdx.x * block + threadIdx.x;
  using word       = cuda::std::conditional_t<Size == 1, unsigned, uint4>; // stock's type is not copied as a vector
  const word raw[] = {reinterpret_cast<const word*>(first)[i], reinterpret_cast<const word*>(second)[i]};
  pack<Z, Size> operands[2];
  memcpy(static_cast<void*>(operands), raw, sizeof(raw));

  pack<Result, Size> result;
  for (int k = 0; k < Size; ++k)
  {
    result.items[k] = Operation{}(operands[0].items[k], operands[1].items[k]);
  }
  pack<unsigned short, sizeof(result) / 2> bits;
  memcpy(&bits, &result, sizeof(result));
  reinterpret_cast<decltype(bits)*>(results)[i] = bits;
}

// Varies the low mantissa bits of both operands, so that nothing is loop-invariant.
template <class Operation, class Z>
__global__ void in_registers(const Z* first, const Z* second, unsigned* digests)
{
  const unsigned i = blockIdx.x * block + threadIdx.x;
  const unsigned a = reinterpret_cast<const unsigned*>(first)[i];
  const unsigned b = reinterpret_cast<const unsigned*>(second)[i];
  unsigned digest  = 0;
#pragma unroll 4
  for (unsigned k = 0; k < repeats; ++k)
  {
    const unsigned raw[] = {a ^ k * 0x10001, b ^ k * 0x10001};
    Z operands[2];
    memcpy(static_cast<void*>(operands), raw, sizeof(raw));
    const auto result = Operation{}(operands[0], operands[1]);
    unsigned bits     = 0;
    memcpy(&bits, &result, sizeof(result));
    digest += bits;
  }
  digests[i] = digest;
}

#define OPERATION(name, expression)                                           \
  struct name##_operation                                                     \
  {                                                                           \
    static constexpr const char* label = #name;                               \
                                                                              \
    template <class Z>                                                        \
    __device__ auto operator()(const Z& z, [[maybe_unused]] const Z& w) const \
    {                                                                         \
      return expression;                                                      \
    }                                                                         \
  };
OPERATION(add, z + w)
OPERATION(multiply, (z * w))
OPERATION(divide, z / w)
OPERATION(abs, abs(z))
OPERATION(exp, exp(z))
OPERATION(sqrt, sqrt(z))
OPERATION(log, log(z))

template <class Operation, class Z>
timing time_operation(const char* type, const Z* first, const Z* second, void* output)
{
  auto* results   = static_cast<cuda::std::invoke_result_t<Operation, Z, Z>*>(output);
  auto* digests   = static_cast<unsigned*>(output);
  const auto time = [](auto launch) { return bench::median_microseconds([] {}, launch, 21); };
  return {type,
          Operation::label,
          time([=] { elementwise<Operation, 4><<<elements / 4 / block, block>>>(first, second, results); }),
          time([=] { elementwise<Operation, 1><<<elements / block, block>>>(first, second, results); }),
          time([=] { in_registers<Operation><<<elements / repeats / block, block>>>(first, second, digests); })};
}

template <class T, class... Operations>
void time_type(const char* type, std::vector<timing>& timings)
{
  const auto input  = bench::device_array<complex<T>>(2ULL * elements);
  const auto output = bench::device_array<complex<T>>(elements);
  fill<<<2 * elements / block, block>>>(input.get());
  (timings.push_back(time_operation<Operations>(type, input.get(), input.get() + elements, output.get())), ...);
}

template <class... Operations>
std::vector<timing> time_types()
{
  std::vector<timing> timings;
  time_type<__half, Operations...>("half", timings);
  time_type<__nv_bfloat16, Operations...>("bf16", timings);
  return timings;
}
} // namespace

#if defined(STOCK_BUILD)
std::vector<timing> time_stock()
#else
std::vector<timing> time_xfp()
#endif
{
  return time_types<add_operation,
                    multiply_operation,
                    divide_operation,
                    abs_operation,
                    exp_operation,
                    sqrt_operation,
                    log_operation>();
}
