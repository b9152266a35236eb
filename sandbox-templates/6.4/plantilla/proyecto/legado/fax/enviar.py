"""Enviaba los precios por fax. Nadie lo llama desde 2009."""
