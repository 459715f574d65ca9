"""Writes one layer's weights, activations and gradient as raw bf16, for the program beside this file."""

import argparse
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

TOKENS = 64
LOGIT_ROWS = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="one with Llama's layout")
    parser.add_argument("--layer", type=int, default=12)
    arguments = parser.parse_args()

    model = AutoModelForCausalLM.from_pretrained(arguments.model, dtype=torch.float32)
    layer = model.model.layers[arguments.layer]
    text = (Path(__file__).parents[3] / "README.md").read_text()
    tokens = AutoTokenizer.from_pretrained(arguments.model)(text, return_tensors="pt").input_ids[:, :TOKENS]

    tensors = {"gains": layer.post_attention_layernorm.weight, "down": layer.mlp.down_proj.weight}
    layer.input_layernorm.register_forward_pre_hook(lambda _, inputs: tensors.update(residual=inputs[0]))
    for name, module in {
        "attention": layer.self_attn.o_proj,
        "gate": layer.mlp.gate_proj,
        "up": layer.mlp.up_proj,
    }.items():
        module.register_forward_hook(lambda _, __, output, name=name: tensors.update({name: output}))
    result = model(tokens, labels=tokens)
    result.loss.backward()
    tensors.update(logits=result.logits[0, -LOGIT_ROWS:], gradient=layer.mlp.down_proj.weight.grad)

    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name, tensor in tensors.items():
        tensor.detach().to(torch.bfloat16).view(torch.int16).numpy().tofile(arguments.folder / f"{name}.bf16")


if __name__ == "__main__":
    main()
