"""A CuPy kernel that uses xfp from its wheel: the maximum of each bin of half values, and its exponential."""

import cupy
import numpy
import xfp

SOURCE = """
#include <cuda/xfp> // an error, if CuPy's own CCCL were to come first

#include <cuda/atomic>
#include <cuda/std/cmath>
#include <cuda_fp16.h>

extern "C" __global__ void bin_max(const __half* values, const int* bins, __half* maxima, __half* powers, int size)
{
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < size)
  {
    cuda::atomic_ref<__half, cuda::thread_scope_device>(maxima[bins[i]]).fetch_max(values[i]);
    powers[i] = cuda::std::exp(values[i]);
  }
}
"""
SIZE, BINS, BLOCK = 1 << 20, 1000, 256


def main() -> None:
    random = numpy.random.default_rng(0)
    values = random.normal(-3, 1, SIZE).astype(numpy.float16)
    bins = random.integers(BINS, size=SIZE, dtype=numpy.int32)

    kernel = cupy.RawKernel(SOURCE, "bin_max", options=xfp.cupy_options())
    maxima = cupy.full(BINS, -numpy.inf, dtype=cupy.float16)
    powers = cupy.empty(SIZE, dtype=cupy.float16)
    kernel((SIZE // BLOCK,), (BLOCK,), (cupy.asarray(values), cupy.asarray(bins), maxima, powers, numpy.int32(SIZE)))

    expected = numpy.full(BINS, -numpy.inf, dtype=numpy.float16)
    numpy.maximum.at(expected, bins, values)
    numpy.testing.assert_array_equal(maxima.get(), expected)
    numpy.testing.assert_array_equal(powers.get(), numpy.exp(values.astype(numpy.float64)).astype(numpy.float16))
    print(f"CuPy {cupy.__version__}: {BINS} maxima and {SIZE} exponentials equal NumPy's.")


if __name__ == "__main__":
    main()
