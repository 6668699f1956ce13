"""Runs once after each reset, before USB starts. It prints nothing: output would wear the drive."""


def drive_is_locked() -> bool:
    """Only a kiosk locks, since only a kiosk has the staff menu that opens it again."""
    from board_profile import PROFILE

    from glowtown.kiosk.staff_file import load

    settings = dict(PROFILE["settings"])
    settings.update(load("/")[0])
    if not (settings.get("kiosk") and settings.get("lock_drive")):
        return False
    from glowtown_hardware.recovery import keeps_failing

    return not keeps_failing()  # then nobody can reach the staff menu


if drive_is_locked():
    import storage
    import usb_cdc

    storage.disable_usb_drive()
    usb_cdc.disable()
