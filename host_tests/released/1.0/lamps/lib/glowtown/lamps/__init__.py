"""Put out every lamp."""
