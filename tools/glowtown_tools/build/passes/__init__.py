"""The passes over our source that come before the compiler. Each keeps every line's number."""
