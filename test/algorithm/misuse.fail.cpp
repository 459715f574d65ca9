// Each misuse of <cuda/fp_algorithm> gets a message that names it.
// CASE: DOUBLES must be half, bf16, e4m3, e5m2 or float
// CASE: CONST_TABLE An output is an mdspan of const
// CASE: FLOAT_INDICES of integers of up to 64 bits
// CASE: POINTER take each array as a cuda::std::mdspan
// CASE: RANK take mdspans of rank 1 or 2
// CASE: OPERATION operation must be cuda::fp_op
// CASE: NO_OPTION only the options of cuda::fp_option
// CASE: TWICE An option is given twice
// CASE: ROWS_OF_SUM Only cuda::fp_op::min and max have extreme_rows
// CASE: NARROW_ROWS signed 64-bit integers
// CASE: HOST_STATUS are for the GPU
// CASE: OVERWRITE Only cuda::scatter_reduce has the option overwrite
// CASE: AXIS must be below the values' rank
// REQUIRES: host
// QUICK:

#include <cuda/fp_algorithm>

template <class T, int Rank = 1>
using span = cuda::std::mdspan<T, cuda::std::dextents<int, Rank>>;

void call(span<float> x, span<int> i)
{
  using namespace cuda::fp_option;
  using cuda::fp_op::sum;
  cuda::scatter_reduce(x, i, x, sum);
#if defined(DOUBLES)
  cuda::scatter_reduce(span<double>{}, i, x, sum);
#elif defined(CONST_TABLE)
  cuda::scatter_reduce(x, i, span<const float>{}, sum);
#elif defined(FLOAT_INDICES)
  cuda::scatter_reduce(x, x, x, sum);
#elif defined(POINTER)
  cuda::scatter_reduce(x, i.data_handle(), x, sum);
#elif defined(RANK)
  cuda::scatter_reduce(span<float, 3>{}, i, x, sum);
#elif defined(OPERATION)
  cuda::scatter_reduce(x, i, x, 0);
#elif defined(NO_OPTION)
  cuda::scatter_reduce(x, i, x, sum, x);
#elif defined(TWICE)
  cuda::scatter_reduce(x, i, x, sum, weights(x), weights(x));
#elif defined(ROWS_OF_SUM)
  cuda::scatter_reduce(x, i, x, sum, extreme_rows(span<long long>{}));
#elif defined(NARROW_ROWS)
  cuda::scatter_reduce(x, i, x, cuda::fp_op::max, extreme_rows(i));
#elif defined(HOST_STATUS)
  cuda::scatter_reduce(x, i, x, sum, status(nullptr));
#elif defined(OVERWRITE)
  cuda::segmented_reduce(x, i, x, sum, overwrite());
#elif defined(AXIS)
  cuda::reduce_along<1>(x, x, sum);
#endif
}
