"""Adds up GPT-2's embeddings of some texts by token, as the gradient of an embedding table does, and prints the errors.

Needs transformers, and downloads openai-community/gpt2 (550 MB). It runs on the GPU if there is one.
"""

import argparse

import torch
import xfp_ops.torch as xt
from transformers import AutoModel, AutoTokenizer

MODEL = "openai-community/gpt2"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=argparse.FileType(encoding="utf-8"), nargs="+")
    text = "".join(file.read() for file in parser.parse_args().texts)
    if not text:
        parser.error("the texts are empty")

    device = "cuda" if torch.cuda.is_available() else "cpu"
    ids = torch.tensor(AutoTokenizer.from_pretrained(MODEL).encode(text, verbose=False), device=device)
    table = AutoModel.from_pretrained(MODEL).get_input_embeddings().weight.detach().to(device)

    print("<!-- table: real rows -->\n\n| Relative error | xfp's `index_add` | PyTorch's |\n| --- | --: | --: |")
    for dtype, name in ((torch.float16, "half"), (torch.bfloat16, "bf16"), (torch.float32, "float")):
        source = table[ids.roll(-1)].to(dtype)  # Each token collects the tokens that follow it.
        zeros = torch.zeros_like(table, dtype=dtype)
        exact = zeros.double().index_add_(0, ids, source.double())
        errors = [(add(zeros, 0, ids, source) - exact).norm() / exact.norm() for add in (xt.index_add, torch.index_add)]
        print(f"| {name} | {errors[0]:.1e} | {errors[1]:.1e} |")
    where = torch.cuda.get_device_name() if device == "cuda" else "On a CPU"
    print(f"\n{where}, PyTorch {torch.__version__}, {len(ids)} tokens.\n\n<!-- end -->")


if __name__ == "__main__":
    main()
