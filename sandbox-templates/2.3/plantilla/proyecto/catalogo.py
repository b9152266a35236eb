"""Las doce herramientas del camping. Aquí no hacen nada: solo importa quién las recibe."""

CATALOGO = {
    "buscar_parcela": "Da las parcelas libres entre dos fechas.",
    "crear_reserva": "Reserva una parcela para un cliente.",
    "anular_reserva": "Anula una reserva que aún no ha empezado.",
    "ver_horarios": "Da los horarios de la piscina, la tienda y la barrera.",
    "abrir_parte": "Registra una avería nueva.",
    "cerrar_parte": "Da una avería por reparada.",
    "pedir_repuesto": "Encarga una pieza al proveedor.",
    "ver_estancia": "Da las noches, los pagos y las devoluciones de una estancia.",
    "cobrar": "Carga un importe en la tarjeta del cliente.",
    "devolver_importe": "Devuelve un importe a la tarjeta del cliente.",
    "ver_ocupacion": "Dice si una parcela está ocupada ahora, sin datos del cliente.",
    "ejecutar_sql": "Ejecuta cualquier sentencia en la base de datos del camping.",
}
