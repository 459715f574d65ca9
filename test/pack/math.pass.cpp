// Every function of math/function_list.h takes packs, and gives each lane the scalar's bits. The kernels, which have a
// packed version on a GPU, run there on every value.
// MODELS: 90

#include "lanes.h"

#define DEFINE(name, arity, needs, kind) TEST_CALLER(name##arity##_call, _XFP_NAMESPACE_OF(kind)::name(x...));
_XFP_FOR_EACH_LANEWISE_FUNCTION(DEFINE)
_XFP_FOR_EACH_ACTIVATION(DEFINE)
_XFP_FOR_EACH_CLASSIFYING_FUNCTION(DEFINE)
_XFP_FOR_EACH_INTEGER_VALUED_FUNCTION(DEFINE)

template <class T, class Function, int Arity>
void check_on_host()
{
  for (unsigned i = 0; i < 256; ++i)
  {
    test::lanes_match<T, 2, Function, Arity>{}(i);
  }
}

// Compares a pack on the GPU with the scalars on the host.
template <class T, class Function>
struct matches_table
{
  const T* table;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const cuda::fp_pack<T, 2> x{test::operand<T, 1>(i, 0, 0), test::operand<T, 1>(i, 1, 0)};
    const cuda::fp_pack<T, 2> expected{table[test::bits(x[0])], table[test::bits(x[1])]};
    CHECK_AT(test::bits(x), test::bits(Function{}(x)) == test::bits(expected));
  }
};

template <class T, class Function>
void check_kernel()
{
  if (test::has_device() || test::is_on_model)
  {
    const test::buffer<T> table(test::spec<T>::get().count());
    for (unsigned i = 0; i < table.size(); ++i)
    {
      table[i] = Function{}(test::from_bits<T>(i));
    }
    test::for_each_on_device(table.size(), matches_table<T, Function>{table.data()});
  }
}

int main()
{
#define CHECK_KERNEL(name, arity, needs, kind) \
  check_kernel<__half, name##arity##_call>();  \
  check_kernel<cuda::bfloat16, name##arity##_call>();
  _XFP_FOR_EACH_FITTED_FUNCTION(CHECK_KERNEL)
  _XFP_FOR_EACH_ACTIVATION(CHECK_KERNEL)

  // For fp8 only the conversions are packed, so one kernel of each symmetry serves.
  check_kernel<cuda::float8_e4m3, exp1_call>();
  check_kernel<__nv_fp8_e5m2, gelu1_call>();
  check_kernel<__nv_fp8_e5m2, sinh1_call>();
  check_kernel<__nv_fp8_e4m3, cos1_call>();
  test::check_lanes<cuda::float16, sqrt1_call, 1>();
  test::check_lanes<cuda::float8_e4m3, fdim2_call, 2>();

#if !defined(__CUDA_ARCH__)
#  define CHECK_ON_HOST(name, arity, needs, kind) check_on_host<__half, name##arity##_call, arity>();
  _XFP_FOR_EACH_LANEWISE_FUNCTION(CHECK_ON_HOST)
  _XFP_FOR_EACH_CLASSIFYING_FUNCTION(CHECK_ON_HOST)
  _XFP_FOR_EACH_INTEGER_VALUED_FUNCTION(CHECK_ON_HOST)
  check_on_host<float, expm11_call, 1>();
  check_on_host<float, pow2_call, 2>();
  check_on_host<float, isnan1_call, 1>();
#endif
}
