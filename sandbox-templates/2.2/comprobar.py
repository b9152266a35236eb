from guion import BUSCAR, campos, por_caso
from practica import Ejecucion, Pendiente, Resultado, en_una_ejecucion, exige, texto_de


def recibidos(ejecucion: Ejecucion) -> dict[str, Resultado]:
    for peticion in reversed(ejecucion.peticiones):
        resultados = por_caso(peticion, ejecucion)
        if len(resultados) == 8:
            exige(BUSCAR in peticion.herramientas, "El servidor esquis no ofrece sus herramientas.", "no arranca")
            return resultados
    raise Pendiente("Falta lanzar la prueba con claude.")


def exige_fallo(ejecucion: Ejecucion, caso: str, categoria: str, reintentable: bool) -> None:
    resultado = recibidos(ejecucion)[caso]
    exige(resultado.es_error, f"«{caso}» llega como un éxito: {resultado.texto[:60]}", "éxito y error")
    datos = campos(resultado)
    exige("errorCategory" in datos, f"«{caso}» llega sin categoría: {resultado.texto[:60]}", "Falta la categoría")
    vista = datos["errorCategory"]
    exige(vista == categoria, f"«{caso}» llega como {vista}, y no es de esa clase.", "Falta la categoría")
    consejo = "debe poder repetirse" if reintentable else "no debe invitar a repetir la llamada"
    exige(datos.get("isRetryable") is reintentable, f"«{caso}» {consejo}: revisa isRetryable.", "El reintento")
    [dato] = resultado.entrada.values()
    exige(
        str(dato) in texto_de(datos.get("message")),
        f"El mensaje de «{caso}» no dice qué pasó con {dato}.",
        "El mensaje",
    )


@en_una_ejecucion
def prueba(ejecucion: Ejecucion) -> None:
    recibidos(ejecucion)


@en_una_ejecucion
def busqueda(ejecucion: Ejecucion) -> None:
    exige_fallo(ejecucion, "Almacén caído", "transient", True)
    hay, agotada = (recibidos(ejecucion)[caso] for caso in ("Hay botas", "Talla agotada"))
    exige(not agotada.es_error, "«Talla agotada» llega como un error, y la consulta funcionó.", "éxito y error")
    exige(not hay.es_error and f"B{hay.entrada['talla']}-1" in hay.texto, "«Hay botas» ya no trae los pares libres.")


@en_una_ejecucion
def negativas(ejecucion: Ejecucion) -> None:
    normal = recibidos(ejecucion)["Reserva normal"]
    exige(not normal.es_error and normal.entrada["reserva"] in normal.texto, "«Reserva normal» ya no se amplía.")
    exige_fallo(ejecucion, "Código mal escrito", "validation", False)
    exige_fallo(ejecucion, "Reserva de oferta", "business", False)
    exige_fallo(ejecucion, "Reserva de club", "permission", False)


@en_una_ejecucion
def cobro(ejecucion: Ejecucion) -> None:
    exige_fallo(ejecucion, "Cobro sin confirmar", "transient", False)
    texto = recibidos(ejecucion)["Cobro sin confirmar"].texto
    exige("ver_reserva" in texto, "«Cobro sin confirmar» no dice con qué herramienta comprobarlo.", "El mensaje")
