// Wrong shapes, indices, offsets and source rows are reported, and a call that fails writes nothing.
// MODELS: 90
// QUICK:

#include "support/trial.h"

#include <string>

namespace option = cuda::fp_option;
namespace op     = cuda::fp_op;

// So many more terms take a call from its single launch to the general way.
constexpr int many = 600;

template <class T>
struct list : test::buffer<T>
{
  list(std::initializer_list<T> values, int zeros = 0)
      : test::buffer<T>(values.size() + zeros)
  {
    std::fill_n(std::copy(values.begin(), values.end(), this->data()), zeros, T{});
  }
};

template <class Exception, class Call>
bool throws(const char* words, Call call)
{
  try
  {
    call();
  }
  catch (const Exception& error)
  {
    return std::string(error.what()).find(words) != std::string::npos;
  }
  return false;
}

struct fixture
{
  int zeros = 0;
  list<float> values{{1, 2, 4, 8}, zeros};
  list<float> table{16, 32, 64};
  list<int> indices{{2, 0, 2, 2}, zeros};
  test::buffer<cuda::fp_status> status{1};

  bool holds(float a, float b, float c) const
  {
    finish();
    return table[0] == a && table[1] == b && table[2] == c;
  }

  // call(options...) must report that error, with those words on the host.
  template <class Call>
  void check_error(const char* words, cuda::fp_error, long long, Call call) const
  {
    CHECK(throws<std::out_of_range>(words, call) && holds(16, 32, 64));
  }

  template <class Call, class Stream>
  void check_error(const char*, cuda::fp_error error, long long position, Call call, Stream) const
  {
    status[0] = {};
    call(option::status(status.data()));
    CHECK(holds(16, 32, 64) && status[0].error == error && status[0].position == position);
  }
};

template <class... Stream>
void check_shapes(Stream... stream)
{
  const fixture f;
  const auto values  = line(f.values);
  const auto table   = line(f.table);
  const auto indices = line(f.indices);
  const auto refuses = [&](const char* words, auto call) {
    return throws<std::invalid_argument>(words, call) && f.holds(16, 32, 64);
  };
  CHECK(refuses("4 indices, one for each term, not 3",
                [&] { cuda::scatter_reduce(stream..., values, line(f.indices.data(), 3), table, op::max); }));
  CHECK(refuses("results must be 3 x 2, not 3 x 1", [&] {
    cuda::scatter_reduce(stream..., strided(f.values.data(), 2, 2, 2, 1), line(f.indices.data(), 2), table, op::max);
  }));
  CHECK(refuses("3 offsets",
                [&] { cuda::segmented_reduce(stream..., values, indices, line(f.table.data(), 2), op::max); }));
  CHECK(refuses("1 results, not 3", [&] { cuda::reduce_along<0>(stream..., values, table, op::max); }));
  CHECK(refuses("4 rows in the table", [&] {
    cuda::scatter_reduce(stream..., values, cuda::scatter_plan(stream..., indices, 4), table, op::max);
  }));
  CHECK(refuses("4 indices in the plan", [&] {
    cuda::scatter_reduce(
      stream..., values, cuda::scatter_plan(stream..., line(f.indices.data(), 3), 3), table, op::max);
  }));
  if constexpr (sizeof...(stream) == 0)
  {
    CHECK(refuses("weights must be 4 x 1",
                  [&] { cuda::scatter_reduce(values, indices, table, op::sum, option::weights(table)); }));
    long long rows[2];
    CHECK(refuses("extreme rows must be 3 x 1",
                  [&] { cuda::scatter_reduce(values, indices, table, op::max, option::extreme_rows(line(rows, 2))); }));
  }
  else
  {
    CHECK(refuses("plan that was made",
                  [&] { cuda::scatter_reduce(stream..., values, cuda::scatter_plan(indices, 3), table, op::max); }));
  }
}

template <class... Stream>
void check_integers(int zeros, Stream... stream)
{
  using error = cuda::fp_error;
  const fixture f{zeros};
  const auto values = line(f.values);
  const auto table  = line(f.table);

  // nvcc 12.6 cannot expand the stream in a lambda within a lambda.
  const auto scatter = [&](const auto& where, auto... more) {
    cuda::scatter_reduce(stream..., values, where, table, op::max, more...);
  };
  const auto plan = [&](const auto& indices) { return cuda::scatter_plan(stream..., line(indices), 3); };

  const auto check_indices = [&](const auto& indices, const char* words, long long position) {
    const auto direct  = [&](auto... more) { scatter(line(indices), more...); };
    const auto planned = [&](auto... more) { scatter(plan(indices), option::source_rows(line(f.indices)), more...); };
    f.check_error(words, error::index, position, direct, stream...);
    f.check_error(words, error::index, position, planned, stream...);
  };
  check_indices(list<signed char>({0, 1, -1, 3}, zeros), "index at position 2 is -1,", 2);
  check_indices(list<unsigned short>({0, 3, 1, 65535}, zeros), "index at position 1 is 3,", 1);
  check_indices(list<long long>({0, 1, 1, 1LL << 32}, zeros), "index at position 3 is 4294967296,", 3);

  const auto check_offsets = [&](const list<int>& offsets, const char* words, long long position) {
    const auto call = [&](auto... more) {
      cuda::segmented_reduce(stream..., values, line(offsets), table, op::max, more...);
    };
    f.check_error(words, error::offset, position, call, stream...);
  };
  check_offsets({0, 3, 2, 4}, "position 2 falls from 3 to 2", 2);
  check_offsets({0, 1, 2, 5 + zeros}, "offset at position 3 is", 3);
  check_offsets({-1, 1, 2, 4}, "offset at position 0 is -1,", 0);

  const list<long> sources({0, 4 + zeros, 1, 999}, zeros);
  const auto gather = [&](auto... more) {
    cuda::scatter_reduce(
      stream..., values, line(f.indices), table, op::max, option::source_rows(line(sources)), more...);
  };
  f.check_error("source row at position 1 is", error::source_row, 1, gather, stream...);

  // Offsets need not cover all rows, and integers may be strided.
  const list<unsigned char> offsets{1, 99, 1, 99, 2, 99, 3};
  const auto every_other = cuda::std::mdspan<unsigned char, cuda::std::dextents<int, 1>, cuda::std::layout_stride>(
    offsets.data(), {cuda::std::dextents<int, 1>(4), cuda::std::array<int, 1>{2}});
  cuda::segmented_reduce(stream..., values, every_other, table, op::max);
  CHECK(f.holds(0, 2, 4));
}

void check_scratch() {}

#if TEST_HAS_STREAMS
void check_scratch(cuda::stream_ref stream)
{
  const fixture f{many};
  const auto scatter = [&](auto... options) {
    cuda::scatter_reduce(stream, line(f.values), line(f.indices), line(f.table), op::min, options...);
  };
  CHECK(throws<cuda::cuda_error>("", [&] { scatter(option::scratch([](std::size_t) { return nullptr; })); }));
#  if defined(TEST_GPU_MODEL)
  gpu_model::largest_allocation = 0;
  CHECK(throws<cuda::cuda_error>("", scatter));
#  endif
  CHECK(f.holds(16, 32, 64));

  // The caller's memory may be misaligned and dirty, and nothing beyond it is touched.
  const test::buffer<char> memory(1 << 15);
  std::size_t used = 0;
  std::fill_n(memory.data(), memory.size(), 'x');
  f.status[0] = {cuda::fp_error::index, 1};
  scatter(option::status(f.status.data()), option::scratch([&](std::size_t bytes) {
            CHECK(std::exchange(used, bytes) == 0 && bytes < memory.size());
            return memory.data() + 1;
          }));
  CHECK(f.holds(0, 32, 1) && f.status[0].error == cuda::fp_error::none);
  CHECK(memory[0] == 'x'
        && std::count(memory.data() + 1 + used, memory.data() + memory.size(), 'x')
             == static_cast<long>(memory.size() - 1 - used));
}
#endif

int main()
{
  on_each_side([](auto... stream) {
    check_shapes(stream...);
    check_integers(0, stream...);
    check_integers(many, stream...);
    check_scratch(stream...);
  });
}
