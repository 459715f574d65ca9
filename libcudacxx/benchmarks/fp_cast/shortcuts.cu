// Each shortcut of the conversions, against the simpler route that would serve without it. The GPU reads bf16, so
// that memory hides less of the work.

#include <cuda/fp_pack>

#include <cuda_fp4.h>

#include <chrono>

#include "table.h"

namespace xfp = cuda::__xfp;

constexpr int lanes   = 8;
constexpr int threads = 256;

using floats = cuda::fp_pack<float, lanes>;
using stored = cuda::fp_pack<cuda::bfloat16, lanes>;

enum class route
{
  general, // __round
  scalars, // fp_cast, lane by lane
  pack, // fp_cast of the pack
};

template <route Route, class To, class Rounding>
__host__ __device__ cuda::fp_pack<To, lanes> convert(const floats& x, Rounding rounding)
{
  if constexpr (Route == route::pack)
  {
    return cuda::fp_cast<To>(x, rounding);
  }
  else
  {
    const auto drawn = xfp::__draw<lanes>(rounding);
    return cuda::fp_pack<To, lanes>([&](int i) {
      return Route == route::scalars
               ? cuda::fp_cast<To>(x[i], xfp::__of_lane(drawn, i))
               : xfp::__round<To>(xfp::__decompose(x[i]), xfp::__of_lane(drawn, i)); // the values are finite
    });
  }
}

// From -4 to 4, so that a quarter of the values are subnormal in fp4.
__host__ __device__ floats values(std::size_t i)
{
  return floats([&](int k) { return static_cast<float>(static_cast<int>(bench::random(lanes * i + k))) * 0x1p-29F; });
}

__global__ void fill(stored* input)
{
  const std::size_t i = blockIdx.x * std::size_t{threads} + threadIdx.x;
  input[i]            = cuda::fp_cast<cuda::bfloat16>(values(i));
}

template <route Route, class To, class Rounding>
__global__ void convert_all(cuda::fp_pack<To, lanes>* output, const stored* input, Rounding rounding)
{
  const std::size_t i = blockIdx.x * std::size_t{threads} + threadIdx.x;
  output[i] = convert<Route, To>(cuda::fp_cast<float>(stored::load(static_cast<const void*>(input + i))), rounding);
}

template <route Route, class To, class Rounding>
double on_gpu(Rounding rounding)
{
  constexpr std::size_t count = (1 << 28) / lanes;
  const auto input            = bench::device_array<stored>(count);
  const auto output           = bench::device_array<cuda::fp_pack<To, lanes>>(count);
  fill<<<count / threads, threads>>>(input.get());
  return bench::median_microseconds(
    [] {}, [&] { convert_all<Route, To><<<count / threads, threads>>>(output.get(), input.get(), rounding); });
}

template <route Route, class To, class Rounding>
double on_host(Rounding rounding)
{
  std::vector<floats> input((1 << 20) / lanes);
  std::vector<cuda::fp_pack<To, lanes>> output(input.size());
  for (std::size_t i = 0; i < input.size(); ++i)
  {
    input[i] = values(i);
  }
  std::vector<double> times(9);
  for (double& time : times)
  {
    auto* volatile target = output.data(); // so that every run stores
    const auto start      = std::chrono::steady_clock::now();
    std::transform(
      input.begin(), input.end(), target, [&](const floats& x) { return convert<Route, To>(x, rounding); });
    time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
  }
  return *std::min_element(times.begin(), times.end());
}

int main()
{
  using fp4             = __nv_fp4_e2m1;
  using e4m3            = cuda::float8_e4m3;
  constexpr auto even   = cuda::fp_round::nearest_even;
  constexpr auto seeded = cuda::fp_round::seeded{1, 0};

  bench::table table("shortcuts", {"Shortcut", "Without, µs", "With, over that"});
  const auto add = [&](const char* name, double without, double with) {
    table.add({name, bench::microseconds(without), bench::ratio(with / without)});
  };
  add("Host, to bf16: shifting the fields",
      on_host<route::general, cuda::bfloat16>(even),
      on_host<route::scalars, cuda::bfloat16>(even));
  const double by_lanes = on_host<route::scalars, e4m3>(even);
  add("Host, to e4m3: shifting the fields", on_host<route::general, e4m3>(even), by_lanes);
  add("Host, to e4m3: a pack without branches", by_lanes, on_host<route::pack, e4m3>(even));

  const double fp4_by_lanes = on_gpu<route::scalars, fp4>(even);
  add("GPU, to fp4: scalars without branches", on_gpu<route::general, fp4>(even), fp4_by_lanes);
  add("GPU, to fp4: a pack in words", fp4_by_lanes, on_gpu<route::pack, fp4>(even));
  const double seeded_by_lanes = on_gpu<route::scalars, e4m3>(seeded);
  add("GPU, to e4m3, seeded: scalars without branches", on_gpu<route::general, e4m3>(seeded), seeded_by_lanes);
  add("GPU, to e4m3, seeded: a pack in words", seeded_by_lanes, on_gpu<route::pack, e4m3>(seeded));
  add("GPU, to fp4, seeded: a pack in words", on_gpu<route::scalars, fp4>(seeded), on_gpu<route::pack, fp4>(seeded));
  table.print();
}
