import equipo
from equipo import Informe

RONDAS_EXTRA = 2


def coordinar(consulta: str) -> Informe:
    """Devuelve el informe final. Lo que no se haya podido averiguar queda en sus lagunas."""
    temas = equipo.planificar(consulta)
    if not temas:
        return Informe(equipo.contestar(consulta), [])
    hallazgos = [equipo.investigar(consulta, tema) for tema in temas]
    informe = equipo.sintetizar(consulta, hallazgos)
    for _ in range(RONDAS_EXTRA):
        if not informe.lagunas:
            break
        hallazgos += [equipo.investigar(consulta, tema) for tema in informe.lagunas]
        informe = equipo.sintetizar(consulta, hallazgos)
    return informe


if __name__ == "__main__":
    equipo.probar(coordinar)
