// The modifying members that stock libcu++ has too. See members.h.

_XFP_INLINE_API void store(_Tp __desired, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
  _XFP_CHECK_STORE_ORDER(__order)
{
  this->__get_cell().__store(::cuda::std::bit_cast<typename _Storage::__bits_t>(__desired), __order);
}

_XFP_INLINE_API _Tp exchange(_Tp __desired, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  return ::cuda::std::bit_cast<_Tp>(
    this->__get_cell().__exchange(::cuda::std::bit_cast<typename _Storage::__bits_t>(__desired), __order));
}

_XFP_INLINE_API bool
compare_exchange_strong(_Tp& __expected, _Tp __desired, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  auto __bits = ::cuda::std::bit_cast<typename _Storage::__bits_t>(__expected);
  if (this->__get_cell().__compare_exchange(
        __bits, ::cuda::std::bit_cast<typename _Storage::__bits_t>(__desired), __order))
  {
    return true;
  }
  __expected = ::cuda::std::bit_cast<_Tp>(__bits);
  return false;
}

_XFP_INLINE_API bool compare_exchange_strong(_Tp& __expected,
                                             _Tp __desired,
                                             memory_order __success_order,
                                             memory_order __failure_order) _XFP_CV noexcept
  _XFP_CHECK_EXCHANGE_ORDER(__success_order, __failure_order)
{
  return compare_exchange_strong(__expected, __desired, __xfp::__covering_order(__success_order, __failure_order));
}

_XFP_INLINE_API bool
compare_exchange_weak(_Tp& __expected, _Tp __desired, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  return compare_exchange_strong(__expected, __desired, __order);
}

_XFP_INLINE_API bool compare_exchange_weak(_Tp& __expected,
                                           _Tp __desired,
                                           memory_order __success_order,
                                           memory_order __failure_order) _XFP_CV noexcept
  _XFP_CHECK_EXCHANGE_ORDER(__success_order, __failure_order)
{
  return compare_exchange_strong(__expected, __desired, __success_order, __failure_order);
}

_XFP_API void notify_one() _XFP_CV noexcept
{
  this->__get_cell().__as_integer().notify_one();
}

_XFP_API void notify_all() _XFP_CV noexcept
{
  this->__get_cell().__as_integer().notify_all();
}

_XFP_INLINE_API _Tp fetch_add(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  return __fetch<__sum_op>(__operand, __order);
}

_XFP_INLINE_API _Tp fetch_sub(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  return __fetch<__sum_op>(__xfp::__as_addend(__operand), __order);
}

_XFP_INLINE_API _Tp operator+=(_Tp __operand) _XFP_CV noexcept
{
  return __xfp::__new_value(fetch_add(__operand), __operand);
}

_XFP_INLINE_API _Tp operator-=(_Tp __operand) _XFP_CV noexcept
{
  return *this += __xfp::__as_addend(__operand);
}

// Not in the standard, but stock libcu++ has them for float and double.
_XFP_INLINE_API _Tp operator++() _XFP_CV noexcept
{
  return *this += __xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__one);
}

_XFP_INLINE_API _Tp operator--() _XFP_CV noexcept
{
  return *this -= __xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__one);
}

_XFP_INLINE_API _Tp operator++(int) _XFP_CV noexcept
{
  return fetch_add(__xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__one));
}

_XFP_INLINE_API _Tp operator--(int) _XFP_CV noexcept
{
  return fetch_sub(__xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__one));
}
