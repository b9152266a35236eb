"""Cierra la jornada cuando se vende la última caja."""

USA = ["liquidacion", "cuotas"]
