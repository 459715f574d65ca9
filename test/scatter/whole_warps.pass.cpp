// Packs from whole warps, whose threads merge equal rows and deal out lanes of float.
// REQUIRES: cuda
// MODELS: 90
// CXX-FLAGS: -O0
// NVCC-FLAGS: -ftz=true

#include "support/pack_trials.h"
#include "warps.h"

#include <array>
#include <vector>

using test::op;

// Thread t sends pack t to pack t % width of a table of one row.
template <class Member, class T = typename Member::type, class Pack = typename Member::pack>
struct scatter
{
  T* table;
  const Pack* operands;
  int width;

  TEST_FUNC void operator()(unsigned long long thread) const
  {
    const int index = static_cast<int>(thread) % width * Pack::size();
    Member::call(table, width * Pack::size(), index, operands[thread], cuda::memory_order_relaxed);
  }
};

// initial(element) and operand(row, element) give the values. Returns the table.
template <class Member, class Initial, class Operand, class T = typename Member::type>
std::vector<T> scatter_rows(int rows, int width, Initial initial, Operand operand)
{
  using Pack     = typename Member::pack;
  const int size = width * Pack::size();
  const test::buffer<T> table(size);
  const test::buffer<Pack> operands(std::size_t{1} * rows * width);
  for (int i = 0; i < size; ++i)
  {
    table[i] = initial(i);
    for (int row = 0; row < rows; ++row)
    {
      operands[row * width + i / Pack::size()].set(i % Pack::size(), operand(row, i));
    }
  }
  test::in_threads(rows * width, scatter<Member>{table.data(), operands.data(), width});
  return {table.data(), table.data() + size};
}

// One warp holds four equal rows. Each element in turn gets the case's values, and the others count the rows.
template <class T, int N>
void check_merged_sums()
{
  constexpr test::format f = test::spec<T>::get();
  const double top         = std::ldexp(1.0, std::ilogb(test::value(test::from_bits<T>(f.max_bits))));
  const double large       = std::ldexp(1.0, f.mantissa_bits + 1);
  const auto sum_of        = [](int chosen, double initial, std::array<double, 4> operands) {
    const auto table = scatter_rows<test::pack_member<T, N, op::add, false>>(
      4,
      8,
      [&](int i) { return test::nearest<T>(i == chosen ? initial : 0); },
      [&](int row, int i) { return test::nearest<T>(i == chosen ? operands.at(row) : 1); });
    for (int i = 0; i < 8 * N; ++i)
    {
      CHECK_AT(i, i == chosen || test::value(table[i]) == 4);
    }
    return test::value(table[chosen]);
  };
  for (int chosen = 3 * N; chosen < 4 * N; ++chosen)
  {
    CHECK_AT(chosen, sum_of(chosen, top, {-top / 2, -top / 2, -top / 2, -top / 2}) == -top);
    CHECK_AT(chosen, !std::isnan(sum_of(chosen, 0, {1.25 * top, 1.25 * top, -1.25 * top, -1.25 * top})));
    CHECK_AT(chosen, sizeof(T) == 4 || sum_of(chosen, 0, {large, 1, 1, 0}) == large + 2);
  }
}

// Each element adds multiples of its own power of two, from the least float up, and zeros of both signs. The sums are
// exact in any order, so integers predict them.
template <bool Fetches>
void check_float_sums(int width, unsigned long long seed)
{
  const int rows     = 4 * 32 / width;
  const auto unit    = [&](int i) { return std::ldexp(1.0, -149 + static_cast<int>(test::random(seed + i) % 8) * 10); };
  const auto operand = [&](int row, int i) {
    const auto noise = test::random((seed + i) * 64 + row + 1);
    const int count  = noise % 8 < seed % 9 ? 0 : static_cast<int>(noise / 8 % 256);
    return test::nearest<float>((noise >> 63 != 0 ? -unit(i) : unit(i)) * count);
  };
  const auto initial = [&](int i) { return operand(-1, i); };
  const auto table   = scatter_rows<test::pack_member<float, 4, op::add, Fetches>>(rows, width, initial, operand);
  for (int i = 0; i < 4 * width; ++i)
  {
    double wanted = test::value(initial(i));
    for (int row = 0; row < rows; ++row)
    {
      wanted += test::value(operand(row, i));
    }
    CHECK_AT(seed + i, test::bits(table[i]) == test::bits(test::nearest<float>(wanted)));
  }
}

// A quarter of the values are NaNs, of either sign.
template <op Which>
void check_float_extrema(int width, unsigned long long seed)
{
  const int rows     = 2 * 32 / width;
  const auto operand = [&](int row, int i) {
    const auto noise = test::random((seed + i) * 64 + row + 1);
    return noise % 4 == 0 ? test::from_bits<float>(0x7fc00000 | (noise & 0x80000000)) : test::any_value<float>(noise);
  };
  const auto initial = [&](int i) { return operand(-1, i); };
  const auto table   = scatter_rows<test::pack_member<float, 4, Which, false>>(rows, width, initial, operand);
  for (int i = 0; i < 4 * width; ++i)
  {
    float wanted = initial(i);
    for (int row = 0; row < rows; ++row)
    {
      wanted = test::expected(Which, wanted, operand(row, i));
    }
    CHECK_AT(seed + i, test::same(table[i], wanted));
  }
}

int main()
{
  const int architecture = test::warp_architecture();
  if (architecture >= 70)
  {
    check_merged_sums<__half, 8>();
    check_merged_sums<__nv_bfloat16, 2>();
    check_merged_sums<__nv_fp8_e4m3, 16>();
    check_merged_sums<float, 4>();
  }
  for (unsigned long long seed = 0; architecture != 0 && seed < 18'000; seed += 1000)
  {
    const int width = seed < 9000 ? 32 : 8;
    check_float_sums<false>(width, seed);
    check_float_sums<true>(width, seed);
    check_float_extrema<op::max>(width, seed);
    check_float_extrema<op::min>(width, seed);
  }
}
