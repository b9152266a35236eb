"""Lo que circula entre los agentes. No cambies nada aquí."""

from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]


@dataclass(frozen=True)
class Consulta:
    pregunta: str
    condicion: str  # Afecta a todo el estudio.
    reservado: str  # Solo lo conoce el coordinador.


@dataclass(frozen=True)
class Tema:
    nombre: str
    objetivo: str
    fuente: str


@dataclass(frozen=True)
class Hallazgo:
    medida: str
    periodo: str  # Cuándo se midió.
    valor: int
    cita: str
    documento: str
    fuente: str
    fecha: str  # Cuándo se publicó.


@dataclass
class Parte:
    """Lo que un investigador entrega al coordinador."""

    tema: Tema
    estado: Literal["completo", "vacio", "fallido"]
    hallazgos: list[Hallazgo] = field(default_factory=list)
    motivo: str = ""


@dataclass
class Parrafo:
    texto: str
    documentos: list[str]
