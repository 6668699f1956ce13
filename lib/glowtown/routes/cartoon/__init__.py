"""Routes' turn in the attract loop on 16x16 and 8x8, where a whole town is too fine to follow."""
