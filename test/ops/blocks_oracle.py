"""The block formats and seeded rounding in NumPy, from the formulas of docs/blocks.md and docs/rounding.md."""

from typing import NamedTuple

import ml_dtypes
import numpy as np

E4M3, E5M2, E2M1 = ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2, ml_dtypes.float4_e2m1fn
F32 = np.float32

# The element, and the rows and columns that share a scale. None stands for all.
FORMATS = {
    "mxfp8_e4m3": (E4M3, 1, 32),
    "mxfp8_e5m2": (E5M2, 1, 32),
    "mxfp6_e2m3": (ml_dtypes.float6_e2m3fn, 1, 32),
    "mxfp6_e3m2": (ml_dtypes.float6_e3m2fn, 1, 32),
    "mxfp4": (E2M1, 1, 32),
    "nvfp4": (E2M1, 1, 16),
    "nvfp4_16x16": (E2M1, 16, 16),
    "fp8_e4m3_128": (E4M3, 1, 128),
    "fp8_e4m3_128x128": (E4M3, 128, 128),
    "fp8_e4m3_row": (E4M3, 1, None),
    "fp8_e4m3_tensor": (E4M3, None, None),
    "fp8_e5m2_tensor": (E5M2, None, None),
}


def random_bits(seed, count):
    """16 bits for each index, from Philox4x32-10."""
    low = np.uint64(0xFFFFFFFF)
    c = [np.arange(-(-count // 8), dtype=np.uint64), *[np.zeros(-(-count // 8), np.uint64)] * 3]
    k0, k1 = seed % 2**32, seed % 2**64 >> 32
    for _ in range(10):
        p, q = c[0] * np.uint64(0xD2511F53), c[2] * np.uint64(0xCD9E8D57)
        c = [q >> 32 ^ c[1] ^ np.uint64(k0), q & low, p >> 32 ^ c[3] ^ np.uint64(k1), p & low]
        k0, k1 = (k0 + 0x9E3779B9) % 2**32, (k1 + 0xBB67AE85) % 2**32
    return np.stack(c, axis=1).astype(np.uint32).view(np.uint16).ravel()[:count]


def gap_at(x, dtype):
    """Between the neighbours of x, if the type's exponent had no upper limit."""
    info = ml_dtypes.finfo(dtype)
    return np.ldexp(1.0, np.maximum(np.frexp(x)[1] - 1, info.minexp) - info.nmant)


def rounded(x, dtype, seed=None):
    """It saturates. With a seed it is stochastic."""
    size, gap = np.abs(x).astype(np.float64), gap_at(x, dtype)
    if seed is None:
        steps = np.rint(size / gap)
    else:
        steps = (np.floor(size / gap * 2**16) + random_bits(seed, x.size).reshape(x.shape)) // 2**16
    return np.copysign(np.minimum(steps * gap, float(ml_dtypes.finfo(dtype).max)), x).astype(F32).astype(dtype)


def rotated(x, signs, length):
    index = np.arange(length)
    sylvester = (-1.0) ** np.bitwise_count(index[:, None] & index)
    blocks = x.astype(np.float64).reshape(-1, length) * (-1.0) ** (signs >> index & 1)
    return (blocks @ sylvester / np.sqrt(length)).reshape(x.shape).astype(F32)


def mx_scale(a, element, rule):
    info = ml_dtypes.finfo(element)
    floor = np.ldexp(1.0, np.frexp(a)[1] - info.maxexp)
    size = a / floor
    nearest = np.rint(size / gap_at(size, element)) * gap_at(size, element)
    doubles = {"floor": False, "rceil": size > float(info.max), "standard": nearest > float(info.max)}[rule]
    return np.where(a == 0, 2.0**-127, np.maximum(floor * (1 + doubles), 2.0**-127)).astype(F32)


def nvfp4_scale(a, t, rule):
    if rule == "transformer_engine":
        return rounded(a * (F32(2688) / a.max() * F32(1 / 6)), E4M3).astype(F32)
    wanted = np.clip(a / F32(6) / t, 2.0**-6 if rule == "torchao" else 2.0**-9, 448)
    above = np.ceil(wanted / gap_at(wanted, E4M3)) * gap_at(wanted, E4M3)
    return np.where((rule == "rceil") | (wanted < 2**-6), above, rounded(wanted, E4M3)).astype(F32)


def float_scale(a, element, rule):
    """For normal scales. The rule "up" is the standard one under a seed."""
    largest = F32(ml_dtypes.finfo(element).max)
    if rule == "deepseek":
        return np.maximum(a, F32(1e-4)) / largest
    s = a / largest
    if rule == "up":
        s = np.where(s.astype(np.float64) * largest < a, np.nextafter(s, F32(np.inf)), s)
    if rule == "rceil":
        s = np.ldexp(F32(1), np.frexp(s)[1] - (np.frexp(s)[0] == 0.5))
    return np.where(a == 0, F32(2.0**-126), s)


def packed(elements):
    """The bits of each row densely, the first element lowest."""
    bits = np.unpackbits(elements.view(np.uint8)[..., None], -1, ml_dtypes.finfo(elements.dtype).bits, "little")
    return np.packbits(bits.reshape(len(elements), -1), -1, "little")


def tiled(scales):
    """cuBLAS's layout."""
    r, c = np.indices(scales.shape)
    tiles = -(-scales.shape[1] // 4)
    result = np.zeros((-(-len(scales) // 128) * 128, 4 * tiles), np.uint8)
    result.ravel()[512 * (r // 128 * tiles + c // 4) + 16 * (r % 32) + 4 * (r % 128 // 32) + c % 4] = scales.view("u1")
    return result


class Expected(NamedTuple):
    elements: np.ndarray  # as bytes
    scales: np.ndarray
    tensor_scale: np.float32 | None
    values: np.ndarray  # exact, in float64


def quantize(matrix, format, rule="standard", seed=None, signs=None, tensor_scale=None):
    element, height, width = FORMATS[format]
    x = matrix.astype(F32) if signs is None else rotated(matrix, signs, width)
    rows, columns = x.shape
    height, width = height or rows, width or columns
    padded = np.pad(np.abs(x), ((0, -rows % height), (0, -columns % width)))
    a = padded.reshape(len(padded) // height, height, -1, width).max((1, 3))

    def spread(scales):
        return scales.repeat(height, 0).repeat(width, 1)[:rows, :columns]

    t = None
    if format.startswith("mx"):
        s = mx_scale(a, element, rule if seed is None else "rceil")
        quotients, stored = x / spread(s), s.astype(ml_dtypes.float8_e8m0fnu)
    elif format.startswith("nv"):
        t = a.max() / F32(2688) if tensor_scale is None else tensor_scale
        s = nvfp4_scale(a, t, rule if seed is None else "rceil")
        if rule == "transformer_engine":
            with np.errstate(divide="ignore"):
                factors = np.minimum(1 / (s * (1 / (F32(2688) / a.max()))), np.finfo(F32).max)
        else:
            factors = 1 / t / s
        quotients, stored = x * spread(factors), s.astype(E4M3).repeat(height, 0)[:rows]
    else:
        s = float_scale(a, element, rule if seed is None else "up")
        s = s if tensor_scale is None else np.full_like(s, tensor_scale)
        quotients, stored = x / spread(s), s.reshape(()) if format.endswith("tensor") else s
    elements = rounded(quotients, element, seed)
    values = elements.astype(np.float64) * spread(s) * np.float64(1 if t is None else t)
    return Expected(packed(elements), stored, t, values)
