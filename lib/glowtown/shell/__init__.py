"""The frame loop, the stack of screens, menus and words."""
