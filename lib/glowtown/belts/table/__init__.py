"""What only a race needs: its set-up, the thinking of its computers, and its scripts."""
