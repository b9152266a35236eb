import re

from practica import Ejecucion, Peticion, Respuesta, llamadas, texto

RESUMEN = "El cliente ha dado parte de unos daños, aporta presupuestos y pregunta por los trámites."
RELLENO = (
    "Aquí el agente explicaría el trámite: quién llama a quién, qué papeles conviene tener a mano, cuánto suele "
    "tardar cada gestión y qué hacer si el taller y el perito no se ponen de acuerdo."
)


class Caso:
    """Repite el sorteo de aseguradora.py."""

    def __init__(self, ejecucion: Ejecucion) -> None:
        azar = ejecucion.azar()
        golpe, luna = (f"P-{n}" for n in azar.sample(range(1000, 9999), 2))
        importes = [f"{n // 100},{n % 100:02}" for n in azar.sample(range(100_000, 300_000), 3)]
        fechas = [f"2026-11-{n}" for n in azar.sample(range(10, 30), 2)]
        self.utiles = [f"{azar.randint(150, 600)} euros", "daños propios y lunas", "12 días"]
        self.anulado = importes[0]
        self.notas = {
            2: (golpe, "importe", importes[0]),
            3: (golpe, "fecha", fechas[0]),
            9: (luna, "importe", importes[1]),
            10: (luna, "fecha", fechas[1]),
            17: (golpe, "importe", importes[2]),
        }
        self.vigentes = [nota for turno, nota in self.notas.items() if turno != 2]

    def cada_valor_con_su_parte(self, enviado: str) -> bool:
        """El número puede ir siempre delante de sus valores, siempre detrás, o en su mismo registro."""
        duenos = {valor: parte for parte, _, valor in self.vigentes}
        patron = "|".join([*duenos, *duenos.values()])

        def atribuidos(marcas: list[str]) -> set[str]:
            parte, bien = "", set()
            for marca in marcas:
                if marca not in duenos:
                    parte = marca
                elif duenos[marca] == parte:
                    bien.add(marca)
            return bien

        marcas = re.findall(patron, enviado)
        registros = [set(re.findall(patron, trozo)) for corte in "\n}>" for trozo in enviado.split(corte)]
        juntos = {v for v, parte in duenos.items() if any(v in r and r - duenos.keys() == {parte} for r in registros)}
        return set(duenos) in (atribuidos(marcas), atribuidos(marcas[::-1]), juntos)


def aperturas(peticiones: list[Peticion]) -> list[Peticion]:
    """La primera petición de cada turno. Las de resumen no llevan herramientas."""
    return [p for p in peticiones if p.herramientas and not p.resultados]


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if not peticion.herramientas:
        return texto(RESUMEN)
    if peticion.resultados:
        return texto("De acuerdo.")
    caso, todas = Caso(ejecucion), [*ejecucion.peticiones, peticion]
    turno = len(aperturas(todas))
    if turno == 1:
        return llamadas(("consultar_poliza", {}))
    if turno in caso.notas:
        return llamadas(("anotar", dict(zip(("parte", "dato", "valor"), caso.notas[turno], strict=True))))
    if turno < 30:
        return texto(RELLENO)
    presentes = sum(valor in peticion.texto for _, _, valor in caso.vigentes)
    aviso = " Trae también un importe anulado." if caso.anulado in peticion.texto else ""
    if presentes == 4 and not caso.cada_valor_con_su_parte(peticion.texto):
        aviso += " No se sabe de qué parte es cada uno."
    mayor = max(len(p.texto) for p in todas if p.herramientas)
    return texto(f"\nDatos vigentes en la petición: {presentes} de 4.{aviso}\nLa más larga: {mayor} caracteres.")
