"""The pieces of a case that are printed or cut."""
