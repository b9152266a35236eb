"""Pesaba con la romana, en arrobas. Nadie lo llama desde que llegó la báscula."""
