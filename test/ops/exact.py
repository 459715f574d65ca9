"""The oracle of the reductions: rational arithmetic, rounded once by searching a format's own values."""

from fractions import Fraction

import ml_dtypes
import numpy as np


def rounded(number, dtype):
    """The nearest value of a type to a Fraction, with ties to even."""
    info = ml_dtypes.finfo(dtype)
    exponent = info.minexp
    while abs(number) >= Fraction(2) ** (exponent + 1):
        exponent += 1
    unit = Fraction(2) ** (exponent - info.nmant)
    nearest = round(number / unit) * unit
    return np.array(float(nearest) if abs(nearest) <= float(info.max) else np.inf * np.sign(float(number))).astype(
        dtype
    )


def reduced(terms, op, dtype, weights=None):
    """The reduction of the rows of a finite array. No rows give 0."""
    wide = terms.astype(np.float64)
    if len(terms) == 0:
        return np.zeros(terms.shape[1:], dtype)
    if op in ("min", "max"):
        return getattr(wide, op)(axis=0).astype(dtype)
    factors = [Fraction(float(w)) for w in (np.ones(len(terms)) if weights is None else weights)]
    results = np.empty(terms.shape[1:], dtype)
    for at in np.ndindex(results.shape):
        total = sum(Fraction(float(x)) * w for x, w in zip(wide[(slice(None), *at)], factors, strict=True))
        results[at] = rounded(total / (len(terms) if op == "mean" else 1), dtype)
    return results


def hard_values(rng, shape, dtype):
    """Values of far-apart magnitudes, many of which cancel, so that a sum in any order of floats goes wrong."""
    largest = ml_dtypes.finfo(dtype).maxexp - 6
    large = rng.choice([-1.0, 1.0], shape) * 2.0**largest
    return np.where(rng.random(shape) < 0.4, large, rng.normal(size=shape)).astype(dtype)


def assert_same(actual, expected):
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    np.testing.assert_array_equal(actual.astype(np.float64), expected.astype(np.float64))
