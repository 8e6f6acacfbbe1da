"""Runs two steps of each launch folder's train.py, under torchrun, and checks what the ranks then hold."""

import dataclasses
import importlib.util
import json
import sys
from pathlib import Path

import torch
import torch.distributed as dist
from torch.distributed.tensor import DTensor

STEPS = 2
MLP_MATRICES = ("down_proj", "down_proj.base_layer", "c_fc", "c_fc.base_layer")


def script_of(folder):
    spec = importlib.util.spec_from_file_location("train", folder / "train.py")
    module = sys.modules["train"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def whole(weight):
    return (weight.full_tensor() if isinstance(weight, DTensor) else weight).detach().clone()


def same_bytes(one, other):
    return torch.equal(one.contiguous().view(torch.uint8), other.contiguous().view(torch.uint8))


def check(folder):
    script = script_of(folder)
    settings = script.Settings(**json.loads((folder / "settings.json").read_text()))
    settings = dataclasses.replace(settings, smoke_steps=STEPS, learning_rate=1e-2)
    before = {name: whole(weight) for name, weight in script.build(settings).named_parameters()}
    model = script.train(settings).model

    for name, weight in model.named_parameters():
        sharded = isinstance(weight, DTensor) and abs(2 * len(weight.to_local()) - len(weight)) <= 1
        assert sharded == folder.name.startswith("fsdp"), f"{name}: sharded is {sharded}"

        after = whole(weight)
        first = after.clone()
        dist.broadcast(first.view(torch.uint8), 0)
        assert same_bytes(after, first), f"the ranks disagree on {name}"

        learns = settings.method == "full" or "lora_" in name
        assert weight.requires_grad == learns, name
        assert same_bytes(after, before[name]) != learns, f"{name} has {'not ' * learns}changed"
        assert not learns or after.isfinite().all(), name

    matrix = next(module for name, module in model.named_modules() if name.endswith(MLP_MATRICES)
                  and isinstance(module, torch.nn.Linear))
    bits = 8 * matrix.weight.element_size() * matrix.weight.numel() / (matrix.in_features * matrix.out_features)
    priced = {"qlora": 4, "lora": 16}.get(settings.method, 32 if settings.wide_weights else 16)
    assert bits == priced, f"a weight has {bits} bits"
    script.say(f"{folder.name}: passed")
    return {name: whole(weight) for name, weight in model.named_parameters()}, before


# This fills fresh storage with NaN, so a weight that is never drawn shows.
torch.use_deterministic_algorithms(True, warn_only=True)
dist.init_process_group("gloo")
results = {Path(path).name: check(Path(path)) for path in sys.argv[1:]}

# Sharding and offload change where the weights are, not what is learned.
trained, drawn = results["ddp"]
for other in ("fsdp", "fsdp-all-offloaded"):
    moves = [torch.cat([(weights[name] - drawn[name]).flatten() for name in drawn]) for weights in (trained, results[other][0])]
    assert torch.cosine_similarity(*moves, dim=0) > 0.98, other
dist.destroy_process_group()
