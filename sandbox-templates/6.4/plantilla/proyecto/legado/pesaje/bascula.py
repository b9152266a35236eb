"""Lee la báscula del muelle, en gramos."""

USA = ["etiquetas"]
