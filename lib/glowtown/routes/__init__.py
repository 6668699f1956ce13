"""Routes: lay arrows that steer each route from its start to its goals."""
