"""Opens every screen and dialog of a running Shardwise, and checks what AT-SPI shows of each."""
import subprocess
import sys
import time

import pyatspi

FILE_DIALOGS = ("Open config.json…", "Add a file…", "Open a lesson file…", "Open an assignment…", "Choose files…",
                "Choose a folder…", "Save")
NO_ROLE = (pyatspi.ROLE_INVALID, pyatspi.ROLE_UNKNOWN, pyatspi.ROLE_FILLER)
faults = []


def wait_for(find):
    deadline = time.monotonic() + 30
    while not (found := find()):
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting. Faults so far: {faults}")
        time.sleep(0.1)
    return found


def below(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from below(child)


def named(start):
    return [node for node in below(application) if node.name.startswith(start)]


def dialog():
    return [node for node in below(application) if node.getRole() == pyatspi.ROLE_DIALOG]


def press(key):
    subprocess.run(["xdotool", "key", key], check=True)


def check(place, root):
    focusable = [node for node in below(root) if node.getState().contains(pyatspi.STATE_FOCUSABLE)]
    print(f"{place}: {len(focusable)} items")
    if not focusable:
        faults.append(f"{place} has nothing to focus")
    for node in focusable:
        if not node.name or node.getRole() in NO_ROLE:
            faults.append(f'{place}: {node.getRoleName()} "{node.name}"')


def check_dialog(place):
    check(place, wait_for(dialog)[0])
    press("Escape")
    wait_for(lambda: not dialog())


application = wait_for(lambda: [each for each in pyatspi.Registry.getDesktop(0) if each and each.childCount])[0]
wait_for(lambda: named("Model size"))
for number, landmark in enumerate(("Model size", "Split", "Topic", "Command output", "Why it is recommended", "Self-check"), 1):
    press(f"ctrl+{number}")
    wait_for(lambda: named(landmark))
    check(landmark, application)
    buttons = [node for node in below(application) if node.getRole() == pyatspi.ROLE_PUSH_BUTTON]
    for button in buttons:
        name = button.name
        if (name.endswith("…") or name.startswith("More ")) and not name.startswith(FILE_DIALOGS):
            button.queryAction().doAction(0)
            check_dialog(name)
for key in ("F1", "shift+F1", "F3", "F4", "ctrl+comma", "ctrl+b", "ctrl+d", "ctrl+e"):
    press(key)
    check_dialog(key)
sys.exit("\n".join(faults) or None)
