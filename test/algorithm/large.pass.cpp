// More than 2^32 elements: in one sum, in one segment, and in the rows of a scatter and of its table.
// FLAGS: -O3

#include "support/trial.h"

using fp8 = cuda::float8_e4m3;

constexpr std::size_t width = 1 << 16;
constexpr std::size_t rows  = width + 2;
constexpr std::size_t size  = rows * width;

// Zeros, of which the host keeps only the pages that are written.
struct huge_array
{
  bool is_on_gpu;
  fp8* data = nullptr;

  explicit huge_array(bool on_gpu)
      : is_on_gpu(on_gpu)
  {
#if TEST_HAS_CUDA
    if (is_on_gpu)
    {
      CHECK_CUDA(cudaMalloc(&data, size));
      CHECK_CUDA(cudaMemset(data, 0, size));
      return;
    }
#endif
    data = static_cast<fp8*>(std::calloc(size, 1));
    CHECK(data != nullptr);
  }

  void copy(fp8* to, const fp8* from) const
  {
#if TEST_HAS_CUDA
    if (is_on_gpu)
    {
      CHECK_CUDA(cudaMemcpy(to, from, 1, cudaMemcpyDefault));
      return;
    }
#endif
    *to = *from;
  }

  void set(std::size_t i, float value) const
  {
    const fp8 narrow(value);
    copy(data + i, &narrow);
  }

  float operator[](std::size_t i) const
  {
    fp8 narrow{};
    copy(&narrow, data + i);
    return cuda::fp_cast<float>(narrow);
  }
};

template <class... Stream>
void check(Stream... stream)
{
  const huge_array values(sizeof...(stream) == 1);
  values.set(5, 1);
  values.set(size - width + 5, 2);
  values.set(size - 1, 4);

  const test::buffer<float> result(1);
  cuda::reduce_along<0>(stream..., line(values.data, size), line(result), cuda::fp_op::mean);
  finish();
  CHECK(oracle::is_rounded_sum(result[0], {1, 2, 4}, size));

  // The host would take seconds over all terms again.
  const test::buffer<std::size_t> offsets(2);
  offsets[0] = values.is_on_gpu ? 6 : size - width;
  offsets[1] = size;
  cuda::segmented_reduce(stream..., line(values.data, size), line(offsets), line(result), cuda::fp_op::sum);
  finish();
  CHECK(result[0] == 6);

  // The first and the last row of the values go to the last row of the table.
  const huge_array table(values.is_on_gpu);
  const test::buffer<unsigned> indices(rows);
  std::iota(indices.data(), indices.data() + rows, 0);
  indices[0]         = rows - 1;
  const auto all     = [](fp8* data) { return strided(data, rows, width, width, 1); };
  const auto the_two = strided(values.data, 2, width, size - width, 1);
  if (values.is_on_gpu)
  {
    cuda::scatter_reduce(stream..., all(values.data), line(indices), all(table.data), cuda::fp_op::sum);
  }
  else
  {
    indices[1] = rows - 1;
    cuda::scatter_reduce(the_two, line(indices.data(), 2), all(table.data), cuda::fp_op::sum);
  }
  CHECK(table[5] == 0 && table[size - width + 5] == 3 && table[size - 1] == 4);
}

int main()
{
  on_each_side([](auto... stream) { check(stream...); });
}
