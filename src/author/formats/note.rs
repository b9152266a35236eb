use std::collections::BTreeSet;
use std::fmt;

pub(super) type Notes = BTreeSet<Note>;

/// Something that does not come through an import as it was. Those that can change an answer come first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    AnyOfSeveral,
    PartialCredit,
    BareSign,
    Sharp,
    LetterOrText,
    KeyRemark,
    OpenQuote,
    SameOptions,
    CitesOptions,
    Image,
    Attachment,
    MergedCells,
    Formula,
    Colour,
    JoinedStem,
    ExplanationEnd,
    LooseText,
    Hints,
    Columns(String),
    Scoring,
    Categories,
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::AnyOfSeveral => {
                "En Moodle bastaba con una de las opciones correctas; aquí hay que marcarlas todas. Revisa la clave."
            }
            Self::PartialCredit => "Una opción daba parte de la nota; aquí cuenta como incorrecta.",
            Self::BareSign => {
                "Un = o un ~ dentro de una opción se ha leído como texto; Moodle la habría partido en dos. Revísala."
            }
            Self::Sharp => "En GIFT, # empieza el comentario de la opción. Si querías C# o F#, escribe C\\# o F\\#.",
            Self::LetterOrText => {
                "La correcta se ha leído como una letra, pero también es el texto de otra opción. Revisa la clave."
            }
            Self::KeyRemark => {
                "Tras la letra de la correcta hay un texto que no es el de esa opción, y no se importa. Revisa la clave."
            }
            Self::OpenQuote => "Una celda parece contener otra fila. Comprueba que no le falta cerrar las comillas.",
            Self::SameOptions => "Dos opciones se leen igual.",
            Self::CitesOptions => {
                "Una opción o su explicación cita a otras por su letra o su lugar («las anteriores»), y aquí se \
                 barajan. Reescríbela."
            }
            Self::Image => {
                "La terminal no enseña imágenes: queda su descripción y, si está en la web, su dirección. \
                 Comprueba que se puede responder sin verla."
            }
            Self::Attachment => "No se importan los ficheros adjuntos, el audio, el vídeo ni el contenido interactivo.",
            Self::MergedCells => "Una tabla tenía celdas combinadas o más tablas dentro. Revisa cómo ha quedado.",
            Self::Formula => "Las fórmulas de LaTeX o MathML no se dibujan: se ve su texto.",
            Self::Colour => "Los colores no se conservan. Comprueba que se puede responder sin verlos.",
            Self::JoinedStem => "Se han unido en un enunciado varios párrafos. Comprueba que todos son suyos.",
            Self::ExplanationEnd => {
                "No está claro dónde acaba esta explicación y empieza la pregunta siguiente. \
                 Sepáralas con una línea en blanco."
            }
            Self::LooseText => "Este texto no es de ninguna pregunta y no se importa.",
            Self::Hints => "Las pistas para un segundo intento no se importan.",
            Self::Columns(names) => return write!(out, "Columnas que no se importan: {names}."),
            Self::Scoring => "Aquí cada pregunta se acierta entera o se falla, y un fallo no resta.",
            Self::Categories => "Las categorías no se conservan: todas las preguntas van al mismo cuestionario.",
        })
    }
}
