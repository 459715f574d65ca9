"""Trains a small graph network twice with PyTorch's scatter, and twice with xfp's, and compares the weights.

The task is to tell a node's community from noisy features, which takes its neighbors. It uses a GPU if there is one.
"""

import sys
from collections.abc import Callable

import torch
import xfp_ops.torch as xt
from torch import Tensor, nn

NODES, EDGES, COMMUNITIES, WIDTH, STEPS = 1000, 20_000, 4, 32, 30
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"

Aggregate = Callable[[Tensor, Tensor, Tensor], Tensor]


def mean_by_pytorch(nodes: Tensor, senders: Tensor, receivers: Tensor) -> Tensor:
    rows = receivers[:, None].expand(-1, WIDTH)
    return torch.zeros_like(nodes).scatter_reduce(0, rows, nodes.index_select(0, senders), "mean", include_self=False)


def mean_by_xfp(nodes: Tensor, senders: Tensor, receivers: Tensor) -> Tensor:
    # A gather's gradient is a scatter, so the gather must be xfp's too.
    return xt.scatter(xt.index_select(nodes, 0, senders), receivers, 0, dim_size=NODES, reduce="mean")


def train(aggregate: Aggregate, shuffles_edges: bool = False) -> tuple[Tensor, float]:
    """The final weights, and the share of nodes that they classify rightly."""
    torch.manual_seed(0)
    labels = torch.arange(NODES) % COMMUNITIES
    features = 0.2 * torch.randn(COMMUNITIES, WIDTH)[labels] + torch.randn(NODES, WIDTH)
    senders, strangers = torch.randint(NODES, (2, EDGES))
    receivers = torch.where(torch.rand(EDGES) < 0.7, strangers - labels[strangers] + labels[senders], strangers)
    layers = nn.ModuleList([nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, COMMUNITIES)]).to(DEVICE)
    order = torch.randperm(EDGES) if shuffles_edges else torch.arange(EDGES)
    labels, features, senders, receivers = (t.to(DEVICE) for t in (labels, features, senders[order], receivers[order]))

    optimizer = torch.optim.Adam(layers.parameters(), lr=0.01)
    for _ in range(STEPS):
        nodes = features
        for layer in layers[:-1]:
            nodes = aggregate(layer(nodes), senders, receivers).relu()
        scores = layers[-1](nodes)
        optimizer.zero_grad()
        nn.functional.cross_entropy(scores, labels).backward()
        optimizer.step()
    return nn.utils.parameters_to_vector(layers.parameters()), float((scores.argmax(1) == labels).float().mean())


def main() -> int:
    for name, aggregate in (("PyTorch", mean_by_pytorch), ("xfp", mean_by_xfp)):
        weights, accuracy = train(aggregate)
        again, shuffled = (int((train(aggregate, shuffles)[0] != weights).sum()) for shuffles in (False, True))
        print(
            f"{name}, on {DEVICE}: accuracy {accuracy:.1%}. Of {len(weights)} weights, {again} differ in a second run,"
        )
        print(f"  and {shuffled} with the edges in another order.")
    return 0 if again == shuffled == 0 and accuracy > 0.9 else 1


if __name__ == "__main__":
    sys.exit(main())
