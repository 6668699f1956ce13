from glowtown_tools import cli

BOOT_OUT = (
    "Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico 2 with rp2350a\n"
    "Board ID:raspberry_pi_pico2\n"
)
OURS = 'game = "routes"\n[[puzzle]]\nname = "Entrance"\nred = {start = "a5 right", goals = "c1"}'


def test_play_previews_a_staff_file_with_the_museums_own_puzzles(glowtown, save):
    files = save("title = Our hall\npacks = mine", "staff.txt"), save(OURS)
    assert glowtown("play", *files, "--keys", "wait:100").startswith("Our hall")
    assert "Entrance" in glowtown("play", *files, "--keys", "a a wait:300")


def test_each_slip_is_printed_with_its_line(save, capsys):
    staff = save("\nvolume = loud\npacks = nobody", "summer.txt")
    assert cli.main(["play", "--staff", str(staff), "--keys", "wait:100"]) == 0
    assert capsys.readouterr().err.splitlines() == [
        f"glowtown: {staff}, line 2: volume takes: 0-3. Default used.",
        f'glowtown: {staff}: No pack is called "nobody".',
    ]


def test_deploy_takes_what_the_preview_took_and_keeps_the_old_staff_file(glowtown, save, tmp_path):
    drive = tmp_path / "drive"
    drive.mkdir()
    save(BOOT_OUT, "drive/boot_out.txt")
    save("title = Old", "drive/staff.txt")
    (tmp_path / "de").mkdir()
    save("hint = Tipp", "de/shell.txt")
    glowtown("deploy", tmp_path / "de", drive, save("title = New", "staff.txt"), "--board", "kiosk")
    glowtown("deploy", drive)
    assert (drive / "languages/de/shell.txt").read_text() == "hint = Tipp\nlanguage_name = de\n"
    assert (drive / "staff.txt").read_text() == "title = New"
    assert (drive / "glowtown-backup/1/staff.txt").read_text() == "title = Old"
