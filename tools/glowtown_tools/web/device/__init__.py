"""The page's own Python. It is compiled, and runs on MicroPython in the browser with browser.py."""
