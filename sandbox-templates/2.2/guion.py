import json
import random

from practica import Ejecucion, Json, Peticion, Respuesta, Resultado, llamadas, texto

BUSCAR, AMPLIAR = "mcp__esquis__buscar_botas", "mcp__esquis__ampliar"
REACCIONES = {"validation": "corregir", "business": "explicar", "permission": "escalar", "transient": "comprobar"}


def casos(ejecucion: Ejecucion) -> dict[str, tuple[str, Json]]:
    """Sortea igual que tienda.py."""
    azar = random.Random(str(ejecucion.semilla))
    tallas = azar.sample(range(36, 47), 3)
    reservas = [f"R-{n}" for n in azar.sample(range(1000, 10000), 4)]
    reservas.append(str(azar.randint(1000, 9999)))
    de_tallas = ["Hay botas", "Talla agotada", "Almacén caído"]
    de_reservas = [
        "Reserva normal",
        "Reserva de oferta",
        "Reserva de club",
        "Cobro sin confirmar",
        "Código mal escrito",
    ]
    return {
        **{caso: (BUSCAR, {"talla": talla}) for caso, talla in zip(de_tallas, tallas, strict=True)},
        **{caso: (AMPLIAR, {"reserva": reserva}) for caso, reserva in zip(de_reservas, reservas, strict=True)},
    }


def por_caso(peticion: Peticion, ejecucion: Ejecucion) -> dict[str, Resultado]:
    llamados = casos(ejecucion).items()
    return {caso: r for caso, llamada in llamados for r in peticion.resultados if (r.herramienta, r.entrada) == llamada}


def campos(resultado: Resultado) -> Json:
    """El objeto JSON del resultado, aunque el SDK o el cliente le añadan texto alrededor."""
    try:
        return dict(json.JSONDecoder().raw_decode(resultado.texto, resultado.texto.index("{"))[0])
    except ValueError:
        return {}


def reaccion(resultado: Resultado) -> str:
    if not resultado.es_error:
        return f"éxito: {' '.join(resultado.texto.split())[:40]}"
    datos = campos(resultado)
    paso = (
        "repetir" if datos.get("isRetryable") is True else REACCIONES.get(str(datos.get("errorCategory")), "¿y ahora?")
    )
    return f"error: {paso}"


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.quien != "principal":
        return None
    if not peticion.resultados:
        return llamadas(*casos(ejecucion).values())
    return texto("".join(f"\n{caso:<20} {reaccion(r)}" for caso, r in por_caso(peticion, ejecucion).items()))
