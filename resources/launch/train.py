"""Trains or fine-tunes a Transformers model with DDP, FSDP2 or DeepSpeed, as settings.json says.

launch.sh starts it. Without DATA it is a smoke test: a few steps with random weights on random tokens.
"""

import contextlib
import itertools
import json
import os
import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
import transformers
from torch import nn
from torch.distributed.fsdp import CPUOffloadPolicy, MixedPrecisionPolicy, OffloadPolicy, fully_shard
from torch.distributed.tensor import DTensor
from transformers.modeling_layers import GradientCheckpointingLayer
from transformers.pytorch_utils import Conv1D

HERE = Path(__file__).resolve().parent
DATA = os.environ.get("DATA", "")
MODEL = os.environ.get("MODEL", "")
ON_GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda", int(os.environ["LOCAL_RANK"])) if ON_GPU else torch.device("cpu")


@dataclass(frozen=True)
class Settings:
    sequence_length: int
    micro_batch: int
    accumulation: int
    steps: int
    smoke_steps: int
    learning_rate: float
    from_scratch: bool
    method: str  # full, lora or qlora
    lora_rank: int
    lora_targets: str  # all, attention or qv
    optimizer: str  # adam, adam-bf16 or adam-8bit
    offload: str  # none, optimizer or all
    loss: str  # plain, fused or chunked
    attention: str
    recompute: bool
    zero: int
    tensor_parallel: int
    deepspeed: bool
    predicted_gib: float
    predicted_seconds: float

    @property
    def pretrained(self) -> bool:
        return bool(DATA) and not self.from_scratch

    @property
    def sharded(self) -> bool:
        return not self.deepspeed and (self.offload == "all" or (self.zero >= 2 and dist.get_world_size() > 1))

    @property
    def wide_weights(self) -> bool:
        """PyTorch's Adam has no master copy, so what it trains has to be in 32 bits itself."""
        return self.optimizer == "adam" and self.offload != "optimizer" and not self.deepspeed


def say(text: str) -> None:
    if dist.get_rank() == 0:
        print(text, flush=True)


class FourBitLinear(nn.Linear):
    """A frozen matrix in NF4. Its bytes pose as 16-bit numbers, so that FSDP can shard them."""

    def __init__(self, linear: nn.Linear | Conv1D) -> None:
        import bitsandbytes as bnb

        matrix = linear.weight.data.t().contiguous() if isinstance(linear, Conv1D) else linear.weight.data
        super().__init__(matrix.shape[1], matrix.shape[0], bias=False, device="meta")
        packed, self.scales = bnb.functional.quantize_4bit(
            matrix, quant_type="nf4", compress_statistics=True, quant_storage=torch.bfloat16
        )
        self.weight = nn.Parameter(packed, requires_grad=False)
        self.bias = linear.bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        import bitsandbytes as bnb

        packed = self.weight.view(torch.uint8).view(-1, 1).t()
        return bnb.matmul_4bit(inputs.to(torch.bfloat16), packed, quant_state=self.scales, bias=self.bias)


def matrices(model: nn.Module) -> dict[str, Any]:
    """Those that can be adapted and quantised. GPT-2's Conv1D is a Linear that is stored transposed."""
    # Routers do more than multiply, indexers get no gradient, and Mamba's kernel reads out_proj's weight itself.
    special = re.compile(r"router|expert_gate|indexer|(mixer|mamba)\.out_proj")
    modules = model.named_modules()
    return {name: each for name, each in modules if isinstance(each, nn.Linear | Conv1D) and not special.search(name)}


def quantise(layer: nn.Module) -> None:
    for name, matrix in matrices(layer).items():
        if not matrix.weight.requires_grad:
            layer.set_submodule(name, FourBitLinear(matrix))


def read_config() -> Any:
    """The file has 30 for 30.0, which Transformers refuses where it expects a float."""
    values = json.loads((HERE / "model_shape.json").read_text())
    family = transformers.CONFIG_MAPPING[values["model_type"]]
    for field in fields(family):
        if type(values.get(field.name)) is int and field.type in (float, float | None):
            values[field.name] = float(values[field.name])
    return family.from_dict(values)


def class_of(config: Any) -> Any:
    """Mistral 4 is missing from the first of these lists."""
    lists = (transformers.MODEL_FOR_CAUSAL_LM_MAPPING, transformers.MODEL_FOR_PRETRAINING_MAPPING)
    return next((each[type(config)] for each in lists if type(config) in each), None)


def load(options: dict[str, Any]) -> Any:
    """Of a model that also takes pictures, this loads the language model alone, since that is what was priced."""
    whole = transformers.AutoConfig.from_pretrained(MODEL)
    config = whole.get_text_config()
    if config is not whole:
        config = config if class_of(config) else read_config()
        if hasattr(whole, "quantization_config"):
            config.quantization_config = whole.quantization_config
        options = {**options, "key_mapping": {r"^language_model\.": "", r"^model\.language_model\.": "model."}}
    model, report = class_of(config).from_pretrained(MODEL, config=config, output_loading_info=True, **options)
    if report["missing_keys"]:
        raise SystemExit(f"{MODEL} lacks weights, such as {min(report['missing_keys'])}.")
    if config is not whole:
        model._weight_conversions = None  # Or it would be saved under the whole model's names.
    return model


def create(settings: Settings) -> Any:
    """The model on the host, or without any storage if its weights are to be drawn on the GPU."""
    config = read_config()
    family = class_of(config)
    # SDPA has no attention sinks, which gpt-oss needs. FlexAttention does not keep the scores either.
    flex = settings.attention == "sdpa" and not family._supports_sdpa and family._supports_flex_attn
    wide = settings.wide_weights and settings.method == "full"
    options = {
        "dtype": torch.float32 if wide else torch.bfloat16,
        "attn_implementation": "flex_attention" if flex else settings.attention,
    }
    if settings.pretrained:
        model = load(options)
    else:
        with contextlib.nullcontext() if settings.deepspeed else torch.device("meta"):
            model = family._from_config(config, **options)
    model.config.use_cache = False
    if settings.method == "full" and getattr(model.config, "router_aux_loss_coef", None):
        model.config.output_router_logits = True  # The loss then balances the experts.
    for name, weight in model.named_parameters():
        if ".indexer." in name:  # That of sparse attention gets no gradient, and DDP would wait for one.
            weight.requires_grad = False
    if settings.recompute:
        model.gradient_checkpointing_enable({"use_reentrant": False})
    if settings.loss != "plain":
        from liger_kernel.transformers.monkey_patch import MODEL_TYPE_TO_APPLY_LIGER_FN
        from transformers.integrations.liger import apply_liger_kernel

        if model.config.model_type not in MODEL_TYPE_TO_APPLY_LIGER_FN:
            raise SystemExit(f"Liger Kernel has no {settings.loss} loss for {model.config.model_type}. Plan with the plain one.")
        chunked = settings.loss == "chunked"
        apply_liger_kernel(model, {"cross_entropy": not chunked, "fused_linear_cross_entropy": chunked})
    return model.train()


def with_adapters(model: Any, settings: Settings) -> Any:
    import peft

    def is_target(name: str) -> bool:
        parent, _, own = name.rpartition(".")
        in_attention = parent.endswith("attn") or "Attention" in type(model.get_submodule(parent)).__name__
        query_or_value = own.startswith("q") or "v" in own or own == "c_attn"
        not_head = model.get_submodule(name) is not model.get_output_embeddings()
        return {"all": not_head, "attention": in_attention, "qv": in_attention and query_or_value}[settings.lora_targets]

    targets = list(filter(is_target, matrices(model)))
    config = peft.LoraConfig(r=settings.lora_rank, lora_alpha=2 * settings.lora_rank, target_modules=targets)
    return peft.get_peft_model(model, config, autocast_adapter_dtype=settings.optimizer != "adam-bf16")


def draw_weights(model: Any, modules: Iterable[nn.Module]) -> None:
    """Gives storage and first values to those that lack any. The innermost go first, as some are drawn by their parent."""
    empty = [module for module in modules if any(each.is_meta for each in [*module.parameters(), *module.buffers()])]
    for module in reversed(empty):
        module.to_empty(device=DEVICE, recurse=False)
        model._init_weights(module)


def build(settings: Settings) -> Any:
    """Moves, quantises and shards one layer at a time, so that no GPU ever holds more than its share."""
    torch.manual_seed(0)
    base = create(settings)
    model = base if settings.method == "full" else with_adapters(base, settings)
    fsdp = {
        "mesh": dist.init_device_mesh(DEVICE.type, (dist.get_world_size(),)),
        "mp_policy": MixedPrecisionPolicy(torch.bfloat16, torch.float32 if settings.wide_weights else None),
        "offload_policy": CPUOffloadPolicy(pin_memory=ON_GPU) if settings.offload == "all" else OffloadPolicy(),
    }
    for layer in [module for module in base.modules() if isinstance(module, GradientCheckpointingLayer)]:
        draw_weights(base, layer.modules())
        if settings.method == "qlora":
            quantise(layer.to(DEVICE))
        if settings.sharded:
            fully_shard(layer, reshard_after_forward=settings.zero != 2, **fsdp)
    draw_weights(base, base.modules())
    base.tie_weights()
    if settings.sharded:
        fully_shard(model, **fsdp)
    return model


def own_part(tensor: torch.Tensor) -> torch.Tensor:
    return (tensor.to_local() if isinstance(tensor, DTensor) else tensor).detach()


class TorchEngine:
    """DDP or FSDP2. The optimizer sees this rank's part of each weight, or with offload a 32-bit copy on the host."""

    def __init__(self, settings: Settings) -> None:
        self.model = build(settings)
        self.runner = self.model
        if not settings.sharded:
            self.runner = nn.parallel.DistributedDataParallel(
                self.model.to(DEVICE), gradient_as_bucket_view=True, broadcast_buffers=False
            ) if dist.get_world_size() > 1 else self.model.to(DEVICE)
        self.trained = [weight for weight in self.model.parameters() if weight.requires_grad]
        self.copies = settings.offload == "optimizer"
        host_type = torch.float32 if settings.optimizer == "adam" else torch.bfloat16
        self.parts = [own_part(each).to("cpu", host_type, copy=True) if self.copies else own_part(each) for each in self.trained]
        if settings.optimizer == "adam-8bit":
            import bitsandbytes as bnb

            self.optimizer = bnb.optim.AdamW8bit(self.parts, lr=settings.learning_rate)
        else:
            self.optimizer = torch.optim.AdamW(self.parts, lr=settings.learning_rate, fused=settings.offload != "none" or None)

    def step(self, batches: list[torch.Tensor]) -> torch.Tensor:
        total = torch.zeros((), device=DEVICE)
        for tokens in batches:
            waits = tokens is not batches[-1] and hasattr(self.runner, "no_sync")
            with self.runner.no_sync() if waits else contextlib.nullcontext():
                with torch.autocast(DEVICE.type, torch.bfloat16):
                    loss = self.runner(input_ids=tokens, labels=tokens).loss / len(batches)
                loss.backward()
            total += loss.detach()
        nn.utils.clip_grad_norm_(self.trained, 1.0)
        for weight, part in zip(self.trained, self.parts):
            part.grad = None if weight.grad is None else own_part(weight.grad).to(part)
            weight.grad = None
        self.optimizer.step()
        self.optimizer.zero_grad()
        if self.copies:
            for weight, part in zip(self.trained, self.parts):
                own_part(weight).copy_(part)
        return total

    def save(self, folder: Path) -> None:
        state = {}
        for name, weight in self.model.state_dict(keep_vars=True).items():
            if weight.requires_grad or not hasattr(self.model, "peft_config"):
                whole = weight.full_tensor() if isinstance(weight, DTensor) else weight
                state[name] = whole.detach().cpu() if dist.get_rank() == 0 else None
        if dist.get_rank() == 0:
            self.model.save_pretrained(folder, state_dict=state)


class DeepSpeedEngine:
    def __init__(self, settings: Settings) -> None:
        import deepspeed

        config = json.loads((HERE / "ds_config.json").read_text())
        on_gpu = settings.offload == "none"
        config["optimizer"] = {"type": "AdamW", "params": {"lr": settings.learning_rate, "torch_adam": on_gpu}}
        config["gradient_clipping"] = 1.0
        deepspeed.init_distributed()  # Or ZeRO-3 would count one rank while the model is made.
        # While this lives, ZeRO-3 shards each weight as it is made. TP can split those only by a plan of Transformers.
        if settings.tensor_parallel == 1 or read_config().base_model_tp_plan:
            self.context = transformers.integrations.HfDeepSpeedConfig(config)
        self.model = build(settings)
        # DeepSpeed drops a plan that does more than split matrices. So a tied embedding and the heads' norms stay whole.
        for plan in (self.model.config.base_model_tp_plan or {}, self.model.tp_plan):
            for name in [name for name, style in plan.items() if not style.startswith(("colwise", "rowwise"))]:
                del plan[name]
        self.runner = deepspeed.initialize(model=self.model, config=config)[0]
        for name, weight in self.model.named_parameters():
            if settings.tensor_parallel > 1 and name.endswith(("q_norm.weight", "k_norm.weight")):
                weight.register_hook(self.sum_over_heads)

    def sum_over_heads(self, gradient: torch.Tensor) -> torch.Tensor:
        """Each GPU of a TP group has the gradient of its own heads alone."""
        total = gradient.clone()
        dist.all_reduce(total, group=self.runner.mpu.get_tensor_model_parallel_group())
        return total

    def step(self, batches: list[torch.Tensor]) -> torch.Tensor:
        total = torch.zeros((), device=DEVICE)
        for tokens in batches:
            loss = self.runner(input_ids=tokens, labels=tokens).loss
            self.runner.backward(loss)
            self.runner.step()
            total += loss.detach() / len(batches)
        return total

    def save(self, folder: Path) -> None:
        self.runner.save_checkpoint(folder)


def tokens_of_file(replica: int, replicas: int) -> Iterator[int]:
    """This replica's lines, again and again. A line of a .jsonl file has "text", or the "messages" of a chat."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    while True:
        with open(DATA, encoding="utf-8-sig") as file:
            lines = itertools.islice(filter(str.strip, file), replica, None, replicas)
            first = next(lines, None)
            if first is None:
                raise SystemExit(f"{DATA} has fewer lines than there are replicas ({replicas}).")
            for line in itertools.chain([first], lines):
                record = json.loads(line) if DATA.endswith(".jsonl") else {"text": line}
                if "messages" in record:
                    yield from tokenizer.apply_chat_template(record["messages"], return_dict=False)
                else:
                    yield from [*tokenizer(record["text"]).input_ids, tokenizer.eos_token_id]


def micro_batches(settings: Settings, vocabulary: int) -> Iterator[torch.Tensor]:
    """The GPUs of a TP group are one replica, and get the same tokens."""
    replica = dist.get_rank() // settings.tensor_parallel
    shape = (settings.micro_batch, settings.sequence_length)
    random = torch.Generator().manual_seed(replica)
    tokens = tokens_of_file(replica, dist.get_world_size() // settings.tensor_parallel)
    while True:
        if DATA:
            yield torch.tensor(list(itertools.islice(tokens, shape[0] * shape[1]))).view(shape).to(DEVICE)
        else:
            yield torch.randint(vocabulary, shape, generator=random).to(DEVICE)


def train(settings: Settings) -> TorchEngine | DeepSpeedEngine:
    engine: TorchEngine | DeepSpeedEngine = DeepSpeedEngine(settings) if settings.deepspeed else TorchEngine(settings)
    batches = micro_batches(settings, engine.model.config.get_text_config().vocab_size)
    steps = settings.steps if DATA else settings.smoke_steps
    seconds = 0.0
    for step in range(1, steps + 1):
        started = time.perf_counter()
        loss = engine.step(list(itertools.islice(batches, settings.accumulation)))
        dist.all_reduce(loss)
        mean = loss.item() / dist.get_world_size()
        seconds = time.perf_counter() - started
        say(f"Step {step} of {steps}: loss {mean:.4f}, {seconds:.2f} s")

    peak = torch.tensor(torch.cuda.max_memory_allocated() / 2**30 if ON_GPU else 0.0, device=DEVICE)
    dist.all_reduce(peak, dist.ReduceOp.MAX)
    memory = f"{peak.item():.1f} GiB" if ON_GPU else "not measured without a GPU"
    say(f"Peak allocated memory: {memory} (predicted {settings.predicted_gib} GiB, without headroom)")
    say(f"Step time: {seconds:.2f} s (predicted {settings.predicted_seconds} s)")
    return engine


def start() -> Settings:
    if DATA and not MODEL:
        raise SystemExit("With DATA, also set MODEL: the folder or Hub name of the model and its tokenizer.")
    if ON_GPU:
        torch.cuda.set_device(DEVICE)
    dist.init_process_group("cpu:gloo,cuda:nccl" if ON_GPU else "gloo")
    return Settings(**json.loads((HERE / "settings.json").read_text()))


if __name__ == "__main__":
    trained = train(start())
    if DATA:
        trained.save(HERE / "output")
        say(f"Saved in {HERE / 'output'}")
    dist.destroy_process_group()
