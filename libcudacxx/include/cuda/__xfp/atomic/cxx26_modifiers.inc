// The members that C++26 adds for a floating-point type. See members.h.

private:
template <class _Op>
_XFP_INLINE_API _Tp __fetch(_Tp __operand, memory_order __order) _XFP_CV noexcept
{
  return __xfp::__update_value<_Op, __form::__atom>(this->__get_cell(), __operand, __order);
}

template <class _Op>
_XFP_INLINE_API void __reduce(_Tp __operand, memory_order __order) _XFP_CV noexcept
{
  __xfp::__update_value<_Op, __form::__red>(this->__get_cell(), __operand, __order);
}

public:
_XFP_INLINE_API _Tp fetch_min(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  return __fetch<__fminimum_num_op>(__operand, __order);
}

_XFP_INLINE_API _Tp fetch_max(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  return __fetch<__fmaximum_num_op>(__operand, __order);
}

_XFP_INLINE_API _Tp fetch_fminimum(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  return __fetch<__fminimum_op>(__operand, __order);
}

_XFP_INLINE_API _Tp fetch_fmaximum(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  return __fetch<__fmaximum_op>(__operand, __order);
}

_XFP_INLINE_API _Tp fetch_fminimum_num(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  return __fetch<__fminimum_num_op>(__operand, __order);
}

_XFP_INLINE_API _Tp fetch_fmaximum_num(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
{
  return __fetch<__fmaximum_num_op>(__operand, __order);
}

_XFP_INLINE_API void store_add(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
  _XFP_CHECK_STORE_ORDER(__order)
{
  __reduce<__sum_op>(__operand, __order);
}

_XFP_INLINE_API void store_sub(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
  _XFP_CHECK_STORE_ORDER(__order)
{
  __reduce<__sum_op>(__xfp::__as_addend(__operand), __order);
}

_XFP_INLINE_API void store_min(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
  _XFP_CHECK_STORE_ORDER(__order)
{
  __reduce<__fminimum_num_op>(__operand, __order);
}

_XFP_INLINE_API void store_max(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
  _XFP_CHECK_STORE_ORDER(__order)
{
  __reduce<__fmaximum_num_op>(__operand, __order);
}

_XFP_INLINE_API void store_fminimum(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
  _XFP_CHECK_STORE_ORDER(__order)
{
  __reduce<__fminimum_op>(__operand, __order);
}

_XFP_INLINE_API void store_fmaximum(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
  _XFP_CHECK_STORE_ORDER(__order)
{
  __reduce<__fmaximum_op>(__operand, __order);
}

_XFP_INLINE_API void store_fminimum_num(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
  _XFP_CHECK_STORE_ORDER(__order)
{
  __reduce<__fminimum_num_op>(__operand, __order);
}

_XFP_INLINE_API void store_fmaximum_num(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_CV noexcept
  _XFP_CHECK_STORE_ORDER(__order)
{
  __reduce<__fmaximum_num_op>(__operand, __order);
}
