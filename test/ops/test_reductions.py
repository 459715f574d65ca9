"""The reductions of xfp_ops, for the arrays of each framework."""

import subprocess
import sys

import numpy as np
import pytest
import torch
import xfp_ops
from conftest import needs_gpu
from exact import assert_same, hard_values, reduced

OPS = ["sum", "mean", "min", "max"]
TYPES = ["float32", "float16", "bfloat16"]


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("op", OPS)
def test_results_are_exact(arrays, rng, op, dtype):
    values = hard_values(rng, (40, 8), dtype)
    indices = rng.integers(0, 4, 40).astype(np.int32)
    offsets = np.array([1, 9, 9, 38], np.int32)

    table = xfp_ops.scatter_reduce(arrays.of(values), arrays.of(indices), 5, op)
    assert_same(arrays.to_numpy(table), np.stack([reduced(values[indices == row], op, dtype) for row in range(5)]))
    segments = xfp_ops.segmented_reduce(arrays.of(values), arrays.of(offsets), op)
    assert_same(
        arrays.to_numpy(segments), np.stack([reduced(part, op, dtype) for part in np.split(values, offsets)[1:-1]])
    )
    for axis, terms in ((0, values), (-1, values.T), (None, values.ravel())):
        assert_same(arrays.to_numpy(xfp_ops.reduce_along(arrays.of(values), axis, op)), reduced(terms, op, dtype))


@pytest.mark.parametrize("dtype", ["float8_e4m3fn", "float8_e5m2", "float16", "bfloat16"])
def test_float32_results(arrays, rng, dtype):
    values = hard_values(rng, (300, 8), dtype)
    if arrays.framework == "cupy" and "float8" in dtype:
        pytest.skip("CuPy has no fp8")
    for op in OPS:
        result = xfp_ops.reduce_along(arrays.of(values), 0, op, dtype=None if "float8" in dtype else "float32")
        assert_same(arrays.to_numpy(result), reduced(values, op, "float32"))


def test_update_with_sources_weights_and_a_plan(arrays, rng):
    values, old = hard_values(rng, (2, 7, 3), "float16"), hard_values(rng, (2, 4, 3), "float16")
    indices, sources = rng.integers(0, 3, (2, 20)).astype(np.int32)
    weights = rng.normal(size=20).astype("bfloat16")
    expected = old.copy()
    for row in range(3):
        terms = np.concatenate([values[:, sources[indices == row]], old[:, [row]]], 1).swapaxes(0, 1)
        expected[:, row] = reduced(terms, "sum", "float16", [*weights[indices == row], 1])

    for grouped in (arrays.of(indices), xfp_ops.ScatterPlan(arrays.of(indices), 4)):
        table = arrays.of(old)
        result = xfp_ops.scatter_reduce(
            arrays.of(values), grouped, table, axis=-2, source_rows=arrays.of(sources), weights=arrays.of(weights)
        )
        assert_same(arrays.to_numpy(result), expected)
        assert_same(arrays.to_numpy(table), old if arrays.framework == "jax" else expected)


def test_overwrite_and_the_row_of_each_extreme(arrays):
    values, indices = arrays.of(np.float32([1, 5, 5, -2])), arrays.of(np.int32([0, 0, 0, 1]))
    for overwrite, maxima, rows in ((False, [5, 3, 3], [1, -1, -1]), (True, [5, -2, 3], [1, 3, -1])):
        table = arrays.of(np.float32([3, 3, 3]))
        results = xfp_ops.scatter_reduce(values, indices, table, "max", overwrite=overwrite, return_index=True)
        assert [arrays.to_numpy(result).tolist() for result in results] == [maxima, rows]
    assert arrays.to_numpy(xfp_ops.reduce_along(values, op="max", return_index=True)[1]) == 1


def test_empty_arrays(arrays):
    none = arrays.of(np.zeros(0, np.int32))
    for shape in ((0, 3), (0,), (0, 0)):
        values = arrays.of(np.ones(shape, np.float32))
        assert_same(arrays.to_numpy(xfp_ops.scatter_reduce(values, none, 2)), np.zeros((2, *shape[1:]), np.float32))
        assert_same(arrays.to_numpy(xfp_ops.reduce_along(values, 0, "mean")), np.zeros(shape[1:], np.float32))
        assert xfp_ops.segmented_reduce(values, arrays.of(np.int32([0]))).shape == shape


def test_numpy_views(rng):
    values = hard_values(rng, (12, 6), "float32")
    unaligned = np.frombuffer(b"." + values.tobytes(), np.float32, offset=1).reshape(12, 6)
    indices = np.arange(24, dtype=np.uint8)[::-2] % 3
    for view in (
        values[::-1, ::2],
        values.T.copy().T,
        np.broadcast_to(values[0], (12, 6)),
        values.astype(">f4"),
        unaligned,
    ):
        expected = np.stack([reduced(view[indices == row], "sum", "float32") for row in range(3)])
        table = np.zeros((6, view.shape[1]), np.float32)
        xfp_ops.scatter_reduce(view, indices, table[::-2])
        assert_same(table[::-2], expected)
        assert not table[::2].any()


def test_any_dlpack_array():
    class Foreign:
        def __init__(self, array):
            self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__

    assert xfp_ops.reduce_along(Foreign(np.float32([1e30, 1, -1e30]))) == 1


@pytest.mark.parametrize("threads", ["1", "5"])
def test_large_inputs_on_any_number_of_threads(arrays, rng, monkeypatch, threads):
    monkeypatch.setenv("OMP_NUM_THREADS", threads)
    values = rng.integers(-100, 100, (20_000, 33)).astype(np.float32)  # so sums in double are exact
    indices = np.minimum(rng.zipf(1.5, 20_000), 3000).astype(np.int32) - 1
    expected = np.zeros((3000, 33))
    np.add.at(expected, indices, values)
    assert_same(
        arrays.to_numpy(xfp_ops.scatter_reduce(arrays.of(values), arrays.of(indices), 3000)), np.float32(expected)
    )
    assert arrays.to_numpy(xfp_ops.reduce_along(arrays.of(values))) == expected.sum()


def test_subnormals_while_the_cpu_flushes_them():
    values = np.uint32([1, 2, 3]).view(np.float32)
    torch.set_flush_denormal(True)
    try:
        total = xfp_ops.reduce_along(values)
    finally:
        torch.set_flush_denormal(False)
    assert total.view(np.uint32) == 6


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"values": np.ones((3, 2))}, TypeError, "not float64"),
        ({"values": [1.0]}, TypeError, "expected an array"),
        ({"values": np.ones((3, 2), "float16"), "dtype": "float16"}, TypeError, "the table is float32"),
        ({"values": np.ones((3, 5), "float32")}, ValueError, "shape"),
        ({"indices": np.float32([0, 1, 1])}, TypeError, "must be integers"),
        ({"indices": np.int64([0, 1])}, ValueError, "one for each term"),
        ({"indices": np.int64([0, 1, 2])}, IndexError, "position 2 is 2"),
        ({"indices": np.int64([0, -1, 1])}, IndexError, "position 1 is -1"),
        ({"indices": torch.tensor([0, 1, 1])}, TypeError, "one framework"),
        ({"source_rows": np.int64([0, 1, 3])}, IndexError, "source row"),
        ({"weights": np.ones(3)}, TypeError, "weights"),
        ({"weights": np.ones(3, "float32"), "op": "max"}, ValueError, "only a sum or a mean"),
        ({"op": "mul"}, ValueError, "not mul"),
        ({"axis": 2}, IndexError, "out of bounds"),
    ],
)
def test_errors_write_nothing(change, error, message):
    table = np.zeros((2, 2), np.float32)
    with pytest.raises(error, match=message):
        xfp_ops.scatter_reduce(
            **{"values": np.ones((3, 2), np.float32), "indices": np.int64([0, 1, 1]), "table": table} | change
        )
    assert not table.any()


def test_tables_that_cannot_be_updated():
    values, indices = np.ones((2, 2), np.float32), np.int64([1, 0])
    with pytest.raises(ValueError, match="within the memory"):
        xfp_ops.scatter_reduce(values, indices, values)
    with pytest.raises(ValueError, match="read-only"):
        xfp_ops.scatter_reduce(values, indices, np.broadcast_to(np.float32(0), (2, 2)))
    with pytest.raises(TypeError, match="needs a gradient"):
        xfp_ops.reduce_along(torch.ones(2, requires_grad=True))


def test_jax_under_jit():
    jax = pytest.importorskip("jax")
    values = jax.numpy.float32(np.array([1e30, 1, -1e30]))
    with pytest.raises(TypeError, match="pure_callback"):
        jax.jit(xfp_ops.reduce_along)(values)
    total = jax.jit(lambda x: jax.pure_callback(xfp_ops.reduce_along, jax.ShapeDtypeStruct((), x.dtype), x))
    assert total(values) == 1


def test_numpy_is_the_only_framework_needed():
    hide = "import sys; sys.modules.update(torch=None, jax=None, cupy=None)"
    program = f"{hide}; import numpy, xfp_ops; print(xfp_ops.reduce_along(numpy.ones(2, 'float32')))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "2.0\n"


@needs_gpu
def test_cupy_stream_and_graph():
    cupy = pytest.importorskip("cupy")
    with cupy.cuda.Stream(non_blocking=True) as stream:
        values, indices, table = cupy.ones((5000, 8), "float16"), cupy.arange(5000) % 2, cupy.zeros((2, 8), "float16")
        xfp_ops.scatter_reduce(values, indices, table)
        stream.begin_capture()
        xfp_ops.scatter_reduce(values, indices, table)
        graph = stream.end_capture()
        assert (table == 2500).all()
        graph.launch()
        assert (table == 5000).all()
