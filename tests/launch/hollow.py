"""Runs a launch folder's smoke test at its real size as one rank of many, and prints the peak of its live bytes.

Large tensors are hollow. They get their shapes from PyTorch's meta kernels, and their memory is never touched. Small
ones are computed, so the Trainer's own loop runs. Triton's kernels are not launched, but what they allocate counts.
"""

import collections
import mmap
import os
import sys
import weakref
from pathlib import Path

import torch
import transformers
import triton
import yaml
from torch.distributed.algorithms.ddp_comm_hooks.debugging_hooks import noop_hook
from torch.distributed.tensor import DTensor
from torch.testing._internal.distributed.fake_pg import FakeStore
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

LARGE = 16_384
HUGE = 16 * 2**30  # The kernel may refuse to promise this much.


def is_large(tensor):
    return not tensor.is_meta and tensor.numel() > LARGE and (tensor.is_floating_point() or tensor.dtype == torch.uint8)


def on_meta(value):
    if isinstance(value, torch.Tensor):
        return torch.empty_strided(value.shape, value.stride(), dtype=value.dtype, device="meta")
    return torch.device("meta") if isinstance(value, torch.device) else value


def hollow_like(shape):
    if shape.nbytes > HUGE and shape.is_contiguous():
        noreserve = 0x4000
        pages = mmap.mmap(-1, shape.nbytes, flags=mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | noreserve)
        return torch.frombuffer(pages, dtype=shape.dtype).view(shape.shape)
    tensor = torch.empty_strided(shape.shape, shape.stride(), dtype=shape.dtype)
    return tensor if is_large(tensor) else tensor.zero_()


class Counter(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.sizes = {}
        self.origins = {}
        self.live = 0
        self.peak = 0
        self.at_peak = {}
        self.counting = False

    def set_size(self, key, size):
        self.live += size - self.sizes.get(key, 0)
        self.sizes[key] = size
        if self.counting and self.live > self.peak:
            self.peak = self.live
            self.at_peak = (self.sizes.copy(), self.origins.copy()) if os.environ.get("PARTS") else None

    def note(self, storage, origin=""):
        key = storage._cdata
        if key not in self.sizes:
            self.origins[key] = origin
            weakref.finalize(storage, self.forget, key)
        self.set_size(key, storage.nbytes())

    def forget(self, key):
        self.live -= self.sizes.pop(key)
        del self.origins[key]

    def run(self, op, args, kwargs):
        tensors = [each for each in tree_leaves((args, kwargs)) if isinstance(each, torch.Tensor)]
        if any(each.is_meta for each in tensors) or kwargs.get("device") == torch.device("meta"):
            creates = op.overloadpacket is torch.ops.aten.empty_like and kwargs.get("device") == torch.device("cpu")
            return hollow_like(op(*args, **tree_map(on_meta, kwargs))) if creates else op(*args, **kwargs)
        if op.namespace == "c10d":
            copies = not any(word in op.__name__ for word in ("allreduce", "broadcast"))
            if copies and any(map(is_large, tensors)):
                work = torch.ops.c10d.barrier(torch.zeros(1), next(each for each in args if isinstance(each, torch.ScriptObject)), [])
                return (args[0], work) if len(op._schema.returns) == 2 else work
            return op(*args, **kwargs)
        if op.is_view or torch.Tag.inplace_view in op.tags or op.__name__.startswith(("_unsafe_view", "wait_tensor", "record_stream")):
            return op(*args, **kwargs)
        if not tensors and "device" in kwargs:
            shape = op(*args, **(kwargs | {"device": torch.device("meta")} | ({"pin_memory": False} if "pin_memory" in kwargs else {})))
            if shape.numel() > LARGE and shape.is_floating_point():
                return hollow_like(shape)
        if not any(map(is_large, tensors)):
            result = op(*args, **kwargs)
            # No kernel may come to fill it, and a stray NaN would make DeepSpeed skip the step.
            return result.zero_() if "empty" in op.__name__ and result.numel() <= LARGE else result
        if op._schema.is_mutable:
            return kwargs.get("out", args[0]) if op._schema.returns else None
        if op is torch.ops.aten.index.Tensor and args[1][0] is not None and args[1][0].dtype == torch.bool:
            return hollow_like(on_meta(args[0])[tuple(on_meta(each) for each in args[1][0].nonzero(as_tuple=True))])
        return tree_map_only(torch.Tensor, hollow_like, op(*tree_map(on_meta, args), **tree_map(on_meta, kwargs)))

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        if DTensor in types:
            return NotImplemented
        result = self.run(op, args, kwargs or {})
        for tensor in tree_leaves(result):
            if type(tensor) is torch.Tensor and not tensor.is_meta:
                self.note(tensor.untyped_storage(), f"{op.__name__} {tuple(tensor.shape)} {tensor.dtype}")
        return result


def follow_the_gpu_path(train):
    import trl.kernels.chunked_logprob as loss
    from deepspeed import DeepSpeedEngine
    from deepspeed.accelerator.cpu_accelerator import CPU_Accelerator

    CPU_Accelerator.is_fp16_supported = lambda accelerator: True
    # It would compare its inputs with those of peers that do not exist.
    split = DeepSpeedEngine._configure_tensor_parallel_states
    DeepSpeedEngine._configure_tensor_parallel_states = lambda engine, model: (split(engine, model), engine.first_dataloader_check.remove())
    triton.runtime.JITFunction.run = triton.runtime.Autotuner.run = lambda *args, **options: None
    loss._use_triton = sys.modules["trl.trainer.utils"]._use_triton = lambda device: True
    loss._addmm_fp32 = lambda *args: None  # On a GPU it adds in place.
    attend = torch.nn.functional.scaled_dot_product_attention
    # Only on a CPU does dropout make it keep the scores. Neither SDPA nor FlexAttention keeps them on a GPU.
    torch.nn.functional.scaled_dot_product_attention = lambda *args, **options: attend(*args, **options | {"dropout_p": 0.0})
    sdpa = transformers.integrations.sdpa_attention.sdpa_attention_forward
    transformers.AttentionInterface.register("eager", lambda *args, softcap=None, s_aux=None, **options: sdpa(*args, **options))
    transformers.AttentionMaskInterface.register("eager", lambda *args, **options: None)

    wrap = torch.nn.parallel.DistributedDataParallel.__init__

    def wrap_without_peers(model, *args, **options):
        wrap(model, *args, **options)
        model.register_comm_hook(None, noop_hook)

    torch.nn.parallel.DistributedDataParallel.__init__ = wrap_without_peers
    settings = yaml.safe_load((train.HERE / "train.yaml").read_text())
    load = train.train_model.load

    def load_with_liger(*args, **options):
        model = load(*args, **options)
        if settings["liger"]:
            train.train_model.fuse_kernels(model, settings["full_logits"])
        return model

    train.train_model.load = load_with_liger


def main(folder, gpus):
    os.environ.update(RANK="0", LOCAL_RANK="0", WORLD_SIZE=gpus, MASTER_ADDR="127.0.0.1", MASTER_PORT="0", HF_DEACTIVATE_ASYNC_LOAD="1")
    torch.distributed.init_process_group("fake", rank=0, world_size=int(gpus), store=FakeStore())
    sys.path.insert(0, folder)
    import train

    counter = Counter()
    resize = torch.UntypedStorage.resize_
    torch.UntypedStorage.resize_ = lambda storage, size: (resize(storage, size), counter.note(storage))[0]

    class SecondStep(transformers.TrainerCallback):
        """The first step has no optimizer state yet."""

        def on_step_end(self, args, state, control, **options):
            counter.counting = True
            if state.global_step < 2:
                return
            if counter.at_peak:
                parts = collections.Counter()
                for key, size in counter.at_peak[0].items():
                    parts[counter.at_peak[1][key]] += size
                print(*(f"{size / 2**30:8.2f} {origin}" for origin, size in parts.most_common(22)), sep="\n")
            print(counter.peak, flush=True)
            os._exit(0)

    train.SmokeReport = lambda run: SecondStep()
    follow_the_gpu_path(train)
    deepspeed = Path(folder, "ds_config.json")
    sys.argv[1:] = ["--output_dir", f"{folder}/output", "--disable_tqdm", "true"]
    if deepspeed.exists():
        sys.argv += ["--deepspeed", str(deepspeed)]
    with counter:
        train.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
