use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use etcetera::BaseStrategy;

use crate::context::Place;
use crate::course::{Course, Files};
use crate::lab::Kit;
use crate::lab::python::Python;
use crate::progress::{Export, Store};
use crate::source::file::{Encoding, MAX_BYTES, UTF_8};
use crate::source::spanish::fold;
use crate::source::{IoContext, Problem, Result, fingerprint};
use crate::ui::ColorChoice;

#[derive(clap::Args)]
#[command(next_help_heading = "Opciones generales")]
pub(super) struct GlobalArgs {
    /// Usa el curso de esta carpeta (también con la variable CAMINO_CURSO)
    #[arg(long = "curso", global = true, value_name = "CARPETA")]
    pub course: Option<PathBuf>,
    /// Color: siempre, nunca o auto
    #[arg(long, global = true, value_name = "CUÁNDO", default_value = "auto", ignore_case = true)]
    pub color: ColorChoice,
    /// Línea a línea, sin pantalla completa (para lectores de pantalla)
    #[arg(long = "sencillo", global = true)]
    pub simple: bool,
    /// Codificación de los ficheros que no son UTF-8, como windows-1252
    #[arg(long = "codificacion", alias = "codificación", global = true, value_name = "NOMBRE", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Deja que el curso de --curso ejecute sus programas, sin preguntar
    #[arg(long = "confiar", global = true)]
    trust: bool,
}

fn encoding(name: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or_else(|| Problem::new("Usa utf-8, windows-1252, iso-8859-15 o utf-16."))
}

/// For an option that takes a number between two limits.
pub(super) fn number_in<T: FromStr + PartialOrd + Display>(text: &str, range: RangeInclusive<T>) -> Result<T> {
    let wrong = || Problem::new(format!("Usa un número entre {} y {}.", range.start(), range.end()));
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(wrong)
}

/// What every command starts from: the course, and where the student's things are.
pub struct App {
    pub course: Course,
    /// Of the text files that the user names.
    pub encoding: &'static Encoding,
    /// The user has said that this course may run programs.
    pub(super) trust: bool,
}

impl App {
    pub(super) fn new(args: &GlobalArgs) -> Result<Self> {
        let encoding = args.encoding.unwrap_or(UTF_8);
        let course = match args.course.clone().or_else(|| path_variable("CAMINO_CURSO")) {
            Some(folder) => Course::from_folder(&folder, encoding)?,
            None => Course::bundled(),
        };
        Ok(Self { course, encoding, trust: args.trust })
    }

    pub(super) fn with_course(&self, folder: &Path) -> Result<Self> {
        Ok(Self { course: Course::from_folder(folder, self.encoding)?, ..*self })
    }

    /// The folder that holds the progress of every course.
    pub fn data_folder(&self) -> Result<PathBuf> {
        let standard = || Some(etcetera::choose_base_strategy().ok()?.data_dir().join("camino"));
        path_variable("CAMINO_DATOS").or_else(standard).ok_or_else(|| {
            Problem::new("No se encuentra tu carpeta personal.")
                .cure("Indica dónde guardar el progreso con la variable CAMINO_DATOS.")
        })
    }

    /// This course's progress.
    pub fn store(&self) -> Result<Store> {
        self.store_folder().map(Store::at)
    }

    /// The folder of this course's progress.
    pub fn store_folder(&self) -> Result<PathBuf> {
        self.store_folder_of(self.course_key()?)
    }

    pub fn store_folder_of(&self, course_key: Option<String>) -> Result<PathBuf> {
        let data = self.data_folder()?;
        Ok(match course_key {
            Some(key) => data.join("cursos").join(key),
            None => data,
        })
    }

    /// Where practice folders go: in plain sight, unless the student has moved the store.
    pub fn practices_folder(&self) -> Result<PathBuf> {
        if path_variable("CAMINO_DATOS").is_some() {
            return Ok(self.store_folder()?.join("practicas"));
        }
        Ok(home()?.join("camino-practicas").join(self.course_key()?.unwrap_or_default()))
    }

    /// What an exported progress calls this course.
    pub fn course_id(&self) -> Result<String> {
        Ok(Export::course_id(matches!(self.course.files(), Files::Bundled), self.course.manifest()?.id))
    }

    pub fn kit(&self) -> Result<Kit> {
        let python = path_variable("CAMINO_PYTHON").map_or_else(|| Ok(self.store_folder()?.join("python")), Ok)?;
        Ok(Kit {
            camino: std::env::current_exe().trying("encontrar", "camino")?,
            client: path_variable("CAMINO_CLIENTE").unwrap_or_else(|| crate::lab::launch::CLIENT.into()),
            python: Python(std::path::absolute(&python).trying("abrir", &python)?),
        })
    }

    /// A folder name of its own for a course that is not the bundled one.
    pub fn course_key(&self) -> Result<Option<String>> {
        let Files::Folder { root, .. } = self.course.files() else { return Ok(None) };
        let slug = |name: &str| fold(name).replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let marked = |name: &str, identity: &[u8]| format!("{}-{}", slug(name), &fingerprint([identity])[..8]);
        Ok(Some(match self.course.manifest()?.id {
            Some(id) if slug(&id) == id => id,
            // `C++ 1` and `C#, 1` have one slug.
            Some(id) => marked(&id, id.as_bytes()),
            None => {
                marked(&root.file_name().unwrap_or_default().to_string_lossy(), root.as_os_str().as_encoded_bytes())
            }
        }))
    }
}

/// All of standard input. `cure` says what to do when there is too much of it.
pub(super) fn standard_input(cure: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut input = std::io::stdin().take(MAX_BYTES + 1);
    input.read_to_end(&mut bytes).map_err(|error| Problem::io("leer la entrada", &error))?;
    if input.limit() == 0 {
        return Err(Problem::new(format!("La entrada pasa de {} MiB, que es el límite.", MAX_BYTES >> 20)).cure(cure));
    }
    Ok(bytes)
}

/// A path from the environment; an empty variable counts as unset.
pub(super) fn path_variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

pub(super) fn home() -> Result<PathBuf> {
    let missing = || Problem::new("No se encuentra tu carpeta personal.").cure("Indícala con la variable HOME.");
    std::env::home_dir().map(|home| dunce::canonicalize(&home).unwrap_or(home)).ok_or_else(missing)
}

/// A session opened in a folder of the student's own, with their real configuration.
pub(super) fn own_place(folder: &Path) -> Result<Place> {
    let real = dunce::canonicalize(folder).trying("abrir", folder)?;
    if !real.is_dir() {
        return Err(Problem::new("No es una carpeta.").cure("Indica la carpeta del proyecto.").in_file(folder));
    }
    let mut place = Place::new(real, home()?);
    if let Some(config) = path_variable("CLAUDE_CONFIG_DIR") {
        place.config = std::path::absolute(&config).trying("abrir", &config)?;
    }
    Ok(place)
}
