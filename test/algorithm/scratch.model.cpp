// Scratch memory is as small as the manual says, at any size. The allocator stops each call before it reads anything.
// MODELS: 90

#include "support/trial.h"

template <class Call>
std::size_t bytes_for(Call call)
{
  try
  {
    call(cuda::fp_option::scratch([](std::size_t bytes) -> void* { throw bytes; }));
  }
  catch (const std::size_t bytes)
  {
    return bytes;
  }
  return 0;
}

int main()
{
  const cuda::stream_ref stream{cudaStream_t{}};
  alignas(16) float nothing = 0;
  int no_integer            = 0;
  for (unsigned i = 0; i < 20'000; ++i)
  {
    const auto draw = [&](unsigned k, int bits) {
      return 1 + (test::random(4 * i + k) >> (64 - bits) >> test::random(~(4 * i + k)) % bits);
    };
    const std::size_t terms  = 512 + draw(0, 34); // fewer need no memory, and so would run
    const std::size_t rows   = draw(1, 34);
    const std::size_t width  = draw(2, 16);
    const auto values        = strided(&nothing, terms, width, width, 1);
    const auto results       = strided(&nothing, rows, width, width, 1);
    const auto sources       = cuda::fp_option::source_rows(line(&no_integer, terms));
    const std::size_t pieces = std::max<std::size_t>(35 << 20, terms * width / 120);

    const std::size_t scatter = bytes_for([&](auto scratch) {
      cuda::scatter_reduce(stream, values, line(&no_integer, terms), results, cuda::fp_op::sum, sources, scratch);
    });
    CHECK_AT(i, scatter > 0 && scatter <= 32 * terms + 8 * rows + pieces);
    CHECK_AT(i,
             2 * terms + 8 * rows + pieces >= bytes_for([&](auto scratch) {
               cuda::segmented_reduce(stream, values, line(&no_integer, rows + 1), results, cuda::fp_op::sum, scratch);
             }));

    // Without source rows, these might need no memory, and so would run.
    CHECK_AT(i, 8 * width + pieces >= bytes_for([&](auto scratch) {
                  const auto columns = cuda::fp_option::source_rows(line(&no_integer, width));
                  cuda::reduce_along<1>(stream, values, line(&nothing, terms), cuda::fp_op::sum, columns, scratch);
                }));
    CHECK_AT(i, 8 * terms + pieces >= bytes_for([&](auto scratch) {
                  cuda::reduce_along<0>(stream, values, line(&nothing, width), cuda::fp_op::sum, sources, scratch);
                }));
  }
}
