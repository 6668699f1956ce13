"""A board profile: which parts a build has, and on which pins."""

from glowtown_tools.profile.loading import DEFAULT, ON_DRIVE, Profile, deployed_on, load, names
from glowtown_tools.profile.schema import ProfileError

__all__ = ["DEFAULT", "ON_DRIVE", "Profile", "ProfileError", "deployed_on", "load", "names"]
