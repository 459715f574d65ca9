// Drives packs through an atomic_span, and checks every element against the scalar reference of atomics.h.

#ifndef XFP_TEST_PACK_TRIALS_H
#define XFP_TEST_PACK_TRIALS_H

#include <cuda/fp_pack>

#include "atomics.h"

namespace test
{
template <class T, int N>
struct pack_trial;

template <class T, int N>
struct pack_race;

// One member of atomic_span, for one type of pack. A store_* returns zeros.
template <class T, int N, op Which, bool Fetches, cuda::thread_scope Scope = cuda::thread_scope_device>
struct pack_member
{
  using type  = T;
  using pack  = cuda::fp_pack<T, N>;
  using trial = pack_trial<T, N>;
  using race  = pack_race<T, N>;

  static constexpr op which     = Which;
  static constexpr bool fetches = Fetches;

  TEST_FUNC static pack call(T* array, int size, int index, pack x, cuda::memory_order order)
  {
    const cuda::atomic_span<T, Scope> span{array, size};
#define TEST_CALL(name)                                \
  if constexpr (Which == op::name && Fetches)          \
  {                                                    \
    return span.fetch_##name(index, x, order);         \
  }                                                    \
  else if constexpr (Which == op::name)                \
  {                                                    \
    return span.store_##name(index, x, order), pack{}; \
  }                                                    \
  else
    TEST_CALL(add)
    TEST_CALL(sub)
    TEST_CALL(min)
    TEST_CALL(max)
    TEST_CALL(fminimum)
    TEST_CALL(fmaximum)
    TEST_CALL(fminimum_num)
    TEST_CALL(fmaximum_num)
    {
      static_assert(sizeof(T) == 0, "atomic_span has no such member for packs");
    }
#undef TEST_CALL
  }
};

// Half of the values are special, and the others are any bits.
template <class T>
T any_value(unsigned long long seed)
{
  const auto number = random(seed);
  return number % 2 == 0 ? special<T>(number >> 1) : from_bits<T>(number >> 1);
}

// One call by one thread alone. The seeds cover every alignment of the span and of the pack, and packs at both ends.
template <class T, int N>
struct pack_trial
{
  static constexpr int margin = 32 / sizeof(T);
  static constexpr int size   = N + 2 * margin;

  struct alignas(16) memory
  {
    T elements[size];
  };

  unsigned long long seed;
  int index;
  int begin;
  int end;
  memory before;
  memory after;
  cuda::fp_pack<T, N> operands;
  cuda::fp_pack<T, N> olds;

  static pack_trial make(unsigned long long seed)
  {
    const auto room = [&](int most, int salt) {
      const auto number = random(2 * seed + salt);
      return number % 2 == 0 ? most : static_cast<int>(number / 2 % (most + 1));
    };
    pack_trial made{};
    made.seed  = seed;
    made.index = static_cast<int>(seed % 3 == 0 ? seed / 3 % 3 * (margin / 2) : seed / 3 % margin);
    made.begin = made.index - room(made.index, 0);
    made.end   = made.index + N + room(2 * margin - made.index, 1);
    for (int i = 0; i < size; ++i)
    {
      made.before.elements[i] = any_value<T>(seed * 1024 + i);
    }

    // In every fourth trial all operands but one are the stored values, so that a minimum or maximum may skip.
    for (int lane = 0; lane < N; ++lane)
    {
      const bool repeats = seed % 4 == 1 && lane != static_cast<int>(random(seed) % N);
      made.operands.set(lane, any_value<T>(seed * 1024 + (repeats ? made.index : 512) + lane));
    }
    return made;
  }

  template <class Member>
  TEST_FUNC void run(memory& scratch, cuda::memory_order order)
  {
    scratch = before;
    olds    = Member::call(scratch.elements + begin, end - begin, index - begin, operands, order);
    after   = scratch;
  }

  void check(op which, bool fetches) const
  {
    for (int i = 0; i < size; ++i)
    {
      const T was = before.elements[i];
      const T is  = after.elements[i];
      if (i < index || i >= index + N)
      {
        CHECK_AT(seed, i < begin || i >= end ? bits(is) == bits(was) : same(is, was));
        continue;
      }
      CHECK_AT(seed, same(is, expected<T>(which, was, operands[i - index])));
      CHECK_AT(seed, !fetches || same<T>(olds[i - index], was));
    }
  }
};

// Threads race on an array of zeros with overlapping packs, some misaligned and some at its ragged end. Threads of a
// warp repeat each other's rows of two packs. A sum's operands are ones, or zeros once the count would not be exact.
template <class T, int N>
struct pack_race
{
  static constexpr int size    = 5 * N + 3;
  static constexpr int threads = 96;

  int indices[threads];
  cuda::fp_pack<T, N> operands[threads];
  cuda::fp_pack<T, N> olds[threads];

  static pack_race make(op which)
  {
    constexpr int exact_count = 2 << spec<T>::get().mantissa_bits;
    const int starts[]        = {0, N, 0, 1, 2 * N + 2, 0, 3 * N + 3};
    pack_race made{};
    for (int thread = 0; thread < threads; ++thread)
    {
      made.indices[thread] = starts[random(thread / 2) % 7] + thread % 2 * N;
      for (int lane = 0; lane < N; ++lane)
      {
        const bool counts = (thread + 7 * (made.indices[thread] + lane)) % threads < exact_count;
        const auto any    = static_cast<double>(random(thread * N + lane) % 512) - 256;
        made.operands[thread].set(lane, nearest<T>(which != op::add && which != op::sub ? any : counts ? 1 : 0));
      }
    }
    return made;
  }

  template <class Member>
  TEST_FUNC void run(T* array, unsigned thread, cuda::memory_order order)
  {
    olds[thread] = Member::call(array, size, indices[thread], operands[thread], order);
  }

  // In any serial order, the changes that the threads saw themselves make to an element's square add up to its last.
  void check(const T* array, op which, bool fetches) const
  {
    for (int i = 0; i < size; ++i)
    {
      T serial       = nearest<T>(0);
      double squares = 0;
      for (int thread = 0; thread < threads; ++thread)
      {
        if (const int lane = i - indices[thread]; lane >= 0 && lane < N)
        {
          const T old = olds[thread][lane];
          serial      = expected<T>(which, serial, operands[thread][lane]);
          squares += std::pow(value(expected<T>(which, old, operands[thread][lane])), 2) - std::pow(value(old), 2);
        }
      }
      CHECK_AT(i, value(array[i]) == value(serial));
      CHECK_AT(i, !fetches || squares == std::pow(value(serial), 2));
    }
  }
};

// Every member, for one type of pack.
template <class T, int N, op... Which>
using both_forms = types<pack_member<T, N, Which, true>..., pack_member<T, N, Which, false>...>;

template <class T, int N>
using all_pack_members =
  both_forms<T, N, op::add, op::sub, op::min, op::max, op::fminimum, op::fmaximum, op::fminimum_num, op::fmaximum_num>;
} // namespace test

#endif // XFP_TEST_PACK_TRIALS_H
