"""Saves by the clock and on SIGTERM, resumes from the last whole save, and guards the finished result."""

import json
import shutil
import signal
import time
from pathlib import Path
from typing import Any

import torch
import transformers
import trl

from train_data import Refusal

WHOLE = "complete"  # A save has this file once every rank has written its part.


class Saver(transformers.TrainerCallback):
    """The Trainer's own handler of SIGTERM lets each rank decide for itself, and they may choose different steps."""

    def __init__(self, minutes: float) -> None:
        self.seconds = 60 * minutes
        self.last = time.monotonic()
        self.signalled = False
        self.stopped = False

    def on_train_begin(self, *args: Any, **options: Any) -> None:
        self.last = time.monotonic()
        signal.signal(signal.SIGTERM, lambda *_: setattr(self, "signalled", True))

    def on_step_end(self, args: Any, state: Any, control: Any, **options: Any) -> None:
        votes = torch.tensor([self.signalled, time.monotonic() - self.last > self.seconds], device=args.device).int()
        torch.distributed.all_reduce(votes)
        stop, due = votes.bool().tolist()
        # The last step leads straight to the result.
        self.stopped = stop and state.global_step < state.max_steps
        control.should_save = (stop or due) and state.global_step < state.max_steps
        control.should_training_stop |= stop

    def on_epoch_end(self, args: Any, state: Any, control: Any, **options: Any) -> None:
        control.should_evaluate &= not self.stopped

    def on_save(self, args: Any, state: Any, *rest: Any, **options: Any) -> None:
        torch.distributed.barrier()
        if args.should_save:
            Path(args.output_dir, f"checkpoint-{state.global_step}", WHOLE).touch()
        self.last = time.monotonic()


class Output:
    """A folder with the last few saves, and in the end the result."""

    def __init__(self, args: trl.SFTConfig, smoke: bool) -> None:
        self.args = args
        self.smoke = smoke
        if smoke:
            args.output_dir = str(Path(args.output_dir, "smoke-test"))
            if args.should_save:
                shutil.rmtree(args.output_dir, ignore_errors=True)
            torch.distributed.barrier()
        self.folder = Path(args.output_dir)
        self.say = args.distributed_state.print

    def open(self, run: dict[str, Any]) -> str | None:
        """The save to resume from. `run` is what may not change on the way."""
        record = self.folder / "run.json"
        saves = sorted((each.parent for each in self.folder.glob(f"checkpoint-*/{WHOLE}")), key=lambda save: int(save.name[11:]))
        before = json.loads(record.read_text()) if saves else run
        if changed := [name for name in run if before.get(name) != run[name]]:
            raise Refusal(
                f"{self.folder} holds an unfinished run that differs in: {', '.join(changed)}."
                " Undo the change to resume it, or set OUTPUT to another folder."
            )
        torch.distributed.barrier()
        if self.args.should_save:
            if record.exists():
                for broken in set(self.folder.glob("checkpoint-*")) - set(saves):
                    shutil.rmtree(broken)
            if not saves:
                self.folder.mkdir(parents=True, exist_ok=True)
                record.write_text(json.dumps(run, indent=2))
        if saves:
            self.say(f"Resuming from {saves[-1]}.")
        return str(saves[-1]) if saves else None

    def close(self, trainer: Any, stopped: bool) -> None:
        if stopped:
            self.say(f"Stopped and saved after step {trainer.state.global_step}. Start it again to resume.")
            return
        # The result gets its name only when it is whole.
        partial, result = self.folder / "result.partial", self.folder / "result"
        if trainer.is_fsdp_enabled:
            trainer.accelerator.state.fsdp_plugin.set_state_dict_type("FULL_STATE_DICT")
        trainer.model.config.get_text_config().use_cache = True
        trainer.save_model(str(partial))
        torch.distributed.barrier()
        if self.args.should_save:
            trainer.state.save_to_json(str(partial / "trainer_state.json"))
            partial.rename(result)
            if self.smoke:
                shutil.rmtree(self.folder)
        self.say("The smoke test has passed." if self.smoke else f"The result is in {result}.")
