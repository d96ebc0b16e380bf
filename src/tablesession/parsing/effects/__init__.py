"""Reading effects, as they are typed and as `[conditions]` lists them."""
