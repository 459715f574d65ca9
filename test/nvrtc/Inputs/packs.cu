// For packs.test: one use of each kind of operation that test/pack/instructions.ptx.cu lacks.

#include <cuda/fp_pack>

extern "C" __global__ void kernel(cuda::float8_e5m2* data, float2* floats, int count)
{
  namespace cs = cuda::std;
  using pack   = cuda::fp_pack<cuda::float8_e5m2, 2>;

  pack x = __shfl_xor_sync(~0U, pack::load(data, count, 1, cuda::fp_cache::streaming), 1);
  cs::array<int, 2> exponents{};
  x = cs::fma(x, cs::fmax(x, 1), cs::frexp(x / 3, &exponents));
  x = cs::ldexp(cs::sin(x), exponents) + cs::copysign(cs::sqrt(x), -x);
  x.store(data, (x < 1)[0] ? count : cuda::fp_cast<int>(x)[1]);
  x = cuda::cat(cuda::chunk<1>(cuda::select(x < 0, cuda::silu(x), cs::clamp(x, 1, 2))));

  const auto wide = cuda::fp_cast<float>(x);
  *floats         = cuda::gelu(cs::sin(wide)) * cuda::rsqrt(wide[0]);
}
