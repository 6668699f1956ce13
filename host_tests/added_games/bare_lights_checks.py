"""A command that needs a part which the game lacks names the part."""


def test_generate_says_that_there_is_no_generator(refusal):
    assert "no glowtown_tools/lights/generate.py" in refusal("generate", "lights")


def test_a_puzzle_file_says_that_there_is_no_notation(refusal, save, tmp_path):
    mine = save("game = 'lights'\n[[puzzle]]")
    for command in (["solve"], ["booklet", "-o", tmp_path / "a.pdf"], ["build", "-o", tmp_path]):
        assert "line 1: lights has no puzzle files" in refusal(*command, mine)
