import re

from guion import FICHEROS, IDEAS, ideas, lecturas, mensajes, precio
from practica import Pendiente, Peticion, Practica, exige, llano, texto_de


def aperturas(practica: Practica) -> list[list[Peticion]]:
    """Las peticiones de cada vez que se abrió Claude Code."""
    todas = [[p for p in ejecucion.peticiones if p.quien == "principal"] for ejecucion in practica.ejecuciones]
    return [peticiones for peticiones in todas if peticiones]


def peticiones(practica: Practica) -> list[Peticion]:
    return [peticion for apertura in aperturas(practica) for peticion in apertura]


def bases(practica: Practica) -> set[str]:
    """Las sesiones que empezaron vacías y leyeron los dos ficheros."""
    nuevas = {p.sesion for p in peticiones(practica) if p.turnos == 0}
    return nuevas & {p.sesion for p in peticiones(practica) if all(lecturas(p, fichero) for fichero in FICHEROS)}


def al_dia(peticion: Peticion) -> bool:
    return len({precio(lectura) for lectura in lecturas(peticion, "tarifas.csv")}) > 1


def desde(practica: Practica, hito: list[Peticion], falta: str) -> list[Peticion]:
    """Las peticiones posteriores a la primera de `hito`."""
    todas = peticiones(practica)
    posteriores = todas[todas.index(hito[0]) + 1 :] if hito else []
    if not posteriores:
        raise Pendiente(falta)
    return posteriores


def estudia(practica: Practica) -> None:
    if not aperturas(practica):
        raise Pendiente("Falta ejecutarlo en el laboratorio.")
    exige(bases(practica), "Ninguna sesión ha leído los dos ficheros. Nómbralos en el mensaje.")


def reanudadas(practica: Practica) -> list[Peticion]:
    propias = bases(practica)
    return [apertura[0] for apertura in aperturas(practica) if apertura[0].turnos and apertura[0].sesion in propias]


def reanuda(practica: Practica) -> None:
    if len(aperturas(practica)) < 2:
        raise Pendiente("Falta cambiar el precio y reanudar la sesión.")
    exige(reanudadas(practica), "Has abierto otra sesión, en vez de reanudar la primera.", "ninguna tarifa")
    actual = precio(practica.texto("tarifas.csv"))
    exige(actual, "En tarifas.csv falta la fila de adulto, con su precio en céntimos.")
    exige(
        any(precio(lectura) != actual for p in reanudadas(practica) for lectura in lecturas(p, "tarifas.csv")),
        "El precio de adulto en tarifas.csv es el mismo que leyó la sesión. Cámbialo y guarda.",
    )


def avisos(practica: Practica) -> list[Peticion]:
    """Las peticiones que traen recién leído el fichero cambiado, y solo ese."""
    return [p for p in peticiones(practica) if al_dia(p) and len(p.resultados) == 1 and precio(p.resultados[0].texto)]


def avisa(practica: Practica) -> None:
    if avisos(practica):
        return
    ultima = desde(practica, reanudadas(practica), "Falta avisar del cambio.")[-1]
    exige(ultima.turnos and ultima.sesion in bases(practica), "El aviso no ha ido a la sesión base.", "ninguna tarifa")
    exige(len(ultima.resultados) < 2, "Se ha releído también horarios.csv, que no había cambiado.", "relee de más")
    exige(False, "La sesión sigue sin leer el precio nuevo.", "sigue con el precio antiguo")


def ramas(practica: Practica) -> list[Peticion]:
    """La primera petición de cada bifurcación que parte de la base ya corregida."""
    vistas: set[str] = set()
    primeras = []
    for peticion in peticiones(practica):
        if peticion.sesion not in vistas and al_dia(peticion):
            primeras.append(peticion)
        vistas.add(peticion.sesion)
    return primeras


def ramas_limpias(practica: Practica) -> dict[str, Peticion]:
    bifurcadas = {rama.sesion for rama in ramas(practica)}
    return {ideas(p)[0]: p for p in reversed(peticiones(practica)) if p.sesion in bifurcadas and len(ideas(p)) == 1}


def bifurca(practica: Practica) -> None:
    limpias = ramas_limpias(practica)
    if len(limpias) == len(IDEAS):
        return
    falta = f"Falta la rama de «{next(idea for idea in IDEAS if idea not in limpias)}»."
    ultima = desde(practica, avisos(practica), falta)[-1]
    if ideas(ultima):
        exige(al_dia(ultima), "Esa sesión no parte de la base con el precio corregido.", "ninguna tarifa")
        exige(ultima.sesion not in bases(practica), "La idea ha entrado en la sesión base.", "ideas se mezclan")
        exige(len(ideas(ultima)) == 1, "Esa rama lleva las dos ideas en su historial.", "ideas se mezclan")
    raise Pendiente(falta)


def empieza_de_nuevo(practica: Practica) -> None:
    # El resumen puede llegar adjunto, pegado en el mensaje o leído con Read.
    con_resumen = [p for p in peticiones(practica) if "convenio" in llano(texto_de(p.mensajes))]
    if not con_resumen:
        enviado = any("resumen" in mensaje for p in peticiones(practica) for mensaje in mensajes(p))
        exige(not enviado, "No llega la decisión sobre el convenio.", "resumen no llega")
        raise Pendiente("Falta abrir una sesión con el resumen.")
    actual = precio(practica.texto("tarifas.csv"))
    # 2600 céntimos también se escribe 2.600, 2 600, 26,00 euros o 26 euros.
    formas = [r"[.,\s]?".join(actual)]
    if actual.endswith("00"):
        formas.append(rf"{actual[:-2]}\s?(?:€|euros)")

    sin_precio = f"El resumen no trae el precio actual, {actual}."

    def defecto(peticion: Peticion) -> str:
        llega = texto_de(peticion.mensajes)
        if any(lecturas(peticion, fichero) for fichero in FICHEROS):
            return "Esa sesión arrastra las lecturas antiguas: no es nueva."
        if "08:40" in llega:
            return "El resumen aún lleva pegada la tabla de horarios."
        return "" if any(re.search(rf"(?<!\d){forma}(?!\d)", llega) for forma in formas) else sin_precio

    exige(any(not defecto(peticion) for peticion in con_resumen), defecto(con_resumen[-1]))
