// Every operation in every order, on special and seeded values (fp8: all pairs), at each position in a word, in every
// kind of memory. The neighbors hold special values too, and must keep them.

#include "atomics.h"

// The view covers cells [first, first + size) of the row.
constexpr int row_size = 8;

template <class Cell>
struct alignas(8) row
{
  unsigned char bytes[row_size * sizeof(Cell)];

  TEST_FUNC Cell* cells()
  {
    return reinterpret_cast<Cell*>(bytes);
  }
};

template <class T>
struct trial
{
  static constexpr unsigned long long pairs = sizeof(T) == 1 ? 0x10000 : 4 * test::special_count * test::special_count;
  static constexpr unsigned long long count = pairs * test::op_count * (sizeof(T) == 1 ? 2 : 16);

  unsigned long long number;
  unsigned long long noise = test::random(number);
  unsigned long long pair  = number % pairs;
  test::op op              = static_cast<test::op>(number / pairs % test::op_count);
  bool fetches             = number / pairs / test::op_count % 2 == 0;
  int first                = noise % 4;
  int size                 = 1 + (noise >> 8) % 4;
  int index                = (noise >> 16) % size;
  T stored                 = pick(pair % 256, pair, 1);
  T operand                = pick(pair / 256, pair / (2 * test::special_count), 2);

  TEST_FUNC T pick(unsigned long long byte, unsigned long long choice, int salt) const
  {
    if (sizeof(T) == 1)
    {
      return test::from_bits<T>(byte);
    }
    return choice / test::special_count % 2 == 0 ? test::special<T>(choice)
                                                 : test::from_bits<T>(test::random(noise + salt));
  }

  // A run-time order triples the compile time, so it is left to one format of each width.
  TEST_FUNC cuda::memory_order order(int choices) const
  {
    constexpr bool varies = std::is_same_v<T, __half> || std::is_same_v<T, __nv_fp8_e4m3> || std::is_same_v<T, float>;
    return varies ? test::order((noise >> 24) % choices) : cuda::memory_order_relaxed;
  }

  TEST_FUNC T neighbor(int position) const
  {
    return test::special<T>(test::random(noise + 8 + position));
  }
};

template <class T>
TEST_FUNC bool is_subnormal_float(T x)
{
  return sizeof(T) == 4 && test::value(x) != 0 && ::fabs(test::value(x)) < 0x1p-126;
}

template <class View>
[[gnu::noinline]] TEST_FUNC void check(typename View::cell* cells, unsigned long long number, bool adds_may_flush)
{
  using T = typename View::type;
  const trial<T> t{number};
  const int target = t.first + t.index;
  for (int i = 0; i < row_size; ++i)
  {
    test::write_cell(cells[i], i == target ? t.stored : t.neighbor(i));
  }

  auto&& atomic = View::at(cells + t.first, t.size, t.index);
  if (t.fetches)
  {
    CHECK_AT(number, test::bits(test::fetch(atomic, t.op, t.operand, t.order(6))) == test::bits(t.stored));
  }
  else
  {
    test::store(atomic, t.op, t.operand, t.order(3));
  }

  const T found  = test::from_bits<T>(test::cell_bits(cells[target]));
  const T wanted = test::expected(t.op, t.stored, t.operand);
  const bool keeps_nan =
    !t.fetches && (t.op == test::op::min || t.op == test::op::max) && test::is_nan(t.stored) && test::is_nan(found);
  const bool flushes = adds_may_flush && (t.op == test::op::add || t.op == test::op::sub)
                       && (is_subnormal_float(t.stored) || is_subnormal_float(t.operand) || is_subnormal_float(wanted));
  CHECK_AT(number, test::same(found, wanted) || keeps_nan || flushes);
  CHECK_AT(number, test::cell_bits(cells[target]) == test::bits(found)); // the padding is still zero

  constexpr bool is_span = std::is_same_v<View, test::as_span<T>>;
  for (int i = 0; i < row_size; ++i)
  {
    const bool payload_is_free = is_span && i >= t.first && i < t.first + t.size && test::is_nan(t.neighbor(i));
    const auto now             = test::cell_bits(cells[i]);
    CHECK_AT(number,
             i == target
               || (payload_is_free ? test::is_nan(test::from_bits<T>(now)) : now == test::bits(t.neighbor(i))));
  }
}

template <class View>
struct on_stack
{
  TEST_FUNC void operator()(unsigned long long number) const
  {
    row<typename View::cell> local{};
    check<View>(local.cells(), number, false);
  }
};

#if TEST_HAS_CUDA
constexpr unsigned block_size = 128;

// In `rows` if it is given, else in shared memory. A step above one thins the trials out.
template <class View>
__global__ void in_memory(row<typename View::cell>* rows, unsigned step)
{
  __shared__ row<typename View::cell> shared[block_size];
  const unsigned thread = blockIdx.x * block_size + threadIdx.x;
  auto& mine            = rows != nullptr ? rows[thread] : shared[threadIdx.x];
  for (unsigned number = thread * step; number < trial<typename View::type>::count;
       number += gridDim.x * block_size * step)
  {
    check<View>(mine.cells(), number, rows != nullptr);
  }
}

template <class View>
void check_device_memories()
{
  constexpr unsigned blocks = 64;
  using row_type            = row<typename View::cell>;
  row_type* global          = nullptr;
  row_type* mapped          = nullptr;
  CHECK_CUDA(cudaMalloc(&global, blocks * block_size * sizeof(row_type)));
  CHECK_CUDA(cudaMallocHost(&mapped, blocks * block_size * sizeof(row_type)));
  in_memory<View><<<blocks, block_size>>>(global, 1);
  in_memory<View><<<blocks, block_size>>>(nullptr, 1);
  in_memory<View><<<blocks, block_size>>>(mapped, sizeof(typename View::type) == 1 ? 251 : 29);
  test::finish_kernel();
  CHECK_CUDA(cudaFree(global));
  CHECK_CUDA(cudaFreeHost(mapped));
}
#endif

int main()
{
  test::each_atomic_view([](auto view) {
    using View = typename decltype(view)::type;
    test::for_each(trial<typename View::type>::count, on_stack<View>{});
#if TEST_HAS_CUDA
    if (test::has_device())
    {
      check_device_memories<View>();
    }
#endif
  });
}
