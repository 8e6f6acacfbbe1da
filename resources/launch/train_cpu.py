"""Lets the folder be tried with a small model on a machine that has no GPU."""

import atexit
import os
import time
from typing import Any

import torch
import transformers
from accelerate import DistributedType, PartialState


def stand_in_for_gpus() -> None:
    """Accelerate quietly runs DDP on a CPU, whatever is asked for. So each CPU rank poses as a GPU."""

    def backend(*args: Any, **options: Any) -> tuple[str, DistributedType]:
        return "gloo", DistributedType.MULTI_GPU

    if os.environ["RANK"] == "0":
        print("There is no GPU, so this runs on the CPU.", flush=True)
    os.environ["ACCELERATE_TORCH_DEVICE"] = os.environ["DS_ACCELERATOR"] = "cpu"
    os.environ["ACCELERATE_BYPASS_DEVICE_MAP"] = "true"
    PartialState._prepare_backend = backend
    PartialState.wait_for_everyone = lambda state: torch.distributed.barrier()
    torch.Tensor.pin_memory = lambda tensor: tensor
    transformers.training_args.is_torch_bf16_gpu_available = lambda: True
    # Gloo's threads abort the process if Python ends while they are still freeing tensors.
    atexit.register(time.sleep, 1)
