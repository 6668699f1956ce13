"""A drive of source fits a Pico only with no comments or docstrings, and indents of one space."""

import ast
import io
import tokenize

from glowtown_tools.build.passes.edits import Edits, nodes_in


def without_prose(source: bytes) -> bytes:
    """Every line keeps its number."""
    edits = Edits(source)
    for node in nodes_in(ast.parse(source)):
        match node:
            case ast.Expr(value=ast.Constant(value=str())):
                edits.replace(node, '""')
    text = edits.result().decode()
    lines = text.split("\n")
    indents: dict[int, int] = {}
    depth = last_row = 0
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        row, column = token.start
        if token.type in (tokenize.INDENT, tokenize.DEDENT):
            depth += 1 if token.type == tokenize.INDENT else -1
        elif token.type == tokenize.COMMENT:
            lines[row - 1] = lines[row - 1][:column].rstrip()
        elif token.string.strip():
            if row > last_row:  # so the line does not begin inside a string
                indents[row - 1] = depth
            last_row = token.end[0]
    for index, spaces in indents.items():
        lines[index] = " " * spaces + lines[index].lstrip()
    return "\n".join(lines).encode()
