// CUDA 12's default target has no half arithmetic. All but the atomics, which the base rejects there, do without it.
// ARCHS: 52
// FILECHECK: --implicit-check-not="{{(add|sub|mul|fma|setp)[.][a-z.]*f16}}"

#include <cuda/floating_point>
#include <cuda/std/complex>

// CHECK: .entry
template <class T>
__global__ void kernel(T* x, cuda::std::complex<T>* z)
{
  x[0] = x[1] < x[2] ? fma(x[1] + x[2], x[1] - x[2], x[1] * x[2]) : fmax(exp(x[1]), pow(x[1], x[2]));
  z[0] = (z[1] + z[2]) * x[1] - sqrt(z[1]);
}

template __global__ void kernel(cuda::float16*, cuda::std::complex<cuda::float16>*);
template __global__ void kernel(cuda::bfloat16*, cuda::std::complex<cuda::bfloat16>*);
template __global__ void kernel(cuda::float8_e4m3*, cuda::std::complex<cuda::float8_e4m3>*);
