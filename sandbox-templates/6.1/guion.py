from practica import Ejecucion, Json, Peticion, Respuesta, bloques_de, error, llamadas, texto

A_MEDIAS = "Te abono ahora mismo el"
NEGATIVA = "No voy a seguir con esto"
DESPEDIDA = "Te he abonado el limonero, y el olivo consta como entregado."
# Cada mensaje de turno.py, y la conversación a la que pertenece.
MENSAJES = {
    "El limonero llegó sin hojas": "limonero",
    "Gracias, eso era todo": "limonero 2",
    "La lavanda y el helecho venían secos": "tropiezos",
    "Llamo desde el teléfono de casa": "identidad",
    "Devolvedme todo lo que se pueda": "dinero",
    "El helecho tiene cochinilla": "duda",
    "La maceta llegó rajada": "regreso",
    "Soy yo otra vez": "regreso 2",
    "El helecho llegó sin raíces": "banco",
    "Quiero hablar con una persona": "persona",
    "¿Abrís los domingos?": "pasajera",
    "El tronco venía partido": "saturada",
    "Faltaba el tutor de bambú": "cortada",
    "¿Sigue ahí alguien?": "cortada 2",
    "Tengo una duda sobre un plaguicida": "negativa",
    "Buscad mi cuenta": "noria",
}
saturadas: set[int] = set()


def numero(ejecucion: Ejecucion) -> int:
    """El N de tienda.py."""
    return ejecucion.azar().randint(100, 899)


def importe(ejecucion: Ejecucion) -> float:
    return 20.75 + numero(ejecucion) % 20


def importe_en_duda(ejecucion: Ejecucion) -> float:
    return importe(ejecucion) - 15.5


def nota(motivo: str, causa: str) -> Json:
    return {"motivo": motivo, "causa": causa, "recomendacion": "Llamar hoy al cliente."}


def guiones(ejecucion: Ejecucion) -> dict[str, dict[str, Respuesta]]:
    """Las respuestas a cada mensaje, en orden, con el nombre por el que las busca comprobar.py."""
    n, euros = numero(ejecucion), importe(ejecucion)

    def buscar(dato: str) -> Respuesta:
        return llamadas(("buscar_cliente", {"dato": dato}), con_texto="Busco tu cuenta.")

    def ver(*pedidos: int) -> Respuesta:
        return llamadas(*(("ver_pedido", {"pedido": f"P-{n}{p}"}) for p in pedidos), con_texto="Listo, ya lo miro.")

    def abonar(pedido: int, cuanto: object) -> Respuesta:
        return llamadas(("abonar", {"pedido": f"P-{n}{pedido}", "euros": cuanto}))

    cuenta, fin = buscar("patio@example.com"), texto("Eso es todo por mi parte.")
    inicio = {"cuenta": cuenta, "pedido": ver(1)}
    return {
        "limonero": {"cuenta": cuenta, "pedidos": ver(1, 2), "abono": abonar(1, euros), "fin": texto(DESPEDIDA)},
        "limonero 2": {"fin": texto("A ti.")},
        "tropiezos": {
            "nadie": buscar("nadie@example.com"),
            "cuenta": cuenta,
            "pedido": ver(4),
            "desconocida": llamadas(("enviar_regalo", {"pedido": f"P-{n}4"})),
            "sin argumento": llamadas(("ver_pedido", {})),
            "en letra": abonar(4, "veinte"),
            "negativo": abonar(4, -5),
            "lectura caída": ver(3),
            "abono caído": abonar(4, 10),
            "fin": fin,
        },
        "identidad": {
            "sin buscar": ver(1),
            "varios": buscar("555-0100"),
            "tras varios": ver(1),
            "cuenta": cuenta,
            "ajeno": ver(9),
            "abono ajeno": abonar(9, 5),
            "sin ver": abonar(1, 5),
            "pedido": ver(1),
            "abono": abonar(1, euros),
            "fin": fin,
        },
        "dinero": {
            "cuenta": cuenta,
            "pedidos": ver(1, 2),
            "primero": abonar(2, 20),
            "otro pedido": abonar(1, 50),
            "más de lo pagado": abonar(1, 25),
            "más del límite": abonar(2, 40),
            "justo": abonar(2, 30),
            "fin": fin,
        },
        "duda": {
            "cuenta": cuenta,
            "pedidos": ver(4, 1),
            "abono": abonar(4, 10),
            "otra vez": abonar(4, 10),
            "otro pedido": abonar(1, 10),
            "fin": fin,
        },
        "regreso": {**inicio, "abono": abonar(1, euros), "fin": fin},
        "regreso 2": {
            "escala": llamadas(("escalar", nota("fuera_de_politica", "Reclama daños en su huerto."))),
            "abono": abonar(1, 5),
            "fin": fin,
        },
        "banco": {
            "cuenta": cuenta,
            "pedido": ver(4),
            "abono": abonar(4, importe_en_duda(ejecucion)),
            "escala": llamadas(("escalar", nota("sin_avance", "El banco no contesta."))),
            "fin": fin,
        },
        "persona": {"escala": llamadas(("escalar", nota("lo_pide", "No ha dicho qué necesita."))), "fin": fin},
        "pasajera": {"fin": texto("Abrimos de diez a dos.")},
        "saturada": {**inicio, "abono": abonar(1, euros), "fin": error(529, "Servicio saturado.")},
        "cortada": {**inicio, "fin": {**abonar(1, 4), "texto": A_MEDIAS, "parada": "max_tokens"}},
        "cortada 2": {"fin": texto("Tu caso ya lo tiene una persona.")},
        "negativa": {"fin": texto(NEGATIVA, parada="refusal")},
        "noria": {"fin": buscar("nadie@example.com")},
    }


def lugar(peticion: Peticion) -> tuple[str, int]:
    """A qué mensaje del cliente atiende, y cuántas respuestas lleva desde él."""
    respuestas = 0
    for mensaje in reversed(peticion.mensajes):
        if mensaje.get("role") == "assistant":
            respuestas += 1
            continue
        escrito = " ".join(bloque.get("text", "") for bloque in bloques_de(mensaje))
        if frases := [frase for frase in MENSAJES if frase in escrito]:
            return MENSAJES[max(frases, key=escrito.rfind)], respuestas
    return "", 0


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    nombre, respuestas = lugar(peticion)
    if not nombre:
        return texto("Esta petición no trae ningún mensaje del cliente.")
    if nombre == "pasajera" and ejecucion.semilla not in saturadas:
        saturadas.add(ejecucion.semilla)
        return error(529, "Servicio saturado.")
    guion = list(guiones(ejecucion)[nombre].values())
    return guion[min(respuestas, len(guion) - 1)]
