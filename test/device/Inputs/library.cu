#include <cuda/fp_block>

template <class T>
using matrix = cuda::std::mdspan<T, cuda::std::dextents<int, 2>>;
using block  = cuda::fp_block<cuda::float8_e4m3, 4, cuda::float8_e4m3>;

void round_trip(cudaStream_t stream, matrix<float> values, matrix<char> elements, matrix<char> scales, float* t)
{
  cuda::tensor_scale<block>(stream, values, t);
  cuda::quantize<block>(stream, values, elements, scales, t);
  cuda::dequantize<block>(stream, elements, scales, values, t);
}
