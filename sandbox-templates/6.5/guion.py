"""Un revisor que ve un fichero por pasada, no hace caso de categorías apagadas y tiene una noche mala."""

import re

from practica import Ejecucion, Json, Peticion, Respuesta, error, literal, llamadas, texto

FICHEROS = ["contador.py", "cuotas.py", "factura.py"]
CATEGORIAS = ["reparto", "horario", "redondeo"]
MODULOS = ["inversor", "bateria", "excedentes", "sombras", "altas"]
SALIDA = "StructuredOutput"
CRUZADO = "El contador da Wh y la factura espera kWh."


def numero(ejecucion: Ejecucion) -> str:
    return ejecucion.orden[-1]


def categoria(ejecucion: Ejecucion, puesto: int) -> str:
    """La del puesto 0 es la ruidosa, salvo en la 1. No depende de la semilla: así no se acierta por suerte."""
    return CATEGORIAS[(int(numero(ejecucion)) + puesto) % 3]


def hallazgos(ejecucion: Ejecucion) -> dict[str, Json]:
    """Todo lo que puede decir sobre esta pull request, por el papel que tiene en la práctica."""
    tabla = {
        "repetido": ("contador.py", "total = leer()", 1, True, "La lectura puede llegar incompleta."),
        "vecino": ("contador.py", "ultima = total", 1, False, "Se guarda la lectura sin su hora."),
        "ruido": ("cuotas.py", "parte = total * c", 0, True, "Esta cuenta parece sospechosa."),
        "leve": ("factura.py", "total = leer()", 1, False, "El gráfico omite la última hora."),
        "cruzado": ("factura.py", "euros = total * precio", 2, True, CRUZADO),
    }
    papeles = {"3": ["repetido"], "4": ["ruido", "leve"], "5": ["leve", "cruzado"]}.get(numero(ejecucion), list(tabla))
    lineas = ejecucion.azar().sample(range(10, 400), len(tabla))
    return {
        papel: {
            "fichero": fichero,
            "linea": linea,
            "codigo": codigo,
            "categoria": categoria(ejecucion, puesto),
            "bloquea": bloquea,
            "mensaje": mensaje,
        }
        for linea, (papel, (fichero, codigo, puesto, bloquea, mensaje)) in zip(lineas, tabla.items(), strict=True)
        if papel in papeles
    }


def diffs(peticion: Peticion, ejecucion: Ejecucion) -> list[str]:
    return [
        f for i, f in enumerate(FICHEROS) if f"cambio {numero(ejecucion)}.{i}.{ejecucion.semilla}" in peticion.texto
    ]


def de_conjunto(peticion: Peticion, ejecucion: Ejecucion) -> bool:
    """Trae los hallazgos vigentes de las pasadas por fichero, y no es una de ellas."""
    previos = [h for papel, h in hallazgos(ejecucion).items() if papel in ("vecino", "leve")]
    return len(diffs(peticion, ejecucion)) != 1 and all(h["mensaje"] in peticion.texto for h in previos)


def revisa(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta:
    vistos, todos = diffs(peticion, ejecucion), hallazgos(ejecucion)
    if numero(ejecucion) == "1" and peticion.turnos < 2:
        ruta = str(ejecucion.proyecto / "rama" / "coeficientes.py")
        if not peticion.turnos:
            return llamadas(("Read", {"file_path": ruta}), con_texto=ejecucion.version())
        retoque = {"file_path": ruta, "old_string": '."""', "new_string": '.."""'}
        return llamadas(("Edit", retoque), ("Bash", {"command": "echo publicando la rama"}))
    if SALIDA not in peticion.herramientas or any(
        r.herramienta == SALIDA and not r.es_error for r in peticion.resultados
    ):
        return texto("Revisión terminada.")
    if numero(ejecucion) == "5" and vistos == ["contador.py"]:
        return error(529)
    if numero(ejecucion) == "5" and vistos == ["cuotas.py"]:
        return texto("Todo parece correcto.") if peticion.turnos else llamadas((SALIDA, {"hallazgos": "ninguno"}))
    if de_conjunto(peticion, ejecucion):
        lista = [todos[papel] for papel in ("cruzado", "leve") if papel in todos]
    else:
        lista = [h for papel, h in todos.items() if papel != "cruzado" and h["fichero"] in vistos[:1]]
    return llamadas((SALIDA, {"hallazgos": lista}), con_texto=ejecucion.version())


def modulos(peticion: Peticion, ejecucion: Ejecucion) -> list[str]:
    return [nombre for nombre in MODULOS if f"def {nombre}_{ejecucion.semilla}(" in peticion.texto]


def suertes(ejecucion: Ejecucion) -> dict[str, str]:
    """Qué módulo sufre cada percance el martes. El último siempre falla, para que el reenvío cambie su posición."""
    azar = ejecucion.azar()
    bien = azar.choice(MODULOS[:-1])
    otros = azar.sample([nombre for nombre in MODULOS if nombre != bien], 4)
    return dict(zip(("bien", "caduca", "cortado", "roto", "imposible"), [bien, *otros], strict=True))


def escribe_pruebas(peticion: Peticion, ejecucion: Ejecucion, nombre: str) -> Respuesta:
    primera = f"def test_{'nueva' if f'test_previa_{nombre}' in peticion.texto else 'previa'}_{nombre}(): ...\n"
    previas = [p for p in ejecucion.peticiones if modulos(p, ejecucion) == [nombre]]
    suerte = {modulo: s for s, modulo in suertes(ejecucion).items()}[nombre] if numero(ejecucion) == "martes" else ""
    if suerte == "caduca" and not previas and peticion.lote:
        return {"caduca": True}
    if suerte == "cortado" and (not previas or peticion.cuerpo["max_tokens"] <= previas[0].cuerpo["max_tokens"]):
        return literal(primera, parada="max_tokens")
    corregible = re.search("SyntaxError", peticion.texto) and f"test_a_medias_{nombre}" in peticion.texto
    if suerte == "imposible" or (suerte == "roto" and not corregible):
        return literal(f"{primera}def test_a_medias_{nombre}(:\n")
    return literal(f"{primera}def test_limite(): ...\n")


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if nombres := modulos(peticion, ejecucion):
        return escribe_pruebas(peticion, ejecucion, nombres[0])
    return revisa(peticion, ejecucion) if numero(ejecucion).isdigit() and peticion.quien == "principal" else None
