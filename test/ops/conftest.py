"""Each test runs on every device and framework that the machine has. The others are reported as skipped."""

import os

import ml_dtypes  # noqa: F401
import numpy as np
import pytest
import torch

os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"  # JAX shares the GPU with the others

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=needs_gpu)])
def device(request):
    torch.manual_seed(0)
    return request.param


@pytest.fixture
def rng():
    return np.random.default_rng(0)


class Arrays:
    """Turns NumPy's arrays into those of one framework and device, and back."""

    def __init__(self, name):
        self.framework, _, self.device = name.partition("-")

    def of(self, array):
        if self.framework == "torch":
            bits = torch.from_numpy(np.array(array, order="C").view(f"i{array.itemsize}"))
            return bits.view(getattr(torch, array.dtype.name)).to(self.device)
        if self.framework == "jax":
            jax = pytest.importorskip("jax")
            return jax.device_put(array, jax.devices(self.device)[0])
        return pytest.importorskip(self.framework).array(array)

    def to_numpy(self, array):
        """Also checks that the array is of this framework."""
        assert type(array).__module__.startswith(self.framework)
        if self.framework == "torch":
            bits = array.view(getattr(torch, f"int{8 * array.itemsize}")).cpu().numpy()
            return bits.view(str(array.dtype).removeprefix("torch."))
        return array.get() if self.framework == "cupy" else np.asarray(array)


@pytest.fixture(
    params=[
        "numpy",
        "torch-cpu",
        "jax-cpu",
        *(pytest.param(name, marks=needs_gpu) for name in ("cupy", "torch-cuda", "jax-cuda")),
    ]
)
def arrays(request):
    return Arrays(request.param)


def pytest_terminal_summary(terminalreporter):
    if not torch.cuda.is_available():
        terminalreporter.write_line("No GPU: the tests that need one were skipped.")
