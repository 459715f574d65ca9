"""The quantizers of xfp_ops. Both devices must give the oracle's bytes, and so each other's."""

import blocks_oracle as oracle
import ml_dtypes
import numpy as np
import pytest
import torch
import xfp_ops
from conftest import Arrays
from xfp_ops._block_formats import FORMATS

BF16 = ml_dtypes.bfloat16
TYPES = (np.float32, np.float16, BF16)
SEED = 0xFEDCBA9876543210
SIGNS = 0x5A3CD7E8

each_format = pytest.mark.parametrize("format", oracle.FORMATS)


@pytest.fixture
def tensors(device):
    return Arrays(f"torch-{device}")


def sample(rng, shape, dtype=np.float32):
    """Runs of eight differ in size, so that a scale in the wrong place shows. Some are zero."""
    sizes = np.exp2(rng.integers(-9, 6, (*shape[:-1], shape[-1] // 8 + 1))).repeat(8, -1)[..., : shape[-1]]
    values = (rng.standard_normal(shape, np.float32) * sizes).astype(dtype)
    values[..., 1:2, 32:64] = 0
    return values


def bytes_of(arrays, array):
    return np.ascontiguousarray(arrays.to_numpy(array.view(torch.uint8) if is_fp4_pair(array) else array)).view("u1")


def is_fp4_pair(array):
    return str(array.dtype) == "torch.float4_e2m1fn_x2"


def assert_is(arrays, result, expected):
    np.testing.assert_array_equal(bytes_of(arrays, result.elements).reshape(expected.elements.shape), expected.elements)
    scales = arrays.to_numpy(result.scales)
    assert scales.dtype == expected.scales.dtype
    assert scales.tobytes() == expected.scales.tobytes()
    assert (None if result.tensor_scale is None else arrays.to_numpy(result.tensor_scale)) == expected.tensor_scale


def assert_reads_back(arrays, result, expected, dtype=np.float32):
    values = arrays.to_numpy(xfp_ops.dequantize(result, dtype))
    assert (values.shape, values.dtype) == (result.shape, dtype)
    assert values.tobytes() == oracle.rounded(expected.values, dtype).tobytes()


def test_the_oracle_has_philoxs_known_answer():
    assert oracle.random_bits(0, 8).view(np.uint32).tolist() == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]
    assert oracle.FORMATS.keys() == FORMATS.keys()


@each_format
def test_each_framework(arrays, rng, format):
    x = sample(rng, (131, 261))
    result, expected = xfp_ops.quantize(arrays.of(x), format), oracle.quantize(x, format)
    assert (tuple(result.elements.shape), tuple(result.scales.shape)) == (
        expected.elements.shape,
        expected.scales.shape,
    )
    assert_is(arrays, result, expected)
    assert_reads_back(arrays, result, expected)


@each_format
@pytest.mark.parametrize("dtype", TYPES)
def test_each_rule_and_option(tensors, rng, format, dtype):
    offers = FORMATS[format].offers
    cases = [{}, *({"rule": rule} for rule in offers if rule not in ("seed", "signs", "tensor_scale", "least_error"))]
    cases += [{"seed": SEED}] * ("seed" in offers) + [{"tensor_scale": np.float32(0.01)}] * ("tensor_scale" in offers)
    x = sample(rng, (35, 163), BF16 if dtype is np.float32 else dtype).astype(dtype)  # as transformer_engine needs
    for case in cases:
        given = {key: tensors.of(np.asarray(value)) if key == "tensor_scale" else value for key, value in case.items()}
        expected = oracle.quantize(x, format, **case)
        for values in tensors.of(x), tensors.of(x.T).T:
            result = xfp_ops.quantize(values, format, **given)
            assert_is(tensors, result, expected)
        assert_reads_back(tensors, result, expected, dtype)


@pytest.mark.parametrize("format", ["nvfp4", "mxfp4"])
@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("seed", [None, SEED])
def test_rotation(tensors, rng, format, dtype, seed):
    # Each sum is an odd integer, so it neither cancels nor depends on its order.
    x = (2 * rng.integers(-50, 50, (9, 96)) + (np.arange(96) % oracle.FORMATS[format][2] == 0)).astype(dtype)
    result = xfp_ops.quantize(tensors.of(x), format, signs=SIGNS, seed=seed)
    assert_is(tensors, result, oracle.quantize(x, format, signs=SIGNS, seed=seed))


@pytest.mark.parametrize("format", ["nvfp4", "mxfp4"])
def test_least_error_improves_and_harms_no_block(tensors, rng, format):
    x = tensors.of(sample(rng, (64, 256)))
    best, standard = (
        (xfp_ops.dequantize(xfp_ops.quantize(x, format, rule=rule)) - x).square().view(-1, 32).sum(1)
        for rule in ("least_error", "standard")
    )
    assert (best <= standard * 1.0001).all()
    assert best.sum() < standard.sum()


@each_format
@pytest.mark.parametrize("shape", [(300, 530), (2, 140_001), (3, 130, 200), (2, 2, 128, 130)])
def test_any_rank_and_number_of_threads(tensors, rng, format, shape):
    x = sample(rng, shape, BF16)
    seed = SEED if "seed" in FORMATS[format].offers else None
    height = oracle.FORMATS[format][1] or 1
    if height > 1:  # A tile ends with its matrix, so the oracle gets whole ones.
        stack = x.reshape(-1, *shape[-2:])
        padded = np.pad(stack, ((0, 0), (0, -shape[-2] % height * (len(stack) > 1)), (0, 0)))
        rows = np.indices(padded.shape[:2])[1].ravel() < shape[-2]
        elements, scales, t, values = oracle.quantize(padded.reshape(-1, shape[-1]), format)
        expected = oracle.Expected(elements[rows], scales if t is None else scales[rows], t, values[rows])
    else:
        expected = oracle.quantize(x.reshape(-1, shape[-1]), format, seed=seed)
    usual = torch.get_num_threads()
    try:
        for threads in 1, 3:
            torch.set_num_threads(threads)
            result = xfp_ops.quantize(tensors.of(x), format, seed=seed)
            assert_is(tensors, result, expected)
        assert result.elements.shape[:-1] == shape[:-1]
        assert_reads_back(tensors, result, expected)
    finally:
        torch.set_num_threads(usual)


@each_format
def test_views_give_the_bytes_of_copies(tensors, rng, format):
    x = tensors.of(sample(rng, (4, 20, 70), BF16))
    for view in x[0, ::2, 1::3], x[0, :1].expand(5, 70), x[..., 3:], x.mT, x[0, :, 7], x[1, 2, 3]:
        ours, theirs = (xfp_ops.quantize(each, format) for each in (view, view.contiguous()))
        for left, right in zip(ours[:2], theirs[:2], strict=True):
            assert bytes_of(tensors, left).tobytes() == bytes_of(tensors, right).tobytes()
        assert xfp_ops.dequantize(ours).shape == view.shape


def test_numpys_reversed_view_and_a_checkpoint_of_bytes(rng):
    x = sample(rng, (6, 64))[::-1, ::-1]
    expected = oracle.quantize(x, "mxfp4")
    assert_is(Arrays("numpy"), xfp_ops.quantize(x, "mxfp4"), expected)
    stored = xfp_ops.Quantized(np.asfortranarray(expected.elements), expected.scales.view("u1"), None, "mxfp4", x.shape)
    assert_reads_back(Arrays("numpy"), stored, expected)


@each_format
def test_empty(tensors, format):
    for shape in (0,), (0, 40), (3, 0), (2, 0, 40), (0, 3, 40):
        for layout in ("dense", "scaled_mm") if len(shape) == 2 else ("dense",):
            result = xfp_ops.quantize(tensors.of(np.zeros(shape, np.float32)), format, layout=layout)
            assert xfp_ops.dequantize(result).shape == shape
            assert result.scales.float().isfinite().all()


@pytest.mark.parametrize("format", ["mxfp8_e4m3", "nvfp4", "nvfp4_16x16", "fp8_e4m3_128", "fp8_e4m3_128x128"])
def test_the_layout_for_a_product(arrays, rng, format):
    x = sample(rng, (260, 530))
    result, expected = xfp_ops.quantize(arrays.of(x), format, layout="scaled_mm"), oracle.quantize(x, format)
    if format == "fp8_e4m3_128x128":
        np.testing.assert_array_equal(arrays.to_numpy(result.scales), np.pad(expected.scales, ((0, 0), (0, 3))).T)
    elif format == "fp8_e4m3_128":
        np.testing.assert_array_equal(arrays.to_numpy(result.scales), expected.scales)
    else:
        np.testing.assert_array_equal(bytes_of(arrays, result.scales), oracle.tiled(expected.scales))
    assert_reads_back(arrays, result, expected)


@each_format
def test_any_finite_size_reads_back_within_half_a_step(tensors, rng, format):
    digits = ml_dtypes.finfo(oracle.FORMATS[format][0]).nmant + 1
    for size in 2.0**-120, 1e-20, 1e20, np.finfo(np.float32).max:
        x = (rng.uniform(0.9, 1, (3, 40)) * size).astype(np.float32)
        x[0, 0] = size
        got = tensors.to_numpy(xfp_ops.dequantize(xfp_ops.quantize(tensors.of(x), format)))
        np.testing.assert_allclose(got, x, rtol=2.0**-digits)


@each_format
@pytest.mark.parametrize("special", [np.nan, -np.inf])
def test_what_is_not_finite_reads_back_as_nan(tensors, rng, format, special):
    x = sample(rng, (300, 260))
    x[299, 259] = special
    got = tensors.to_numpy(xfp_ops.dequantize(xfp_ops.quantize(tensors.of(x), format)))
    assert np.isnan(got[299, 259])
    assert np.isfinite(got[:256]).all() != format.endswith("tensor")


@pytest.mark.parametrize("format", [name for name in FORMATS if "seed" in FORMATS[name].offers])
def test_seeded_rounding_has_no_bias(tensors, rng, format):
    row, count = rng.standard_normal(32, np.float32), 4096
    got = tensors.to_numpy(xfp_ops.dequantize(xfp_ops.quantize(tensors.of(row).expand(count, 32), format, seed=1)))
    gaps = np.ptp(got, axis=0).astype(np.float64)
    assert (np.abs(got.mean(0, np.float64) - row) <= 5 * gaps / 2 / count**0.5 + 1e-4 * np.abs(row)).all()


@pytest.mark.parametrize("source", TYPES)
@pytest.mark.parametrize("target", [BF16, np.float16, oracle.E4M3, oracle.E5M2])
def test_stochastic_cast(tensors, rng, source, target):
    x = sample(rng, (263, 259), source).T
    got = tensors.to_numpy(xfp_ops.stochastic_cast(tensors.of(x.T).T, target, SEED))
    assert (got.shape, got.dtype) == (x.shape, target)
    assert got.tobytes() == oracle.rounded(x.astype(np.float32), target, SEED).tobytes()


def test_stochastic_cast_in_each_framework(arrays, rng):
    for x in sample(rng, (5, 21)), np.zeros((0, 3), np.float32), np.array(1.001, np.float32):
        for dtype in BF16, oracle.E4M3:
            got = arrays.to_numpy(xfp_ops.stochastic_cast(arrays.of(x), dtype, -3))
            assert got.shape == x.shape
            assert got.tobytes() == oracle.rounded(x, dtype, -3).tobytes()


def test_stochastic_cast_of_a_misaligned_view_with_a_seed_in_an_array(tensors, rng):
    x = sample(rng, (2, 50)).ravel()
    got = xfp_ops.stochastic_cast(tensors.of(x)[1:], BF16, tensors.of(np.array([7])))
    assert tensors.to_numpy(got).tobytes() == oracle.rounded(x[1:], BF16, 7).tobytes()


@pytest.mark.parametrize(
    ("format", "options", "error", "message"),
    [
        ("int4", {}, ValueError, "format must be one of"),
        ("nvfp4", {"rule": "floor"}, ValueError, "nvfp4 has the rules"),
        ("nvfp4", {"rule": "seed"}, ValueError, "nvfp4 has the rules"),
        ("nvfp4", {"rule": "torchao", "seed": 1}, ValueError, "need the standard rule"),
        ("nvfp4", {"layout": "tiled"}, ValueError, "layout must be"),
        ("nvfp4", {"layout": "scaled_mm"}, ValueError, "is for matrices"),
        ("nvfp4", {"signs": 1}, ValueError, "needs whole blocks"),
        ("nvfp4", {"seed": 2**64}, ValueError, "fit in 64 bits"),
        ("nvfp4", {"seed": 1.5}, TypeError, "expected an array"),
        ("nvfp4", {"seed": np.ones(1, np.int32)}, TypeError, "seed must be int64"),
        ("nvfp4", {"seed": np.ones(0, np.int64)}, ValueError, "one number"),
        ("nvfp4", {"tensor_scale": np.ones(1)}, TypeError, "scale must be float32"),
        ("mxfp4", {"tensor_scale": np.float32(1)}, ValueError, "mxfp4 takes no tensor_scale"),
        ("fp8_e4m3_row", {"signs": 1}, ValueError, "takes no signs"),
        ("fp8_e4m3_tensor", {"seed": 1, "tensor_scale": np.float32(1)}, ValueError, "not both"),
    ],
)
def test_quantize_names_the_cause(format, options, error, message):
    with pytest.raises(error, match=message):
        xfp_ops.quantize(np.ones((2, 3, 40), np.float32), format, **options)


def test_wrong_arrays_are_refused():
    x = np.ones((3, 40), np.float32)
    good = xfp_ops.quantize(x, "nvfp4")
    for call, error, message in (
        (lambda: xfp_ops.quantize(x.astype(np.float64), "mxfp4"), TypeError, "values must be .* not float64"),
        (lambda: xfp_ops.stochastic_cast(x, np.int8, 0), TypeError, "results must be .* not int8"),
        (lambda: xfp_ops.stochastic_cast(x, BF16, None), TypeError, "seed must be"),
        (lambda: xfp_ops.dequantize(good, np.float64), TypeError, "results must be"),
        (lambda: xfp_ops.dequantize(good._replace(tensor_scale=None)), ValueError, "needs its tensor scale"),
        (lambda: xfp_ops.dequantize(good._replace(shape=(4, 40))), ValueError, "need elements of the shape"),
        (lambda: xfp_ops.dequantize(good._replace(layout="scaled_mm")), ValueError, "need scales of the shape"),
        (lambda: xfp_ops.dequantize(good._replace(format="mxfp4")), TypeError, "scales of mxfp4 must be"),
    ):
        with pytest.raises(error, match=message):
            call()
