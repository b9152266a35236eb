import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import pairwise
from typing import NamedTuple

import guion
from guion import HOJAS, ficha, numero
from jsonschema import Draft202012Validator
from practica import (
    Ejecucion,
    Fallo,
    Json,
    Pendiente,
    Peticion,
    Practica,
    en_una_ejecucion,
    exige,
    exige_final_limpio,
    llano,
    texto_de,
)
from referencing.exceptions import Unresolvable

BASE: Json = {
    "prestador": "Club Náutico",
    "devolucion": "2027-05-04",
    "transporte": "camion",
    "transporte_detalle": None,
    "piezas": [{"titulo": "Farol", "euros": 300}],
    "total_declarado": 300,
    "confianza": {"devolucion": 0.9, "piezas": 1},
}
UMBRALES: Json = {
    "formulario": {"devolucion": 0.7, "piezas": 0.8},
    "correo": {"devolucion": 0.9, "piezas": 0.95},
    "carta": {"devolucion": None, "piezas": None},
}
NO_ADMITIDAS = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength"}
NO_ADMITIDAS |= {"maxItems", "uniqueItems"}


def claves(valor: object) -> Iterator[str]:
    if isinstance(valor, dict):
        yield from valor
        valor = list(valor.values())
    if isinstance(valor, list):
        for interior in valor:
            yield from claves(interior)


def validador(datos: Json) -> Draft202012Validator:
    exige(Draft202012Validator(Draft202012Validator.META_SCHEMA).is_valid(datos), "Eso no es un JSON Schema válido.")
    return Draft202012Validator(datos)


def exige_esquema(datos: Json) -> None:
    vale = validador(datos).is_valid
    for clave in NO_ADMITIDAS.intersection(claves(datos)):
        raise Fallo(f"La API no admite «{clave}» en el esquema.")
    buenas: dict[str, Json] = {
        "una ficha completa": {},
        "una hoja sin fecha": {"devolucion": None},
        "una hoja sin total": {"total_declarado": None},
        "un envío en avión": {"transporte": "avion"},
        "un transporte no previsto": {"transporte": "otro", "transporte_detalle": "barco"},
        "un transporte que no consta": {"transporte": "no_consta"},
    }
    malas: dict[str, Json] = {
        "un campo de más": {"notas": ""},
        "un prestador que no es texto": {"prestador": None},
        "una fecha que no es texto": {"devolucion": 2027},
        "un transporte fuera de la lista": {"transporte": "barco"},
        "un transporte null, en vez de no_consta": {"transporte": None},
        "un detalle del transporte que no es texto": {"transporte": "otro", "transporte_detalle": 3},
        "un total con decimales": {"total_declarado": 300.5},
        "un total en texto": {"total_declarado": "300"},
        "una pieza sin euros": {"piezas": [{"titulo": "Farol"}]},
        "una pieza sin título": {"piezas": [{"euros": 300}]},
        "una pieza con decimales": {"piezas": [{"titulo": "Farol", "euros": 300.5}]},
        "una pieza con un campo de más": {"piezas": [{"titulo": "Farol", "euros": 300, "peso": 2}]},
        "una confianza incompleta": {"confianza": {"piezas": 0.9}},
        "una confianza en texto": {"confianza": {"devolucion": "alta", "piezas": 0.9}},
        "una confianza con un campo de más": {"confianza": {**BASE["confianza"], "todo": 0.9}},
    }
    for que, cambio in buenas.items():
        exige(vale({**BASE, **cambio}), f"El esquema no admite {que}.", "El esquema no admite")
    for que, cambio in malas.items():
        exige(not vale({**BASE, **cambio}), f"El esquema admite {que}.")
    for campo in BASE:
        exige(not vale({k: v for k, v in BASE.items() if k != campo}), f"El esquema deja que falte {campo}.")


def esquema(practica: Practica) -> None:
    try:
        exige_esquema(practica.json("esquema.json"))
    except Unresolvable as fallo:
        raise Fallo(f"Un $ref remite a «{fallo.ref}», que no está definido en el esquema.") from None


def es_fecha(valor: str) -> bool:
    try:
        return date.fromisoformat(valor).isoformat() == valor
    except ValueError:
        return False


def ejemplos(practica: Practica) -> None:
    esquema(practica)
    lista, forma = practica.json("ejemplos.json"), validador(practica.json("esquema.json"))
    exige(isinstance(lista, list) and 2 <= len(lista) <= 5, "ejemplos.json debe ser una lista de dos a cinco ejemplos.")
    for n, ejemplo in enumerate(lista, 1):
        completo = isinstance(ejemplo, dict) and isinstance(ejemplo.get("texto"), str) and "ficha" in ejemplo
        exige(completo, f"Al ejemplo {n} le falta «texto» o «ficha».")
        for fallo in forma.iter_errors(ejemplo["ficha"]):
            raise Fallo(f"La ficha del ejemplo {n} no cumple tu esquema en {fallo.json_path}: {fallo.message[:120]}")
        fecha = ejemplo["ficha"]["devolucion"]
        exige(fecha is None or es_fecha(fecha), f"En la ficha del ejemplo {n}, «{fecha}» no es una fecha AAAA-MM-DD.")
        exige("fundacion del faro" not in llano(ejemplo["texto"]), f"El ejemplo {n} sale de la bandeja: inventa otro.")
    fichas = [ejemplo["ficha"] for ejemplo in lista]
    escritos = practica.llama("bandeja.py", "importes", [[ejemplo["texto"]] for ejemplo in lista])
    for n, (f, en_texto) in enumerate(zip(fichas, escritos, strict=True), 1):
        copiados = [p["euros"] for p in f["piezas"]] + [f["total_declarado"]] * (f["total_declarado"] is not None)
        mensaje = f"El texto del ejemplo {n} trae los importes {en_texto}, y su ficha, {copiados}."
        exige(sorted(copiados) == sorted(en_texto), mensaje, "importes de un ejemplo")
    exige(any(f["devolucion"] is None for f in fichas), "Ningún ejemplo enseña una hoja sin fecha.")
    exige(any(f["devolucion"] for f in fichas), "Ningún ejemplo enseña una hoja con fecha.")
    otro = any(f["transporte"] == "otro" and f["transporte_detalle"] for f in fichas)
    exige(otro, "Ningún ejemplo enseña un transporte no previsto, con su detalle.")
    descuadre = any(f["total_declarado"] not in (None, sum(p["euros"] for p in f["piezas"])) for f in fichas)
    exige(descuadre, "Ningún ejemplo enseña a copiar un total que no cuadra.")


def sin_adornos(texto: str) -> str:
    """Solo letras y cifras, para reconocer un texto aunque viaje dentro de un JSON."""
    return re.sub(r"\\u[0-9a-f]{4}|\\[nrt]|[^a-z0-9]", "", llano(texto))


def muestra(practica: Practica) -> Json:
    @en_una_ejecucion
    def enviada(ejecucion: Ejecucion) -> None:
        if "muestra" not in ejecucion.orden:
            raise Pendiente("Falta ejecutar la muestra.")
        exige_final_limpio(ejecucion)
        exige({numero(p) for p in ejecucion.peticiones} == {1, 3, 4}, "Cada petición debe llevar el texto de su hoja.")
        for peticion in ejecucion.peticiones:
            formato = (peticion.cuerpo.get("output_config") or {}).get("format") or {}
            exige(formato.get("schema"), "La petición no impone el esquema con output_config.format.")
            exige_esquema(formato["schema"])
            exige("AAAA-MM-DD" in peticion.texto + texto_de(formato), "La petición no pide las fechas como AAAA-MM-DD.")
            dicho = sin_adornos(peticion.texto)
            for n, ejemplo in enumerate(practica.json("ejemplos.json"), 1):
                exige(sin_adornos(ejemplo["texto"]) in dicho, f"La petición no lleva el texto del ejemplo {n}.")
                exige(peticion.texto.count("total_declarado") >= n, f"La petición no lleva la ficha del ejemplo {n}.")

    return enviada(practica)


def diagnostico(practica: Practica) -> None:
    a, b = practica.azar.randint(200, 499), practica.azar.randint(500, 799)

    def caso(
        escritos: list[int], piezas: list[int], total: int | None, fecha: str | None = "2027-05-04"
    ) -> list[object]:
        lista = [{"titulo": "Farol", "euros": euros} for euros in piezas]
        texto = f"{'Vuelve el 04/05/2027.' if fecha else ''} " + ", ".join(f"{euros} €" for euros in escritos)
        return [texto, {**BASE, "piezas": lista, "total_declarado": total, "devolucion": fecha}]

    suma, hoja = a + b, [a + b, b, a]
    casos: dict[str, tuple[list[object], str, list[object]]] = {
        "una ficha fiel": (caso(hoja, [a, b], suma), "bien", []),
        "una hoja sin total": (caso([a, b], [a, b], None), "bien", []),
        "una cifra mal copiada": (caso(hoja, [a, b + 9], suma), "repetir", [b + 9, b]),
        "una pieza omitida": (caso(hoja, [a], suma), "repetir", [b]),
        "una de dos piezas iguales omitida": (caso([a, a, 2 * a], [a], 2 * a), "repetir", [a]),
        "un total retocado para que cuadre": (caso([a, b, suma + 50], [a, b], suma), "repetir", [suma + 50]),
        "un 31 de abril": (caso(hoja, [a, b], suma, "2027-04-31"), "repetir", ["2027-04-31"]),
        "una hoja que suma mal": (caso([a, b, suma + 50], [a, b], suma + 50), "persona", [suma, suma + 50]),
        "una hoja que suma mal y un 31 de abril": (
            caso([a, b, suma + 50], [a, b], suma + 50, "2027-04-31"),
            "repetir",
            ["2027-04-31"],
        ),
        "una hoja sin fecha": (caso(hoja, [a, b], suma, None), "persona", ["devolucion"]),
        "una hoja sin fecha y mal copiada": (caso(hoja, [a], suma, None), "repetir", [b]),
    }
    vistos = practica.llama("validar.py", "diagnosticar", [argumentos for argumentos, _, _ in casos.values()])
    for (que, (_, veredicto, datos)), visto in zip(casos.items(), vistos, strict=True):
        exige(isinstance(visto, list) and len(visto) == 2, f"Ante {que}, no devuelve un veredicto y un motivo.")
        exige(visto[0] == veredicto, f"Ante {que}, el veredicto es «{visto[0]}» y no «{veredicto}».", "veredicto")
        exige(datos or not visto[1], f"Ante {que}, el motivo debe ir vacío.")
        for dato in datos:
            exige(str(dato) in llano(str(visto[1])), f"Ante {que}, el motivo no dice «{dato}».")


class Fila(NamedTuple):
    destino: str
    total: str
    nota: str


def filas(ejecucion: Ejecucion) -> dict[int, Fila]:
    if "muestra" in ejecucion.orden:
        raise Pendiente("Falta procesar la bandeja, sin el argumento «muestra».")
    exige_final_limpio(ejecucion, "termina con un error")
    lineas = [[c.strip() for c in linea.split("|", 3)] for linea in ejecucion.salida.splitlines()]
    tabla = {int(c[0][-3:]): Fila(*c[1:]) for c in lineas if len(c) == 4 and c[0].startswith("2027/")}
    for hoja in HOJAS:
        exige(hoja in tabla and tabla[hoja].destino != "PERDIDA", f"La hoja 2027/{hoja:03} se queda sin resultado.")
    return tabla


def lotes_de(ejecucion: Ejecucion) -> list[list[Peticion]]:
    lotes: dict[str, list[Peticion]] = {}
    for peticion in ejecucion.peticiones:
        exige(peticion.lote, "Hay peticiones fuera de un lote: cuestan el doble, y nadie las espera.")
        lotes.setdefault(str(peticion.lote), []).append(peticion)
    return list(lotes.values())


def exige_ficha(ejecucion: Ejecucion, hoja: int, nota: str) -> None:
    fila, total = filas(ejecucion)[hoja], f"{ficha(ejecucion, hoja)['total_declarado']} €"
    exige(fila.total == total, f"La hoja 2027/{hoja:03} declara {total}, y sale con «{fila.total}».", "otra hoja")
    exige(fila.nota == nota, f"La hoja 2027/{hoja:03} debía salir como «{nota}», y sale con «{fila.nota}».")


def exige_motivo(ejecucion: Ejecucion, hoja: int, causa: object) -> None:
    fila = filas(ejecucion)[hoja]
    exige(str(causa) in llano(fila.nota), f"El motivo de 2027/{hoja:03} es «{fila.nota}», y debía decir «{causa}».")


def _primer_lote(ejecucion: Ejecucion) -> None:
    filas(ejecucion)
    lotes = lotes_de(ejecucion)
    exige(lotes and sorted(map(numero, lotes[0])) == list(HOJAS), "El primer lote debe llevar cada hoja una vez.")
    for hoja in range(1, 6):
        exige_ficha(ejecucion, hoja, "válida")
    exige_motivo(ejecucion, guion.DESCUADRADA, ficha(ejecucion, guion.DESCUADRADA)["total_declarado"])
    if len(lotes) == 1:
        exige_motivo(ejecucion, guion.CADUCA, "expired")
        exige_motivo(ejecucion, guion.SATURADA, "overloaded_error")
        exige_motivo(ejecucion, guion.CORTADA, "max_tokens")
    exige_motivo(ejecucion, guion.SIN_FECHA, "devolucion")
    exige_motivo(ejecucion, guion.NEGADA, "refusal")
    exige_motivo(ejecucion, guion.INVALIDA, "invalid_request_error")


def _segundo_lote(ejecucion: Ejecucion) -> None:
    filas(ejecucion)
    lotes = lotes_de(ejecucion)
    exige(len(lotes) == 2, f"Lotes enviados: {len(lotes)}. Debían ser dos.")
    con_arreglo = {
        guion.CADUCA: "caducó sin procesarse",
        guion.SATURADA: "encontró la API saturada",
        guion.CORTADA: "llegó cortada",
        guion.BAILADA: "tiene una cifra mal copiada",
        guion.TERCA: "ha perdido una pieza",
    }
    repetidas = {numero(peticion): peticion for peticion in lotes[1]}
    for hoja in HOJAS:
        if hoja in con_arreglo:
            exige(hoja in repetidas, f"No se repite 2027/{hoja:03}, que {con_arreglo[hoja]}.", "segundo lote")
        else:
            exige(hoja not in repetidas, f"Se repite 2027/{hoja:03}, y el resultado será el mismo.", "segundo lote")
    limites = [p.cuerpo["max_tokens"] for p in ejecucion.peticiones if numero(p) == guion.CORTADA]
    exige(limites[-1] > limites[0], "La hoja cortada se repite sin subir max_tokens.", "segundo lote")
    dicho, mal = repetidas[guion.BAILADA].texto, str(guion.total_bailado(ejecucion))
    exige("09/2027" in dicho, "La corrección no lleva el texto de la hoja.")
    exige("2027-09-21" in dicho, "La corrección no lleva la ficha rechazada.")
    exige(dicho.count(mal) >= 2, "La corrección no lleva el motivo del rechazo.")
    for hoja in (guion.CADUCA, guion.SATURADA, guion.CORTADA):
        exige_ficha(ejecucion, hoja, "válida")
    exige_ficha(ejecucion, guion.BAILADA, "corregida")
    exige_motivo(ejecucion, guion.TERCA, ficha(ejecucion, guion.TERCA)["piezas"][1]["euros"])


primer_lote, segundo_lote = en_una_ejecucion(_primer_lote), en_una_ejecucion(_segundo_lote)


def umbrales(practica: Practica) -> None:
    suyos = practica.json("umbrales.json")
    for tipo, campos in UMBRALES.items():
        for campo, bueno in campos.items():
            presente = isinstance(suyos, dict) and isinstance(suyos.get(tipo), dict) and campo in suyos[tipo]
            exige(presente, f"Falta el umbral de {campo} en {tipo}.")
            corte, cual = suyos[tipo][campo], f"En {tipo}, {campo}"
            exige(corte in (None, 0.7, 0.8, 0.9, 0.95), f"{cual}: usa null o un corte de medidas.txt.")
            sobra = bueno is not None and (corte is None or corte > bueno)
            exige(not sobra, f"{cual}: un corte más bajo también cumple, y ahorra revisiones.", "umbral")
            exige(corte == bueno, f"{cual}: con {corte} hay más de un 2 % de error, o menos de 100 fichas.", "umbral")


def reparto(practica: Practica) -> None:
    def una(nombre: str, tipo: str, devolucion: float = 0.99, piezas: float = 0.99, corregida: bool = False) -> Json:
        confianza = {"devolucion": devolucion, "piezas": piezas}
        return {"nombre": nombre, "tipo": tipo, "corregida": corregida, "confianza": confianza}

    dudosas = [
        una("con un solo campo bajo su umbral", "correo", piezas=0.94),
        una("con la fecha bajo su umbral", "formulario", devolucion=0.65),
        una("de un tipo con umbral null", "carta"),
        una("de un tipo sin medir", "fax"),
        una("con un campo sin medir", "postal"),
        una("corregida", "formulario", corregida=True),
    ]
    formularios = [una(f"f{n:03}", "formulario") for n in range(practica.azar.randint(191, 199))]
    fiables = [*formularios, una("justa", "correo", 0.9, 0.95)]
    cortes = {**UMBRALES, "postal": {"devolucion": 0.7}}
    [visto] = practica.llama("destinos.py", "repartir", [[dudosas + fiables, cortes]])
    exige(isinstance(visto, dict), "repartir no devuelve un diccionario.")
    for nombre in (dudosa["nombre"] for dudosa in dudosas):
        exige(visto.get(nombre) == "persona", f"Una ficha {nombre} va a «{visto.get(nombre)}», no a persona.")
    exige(visto.get("justa") != "persona", "Una ficha que iguala sus umbrales los alcanza: no va a persona.")
    exige(visto.get("justa") == "auditoria", "Un tipo con una sola ficha fiable se queda sin auditoría.")
    destinos = [visto.get(formulario["nombre"]) for formulario in formularios]
    cuenta = Counter(destinos)
    esperado = {"auditoria": 20, "directa": len(destinos) - 20}
    exige(cuenta == esperado, f"De {len(destinos)} formularios fiables debían auditarse 20. Sale {dict(cuenta)}.")
    puestos = [n for n, destino in enumerate(destinos) if destino == "auditoria"]
    exige(len({b - a for a, b in pairwise(puestos)}) > 1, "La auditoría sigue el orden de llegada, no el azar.")


@en_una_ejecucion
def bandeja_entera(ejecucion: Ejecucion) -> None:
    _primer_lote(ejecucion)
    _segundo_lote(ejecucion)
    tabla = filas(ejecucion)
    cuenta = Counter(fila.destino for fila in tabla.values())
    if cuenta != {"auditoria": 2, "directa": 4, "persona": 8}:
        raise Pendiente("Falta procesar la bandeja con los umbrales y el reparto terminados.")
