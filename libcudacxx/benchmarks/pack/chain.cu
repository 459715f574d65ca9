// Chains of operations on 16 bytes a thread: cuda::fp_pack beside the toolkit's pairs, and beside xfp's scalars.

#include <cuda/fp_pack>

#include "table.h"

namespace
{
namespace cs = cuda::std;

constexpr std::size_t bytes = std::size_t{1} << 27;
constexpr int block         = 256;

struct fused
{
  template <class T>
  __device__ T operator()(T x, T a, T b) const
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
  template <class T>
  __device__ T operator()(T x, T a, T b) const
  {
    return x * a + b;
  }
};

// The negation keeps the values finite.
struct exponential
{
  template <class T>
  __device__ T operator()(T x, T, T) const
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

// Unit is a scalar, a pair or a pack.
template <class Step, int Length, class Unit>
__global__ void chain(packet<Unit>* output, const packet<Unit>* input, Unit a, Unit b)
{
  const std::size_t i = blockIdx.x * std::size_t{block} + threadIdx.x;
  const uint4 loaded  = reinterpret_cast<const uint4*>(input)[i];
  packet<Unit> x;
  memcpy(static_cast<void*>(&x), &loaded, sizeof(x));
#pragma unroll
  for (int step = 0; step < Length; ++step)
  {
#pragma unroll
    for (Unit& unit : x.units)
    {
      unit = Step{}(unit, a, b);
    }
  }
  uint4 stored;
  memcpy(&stored, &x, sizeof(x));
  reinterpret_cast<uint4*>(output)[i] = stored;
}

template <class T>
__global__ void fill(T* data)
{
  const std::size_t i = blockIdx.x * std::size_t{block} + threadIdx.x;
  data[i]             = T(static_cast<int>(bench::random(i)) * 0x1p-29F);
}

// Pair is void where the toolkit has no arithmetic.
template <class Step, int Length, class T, class Pair = void>
bench::table::cells compare(const char* name, void* output, void* input)
{
  fill<<<bytes / sizeof(T) / block, block>>>(static_cast<T*>(input));
  const auto time = [&](auto a, auto b) {
    using Unit        = decltype(a);
    const auto launch = [&] {
      chain<Step, Length>
        <<<bytes / 16 / block, block>>>(static_cast<packet<Unit>*>(output), static_cast<packet<Unit>*>(input), a, b);
    };
    return bench::median_microseconds([] {}, launch, 21);
  };
  using pack = cuda::fp_pack<T, 16 / sizeof(T)>;
  const T a(0.875F);
  const T b(0.25F);
  const double packed  = time(pack(a), pack(b));
  const double scalars = time(a, b);
  bench::table::cells row{name, bench::microseconds(packed), bench::ratio(packed / scalars), ""};
  if constexpr (!cs::is_void_v<Pair>)
  {
    row.back() = bench::ratio(packed / time(Pair(cuda::fp_pack<T, 2>(a)), Pair(cuda::fp_pack<T, 2>(b))));
  }
  return row;
}
} // namespace

int main()
{
  const auto memory  = bench::device_array<char>(2 * bytes);
  void* const input  = memory.get();
  void* const output = memory.get() + bytes;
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
