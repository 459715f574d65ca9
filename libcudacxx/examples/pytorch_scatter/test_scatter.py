"""Checks the operators against PyTorch, with torch.library.opcheck, and under torch.compile."""

import itertools
import unittest

import torch
from scatter import deterministic_index_add_, index_add_, index_amax_

OPERATORS = (index_add_, deterministic_index_add_, index_amax_)
DTYPES = (torch.float16, torch.bfloat16, torch.float8_e4m3fn, torch.float8_e5m2, torch.float32)


def sample(dtype: torch.dtype, columns: int, rows: int = 700) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Values of -1, 0 and 1, seven at most to a row of out, so that every order of addition is exact even in fp8."""
    out = torch.randint(-1, 2, (100, columns), device="cuda").to(dtype)
    source = torch.randint(-1, 2, (rows, columns), device="cuda").to(dtype)
    return out, torch.randperm(rows, device="cuda") % 100, source


class ScatterTest(unittest.TestCase):
    def setUp(self) -> None:
        torch.manual_seed(1)

    def test_values(self) -> None:
        for operator, dtype, columns, rows in itertools.product(OPERATORS, DTYPES, (1, 37, 64, 300), (0, 700)):
            with self.subTest(operator=operator, dtype=dtype, columns=columns, rows=rows):
                out, index, source = sample(dtype, columns, rows)
                out[::9, ::5] = source[::50, ::7] = torch.nan
                reduce = "amax" if operator is index_amax_ else "sum"
                expected = out.double().scatter_reduce(0, index[:, None].expand_as(source), source.double(), reduce)
                operator(out, index, source)
                torch.testing.assert_close(out.double(), expected, rtol=0, atol=0, equal_nan=True)

    def test_any_magnitude(self) -> None:
        for dtype in (torch.bfloat16, torch.float32):
            with self.subTest(dtype=dtype):
                row = torch.tensor([3e6, 1e-13, -0.0], device="cuda", dtype=dtype)
                out = row.repeat(2, 1)
                deterministic_index_add_(out, torch.ones(1, device="cuda", dtype=torch.long), row[None])
                expected = torch.stack([row, 2 * row + 0.0])  # an exact sum of zero is +0
                self.assertTrue(torch.equal(out.view(torch.uint8), expected.view(torch.uint8)))

    def test_autograd_sees_the_write(self) -> None:
        for operator in OPERATORS:
            with self.subTest(operator=operator):
                out, index, source = sample(torch.float32, 8)
                weight = torch.ones_like(out, requires_grad=True)
                loss = (weight * out).sum()
                operator(out, index, source)
                self.assertRaisesRegex(RuntimeError, "modified by an inplace operation", loss.backward)
                self.assertRaisesRegex(RuntimeError, "no gradient", operator, weight, index, source)

    def test_device_and_stream(self) -> None:
        """The tensors are ready only on a side stream of the last GPU, while the first is current."""
        device = torch.device("cuda", torch.cuda.device_count() - 1)
        arguments = [tensor.to(device) for tensor in sample(torch.float16, 64)]
        for operator in OPERATORS:
            expected = arguments[0].clone()
            operator(expected, *arguments[1:])
            torch.cuda.synchronize(device)
            with self.subTest(operator=operator), torch.cuda.stream(torch.cuda.Stream(device)):
                delay = torch.zeros(4096, 4096, device=device)
                out = arguments[0] + (delay @ delay).sum().half()
                with torch.cuda.device(0):
                    operator(out, *arguments[1:])
                self.assertTrue(torch.equal(out, expected))

    def test_bad_arguments(self) -> None:
        out, index, source = sample(torch.float16, 8)
        for arguments, message in (
            ((out.t(), index, source), "contiguous"),
            ((out, index, source[:, 1:]), "as wide as out"),
            ((out, index, source.float()), "dtype of out"),
            ((out, index[1:], source), "for each row"),
            ((out, index.cpu(), source), "one GPU"),
            ((out, index[:100], out), "single memory location"),
            ((out.double(), index, source.double()), "not implemented for 'Double'"),
        ):
            with self.subTest(message), self.assertRaisesRegex(RuntimeError, message):
                index_add_(*arguments)

    def test_opcheck(self) -> None:
        # The check of the schema calls torch.allclose, which PyTorch lacks for fp8.
        for_fp8 = {"test_utils": ("test_autograd_registration", "test_faketensor", "test_aot_dispatch_dynamic")}
        for operator, dtype in itertools.product(OPERATORS, DTYPES):
            with self.subTest(operator=operator, dtype=dtype):
                torch.library.opcheck(operator, sample(dtype, 37), **(for_fp8 if dtype.itemsize == 1 else {}))

    def test_compile(self) -> None:
        def model(start: torch.Tensor, index: torch.Tensor, source: torch.Tensor) -> torch.Tensor:
            out = start + 1
            for operator in OPERATORS:
                operator(out, index, source)
            return out * 2

        arguments = sample(torch.float16, 64)
        self.assertTrue(torch.equal(torch.compile(model, fullgraph=True)(*arguments), model(*arguments)))


if __name__ == "__main__":
    unittest.main()
