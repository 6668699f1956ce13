"""The games as a static site. `page/` is served as it is; `browser.py` runs inside it."""
