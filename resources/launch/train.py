"""Trains a model with TRL, as train.yaml says. launch.sh starts it, and passes on any option of that file."""

import math
import sys
import time
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from typing import Any

import torch
import transformers
import trl
from torch.distributed.elastic.multiprocessing.errors import record

import train_cpu
import train_data
import train_model
import train_saving

HERE = Path(__file__).resolve().parent


@dataclass
class RunConfig:
    """The keys of train.yaml that are not TRL's. That file explains them."""

    train_data: str = ""
    random_weights: bool = False
    max_tokens: float = math.inf
    held_out: float = 0.05
    save_minutes: float = 30
    lora_targets: str = "all"
    full_logits: bool = False
    liger: bool = False
    kernels: list[str] = field(default_factory=list)
    smoke_steps: int = 5
    predicted_gib: float = 0
    predicted_seconds: float = 0


class Trainer(trl.SFTTrainer):
    full_logits = False

    def compute_loss(self, model: Any, inputs: dict[str, Any], *args: Any, **options: Any) -> Any:
        # No token looks ahead to the padding after it, and a mask would rule out flash attention.
        if "attention_mask" in inputs:
            inputs["attention_mask"] = torch.ones_like(inputs["attention_mask"])
        trainer = transformers.Trainer if self.full_logits else trl.SFTTrainer
        return trainer.compute_loss(self, model, inputs, *args, **options)


class SmokeReport(transformers.TrainerCallback):
    """Tries one save, and prints the peak memory and the last step's time beside the prediction."""

    def __init__(self, run: RunConfig) -> None:
        self.run = run
        self.started = 0.0

    def on_step_begin(self, *args: Any, **options: Any) -> None:
        self.started = time.perf_counter()

    def on_step_end(self, args: Any, state: Any, control: Any, **options: Any) -> None:
        control.should_save = state.global_step == 1
        if state.global_step < state.max_steps:
            return
        peak = torch.tensor(torch.cuda.max_memory_allocated() / 2**30, device=args.device)
        torch.distributed.all_reduce(peak, torch.distributed.ReduceOp.MAX)
        memory = f"{peak.item():.1f} GiB" if torch.cuda.is_available() else "not measured without a GPU"
        say = args.distributed_state.print
        say(f"Peak allocated memory: {memory} (predicted {self.run.predicted_gib} GiB, without headroom)")
        say(f"Step time: {time.perf_counter() - self.started:.2f} s (predicted {self.run.predicted_seconds} s)")


def require(kernels: list[str]) -> None:
    """Without these, Transformers falls back on reference code that needs far more memory than was planned."""
    missing = [name for name in kernels if not list(metadata.distributions(name=name))]
    if missing and torch.cuda.is_available():
        raise train_data.Refusal(f"This model needs {' and '.join(missing)}. README.txt says how to install them.")


def sequences_in_step(args: trl.SFTConfig) -> int:
    replicas = args.world_size // train_model.tensor_parallel(args)
    return int(args.per_device_train_batch_size * args.gradient_accumulation_steps * replicas)


def read_data(run: RunConfig, args: trl.SFTConfig, tokenizer: Any) -> train_data.Data:
    with args.main_process_first():
        if run.train_data:
            files = train_data.read(run.train_data)
        else:
            files = {"": train_data.made_up(sequences_in_step(args), args.max_length)}
        data = train_data.prepare(files, run.train_data, tokenizer, args.max_length, run.held_out if run.train_data else 0)
    if data.is_text:
        args.packing, args.packing_strategy = True, "wrapped"
    if data.held_out is None:
        args.eval_strategy = "no"

    in_step = sequences_in_step(args) * (args.max_length if args.packing else data.tokens / len(data.train))
    if not run.train_data:
        args.max_steps = run.smoke_steps
    elif args.max_steps < 0 and data.tokens * args.num_train_epochs > run.max_tokens:
        args.max_steps = math.ceil(run.max_tokens / in_step)
        data.remarks.append(f"The run ends after {args.max_steps:,} steps, at max_tokens, before its last epoch is over.")
    if in_step < sequences_in_step(args) * args.max_length / 2:
        data.remarks.append(
            f"A step has about {in_step:,.0f} tokens, where {sequences_in_step(args) * args.max_length:,} were planned."
            " Each token may take longer than predicted. Plan again with a shorter sequence for a better layout."
        )
    if run.train_data:
        args.distributed_state.print(*data.remarks, sep="\n")
    return data


@record
def main() -> None:
    if not torch.cuda.is_available():
        train_cpu.stand_in_for_gpus()
    parser = trl.TrlParser((RunConfig, trl.SFTConfig, trl.ModelConfig))
    run, args, source = parser.parse_args_and_config(["--config", str(HERE / "train.yaml"), *sys.argv[1:]])
    require(run.kernels)

    name = source.model_name_or_path
    tokenizer = train_model.tokenizer_of(name, args) if name else train_data.toy_tokenizer()
    data = read_data(run, args, tokenizer)
    output = train_saving.Output(args, smoke=not run.train_data)
    resumed = output.open({
        "model": name, "random_weights": run.random_weights, "data": data.checksum, "max_length": args.max_length,
        "sequences in a step": sequences_in_step(args), "GPUs": args.world_size,
    })

    model = train_model.load(args, source, tokenizer, run.random_weights, smoke=not run.train_data, resumed=resumed)
    if run.liger and torch.cuda.is_available():
        train_model.fuse_kernels(model, loss=run.full_logits)
    if not data.is_text:
        train_model.stop_at_end_of_turn(model, tokenizer)
    saver = train_saving.Saver(run.save_minutes)
    trainer = Trainer(
        model=model,
        args=args,
        train_dataset=data.train,
        eval_dataset=data.held_out,
        processing_class=tokenizer,
        peft_config=train_model.adapters(model, source, run.lora_targets),
        callbacks=[saver] if run.train_data else [saver, SmokeReport(run)],
    )
    trainer.full_logits = run.full_logits
    if source.use_peft:
        train_model.keep_adapters_lean(trainer.model, mixed_precision=args.bf16 or args.fp16)
    trainer.train(resume_from_checkpoint=resumed)
    output.close(trainer, stopped=saver.stopped)
    torch.distributed.destroy_process_group()


if __name__ == "__main__":
    main()
