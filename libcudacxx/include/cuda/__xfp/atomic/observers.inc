// The members that leave an atomic value as it is. See members.h.

_XFP_API bool is_lock_free() _XFP_CV noexcept
{
  return true;
}

_XFP_INLINE_API _Tp load(memory_order __order = memory_order_seq_cst) _XFP_CV noexcept _XFP_CHECK_LOAD_ORDER(__order)
{
  return ::cuda::std::bit_cast<_Tp>(this->__get_cell().__load(__order));
}

_XFP_INLINE_API operator _Tp() _XFP_CV noexcept
{
  return load();
}

_XFP_API void wait(_Tp __old, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
  _XFP_CHECK_LOAD_ORDER(__order)
{
  this->__get_cell().__as_integer().wait(::cuda::std::bit_cast<typename _Storage::__bits_t>(__old), __order);
}

_XFP_API void notify_one() _XFP_CV noexcept
{
  this->__get_cell().__as_integer().notify_one();
}

_XFP_API void notify_all() _XFP_CV noexcept
{
  this->__get_cell().__as_integer().notify_all();
}
