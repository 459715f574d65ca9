// Numbered trials of one atomic operation each: in every order, on special and seeded values (fp8: all pairs), at each
// position in a word. The neighbors hold special values too, and must keep them.

#ifndef XFP_TEST_TRIALS_H
#define XFP_TEST_TRIALS_H

#include "atomics.h"

namespace test
{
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
  static constexpr unsigned long long pairs = sizeof(T) == 1 ? 0x10000 : 4 * special_count * special_count;
  static constexpr unsigned long long count = pairs * op_count * (sizeof(T) == 1 ? 2 : 16);

  unsigned long long number;
  unsigned long long noise = random(number);
  unsigned long long pair  = number % pairs;
  op which                 = static_cast<op>(number / pairs % op_count);
  bool fetches             = number / pairs / op_count % 2 == 0;
  int first                = noise % 4;
  int size                 = 1 + (noise >> 8) % 4;
  int index                = (noise >> 16) % size;
  T stored                 = pick(pair % 256, pair, 1);
  T operand                = pick(pair / 256, pair / (2 * special_count), 2);

  TEST_FUNC T pick(unsigned long long byte, unsigned long long choice, int salt) const
  {
    if (sizeof(T) == 1)
    {
      return from_bits<T>(byte);
    }
    return choice / special_count % 2 == 0 ? special<T>(choice) : from_bits<T>(random(noise + salt));
  }

  TEST_FUNC T neighbor(int position) const
  {
    return special<T>(random(noise + 8 + position));
  }
};

// A run-time order triples the compile time, so it is left to one format of each width, and in device code to one view
// of each of those.
template <class View, class T = typename View::type>
constexpr bool varies_order =
  TEST_IS_DEVICE_PASS ? std::is_same_v<View, as_span<__half>> || std::is_same_v<View, as_ref<__nv_fp8_e4m3>>
                          || std::is_same_v<View, as_atomic<float>>
                      : std::is_same_v<T, __half> || std::is_same_v<T, __nv_fp8_e4m3> || std::is_same_v<T, float>;

template <class View>
[[gnu::noinline]] TEST_FUNC void check_trial(typename View::cell* cells, unsigned long long number)
{
  using T = typename View::type;
  const trial<T> t{number};
  const int target = t.first + t.index;
  for (int i = 0; i < row_size; ++i)
  {
    write_cell(cells[i], i == target ? t.stored : t.neighbor(i));
  }

  const auto how = varies_order<View> ? order((t.noise >> 24) % (t.fetches ? 6 : 3)) : cuda::memory_order_relaxed;
  auto&& atomic  = View::at(cells + t.first, t.size, t.index);
  if (t.fetches)
  {
    CHECK_AT(number, bits(fetch(atomic, t.which, t.operand, how)) == bits(t.stored));
  }
  else
  {
    store(atomic, t.which, t.operand, how);
  }

  const T found = from_bits<T>(cell_bits(cells[target]));
  CHECK_AT(number, same(found, expected(t.which, t.stored, t.operand)));
  CHECK_AT(number, cell_bits(cells[target]) == bits(found)); // the padding is still zero

  constexpr bool is_span = std::is_same_v<View, as_span<T>>;
  for (int i = 0; i < row_size; ++i)
  {
    const bool payload_is_free = is_span && i >= t.first && i < t.first + t.size && is_nan(t.neighbor(i));
    const auto now             = cell_bits(cells[i]);
    CHECK_AT(number, i == target || (payload_is_free ? is_nan(from_bits<T>(now)) : now == bits(t.neighbor(i))));
  }
}
} // namespace test

#endif // XFP_TEST_TRIALS_H
