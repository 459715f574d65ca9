// Chains of operations on 16 bytes a thread: cuda::fp_pack beside the toolkit's pairs, and beside xfp's scalars.

#include <cuda/fp_pack>

#include "table.h"

namespace
{
namespace cs = cuda::std;

constexpr std::size_t bytes = std::size_t{1} << 27;
constexpr int block         = 256;

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
// The toolkit has none for these GPUs.
__device__ __nv_bfloat162 __hfma2(__nv_bfloat162 x, __nv_bfloat162 a, __nv_bfloat162 b)
{
  return __floats2bfloat162_rn(fmaf(x.x, a.x, b.x), fmaf(x.y, a.y, b.y));
}
#endif

struct fused
{
  template <class T, class Operand>
  __device__ T operator()(const T& x, const Operand& a, const Operand& b) const
  {
    if constexpr (cs::is_same_v<T, __half2> || cs::is_same_v<T, __nv_bfloat162>)
    {
      return __hfma2(x, a, b);
    }
    else
    {
      return cs::fma(x, a, b);
    }
  }
};

// The toolkit's operators are contracted to one fma. xfp's round twice, as written.
struct operators
{
  template <class T, class Operand>
  __device__ T operator()(const T& x, const Operand& a, const Operand& b) const
  {
    return x * a + b;
  }
};

// The negation keeps the values finite.
struct exponential
{
  template <class T, class Operand>
  __device__ T operator()(const T& x, const Operand&, const Operand&) const
  {
    if constexpr (cs::is_same_v<T, __half2> || cs::is_same_v<T, __nv_bfloat162>)
    {
      return h2exp(-x);
    }
    else
    {
      return cs::exp(-x);
    }
  }
};

template <class Unit>
struct alignas(16) packet
{
  Unit units[16 / sizeof(Unit)];
};

template <class T>
struct operands
{
  T a;
  T b;
};

// Unit is a scalar, a pair or a pack. A pack's a and b are scalars. The toolkit's come as pairs, which is its fastest
// way.
template <class Step, int Length, class Unit, class Operand>
__global__ void chain(uint4* output,
                      const uint4* input,
                      operands<Operand> given) // NOLINT(performance-unnecessary-value-param): a kernel's argument
{
  const std::size_t i = blockIdx.x * std::size_t{block} + threadIdx.x;
  const uint4 loaded  = input[i];
  packet<Unit> x;
  memcpy(static_cast<void*>(&x), &loaded, sizeof(x));
#pragma unroll
  for (int step = 0; step < Length; ++step)
  {
#pragma unroll
    for (Unit& unit : x.units)
    {
      unit = Step{}(unit, given.a, given.b);
    }
  }
  uint4 stored;
  memcpy(&stored, static_cast<const void*>(&x), sizeof(x));
  output[i] = stored;
}

template <class T>
__global__ void fill(T* data)
{
  const std::size_t i = blockIdx.x * std::size_t{block} + threadIdx.x;
  data[i]             = T(static_cast<int>(bench::random(i)) * 0x1p-29F);
}

template <class Step, int Length, class Unit, class Operand>
double measure(uint4* output, const uint4* input, const operands<Operand>& given)
{
  const auto launch = [&] { chain<Step, Length, Unit><<<bytes / 16 / block, block>>>(output, input, given); };
  return bench::median_microseconds([] {}, launch, 21);
}

// Pair is void where the toolkit has no arithmetic.
template <class Step, int Length, class T, class Pair = void>
bench::table::cells compare(const char* name, uint4* output, uint4* input)
{
  fill<<<bytes / sizeof(T) / block, block>>>(reinterpret_cast<T*>(input));
  const operands<T> given{T(0.875F), T(0.25F)};
  const double packed  = measure<Step, Length, cuda::fp_pack<T, 16 / sizeof(T)>>(output, input, given);
  const double scalars = measure<Step, Length, T>(output, input, given);
  bench::table::cells row{name, bench::microseconds(packed), bench::ratio(packed / scalars), ""};
  if constexpr (!cs::is_void_v<Pair>)
  {
    const operands<Pair> pairs{cuda::fp_pack<T, 2>(given.a), cuda::fp_pack<T, 2>(given.b)};
    row.back() = bench::ratio(packed / measure<Step, Length, Pair>(output, input, pairs));
  }
  return row;
}
} // namespace

int main()
{
  const auto memory   = bench::device_array<uint4>(2 * bytes / 16);
  uint4* const input  = memory.get();
  uint4* const output = memory.get() + bytes / 16;
  bench::table table("pack-chain", {"Chain", "Pack, microseconds", "Over xfp's scalars", "Over the toolkit's pairs"});
  table.add(compare<fused, 64, cuda::float16, __half2>("half, 64 `fma`", output, input));
  table.add(compare<fused, 64, cuda::bfloat16, __nv_bfloat162>("bf16, 64 `fma`", output, input));
  table.add(compare<operators, 64, cuda::float16, __half2>("half, 64 `x * a + b`", output, input));
  table.add(compare<exponential, 8, cuda::float16, __half2>("half, 8 `exp`", output, input));
  table.add(compare<exponential, 8, cuda::bfloat16, __nv_bfloat162>("bf16, 8 `exp`", output, input));
  table.add(compare<fused, 8, cuda::float8_e4m3>("e4m3, 8 `fma`", output, input));
  table.add(compare<fused, 8, cuda::float8_e5m2>("e5m2, 8 `fma`", output, input));
  table.add(compare<operators, 8, cuda::float8_e4m3>("e4m3, 8 `x * a + b`", output, input));
  table.print();
}
