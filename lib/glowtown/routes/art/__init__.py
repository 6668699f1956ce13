"""Routes' pictures. A build loads only the tiles of its own grid."""
