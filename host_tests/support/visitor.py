"""Finds the way through a simulator's menus by their words, as a person does."""

_LONGEST_MENU = 16


def choose(device, *labels):
    """For each label, walk the open menu to the item that starts with it, and press A."""
    for label in labels:
        seen = []
        while not (headline := _headline(device)).startswith(label):
            seen.append(headline)
            assert len(seen) < _LONGEST_MENU, f"no {label!r} among {sorted(set(seen))}"
            device.play("down")
        device.play("a")
    return device


def _headline(device):
    with device.inside():
        return device.shell.screens[-1].headline()
