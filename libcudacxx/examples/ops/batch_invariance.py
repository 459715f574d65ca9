"""Runs a language model with xfp's norms and softmax, and counts the rows whose bits depend on the batch or the device.

    batch_invariance.py HuggingFaceTB/SmolLM2-135M-Instruct [--save FILE]    a model's name or folder
    batch_invariance.py FILE                                                 the operators' inputs that --save wrote

It is about those operators, on the inputs that the model gives them. The matrix products between them are PyTorch's,
whose bits do depend on the batch.
"""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
import xfp_ops.torch as xt
from torch import Tensor

PROMPTS = (
    "The capital of France is",
    "Floating-point addition is not associative, so the order of a sum",
    "One, two, three,",
    "A river runs through the old town, and on market days the bridge is",
)

Call = tuple[str, Tensor, tuple[Any, ...]]  # an operator's name, its input and its other arguments


class UseXfp(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """Sends PyTorch's norms and softmaxes to xfp, and records their arguments."""

    def __init__(self) -> None:
        super().__init__()
        self.calls: list[Call] = []

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function not in (F.rms_norm, F.layer_norm, F.softmax, F.log_softmax):
            return function(*args, **(kwargs or {}))
        self.calls.append((function.__name__, args[0].clone(), (*args[1:], *kwargs.values())))
        return getattr(xt, function.__name__)(*args, **kwargs)


def load_model(name: str) -> tuple[Any, dict[str, Tensor]]:
    """The model, and the prompts padded on the left."""
    from transformers import AutoModelForCausalLM, AutoTokenizer

    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32, attn_implementation="eager").eval()
    tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left")
    tokenizer.pad_token = tokenizer.eos_token
    return model, dict(tokenizer(list(PROMPTS), padding=True, return_tensors="pt"))


def run_model(name: str) -> tuple[list[Call], bool]:
    """The operators' calls, and whether the model still predicts what it did."""
    model, batch = load_model(name)
    batch["position_ids"] = (batch["attention_mask"].cumsum(-1) - 1).clamp(min=0)
    expected = F.log_softmax(model(**batch).logits[:, -1], -1)

    # transformers spells out its RMSNorm.
    for module in model.modules():
        if type(module).__name__ == "LlamaRMSNorm":
            module.forward = lambda x, m=module: F.rms_norm(x, x.shape[-1:], m.weight, m.variance_epsilon)
    with UseXfp() as mode:
        result = F.log_softmax(model(**batch).logits[:, -1], -1)

    difference = float((result - expected).abs().max())
    same_tokens = torch.equal(result.argmax(-1), expected.argmax(-1))
    print(f"{len(mode.calls)} calls went to xfp. Log-probabilities moved by at most {difference:.1e}.")
    print(f"The most likely tokens {'are the same' if same_tokens else 'differ'}.\n")
    return mode.calls, same_tokens and difference < 1e-3


def changed_rows(module: Any, call: Call) -> Counter[str]:
    """How many of a call's rows change in each comparison."""
    name, x, others = call
    changed: Counter[str] = Counter()
    results = {}
    for device in ("cpu", "cuda") if torch.cuda.is_available() else ("cpu",):
        rows = x.reshape(-1, x.shape[-1]).to(device)
        arguments = [a.to(device) if isinstance(a, Tensor) else a for a in others]
        together = results[device] = getattr(module, name)(rows, *arguments).cpu()

        # Alone, a row of attention has no masked places.
        kept = (x > -1e30).reshape(rows.shape)
        for i in kept.any(-1).nonzero().flatten().tolist():
            alone = getattr(module, name)(rows[i, kept[i].to(device)][None], *arguments).cpu()
            changed[f"alone, on {device}"] += not torch.equal(alone[0], together[i, kept[i]])
    if "cuda" in results:
        changed["cpu against cuda"] = int((results["cpu"] != results["cuda"]).any(-1).sum())
    return changed


def main() -> None:
    torch.set_grad_enabled(False)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source")
    parser.add_argument("--save", type=Path)
    options = parser.parse_args()
    calls, is_right = (
        (torch.load(options.source), True) if Path(options.source).is_file() else run_model(options.source)
    )
    if options.save:
        torch.save(calls, options.save)

    rows: Counter[str] = Counter()
    ours: defaultdict[str, Counter[str]] = defaultdict(Counter)
    theirs: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for call in calls:
        name, x, _ = call
        rows[name] += x.numel() // x.shape[-1]
        ours[name].update(changed_rows(xt, call))
        theirs[name].update(changed_rows(F, call))

    print(f"{'Rows that change':32}{'of':>8}{'xfp':>8}{'PyTorch':>8}")
    for name, counts in ours.items():
        for comparison, count in counts.items():
            print(f"{name:13}{comparison:19}{rows[name]:8}{count:8}{theirs[name][comparison]:8}")
    if not torch.cuda.is_available():
        print("No GPU: the device half did not run.")
    sys.exit(not (is_right and calls) or any(counts.total() for counts in ours.values()))


if __name__ == "__main__":
    main()
