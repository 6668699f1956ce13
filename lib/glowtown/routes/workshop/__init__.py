"""Making Routes puzzles on the device: the editor, and the endless supply."""
