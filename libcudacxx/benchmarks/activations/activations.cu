// The activations and the functions on packs of float, in a kernel that reads and writes two bytes a value. Each time
// is over that of the same kernel with no function.

#include <cuda/fp_pack>

#include "table.h"

namespace
{
namespace cs = cuda::std;
using cuda::bfloat16;
using cuda::float16;

constexpr std::size_t values = 1 << 28;
constexpr int lanes          = 8;
constexpr int packs          = 2; // of a thread
constexpr int threads        = 256;

template <class T>
using pack = cuda::fp_pack<T, lanes>;

template <class T, class Function>
__global__ void __launch_bounds__(threads) apply(pack<T>* out, const pack<T>* in, Function function)
{
  const std::size_t first = std::size_t{blockIdx.x} * threads * packs + threadIdx.x;
  pack<T> x[packs];
  for (int i = 0; i < packs; ++i)
  {
    x[i] = in[first + i * threads];
  }
#pragma unroll
  for (int i = 0; i < packs; ++i)
  {
    out[first + i * threads] = function(x[i]);
  }
}

// Nearly normal values with a deviation of 2, or their magnitudes. One in `period` is the outlier instead.
template <class T>
__global__ void fill(T* data, bool positive, unsigned period, float outlier)
{
  const std::size_t i  = std::size_t{blockIdx.x} * threads + threadIdx.x;
  const unsigned noise = bench::random(i);
  const float x        = (static_cast<float>(__vsadu4(noise, 0)) - 509.5F) / 74;
  data[i]              = T(period != 0 && bench::random(~i) % period == 0 ? outlier : positive ? fabsf(x) : x);
}

struct identity
{
  template <class T>
  __device__ pack<T> operator()(pack<T> x) const
  {
    return x;
  }
};

template <class Function>
struct in_float
{
  __device__ pack<bfloat16> operator()(pack<bfloat16> x) const
  {
    return cuda::fp_cast<bfloat16>(Function{}(cuda::fp_cast<float>(x)));
  }
};

__device__ float tanh_estimate(float x)
{
  asm("tanh.approx.f32 %0, %0;" : "+f"(x));
  return x;
}

// Abramowitz and Stegun's 7.1.26, with an absolute error of 1.5e-7.
__device__ float erf_estimate(float x)
{
  const float t = __fdividef(1, 1 + 0.3275911F * fabsf(x));
  const float p =
    t * (0.254829592F + t * (-0.284496736F + t * (1.421413741F + t * (-1.453152027F + t * 1.061405429F))));
  return copysignf(1 - p * __expf(-x * x), x);
}

__device__ float cubic(float x)
{
  return x * (0.7978846F + 0.0356774F * x * x);
}

// Each row is X(namespace, name, whether it needs x > 0, an outlier, the usual formula, one with the GPU's estimates).
// The outlier takes the function's rare path, if it has one.
// clang-format off
#define FUNCTIONS(X)                                                                                                    \
  X(cuda, sigmoid,   false, -100, 1 / (1 + expf(-x)),                 __fdividef(1, 1 + __expf(-x)))                    \
  X(cuda, silu,      false, -100, x / (1 + expf(-x)),                 __fdividef(x, 1 + __expf(-x)))                    \
  X(cuda, gelu,      false, -100, x / 2 * (1 + erff(x * 0.7071068F)), x / 2 * (1 + erf_estimate(x * 0.7071068F)))       \
  X(cuda, gelu_tanh, false, -100, x / 2 * (1 + tanhf(cubic(x))),      x / 2 * (1 + tanh_estimate(cubic(x))))            \
  X(cuda, softplus,  false, -100, x > 20 ? x : log1pf(expf(x)),       x > 20 ? x : __logf(1 + __expf(x)))               \
  X(cs,   exp,       false, 100,  expf(x),                            __expf(x))                                        \
  X(cs,   log,       true,  0,    logf(x),                            __logf(x))                                        \
  X(cs,   tanh,      false, 100,  tanhf(x),                           tanh_estimate(x))                                 \
  X(cs,   erf,       false, 100,  erff(x),                            erf_estimate(x))                                  \
  X(cs,   sin,       false, 1e7F, sinf(x),                            __sinf(x))                                        \
  X(cs,   sqrt,      true,  0,    sqrtf(x),                           x * rsqrtf(x))                                    \
  X(cuda, rsqrt,     true,  0,    1 / sqrtf(x),                       rsqrtf(x))
// clang-format on

#define DEFINE_LANEWISE(name, formula)                        \
  struct name                                                 \
  {                                                           \
    __device__ pack<float> operator()(pack<float> wide) const \
    {                                                         \
      return pack<float>([&](int i) {                         \
        const float x = wide[i];                              \
        return formula;                                       \
      });                                                     \
    }                                                         \
  };

#define DEFINE(home, name, positive, outlier, usual, estimate) \
  struct xfp_##name                                            \
  {                                                            \
    template <class T>                                         \
    __device__ pack<T> operator()(pack<T> x) const             \
    {                                                          \
      return home::name(x);                                    \
    }                                                          \
  };                                                           \
  DEFINE_LANEWISE(usual_##name, usual)                         \
  DEFINE_LANEWISE(estimated_##name, estimate)
FUNCTIONS(DEFINE)

struct arrays
{
  std::shared_ptr<short> in  = bench::device_array<short>(values);
  std::shared_ptr<short> out = bench::device_array<short>(values);

  template <class T>
  void prepare(bool positive, unsigned period = 0, float outlier = 0) const
  {
    fill<<<values / threads, threads>>>(reinterpret_cast<T*>(in.get()), positive, period, outlier);
  }

  template <class T, class Function>
  double microseconds() const
  {
    const auto launch = [&] {
      apply<<<values / (lanes * packs * threads), threads>>>(
        reinterpret_cast<pack<T>*>(out.get()), reinterpret_cast<const pack<T>*>(in.get()), Function{});
    };
    return bench::median_microseconds([] {}, launch);
  }

  template <class T, class Function>
  std::string over_copy() const
  {
    return bench::ratio(microseconds<T, Function>() / microseconds<T, identity>());
  }
};

template <class Xfp, class Usual, class Estimated>
bench::table::cells measure(const arrays& data, const std::string& name, bool positive, float outlier)
{
  bench::table::cells row{"`" + name + "`"};
  data.prepare<float16>(positive);
  row.push_back(data.over_copy<float16, Xfp>());
  data.prepare<bfloat16>(positive);
  row.push_back(data.over_copy<bfloat16, Xfp>());
  row.push_back(data.over_copy<bfloat16, in_float<Usual>>());
  row.push_back(data.over_copy<bfloat16, in_float<Estimated>>());
  row.push_back(data.over_copy<bfloat16, in_float<Xfp>>());
  for (const unsigned period : {1000, 2})
  {
    data.prepare<bfloat16>(positive, period, outlier);
    row.push_back(data.over_copy<bfloat16, in_float<Xfp>>());
  }
  return row;
}
} // namespace

int main()
{
  const arrays data;
  bench::table table(
    "activations", {"Function", "half", "bf16", "CUDA's float", "Estimates", "float", "0.1% outliers", "50% outliers"});
#define MEASURE(home, name, positive, outlier, usual, estimate) \
  table.add(measure<xfp_##name, usual_##name, estimated_##name>(data, #name, positive, outlier));
  FUNCTIONS(MEASURE)
  std::printf("# The copy takes %.0f microseconds.\n", data.microseconds<bfloat16, identity>());
  table.print();
}
