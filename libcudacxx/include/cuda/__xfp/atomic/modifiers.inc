// The members that modify an atomic value. members.h includes this twice, with _XFP_MODIFYING as their qualifier.

// What an atomic of any type has.
template <class _Tp, class _Storage>
class __modifiers : public __observers<_Tp, _Storage>
{
  using _Bits = typename _Storage::__bits_t;

public:
  using __observers<_Tp, _Storage>::__observers;

  _XFP_INLINE_API void store(_Tp __desired, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    this->__get_cell().__store(::cuda::std::bit_cast<_Bits>(__desired), __order);
  }

  _XFP_INLINE_API _Tp exchange(_Tp __desired, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    return ::cuda::std::bit_cast<_Tp>(this->__get_cell().__exchange(::cuda::std::bit_cast<_Bits>(__desired), __order));
  }

  _XFP_INLINE_API bool compare_exchange_strong(_Tp& __expected,
                                               _Tp __desired,
                                               memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    auto __bits = ::cuda::std::bit_cast<_Bits>(__expected);
    if (this->__get_cell().__compare_exchange(__bits, ::cuda::std::bit_cast<_Bits>(__desired), __order))
    {
      return true;
    }
    __expected = ::cuda::std::bit_cast<_Tp>(__bits);
    return false;
  }

  _XFP_INLINE_API bool compare_exchange_strong(_Tp& __expected,
                                               _Tp __desired,
                                               memory_order __success_order,
                                               memory_order __failure_order) _XFP_MODIFYING noexcept
    _XFP_CHECK_EXCHANGE_ORDER(__success_order, __failure_order)
  {
    return compare_exchange_strong(__expected, __desired, __xfp::__covering_order(__success_order, __failure_order));
  }

  _XFP_INLINE_API bool compare_exchange_weak(_Tp& __expected,
                                             _Tp __desired,
                                             memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    return compare_exchange_strong(__expected, __desired, __order);
  }

  _XFP_INLINE_API bool compare_exchange_weak(_Tp& __expected,
                                             _Tp __desired,
                                             memory_order __success_order,
                                             memory_order __failure_order) _XFP_MODIFYING noexcept
    _XFP_CHECK_EXCHANGE_ORDER(__success_order, __failure_order)
  {
    return compare_exchange_strong(__expected, __desired, __success_order, __failure_order);
  }
};

// What C++26 adds for a floating-point type.
template <class _Tp, class _Storage>
class __float_modifiers : public __modifiers<_Tp, _Storage>
{
  template <class _Op>
  _XFP_INLINE_API _Tp __fetch(_Tp __operand, memory_order __order) _XFP_MODIFYING noexcept
  {
    return __xfp::__update_value<_Op, __form::__atom>(this->__get_cell(), __operand, __order);
  }

  template <class _Op>
  _XFP_INLINE_API void __reduce(_Tp __operand, memory_order __order) _XFP_MODIFYING noexcept
  {
    __xfp::__update_value<_Op, __form::__red>(this->__get_cell(), __operand, __order);
  }

public:
  using difference_type = _Tp;

  using __modifiers<_Tp, _Storage>::__modifiers;

  _XFP_INLINE_API _Tp fetch_add(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    return __fetch<__sum_op>(__operand, __order);
  }

  _XFP_INLINE_API _Tp fetch_sub(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    return __fetch<__sum_op>(__xfp::__as_addend(__operand), __order);
  }

  _XFP_INLINE_API _Tp fetch_min(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    return __fetch<__fminimum_num_op>(__operand, __order);
  }

  _XFP_INLINE_API _Tp fetch_max(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    return __fetch<__fmaximum_num_op>(__operand, __order);
  }

  _XFP_INLINE_API _Tp fetch_fminimum(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    return __fetch<__fminimum_op>(__operand, __order);
  }

  _XFP_INLINE_API _Tp fetch_fmaximum(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    return __fetch<__fmaximum_op>(__operand, __order);
  }

  _XFP_INLINE_API _Tp fetch_fminimum_num(_Tp __operand,
                                         memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    return __fetch<__fminimum_num_op>(__operand, __order);
  }

  _XFP_INLINE_API _Tp fetch_fmaximum_num(_Tp __operand,
                                         memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
  {
    return __fetch<__fmaximum_num_op>(__operand, __order);
  }

  _XFP_INLINE_API void store_add(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __reduce<__sum_op>(__operand, __order);
  }

  _XFP_INLINE_API void store_sub(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __reduce<__sum_op>(__xfp::__as_addend(__operand), __order);
  }

  _XFP_INLINE_API void store_min(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __reduce<__store_min_op>(__operand, __order);
  }

  _XFP_INLINE_API void store_max(_Tp __operand, memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __reduce<__store_max_op>(__operand, __order);
  }

  _XFP_INLINE_API void store_fminimum(_Tp __operand,
                                      memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __reduce<__fminimum_op>(__operand, __order);
  }

  _XFP_INLINE_API void store_fmaximum(_Tp __operand,
                                      memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __reduce<__fmaximum_op>(__operand, __order);
  }

  _XFP_INLINE_API void store_fminimum_num(_Tp __operand,
                                          memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __reduce<__fminimum_num_op>(__operand, __order);
  }

  _XFP_INLINE_API void store_fmaximum_num(_Tp __operand,
                                          memory_order __order = memory_order_seq_cst) _XFP_MODIFYING noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __reduce<__fmaximum_num_op>(__operand, __order);
  }

  _XFP_INLINE_API _Tp operator+=(_Tp __operand) _XFP_MODIFYING noexcept
  {
    return __xfp::__new_value(fetch_add(__operand), __operand);
  }

  _XFP_INLINE_API _Tp operator-=(_Tp __operand) _XFP_MODIFYING noexcept
  {
    return *this += __xfp::__as_addend(__operand);
  }

  // Not in the standard, but stock libcu++ has them for float and double.
  _XFP_INLINE_API _Tp operator++() _XFP_MODIFYING noexcept
  {
    return *this += __xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__one);
  }

  _XFP_INLINE_API _Tp operator--() _XFP_MODIFYING noexcept
  {
    return *this -= __xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__one);
  }

  _XFP_INLINE_API _Tp operator++(int) _XFP_MODIFYING noexcept
  {
    return fetch_add(__xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__one));
  }

  _XFP_INLINE_API _Tp operator--(int) _XFP_MODIFYING noexcept
  {
    return fetch_sub(__xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__one));
  }
};
