"""Weeks of visitors, neglect and faults, on the real firmware in the simulator."""
