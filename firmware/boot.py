"""Runs once after each reset, before USB starts. It prints nothing: output would wear the drive."""

import microcontroller

if microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG:
    from glowtown_hardware import recovery

    recovery.darken()
    recovery.wait(recovery.count_failure())


def drive_is_locked() -> bool:
    """Only a kiosk locks, since only a kiosk has the staff menu that opens it again."""
    from board_profile import PROFILE

    from glowtown.kiosk.staff_file import load

    settings = dict(PROFILE["settings"])
    settings.update(load("/")[0])
    return bool(settings.get("kiosk") and settings.get("lock_drive"))


if drive_is_locked():
    import storage
    import usb_cdc

    storage.disable_usb_drive()
    usb_cdc.disable()
