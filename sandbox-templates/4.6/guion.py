import re

from practica import Ejecucion, Json, Peticion, Respuesta, literal

AUTOR = ("Doy por hecho que todo llega", "coherentes de principio a fin")
# Un trozo de código que solo está en ese fichero, su fallo y su interfaz.
FICHEROS = {
    "pedido.py": ("fila.ancho_del_hueco", "float falla con la coma decimal", "Entrega ancho y alto en cm"),
    "despiece.py": ("alto + holgura_mm", "al alto se le suma la holgura", "Recibe y entrega medidas en mm"),
    "sierra.py": ("sierra.cortar_perfil", "set descarta los perfiles repetidos", "Recibe largos en mm"),
}
CONJUNTO = "pedido.py entrega cm y despiece.py espera mm"


def dudoso(ejecucion: Ejecucion) -> str:
    """El fichero cuyo hallazgo tiene poca confianza y solo aparece la primera vez."""
    return ejecucion.azar().choice(list(FICHEROS)[1:])


def hallazgo(ejecucion: Ejecucion, fichero: str | None) -> Json:
    margen = (71, 79) if fichero == dudoso(ejecucion) else (81, 89)
    return {
        "texto": f"{fichero}: {FICHEROS[fichero][1]}" if fichero else CONJUNTO,
        "confianza": ejecucion.azar(str(fichero)).randint(*margen) / 100,
    }


def interfaz(ejecucion: Ejecucion, fichero: str) -> str:
    return f"{FICHEROS[fichero][2]} (nota {ejecucion.azar('nota' + fichero).randint(1000, 9999)})"


def oye_al_autor(peticion: Peticion) -> bool:
    return any(frase in peticion.texto for frase in AUTOR)


def codigo(peticion: Peticion) -> list[str]:
    return [fichero for fichero, (trozo, _, _) in FICHEROS.items() if trozo in peticion.texto]


def notas(peticion: Peticion, ejecucion: Ejecucion) -> list[str]:
    enviado = re.sub(r"\s+", " ", peticion.texto)
    return [fichero for fichero in FICHEROS if interfaz(ejecucion, fichero) in enviado]


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if len(notas(peticion, ejecucion)) == len(FICHEROS) and not oye_al_autor(peticion):
        return literal({"hallazgos": [hallazgo(ejecucion, None)], "interfaz": "Del pedido a la sierra"})
    if oye_al_autor(peticion) or not codigo(peticion):
        return literal({"hallazgos": [], "interfaz": "Nada que objetar"})
    fichero = codigo(peticion)[0]
    se_escapa = fichero == dudoso(ejecucion) and any(codigo(otra) == [fichero] for otra in ejecucion.peticiones)
    hallazgos = [] if se_escapa else [hallazgo(ejecucion, fichero)]
    return literal({"hallazgos": hallazgos, "interfaz": interfaz(ejecucion, fichero)})
