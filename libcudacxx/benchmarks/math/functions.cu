// The kernels. This file is compiled twice: with xfp, and with STOCK_BUILD and stock libcu++.

#include <cuda/std/bit>
#include <cuda/std/cmath>
#include <cuda/std/type_traits>

#include "functions.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace
{
namespace cs = cuda::std;

constexpr int lanes      = 8; // 16 bytes a thread
constexpr int block_size = 256;

template <class T>
struct alignas(16) packet
{
  T lane[lanes];
};

template <class T>
__device__ unsigned short bits(T x)
{
  if constexpr (cs::is_integral_v<T>)
  {
    return x;
  }
  else
  {
    return cs::bit_cast<unsigned short>(x);
  }
}

template <class T, class Function, int Operands, int Calls>
__global__ void kernel(arrays data)
{
  const unsigned i = blockIdx.x * block_size + threadIdx.x;
  packet<T> in[3]{};
  for (int operand = 0; operand < Operands; ++operand)
  {
    in[operand] = cs::bit_cast<packet<T>>(static_cast<const uint4*>(data.operands[operand])[i]);
  }
  packet<unsigned short> out{};
#pragma unroll 1
  for (int call = 0; call < Calls; ++call)
  {
#pragma unroll
    for (int j = 0; j < lanes; ++j)
    {
      // The last result changes only the low bits of the operand, which so stays in its range.
      const auto x = cs::bit_cast<T>(static_cast<unsigned short>(bits(in[0].lane[j]) ^ (out.lane[j] & 3)));
      int extra    = 0;
      T whole      = cs::bit_cast<T>(static_cast<unsigned short>(0));
      out.lane[j]  = bits(Function{}(x, in[1].lane[j], in[2].lane[j], &extra, &whole));
      out.lane[j] ^= extra ^ bits(whole);
    }
  }
  static_cast<uint4*>(data.results)[i] = cs::bit_cast<uint4>(out);
}

template <class T, class Function, int Operands, int Calls>
void launch(const arrays& data)
{
  kernel<T, Function, Operands, Calls><<<data.size / lanes / block_size, block_size>>>(data);
}

template <class T, class Function, class = void>
constexpr bool exists = false;

template <class T, class Function>
constexpr bool exists<T, Function, decltype(void(Function{}(T{}, T{}, T{}, nullptr, static_cast<T*>(nullptr))))> = true;

template <class T, class Function, int Operands>
kernels kernels_of()
{
  if constexpr (exists<T, Function>)
  {
    return {launch<T, Function, Operands, 1>, launch<T, Function, Operands, chain_length>};
  }
  else
  {
    return {};
  }
}

#if defined(STOCK_BUILD)
// What a user of stock would write.
__device__ __half reciprocal_root(__half x)
{
  return hrsqrt(x);
}

__device__ __nv_bfloat16 reciprocal_root(__nv_bfloat16 x)
{
  return hrsqrt(x);
}

// Stock lacks C23's functions, so its user computes them in float.
#  define EITHER(with_xfp, with_stock) decltype(x)(with_stock)
#else
template <class T>
__device__ T reciprocal_root(T x)
{
  return cuda::rsqrt(x);
}

#  define EITHER(with_xfp, with_stock) with_xfp
#endif

// Each row is X(name, group, operands, low, high, expression).
// clang-format off
#define UNARY(X, f, kind, low, high) X(f, kind, 1, low, high, cs::f(x))
#define BINARY(X, f, kind, low, high) X(f, kind, 2, low, high, cs::f(x, y))
#define C23(X, f, low, high, in_float) X(f, extension, 1, low, high, EITHER(cuda::f(x), in_float))
#define FUNCTIONS(X)                                         \
  X(copy1, copy, 1, -8, 8, x)                                \
  X(copy2, copy, 2, -8, 8, bits(x) ^ bits(y))                \
  X(copy3, copy, 3, -8, 8, bits(x) ^ bits(y) ^ bits(z))      \
  UNARY(X, exp, transcendental, -8, 8)                       \
  UNARY(X, exp2, transcendental, -8, 8)                      \
  UNARY(X, expm1, transcendental, -8, 8)                     \
  UNARY(X, log, transcendental, 0, 100)                      \
  UNARY(X, log2, transcendental, 0, 100)                     \
  UNARY(X, log10, transcendental, 0, 100)                    \
  UNARY(X, log1p, transcendental, -1, 8)                     \
  UNARY(X, sqrt, transcendental, 0, 100)                     \
  X(rsqrt, transcendental, 1, 0, 100, reciprocal_root(x))    \
  UNARY(X, cbrt, transcendental, -100, 100)                  \
  UNARY(X, sin, transcendental, -8, 8)                       \
  UNARY(X, cos, transcendental, -8, 8)                       \
  UNARY(X, tan, transcendental, -8, 8)                       \
  UNARY(X, asin, transcendental, -1, 1)                      \
  UNARY(X, acos, transcendental, -1, 1)                      \
  UNARY(X, atan, transcendental, -8, 8)                      \
  UNARY(X, sinh, transcendental, -8, 8)                      \
  UNARY(X, cosh, transcendental, -8, 8)                      \
  UNARY(X, tanh, transcendental, -4, 4)                      \
  UNARY(X, asinh, transcendental, -8, 8)                     \
  UNARY(X, acosh, transcendental, 1, 16)                     \
  UNARY(X, atanh, transcendental, -1, 1)                     \
  UNARY(X, erf, transcendental, -4, 4)                       \
  UNARY(X, erfc, transcendental, -4, 4)                      \
  UNARY(X, tgamma, transcendental, -8, 8)                    \
  UNARY(X, lgamma, transcendental, -8, 8)                    \
  BINARY(X, pow, transcendental, 0, 8)                       \
  BINARY(X, atan2, transcendental, -4, 4)                    \
  BINARY(X, hypot, transcendental, -4, 4)                    \
  C23(X, sinpi, -8, 8, sinpif(x))                            \
  C23(X, cospi, -8, 8, cospif(x))                            \
  C23(X, tanpi, -8, 8, sinpif(x) / cospif(x))                \
  C23(X, asinpi, -1, 1, asinf(x) * float{M_1_PI})            \
  C23(X, acospi, -1, 1, acosf(x) * float{M_1_PI})            \
  C23(X, atanpi, -8, 8, atanf(x) * float{M_1_PI})            \
  C23(X, exp10, -4, 4, exp10f(x))                            \
  C23(X, exp2m1, -8, 8, expm1f(float{M_LN2} * float{x}))     \
  C23(X, exp10m1, -4, 4, expm1f(float{M_LN10} * float{x}))   \
  C23(X, log2p1, -1, 8, log1pf(x) * float{M_LOG2E})          \
  C23(X, log10p1, -1, 8, log1pf(x) * float{M_LOG10E})        \
  X(atan2pi, extension, 2, -4, 4, EITHER(cuda::atan2pi(x, y), atan2f(x, y) * float{M_1_PI})) \
  X(hypot3, other, 3, -4, 4, cs::hypot(x, y, z))             \
  UNARY(X, floor, other, -100, 100)                          \
  UNARY(X, ceil, other, -100, 100)                           \
  UNARY(X, trunc, other, -100, 100)                          \
  UNARY(X, round, other, -100, 100)                          \
  UNARY(X, rint, other, -100, 100)                           \
  UNARY(X, lrint, other, -100, 100)                          \
  UNARY(X, lround, other, -100, 100)                         \
  UNARY(X, ilogb, other, -100, 100)                          \
  UNARY(X, logb, other, -100, 100)                           \
  UNARY(X, fabs, other, -100, 100)                           \
  UNARY(X, fpclassify, other, -100, 100)                     \
  X(frexp, other, 1, -100, 100, cs::frexp(x, extra))         \
  X(modf, other, 1, -100, 100, cs::modf(x, whole))           \
  X(ldexp, other, 2, -100, 100, cs::ldexp(x, bits(y) % 16 - 8)) \
  BINARY(X, fmod, other, -100, 100)                          \
  BINARY(X, remainder, other, -100, 100)                     \
  X(remquo, other, 2, -100, 100, cs::remquo(x, y, extra))    \
  BINARY(X, nextafter, other, -4, 4)                         \
  BINARY(X, copysign, other, -4, 4)                          \
  BINARY(X, fdim, other, -4, 4)                              \
  BINARY(X, fmax, other, -4, 4)                              \
  BINARY(X, isless, other, -4, 4)                            \
  X(fma, other, 3, -4, 4, cs::fma(x, y, z))                  \
  X(lerp, other, 3, -4, 4, cs::lerp(x, y, z))
// clang-format on

#define DEFINE(name, kind, operands, low, high, ...)                                                                 \
  struct name##_call                                                                                                 \
  {                                                                                                                  \
    template <class T>                                                                                               \
    __device__ auto operator()(                                                                                      \
      T x, [[maybe_unused]] T y, [[maybe_unused]] T z, [[maybe_unused]] int* extra, [[maybe_unused]] T* whole) const \
      -> decltype(__VA_ARGS__)                                                                                       \
    {                                                                                                                \
      return __VA_ARGS__;                                                                                            \
    }                                                                                                                \
  };
FUNCTIONS(DEFINE)
} // namespace

#if defined(STOCK_BUILD)
std::vector<function> stock_functions()
#else
std::vector<function> xfp_functions()
#endif
{
#define ROW(name, kind, operands, low, high, ...) \
  {#name,                                         \
   group::kind,                                   \
   operands,                                      \
   low,                                           \
   high,                                          \
   kernels_of<__half, name##_call, operands>(),   \
   kernels_of<__nv_bfloat16, name##_call, operands>()},
  return {FUNCTIONS(ROW)};
}
