"""En producción volvería a pasar al banco todos los viajes del mes. Este solo lo dice."""

print("Recibos enviados al banco (es un simulacro).")
