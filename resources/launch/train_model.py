"""Loads the model so that no rank holds more of it than it must, and chooses what is trained."""

import functools
import json
import os
import re
from dataclasses import fields
from pathlib import Path
from typing import Any

import torch
import transformers
import trl
from transformers.pytorch_utils import Conv1D
from trl.chat_template_utils import get_chat_template_end_of_turn_token_id
from trl.trainer.utils import create_model_from_path

from train_data import Refusal


def deepspeed_section(args: trl.SFTConfig, name: str) -> dict[str, Any]:
    return dict(args.hf_deepspeed_config.config.get(name, {})) if args.deepspeed else {}


def tensor_parallel(args: trl.SFTConfig) -> int:
    return int(deepspeed_section(args, "tensor_parallel").get("autotp_size", 1))


def tokenizer_of(name: str, args: trl.SFTConfig) -> Any:
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=args.trust_remote_code)
    except (OSError, ValueError) as error:
        raise Refusal(f"MODEL is {name}, whose tokenizer cannot be loaded: {error}") from None
    if args.chat_template_path:
        tokenizer.chat_template = Path(args.chat_template_path).read_text(encoding="utf-8")
    return tokenizer


def planned_config() -> Any:
    """The file has 30 for 30.0, which Transformers refuses where it expects a float."""
    values = json.loads(Path(__file__).with_name("model_shape.json").read_text(encoding="utf-8"))
    if values.get("model_type") not in transformers.CONFIG_MAPPING:
        raise Refusal("Transformers cannot build this model from its shape alone. Set MODEL to its checkpoint.")
    family = transformers.CONFIG_MAPPING[values["model_type"]]
    for field in fields(family):
        if type(values.get(field.name)) is int and field.type in (float, float | None):
            values[field.name] = float(values[field.name])
    return family.from_dict(values)


def class_of(config: Any) -> Any:
    """Mistral 4 is missing from the first of these lists."""
    lists = (transformers.MODEL_FOR_CAUSAL_LM_MAPPING, transformers.MODEL_FOR_PRETRAINING_MAPPING)
    return next(each[type(config)] for each in lists if type(config) in each)


def made_up_checkpoint(config: Any) -> dict[str, torch.Tensor]:
    """The weights are all views of one block of noise, so they take little room and time until they are loaded."""
    with torch.device("meta"), transformers.modeling_utils.set_zero3_state():
        model = class_of(config)(config)
    shapes = {name: weight.shape for name, weight in model.state_dict().items() if name not in model.all_tied_weights_keys}
    # No run has this type, so loading always makes a copy.
    noise = torch.empty(max(shape.numel() for shape in shapes.values()), dtype=torch.float16).normal_(std=0.02)
    return {name: noise[: shape.numel()].view(shape) for name, shape in shapes.items()}


def place_of(args: trl.SFTConfig, source: trl.ModelConfig) -> Any:
    if args.fsdp:
        # FSDP hands the first rank's weights out. It cannot do that with 4-bit ones, so each rank makes its own.
        return {"": "cpu" if source.load_in_4bit or args.local_process_index == 0 else "meta"}
    return None if tensor_parallel(args) > 1 or deepspeed_section(args, "zero_optimization").get("stage") == 3 else {"": args.device}


def load(args: trl.SFTConfig, source: trl.ModelConfig, tokenizer: Any, random_weights: bool, smoke: bool, resumed: str | None) -> Any:
    os.environ["ACCELERATE_USE_FSDP"] = str(bool(args.fsdp))
    transformers.set_seed(args.seed)
    name = source.model_name_or_path
    # The Trainer would quietly skip the weights that are saved under other names, such as those of experts.
    if resumed and not (args.fsdp or args.deepspeed or source.use_peft):
        name, random_weights = resumed, False
    # Left to itself, Transformers downloads kernels from the Hub and puts them in the place of Liger Kernel's.
    options = {"dtype": source.dtype, "attn_implementation": source.attn_implementation, "use_kernels": False}
    options["device_map"] = place_of(args, source)
    if source.attn_implementation == "flex_attention" and not torch.cuda.is_available():
        options["attn_implementation"] = "eager"  # FlexAttention has no backward pass on a CPU.
    if source.load_in_4bit:
        options["quantization_config"] = trl.get_quantization_config(source)

    if name and not random_weights:
        model, report = create_model_from_path(name, trust_remote_code=args.trust_remote_code, output_loading_info=True, **options)
        if report["missing_keys"]:
            raise Refusal(f"{name} lacks weights, such as {min(report['missing_keys'])}.")
    elif source.use_peft and not smoke:
        raise Refusal("Adapters need a trained model to adapt, so they do not go with RANDOM_WEIGHTS.")
    else:
        config = planned_config()
        weights = made_up_checkpoint(config) if smoke else {}
        model = class_of(config).from_pretrained(None, config=config, state_dict=weights, **options)
        model.name_or_path = ""  # PEFT would look for a model named "None" on the Hub.
    if len(tokenizer) > model.config.get_text_config().vocab_size + len(tokenizer.added_tokens_decoder):
        raise Refusal(f"The tokenizer of {name} has {len(tokenizer):,} tokens, which is more than the model has.")

    # A save names a token for padding, which often also ends a turn. It would stop learning once the run is resumed.
    model.get_input_embeddings().padding_idx = None
    freeze_unused(model, drop=source.use_peft)
    for path, module in list(model.named_modules()):
        if isinstance(module, transformers.activations.NewGELUActivation):
            model.set_submodule(path, torch.nn.GELU(approximate="tanh"))  # The same function, without its four temporaries.
    if tensor_parallel(args) > 1:
        keep_only_split_matrices(model)
    return model


def freeze_unused(model: Any, drop: bool) -> None:
    """Text gives no gradient to the parts for pictures and sound, or to the indexer of sparse attention."""
    if model.config.get_text_config() is not model.config:
        for name, part in list(model.base_model.named_children()):
            if part is not model.get_decoder() and part is not model.get_output_embeddings():
                part.requires_grad_(False)
                if drop:  # An adapter is saved without its base, so they would only take up room.
                    setattr(model.base_model, name, None)
    for name, weight in model.named_parameters():
        if ".indexer." in name:
            weight.requires_grad = False


def keep_only_split_matrices(model: Any) -> None:
    """TRL's loss reads the head's weights itself, so the head has to stay whole, and a tied embedding with it."""
    for plan in (model.config.get_text_config().base_model_tp_plan or {}, model.tp_plan):
        for name in [name for name, style in plan.items() if style not in ("colwise", "rowwise")]:
            del plan[name]


def fuse_kernels(model: Any, loss: bool) -> None:
    """Liger Kernel's norms, rotary and gates, and if asked its loss. TRL's own option would also patch a vision tower."""
    from liger_kernel.transformers import _apply_liger_kernel_to_instance

    language_model = model if model.config.get_text_config() is model.config else model.get_decoder()
    _apply_liger_kernel_to_instance(language_model, cross_entropy=loss, fused_linear_cross_entropy=False)


def stop_at_end_of_turn(model: Any, tokenizer: Any) -> None:
    """A base model stops only at the end of a document, and would talk on after its answer."""
    end = get_chat_template_end_of_turn_token_id(tokenizer) if tokenizer.chat_template else None
    stops = model.generation_config.eos_token_id
    stops = stops if isinstance(stops, list) else [] if stops is None else [stops]
    if end is not None and end not in stops:
        model.generation_config.eos_token_id = [*stops, end]


def adapters(model: Any, source: trl.ModelConfig, targets: str) -> Any:
    """PEFT's own "all-linear" also takes routed experts, which were not priced, and a vision tower."""
    # Routers do more than multiply, indexers get no gradient, and Mamba's kernel reads out_proj's weight itself.
    special = re.compile(r"router|expert_gate|indexer|(mixer|mamba)\.out_proj")

    def is_target(name: str, module: Any) -> bool:
        if not isinstance(module, torch.nn.Linear | Conv1D) or module is model.get_output_embeddings() or special.search(name):
            return False
        parent, _, own = name.rpartition(".")
        in_attention = parent.endswith("attn") or "Attention" in type(model.get_submodule(parent)).__name__
        query_or_value = own.startswith("q") or "v" in own or own == "c_attn"
        return {"all": True, "attention": in_attention, "qv": in_attention and query_or_value}[targets]

    if not source.use_peft:
        return None
    source.lora_target_modules = source.lora_target_modules or [name for name, each in model.named_modules() if is_target(name, each)]
    # AutoPeftModel then loads the checkpoint's own class, which the names are for, and not just its language model.
    source.lora_task_type = None
    return trl.get_peft_config(source)


def keep_adapters_lean(model: Any, mixed_precision: bool) -> None:
    """PEFT would give each 32-bit adapter a 32-bit copy of its input, which mixed precision only narrows again."""
    for module in model.modules():
        if hasattr(module, "cast_input_dtype_enabled"):
            module.cast_input_dtype_enabled = False
    for weight in model.parameters():
        if weight.requires_grad and not mixed_precision:
            weight.data = weight.data.to(torch.bfloat16)
    # Resuming would widen 16-bit adapters.
    model.load_adapter = functools.partial(model.load_adapter, autocast_adapter_dtype=False)
