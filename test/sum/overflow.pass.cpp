// A sum is never finite and wrong. It is exact while its addends' magnitudes fit, and beyond that exact or a NaN:
// through operators, packs and atomics. The oracle counts in 64ths of the capacity.
// MODELS: 90

#include "support/addends.h"

#include <utility>

// count / 64 of the capacity, for a count from -64 to 63.
template <class Sum>
TEST_FUNC Sum sixty_fourths(int count)
{
  unsigned long long words[sizeof(Sum) / 8]{};
  words[sizeof(Sum) / 8 - 1] = static_cast<unsigned long long>(count) << 57;
  Sum sum{};
  memcpy(&sum, words, sizeof(sum));
  return sum;
}

// 32 seeded addends. Most seeds lean to one sign, so that the totals fall on both sides of the capacity.
struct addends
{
  unsigned long long seed;

  TEST_FUNC int operator[](unsigned i) const
  {
    const auto noise = test::random(seed * 32 + i);
    const int size   = static_cast<int>(noise % (2 + seed % 8 * (seed % 8)));
    return (noise >> 32) % 4 < seed / 8 % 5 ? size : -size;
  }

  template <class Sum>
  TEST_FUNC void check(const Sum& sum) const
  {
    int total      = 0;
    int magnitudes = 0;
    for (unsigned i = 0; i < 32; ++i)
    {
      total += (*this)[i];
      magnitudes += ::abs((*this)[i]);
    }
    const bool is_exact = total >= -64 && total < 64 && test::same_bytes(sum, sixty_fourths<Sum>(total));
    CHECK_AT(seed, is_exact || (magnitudes >= 64 && test::is_nan(sum.template value<double>())));
  }
};

template <class Sum>
struct by_operators
{
  TEST_FUNC void operator()(unsigned long long seed) const
  {
    Sum parts[3]{};
    for (unsigned i = 0; i < 32; ++i)
    {
      parts[0] += sixty_fourths<Sum>(addends{seed}[i]);
      parts[1 + i % 2] -= sixty_fourths<Sum>(addends{seed}[i]);
    }
    addends{seed}.check(parts[0]);
    addends{seed}.check(-parts[1] - parts[2]);
  }
};

// The last unit on either side carries through every limb.
template <class Sum>
struct at_the_ends
{
  Sum unit;
  Sum* global;

  TEST_FUNC void check(Sum& cell) const
  {
    const Sum lowest  = sixty_fourths<Sum>(-64);
    const Sum highest = -(lowest + unit);
    const auto atomic = [&](Sum start, Sum addend) {
      cell = start;
      cuda::atomic_ref<Sum>(cell).store_add(addend);
      CHECK(test::same_bytes(cell, start + addend));
      return cell.template value<double>();
    };
    CHECK(atomic(highest - unit, unit) == -atomic(lowest + unit, -unit));
    CHECK(test::is_nan(atomic(highest, unit)) && test::is_nan(atomic(unit, highest)));
    CHECK(test::is_nan(atomic(lowest, -unit)) && test::is_nan(atomic(lowest, lowest)));
    CHECK(test::is_nan((-lowest).template value<double>()));
    CHECK(lowest.template value<double>() == -::ldexp(unit.template value<double>(), 8 * sizeof(Sum) - 3));
  }

  TEST_FUNC void operator()() const
  {
    check(*global);
    NV_IF_TARGET(NV_IS_DEVICE, (__shared__ Sum shared; check(shared);))
  }
};

using narrow = cuda::fixed_sum<-40>;

TEST_FUNC float as_float(int sixty_fourths)
{
  return static_cast<float>(sixty_fourths) * 0x1p15F;
}

struct by_packs
{
  TEST_FUNC void operator()(unsigned long long seed) const
  {
    addends{seed}.check(narrow(cuda::fp_pack<float, 32>([&](int i) { return as_float(addends{seed}[i]); })));

    // In float these lanes add up to less than the capacity.
    const cuda::fp_pack<float, 8> pack([](int i) { return i == 0 ? 0x1.fffffep20F : 0x1p-5F; });
    CHECK(test::is_nan(narrow(test::opaque(pack)).value<float>()));
  }
};

// Thread t adds addend t. Sum 0 gets it alone, and sums 1 to 64 get it as a lane of a pack.
template <class Sum>
struct by_atomics
{
  Sum* sums;
  unsigned long long seed;

  TEST_FUNC void operator()(unsigned long long thread) const
  {
    const cuda::atomic_span<Sum, cuda::thread_scope_device> span(sums, 65);
    span[0].store_add(sixty_fourths<Sum>(addends{seed}[thread]));
    for (unsigned turn = 0; std::is_same_v<Sum, narrow> && turn < 8; ++turn)
    {
      const auto first = 1 + (thread + turn) % 8 * 8;
      span.store_add(first,
                     cuda::fp_pack<float, 8>([&](int i) { return as_float(addends{seed + first + i}[thread]); }));
    }
  }
};

template <class Sum>
void check_atomics(unsigned long long seed)
{
  const test::buffer<Sum> sums(65);
  const by_atomics<Sum> add{sums.data(), seed};
  const auto check_and_clear = [&] {
    for (unsigned i = 0; i < (std::is_same_v<Sum, narrow> ? 65 : 1); ++i)
    {
      addends{seed + i}.check(std::exchange(sums[i], {}));
    }
  };
#if defined(TEST_GPU_MODEL)
  for (const auto where : {gpu_model::space::shared, gpu_model::space::global})
  {
    gpu_model::place(where, sums.data(), 65 * sizeof(Sum));
    gpu_model::launch(32, gpu_model::convergence::full, add);
    check_and_clear();
  }
#else
  for (unsigned thread = 0; thread < 32; ++thread)
  {
    add(thread);
  }
  check_and_clear();
  if (test::has_device())
  {
    test::for_each_on_device(32, add);
    check_and_clear();
  }
#endif
}

template <class Sum>
void check(Sum unit)
{
  test::for_each(400, by_operators<Sum>{});
  const test::buffer<Sum> cell(1);
#if defined(TEST_GPU_MODEL)
  gpu_model::place(gpu_model::space::shared, cell.data(), sizeof(Sum));
  at_the_ends<Sum>{unit, cell.data()}();
  gpu_model::place(gpu_model::space::global, cell.data(), sizeof(Sum));
#endif
  test::run(at_the_ends<Sum>{unit, cell.data()});
  for (unsigned long long seed = 0; seed < 40; seed += 3)
  {
    check_atomics<Sum>(seed);
  }
}

int main()
{
  check(narrow(0x1p-40F));
  check(cuda::exact_sum<float>(0x1p-149F));
  test::for_each(400, by_packs{});

  CHECK(test::is_nan((narrow{} + 1e6F + 1e6F + 1e6F).value<float>()));
  cuda::exact_sum<__half> halves{};
  for (int i = 0; i < 2'100'224; ++i)
  {
    halves += test::from_bits<__half>(0xfbff);
  }
  CHECK(test::is_nan(halves.value<float>()));
}
