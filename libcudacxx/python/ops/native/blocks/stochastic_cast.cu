// Converts contiguous arrays with seeded rounding. A value's index is its position.

#include <cuda/fp_pack>

#include "for_each.h"
#include "seed.h"

namespace xfp_ops
{
template <class From, class To>
struct cast_pack
{
  static constexpr int values = 8; // as many as one call of the generator serves

  const From* source;
  To* target;
  std::size_t size;
  const std::uint64_t* seed;

  __host__ __device__ void operator()(std::size_t pack) const
  {
    const std::size_t i = pack * values;
    const auto given    = cuda::fp_pack<From, values>::load(source + i, size - i);
    cuda::fp_cast<To>(given, cuda::fp_round::seeded::from(seed, i)).store(target + i, size - i);
  }
};

void stochastic_cast(int threads, TensorView values, TensorView results, TensorView seed)
{
  const auto size = static_cast<std::size_t>(values.numel());
  visit_type<float, __half, __nv_bfloat16>("the values", values, [&]<class From>(From) {
    visit_type<__half, __nv_bfloat16, __nv_fp8_e4m3, __nv_fp8_e5m2>("the results", results, [&]<class To>(To) {
      const cast_pack<From, To> task{
        data_of<From>("the values", values), data_of<To>("the results", results), size, address_of_seed(seed)};
      run_where(threads, {values, results, seed}, [&](auto where) {
        for_each(where, (size + task.values - 1) / task.values, task);
      });
    });
  });
}
} // namespace xfp_ops

TVM_FFI_DLL_EXPORT_TYPED_FUNC(stochastic_cast, xfp_ops::stochastic_cast)
