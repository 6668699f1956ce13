"""A device on a battery: dimming, sleep and the low-battery warning."""
