// DLPack's tensors as typed pointers and mdspans. Each function takes the argument's name, for its messages.

#ifndef XFP_OPS_ARRAYS_H
#define XFP_OPS_ARRAYS_H

#include <cuda/std/mdspan>

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <tvm/ffi/container/tensor.h>
#include <tvm/ffi/dtype.h>
#include <tvm/ffi/function.h>

#include <cstdint>
#include <type_traits>

namespace xfp_ops
{
using tvm::ffi::Optional;
using tvm::ffi::TensorView;

constexpr std::size_t ceil_div(std::size_t count, std::size_t unit)
{
  return (count + unit - 1) / unit;
}

// Unlike TVM_FFI_THROW it takes no backtrace, which is slow, and of no use for a wrong argument.
template <class... Parts>
[[noreturn]] void refuse(const char* exception, const Parts&... parts)
{
  std::ostringstream message;
  (message << ... << parts);
  throw tvm::ffi::Error(exception, message.str(), "");
}

template <class T>
inline constexpr DLDataTypeCode code_of = !std::is_integral_v<T> ? kDLFloat
                                          : std::is_signed_v<T>  ? kDLInt
                                                                 : kDLUInt;
template <>
inline constexpr DLDataTypeCode code_of<__nv_bfloat16> = kDLBfloat;
template <>
inline constexpr DLDataTypeCode code_of<__nv_fp8_e4m3> = kDLFloat8_e4m3fn;
template <>
inline constexpr DLDataTypeCode code_of<__nv_fp8_e5m2> = kDLFloat8_e5m2;
template <>
inline constexpr DLDataTypeCode code_of<__nv_fp8_e8m0> = kDLFloat8_e8m0fnu;

template <class T>
constexpr DLDataType dtype_of()
{
  return {code_of<T>, 8 * sizeof(T), 1};
}

template <class T>
bool holds(TensorView tensor)
{
  return tensor.dtype() == dtype_of<T>();
}

// Calls visit(T{}) with that one of Types which the tensor holds.
template <class... Types, class Visit>
void visit_type(const char* name, TensorView tensor, Visit visit)
{
  if (!((holds<Types>(tensor) && (visit(Types{}), true)) || ...))
  {
    std::ostringstream types;
    std::size_t left = sizeof...(Types);
    ((types << dtype_of<Types>(), --left, types << (left > 1 ? ", " : left == 1 ? " or " : "")), ...);
    refuse("TypeError", name, " must be ", types.str(), ", not ", tensor.dtype());
  }
}

template <class T>
T* data_of(const char* name, TensorView tensor)
{
  visit_type<std::remove_cv_t<T>>(name, tensor, [](auto) {});
  return reinterpret_cast<T*>(static_cast<char*>(tensor.data_ptr()) + tensor.byte_offset());
}

template <class T, std::size_t Rank>
using strided = cuda::std::mdspan<T, cuda::std::dextents<std::size_t, Rank>, cuda::std::layout_stride>;

// Missing dimensions are added at the end, so a vector is a matrix of one column.
template <class T, std::size_t Rank>
strided<T, Rank> view_of(const char* name, TensorView tensor)
{
  const auto rank = static_cast<std::size_t>(tensor.ndim());
  if (rank > Rank)
  {
    refuse("ValueError", name, " has ", rank, " dimensions, but can have at most ", Rank);
  }
  cuda::std::array<std::size_t, Rank> extents{};
  cuda::std::array<std::size_t, Rank> strides{};
  for (std::size_t i = 0; i < Rank; ++i)
  {
    extents[i] = i < rank ? tensor.shape()[i] : 1;
    strides[i] = extents[i] > 1 ? tensor.strides()[i] : 1;
  }
  return {data_of<T>(name, tensor), {cuda::std::dextents<std::size_t, Rank>(extents), strides}};
}

// The first and the last byte of a tensor that has elements.
inline std::pair<const char*, const char*> bounds_of(TensorView tensor)
{
  std::int64_t elements = 1;
  for (int i = 0; i < tensor.ndim(); ++i)
  {
    elements += (tensor.shape()[i] - 1) * tensor.strides()[i];
  }
  const char* const first = static_cast<const char*>(tensor.data_ptr()) + tensor.byte_offset();
  return {first, first + elements * tensor.dtype().bits / 8 - 1};
}

inline void require_apart(TensorView output, Optional<TensorView> input)
{
  if (!input || input.value().numel() == 0 || output.numel() == 0)
  {
    return;
  }
  for (int i = 0; i < output.ndim(); ++i)
  {
    if (output.shape()[i] > 1 && output.strides()[i] == 0)
    {
      refuse("ValueError", "the array to update is broadcast, so that its elements share memory. Pass a copy.");
    }
  }
  if (bounds_of(output).first <= bounds_of(input.value()).second
      && bounds_of(input.value()).first <= bounds_of(output).second)
  {
    refuse("ValueError", "an input lies within the memory of the array to update. Pass a copy of it.");
  }
}
} // namespace xfp_ops

#endif // XFP_OPS_ARRAYS_H
