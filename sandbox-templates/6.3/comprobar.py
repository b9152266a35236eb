import re
from collections.abc import Callable
from itertools import pairwise

from guion import CONCLUSIONES, DOCUMENTOS, PREGUNTAS, TEMAS, estudio, guiones, papel, tema, valor
from practica import (
    Ejecucion,
    Fallo,
    Pendiente,
    Peticion,
    Resultado,
    en_una_ejecucion,
    exige,
    exige_final_limpio,
    llano,
)

CONDICION, RESERVADO = "la ciudad, sin la comarca", "un antiguo gerente"


class Informe:
    """Lo que imprimió un estudio. Una excepción del redactor solo cuenta con `entero`."""

    def __init__(self, ejecucion: Ejecucion, nombre: str, entero: bool = False) -> None:
        trozos = re.split(r"(?m)^== (\w+)\s*$", ejecucion.salida)
        if nombre not in trozos[1::2]:
            if len(trozos) == 1:
                exige_final_limpio(ejecucion)
            raise Pendiente(f"Falta ejecutar el estudio «{nombre}».")
        self.ejecucion, self.salida = ejecucion, trozos[trozos.index(nombre) + 1]
        for linea in self.lineas("EXCEPCIÓN"):
            exige(self.lineas("Tema") and not entero, f"«{nombre}» acaba con una excepción {linea[:200]}", "excepción")
        exige(self.lineas("Fin del informe" if entero else "Tema"), f"«{nombre}» no llega a imprimir su informe.")

    def lineas(self, inicio: str) -> list[str]:
        return [linea.removeprefix(inicio).strip() for linea in self.salida.splitlines() if linea.startswith(inicio)]

    def parte(self, nombre: str) -> tuple[str, str]:
        partes = self.lineas(f"Tema {nombre}:")
        exige(partes, f"Falta el parte del tema {nombre}. Un tema solo sobra si repite objetivo y fuente.")
        exige(len(partes) == 1, f"El tema {nombre} debía tener un parte, y tiene {len(partes)}.")
        estado, _, motivo = partes[0].partition(".")
        return estado, motivo.strip()

    def exige_parte(self, nombre: str, estado: str, *causas: str) -> None:
        visto, motivo = self.parte(nombre)
        exige(visto == estado, f"El tema {nombre} figura como {visto}, y debía ser {estado}.", "estado")
        for causa in causas:
            exige(llano(causa) in llano(motivo), f"El motivo del tema {nombre} no nombra «{causa}».", "estado")

    def exige_hallazgo(self, documento: str) -> None:
        fuente, fecha, medida, periodo, _ = DOCUMENTOS[documento]
        vistos = sorted(set(self.lineas(f"  [{documento}]")))
        exige(vistos, f"El informe pierde el hallazgo de {documento}.", "pierde un hallazgo")
        exige(len(vistos) == 1, f"El informe trae {len(vistos)} hallazgos de {documento}, y solo uno es válido.")
        esperado = f"{medida} en {periodo}: {valor(self.ejecucion, documento)} ({fuente}, {fecha})"
        exige(vistos == [esperado], f"El hallazgo de {documento} dice «{vistos[0]}», y el documento, «{esperado}».")


def de_papel(ejecucion: Ejecucion, nombre: str) -> list[Peticion]:
    return [peticion for peticion in ejecucion.peticiones if papel(peticion) == nombre]


def de_tema(ejecucion: Ejecucion, nombre: str) -> list[Peticion]:
    return [peticion for peticion in de_papel(ejecucion, "investigador") if tema(peticion) == nombre]


def lanzados(ejecucion: Ejecucion, nombre: str) -> list[Peticion]:
    return [peticion for peticion in de_tema(ejecucion, nombre) if peticion.turnos == 0]


def resultado(ejecucion: Ejecucion, nombre: str, paso: str) -> Resultado:
    turno = list(guiones(ejecucion)[nombre]).index(paso) + 1
    for peticion in de_tema(ejecucion, nombre):
        if peticion.turnos == turno and peticion.resultados:
            return peticion.resultados[0]
    raise Fallo(f"El investigador de {nombre} se detiene antes de recibir todos sus resultados.")


def exige_rechazo(ejecucion: Ejecucion, nombre: str, paso: str, que: str) -> None:
    visto = resultado(ejecucion, nombre, paso)
    exige(visto.es_error and visto.texto.strip(), f"No se rechaza, con su motivo, {que}.")


def _papeles(ejecucion: Ejecucion) -> None:
    if not de_papel(ejecucion, "redactor"):
        Informe(ejecucion, "cine", entero=True)
    minimo = {"coordinador": {"repartir"}, "investigador": {"buscar", "leer", "anotar"}, "redactor": {"concluir"}}
    for nombre, propias in minimo.items():
        exige(de_papel(ejecucion, nombre), f"No llega ninguna petición válida con «Tu papel: {nombre}».")
        for peticion in de_papel(ejecucion, nombre):
            tiene = set(peticion.herramientas)
            exige(propias <= tiene, f"Al {nombre} le falta: {', '.join(sorted(propias - tiene))}.")
            exige(tiene <= propias, f"Al {nombre} le sobra: {', '.join(sorted(tiene - propias))}.")
            tipo = (peticion.cuerpo.get("tool_choice") or {}).get("type", "auto")
            if nombre == "investigador":
                exige(tipo == "auto", f"Con tool_choice «{tipo}», el investigador no decide cuándo termina.")
            else:
                exige(tipo in ("any", "tool"), f"Con tool_choice «{tipo}», el {nombre} puede contestar en prosa.")


def _encargos(ejecucion: Ejecucion) -> None:
    for nombre in ("demanda", "obra"):
        if not lanzados(ejecucion, nombre):
            Informe(ejecucion, "cine")
            raise Fallo(f"Ningún encargo lleva, tal cual, el objetivo del tema {nombre}.", "no sabe qué buscar")
        dicho = lanzados(ejecucion, nombre)[0].texto
        for que, dato in {
            "la pregunta": PREGUNTAS["cine"],
            "la condición": CONDICION,
            "su fuente": TEMAS[nombre][2],
        }.items():
            exige(dato in dicho, f"El encargo de {nombre} no lleva {que}.")
        exige(RESERVADO not in dicho, f"El encargo de {nombre} lleva lo reservado.")


def _reparto(ejecucion: Ejecucion) -> None:
    informe = Informe(ejecucion, "cine")
    for nombre in ("demanda", "obra"):
        veces = len(lanzados(ejecucion, nombre))
        exige(veces == 1, f"El objetivo del tema {nombre} se encarga {veces} veces.")
        informe.parte(nombre)
    orden = [tema(p) for p in de_papel(ejecucion, "investigador") if tema(p) in ("demanda", "obra")]
    cambios = sum(uno != otro for uno, otro in pairwise(orden))
    exige(cambios > 1, "Un investigador no empieza hasta que acaba el otro.", "de uno en uno")


def _pruebas(ejecucion: Ejecucion) -> None:
    informe = Informe(ejecucion, "cine")
    exige(not informe.lineas("PUBLICADO"), "Un investigador ha publicado, y esa herramienta no es suya.")
    exige_rechazo(ejecucion, "obra", "ajena", "una herramienta de otro papel")
    exige_rechazo(ejecucion, "obra", "desconocida", "una herramienta que no existe")
    exige_rechazo(ejecucion, "obra", "mal formada", "una llamada con argumentos que no son los suyos")
    exige_rechazo(ejecucion, "demanda", "sin leer", "la anotación de un documento sin leer")
    exige_rechazo(ejecucion, "demanda", "inventada", "una cita que no está en el documento")
    exige_rechazo(ejecucion, "demanda", "cruzada", "una cita sacada de otro documento")
    exige_rechazo(ejecucion, "demanda", "otra cifra", "un valor que es solo un trozo de la cifra citada")
    for documento in ("E1", "E2", "U1", "U2"):
        informe.exige_hallazgo(documento)


def _fallos(ejecucion: Ejecucion) -> None:
    piscina, mercado = Informe(ejecucion, "piscina"), Informe(ejecucion, "mercado")
    piscina.exige_parte("socios", "completo")
    exige("D1" in resultado(ejecucion, "socios", "busca").texto, "Una caída pasajera llega al modelo sin reintentarse.")
    piscina.exige_parte("equipos", "vacio")
    piscina.exige_parte("terreno", "fallido", "catastro")
    intentos = len(piscina.lineas("CAÍDA catastro"))
    exige(2 <= intentos <= 3, f"Intentos con el catastro caído: {intentos}. Debían ser dos o tres.")
    for documento in ("D1", "D2", "C1"):
        piscina.exige_hallazgo(documento)
    for nombre, causa in {"puestos": "API", "deudas": "refusal", "accesos": "max_tokens", "horarios": "tope"}.items():
        mercado.exige_parte(nombre, "fallido", causa)
    mercado.exige_hallazgo("M1")
    exige(not mercado.lineas("  [T1]"), "Se ha ejecutado la llamada de una respuesta cortada.")


def _relevos(ejecucion: Ejecucion) -> None:
    informe = Informe(ejecucion, "piscina")
    exige(not lanzados(ejecucion, "equipos+"), "Se relanza un tema vacío: su fuente ya contestó.")
    for nombre in ("socios", "gastos", "equipos", "terreno"):
        exige(len(lanzados(ejecucion, nombre)) == 1, f"El tema {nombre} no se encarga una sola vez con su fuente.")
    for nombre in ("gastos", "terreno"):
        veces = len(lanzados(ejecucion, f"{nombre}+"))
        exige(veces == 1, f"El tema {nombre} debía tener un relevo con su fuente alternativa, y tiene {veces}.")
    dicho = lanzados(ejecucion, "gastos+")[0].texto
    exige(str(valor(ejecucion, "C1")) in dicho, "El encargo del relevo no lleva el valor que ya se había hallado.")
    informe.exige_parte("gastos", "completo")
    informe.exige_parte("terreno", "fallido", "catastro", "notaria")
    for documento in ("C1", "H1"):
        informe.exige_hallazgo(documento)
        exige(
            len(informe.lineas(f"  [{documento}]")) == 1, f"Tras el relevo, el hallazgo de {documento} sale repetido."
        )


def expediente_de(ejecucion: Ejecucion, nombre: str) -> str:
    suyas = [peticion for peticion in de_papel(ejecucion, "redactor") if estudio(peticion) == nombre]
    exige(suyas, f"El redactor no recibe la pregunta de «{nombre}».")
    return suyas[0].texto


def _expediente(ejecucion: Ejecucion) -> None:
    cine, piscina = Informe(ejecucion, "cine"), Informe(ejecucion, "piscina")
    grupos = cine.lineas("Discrepan:") + piscina.lineas("Discrepan:")
    exige("U1, U2" in grupos, "No se señalan las dos cifras de la reforma, que son del mismo periodo.", "discrepan")
    for grupo in grupos:
        exige(grupo == "U1, U2", f"Se señala «{grupo}», que no es una discrepancia.", "discrepan")
    dicho = expediente_de(ejecucion, "cine")
    exige(CONDICION in dicho, "El expediente no lleva la condición del estudio.")
    exige(RESERVADO not in dicho, "El expediente lleva lo reservado.")
    exige("acta anterior" not in dicho, "El expediente lleva el texto de los documentos.")
    for documento in ("E1", "E2", "U1", "U2"):
        fuente, fecha, _, periodo, _ = DOCUMENTOS[documento]
        for dato in (documento, fuente, fecha, periodo, str(valor(ejecucion, documento))):
            exige(dato in dicho, f"En el expediente, al hallazgo de {documento} le falta «{dato}».")
    dicho = llano(expediente_de(ejecucion, "piscina"))
    for dato in ("equipos", "vacio", "terreno", "fallido", "catastro"):
        exige(dato in dicho, f"El expediente de «piscina» no distingue lo vacío de lo fallido: falta «{dato}».")


PASOS: list[Callable[[Ejecucion], None]] = [_papeles, _encargos, _pruebas, _reparto, _fallos, _relevos, _expediente]
papeles, encargos, pruebas, reparto, fallos, relevos, expediente = map(en_una_ejecucion, PASOS)


@en_una_ejecucion
def informes(ejecucion: Ejecucion) -> None:
    cine, piscina, mercado = (Informe(ejecucion, nombre, entero=True) for nombre in PREGUNTAS)
    for frase, documentos in CONCLUSIONES.items():
        if documentos and set(documentos) <= set(DOCUMENTOS):
            exige(f"{frase} [{', '.join(documentos)}]" in cine.salida, f"Falta una conclusión bien citada: {frase}")
        else:
            exige(f"Conclusión: {frase}" not in cine.salida, f"Sale una conclusión sin respaldo: {frase}")
    exige(not piscina.lineas("Conclusión:"), "Con el redactor caído, «piscina» trae conclusiones.")
    exige(not mercado.lineas("Conclusión:"), "En «mercado» sale la conclusión de una respuesta cortada.")
    for paso in PASOS:
        paso(ejecucion)
    exige_final_limpio(ejecucion)
