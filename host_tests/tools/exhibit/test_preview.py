from glowtown_tools import cli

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
