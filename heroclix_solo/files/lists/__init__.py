"""Team lists, as people write them."""
