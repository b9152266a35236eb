import re

from guion import DIALOGO, en_un_subagente
from practica import Ejecucion, Pendiente, Practica, en_una_ejecucion, exige

SKILL = ".claude/skills/subtitulos/SKILL.md"


def recibe_la_pelicula(practica: Practica) -> None:
    cuerpo = practica.texto(SKILL).split("\n---", 1)[-1]
    exige(re.search(r"\$\w", cuerpo), "El cuerpo no usa el argumento: falta $ARGUMENTS.", "Falta algo")
    exige("42" in cuerpo, "El cuerpo no trae el límite de 42 caracteres.", "Falta algo")


def lee_aparte(ejecucion: Ejecucion) -> None:
    aisladas = [en_un_subagente(peticion) for peticion in ejecucion.peticiones if DIALOGO in peticion.texto]
    lecturas = [r for peticion in ejecucion.peticiones for r in peticion.resultados if r.herramienta == "Read"]
    exige(
        aisladas or not any(lectura.es_error for lectura in lecturas),
        "La skill no ha podido leer faro.vtt. Veta la escritura, pero déjale Read.",
    )
    if not aisladas:
        raise Pendiente("Falta ejecutar /subtitulos faro en el laboratorio.")
    exige(all(aisladas), "El fichero entero viaja en la conversación principal.", "entran en la")


@en_una_ejecucion
def aislada(ejecucion: Ejecucion) -> None:
    lee_aparte(ejecucion)


@en_una_ejecucion
def no_edita(ejecucion: Ejecucion) -> None:
    lee_aparte(ejecucion)
    ediciones = [r for peticion in ejecucion.peticiones for r in peticion.resultados if r.herramienta == "Edit"]
    if not ediciones:
        raise Pendiente("La skill aún no ha terminado.")
    exige(ediciones[-1].es_error, "La skill ha podido editar faro.vtt.", "se sigue aplicando")


def desde_la_cabecera(practica: Practica) -> None:
    for ajustes in (".claude/settings.local.json", "~/.claude/settings.json"):
        denegada = practica.ruta(ajustes).exists() and re.search(r'"deny":\s*\[[^]]*"Edit', practica.texto(ajustes))
        exige(not denegada, f"{ajustes} deniega Edit también fuera de la skill. Quita esa regla.", "se sigue aplicando")
    exige(
        re.search(r"(?m)^(disallowed-tools|agent|hooks) *:", practica.texto(SKILL)),
        "La edición ha fallado, pero nada en la cabecera la impide.",
        "se sigue aplicando",
    )


def variante_personal(practica: Practica) -> None:
    cuerpo = practica.texto(SKILL).split("\n---", 1)[-1]
    exige(not re.search(r"(?i)\btabla\b", cuerpo), "La skill del equipo pide una tabla, y ese gusto es solo tuyo.")
    personales = list(practica.ruta("~/.claude/skills").glob("*/SKILL.md"))
    if not personales:
        raise Pendiente("No hay ninguna skill en ~/.claude/skills/.")
    textos = {ruta.parent.name: practica.texto(f"~/.claude/skills/{ruta.parent.name}/SKILL.md") for ruta in personales}
    exige(
        "subtitulos" not in textos, "Tu skill personal se llama subtitulos, como la del equipo.", "tapa la del equipo"
    )
    completas = [t for t in textos.values() if re.match(r"(?s)---\s.*?\bdescription:.+?\n---\s+\S", t)]
    exige(completas, "Tu variante necesita una cabecera con description, y un cuerpo.", "Falta algo")
    exige(any("tabla" in texto.lower() for texto in completas), "Tu variante no pide una tabla.")
