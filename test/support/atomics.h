// Drives every atomic operation through every kind of atomic, and says what the result must be.

#ifndef XFP_TEST_ATOMICS_H
#define XFP_TEST_ATOMICS_H

#include <cuda/atomic>

#include "reference.h"

#if defined(__CUDA_ARCH__)
#  define TEST_IS_DEVICE_PASS true
#else
#  define TEST_IS_DEVICE_PASS false
#endif

namespace test
{
using atomic_types = core_types::with<float, double>;

enum class op
{
  add,
  sub,
  min,
  max,
  fminimum,
  fmaximum,
  fminimum_num,
  fmaximum_num,
  exchange,
};
constexpr int op_count = 9;

// C++26 and C23, worked out in double.
template <class T>
[[gnu::noinline]] TEST_FUNC T expected(op which, T stored, T operand)
{
  const double a = value(stored);
  const double b = value(operand);
  if (which == op::exchange)
  {
    return operand;
  }
  if (which == op::add || which == op::sub)
  {
    const double sum = which == op::add ? a + b : a - b;
    return sizeof(T) == 8 ? from_bits<T>(bits(sum)) : nearest<T>(sum);
  }
  if (is_nan(stored) || is_nan(operand))
  {
    const bool propagates = which == op::fminimum || which == op::fmaximum;
    return is_nan(stored) == propagates ? stored : operand;
  }
  const bool stored_is_less = a < b || (a == b && bits(a) > bits(b)); // -0 is less than +0
  const bool wants_less     = which == op::min || which == op::fminimum || which == op::fminimum_num;
  return stored_is_less == wants_less ? stored : operand;
}

// In device code each call is another copy of the whole back end. There only double calls the members that merely
// forward to another: sub to add, and the _num forms to min and max. The host and the model call them for every type.
template <class T>
constexpr bool calls_every_member = !TEST_IS_DEVICE_PASS || sizeof(T) == 8;

template <class T>
TEST_FUNC T negated(T x)
{
  return from_bits<T>(bits(x) ^ spec<T>::get().sign_bit());
}

// Both are always inlined, so that a constant order leaves only its own instructions.
template <class Atomic, class T>
[[gnu::always_inline]] TEST_FUNC inline T fetch(Atomic&& atomic, op which, T x, cuda::memory_order order)
{
  if constexpr (calls_every_member<T>)
  {
    switch (which)
    {
      case op::sub:
        return atomic.fetch_sub(x, order);
      case op::fminimum_num:
        return atomic.fetch_fminimum_num(x, order);
      case op::fmaximum_num:
        return atomic.fetch_fmaximum_num(x, order);
      default:
        break;
    }
  }
  switch (which)
  {
    case op::add:
    case op::sub:
      return atomic.fetch_add(which == op::sub ? negated(x) : x, order);
    case op::min:
    case op::fminimum_num:
      return atomic.fetch_min(x, order);
    case op::max:
    case op::fmaximum_num:
      return atomic.fetch_max(x, order);
    case op::fminimum:
      return atomic.fetch_fminimum(x, order);
    case op::fmaximum:
      return atomic.fetch_fmaximum(x, order);
    default:
      return atomic.exchange(x, order);
  }
}

template <class Atomic, class T>
[[gnu::always_inline]] TEST_FUNC inline void store(Atomic&& atomic, op which, T x, cuda::memory_order order)
{
  if constexpr (calls_every_member<T>)
  {
    switch (which)
    {
      case op::sub:
        return atomic.store_sub(x, order);
      case op::fminimum_num:
        return atomic.store_fminimum_num(x, order);
      case op::fmaximum_num:
        return atomic.store_fmaximum_num(x, order);
      default:
        break;
    }
  }
  switch (which)
  {
    case op::add:
    case op::sub:
      return atomic.store_add(which == op::sub ? negated(x) : x, order);
    case op::min:
    case op::fminimum_num:
      return atomic.store_min(x, order);
    case op::max:
    case op::fmaximum_num:
      return atomic.store_max(x, order);
    case op::fminimum:
      return atomic.store_fminimum(x, order);
    case op::fmaximum:
      return atomic.store_fmaximum(x, order);
    default:
      return atomic.store(x, order);
  }
}

// The orders by number. The first three are legal for a store.
TEST_FUNC inline cuda::memory_order order(unsigned long long number)
{
  const cuda::memory_order all[] = {cuda::memory_order_relaxed,
                                    cuda::memory_order_release,
                                    cuda::memory_order_seq_cst,
                                    cuda::memory_order_consume,
                                    cuda::memory_order_acquire,
                                    cuda::memory_order_acq_rel};
  return all[number % 6];
}

// The three ways to see an array of cells. A cell starts with its value's bytes.
template <class T, cuda::thread_scope Scope = cuda::thread_scope_system>
struct as_atomic
{
  using type = T;
  using cell = cuda::atomic<T, Scope>;

  TEST_FUNC static cell& at(cell* cells, std::size_t, std::size_t index)
  {
    return cells[index];
  }
};

template <class T, cuda::thread_scope Scope = cuda::thread_scope_system>
struct as_ref
{
  using type = T;
  using cell = T;

  TEST_FUNC static auto at(T* cells, std::size_t, std::size_t index)
  {
    return cuda::atomic_ref<T, Scope>(cells[index]);
  }
};

template <class T, cuda::thread_scope Scope = cuda::thread_scope_system>
struct as_span
{
  using type = T;
  using cell = T;

  TEST_FUNC static auto at(T* cells, std::size_t size, std::size_t index)
  {
    return cuda::atomic_span<T, Scope>(cells, size)[index];
  }
};

// All of a cell's bytes, padding included.
template <class Cell>
TEST_FUNC unsigned long long cell_bits(const Cell& cell)
{
  unsigned long long pattern = 0;
  memcpy(&pattern, static_cast<const void*>(&cell), sizeof(Cell));
  return pattern;
}

template <class Cell, class T>
TEST_FUNC void write_cell(Cell& cell, T x)
{
  const auto pattern = bits(x);
  memcpy(static_cast<void*>(&cell), &pattern, sizeof(Cell));
}

// Zeros, the ends of the subnormal and finite ranges, small numbers, infinities and NaNs, each with both signs.
constexpr int special_count = 20;

template <class T>
[[gnu::noinline]] TEST_FUNC T special(unsigned long long number)
{
  constexpr format f                    = spec<T>::get();
  const auto normal                     = 1ULL << f.mantissa_bits;
  const auto one                        = normal * f.bias;
  const auto above                      = f.has_infinity ? 2 : 1;
  const unsigned long long magnitudes[] = {
    0, 1, normal - 1, normal, one, one + 1, f.max_bits, f.max_bits + 1, f.max_bits + above, f.magnitude_mask()};
  return from_bits<T>(magnitudes[number % special_count / 2] | (number % 2 != 0 ? f.sign_bit() : 0));
}

template <class Visitor>
void each_atomic_view(Visitor visit)
{
  atomic_types::each([&](auto type) {
    using T = typename decltype(type)::type;
    types<as_atomic<T>, as_ref<T>, as_span<T>>::each(visit);
  });
}
} // namespace test

#endif // XFP_TEST_ATOMICS_H
